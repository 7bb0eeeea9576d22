/* Subsets of any size, and the law of leftovers: groups of cells that are tied to some digits. */

#include "config.h"

#include "coach/nonet-tell.h"

/* Marks the subset, and returns the name of its house or cage. */
static const char *
mark_subset (NonetTeller *teller)
{
  const NonetStep *step = teller->step;

  teller->marks.area = step->cages | nonet_houses_get_cells (step->houses, teller->rules);
  teller->marks.cells = step->cells;
  nonet_teller_show (teller, step->cells, NONET_ALL_DIGITS);
  nonet_teller_mark_key (teller, step->cells, step->digits);

  return step->houses != 0 ? nonet_name_houses (teller, step->houses)
                           : nonet_name_cages (teller, step->cages);
}

void
nonet_tell_naked_subset (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  const char *name = mark_subset (teller);

  /* Translators: two or more cells, and a choice of as many digits. */
  nonet_teller_say (teller, _ ("The cells at %s can hold nothing but %s."),
                    nonet_name_cells (teller, step->cells),
                    nonet_name_any_digit (teller, step->digits));
  nonet_teller_say (teller,
                    /* Translators: %s is a row, column, box, region, diagonal or cage. */
                    _ ("Each cell takes a different one, which uses up these digits and leaves "
                       "none for the rest of %s."),
                    name);
  nonet_teller_conclude (teller);
}

void
nonet_tell_hidden_subset (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  const char *name = mark_subset (teller);

  /* Translators: a row, column, box, region or diagonal; two or more digits; as many cells. */
  nonet_teller_say (teller, _ ("In %s, the digits %s can only go in %s."), name,
                    nonet_name_digits (teller, step->digits),
                    nonet_name_within (teller, teller->marks.area, step->cells, NONET_LIST_AND));
  nonet_teller_say (teller, _ ("Each digit needs a cell of its own, which fills these cells and "
                               "leaves no room for another digit."));
  nonet_teller_conclude (teller);
}

/* Says which digits @group loses because its twin cannot have them. */
static void
tell_lacking (NonetTeller *teller, NonetCells group)
{
  NonetDigits lacking = teller->step->removed & nonet_position_collect (teller->position, group);

  if (lacking != 0)
    nonet_teller_say (
        teller,
        group == teller->step->cells
            /* Translators: %s is a choice of digits. */
            ? _ ("The second group has no place for %s, so the first has none either.")
            : _ ("The first group has no place for %s, so the second has none either."),
        nonet_name_any_digit (teller, lacking));
}

void
nonet_tell_leftovers (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  const char *lines = nonet_name_houses (teller, step->houses);

  teller->marks.area = nonet_houses_get_cells (step->houses, teller->rules);
  teller->marks.other_area = step->other_cells;
  teller->marks.cells = step->cells;
  teller->marks.other_cells = step->other_cells;

  /* Translators: rows or columns, and as many regions. */
  nonet_teller_say (teller, _ ("The digits in %s are the same as those in %s."), lines,
                    nonet_name_houses (teller, step->cover_houses));
  nonet_teller_say (teller, _ ("Take away the cells that they share, and the two groups left over "
                               "must still hold the same digits."));
  /* Translators: both are lists of cells. */
  nonet_teller_say (teller, _ ("The first group is %s. The second is %s."),
                    nonet_name_cells (teller, step->cells),
                    nonet_name_cells (teller, step->other_cells));
  nonet_teller_next_frame (teller);

  nonet_teller_show (teller, step->cells | step->other_cells, NONET_ALL_DIGITS);
  tell_lacking (teller, step->cells);
  tell_lacking (teller, step->other_cells);
  nonet_teller_conclude (teller);
}
