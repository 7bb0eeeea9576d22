#include "config.h"

#include "solver/nonet-balance.h"

void
nonet_balance_add_cells (NonetBalance *self, NonetCells cells, int weight)
{
  self->cells |= cells;

  NONET_FOREACH_CELL (cell, cells)
    {
      self->weights[cell] = (gint8)(self->weights[cell] + weight);
      if (self->weights[cell] == 0)
        self->cells &= ~nonet_cells_of (cell);
    }
}

void
nonet_balance_subtract (NonetBalance *self, const NonetBalance *other)
{
  self->total -= other->total;

  NONET_FOREACH_CELL (cell, other->cells)
    nonet_balance_add_cells (self, nonet_cells_of (cell), -other->weights[cell]);
}

NonetCells
nonet_balance_get_side (const NonetBalance *self, int sign)
{
  NonetCells side = 0;

  NONET_FOREACH_CELL (cell, self->cells)
    if (self->weights[cell] * sign > 0)
      side |= nonet_cells_of (cell);

  return side;
}

/* As many of @cells as can be found that have one weight and all see each other. */
static NonetCells
find_group (const NonetBalance *self, const NonetRules *rules, NonetCells cells)
{
  NonetCells largest = 0;

  NONET_FOREACH_CELL (first, cells)
    {
      NonetCells group = nonet_cells_of (first);

      NONET_FOREACH_CELL (cell, cells & rules->peers[first])
        if ((group & ~rules->peers[cell]) == 0 && self->weights[cell] == self->weights[first])
          group |= nonet_cells_of (cell);

      if (group == cells || nonet_cells_count (group) == NONET_SIDE)
        return group;

      if (nonet_cells_count (group) > nonet_cells_count (largest))
        largest = group;
    }

  return largest;
}

/* Gives @digit one of the @open cells, if need be by moving the digit that is there. */
static gboolean
assign (const NonetOptions *options, NonetCells *open, int digit, guint8 grid[NONET_CELLS])
{
  NONET_FOREACH_CELL (cell, *open)
    if (grid[cell] == 0 && nonet_digits_has (options->digits[cell], digit))
      {
        grid[cell] = digit;
        return TRUE;
      }

  NONET_FOREACH_CELL (cell, *open)
    if (nonet_cells_has (*open, cell) && nonet_digits_has (options->digits[cell], digit))
      {
        *open &= ~nonet_cells_of (cell);
        if (assign (options, open, grid[cell], grid))
          {
            grid[cell] = digit;
            return TRUE;
          }
      }

  return FALSE;
}

/* Taking each digit that can still get a cell, from one end on, gives the extreme sum. If the cells
 * cannot all differ, any bound is true of them.
 */
static void
fill_group (const NonetOptions *options, NonetCells group, gboolean low, guint8 grid[NONET_CELLS])
{
  int missing = nonet_cells_count (group);

  NONET_FOREACH_CELL (cell, group)
    grid[cell] = 0;

  for (int i = 1; i <= NONET_SIDE && missing > 0; i++)
    missing -= assign (options, &(NonetCells){ group }, low ? i : NONET_SIDE + 1 - i, grid);

  NONET_FOREACH_CELL (cell, missing > 0 ? group : 0)
    if (grid[cell] == 0)
      grid[cell] = low ? nonet_digits_first (options->digits[cell])
                       : nonet_digits_last (options->digits[cell]);
}

int
nonet_balance_fill_extreme (const NonetBalance *self,
                            const NonetOptions *options,
                            NonetCells cells,
                            int sign,
                            guint8 grid[NONET_CELLS])
{
  int sum = 0;

  for (NonetCells rest = cells, group; rest != 0; rest &= ~group)
    {
      group = find_group (self, options->rules, rest);
      fill_group (options, group, self->weights[nonet_cells_first (group)] * sign > 0, grid);
    }

  NONET_FOREACH_CELL (cell, cells)
    sum += self->weights[cell] * grid[cell];

  return sum;
}

