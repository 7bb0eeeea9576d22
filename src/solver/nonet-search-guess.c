#include "config.h"

#include "solver/nonet-search-guess.h"

/* Each contradiction weighs a little more than the last, so that old ones fade. */
#define GROWTH 1.0005F
#define MAX_STEP 1e20F

/* The open cell with the most blame for each candidate. */
static int
choose_cell (const NonetSearchGuesser *self, const NonetSearchState *state)
{
  NonetCells more_than[NONET_SIDE + 1] = { 0 }; /* the cells with more than n candidates */
  float best_score = -1;
  int best = NONET_NO_CELL;

  for (int index = 0; index < NONET_SIDE; index++)
    {
      for (int n = index; n > 0; n--)
        more_than[n] |= more_than[n - 1] & state->places[index];

      more_than[0] |= state->places[index];
    }

  for (int count = 2; count <= NONET_SIDE; count++)
    {
      float share = 1.0F / (float)(count * count);

      NONET_FOREACH_CELL (cell, more_than[count - 1] & ~more_than[count])
        if (self->blame[cell] * share > best_score)
          {
            best_score = self->blame[cell] * share;
            best = cell;
          }
    }

  return best;
}

void
nonet_search_guesser_init (NonetSearchGuesser *self, NonetRandom *random)
{
  self->random = random;
  self->step = 1;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    self->blame[cell] = 1;
}

void
nonet_search_guesser_blame (NonetSearchGuesser *self, NonetCells cells)
{
  float share = self->step / (float)MAX (nonet_cells_count (cells), 1);

  NONET_FOREACH_CELL (cell, cells)
    self->blame[cell] += share;

  self->step *= GROWTH;
  if (self->step < MAX_STEP)
    return;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    self->blame[cell] = 1 + self->blame[cell] / self->step;

  self->step = 1;
}

NonetSearchGuess
nonet_search_guesser_choose (NonetSearchGuesser *self, const NonetSearchState *state)
{
  int cell = choose_cell (self, state);
  NonetDigits digits = nonet_search_state_get_candidates (state, cell);

  if (self->random != NULL)
    for (int n = nonet_random_below (self->random, nonet_digits_count (digits)); n > 0; n--)
      digits &= digits - 1;

  return (NonetSearchGuess){ cell, nonet_digits_first (digits) };
}
