/* NonetCellImage: one cell of a straightened grid, parted into paper and ink. */

#pragma once

#include "core/nonet-grid.h"
#include "pictures/nonet-image.h"

typedef struct
{
  NonetImage *colors;
  NonetImage *sharp; /* gray: how far each pixel is from the paper, with the grid's lines erased */
  NonetImage *ink;   /* the same, blurred, which mends a digit but runs notes together */
  int paper[3];      /* its color */
  gboolean light;    /* the ink is lighter than the paper */
  int peak;          /* of the ink near the middle */
  double contrast;   /* the peak, as a share of what this paper allows */
} NonetCellImage;

void nonet_cell_images_init (NonetCellImage images[NONET_CELLS], const NonetImage *grid);
void nonet_cell_images_clear (NonetCellImage images[NONET_CELLS]);

/* The largest difference between their papers in red, green or blue. */
int nonet_cell_image_compare_paper (const NonetCellImage *self, const NonetCellImage *other);
/* Whether most of the grid's ink is lighter than its paper. */
gboolean nonet_cell_images_are_light (const NonetCellImage images[NONET_CELLS]);
/* Whether the paper of most cells has exactly one color, as in no photo. */
gboolean nonet_cell_images_are_flat (const NonetCellImage images[NONET_CELLS]);
