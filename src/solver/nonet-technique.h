/* The table of techniques, and the way to find their steps. Safe on any thread. */

#pragma once

#include "core/nonet-budget.h"
#include "solver/nonet-step.h"

#define NONET_MAX_TIER 5

/* People differ on how far a technique reaches: whether the rule of 45 spans several houses, say.
 * A level holds for all of them when its tier finishes the puzzle in the narrow scope, and the
 * tier below fails in the broad one. Everything but dealing uses the broad one.
 */
typedef enum
{
  NONET_SCOPE_BROAD,
  NONET_SCOPE_NARROW,
} NonetScope;

/* The cells that have lost candidates, and the digits that they lost. */
typedef struct
{
  NonetCells cells;
  NonetDigits digits;
} NonetChanges;

/* Limits on a search for steps. Each may be NULL. */
typedef struct
{
  NonetBudget *budget;       /* running out stops the search */
  const int *max_rating;     /* harder steps may be left out; it may fall during the search */
  const NonetChanges *fresh; /* since a position whose steps of this technique are all applied */
} NonetBounds;

/* Receives a step, which lasts only for the call. Returns TRUE to stop the search. */
typedef gboolean (*NonetStepFunc) (const NonetStep *step, gpointer data);

const char *nonet_technique_get_id (NonetTechnique technique);
gboolean nonet_technique_from_id (const char *id, NonetTechnique *technique);
int nonet_technique_get_tier (NonetTechnique technique);
/* In tenths. The lowest that a step of @technique can have. */
int nonet_technique_get_rating (NonetTechnique technique);
/* Whether it supposes a digit and follows the consequences, which people do as a last resort. */
gboolean nonet_technique_is_forcing (NonetTechnique technique);
/* Whether it needs more than the four modes have. */
gboolean nonet_technique_needs_clues (NonetTechnique technique);
/* Whether it has examples and practice, which come from dealt puzzles. FALSE for none. */
gboolean nonet_technique_is_taught (NonetTechnique technique);

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name to declare */
#define NONET_FOREACH_TAUGHT(technique)                                                            \
  for (NonetTechnique technique = 0; technique < NONET_N_TECHNIQUES; technique++)                  \
    if (nonet_technique_is_taught (technique))
/* NOLINTEND(bugprone-macro-parentheses) */

/* FALSE if @rules lack the cages or the clues that it needs. */
gboolean nonet_technique_applies (NonetTechnique technique, const NonetRules *rules);
/* Where the techniques up to @tier end: NONET_N_TECHNIQUES from the top tier on. */
NonetTechnique nonet_technique_get_first_above (int tier);

/* Whether @rules have more than any of the four modes: constraints, global rules or other houses.
 */
static inline gboolean
nonet_rules_have_clues (const NonetRules *rules)
{
  return rules->n_constraints > 0 || rules->globals != 0 ||
         rules->houses[rules->n_houses - 1].kind > NONET_HOUSE_DIAGONAL;
}

/* Calls @func for every instance of @technique that changes something, in a fixed order. @func
 * must leave @position alone. TRUE if it stopped the search. Of chains there are only the
 * shortest between two ends, and of forcing chains only ever shorter ones to each conclusion.
 */
gboolean nonet_technique_find (NonetTechnique technique,
                               const NonetPosition *position,
                               NonetScope scope,
                               NonetStepFunc func,
                               gpointer data);
gboolean nonet_technique_find_within (NonetTechnique technique,
                                      const NonetPosition *position,
                                      NonetScope scope,
                                      const NonetBounds *bounds,
                                      NonetStepFunc func,
                                      gpointer data);
/* Applies to @after, a copy of @position, every step of @technique. */
void nonet_technique_apply (NonetTechnique technique,
                            const NonetPosition *position,
                            NonetScope scope,
                            const NonetBounds *bounds,
                            NonetPosition *after);
