#include "config.h"

#include "core/nonet-symmetry.h"

#define N_ORIENTATIONS 8
#define N_RENAMINGS 362880 /* 9! */
#define N_RENAMINGS_UNDER_SUMS 2

/* An orientation is any set of these, done in this order. */
enum
{
  FLIP_ROWS = 1 << 0,
  FLIP_COLUMNS = 1 << 1,
  TRANSPOSE = 1 << 2,
};

static int
orient (int cell, int orientation)
{
  int row = nonet_cell_row (cell);
  int column = nonet_cell_column (cell);

  if (orientation & FLIP_ROWS)
    row = NONET_SIDE - 1 - row;

  if (orientation & FLIP_COLUMNS)
    column = NONET_SIDE - 1 - column;

  return orientation & TRANSPOSE ? column * NONET_SIDE + row : nonet_cell_at (row, column);
}

/* Reads @renaming in the factorial number system: each place picks one of the unused digits. So the
 * first renaming keeps the order of the digits, and the last one reverses it.
 */
static void
rename_digits (guint8 digits[NONET_SIDE + 1], int renaming)
{
  NonetDigits unused = NONET_ALL_DIGITS;

  for (int digit = 1; digit <= NONET_SIDE; digit++)
    {
      int n_unused = NONET_SIDE + 1 - digit;
      NonetDigits rest = unused;

      for (int skip = renaming % n_unused; skip > 0; skip--)
        rest &= rest - 1;

      digits[digit] = nonet_digits_first (rest);
      unused &= ~nonet_digits_of (digits[digit]);
      renaming /= n_unused;
    }
}

int
nonet_symmetry_count (NonetMode mode)
{
  return N_ORIENTATIONS * (mode == NONET_MODE_KILLER ? N_RENAMINGS_UNDER_SUMS : N_RENAMINGS);
}

NonetSymmetry
nonet_symmetry_from_number (NonetMode mode, int number)
{
  NonetSymmetry self = { 0 };
  int renaming = number / N_ORIENTATIONS;

  g_return_val_if_fail (number >= 0 && number < nonet_symmetry_count (mode), self);

  for (int cell = 0; cell < NONET_CELLS; cell++)
    self.cells[cell] = orient (cell, number % N_ORIENTATIONS);

  rename_digits (self.digits, mode == NONET_MODE_KILLER ? renaming * (N_RENAMINGS - 1) : renaming);

  return self;
}

NonetCells
nonet_symmetry_map_cells (const NonetSymmetry *self, NonetCells cells)
{
  NonetCells mapped = 0;

  NONET_FOREACH_CELL (cell, cells)
    mapped |= nonet_cells_of (self->cells[cell]);

  return mapped;
}

void
nonet_symmetry_map_grid (const NonetSymmetry *self,
                         const guint8 grid[NONET_CELLS],
                         guint8 mapped[NONET_CELLS])
{
  for (int cell = 0; cell < NONET_CELLS; cell++)
    mapped[self->cells[cell]] = self->digits[grid[cell]];
}

static NonetRules *
map_regions (const NonetSymmetry *self, const NonetRules *rules)
{
  guint8 regions[NONET_CELLS];

  for (int cell = 0; cell < NONET_CELLS; cell++)
    regions[self->cells[cell]] = rules->region_of[cell];

  return nonet_rules_new_jigsaw (regions, NULL);
}

static NonetRules *
map_cages (const NonetSymmetry *self, const NonetRules *rules)
{
  gboolean reversed = self->digits[1] == NONET_SIDE;
  NonetCage cages[NONET_CELLS];

  for (int i = 0; i < rules->n_cages; i++)
    {
      const NonetCage *cage = &rules->cages[i];
      int reversed_sum = (NONET_SIDE + 1) * nonet_cells_count (cage->cells) - cage->sum;

      cages[i].cells = nonet_symmetry_map_cells (self, cage->cells);
      cages[i].sum = reversed ? reversed_sum : cage->sum;
    }

  return nonet_rules_new_killer (cages, rules->n_cages, NULL);
}

/* Lines, boxes and diagonals go to others of their sort, so only regions and cages move. */
static NonetRules *
map_rules (const NonetSymmetry *self, NonetRules *rules)
{
  if (rules->mode == NONET_MODE_JIGSAW)
    return map_regions (self, rules);

  return rules->mode == NONET_MODE_KILLER ? map_cages (self, rules) : nonet_rules_ref (rules);
}

NonetPuzzle *
nonet_symmetry_map_puzzle (const NonetSymmetry *self, const NonetPuzzle *puzzle)
{
  g_autoptr (NonetRules) rules = map_rules (self, puzzle->rules);
  guint8 givens[NONET_CELLS];

  nonet_symmetry_map_grid (self, puzzle->givens, givens);

  return nonet_puzzle_new_full (rules, givens, puzzle->level, puzzle->title, puzzle->author);
}
