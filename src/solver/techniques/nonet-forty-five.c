/* The rule of 45: a house adds up to 45. The cages within it leave a known total for its other
 * cells (innies), and the cages that cover it leave one for their cells outside (outies).
 */

#include "config.h"

#include "solver/nonet-addition.h"
#include "solver/nonet-sum.h"
#include "solver/techniques/nonet-totals.h"

#define RATING_OVER_HOUSES 29

typedef enum
{
  INNIES,
  OUTIES,
} Side;

typedef struct
{
  const NonetFinder *finder;
  Side side;
  NonetCageSpans spans;
} Scan;

/* For cells that may repeat a digit: each must leave a total that the others can reach. */
static void
remove_out_of_range (NonetStep *step, const NonetPosition *position)
{
  NONET_FOREACH_CELL (cell, step->cells)
    {
      NonetDigits kept;
      int least = step->sum;
      int most = step->sum;

      NONET_FOREACH_CELL (other, step->cells & ~nonet_cells_of (cell))
        {
          least -= nonet_digits_last (position->candidates[other]);
          most -= nonet_digits_first (position->candidates[other]);
        }

      kept = nonet_digits_from (least) & ~nonet_digits_from (most + 1);
      step->digits |= kept & position->candidates[cell];
      nonet_step_remove (step, position, nonet_cells_of (cell), NONET_ALL_DIGITS & ~kept);
    }
}

static gboolean
report_several (const NonetFinder *finder, NonetStep *step)
{
  if (nonet_rules_are_peers (finder->rules, step->cells))
    {
      NonetSum sum = { step->cells, step->sum };
      NonetCombinations fitting = nonet_sum_fit (&sum, finder->position, finder->scope);

      step->digits = nonet_sum_collect (&fitting, 0);
      nonet_step_remove (step, finder->position, step->cells, NONET_ALL_DIGITS & ~step->digits);
    }
  else if (finder->scope == NONET_SCOPE_BROAD)
    remove_out_of_range (step, finder->position);

  return nonet_finder_report (finder, step);
}

/* Each of the step's cells but the last may yet be filled, and so be one more number to add. */
static gboolean
may_grow_long (const NonetStep *step, const NonetPosition *position)
{
  int count =
      nonet_addition_count_numbers (&(NonetAddition){ step->houses, step->cages }, position);

  return count + nonet_cells_count (step->cells) - 1 > NONET_MAX_EASY_NUMBERS;
}

/* @counted has a cell of each cage that counts, and @cells are the innies or outies. */
static gboolean
report_total (const Scan *scan, NonetHouses houses, NonetCells counted, NonetCells cells)
{
  const NonetPosition *position = scan->finder->position;
  const NonetRules *rules = position->rules;
  NonetStep step = {
    .rating = nonet_houses_count (houses) > 1 ? RATING_OVER_HOUSES : 0,
    .houses = houses,
    .cells = cells,
  };
  NonetCells area = nonet_houses_get_cells (houses, rules);
  int surplus = NONET_HOUSE_SUM * nonet_houses_count (houses);

  for (NonetCells rest = counted & position->empty; rest != 0; rest &= ~step.cages)
    {
      const NonetCage *cage = &rules->cages[rules->cage_of[nonet_cells_first (rest)]];

      step.cages |= cage->cells;
      surplus -= cage->sum;
    }

  /* A placed digit in both the area and the cages cancels out. */
  surplus = nonet_sum_of_empty (position, area & ~step.cages, surplus).total;
  step.sum = nonet_sum_of_empty (position, step.cages & ~area, -surplus).total;
  if (scan->side == INNIES)
    step.sum = -step.sum;

  if (scan->finder->scope == NONET_SCOPE_NARROW && may_grow_long (&step, position))
    return FALSE;

  return scan->finder->size > 1 ? report_several (scan->finder, &step)
                                : nonet_finder_report_total (scan->finder, &step);
}

static gboolean
find_in_houses (NonetHouses houses, gpointer data)
{
  const Scan *scan = data;
  const NonetPosition *position = scan->finder->position;
  NonetArea area = nonet_cage_spans_get_area (&scan->spans, houses);
  NonetCells counted = scan->side == OUTIES ? area.inside : scan->spans.caged & ~area.outside;
  NonetCells cells = (area.cells ^ counted) & position->empty;
  int count = nonet_cells_count (cells);

  if (count > scan->finder->size || count < MIN (scan->finder->size, 2))
    return FALSE;

  /* Outies need every empty cell of the area to be in a cage. */
  return (scan->side == INNIES || (cells & area.cells) == 0) &&
         report_total (scan, houses, counted, cells);
}

/* The finder's size is the most cells that the total may be left for. */
static gboolean
find_on_side (const NonetFinder *finder, Side side)
{
  const NonetRules *rules = finder->rules;
  gboolean broad = finder->scope == NONET_SCOPE_BROAD;
  Scan scan;

  scan.finder = finder;
  scan.side = side;

  /* Whether a cage counts depends on all of its cells, or in the broad scope its empty ones. */
  nonet_cage_spans_init (&scan.spans, rules, broad ? finder->position->empty : NONET_ALL_CELLS);
  if ((scan.spans.caged & finder->position->empty) == 0)
    return FALSE;

  for (int house = 0; house < rules->n_houses; house++)
    if (find_in_houses (nonet_houses_of (house), &scan))
      return TRUE;

  if (finder->size > 1 || !broad)
    return FALSE;

  return nonet_totals_foreach_run (find_in_houses, &scan);
}

gboolean
nonet_find_innies (const NonetFinder *finder)
{
  return find_on_side (finder, INNIES);
}

gboolean
nonet_find_outies (const NonetFinder *finder)
{
  return find_on_side (finder, OUTIES);
}
