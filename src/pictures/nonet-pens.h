/* Tells the givens from the player's digits, by their color, their weight or the paper under them.
 */

#pragma once

#include "pictures/nonet-glyph.h"
#include "pictures/nonet-picture.h"

typedef struct
{
  NonetCells givens;
  NonetCells entries;
  NonetCells unsure; /* the givens that may be entries */
} NonetPens;

/* Shares out every glyph. If all look alike, all are givens, except colored ones in cages. */
NonetPens nonet_pens_tell (const NonetGlyph glyphs[NONET_CELLS],
                           const NonetCellImage images[NONET_CELLS],
                           NonetPictureSigns signs);
