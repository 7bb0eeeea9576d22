/* Totals, told by which digit can go in which of their cells. */

#include "config.h"

#include "coach/nonet-tell.h"
#include "solver/nonet-equation.h"

void
nonet_tell_total (NonetTeller *teller)
{
  const NonetStep *step = teller->step;

  if (step->houses != 0)
    {
      nonet_tell_count (teller);
      nonet_teller_next_frame (teller);
      return;
    }

  teller->marks.area = step->cages;
  nonet_tell_cage_sum (teller,
                       nonet_rules_get_cage (teller->rules, nonet_cells_first (step->cells)));
}

/* Cells that can still hold any digit go without saying. */
static void
tell_candidates (NonetTeller *teller, NonetCells cells)
{
  while (cells != 0)
    {
      NonetDigits digits = teller->position->candidates[nonet_cells_first (cells)];
      NonetCells alike = 0;

      NONET_FOREACH_CELL (cell, cells)
        if (teller->position->candidates[cell] == digits)
          alike |= nonet_cells_of (cell);

      if (digits != NONET_ALL_DIGITS)
        {
          nonet_teller_show (teller, alike, digits);
          /* Translators: cells, and a list or a run of digits. */
          nonet_teller_say (teller, _ ("The candidates at %s are %s."),
                            nonet_name_cells (teller, alike), nonet_name_run (teller, digits));
        }

      cells &= ~alike;
    }
}

/* "1+5", in the order of the cells. */
static const char *
name_terms (NonetTeller *teller, const guint8 *grid, NonetCells cells)
{
  const char *terms = NULL;

  NONET_FOREACH_CELL (cell, cells)
    terms = terms == NULL ? nonet_teller_print (teller, "%d", grid[cell])
                          : nonet_teller_print (teller, "%s+%d", terms, grid[cell]);

  return terms;
}

static void
tell_fillings (NonetTeller *teller, const NonetFillings *fillings)
{
  const NonetStep *step = teller->step;
  const char *items[NONET_MAX_CHOICES];

  for (int i = 0; i < fillings->count; i++)
    {
      items[i] = name_terms (teller, fillings->grids[i], step->cells);
      if (step->other_cells != 0)
        /* Translators: digits inside some houses and digits outside, such as "3+5" and "2". */
        items[i] = nonet_teller_print (teller, _ ("%s inside with %s outside"), items[i],
                                       name_terms (teller, fillings->grids[i], step->other_cells));
    }

  nonet_teller_say (teller,
                    /* Translators: %s is such as "1+5 or 4+2". */
                    _ ("In reading order, the cells can only be %s."),
                    nonet_name_list (teller, items, fillings->count, NONET_LIST_OR));
}

/* "12, 13 or 15": @start plus @sign times each of @digits. */
static const char *
name_sums (NonetTeller *teller, int start, int sign, NonetDigits digits)
{
  const char *items[NONET_SIDE];
  int count = 0;

  NONET_FOREACH_DIGIT (digit, digits)
    items[count++] = nonet_teller_print (teller, "%d", start + sign * digit);

  return nonet_name_list (teller, items, count, NONET_LIST_OR);
}

/* What the other cells would have to add up to. NULL if they lie on both sides. */
static const char *
name_rests (NonetTeller *teller, int cell, NonetDigits digits)
{
  const NonetStep *step = teller->step;

  if (step->other_cells == 0)
    return name_sums (teller, step->sum, -1, digits);
  if (step->other_cells == nonet_cells_of (cell))
    return name_sums (teller, step->sum, 1, digits);

  return step->cells == nonet_cells_of (cell) ? name_sums (teller, -step->sum, 1, digits) : NULL;
}

static void
tell_misfit (NonetTeller *teller, int cell, NonetDigits digits)
{
  const char *choice = nonet_name_any_digit (teller, digits);
  const char *name = nonet_name_cell (teller, cell);
  const char *rests = name_rests (teller, cell, digits);

  if (rests != NULL)
    /* Translators: digits, a cell, and a sum for each of the digits. */
    nonet_teller_say (teller,
                      _ ("With %s at %s, the rest would have to make %s, which they cannot."),
                      choice, name, rests);
  else
    /* Translators: digits, a cell and a number. */
    nonet_teller_say (teller, _ ("With %s at %s, the rest cannot bring the difference to %d."),
                      choice, name, ABS (teller->step->sum));
}

static void
tell_misfits (NonetTeller *teller)
{
  const NonetStep *step = teller->step;

  nonet_teller_say (teller, _ ("Cells that share a row, column, box or cage must differ."));

  NONET_FOREACH_CELL (cell, step->cells | step->other_cells)
    if (nonet_step_get_removed (step, cell) != 0)
      tell_misfit (teller, cell, nonet_step_get_removed (step, cell));
}

static void
tell_arrangements (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  NonetEquation equation = { step->cells, step->other_cells, step->sum };
  NonetCells cells = step->cells | step->other_cells;
  NonetFillings fillings;

  tell_candidates (teller, cells);

  if (nonet_equation_list_fillings (&equation, teller->position, &fillings))
    tell_fillings (teller, &fillings);
  else
    tell_misfits (teller);

  nonet_teller_conclude (teller);
}

void
nonet_tell_permutations (NonetTeller *teller)
{
  nonet_tell_total (teller);
  tell_arrangements (teller);
}

void
nonet_tell_innies_and_outies (NonetTeller *teller)
{
  teller->marks.other_cells = teller->step->other_cells;
  nonet_tell_count (teller);
  nonet_teller_next_frame (teller);
  tell_arrangements (teller);
}

void
nonet_tell_hidden_cage (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  int digit = nonet_digits_first (step->digits);
  NonetCells places = step->cells & teller->position->places[digit];

  nonet_tell_total (teller);
  tell_candidates (teller, step->cells);
  nonet_teller_mark_key (teller, step->cells, step->digits);

  /* Translators: a sum, a digit, and the cells that can have the digit. */
  nonet_teller_say (teller,
                    _ ("These cells cannot make %d without %d, which must therefore be at %s."),
                    step->sum, digit, nonet_name_any_cell (teller, places));
  nonet_tell_sight (teller, digit, places, step->removals[digit]);
  nonet_teller_conclude (teller);
}
