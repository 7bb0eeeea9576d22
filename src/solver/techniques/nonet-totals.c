#include "config.h"

#include "solver/techniques/nonet-totals.h"

#include "solver/nonet-sum.h"

#define FEW_HOUSES 3

typedef struct
{
  const NonetFinder *finder;
  NonetTotals kinds;
  int max_cells;
  NonetTotalFunc func;
  int rests[NONET_CELLS]; /* by cage: what is left of its sum */
  NonetCageSpans spans;
  NonetCells firsts; /* the first empty cell of each cage */

  NonetHouses houses;
  NonetCells area; /* their empty cells */
  int n_crossing;  /* the cages with empty cells both in the area and out of it */
  int crossing[NONET_CELLS];
} Scan;

/* The area less the @cages counted so far: @innies less @outies is @sum. */
typedef struct
{
  NonetCells cages;
  NonetCells innies;
  NonetCells outies;
  int sum;
} Count;

static inline void
unite_three (NonetCells unions[8], NonetCells first, NonetCells second, NonetCells third)
{
  unions[0] = 0;
  unions[1] = first;
  unions[2] = second;
  unions[3] = first | second;

  for (int i = 0; i < 4; i++)
    unions[4 + i] = unions[i] | third;
}

void
nonet_cage_spans_init (NonetCageSpans *self, const NonetRules *rules, NonetCells cells)
{
  NonetCells cages[NONET_FIRST_EXTRA] = { 0 };
  const NonetHouse *houses = rules->houses;

  for (int row = 0; row < NONET_SIDE; row++)
    for (int column = 0; column < NONET_SIDE; column++)
      {
        int cell = nonet_cell_at (row, column);
        NonetCells cage;

        if (rules->cage_of[cell] < 0 || !nonet_cells_has (cells, cell))
          continue;

        cage = rules->cages[rules->cage_of[cell]].cells & cells;
        cages[NONET_FIRST_ROW + row] |= cage;
        cages[NONET_FIRST_COLUMN + column] |= cage;
        cages[NONET_FIRST_REGION + rules->region_of[cell]] |= cage;
      }

  for (int i = 0; i < NONET_FIRST_EXTRA; i += 3)
    {
      unite_three (self->cages.of_three[i / 3], cages[i], cages[i + 1], cages[i + 2]);
      unite_three (self->houses.of_three[i / 3], houses[i].cells, houses[i + 1].cells,
                   houses[i + 2].cells);
    }

  self->rules = rules;
  self->caged = nonet_unions_get (&self->cages, NONET_FIRST_ROW, NONET_ROWS);
}

/* Extra houses do not share out the grid as rows do, so the unions cannot serve. */
NonetArea
nonet_cage_spans_get_extra_area (const NonetCageSpans *self, int house)
{
  NonetArea area = { .cells = self->rules->houses[house].cells };

  for (int i = 0; i < self->rules->n_cages; i++)
    {
      NonetCells cage = self->rules->cages[i].cells & self->caged;

      area.inside |= (cage & area.cells) != 0 ? cage : 0;
      area.outside |= (cage & ~area.cells) != 0 ? cage : 0;
    }

  return area;
}

static gboolean
offer_total (const Scan *scan, NonetStep *total)
{
  int n_cells = nonet_cells_count (total->cells | total->other_cells);

  total->rating = scan->finder->rating + (n_cells - 2);
  if (nonet_houses_count (total->houses) > FEW_HOUSES)
    total->rating++;

  return n_cells >= 2 && n_cells <= scan->max_cells &&
         nonet_finder_wants (scan->finder, total->rating) && scan->func (scan->finder, total);
}

static gboolean
offer_count (const Scan *scan, const Count *count)
{
  NonetTotals kind = count->outies == 0   ? NONET_TOTALS_INNIES
                     : count->innies == 0 ? NONET_TOTALS_OUTIES
                                          : NONET_TOTALS_DIFFERENCES;

  return (scan->kinds & kind) != 0 &&
         offer_total (scan,
                      &(NonetStep){
                          .houses = scan->houses,
                          .cages = count->cages,
                          .cells = kind == NONET_TOTALS_OUTIES ? count->outies : count->innies,
                          .other_cells = kind == NONET_TOTALS_DIFFERENCES ? count->outies : 0,
                          .sum = kind == NONET_TOTALS_OUTIES ? -count->sum : count->sum,
                      });
}

static void
count_cage (const Scan *scan, Count *count, int cage)
{
  NonetCells cells = scan->finder->rules->cages[cage].cells;

  count->cages |= cells;
  count->outies |= cells & scan->finder->position->empty & ~scan->area;
  count->sum -= scan->rests[cage];
}

/* A cage that crosses the border is either left out, which gives innies, or counted, which gives
 * outies.
 */
static gboolean
settle_crossing (const Scan *scan, const Count *count, int next)
{
  Count without = *count;
  Count with = *count;

  /* Each cage to come adds at least one cell. */
  if (nonet_cells_count (count->innies | count->outies) + scan->n_crossing - next > scan->max_cells)
    return FALSE;

  if (count->innies != 0 && count->outies != 0 && (scan->kinds & NONET_TOTALS_DIFFERENCES) == 0)
    return FALSE;

  if (next == scan->n_crossing)
    return offer_count (scan, count);

  without.innies |= scan->finder->rules->cages[scan->crossing[next]].cells & scan->area;
  count_cage (scan, &with, scan->crossing[next]);

  return settle_crossing (scan, &without, next + 1) || settle_crossing (scan, &with, next + 1);
}

