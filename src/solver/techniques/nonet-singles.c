/* Singles: a digit with one place in a house, and a cell with one candidate. */

#include "config.h"

#include "solver/techniques/nonet-finder.h"

#define RATING_IN_LINE 15

static gboolean
report_hidden_single (const NonetFinder *finder, int house, int cell, int digit)
{
  NonetStep step = {
    .rating = (nonet_houses_of (house) & NONET_REGIONS) == 0 ? RATING_IN_LINE : 0,
    .cell = cell,
    .digit = digit,
    .houses = nonet_houses_of (house),
  };

  return nonet_finder_report (finder, &step);
}

gboolean
nonet_find_hidden_singles (const NonetFinder *finder)
{
  for (int house = 0; house < finder->rules->n_houses; house++)
    {
      NonetCells cells = finder->rules->houses[house].cells & finder->position->empty;
      NonetDigits once = 0;
      NonetDigits twice = 0;

      NONET_FOREACH_CELL (cell, cells)
        {
          twice |= once & finder->position->candidates[cell];
          once |= finder->position->candidates[cell];
        }

      NONET_FOREACH_DIGIT (digit, once & ~twice)
        if (report_hidden_single (
                finder, house, nonet_cells_first (cells & finder->position->places[digit]), digit))
          return TRUE;
    }

  return FALSE;
}

gboolean
nonet_find_naked_singles (const NonetFinder *finder)
{
  NonetCells once = 0;
  NonetCells twice = 0;

  for (int digit = 1; digit <= NONET_SIDE; digit++)
    {
      twice |= once & finder->position->places[digit];
      once |= finder->position->places[digit];
    }

  NONET_FOREACH_CELL (cell, once & ~twice)
    {
      NonetStep step = {
        .cell = cell,
        .digit = nonet_digits_first (finder->position->candidates[cell]),
      };

      if (nonet_finder_report (finder, &step))
        return TRUE;
    }

  return FALSE;
}
