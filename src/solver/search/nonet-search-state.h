/* State: where each digit may still go at one node of exact search, and the singles that follow. */

#pragma once

#include "solver/search/nonet-search-mask.h"
#include "solver/search/nonet-search-sums.h"

/* Digits are indexed from 0. A filled cell is taken out of @open but not out of @places, which
 * therefore count only within @open.
 */
typedef struct
{
  Mask places[NONET_SIDE];
  Mask open;                  /* with LANE_LACKING in every house */
  LaneSet locked[NONET_SIDE]; /* where state_lock() has dealt with the digit */
} State;

/* What the nodes of one search share. */
typedef struct
{
  const Tables *tables;
  const NonetSearchSets *sets; /* only with sums or clues */
  NonetCells conflict;         /* after a contradiction, the cells of the broken rule */
  guint8 grid[NONET_CELLS];    /* right for the cells that the current node has filled */
} Context;

/* Compilers copy a whole structure of this size in smaller pieces, which takes longer. */
static inline void
state_copy (State *self, const State *other)
{
  UNROLLED_FOR (v, MASK_VECTORS)
    {
      UNROLLED_FOR (index, NONET_SIDE)
        self->places[index].vectors[v] = other->places[index].vectors[v];

      self->open.vectors[v] = other->open.vectors[v];
    }

  memcpy (self->locked, other->locked, sizeof self->locked);
}

static inline gboolean
state_allows (const State *self, int cell, int index)
{
  return self->places[index].lanes[nonet_cell_row (cell)] >> nonet_cell_column (cell) & 1;
}

static inline void
state_place (State *self, Context *context, int cell, int index)
{
  mask_remove (&self->places[index], &context->tables->peers[cell]);
  mask_remove (&self->open, &context->tables->cells[cell]);
  context->grid[cell] = index + 1;
}

static inline void
state_forbid (State *self, const Context *context, int cell, int index)
{
  mask_remove (&self->places[index], &context->tables->cells[cell]);
}

static inline NonetDigits
state_get_candidates (const State *self, int cell)
{
  NonetDigits digits = 0;

  UNROLLED_FOR (index, NONET_SIDE)
    digits |= state_allows (self, cell, index) << index;

  return digits;
}

/* FALSE if two of @givens clash. */
static gboolean
state_init (State *self, Context *context, const guint8 givens[NONET_CELLS])
{
  guint8 cells[NONET_CELLS];
  int n_cells = 0;

  memset (self->locked, 0, sizeof self->locked);
  self->open = context->tables->all;
  UNROLLED_FOR (index, NONET_SIDE)
    self->places[index] = context->tables->all;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      cells[n_cells] = cell;
      n_cells += givens[cell] != 0;
    }

  for (int i = 0; i < n_cells; i++)
    {
      if (!state_allows (self, cells[i], givens[cells[i]] - 1))
        return FALSE;

      state_place (self, context, cells[i], givens[cells[i]] - 1);
    }

  return TRUE;
}

/* Gives the cells with a single candidate, in the first lanes. FALSE if one has none. */
static inline gboolean
state_find_naked (const State *self, Context *context, Mask *naked)
{
  Mask no_candidate = { 0 };

  UNROLLED_FOR (v, ROW_VECTORS)
    {
      Vector once = { 0 };
      Vector twice = { 0 };

      UNROLLED_FOR (index, NONET_SIDE)
        {
          twice |= once & self->places[index].vectors[v];
          once |= self->places[index].vectors[v];
        }

      naked->vectors[v] = self->open.vectors[v] & LANE_CELLS & ~twice;
      no_candidate.vectors[v] = naked->vectors[v] & ~once;
    }

  if (mask_get_houses (&no_candidate) == 0)
    return TRUE;

  context->conflict = mask_get_cells (&no_candidate);

  return FALSE;
}

/* Gives the cells where a digit must go, and LANE_LACKING where a house has at most one place. */
static inline void
state_find_forced (const State *self, int index, const Mask *naked, Mask *forced)
{
  UNROLLED_FOR (v, MASK_VECTORS)
    {
      Vector places = self->places[index].vectors[v] & self->open.vectors[v];
      Vector hidden = (Vector)(vector_drop_first (places) == LANE_LACKING);

      forced->vectors[v] = places & (v < ROW_VECTORS ? hidden | naked->vectors[v] : hidden);
    }
}

