#include "config.h"

#include "generator/nonet-recipe.h"

#include "solver/nonet-technique.h"

/* About twice as many as a strict deal of a Classic takes on average. */
#define N_STRICT_ATTEMPTS 200

static const struct
{
  NonetRecipe plain;
  NonetRecipe caged;
} recipes[NONET_N_LEVELS] = {
  /* Tier, givens from and to, symmetric, work from and to, largest cage. */
  [NONET_LEVEL_EASY] = { { 1, 40, 40, TRUE, 0, 249 }, { 1, 24, 24, TRUE, 0, 999, 3 } },
  [NONET_LEVEL_MEDIUM] = { { 1, 32, 34, TRUE, 350, 1199 }, { 1, 8, 8, TRUE, 1200, 3499, 4 } },
  [NONET_LEVEL_HARD] = { { 2, 24, 30, TRUE, 1200, 3999 }, { 2, 2, 2, TRUE, 4000, 14999, 4 } },
  [NONET_LEVEL_EXPERT] = { { 3, 21, 26, FALSE, 4000, 19999 }, { 3, 0, 0, FALSE, 15000, 59999, 6 } },
  [NONET_LEVEL_MASTER] = { { 4, 21, 28, FALSE, 20000, 119999 },
                           { 4, 0, 0, FALSE, 60000, G_MAXINT, 7 } },
  [NONET_LEVEL_EXTREME] = { { 5, 21, 28, FALSE, 120000, G_MAXINT },
                            { 5, 0, 12, FALSE, 150000, G_MAXINT, 9 } },
};

const NonetRecipe *
nonet_recipe_get (NonetMode mode, NonetLevel level)
{
  g_return_val_if_fail (level >= 0 && level < NONET_N_LEVELS, NULL);

  return nonet_mode_has_cages (mode) ? &recipes[level].caged : &recipes[level].plain;
}

/* Left to chance, nearly every Master without cages ends at a wing or a turbot fish. */
int
nonet_recipe_pick_strict_attempts (const NonetRecipe *self, NonetRandom *random)
{
  if (self != &recipes[NONET_LEVEL_MASTER].plain)
    return 0;

  return nonet_random_below (random, 2) * N_STRICT_ATTEMPTS;
}

static gboolean
accepts_rating (const NonetRecipe *self, int rating, gboolean is_strict)
{
  /* Below, a short pattern does for the chain; above, the puzzle may take a supposition. */
  if (self->tier == NONET_MAX_TIER)
    return rating >= nonet_technique_get_rating (NONET_TECHNIQUE_ALTERNATING_LOOP) &&
           rating < nonet_technique_get_rating (NONET_TECHNIQUE_SUE_DE_COQ);

  return !is_strict || rating >= nonet_technique_get_rating (NONET_TECHNIQUE_UNIQUE_RECTANGLE);
}

gboolean
nonet_recipe_accepts (const NonetRecipe *self, const NonetGrade *grade, gboolean is_strict)
{
  return grade->solved && grade->tier <= self->tier && grade->work >= self->min_work &&
         grade->work <= self->max_work && accepts_rating (self, grade->rating, is_strict);
}

NonetLevel
nonet_recipe_find_level (NonetMode mode, const NonetGrade *grade)
{
  NonetLevel level = NONET_N_LEVELS - 1;

  for (; grade->solved && level > NONET_LEVEL_EASY; level--)
    {
      const NonetRecipe *recipe = nonet_recipe_get (mode, level);
      gboolean shares_tier = nonet_recipe_get (mode, level - 1)->tier == recipe->tier;

      if (grade->tier >= recipe->tier && (!shares_tier || grade->work >= recipe->min_work))
        break;
    }

  return level;
}

NonetLevel
nonet_recipe_find_first_level (NonetTechnique technique)
{
  NonetLevel level = NONET_LEVEL_EASY;

  while (level < NONET_N_LEVELS - 1 &&
         recipes[level].plain.tier < nonet_technique_get_tier (technique))
    level++;

  return level;
}
