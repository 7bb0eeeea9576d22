/* NonetAttempt: one try at a puzzle, and the parts of the generator that work on it. */

#pragma once

#include "core/nonet-random.h"
#include "generator/nonet-recipe.h"

typedef struct
{
  const NonetRecipe *recipe;
  NonetRandom *random;
  NonetBudget *budget;
  NonetRules *rules; /* owned */
  guint8 solution[NONET_CELLS];
  NonetCells given_cells;
} NonetAttempt;

/* Labels each cell with 1 to 9. The regions are connected and compact, none is a square, and half
 * of all layouts look the same upside down. Not every layout can be filled with digits.
 */
void nonet_regions_draw (NonetRandom *random, guint8 regions[NONET_CELLS]);

/* Takes digits out of the solution for as long as the recipe's tier can put them back, down to
 * its fewest givens. FALSE if too many remain, or if the tier below is enough.
 */
gboolean nonet_attempt_dig (NonetAttempt *attempt);

/* Chooses the givens, and replaces the rules by cages with which the puzzle needs just the
 * recipe's tier. The cages are connected, cover the grid, look the same upside down and have two
 * cells or more. FALSE if no such cages turn up soon.
 */
gboolean nonet_attempt_cut_cages (NonetAttempt *attempt);

/* The position in which only the givens are filled. */
static inline void
nonet_attempt_start (const NonetAttempt *self, NonetPosition *position)
{
  guint8 grid[NONET_CELLS] = { 0 };

  NONET_FOREACH_CELL (cell, self->given_cells)
    grid[cell] = self->solution[cell];

  nonet_position_init (position, self->rules, grid);
}

/* Whether the techniques up to @tier finish the puzzle. */
static inline gboolean
nonet_attempt_is_finished (const NonetAttempt *self, int tier, NonetScope scope)
{
  NonetPosition position;

  nonet_attempt_start (self, &position);

  return nonet_solver_reach (&position, NONET_ALL_CELLS, tier, scope, self->budget);
}

/* Any one of @cells, which must not be empty. */
static inline int
nonet_pick_cell (NonetRandom *random, NonetCells cells)
{
  int cell;

  for (int skipped = nonet_random_below (random, nonet_cells_count (cells)); skipped > 0; skipped--)
    cells &= cells - 1;

  cell = nonet_cells_first (cells);
  g_assert (cell >= 0 && cell < NONET_CELLS);

  return cell;
}

/* Where half a turn of the grid takes @cell. */
static inline int
nonet_cell_opposite (int cell)
{
  return NONET_CELLS - 1 - cell;
}

/* Any one of @cells, with its opposite if the pick is to be @symmetric. */
static inline NonetCells
nonet_pick_group (NonetRandom *random, NonetCells cells, gboolean symmetric)
{
  int cell = nonet_pick_cell (random, cells);

  return nonet_cells_of (cell) | nonet_cells_of (symmetric ? nonet_cell_opposite (cell) : cell);
}
