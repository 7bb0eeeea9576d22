/* The sentences that arguments by cases have in common. */

#include "config.h"

#include "coach/nonet-tell.h"

NonetCells
nonet_tell_house_places (NonetTeller *teller, int house, int digit)
{
  NonetCells area = teller->rules->houses[house].cells;
  NonetCells places = area & teller->position->places[digit];

  teller->marks.area |= area;
  nonet_teller_mark_key (teller, places, nonet_digits_of (digit));
  nonet_teller_say (teller, _ ("In %s, %d can only go in %s."), nonet_name_house (teller, house),
                    digit, nonet_name_within (teller, area, places, NONET_LIST_OR));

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

/* The houses, and the cage, through which @cell sees all of @places. */
static const char *
name_sight (NonetTeller *teller, int cell, NonetCells places)
{
  const char *items[2] = { NULL };
  NonetHouses houses = 0;
  int count = 0;

  NONET_FOREACH_HOUSE (house, teller->rules->houses_of[cell])
    if ((places & teller->rules->houses[house].cells) != 0)
      {
        houses |= nonet_houses_of (house);
        places &= ~teller->rules->houses[house].cells;
      }

  if (houses != 0)
    items[count++] = nonet_name_houses (teller, houses);

  if (places != 0)
    items[count++] = nonet_name_cages (teller, places);

  return nonet_name_list (teller, items, count, NONET_LIST_AND);
}

void
nonet_tell_sight (NonetTeller *teller, int digit, NonetCells places, NonetCells targets)
{
  int first = nonet_cells_first (targets);
  NonetCells others = targets & (targets - 1);

  g_return_if_fail (first != NONET_NO_CELL);

  nonet_teller_say (teller,
                    /* Translators: a digit, a cell, and rows, columns, boxes or cages. */
                    _ ("Putting %d in %s would rule out all of these places, through %s."), digit,
                    nonet_name_cell (teller, first), name_sight (teller, first, places));

  if (others != 0)
    /* Translators: %s is a choice of cells. */
    nonet_teller_say (teller, _ ("Putting it in %s would rule them out too."),
                      nonet_name_any_cell (teller, others));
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
  nonet_tell_sight (teller, digit, ends, teller->step->removals[digit]);
  nonet_teller_conclude (teller);
}
