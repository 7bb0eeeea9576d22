/* NonetRecipe: what a level asks of a puzzle. */

#pragma once

#include "core/nonet-category.h"
#include "core/nonet-random.h"
#include "solver/nonet-solver.h"

typedef struct
{
  int tier; /* finishes the puzzle, while the tier below does not */
  int min_givens;
  int max_givens;
  gboolean symmetric; /* whether the givens look the same upside down */
  int min_work;       /* as in NonetGrade */
  int max_work;
  int max_cage; /* in cells; 0 without cages */
} NonetRecipe;

const NonetRecipe *nonet_recipe_get (NonetMode mode, NonetLevel level);
/* For how many attempts a deal is strict, and accepts only the higher ratings of its tier. */
int nonet_recipe_pick_strict_attempts (const NonetRecipe *self, NonetRandom *random);
gboolean nonet_recipe_accepts (const NonetRecipe *self,
                               const NonetGrade *grade,
                               gboolean is_strict);
/* The highest level that asks for no more than @grade has. Work decides within a tier. */
NonetLevel nonet_recipe_find_level (NonetMode mode, const NonetGrade *grade);
/* The first level whose puzzles may need @technique, or else the last. */
NonetLevel nonet_recipe_find_first_level (NonetTechnique technique);
