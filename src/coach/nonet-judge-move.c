/* Why a placement or a removal does not follow. No reason gives away the solution. */

#include "config.h"

#include "coach/nonet-judge.h"
#include "coach/nonet-tell.h"

static gboolean
tell_repeat_in (NonetTeller *teller, NonetCells area, const char *name, int digit)
{
  NonetCells copies = area & nonet_grid_find (teller->position->digits, digit);

  if (copies == 0)
    return FALSE;

  teller->marks.area = area;
  teller->marks.cells = copies;
  /* Translators: a row, column, box, region, diagonal or cage; a digit; and a cell. */
  nonet_teller_say (teller, _ ("%s already has %d, at %s, and a digit cannot repeat there."), name,
                    digit, nonet_name_cells (teller, copies));

  return TRUE;
}

static gboolean
tell_repeat (NonetTeller *teller, int cell, int digit)
{
  const NonetCage *cage = nonet_rules_get_cage (teller->rules, cell);
  NonetHouses houses = teller->rules->houses_of[cell];

  /* The house that the learner is looking at makes the plainest reason. */
  if (nonet_cells_has (nonet_houses_get_cells (teller->step->houses, teller->rules), cell) &&
      teller->step->technique == NONET_TECHNIQUE_HIDDEN_SINGLE &&
      tell_repeat_in (teller, nonet_houses_get_cells (teller->step->houses, teller->rules),
                      nonet_name_houses (teller, teller->step->houses), digit))
    return TRUE;

  NONET_FOREACH_HOUSE (house, houses)
    if (tell_repeat_in (teller, teller->rules->houses[house].cells,
                        nonet_name_house (teller, house), digit))
      return TRUE;

  return cage != NULL &&
         tell_repeat_in (teller, cage->cells, nonet_name_cages (teller, cage->cells), digit);
}

static gboolean
tell_other_technique (NonetTeller *teller, int cell, int digit)
{
  for (NonetTechnique other = 0; other <= NONET_TECHNIQUE_OUTIE; other++)
    {
      g_autoptr (GArray) steps = nonet_judge_find (teller->position, &(NonetTask){ other });
      const NonetStep *step = nonet_judge_match_move (steps, cell, digit);

      if (step == NULL || step->digit == 0)
        continue;

      if (other == teller->step->technique)
        /* Translators: two of a row, column, box, region or diagonal. */
        nonet_teller_say (teller, _ ("That is true, because of %s. This time, look at %s."),
                          nonet_name_houses (teller, step->houses),
                          nonet_name_houses (teller, teller->step->houses));
      else
        /* Translators: two names of techniques. */
        nonet_teller_say (
            teller, _ ("That works, but by another technique: %s. Here, look for this one: %s."),
            nonet_coach_get_name (other), nonet_coach_get_name (teller->step->technique));

      return TRUE;
    }

  return FALSE;
}

static void
tell_other_places (NonetTeller *teller, int cell, int digit)
{
  NonetHouses houses = teller->rules->houses_of[cell];
  int house = nonet_houses_first (houses & teller->step->houses);
  NonetCells others;

  if (house < 0)
    house = nonet_houses_first (houses & NONET_REGIONS);

  teller->marks.area = teller->rules->houses[house].cells;
  others = teller->marks.area & teller->position->places[digit] & ~nonet_cells_of (cell);
  nonet_teller_mark_other_key (teller, others, nonet_digits_of (digit));
  nonet_teller_say (teller, _ ("That would be a guess."));
  nonet_teller_say (teller, _ ("In %s, %d can also go at %s."), nonet_name_house (teller, house),
                    digit, nonet_name_any_cell (teller, others));
}

static void
tell_cage_sum (NonetTeller *teller, const NonetCage *cage, int digit)
{
  NonetSum sum = nonet_sum_of_empty (teller->position, cage->cells, cage->sum);
  const char *name = nonet_name_cages (teller, cage->cells);

  teller->marks.area = cage->cells;

  if (nonet_cells_count (sum.cells) > 1)
    /* Translators: a cage. */
    nonet_teller_say (
        teller, _ ("%s has more than one empty cell, so its sum does not settle this one."), name);
  else
    /* Translators: a digit, a cage, and a wrong sum. */
    nonet_teller_say (teller, _ ("With %d, the digits of %s would add up to %d."), digit, name,
                      cage->sum - sum.total + digit);
}

static gboolean
tell_miscount (NonetTeller *teller, GArray *steps, int cell, int digit)
{
  for (guint i = 0; i < steps->len; i++)
    {
      const NonetStep *step = &g_array_index (steps, NonetStep, i);

      if (step->cell != cell)
        continue;

      teller->marks.area = nonet_houses_get_cells (step->houses, teller->rules);
      /* Translators: rows, columns or boxes; their total; and a digit. */
      nonet_teller_say (teller,
                        _ ("That is the right cell, but count again: the total of %s is %d, and "
                           "the difference from the cages and digits is not %d."),
                        nonet_name_houses (teller, step->houses),
                        NONET_HOUSE_SUM * nonet_houses_count (step->houses), digit);
      return TRUE;
    }

  return FALSE;
}

