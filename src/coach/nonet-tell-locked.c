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
                    nonet_digits_first (step->digits),
                    nonet_name_within (teller, area, step->cells, NONET_LIST_OR));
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
        nonet_teller_say (teller,
                          _ ("These cells all lie in %s, which can therefore have no other %d."),
                          nonet_name_house (teller, house), digit);
      }

  if (rest == 0)
    return;

  nonet_tell_sight (teller, digit, step->cells, rest);

  /* Arrows from one cell make the point; from all of them they would hide it. */
  NONET_FOREACH_CELL (cell, step->cells)
    nonet_teller_add_arrow (teller, (NonetNode){ nonet_cells_of (nonet_cells_first (rest)), digit },
                            (NonetNode){ nonet_cells_of (cell), digit }, FALSE);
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