/* The singles that one pass has found. */
typedef struct
{
  Mask forced[NONET_SIDE];
  LaneSet houses[NONET_SIDE + 1]; /* of each digit, where it has one; none after the last */
  guint due;                      /* the digits that have any */
} Singles;

/* FALSE at a contradiction. How many singles a digit has cannot be foreseen, so no branch depends
 * on it, and the houses of the next digit are fetched before they may be needed.
 */
static inline gboolean
state_place_found (State *self, Context *context, const Singles *singles)
{
  const Tables *tables = context->tables;
  guint due = singles->due;
  LaneSet houses = singles->houses[__builtin_ctz (due)];

  do
    {
      LaneSet next = singles->houses[__builtin_ctz ((due & (due - 1)) | 1U << NONET_SIDE)];
      int index = __builtin_ctz (due);
      int house = __builtin_ctz (houses);
      int slot = __builtin_ctz (singles->forced[index].lanes[house]);

      /* The house had no place, so the slot is LANE_LACKING's, or has lost it in this pass. */
      if (!((self->places[index].lanes[house] & self->open.lanes[house] & LANE_CELLS) >> slot & 1))
        {
          context->conflict = tables->rules->houses[house].cells & mask_get_cells (&self->open);
          return FALSE;
        }

      state_place (self, context, tables->cell_at[house][slot], index);
      houses &= tables->other_houses[house][slot];
      due &= due - (houses == 0);
      houses = houses != 0 ? houses : next;
    }
  while (due != 0);

  return TRUE;
}

/* Places singles until none is left, or returns FALSE at a contradiction. */
static inline gboolean
state_place_singles (State *self, Context *context)
{
  Singles singles;

  singles.houses[NONET_SIDE] = 0;

  do
    {
      Mask naked;

      if (!state_find_naked (self, context, &naked))
        return FALSE;

      singles.due = 0;
      UNROLLED_FOR (index, NONET_SIDE)
        {
          state_find_forced (self, index, &naked, &singles.forced[index]);
          singles.houses[index] = mask_get_houses (&singles.forced[index]);
          singles.due |= (singles.houses[index] != 0) << index;
        }

      if (singles.due == 0)
        return TRUE;
    }
  while (state_place_found (self, context, &singles));

  return FALSE;
}

/* Where all places of a digit in a house lie in one other house too, no cell that sees them all can
 * hold it. Returns whether that took a candidate away.
 */
static inline gboolean
state_lock (State *self, const Context *context)
{
  const Tables *tables = context->tables;
  LaneSet houses[NONET_SIDE];
  Mask lost = { 0 };
  guint due = 0;

  UNROLLED_FOR (index, NONET_SIDE)
    {
      Mask confined;

      UNROLLED_FOR (v, MASK_VECTORS)
        {
          Vector places = self->places[index].vectors[v] & self->open.vectors[v];
          Vector beyond = places & tables->outside[0].vectors[v];

          UNROLLED_FOR (i, N_OVERLAPS - 1)
            beyond = vector_keep_zeros (beyond, places & tables->outside[i + 1].vectors[v]);

          confined.vectors[v] = (Vector)(beyond == 0) & places;
        }

      houses[index] = mask_get_houses (&confined) & ~self->locked[index];
      self->locked[index] |= houses[index];
      due |= (houses[index] != 0) << index;
    }

  while (due != 0)
    {
      int index = __builtin_ctz (due);
      int house = __builtin_ctz (houses[index]);
      guint slots = self->places[index].lanes[house] & self->open.lanes[house] & LANE_CELLS;
      Mask seen;

      UNROLLED_FOR (v, MASK_VECTORS)
        seen.vectors[v] = self->places[index].vectors[v] & self->open.vectors[v] & LANE_CELLS;

      for (; slots != 0; slots &= slots - 1)
        mask_keep (&seen, &tables->peers[tables->cell_at[house][__builtin_ctz (slots)]]);

      mask_remove (&self->places[index], &seen);
      mask_add (&lost, &seen);
      houses[index] &= houses[index] - 1;
      due &= due - (houses[index] == 0);
    }

  return mask_get_houses (&lost) != 0;
}
