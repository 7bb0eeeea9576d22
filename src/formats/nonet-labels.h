/* Groups of cells as a label for each cell, for the formats that only say which cells touch. */

#pragma once

#include "core/nonet-grid.h"

G_BEGIN_DECLS

/* Puts each cell in a group of its own. */
static inline void
nonet_labels_init (guint8 labels[NONET_CELLS])
{
  for (int cell = 0; cell < NONET_CELLS; cell++)
    labels[cell] = cell;
}

/* Merges the groups of two cells. A group's label stays its first cell. */
static inline void
nonet_labels_join (guint8 labels[NONET_CELLS], int one, int other)
{
  guint8 kept = MIN (labels[one], labels[other]);

  NONET_FOREACH_CELL (cell, nonet_grid_find (labels, MAX (labels[one], labels[other])))
    labels[cell] = kept;
}

G_END_DECLS
