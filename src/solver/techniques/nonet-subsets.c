/* Subsets: some cells that have only as many digits between them (naked), or some digits that
 * have only as many cells in a house (hidden). A cage need not hold a digit, so it has no hidden
 * ones.
 */

#include "config.h"

#include "solver/techniques/nonet-finder.h"

/* The empty cells of a house or a cage, as a table whose rows are cells and whose columns are
 * digits, or the other way round. A subset is some rows that use only as many columns.
 */
typedef struct
{
  const NonetFinder *finder;
  gboolean hidden;
  NonetHouses house;
  NonetCells cage;
  NonetCells empty;
  int n_cells;
  int cells[NONET_SIDE];
  guint rows[NONET_SIDE];
} Table;

static gboolean
has_at_most (guint bits, int count)
{
  for (int i = 0; i < count; i++)
    bits &= bits - 1;

  return bits == 0;
}

static gboolean
report_subset (const Table *table, guint rows, guint columns)
{
  const NonetPosition *position = table->finder->position;
  guint slots = table->hidden ? columns : rows;
  NonetStep step = {
    .houses = table->house,
    .cages = table->cage,
    .digits = table->hidden ? rows : columns,
  };

  for (int slot = 0; slot < table->n_cells; slot++)
    if (slots & (1U << slot))
      step.cells |= nonet_cells_of (table->cells[slot]);

  if (table->hidden)
    nonet_step_remove (&step, position, step.cells, NONET_ALL_DIGITS & ~step.digits);
  else
    nonet_step_remove (&step, position, table->empty & ~step.cells, step.digits);

  return nonet_finder_report (table->finder, &step);
}

/* Adds @missing more of the @usable rows to @rows, in every way that keeps @columns few enough. */
static gboolean
extend_subset (const Table *table, guint usable, int missing, guint rows, guint columns)
{
  if (missing == 0)
    return report_subset (table, rows, columns);

  while (usable != 0)
    {
      int row = __builtin_ctz (usable);
      guint wider = columns | table->rows[row];

      usable &= usable - 1;
      if (has_at_most (wider, table->finder->size) &&
          extend_subset (table, usable, missing - 1, rows | (1U << row), wider))
        return TRUE;
    }

  return FALSE;
}

static void
add_cell (Table *table, int cell)
{
  NonetDigits candidates = table->finder->position->candidates[cell];
  int slot = table->n_cells++;

  table->cells[slot] = cell;

  if (table->hidden)
    NONET_FOREACH_DIGIT (digit, candidates)
      table->rows[digit - 1] |= 1U << slot;
  else
    table->rows[slot] = candidates;
}

static gboolean
find_in_cells (Table *table, NonetCells cells)
{
  int size = table->finder->size;
  guint usable = 0;

  table->empty = cells & table->finder->position->empty;
  NONET_FOREACH_CELL (cell, table->empty)
    add_cell (table, cell);

  /* A row with one column is a single. */
  for (int row = 0; row < NONET_SIDE; row++)
    if (!has_at_most (table->rows[row], 1) && has_at_most (table->rows[row], size))
      usable |= 1U << row;

  return table->n_cells > size && extend_subset (table, usable, size, 0, 0);
}

static gboolean
find_in_houses (const NonetFinder *finder, gboolean hidden)
{
  for (int house = 0; house < finder->rules->n_houses; house++)
    {
      Table table = { .finder = finder, .hidden = hidden, .house = nonet_houses_of (house) };

      if (find_in_cells (&table, finder->rules->houses[house].cells))
        return TRUE;
    }

  return FALSE;
}

static gboolean
find_in_cages (const NonetFinder *finder)
{
  for (int cage = 0; cage < finder->rules->n_cages; cage++)
    {
      Table table = { .finder = finder, .cage = finder->rules->cages[cage].cells };

      if (find_in_cells (&table, table.cage))
        return TRUE;
    }

  return FALSE;
}

gboolean
nonet_find_naked_subsets (const NonetFinder *finder)
{
  return find_in_houses (finder, FALSE) ||
         (finder->reading == NONET_READING_BROAD && find_in_cages (finder));
}

gboolean
nonet_find_hidden_subsets (const NonetFinder *finder)
{
  return find_in_houses (finder, TRUE);
}
