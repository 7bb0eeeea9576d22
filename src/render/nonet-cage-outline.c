#include "config.h"

#include "render/nonet-cage-outline.h"

#include <math.h>

/* Shares of the pitch. */
#define DASH 0.07
#define GAP 0.05
#define SUM_CLEARANCE 0.035

/* Cairo's own dashes would fall between pixels and break at random on the corners. These are
 * spaced to fit each side, which starts and ends with one.
 */
static void
add_dashes (cairo_t *cr, const NonetGeometry *geometry, NonetPoint from, NonetPoint to, double line)
{
  gboolean across = from.y == to.y;
  double x = fmin (from.x, to.x) - line / 2;
  double y = fmin (from.y, to.y) - line / 2;
  double length = fabs (to.x - from.x) + fabs (to.y - from.y) + line;
  double dash =
      nonet_geometry_is_thumbnail (geometry) ? length : nonet_geometry_get_width (geometry, DASH);
  int gaps = (int)lround ((length - dash) / (dash + nonet_geometry_get_width (geometry, GAP)));

  for (int i = 0; i <= gaps; i++)
    {
      double offset = nonet_geometry_snap (geometry, (length - dash) * i / MAX (gaps, 1));

      if (across)
        cairo_rectangle (cr, x + offset, y, dash, line);
      else
        cairo_rectangle (cr, x, y + offset, line, dash);
    }
}

void
nonet_cage_outline_add_path (cairo_t *cr,
                             NonetCells cells,
                             const NonetGeometry *geometry,
                             const NonetCellLayout *layout,
                             double sum_width)
{
  double inset = (geometry->line + layout->cage_line) / 2 + layout->cage_inset;
  double clearance = layout->sum_inset - layout->cage_inset + geometry->line +
                     nonet_geometry_get_width (geometry, SUM_CLEARANCE);
  gboolean has_sum = !nonet_geometry_is_thumbnail (geometry);
  NonetOutline outline;

  nonet_outline_trace (&outline, cells);

  for (int i = 0; i < outline.n_corners; i++)
    {
      int next = outline.corners[i].next;
      NonetPoint from = nonet_corner_locate (&outline.corners[i], geometry, inset);
      NonetPoint to = nonet_corner_locate (&outline.corners[next], geometry, inset);

      if (has_sum && i == 0)
        from.x += nonet_geometry_snap (geometry, sum_width + clearance);
      if (has_sum && next == 0)
        to.y += layout->sum_height + clearance;

      add_dashes (cr, geometry, from, to, layout->cage_line);
    }
}
