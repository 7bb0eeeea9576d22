/* Deals puzzles that are held to no level, which is where chains turn up. */

#pragma once

#include "core/nonet-puzzle.h"
#include "core/nonet-random.h"

G_BEGIN_DECLS

/* A puzzle with one solution and no given to spare. It may be of any difficulty. */
NonetPuzzle *nonet_minimal_deal (NonetMode mode, NonetRandom *random);

G_END_DECLS
