/* Looks in a straightened grid for the signs of cages, irregular regions and diagonals. */

#pragma once

#include "pictures/nonet-cell-image.h"
#include "pictures/nonet-picture.h"

NonetPictureSigns nonet_signs_find (const NonetImage *grid,
                                    const NonetCellImage images[NONET_CELLS]);
/* The cells that a dot, a letter or a line joins to a neighbor: signs of some other rule. None in a
 * photo, where creases and pen strokes look the same.
 */
NonetCells nonet_signs_find_joined (const NonetImage *grid,
                                    const NonetCellImage images[NONET_CELLS]);
