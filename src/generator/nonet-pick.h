/* Picks cells for the parts of the generator. */

#pragma once

#include "core/nonet-grid.h"
#include "core/nonet-random.h"

G_BEGIN_DECLS

/* Any one of @cells, which must not be empty. */
static inline int
nonet_pick_cell (NonetRandom *random, NonetCells cells)
{
  int cell;

  for (int skipped = nonet_random_below (random, nonet_cells_count (cells)); skipped > 0; skipped--)
    cells &= cells - 1;

  cell = nonet_cells_first (cells);
  g_assert (cell >= 0 && cell < NONET_CELLS);

  return cell;
}

/* Where half a turn of the grid takes @cell. */
static inline int
nonet_pick_opposite (int cell)
{
  return NONET_CELLS - 1 - cell;
}

/* Any one of @cells, with its opposite if the pick is to be @symmetric. */
static inline NonetCells
nonet_pick_group (NonetRandom *random, NonetCells cells, gboolean symmetric)
{
  int cell = nonet_pick_cell (random, cells);

  return nonet_cells_of (cell) | nonet_cells_of (symmetric ? nonet_pick_opposite (cell) : cell);
}

G_END_DECLS
