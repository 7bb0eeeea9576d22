/* Cuts a solution into the cages of a Killer. */

#pragma once

#include "generator/nonet-draft.h"

G_BEGIN_DECLS

/* Chooses the givens, and replaces the rules by cages with which the puzzle needs just the
 * recipe's tier. The cages are connected, cover the grid and have two cells or more. FALSE if no
 * such cages turn up soon.
 */
gboolean nonet_cut (NonetDraft *draft);

G_END_DECLS
