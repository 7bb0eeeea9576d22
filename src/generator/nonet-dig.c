#include "config.h"

#include "generator/nonet-dig.h"

#include "generator/nonet-pick.h"
#include "solver/nonet-solver.h"

/* The tier finishes the puzzle with @cells given, so it is enough that it gets them back. */
static gboolean
can_spare (const NonetDraft *draft, NonetCells cells)
{
  guint8 grid[NONET_CELLS];
  NonetPosition position;

  nonet_draft_show (draft, draft->given_cells & ~cells, grid);
  nonet_position_init (&position, draft->rules, grid);

  return nonet_solver_reach (&position, cells, draft->recipe->tier, NONET_READING_NARROW,
                             draft->budget);
}

gboolean
nonet_dig (NonetDraft *draft)
{
  const NonetRecipe *recipe = draft->recipe;
  NonetCells untried = NONET_ALL_CELLS;

  draft->given_cells = NONET_ALL_CELLS;

  while (untried != 0 && nonet_budget_spend (draft->budget, 0))
    {
      NonetCells cells = nonet_pick_group (draft->random, untried, recipe->symmetric);

      untried &= ~cells;
      if (nonet_cells_count (draft->given_cells & ~cells) >= recipe->min_givens &&
          can_spare (draft, cells))
        draft->given_cells &= ~cells;
    }

  return nonet_cells_count (draft->given_cells) <= recipe->max_givens;
}
