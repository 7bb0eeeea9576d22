/* The rule of 45: a house adds up to 45. The cages within it leave a known total for its other
 * cells (innies), and the cages that cover it leave one for their cells outside (outies).
 */

#include "config.h"

#include "solver/nonet-sum.h"
#include "solver/techniques/nonet-totals.h"

#define MAX_SEVERAL 4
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
  int max_cells;
  int n_cages;                   /* those that are unfinished */
  NonetCells cages[NONET_CELLS]; /* all the cells of each */
  NonetSum rests[NONET_CELLS];   /* what is left of each */
} Scan;

/* Which cages count towards @area. On the narrow reading that depends on all of a cage's cells,
 * and on the broad one only on those that are empty.
 */
static gboolean
cage_counts (const Scan *scan, int cage, NonetCells area)
{
  gboolean broad = scan->finder->reading == NONET_READING_BROAD;
  NonetCells cells = broad ? scan->rests[cage].cells : scan->cages[cage];

  return scan->side == INNIES ? (cells & ~area) == 0 : (cells & area) != 0;
}

/* For cells that may repeat a digit: each must leave a total that the others can reach. */
static void
remove_out_of_range (NonetStep *step, const NonetPosition *position)
{
  NONET_FOREACH_CELL (cell, step->cells)
    {
      NonetDigits kept = 0;
      int least = step->sum;
      int most = step->sum;

      NONET_FOREACH_CELL (other, step->cells & ~nonet_cells_of (cell))
        {
          least -= (int)g_bit_storage (position->candidates[other]);
          most -= nonet_digits_first (position->candidates[other]);
        }

      for (int digit = MAX (least, 1); digit <= MIN (most, NONET_SIDE); digit++)
        kept |= nonet_digits_of (digit);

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
      NonetCombinations fitting = nonet_sum_fit (&sum, finder->position, finder->reading);

      step->digits = nonet_sum_collect (&fitting, 0);
      nonet_step_remove (step, finder->position, step->cells, NONET_ALL_DIGITS & ~step->digits);
    }
  else if (finder->reading == NONET_READING_BROAD)
    remove_out_of_range (step, finder->position);

  return nonet_finder_report (finder, step);
}

static gboolean
find_in_houses (NonetHouses houses, gpointer data)
{
  const Scan *scan = data;
  const NonetPosition *position = scan->finder->position;
  NonetCells area = nonet_houses_get_cells (houses, position->rules);
  NonetCells cages = 0;
  NonetCells cells;
  NonetStep step;
  int in_cages = 0;
  int in_area;

  for (int cage = 0; cage < scan->n_cages; cage++)
    if (cage_counts (scan, cage, area))
      {
        cages |= scan->cages[cage];
        in_cages += scan->rests[cage].total;
      }

  /* Outies need every empty cell of the area to be in a cage. */
  cells = (area ^ cages) & position->empty;
  if (cells == 0 || (scan->side == OUTIES && (cells & area) != 0))
    return FALSE;

  if (nonet_cells_are_several (cells) != (scan->max_cells > 1) ||
      nonet_cells_count (cells) > scan->max_cells)
    return FALSE;

  in_area =
      nonet_sum_of_empty (position, area, NONET_HOUSE_SUM * nonet_houses_count (houses)).total;
  step = (NonetStep){
    .rating = nonet_houses_count (houses) > 1 ? RATING_OVER_HOUSES : 0,
    .houses = houses,
    .cages = cages,
    .cells = cells,
    .sum = scan->side == INNIES ? in_area - in_cages : in_cages - in_area,
  };

  return scan->max_cells > 1 ? report_several (scan->finder, &step)
                             : nonet_finder_report_total (scan->finder, &step);
}

static gboolean
find_on_side (const NonetFinder *finder, Side side, int max_cells)
{
  const NonetRules *rules = finder->rules;
  Scan scan;

  scan.finder = finder;
  scan.side = side;
  scan.max_cells = max_cells;
  scan.n_cages = 0;

  for (const NonetCage *cage = rules->cages; cage < rules->cages + rules->n_cages; cage++)
    if ((cage->cells & finder->position->empty) != 0)
      {
        scan.cages[scan.n_cages] = cage->cells;
        scan.rests[scan.n_cages++] = nonet_sum_of_empty (finder->position, cage->cells, cage->sum);
      }

  if (scan.n_cages == 0)
    return FALSE;

  for (int house = 0; house < rules->n_houses; house++)
    if (find_in_houses (nonet_houses_of (house), &scan))
      return TRUE;

  if (max_cells > 1 || finder->reading == NONET_READING_NARROW)
    return FALSE;

  return nonet_totals_foreach_run (find_in_houses, &scan);
}

gboolean
nonet_find_innie (const NonetFinder *finder)
{
  return find_on_side (finder, INNIES, 1);
}

gboolean
nonet_find_outie (const NonetFinder *finder)
{
  return find_on_side (finder, OUTIES, 1);
}

gboolean
nonet_find_innies (const NonetFinder *finder)
{
  return find_on_side (finder, INNIES, MAX_SEVERAL);
}

gboolean
nonet_find_outies (const NonetFinder *finder)
{
  return find_on_side (finder, OUTIES, MAX_SEVERAL);
}
