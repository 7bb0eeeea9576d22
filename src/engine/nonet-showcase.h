/* Whole puzzles on whose way the coach uses a given technique. Blocking, and safe on any thread. */

#pragma once

#include "core/nonet-puzzle.h"
#include "core/nonet-random.h"
#include "solver/nonet-step.h"

G_BEGIN_DECLS

/* A mode and a level for which a deal always succeeds. */
NonetKind nonet_showcase_get_kind (NonetTechnique technique);
/* FALSE for the techniques of cages and of irregular regions in the modes that have none. */
gboolean nonet_showcase_suits_mode (NonetTechnique technique, NonetMode mode);
/* Puzzles of the levels below are solved without @technique. */
NonetLevel nonet_showcase_get_least_level (NonetTechnique technique);

/* A new puzzle if one turns up soon, and otherwise one of the bank's, in disguise. NULL if the bank
 * has none of @kind and a longer search finds none either. Writes the solution to @solution.
 */
NonetPuzzle *nonet_showcase_deal (NonetTechnique technique,
                                  NonetKind kind,
                                  NonetRandom *random,
                                  guint8 solution[NONET_CELLS]);

G_END_DECLS
