/* Chooses the givens of a puzzle without cages. */

#pragma once

#include "generator/nonet-draft.h"

G_BEGIN_DECLS

/* Takes digits out of the solution for as long as the recipe's tier can put them back, down to
 * its fewest givens. FALSE if too many remain, or if the tier below is enough.
 */
gboolean nonet_dig (NonetDraft *draft);

G_END_DECLS
