#include "config.h"

#include "solver/nonet-search-state.h"

/* Places the digit at @index in all of @cells, which have no other candidate. */
static gboolean
place (NonetSearchState *self, const NonetRules *rules, int index, NonetCells cells)
{
  NonetCells seen = 0;

  NONET_FOREACH_CELL (cell, cells)
    {
      seen |= rules->peers[cell];
      self->lacking[index] &= ~rules->houses_of[cell];
    }

  self->places[index] &= ~seen;
  self->open &= ~cells;
  self->culprits = seen & cells;

  return self->culprits == 0;
}

static void
reserve (NonetSearchState *self, int index, NonetCells cells)
{
  for (int other = 0; other < NONET_SIDE; other++)
    self->places[other] &= ~cells;

  self->places[index] |= cells;
}

static gboolean
place_naked_singles (NonetSearchState *self, const NonetRules *rules)
{
  for (;;)
    {
      NonetCells once = 0;
      NonetCells twice = 0;
      NonetCells singles;

      for (int index = 0; index < NONET_SIDE; index++)
        {
          twice |= once & self->places[index];
          once |= self->places[index];
        }

      self->culprits = self->open & ~once;
      if (self->culprits != 0)
        return FALSE;

      singles = self->open & ~twice;
      if (singles == 0)
        return TRUE;

      for (int index = 0; index < NONET_SIDE; index++)
        {
          NonetCells cells = singles & self->places[index];

          if (cells != 0 && !place (self, rules, index, cells))
            return FALSE;
        }
    }
}

static gboolean
place_hidden_singles (NonetSearchState *self, const NonetRules *rules, int index)
{
  NonetCells singles = 0;

  for (NonetHouses rest = self->lacking[index]; rest != 0; rest &= rest - 1)
    {
      NonetCells house = rules->houses[__builtin_ctz (rest)].cells;
      NonetCells places = self->places[index] & house;

      if ((places & (places - 1)) != 0)
        continue;

      if (places == 0)
        {
          self->culprits = house & self->open;
          return FALSE;
        }

      singles |= places;
    }

  if (singles == 0)
    return TRUE;

  reserve (self, index, singles);

  return place (self, rules, index, singles);
}

gboolean
nonet_search_state_init (NonetSearchState *self,
                         const NonetRules *rules,
                         const guint8 givens[NONET_CELLS])
{
  NonetCells cells_with[NONET_SIDE + 1] = { 0 };
  NonetCells bit = 1;

  for (int cell = 0; cell < NONET_CELLS; cell++, bit <<= 1)
    cells_with[givens[cell]] |= bit;

  self->open = cells_with[0];

  for (int index = 0; index < NONET_SIDE; index++)
    {
      self->places[index] = cells_with[0] | cells_with[index + 1];
      self->lacking[index] = (1U << rules->n_houses) - 1;

      if (!place (self, rules, index, cells_with[index + 1]))
        return FALSE;
    }

  return TRUE;
}

void
nonet_search_state_assume (NonetSearchState *self, int cell, int digit)
{
  reserve (self, digit - 1, nonet_cells_of (cell));
}

gboolean
nonet_search_state_place_singles (NonetSearchState *self,
                                  const NonetRules *rules,
                                  NonetCells scanned[NONET_SIDE])
{
  if (!place_naked_singles (self, rules))
    return FALSE;

  /* Goes round the digits until all nine in a row are as they were last scanned. */
  for (int index = 0, unchanged = 0; unchanged < NONET_SIDE; index = (index + 1) % NONET_SIDE)
    {
      NonetCells open = self->open;

      unchanged++;
      if (scanned[index] == self->places[index])
        continue;

      scanned[index] = self->places[index];
      if (!place_hidden_singles (self, rules, index))
        return FALSE;

      if (self->open == open)
        continue;

      unchanged = 0;
      if (!place_naked_singles (self, rules))
        return FALSE;
    }

  return TRUE;
}

NonetDigits
nonet_search_state_get_candidates (const NonetSearchState *self, int cell)
{
  NonetCells bit = nonet_cells_of (cell);
  NonetDigits digits = 0;

  for (int index = 0; index < NONET_SIDE; index++)
    digits |= ((self->places[index] & bit) != 0) << index;

  return digits;
}

void
nonet_search_state_to_grid (const NonetSearchState *self, guint8 grid[NONET_CELLS])
{
  for (int index = 0; index < NONET_SIDE; index++)
    NONET_FOREACH_CELL (cell, self->places[index])
      grid[cell] = index + 1;
}