static void
tell_placement (NonetTeller *teller, GArray *steps, int cell, int digit)
{
  NonetTechnique technique = teller->step->technique;
  const NonetCage *cage = nonet_rules_get_cage (teller->rules, cell);
  NonetDigits others = teller->position->candidates[cell] & ~nonet_digits_of (digit);

  if (tell_repeat (teller, cell, digit) || tell_other_technique (teller, cell, digit))
    return;

  if (technique == NONET_TECHNIQUE_CAGE_REMAINDER && cage != NULL)
    tell_cage_sum (teller, cage, digit);
  else if (technique == NONET_TECHNIQUE_INNIE || technique == NONET_TECHNIQUE_OUTIE)
    {
      if (!tell_miscount (teller, steps, cell, digit))
        /* Translators: a cell. */
        nonet_teller_say (
            teller, _ ("No row, column or box has cages that leave just %s over in this way."),
            nonet_name_cell (teller, cell));
    }
  else if (technique == NONET_TECHNIQUE_HIDDEN_SINGLE &&
           nonet_cells_has (teller->position->places[digit], cell))
    tell_other_places (teller, cell, digit);
  else
    /* Translators: a cell, and a choice of digits. */
    nonet_teller_say (teller, _ ("That would be a guess: nothing keeps %s from being %s."),
                      nonet_name_cell (teller, cell), nonet_name_any_digit (teller, others));
}

/* The cells among which @step proves @digit to be. */
static NonetCells
get_holders (const NonetTeller *teller, int digit)
{
  NonetCells ends = nonet_judge_get_ends (teller->position, teller->step);

  return (ends != 0 ? ends : teller->step->cells) & teller->position->places[digit];
}

static void
tell_spared (NonetTeller *teller, int cell, int digit)
{
  const NonetStep *step = teller->step;
  NonetCells unseen = get_holders (teller, digit) & ~teller->rules->peers[cell];
  const char *name = nonet_name_cell (teller, cell);

  if (nonet_cells_has (nonet_judge_get_pattern (step), cell))
    /* Translators: a cell and a digit. */
    nonet_teller_say (teller, _ ("%s is part of the pattern, and may well be %d."), name, digit);
  else if ((step->removals[digit] & nonet_judge_get_pattern (step)) != 0 || unseen == 0)
    /* Translators: a cell. */
    nonet_teller_say (
        teller, _ ("This pattern removes notes from its own cells, and %s is not one of them."),
        name);
  else if (nonet_houses_count (step->cover_houses) > 1)
    /* Translators: a cell, and the rows or columns that cross a pattern. */
    nonet_teller_say (teller, _ ("%s lies outside %s."), name,
                      nonet_name_houses (teller, step->cover_houses));
  else
    {
      teller->marks.other_cells = unseen;
      /* Translators: a cell, other cells, and a digit. */
      nonet_teller_say (teller, _ ("%s does not see %s, where the %d may be."), name,
                        nonet_name_cells (teller, unseen), digit);
    }
}

static void
tell_removal (NonetTeller *teller, int cell, int digit)
{
  const NonetStep *step = teller->step;
  NonetCells pattern = nonet_judge_get_pattern (step);

  teller->marks.cells = pattern;

  if (!nonet_digits_has (teller->position->candidates[cell], digit))
    /* Translators: a cell and a digit. */
    nonet_teller_say (teller, _ ("%s has no note %d to remove."), nonet_name_cell (teller, cell),
                      digit);
  else if (step->technique == NONET_TECHNIQUE_CAGE_COMBINATION && nonet_cells_has (pattern, cell))
    /* Translators: a cage and a digit. */
    nonet_teller_say (teller, _ ("One way to make the sum of %s uses %d."),
                      nonet_name_cages (teller, pattern), digit);
  else if (nonet_digits_has (step->removed, digit) ||
           (nonet_cells_has (pattern, cell) && nonet_digits_has (step->digits, digit)))
    tell_spared (teller, cell, digit);
  else
    /* Translators: two digits, or a digit and a choice of digits. */
    nonet_teller_say (teller, _ ("This pattern removes no %d. Look for %s."), digit,
                      nonet_name_any_digit (teller, step->removed));
}

/* The same cells can be a pattern for several digits, and the reason must be about the right one.
 */
static const NonetStep *
find_step_for (GArray *steps, int digit)
{
  for (guint i = 0; i < steps->len; i++)
    if (nonet_digits_has (g_array_index (steps, NonetStep, i).removed, digit))
      return &g_array_index (steps, NonetStep, i);

  return &g_array_index (steps, NonetStep, 0);
}

NonetExplanation *
nonet_judge_refuse_move (const NonetPosition *position, GArray *steps, int cell, int digit)
{
  NonetTeller teller;

  nonet_teller_init (&teller, position, find_step_for (steps, digit));

  if (position->digits[cell] != 0)
    /* Translators: a cell and its digit. */
    nonet_teller_say (&teller, _ ("%s is already filled with %d. Select an empty cell first."),
                      nonet_name_cell (&teller, cell), position->digits[cell]);
  else if (teller.step->digit != 0)
    tell_placement (&teller, steps, cell, digit);
  else
    tell_removal (&teller, cell, digit);

  return nonet_teller_finish (&teller);
}
