/* NonetGeometry: where a board and its cells lie in a rectangle. A small value. */

#pragma once

#include <cairo.h>

#include "core/nonet-grid.h"

G_BEGIN_DECLS

typedef struct
{
  cairo_rectangle_t bounds; /* the whole board, with its frame */
} NonetGeometry;

/* The largest board that fits, centred in @area. Its lines fall on whole device pixels, of which
 * a unit holds @scale; a @scale of 0 is for vector output, where nothing is rounded.
 */
NonetGeometry nonet_geometry_fit (const cairo_rectangle_t *area, double scale);
cairo_rectangle_t nonet_geometry_get_cell_bounds (const NonetGeometry *self, int cell);
/* NONET_NO_CELL outside the board. */
int nonet_geometry_pick_cell (const NonetGeometry *self, double x, double y);

G_END_DECLS
