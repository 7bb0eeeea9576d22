/* What one cage tells, and the ways in which cells can make up a sum. */

#include "config.h"

#include "coach/nonet-tell.h"

NonetSum
nonet_tell_cage_sum (NonetTeller *teller, const NonetCage *cage)
{
  NonetSum rest = nonet_sum_of_empty (teller->position, cage->cells, cage->sum);
  NonetDigits placed = nonet_grid_collect (teller->position->digits, cage->cells);
  const char *name = nonet_name_cages (teller, cage->cells);
  int count = nonet_cells_count (rest.cells);

  if (placed == 0)
    /* Translators: a cage, and its number of cells. */
    nonet_teller_say (teller,
                      ngettext ("%s has %d cell.", "%s has %d cells, all different.", count), name,
                      count);
  else
    nonet_teller_say (teller,
                      /* Translators: a cage, its digits, a sum and a number of cells. */
                      ngettext ("%s already has %s, which leaves %d for %d empty cell.",
                                "%s already has %s, which leaves %d for %d empty cells.", count),
                      name, nonet_name_digits (teller, placed), rest.total, count);

  return rest;
}

static gboolean
has_combination (const NonetCombinations *combinations, NonetDigits set)
{
  for (int i = 0; i < combinations->count; i++)
    if (combinations->sets[i] == set)
      return TRUE;

  return FALSE;
}

/* Gives the candidates that keep @misfits out: those of a cell that has none of a combination's
 * digits, or failing that those of all the @cells.
 */
static void
tell_misfits (NonetTeller *teller, NonetCells cells, const NonetCombinations *misfits)
{
  const NonetDigits *candidates = teller->position->candidates;
  NonetCells witnesses = 0;

  for (int i = 0; i < misfits->count; i++)
    {
      NonetCells barred = 0;

      NONET_FOREACH_CELL (cell, cells)
        if ((candidates[cell] & misfits->sets[i]) == 0)
          barred |= nonet_cells_of (cell);

      if ((barred & witnesses) == 0)
        witnesses |= barred != 0 ? nonet_cells_of (nonet_cells_first (barred)) : cells;
    }

  NONET_FOREACH_CELL (cell, witnesses)
    /* Translators: a cell, and a choice of digits. */
    nonet_teller_say (teller, _ ("%s can only be %s."), nonet_name_cell (teller, cell),
                      nonet_name_any_digit (teller, candidates[cell]));

  /* Translators: %s is such as "1+5 or 2+4". */
  nonet_teller_say (teller, _ ("That does not allow %s."),
                    nonet_name_combinations (teller, misfits));
}

void
nonet_tell_combinations (NonetTeller *teller, const NonetSum *sum, NonetDigits required)
{
  const NonetCombinations *all =
      nonet_combinations_get (nonet_cells_count (sum->cells), sum->total);
  NonetCombinations fitting = nonet_sum_fit (sum, teller->position, NONET_READING_BROAD);
  NonetDigits present = nonet_position_collect (teller->position, sum->cells);
  NonetDigits absent = nonet_sum_collect (all, required) & ~present;
  NonetCombinations ways = { 0 };
  NonetCombinations misfits = { 0 };

  for (int i = 0; i < all->count; i++)
    if ((all->sets[i] & required) == required && (all->sets[i] & absent) == 0)
      {
        NonetCombinations *list = has_combination (&fitting, all->sets[i]) ? &ways : &misfits;

        list->sets[list->count++] = all->sets[i];
      }

  nonet_teller_show (teller, sum->cells, NONET_ALL_DIGITS);

  if (absent != 0)
    /* Translators: %s is a choice of digits. */
    nonet_teller_say (teller, _ ("None of these cells can be %s."),
                      nonet_name_any_digit (teller, absent));

  if (misfits.count > 0)
    tell_misfits (teller, sum->cells, &misfits);

  if (ways.count == 0)
    nonet_teller_say (teller, _ ("There is no way to make %d."), sum->total);
  else if (required != 0)
    /* Translators: a digit, a sum, and digits that make it, such as "1+5 or 2+4". */
    nonet_teller_say (teller, _ ("With the %s, they can only make %d as %s."),
                      nonet_name_digits (teller, required), sum->total,
                      nonet_name_combinations (teller, &ways));
  else
    /* Translators: a sum, and digits that make it, such as "1+5 or 2+4". */
    nonet_teller_say (teller, _ ("They can only make %d as %s."), sum->total,
                      nonet_name_combinations (teller, &ways));
}

static NonetSum
tell_own_cage (NonetTeller *teller)
{
  return nonet_tell_cage_sum (
      teller, nonet_rules_get_cage (teller->rules, nonet_cells_first (teller->step->cages)));
}

void
nonet_tell_cage_remainder (NonetTeller *teller)
{
  teller->marks.area = teller->step->cages;
  teller->marks.cells = teller->step->cages & ~teller->position->empty;
  tell_own_cage (teller);
  nonet_teller_conclude (teller);
}

void
nonet_tell_cage_combination (NonetTeller *teller)
{
  NonetSum rest = tell_own_cage (teller);

  teller->marks.area = teller->step->cages;
  nonet_tell_combinations (teller, &rest, 0);
  nonet_teller_conclude (teller);
}

void
nonet_tell_cage_digit (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  NonetSum rest;

  nonet_teller_look_at (teller, step->cages, nonet_name_cages (teller, step->cages));
  teller->marks.area = step->cages;
  rest = tell_own_cage (teller);
  nonet_tell_combinations (teller, &rest, 0);
  nonet_teller_say (teller, _ ("The cage cannot do without the digit %d."),
                    nonet_digits_first (step->digits));
  nonet_teller_mark_key (teller, step->cells, step->digits);
  nonet_teller_next_frame (teller);

  nonet_tell_places (teller, step->cages, nonet_name_cages (teller, step->cages));
  if (step->digit == 0)
    nonet_tell_lock (teller);

  nonet_teller_conclude (teller);
}

void
nonet_tell_cage_claiming (NonetTeller *teller)
{
  const NonetStep *step = teller->step;

  nonet_tell_places (teller, nonet_houses_get_cells (step->houses, teller->rules),
                     nonet_name_houses (teller, step->houses));
  teller->marks.other_area = step->cages;
  /* Translators: a cage and a digit. */
  nonet_teller_say (teller, _ ("Wherever it goes, it is in %s, which can have no other %d."),
                    nonet_name_cages (teller, step->cages), nonet_digits_first (step->digits));

  if ((step->removed & ~step->digits) != 0)
    {
      NonetSum rest;

      nonet_teller_next_frame (teller);
      rest = tell_own_cage (teller);
      nonet_tell_combinations (teller, &rest, step->digits);
    }

  nonet_teller_conclude (teller);
}
