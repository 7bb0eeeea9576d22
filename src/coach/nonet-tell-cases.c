/* The sentences that arguments by cases have in common. */

#include "config.h"

#include "coach/nonet-tell.h"

NonetCells
nonet_tell_house_places (NonetTeller *teller, int house, int digit)
{
  NonetCells cells = teller->rules->houses[house].cells;
  NonetCells places = cells & teller->position->places[digit];

  teller->marks.area |= cells;
  nonet_teller_mark_key (teller, places, nonet_digits_of (digit));
  nonet_teller_say (teller, _ ("In %s, %d can only go in %s."), nonet_name_house (teller, house),
                    digit, nonet_name_any_cell (teller, places));

  return places;
}

void
nonet_tell_candidates (NonetTeller *teller, NonetCells cells)
{
  nonet_teller_show (teller, cells, NONET_ALL_DIGITS);
  nonet_teller_say (
      teller,
      /* Translators: cells, and a choice of digits. */
      ngettext ("The cell at %s can only be %s.", "The cells at %s can only be %s.",
                nonet_cells_count (cells)),
      nonet_name_cells (teller, cells),
      nonet_name_any_digit (teller, nonet_position_collect (teller->position, cells)));
}

void
nonet_tell_ends (NonetTeller *teller, NonetCells ends)
{
  int digit = nonet_digits_first (teller->step->removed);

  nonet_teller_next_frame (teller);
  nonet_teller_mark_other_key (teller, ends, teller->step->removed);
  NONET_FOREACH_CELL (cell, ends)
    teller->marks.key[cell] &= ~teller->step->removed;

  /* Translators: a digit, and a choice of cells. */
  nonet_teller_say (teller, _ ("Whatever happens, %d is in %s."), digit,
                    nonet_name_any_cell (teller, ends));
  nonet_teller_say (
      teller,
      _ ("A cell that shares a row, column or other group with each of these cannot be %d."),
      digit);
  nonet_teller_conclude (teller);
}