static NonetDigits
find_range (const NonetBalance *self, const NonetOptions *options, int cell, int sign)
{
  guint8 grid[NONET_CELLS];
  int rest =
      nonet_balance_fill_extreme (self, options, self->cells & ~nonet_cells_of (cell), sign, grid);
  NonetDigits digits = 0;

  for (int digit = 1; digit <= NONET_SIDE; digit++)
    if (sign * (rest + self->weights[cell] * digit - self->total) <= 0)
      digits |= nonet_digits_of (digit);

  return digits;
}

/* A range is slow to find, so a cell that cannot use up the slack of the sum is passed over. */
void
nonet_balance_find_ranges (const NonetBalance *self,
                           const NonetOptions *options,
                           int sign,
                           NonetDigits ranges[NONET_CELLS])
{
  guint8 grid[NONET_CELLS];
  int extreme = nonet_balance_fill_extreme (self, options, self->cells, sign, grid);
  int slack = sign * (self->total - extreme);

  NONET_FOREACH_CELL (cell, self->cells)
    {
      NonetDigits digits = options->digits[cell];
      int spread = nonet_digits_last (digits) - nonet_digits_first (digits);

      ranges[cell] = ABS (self->weights[cell]) * spread > slack
                         ? find_range (self, options, cell, sign)
                         : NONET_ALL_DIGITS;
    }
}

int
nonet_balance_find_miss (const NonetBalance *self, const NonetOptions *options)
{
  guint8 grid[NONET_CELLS];

  for (int sign = 1; sign >= -1; sign -= 2)
    if (sign * nonet_balance_fill_extreme (self, options, self->cells, sign, grid) >
        sign * self->total)
      return sign;

  return 0;
}

typedef struct
{
  const NonetBalance *balance;
  NonetOptions options;
  NonetFillingFunc func;
  gpointer data;

  int n_terms;
  int cells[NONET_CELLS];
  int least[NONET_CELLS + 1]; /* what the terms from this one on can come to */
  int most[NONET_CELLS + 1];
  guint8 grid[NONET_CELLS];
} Walk;

static gboolean
fill_from (Walk *walk, int term, NonetCells filled, int rest)
{
  NonetDigits taken;
  int cell;

  if (rest < walk->least[term] || rest > walk->most[term])
    return FALSE;

  if (term == walk->n_terms)
    return walk->func (walk->grid, walk->data);

  cell = walk->cells[term];
  taken = nonet_grid_collect (walk->grid, filled & walk->options.rules->peers[cell]);

  NONET_FOREACH_DIGIT (digit, walk->options.digits[cell] & ~taken)
    {
      walk->grid[cell] = digit;
      if (fill_from (walk, term + 1, filled | nonet_cells_of (cell),
                     rest - walk->balance->weights[cell] * digit))
        return TRUE;
    }

  return FALSE;
}

gboolean
nonet_balance_foreach_filling (const NonetBalance *self,
                               const NonetOptions *options,
                               NonetFillingFunc func,
                               gpointer data)
{
  NonetCells open = nonet_options_get_open (options, self->cells);
  Walk walk = { self, *options, func, data };

  /* The settled cells come first, so that they are gone through once. */
  NONET_FOREACH_CELL (cell, self->cells & ~open)
    walk.cells[walk.n_terms++] = cell;

  NONET_FOREACH_CELL (cell, open)
    walk.cells[walk.n_terms++] = cell;

  for (int term = walk.n_terms - 1; term >= 0; term--)
    {
      int cell = walk.cells[term];
      int low = self->weights[cell] * nonet_digits_first (options->digits[cell]);
      int high = self->weights[cell] * nonet_digits_last (options->digits[cell]);

      walk.least[term] = walk.least[term + 1] + MIN (low, high);
      walk.most[term] = walk.most[term + 1] + MAX (low, high);
    }

  return fill_from (&walk, 0, 0, self->total);
}
