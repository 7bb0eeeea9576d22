/* Patterns of one digit in a few houses: fish, and turbot fish. */

#include "config.h"

#include "coach/nonet-tell.h"

/* Marks the fish, and returns its digit. */
static int
mark_fish (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  int digit = nonet_digits_first (step->digits);

  nonet_teller_look_at_digit (teller, digit);
  teller->marks.area = nonet_houses_get_cells (step->houses, teller->rules);
  teller->marks.cells = step->cells;
  teller->marks.other_cells = step->other_cells;
  nonet_teller_mark_key (teller, step->cells, step->digits);
  nonet_teller_mark_other_key (teller, step->other_cells, step->digits);

  return digit;
}

static void
tell_cover (NonetTeller *teller, int digit)
{
  const NonetStep *step = teller->step;
  const char *cover = nonet_name_houses (teller, step->cover_houses);

  teller->marks.other_area =
      nonet_houses_get_cells (step->cover_houses, teller->rules) & ~teller->marks.area;
  nonet_teller_say (teller,
                    /* Translators: two to four rows, a digit, and as many columns; or columns, a
                     * digit and rows.
                     */
                    _ ("Each of %s needs its own %d, so together they use up the digit in %s, and "
                       "no other cell there can have it."),
                    nonet_name_houses (teller, step->houses), digit, cover);
}

void
nonet_tell_fish (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  int digit = mark_fish (teller);

  nonet_teller_say (teller, _ ("In %s, %d can only go in %s."),
                    nonet_name_houses (teller, step->houses), digit,
                    nonet_name_houses (teller, step->cover_houses));
  nonet_teller_next_frame (teller);
  tell_cover (teller, digit);
  nonet_teller_conclude (teller);
}

void
nonet_tell_finned_fish (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  int digit = mark_fish (teller);

  nonet_teller_say (teller,
                    /* Translators: rows, a digit, as many columns, and cells. */
                    ngettext ("In %s, %d can only go in %s, or in one more cell, the fin: %s.",
                              "In %s, %d can only go in %s, or in a few more cells, the fin: %s.",
                              nonet_cells_count (step->other_cells)),
                    nonet_name_houses (teller, step->houses), digit,
                    nonet_name_houses (teller, step->cover_houses),
                    nonet_name_cells (teller, step->other_cells));
  nonet_teller_next_frame (teller);

  nonet_teller_say (teller, _ ("Suppose that the fin has no %d."), digit);
  tell_cover (teller, digit);
  nonet_teller_next_frame (teller);

  nonet_teller_say (
      teller,
      _ ("If the fin does have the %d, that rules out the cells that share a row, "
         "column or other group with all of the fin. Some cells are ruled out in both cases."),
      digit);
  nonet_teller_conclude (teller);
}

void
nonet_tell_turbot (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  int digit = nonet_digits_first (step->digits);
  NonetCells first = nonet_tell_house_places (teller, nonet_houses_first (step->houses), digit);
  NonetCells second =
      nonet_tell_house_places (teller, nonet_houses_first (step->cover_houses), digit);
  const NonetNode path[] = {
    { first & step->other_cells, digit },
    { first & step->cells, digit },
    { second & step->cells, digit },
    { second & step->other_cells, digit },
  };

  nonet_teller_look_at_digit (teller, digit);
  nonet_teller_next_frame (teller);

  for (gsize i = 1; i < G_N_ELEMENTS (path); i++)
    nonet_teller_add_arrow (teller, path[i - 1], path[i], i % 2 == 1);

  teller->marks.cells = step->cells;
  teller->marks.other_cells = step->other_cells;

  /* Translators: a cell, a digit and another cell. */
  nonet_teller_say (teller, _ ("If %s is not %d, then %s is."),
                    nonet_name_cells (teller, path[0].cells), digit,
                    nonet_name_cells (teller, path[1].cells));
  /* Translators: a row, column, box, region, diagonal or cage; cells; a digit; a choice of cells.
   */
  nonet_teller_say (teller, _ ("Within %s, that rules out %s, which forces the other %d into %s."),
                    nonet_name_shared (teller, step->cells),
                    nonet_name_cells (teller, path[2].cells), digit,
                    nonet_name_any_cell (teller, path[3].cells));
  nonet_tell_ends (teller, step->other_cells);
}
