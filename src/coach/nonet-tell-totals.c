/* Totals, told by which digit can go in which of their cells. */

#include "config.h"

#include "coach/nonet-tell.h"
#include "solver/nonet-equation.h"

/* Says what the empty cells of the step's houses add up to, and returns it. */
static int
tell_houses_rest (NonetTeller *teller, NonetCells area)
{
  const char *name = nonet_name_houses (teller, teller->step->houses);
  int whole = NONET_HOUSE_SUM * nonet_houses_count (teller->step->houses);
  int rest = nonet_sum_of_empty (teller->position, area, whole).total;

  /* Translators: rows, columns or boxes, and their total. */
  nonet_teller_say (teller,
                    _ ("Every row, column and box adds up to 45, so the total for %s is %d."), name,
                    whole);
  if (rest != whole)
    nonet_teller_say (teller, _ ("The digits already placed there leave %d."), rest);

  return rest;
}

/* Likewise for the empty cells of its cages, as a sum such as "12 + 7 = 19". */
static const char *
name_cages_rest (NonetTeller *teller, int *total)
{
  const char *terms[NONET_CELLS];
  int count = 0;

  *total = 0;

  for (int i = 0; i < teller->rules->n_cages; i++)
    {
      const NonetCage *cage = &teller->rules->cages[i];
      int rest = nonet_sum_of_empty (teller->position, cage->cells, cage->sum).total;

      if ((cage->cells & teller->step->cages) == 0)
        continue;

      terms[count++] = nonet_teller_print (teller, "%d", rest);
      *total += rest;
    }

  if (count == 1)
    return terms[0];

  return nonet_teller_print (teller, "%s = %d",
                             nonet_name_list (teller, terms, count, NONET_LIST_SUM), *total);
}

/* Says how the step's cages fit the empty cells of @area, and returns what they add up to. */
static int
tell_cover (NonetTeller *teller, NonetCells area)
{
  NonetCells cages = teller->step->cages;
  NonetCells innies = area & ~cages & teller->position->empty;
  NonetCells outies = cages & ~area & teller->position->empty;
  const char *sum;
  int total;

  if (cages == 0)
    return 0;

  if (outies == 0)
    /* Translators: %s is cells. */
    nonet_teller_say (teller, _ ("Cages cover the empty cells there, except %s."),
                      nonet_name_cells (teller, innies));
  else if (innies == 0)
    /* Translators: %s is cells. */
    nonet_teller_say (teller, _ ("Cages cover the empty cells there, and stick out at %s."),
                      nonet_name_cells (teller, outies));
  else
    /* Translators: cells inside some rows, columns or boxes, and cells outside them. */
    nonet_teller_say (teller,
                      _ ("Cages cover the empty cells there, except %s. They stick out at %s."),
                      nonet_name_cells (teller, innies), nonet_name_cells (teller, outies));

  sum = name_cages_rest (teller, &total);
  /* Translators: %s is a sum, such as "12 + 7 = 19". */
  nonet_teller_say (teller, _ ("The empty cells of these cages make %s."), sum);

  return total;
}

static void
tell_count (NonetTeller *teller, gboolean both_sides)
{
  const NonetStep *step = teller->step;
  NonetCells area = nonet_houses_get_cells (step->houses, teller->rules);
  int in_area = tell_houses_rest (teller, area);
  int in_cages = tell_cover (teller, area);
  const char *gap = nonet_teller_print (teller, "%d − %d = %d", MAX (in_area, in_cages),
                                        MIN (in_area, in_cages), ABS (step->sum));

  teller->marks.area = area & ~step->cages;
  teller->marks.other_area = step->cages;
  teller->marks.cells = step->cells;

  if (!both_sides)
    /* Translators: several cells, and a subtraction such as "45 − 38 = 7". */
    nonet_teller_say (teller, _ ("So %s add up to %s."), nonet_name_cells (teller, step->cells),
                      gap);
  else if (step->sum == 0)
    nonet_teller_say (teller, _ ("So what is left over inside equals what sticks out."));
  else if (step->sum > 0)
    /* Translators: %s is a subtraction such as "45 − 38 = 7". */
    nonet_teller_say (teller, _ ("So what is left over inside is %s more than what sticks out."),
                      gap);
  else
    /* Translators: %s is a subtraction such as "45 − 38 = 7". */
    nonet_teller_say (teller, _ ("So what is left over inside is %s less than what sticks out."),
                      gap);

  nonet_teller_next_frame (teller);
}

void
nonet_tell_total (NonetTeller *teller)
{
  const NonetStep *step = teller->step;

  if (step->houses != 0)
    {
      tell_count (teller, FALSE);
      return;
    }

  teller->marks.area = step->cages;
  nonet_tell_cage_sum (teller,
                       nonet_rules_get_cage (teller->rules, nonet_cells_first (step->cells)));
}

static const char *
name_candidates (NonetTeller *teller, NonetDigits digits)
{
  /* Translators: this stands for a list of all nine digits. */
  return digits == NONET_ALL_DIGITS ? _ ("1 to 9") : nonet_name_digits (teller, digits);
}

static void
tell_candidates (NonetTeller *teller, NonetCells cells)
{
  const char *clauses[NONET_MAX_TERMS];
  int count = 0;

  nonet_teller_show (teller, cells, NONET_ALL_DIGITS);

  while (cells != 0)
    {
      NonetDigits digits = teller->position->candidates[nonet_cells_first (cells)];
      NonetCells alike = 0;

      NONET_FOREACH_CELL (cell, cells)
        if (teller->position->candidates[cell] == digits)
          alike |= nonet_cells_of (cell);

      /* Translators: digits and cells, in a list that completes "The candidates are %s." */
      clauses[count++] =
          nonet_teller_print (teller, _ ("%s at %s"), name_candidates (teller, digits),
                              nonet_name_cells (teller, alike));
      cells &= ~alike;
    }

  /* Translators: %s is such as "4 and 7 at row 3, column 5". */
  nonet_teller_say (teller, _ ("The candidates are %s."),
                    nonet_name_list (teller, clauses, count, NONET_LIST_CLAUSES));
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
                    _ ("Taking the cells in reading order, that can only be %s."),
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
    nonet_teller_say (teller, _ ("With %s at %s, the rest would have to make %s, and cannot."),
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
    {
      NonetDigits digits = 0;

      NONET_FOREACH_DIGIT (digit, step->removed)
        if (nonet_cells_has (step->removals[digit], cell))
          digits |= nonet_digits_of (digit);

      if (digits != 0)
        tell_misfit (teller, cell, digits);
    }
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
  tell_count (teller, TRUE);
  tell_arrangements (teller);
}

void
nonet_tell_hidden_cage (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  int digit = nonet_digits_first (step->digits);

  nonet_tell_total (teller);
  tell_candidates (teller, step->cells);
  nonet_teller_mark_key (teller, step->cells, step->digits);

  /* Translators: a sum, a digit, and the cells that can have the digit. */
  nonet_teller_say (teller, _ ("They cannot make %d without %d, which must therefore be at %s."),
                    step->sum, digit,
                    nonet_name_any_cell (teller, step->cells & teller->position->places[digit]));
  /* Translators: %d is a digit. */
  nonet_teller_say (
      teller,
      _ ("A cell that shares a row, column, box or cage with each such place cannot be %d."),
      digit);
  nonet_teller_conclude (teller);
}
