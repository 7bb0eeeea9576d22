/* Almost locked sets, and Sue de Coq. */

#include "config.h"

#include "coach/nonet-tell.h"

/* Gives the set a frame of its own. */
static void
tell_set (NonetTeller *teller, NonetCells cells, NonetCells *outline)
{
  NonetDigits digits = nonet_position_collect (teller->position, cells);

  if (nonet_cells_count (cells) == 1)
    /* Translators: a cell and a choice of two digits. */
    nonet_teller_say (teller, _ ("%s can only be %s, and counts as a set of one cell."),
                      nonet_name_cells (teller, cells), nonet_name_any_digit (teller, digits));
  else
    /* Translators: several cells, and their candidates. */
    nonet_teller_say (
        teller,
        _ ("The cells at %s form a set: they must all differ, and have only the candidates %s. "
           "That is one more than there are cells, so the set holds all but one of them."),
        nonet_name_cells (teller, cells), nonet_name_digits (teller, digits));

  *outline |= cells;
  nonet_teller_show (teller, cells, NONET_ALL_DIGITS);
  nonet_teller_next_frame (teller);
}

static void
tell_link (NonetTeller *teller, NonetCells one, NonetCells other, int digit)
{
  NonetNode from = { one & teller->position->places[digit], digit };
  NonetNode to = { other & teller->position->places[digit], digit };

  /* Translators: a digit and a choice of cells, twice. */
  nonet_teller_say (
      teller,
      _ ("Putting %d in %s would rule out %d in %s, so those two sets cannot both have it."), digit,
      nonet_name_any_cell (teller, from.cells), digit, nonet_name_any_cell (teller, to.cells));
  nonet_teller_mark_other_key (teller, one | other, nonet_digits_of (digit));
  nonet_teller_add_arrow (teller, from, to, FALSE);
  nonet_teller_next_frame (teller);
}

static void
conclude (NonetTeller *teller)
{
  nonet_teller_next_frame (teller);
  nonet_teller_say (
      teller,
      _ ("A candidate that would rule out all of those places for its digit cannot be right."));
  nonet_teller_conclude (teller);
}

/* Each of @digits is known to be somewhere in @cells. Tells those that the step removes. */
static void
tell_places (NonetTeller *teller, NonetCells cells, NonetDigits digits)
{
  digits &= teller->step->removed & nonet_position_collect (teller->position, cells);
  nonet_teller_mark_key (teller, cells, digits);

  NONET_FOREACH_DIGIT (digit, digits)
    /* Translators: a digit and a choice of cells. */
    nonet_teller_say (teller, _ ("Either way, %d is in %s."), digit,
                      nonet_name_any_cell (teller, cells & teller->position->places[digit]));
}

void
nonet_tell_als_xz (NonetTeller *teller)
{
  const NonetStep *step = teller->step;

  nonet_teller_look_at (teller, step->cells | step->other_cells,
                        nonet_name_cells (teller, step->cells | step->other_cells));
  tell_set (teller, step->other_cells, &teller->marks.other_cells);
  tell_set (teller, step->cells, &teller->marks.cells);

  NONET_FOREACH_DIGIT (digit, step->digits)
    tell_link (teller, step->cells, step->other_cells, digit);

  if (nonet_digits_count (step->digits) == 1)
    {
      nonet_teller_say (teller,
                        _ ("Whichever set lacks it must hold all of its other candidates."));
      tell_places (teller, step->cells | step->other_cells, NONET_ALL_DIGITS);
    }
  else
    {
      nonet_teller_say (teller, _ ("A set can lack only one candidate, so each takes one of these "
                                   "two, and all of its others too."));
      tell_places (teller, step->cells | step->other_cells, step->digits);
      tell_places (teller, step->other_cells, ~step->digits);
      tell_places (teller, step->cells, ~step->digits);
    }

  conclude (teller);
}

void
nonet_tell_als_xy_wing (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  NonetCells second_wing = step->other_cells & ~step->first_wing;

  tell_set (teller, step->cells, &teller->marks.cells);
  tell_set (teller, step->first_wing, &teller->marks.other_cells);
  tell_link (teller, step->cells, step->first_wing, nonet_digits_first (step->digits));
  tell_set (teller, second_wing, &teller->marks.other_cells);
  tell_link (teller, step->cells, second_wing, (int)g_bit_storage (step->digits));

  /* Translators: %s is a choice of two digits. */
  nonet_teller_say (teller,
                    _ ("The first set must have %s. One of the other two then lacks that digit, "
                       "and must hold all of its other candidates."),
                    nonet_name_any_digit (teller, step->digits));
  tell_places (teller, step->other_cells, NONET_ALL_DIGITS);
  conclude (teller);
}

void
nonet_tell_sue_de_coq (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  NonetCells cells = step->cells | step->other_cells;
  NonetCells line = nonet_houses_get_cells (step->houses, teller->rules);
  NonetDigits in_region = nonet_position_collect (teller->position, cells & ~line);

  teller->marks.area = line;
  teller->marks.other_area = nonet_houses_get_cells (step->cover_houses, teller->rules);
  teller->marks.cells = step->cells;
  teller->marks.other_cells = step->other_cells;
  nonet_teller_show (teller, cells, NONET_ALL_DIGITS);

  /* Translators: several cells, and their candidates. */
  nonet_teller_say (teller,
                    _ ("The cells at %s have only the candidates %s: as many digits as cells."),
                    nonet_name_cells (teller, cells), nonet_name_digits (teller, step->digits));
  nonet_teller_next_frame (teller);

  nonet_teller_mark_key (teller, cells, ~in_region);
  nonet_teller_mark_other_key (teller, cells, in_region);
  /* Translators: digits and a row or column, then digits and a box. */
  nonet_teller_say (teller,
                    _ ("Among these cells, the places for %s all lie in %s, and those for %s in "
                       "%s. No digit can be used twice, so every one of them is used."),
                    nonet_name_digits (teller, step->digits & ~in_region),
                    nonet_name_houses (teller, step->houses), nonet_name_digits (teller, in_region),
                    nonet_name_houses (teller, step->cover_houses));
  conclude (teller);
}
