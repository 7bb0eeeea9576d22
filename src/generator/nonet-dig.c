/* Chooses the givens of a puzzle whose rules are settled. */

#include "config.h"

#include "generator/nonet-attempt.h"
#include "generator/nonet-dig-solver.h"
#include "solver/nonet-search.h"

/* The higher tiers are too slow on cages to be asked at every digit. A short search stands in for
 * them, and they check the puzzle that it leaves.
 */
#define MAX_CAGED_GUESSES 5

/* The tier finishes the puzzle with @cells given, so it is enough that it gets them back. The
 * cheapest questions come first.
 */
static gboolean
can_spare (const NonetAttempt *attempt, NonetDigSolver *solver, NonetCells cells)
{
  int tier = attempt->recipe->tier;
  NonetPosition position;

  nonet_dig_solver_reset (solver, attempt->given_cells & ~cells);

  NONET_FOREACH_CELL (cell, cells)
    if (attempt->rules->n_cages == 0 && nonet_dig_solver_can_swap (solver, cell))
      return FALSE;

  if (nonet_dig_solver_reach (solver, cells, MIN (tier, NONET_DIG_SOLVER_MAX_TIER),
                              attempt->budget))
    return TRUE;

  if (tier <= NONET_DIG_SOLVER_MAX_TIER)
    return FALSE;

  nonet_dig_solver_get_position (solver, &position);

  if (attempt->rules->n_cages > 0)
    return nonet_search_solve (attempt->rules, position.digits,
                               &(NonetBudget){ .limit = MAX_CAGED_GUESSES },
                               NULL) == NONET_SOLUTIONS_ONE;

  /* A search finds a second solution sooner than the higher tiers give out. */
  return nonet_search_solve (attempt->rules, position.digits, attempt->budget, NULL) ==
             NONET_SOLUTIONS_ONE &&
         nonet_solver_reach (&position, cells, tier, NONET_SCOPE_NARROW, attempt->budget);
}

static gboolean
is_too_easy (const NonetAttempt *attempt, NonetDigSolver *solver)
{
  int tier = MIN (attempt->recipe->tier - 1, NONET_DIG_SOLVER_MAX_TIER);

  nonet_dig_solver_reset (solver, attempt->given_cells);

  return nonet_dig_solver_reach (solver, NONET_ALL_CELLS, tier, attempt->budget) ||
         nonet_attempt_is_finished (attempt, attempt->recipe->tier - 1, NONET_SCOPE_BROAD);
}

gboolean
nonet_attempt_dig (NonetAttempt *attempt)
{
  const NonetRecipe *recipe = attempt->recipe;
  NonetCells untried = NONET_ALL_CELLS;
  NonetDigSolver solver;

  nonet_dig_solver_init (&solver, attempt->rules, attempt->solution);
  attempt->given_cells = NONET_ALL_CELLS;

  while (untried != 0 && nonet_budget_spend (attempt->budget, 0))
    {
      NonetCells cells = nonet_pick_group (attempt->random, untried, recipe->symmetric);

      untried &= ~cells;
      if (nonet_cells_count (attempt->given_cells & ~cells) >= recipe->min_givens &&
          can_spare (attempt, &solver, cells))
        attempt->given_cells &= ~cells;
    }

  return untried == 0 && nonet_cells_count (attempt->given_cells) <= recipe->max_givens &&
         !is_too_easy (attempt, &solver) &&
         (attempt->rules->n_cages == 0 ||
          nonet_attempt_is_finished (attempt, recipe->tier, NONET_SCOPE_NARROW));
}
