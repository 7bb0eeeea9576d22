/* The table of techniques, and the way to find their steps. Safe on any thread. */

#pragma once

#include "solver/nonet-step.h"

G_BEGIN_DECLS

#define NONET_MAX_TIER 4

/* People differ on how far a technique reaches: whether the rule of 45 spans several houses, say.
 * A level holds for all of them when its tier finishes the puzzle on the narrow reading, and the
 * tier below fails on the broad one. Everything but dealing uses the broad one.
 */
typedef enum
{
  NONET_READING_BROAD,
  NONET_READING_NARROW,
} NonetReading;

/* Receives a step, which lasts only for the call. Returns TRUE to stop the finding. */
typedef gboolean (*NonetStepFunc) (const NonetStep *step, gpointer data);

const char *nonet_technique_get_id (NonetTechnique technique);
int nonet_technique_get_tier (NonetTechnique technique);
/* In tenths. The lowest that a step of @technique can have. */
int nonet_technique_get_rating (NonetTechnique technique);

/* Calls @func for every instance of @technique that changes something, in a fixed order. @func
 * must leave @position alone. TRUE if it stopped the finding.
 */
gboolean nonet_technique_find (NonetTechnique technique,
                               const NonetPosition *position,
                               NonetReading reading,
                               NonetStepFunc func,
                               gpointer data);

G_END_DECLS
