/* The scale's "direct" ratings, for patterns that at once leave a hidden single and so need no
 * notes. They lower the rating of a puzzle, and never change its steps. Private to the solver.
 */

#pragma once

#include "core/nonet-rules.h"

G_BEGIN_DECLS

#define NONET_DIRECT_MAX_TIER 3

/* The lowest rating at which direct patterns and steps that are no harder finish the puzzle, if
 * that is below @rating. Otherwise @rating.
 */
int nonet_direct_rate (const NonetRules *rules, const guint8 givens[NONET_CELLS], int rating);

G_END_DECLS
