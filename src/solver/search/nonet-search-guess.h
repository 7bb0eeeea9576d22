/* Guesser: chooses where exact search guesses, and learns from its contradictions.
 *
 * Guessing where rules keep breaking finds the hard core of a puzzle, which is then not refuted
 * again under every unrelated guess.
 */

#pragma once

#include "core/nonet-random.h"
#include "solver/search/nonet-search-state.h"

/* Each contradiction weighs a little more than the last, so that old ones fade. Under constraints
 * the hard core moves about more than among cages, so they fade sooner.
 */
#define GROWTH 1.0005F
#define CONSTRAINED_GROWTH 1.01F
#define MAX_STEP 1e20F

typedef struct
{
  NonetRandom *random; /* NULL to guess the same way each time */
  gboolean learns;     /* which pays only with sums, or in a long search */
  float blame[NONET_CELLS];
  float step; /* what the next contradiction weighs */
  float growth;
} Guesser;

typedef struct
{
  int cell;
  int index;          /* of the digit */
  NonetDigits others; /* the cell's higher candidates */
} Guess;

static void
guesser_init (Guesser *self, const NonetRules *rules, NonetRandom *random, gboolean learns)
{
  self->learns = learns;
  self->random = random;
  self->step = 1;
  self->growth = rules->n_constraints > 0 ? CONSTRAINED_GROWTH : GROWTH;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    self->blame[cell] = 1;
}

/* Shares the blame for one contradiction among @cells. */
static inline void
guesser_blame (Guesser *self, NonetCells cells)
{
  float share;

  if (!self->learns)
    return;

  share = self->step / (float)MAX (nonet_cells_count (cells), 1);
  NONET_FOREACH_CELL (cell, cells)
    self->blame[cell] += share;

  self->step *= self->growth;
  if (self->step < MAX_STEP)
    return;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    self->blame[cell] = 1 + self->blame[cell] / self->step;

  self->step = 1;
}

/* The open cell with the most blame for each candidate. */
static int
guesser_choose_blamed (const Guesser *self, const State *state)
{
  Mask more_than[NONET_SIDE + 1] = { 0 }; /* the cells with more than n candidates */
  float best_score = -1;
  int best = NONET_NO_CELL;

  UNROLLED_FOR (v, ROW_VECTORS)
    UNROLLED_FOR (index, NONET_SIDE)
      {
        Vector places = state->places[index].vectors[v] & state->open.vectors[v];

        UNROLLED_FOR (i, index)
          more_than[index - i].vectors[v] |= more_than[index - i - 1].vectors[v] & places;

        more_than[0].vectors[v] |= places;
      }

  for (int count = 2; count <= NONET_SIDE; count++)
    {
      float share = 1.0F / (float)(count * count);

      NONET_FOREACH_CELL (cell, mask_get_cells (&more_than[count - 1]) &
                                    ~mask_get_cells (&more_than[count]))
        if (self->blame[cell] * share > best_score)
          {
            best_score = self->blame[cell] * share;
            best = cell;
          }
    }

  return best;
}

/* Of the cells with two candidates, the one that sees the most open cells, counting those with two
 * candidates twice: either digit there sets off the most. NONET_NO_CELL if there is none.
 */
static inline int
choose_pair (const State *state, const NonetRules *rules)
{
  NonetCells open = mask_get_cells (&state->open);
  NonetCells pairs;
  Mask many;
  int best = NONET_NO_CELL; /* its score, and below that the cell */

  UNROLLED_FOR (v, ROW_VECTORS)
    {
      Vector once = { 0 };
      Vector twice = { 0 };

      many.vectors[v] = once;
      UNROLLED_FOR (index, NONET_SIDE)
        {
          many.vectors[v] |= twice & state->places[index].vectors[v];
          twice |= once & state->places[index].vectors[v];
          once |= state->places[index].vectors[v];
        }
    }

  pairs = open & ~mask_get_cells (&many);
  NONET_FOREACH_CELL (cell, pairs)
    {
      int score = nonet_cells_count (rules->peers[cell] & open) +
                  nonet_cells_count (rules->peers[cell] & pairs);

      best = MAX (best, score << 8 | cell);
    }

  return pairs != 0 ? best & 0xff : NONET_NO_CELL;
}

/* @state has open cells, each with several candidates. */
static inline Guess
guesser_choose (Guesser *self, const State *state, const Context *context)
{
  int cell = self->learns ? NONET_NO_CELL : choose_pair (state, context->tables->rules);
  NonetDigits digits;

  if (cell == NONET_NO_CELL)
    cell = guesser_choose_blamed (self, state);

  digits = state_get_candidates (state, cell);

  if (self->random != NULL)
    for (int n = nonet_random_below (self->random, nonet_digits_count (digits)); n > 0; n--)
      digits &= digits - 1;

  return (Guess){ cell, __builtin_ctz (digits), digits & (digits - 1) };
}
