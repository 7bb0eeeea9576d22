/* NonetDraft: one attempt at a puzzle, as the stages of the generator pass it along. */

#pragma once

#include "core/nonet-budget.h"
#include "core/nonet-random.h"
#include "generator/nonet-recipe.h"
#include "solver/nonet-position.h"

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

/* The position in which only @cells show their digit of the solution. */
void nonet_draft_start (const NonetDraft *self, NonetCells cells, NonetPosition *position);
/* Whether the tier below the recipe's finishes the puzzle, on the broad reading. */
gboolean nonet_draft_is_too_easy (const NonetDraft *self);

G_END_DECLS
