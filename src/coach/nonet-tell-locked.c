/* Locked candidates: a digit whose few places in a house rule it out elsewhere. */

#include "config.h"

#include "coach/nonet-tell.h"

void
nonet_tell_places (NonetTeller *teller, NonetCells area, const char *name)
{
  const NonetStep *step = teller->step;

  teller->marks.area = area;
  teller->marks.cells = step->cells;
  nonet_teller_mark_key (teller, step->cells, step->digits);

  /* Translators: a row, column, box, region, diagonal or cage; a digit; and a choice of cells. */
  nonet_teller_say (teller, _ ("In %s, %d can only go in %s."), name,
                    nonet_digits_first (step->digits), nonet_name_any_cell (teller, step->cells));
}

/* Says through what @target sees each of the step's cells. */
static void
tell_sight (NonetTeller *teller, int target)
{
  int digit = nonet_digits_first (teller->step->digits);
  NonetCells rest = teller->step->cells;
  const char *clauses[NONET_SIDE];
  int count = 0;

  while (rest != 0)
    {
      NonetCells seen = 0;

      NONET_FOREACH_CELL (cell, rest)
        if (nonet_name_shared (teller, seen | nonet_cells_of (cell) | nonet_cells_of (target)))
          seen |= nonet_cells_of (cell);

      clauses[count++] = nonet_teller_print (
          /* Translators: a house or cage, and cells, in a list that completes "%s shares %s." */
          teller, _ ("%s with %s"), nonet_name_shared (teller, seen | nonet_cells_of (target)),
          nonet_name_cells (teller, seen));
      rest &= ~seen;
    }

  NONET_FOREACH_CELL (cell, teller->step->cells)
    nonet_teller_add_arrow (teller, (NonetNode){ nonet_cells_of (cell), digit },
                            (NonetNode){ nonet_cells_of (target), digit }, FALSE);

  /* Translators: a cell, and a list such as "row 3 with row 3, column 5". */
  nonet_teller_say (teller, _ ("%s shares %s."), nonet_name_cell (teller, target),
                    nonet_name_list (teller, clauses, count, NONET_LIST_CLAUSES));
}

void
nonet_tell_lock (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  int digit = nonet_digits_first (step->digits);
  NonetCells rest = step->removals[digit];

  NONET_FOREACH_HOUSE (house, step->cover_houses)
    if ((rest & teller->rules->houses[house].cells) != 0)
      {
        rest &= ~teller->rules->houses[house].cells;
        teller->marks.other_area |= teller->rules->houses[house].cells & ~teller->marks.area;
        /* Translators: a row, column, box, region or diagonal, and a digit. */
        nonet_teller_say (teller, _ ("These cells all lie in %s, so one of them is its only %d."),
                          nonet_name_house (teller, house), digit);
      }

  NONET_FOREACH_CELL (target, rest)
    tell_sight (teller, target);

  if (rest != 0)
    nonet_teller_say (teller, _ ("Whichever place the %d takes, a second one would clash with it."),
                      digit);
}

void
nonet_tell_locked (NonetTeller *teller)
{
  NonetHouses house = teller->step->houses;

  nonet_tell_places (teller, nonet_houses_get_cells (house, teller->rules),
                     nonet_name_houses (teller, house));
  nonet_tell_lock (teller);
  nonet_teller_conclude (teller);
}