/* Most areas have too ragged a border for any total, which shows without going through cages. */
static gboolean
may_have_total (const Scan *scan, const NonetArea *area)
{
  NonetCells crossing = area->inside & area->outside;

  if ((scan->kinds & NONET_TOTALS_DIFFERENCES) != 0)
    return nonet_cells_count (crossing & scan->firsts) <= scan->max_cells;

  return ((scan->kinds & NONET_TOTALS_INNIES) != 0 &&
          nonet_cells_count (crossing & area->cells) <= scan->max_cells) ||
         ((scan->kinds & NONET_TOTALS_OUTIES) != 0 &&
          nonet_cells_count (crossing & ~area->cells) <= scan->max_cells);
}

static gboolean
scan_houses (NonetHouses houses, gpointer data)
{
  Scan *scan = data;
  const NonetPosition *position = scan->finder->position;
  const NonetRules *rules = position->rules;
  NonetArea area = nonet_cage_spans_get_area (&scan->spans, houses);
  NonetCells crossing = area.inside & area.outside;
  Count count;

  if (!may_have_total (scan, &area))
    return FALSE;

  scan->houses = houses;
  scan->area = area.cells & position->empty;
  scan->n_crossing = 0;

  /* Cells without a cage can only be innies. */
  count = (Count){
    .innies = scan->area & ~area.inside,
    .sum = nonet_sum_of_empty (position, area.cells, NONET_HOUSE_SUM * nonet_houses_count (houses))
               .total,
  };

  NONET_FOREACH_CELL (cell, area.inside & ~crossing & scan->firsts)
    count_cage (scan, &count, rules->cage_of[cell]);

  /* In the order of the cages, which is not that of their first empty cells. */
  for (int cage = 0; cage < rules->n_cages; cage++)
    {
      scan->crossing[scan->n_crossing] = cage;
      scan->n_crossing += (rules->cages[cage].cells & crossing) != 0;
    }

  return settle_crossing (scan, &count, 0);
}

gboolean
nonet_totals_foreach (const NonetFinder *finder,
                      NonetTotals kinds,
                      int max_cells,
                      NonetTotalFunc func)
{
  const NonetRules *rules = finder->rules;
  Scan scan;

  if (rules->n_cages == 0)
    return FALSE;

  scan = (Scan){ .finder = finder, .kinds = kinds, .max_cells = max_cells, .func = func };

  for (int i = 0; i < rules->n_cages; i++)
    {
      const NonetCage *cage = &rules->cages[i];
      NonetSum rest = nonet_sum_of_empty (finder->position, cage->cells, cage->sum);

      scan.rests[i] = rest.total;
      scan.firsts |= rest.cells & -rest.cells;

      if ((kinds & NONET_TOTALS_CAGES) != 0 && nonet_cells_are_several (rest.cells) &&
          offer_total (
              &scan, &(NonetStep){ .cages = cage->cells, .cells = rest.cells, .sum = rest.total }))
        return TRUE;
    }

  if (kinds == NONET_TOTALS_CAGES)
    return FALSE;

  nonet_cage_spans_init (&scan.spans, rules, finder->position->empty);

  for (int house = 0; house < rules->n_houses; house++)
    if (scan_houses (nonet_houses_of (house), &scan))
      return TRUE;

  return nonet_totals_foreach_run (scan_houses, &scan);
}

static gboolean
foreach_run_of_lines (int first_line, NonetHousesFunc func, gpointer data)
{
  for (int count = 2; count < NONET_SIDE; count++)
    for (int start = 0; start + count <= NONET_SIDE; start++)
      if (func (nonet_houses_run (first_line + start, count), data))
        return TRUE;

  return FALSE;
}

/* Two boxes side by side, three in an L, and four in a square. Three in line are a run of lines.
 * Irregular regions stand in for the boxes of their numbers: any group of them has a total.
 */
static gboolean
foreach_run_of_boxes (NonetHousesFunc func, gpointer data)
{
  /* One octal digit for each band of boxes. */
  static const guint16 runs[] = {
    0003, 0006, 0030, 0060, 0300, 0600, 0011, 0022, 0044, 0110, 0220, 0440, 0013, 0023, 0031, 0032,
    0026, 0046, 0062, 0064, 0130, 0230, 0310, 0320, 0260, 0460, 0620, 0640, 0033, 0066, 0330, 0660,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (runs); i++)
    if (func ((NonetHouses)runs[i] << NONET_FIRST_REGION, data))
      return TRUE;

  return FALSE;
}

gboolean
nonet_totals_foreach_run (NonetHousesFunc func, gpointer data)
{
  return foreach_run_of_lines (NONET_FIRST_ROW, func, data) ||
         foreach_run_of_lines (NONET_FIRST_COLUMN, func, data) || foreach_run_of_boxes (func, data);
}
