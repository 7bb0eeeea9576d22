/* Wings, told case by case: each case forces the same digit into one of the pincers. */

#include "config.h"

#include "coach/nonet-tell.h"

/* Says what follows for @pincer if @cell takes the digit that @pincer would need to escape. */
static void
tell_case (NonetTeller *teller, int cell, int pincer)
{
  NonetDigits removed = teller->step->removed;
  int forced = nonet_digits_first (removed);
  int digit = nonet_digits_first (teller->position->candidates[pincer] & ~removed);
  NonetNode taken = { nonet_cells_of (cell), digit };
  NonetNode lost = { nonet_cells_of (pincer), digit };

  nonet_teller_next_frame (teller);
  teller->marks.other_cells |= lost.cells;
  nonet_teller_show (teller, lost.cells, NONET_ALL_DIGITS);
  nonet_teller_mark_key (teller, taken.cells, nonet_digits_of (digit));
  nonet_teller_mark_other_key (teller, lost.cells, removed);
  nonet_teller_add_arrow (teller, taken, lost, FALSE);

  nonet_teller_say (teller,
                    /* Translators: a cell and a digit; a second cell; the row, column, box,
                     * region, diagonal or cage of both; a choice of two digits; one of them.
                     */
                    _ ("Suppose that %s is %d. The cell at %s is also in %s and can only be %s, so "
                       "it must then be %d."),
                    nonet_name_cell (teller, cell), digit, nonet_name_cell (teller, pincer),
                    nonet_name_shared (teller, taken.cells | lost.cells),
                    nonet_name_any_digit (teller, teller->position->candidates[pincer]), forced);
}

void
nonet_tell_pivot_wing (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  int pivot = nonet_cells_first (step->cells);
  gboolean pivot_is_end;

  g_assert (pivot != NONET_NO_CELL);
  pivot_is_end = (teller->position->candidates[pivot] & step->removed) != 0;

  teller->marks.cells = step->cells;
  nonet_tell_candidates (teller, step->cells);

  NONET_FOREACH_CELL (pincer, step->other_cells)
    tell_case (teller, pivot, pincer);

  if (pivot_is_end)
    /* Translators: a cell and a digit. */
    nonet_teller_say (teller, _ ("Otherwise, %s is itself %d."), nonet_name_cell (teller, pivot),
                      nonet_digits_first (step->removed));

  nonet_tell_ends (teller, step->other_cells | (pivot_is_end ? step->cells : 0));
}

void
nonet_tell_w_wing (NonetTeller *teller)
{
  const NonetStep *step = teller->step;

  teller->marks.cells = step->cells;
  nonet_tell_house_places (teller, nonet_houses_first (step->houses),
                           nonet_digits_first (step->digits & ~step->removed));

  NONET_FOREACH_CELL (cell, step->cells)
    {
      int end = nonet_cells_first (step->other_cells & teller->rules->peers[cell]);

      g_assert (end != NONET_NO_CELL);
      tell_case (teller, cell, end);
    }

  nonet_tell_ends (teller, step->other_cells);
}
