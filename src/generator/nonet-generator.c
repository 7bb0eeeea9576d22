/* Makes attempts until one meets its level. A puzzle that sound techniques finish has one solution,
 * so no search is needed to prove that.
 */

#include "config.h"

#include "generator/nonet-generator.h"

#include "generator/nonet-attempt.h"
#include "solver/nonet-search.h"

/* Some regions allow no grid, and new ones are quicker than a proof of that. */
#define MAX_FILL_GUESSES 300

/* Without cages, which are cut from the solution. */
static NonetRules *
create_rules (NonetMode mode, NonetRandom *random)
{
  guint8 regions[NONET_CELLS];

  if (nonet_mode_has_regions (mode))
    nonet_regions_draw (random, regions);

  return nonet_rules_new (nonet_rules_preset (mode, regions, NULL, 0), NULL);
}

static gboolean
fill (NonetAttempt *attempt)
{
  NonetBudget guesses = { .limit = MAX_FILL_GUESSES };
  gboolean filled =
      nonet_search_fill (attempt->rules, attempt->random, &guesses, attempt->solution);

  return nonet_budget_spend (attempt->budget, guesses.spent) && filled;
}

static NonetPuzzle *
run_attempt (NonetAttempt *attempt, NonetLevel level, gboolean is_strict)
{
  const NonetRecipe *recipe = attempt->recipe;
  NonetPosition start;
  NonetGrade grade;

  if (!fill (attempt) ||
      !(recipe->max_cage > 0 ? nonet_attempt_cut_cages (attempt) : nonet_attempt_dig (attempt)))
    return NULL;

  nonet_attempt_start (attempt, &start);
  grade = nonet_solver_grade (attempt->rules, start.digits, attempt->budget);

  if (!nonet_recipe_accepts (recipe, &grade, is_strict))
    return NULL;

  return nonet_puzzle_new (attempt->rules, start.digits, level);
}

NonetPuzzle *
nonet_generator_deal (NonetMode mode,
                      NonetLevel level,
                      NonetRandom *random,
                      NonetBudget *budget,
                      guint8 *solution)
{
  NonetAttempt attempt = { nonet_recipe_get (mode, level), random, budget };
  NonetPuzzle *puzzle = NULL;
  int n_strict;

  g_return_val_if_fail (attempt.recipe != NULL, NULL);
  g_return_val_if_fail (random != NULL, NULL);

  n_strict = nonet_recipe_pick_strict_attempts (attempt.recipe, random);

  for (int i = 0; puzzle == NULL && nonet_budget_spend (budget, 1); i++)
    {
      attempt.rules = create_rules (mode, random);
      puzzle = run_attempt (&attempt, level, i < n_strict);
      nonet_rules_unref (attempt.rules);
    }

  if (puzzle != NULL && solution != NULL)
    memcpy (solution, attempt.solution, sizeof attempt.solution);

  return puzzle;
}

NonetPuzzle *
nonet_generator_deal_minimal (NonetMode mode, NonetRandom *random)
{
  g_autoptr (NonetPuzzle) easy = nonet_generator_deal (mode, NONET_LEVEL_EASY, random, NULL, NULL);
  NonetCells untried = easy->given_cells;
  guint8 givens[NONET_CELLS];

  memcpy (givens, easy->givens, sizeof givens);

  while (untried != 0)
    {
      int cell = nonet_pick_cell (random, untried);

      untried &= ~nonet_cells_of (cell);
      givens[cell] = 0;
      if (nonet_search_solve (easy->rules, givens, NULL, NULL) != NONET_SOLUTIONS_ONE)
        givens[cell] = easy->givens[cell];
    }

  return nonet_puzzle_new (easy->rules, givens, NONET_LEVEL_NONE);
}
