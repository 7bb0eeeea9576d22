/* Nonet's own link, which carries a whole puzzle: “nonet:” and its JSON in base64. */

#pragma once

#include "core/nonet-puzzle.h"

G_BEGIN_DECLS

/* A NonetReader reads it back, like any other text. */
char *nonet_link_from_puzzle (const NonetPuzzle *puzzle);

G_END_DECLS
