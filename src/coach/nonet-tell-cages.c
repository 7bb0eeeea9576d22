/* What one cage tells, and the ways in which cells can make up a sum. */

#include "config.h"

#include "coach/nonet-tell.h"

#define FEW_DIGITS 5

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
                      ngettext ("%s already has %s, which leaves %d for its last cell.",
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

static NonetCells
find_takers (const NonetPosition *position, NonetCells cells, NonetDigits digits)
{
  NonetCells takers = 0;

  NONET_FOREACH_DIGIT (digit, digits)
    takers |= cells & position->places[digit];

  return takers;
}

/* A combination that does not fit always has some digits with too few cells. Finds the fewest. */
static NonetDigits
find_crowded (const NonetPosition *position, NonetCells cells, NonetDigits set)
{
  NonetDigits fewest = set;

  for (NonetDigits some = set; some != 0; some = (some - 1) & set)
    if (nonet_digits_count (some) < nonet_digits_count (fewest) &&
        nonet_cells_count (find_takers (position, cells, some)) < nonet_digits_count (some))
      fewest = some;

  return fewest;
}

/* Takes out of @misfits those that have more than @most of @digits, and names them. */
static const char *
take_misfits (NonetTeller *teller, NonetCombinations *misfits, NonetDigits digits, int most)
{
  NonetCombinations taken = { 0 };
  NonetCombinations rest = { 0 };

  for (int i = 0; i < misfits->count; i++)
    {
      NonetCombinations *list =
          nonet_digits_count (misfits->sets[i] & digits) > most ? &taken : &rest;

      list->sets[list->count++] = misfits->sets[i];
    }

  *misfits = rest;

  return nonet_name_combinations (teller, &taken);
}

/* Says why the first of @misfits cannot go into @cells, and takes out all that this explains. */
static void
tell_misfit (NonetTeller *teller, NonetCells cells, NonetCombinations *misfits)
{
  const NonetPosition *position = teller->position;
  int barred = nonet_cells_first (cells & ~find_takers (position, cells, misfits->sets[0]));
  NonetCells takers =
      find_takers (position, cells, find_crowded (position, cells, misfits->sets[0]));
  NonetDigits crowded =
      nonet_sum_collect (misfits, 0) & ~nonet_position_collect (position, cells & ~takers);

  if (barred != NONET_NO_CELL)
    /* Translators: a cell, a choice of digits, and sums such as "1+5 or 2+4". */
    nonet_teller_say (teller, _ ("%s can only be %s, so the sum is not %s."),
                      nonet_name_cell (teller, barred),
                      nonet_name_any_digit (teller, position->candidates[barred]),
                      take_misfits (teller, misfits, ~position->candidates[barred],
                                    nonet_cells_count (cells) - 1));
  else
    /* Translators: digits, fewer cells, and sums such as "1+5 or 2+4". */
    nonet_teller_say (teller, _ ("The digits %s only fit %s, too few cells for %s."),
                      nonet_name_digits (teller, crowded), nonet_name_cells (teller, takers),
                      take_misfits (teller, misfits, crowded, nonet_cells_count (takers)));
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

  /* Where the sum alone makes the argument, the digits are drawn only if it leaves few. */
  if (absent != 0 || misfits.count > 0)
    nonet_teller_show (teller, sum->cells, NONET_ALL_DIGITS);
  else if (nonet_digits_count (nonet_sum_collect (&ways, 0)) <= FEW_DIGITS)
    nonet_teller_show (teller, sum->cells, nonet_sum_collect (&ways, 0));

  if (absent != 0)
    /* Translators: %s is a choice of digits. */
    nonet_teller_say (teller, _ ("None of these cells can be %s."),
                      nonet_name_any_digit (teller, absent));

  while (misfits.count > 0)
    tell_misfit (teller, sum->cells, &misfits);

  if (ways.count == 0)
    nonet_teller_say (teller, _ ("There is no way to make %d."), sum->total);
  else if (required != 0)
    /* Translators: a digit, a sum, and digits that make it, such as "1+5 or 2+4". */
    nonet_teller_say (teller, _ ("With the %s, these cells can only make %d as %s."),
                      nonet_name_digits (teller, required), sum->total,
                      nonet_name_combinations (teller, &ways));
  else
    /* Translators: a sum, and digits that make it, such as "1+5 or 2+4". */
    nonet_teller_say (teller, _ ("These cells can only make %d as %s."), sum->total,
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
  nonet_teller_say (teller, _ ("However it makes its sum, the cage holds %d."),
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
