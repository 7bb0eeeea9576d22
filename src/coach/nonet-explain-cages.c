/* What one cage tells, and the ways in which cells can make up a sum. */

#include "config.h"

#include "coach/nonet-explainer.h"

#define FEW_DIGITS 5

NonetSum
nonet_explain_cage_sum (NonetExplainer *self)
{
  const NonetCage *cage = nonet_rules_get_cage (self->rules, nonet_cells_first (self->step->cages));
  NonetSum rest = nonet_sum_of_empty (self->position, cage->cells, cage->sum);
  NonetDigits placed = nonet_grid_collect (self->position->digits, cage->cells);
  const char *name = nonet_name_cages (self, cage->cells);
  int count = nonet_cells_count (rest.cells);

  if (placed == 0)
    /* Translators: a cage, and its number of cells. */
    nonet_explainer_say (
        self, ngettext ("%s has %d cell.", "%s has %d cells, all different.", count), name, count);
  else
    nonet_explainer_say (self,
                         /* Translators: a cage, its digits, a sum and a number of cells. */
                         ngettext ("%s already has %s, which leaves %d for its last cell.",
                                   "%s already has %s, which leaves %d for %d empty cells.", count),
                         name, nonet_name_digits (self, placed), rest.total, count);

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
find_places (const NonetPosition *position, NonetCells cells, NonetDigits digits)
{
  NonetCells places = 0;

  NONET_FOREACH_DIGIT (digit, digits)
    places |= cells & position->places[digit];

  return places;
}

/* A combination that does not fit always has some digits with too few cells. Finds the fewest. */
static NonetDigits
find_crowded (const NonetPosition *position, NonetCells cells, NonetDigits set)
{
  NonetDigits fewest = set;

  for (NonetDigits some = set; some != 0; some = (some - 1) & set)
    if (nonet_digits_count (some) < nonet_digits_count (fewest) &&
        nonet_cells_count (find_places (position, cells, some)) < nonet_digits_count (some))
      fewest = some;

  return fewest;
}

/* Takes out of @misfits those that have more than @most of @digits, and names them. */
static const char *
take_misfits (NonetExplainer *self, NonetCombinations *misfits, NonetDigits digits, int most)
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

  return nonet_name_combinations (self, &taken);
}

/* Says why the first of @misfits cannot go into @cells, and takes out all that this explains. */
static void
say_misfit (NonetExplainer *self, NonetCells cells, NonetCombinations *misfits)
{
  const NonetPosition *position = self->position;
  int barred = nonet_cells_first (cells & ~find_places (position, cells, misfits->sets[0]));
  NonetCells places =
      find_places (position, cells, find_crowded (position, cells, misfits->sets[0]));
  NonetDigits crowded =
      nonet_sum_collect (misfits, 0) & ~nonet_position_collect (position, cells & ~places);

  if (barred != NONET_NO_CELL)
    /* Translators: a cell, a choice of digits, and sums such as "1+5 or 2+4". */
    nonet_explainer_say (
        self, _ ("%s can only be %s, so the sum is not %s."), nonet_name_cell (self, barred),
        nonet_name_any_digit (self, position->candidates[barred]),
        take_misfits (self, misfits, ~position->candidates[barred], nonet_cells_count (cells) - 1));
  else
    /* Translators: digits, fewer cells, and sums such as "1+5 or 2+4". */
    nonet_explainer_say (self, _ ("The digits %s only fit %s, too few cells for %s."),
                         nonet_name_digits (self, crowded), nonet_name_cells (self, places),
                         take_misfits (self, misfits, crowded, nonet_cells_count (places)));
}

void
nonet_explain_combinations (NonetExplainer *self, const NonetSum *sum, NonetDigits required)
{
  const NonetCombinations *all =
      nonet_combinations_get (nonet_cells_count (sum->cells), sum->total);
  NonetCombinations fitting = nonet_sum_fit (sum, self->position, NONET_SCOPE_BROAD);
  NonetDigits present = nonet_position_collect (self->position, sum->cells);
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
    nonet_explainer_show (self, sum->cells, NONET_ALL_DIGITS);
  else if (nonet_digits_count (nonet_sum_collect (&ways, 0)) <= FEW_DIGITS)
    nonet_explainer_show (self, sum->cells, nonet_sum_collect (&ways, 0));

  /* Those that the cage already has were just named. */
  if (sum->cells == (self->step->cages & self->position->empty))
    absent &= ~nonet_grid_collect (self->position->digits, self->step->cages);

  if (absent != 0)
    /* Translators: %s is a choice of digits. */
    nonet_explainer_say (self, _ ("None of these cells can be %s."),
                         nonet_name_any_digit (self, absent));

  while (misfits.count > 0)
    say_misfit (self, sum->cells, &misfits);

  if (ways.count == 0)
    nonet_explainer_say (self, _ ("There is no way to make %d."), sum->total);
  else if (required != 0)
    /* Translators: a digit, a sum, and digits that make it, such as "1+5 or 2+4". */
    nonet_explainer_say (self, _ ("With the %s, these cells can only make %d as %s."),
                         nonet_name_digits (self, required), sum->total,
                         nonet_name_combinations (self, &ways));
  else
    /* Translators: a sum, and digits that make it, such as "1+5 or 2+4". */
    nonet_explainer_say (self, _ ("These cells can only make %d as %s."), sum->total,
                         nonet_name_combinations (self, &ways));
}

void
nonet_explain_cage_remainder (NonetExplainer *self)
{
  self->marks.area = self->step->cages;
  self->marks.cells = self->step->cages & ~self->position->empty;
  nonet_explain_cage_sum (self);
}

void
nonet_explain_cage_combination (NonetExplainer *self)
{
  NonetSum rest = nonet_explain_cage_sum (self);

  self->marks.area = self->step->cages;
  nonet_explain_combinations (self, &rest, 0);
}

void
nonet_explain_cage_digit (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  NonetSum rest = nonet_explain_cage_sum (self);

  self->marks.area = step->cages;
  nonet_explain_combinations (self, &rest, 0);
  /* Translators: %s is one or more digits. */
  nonet_explainer_say (self, _ ("The cage must hold %s."), nonet_name_digits (self, step->digits));
  nonet_explainer_mark_key (self, step->cells, step->digits);
  self->marks.cells = step->cells;

  if (nonet_digits_count (step->digits) == 1 && step->cells != rest.cells)
    nonet_explain_places (self);

  nonet_explain_lock (self);
}

void
nonet_explain_cage_claiming (NonetExplainer *self)
{
  const NonetStep *step = self->step;

  nonet_explain_places (self);
  self->marks.other_area = step->cages;
  nonet_explain_used_up (self, step->digits, nonet_name_cages (self, step->cages));

  if ((step->removed & ~step->digits) != 0)
    {
      NonetSum rest;

      nonet_explainer_next_frame (self);
      rest = nonet_explain_cage_sum (self);
      nonet_explain_combinations (self, &rest, step->digits);
    }
}
