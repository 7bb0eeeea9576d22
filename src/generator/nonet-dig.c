#include "config.h"

#include "generator/nonet-dig.h"

#include "generator/nonet-pick.h"
#include "solver/nonet-search.h"
#include "solver/nonet-solver.h"

/* The tier finishes the puzzle with @cells given, so it is enough that it gets them back. */
static gboolean
can_spare (const NonetDraft *draft, NonetCells cells)
{
  NonetPosition position;

  nonet_draft_start (draft, draft->given_cells & ~cells, &position);

  if (nonet_solver_reach (&position, cells, 1, NONET_READING_NARROW, draft->budget))
    return TRUE;

  /* A search finds a second solution sooner than the higher tiers give out. */
  if (draft->recipe->tier == 1 || nonet_search_solve (draft->rules, position.digits, draft->budget,
                                                      NULL) != NONET_SOLUTIONS_ONE)
    return FALSE;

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

  return nonet_cells_count (draft->given_cells) <= recipe->max_givens &&
         !nonet_draft_is_too_easy (draft);
}
