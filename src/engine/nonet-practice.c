#include "config.h"

#include "engine/nonet-practice.h"

#include "engine/nonet-bank.h"
#include "generator/nonet-generator.h"

/* The work after which the bank is used. It keeps the slowest deal well under a second. */
#define MAX_FRESH_WORK 12000

static NonetExercise *
deal_fresh (NonetTechnique technique, NonetKind kind, NonetRandom *random, NonetBudget *budget)
{
  NonetBudget work = { .limit = MAX_FRESH_WORK };
  NonetExercise *exercise = NULL;

  while (exercise == NULL && nonet_budget_spend (budget, 1))
    {
      g_autoptr (NonetPuzzle) puzzle =
          nonet_generator_deal (kind.mode, kind.level, random, &work, NULL);

      if (puzzle == NULL)
        break;

      exercise = nonet_exercise_find (puzzle, technique, &work);
    }

  return exercise;
}

NonetExercise *
nonet_practice_deal (NonetTechnique technique, NonetRandom *random, NonetBudget *budget)
{
  g_autoptr (GPtrArray) bank = nonet_bank_load (technique);
  const NonetExercise *model = bank->pdata[0];
  NonetKind kind = nonet_puzzle_get_kind (model->puzzle);
  NonetExercise *exercise = NULL;

  if (kind.level != NONET_LEVEL_NONE)
    exercise = deal_fresh (technique, kind, random, budget);

  if (exercise == NULL && nonet_budget_spend (budget, 1))
    exercise = nonet_bank_draw (bank, random);

  return exercise;
}

NonetExercise *
nonet_practice_dup_example (NonetTechnique technique, int index)
{
  g_autoptr (GPtrArray) bank = nonet_bank_load (technique);

  g_return_val_if_fail (index >= 0 && bank->len > 0, NULL);

  return g_ptr_array_steal_index (bank, index % bank->len);
}
