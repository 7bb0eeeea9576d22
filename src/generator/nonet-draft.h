/* NonetDraft: one attempt at a puzzle, as the stages of the generator pass it along. */

#pragma once

#include "core/nonet-budget.h"
#include "core/nonet-random.h"
#include "core/nonet-rules.h"
#include "generator/nonet-recipe.h"

G_BEGIN_DECLS

typedef struct
{
  const NonetRecipe *recipe;
  NonetRandom *random;
  NonetBudget *budget;
  NonetRules *rules; /* owned */
  guint8 solution[NONET_CELLS];
  NonetCells given_cells;
} NonetDraft;

/* Writes the grid that shows the solution in @cells only. */
static inline void
nonet_draft_show (const NonetDraft *self, NonetCells cells, guint8 grid[NONET_CELLS])
{
  memset (grid, 0, NONET_CELLS);

  NONET_FOREACH_CELL (cell, cells)
    grid[cell] = self->solution[cell];
}

G_END_DECLS
