#include "config.h"

#include "ui/board/nonet-canvas.h"

#include "ui/nonet-style.h"

#define PAINTER_KEY "nonet-painter"

/* Each widget keeps a painter of its own, whose cache suits its size. */
static NonetPainter *
get_painter (GtkWidget *widget)
{
  NonetPainter *painter = g_object_get_data (G_OBJECT (widget), PAINTER_KEY);

  if (painter == NULL)
    {
      PangoContext *context = gtk_widget_get_pango_context (widget);

      painter = nonet_painter_new (
          pango_font_description_get_family (pango_context_get_font_description (context)));
      g_object_set_data_full (G_OBJECT (widget), PAINTER_KEY, painter,
                              (GDestroyNotify)nonet_painter_free);
    }

  return painter;
}

NonetGeometry
nonet_canvas_get_geometry (GtkWidget *widget)
{
  cairo_rectangle_t area = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };

  return nonet_geometry_fit (&area, gtk_widget_get_scale_factor (widget));
}

void
nonet_canvas_paint (GtkWidget *widget, GtkSnapshot *snapshot, const NonetScene *scene)
{
  NonetGeometry geometry = nonet_canvas_get_geometry (widget);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float)gtk_widget_get_width (widget),
                                               (float)gtk_widget_get_height (widget));
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  nonet_painter_paint (get_painter (widget), cr, scene, &geometry, nonet_style_get_palette ());
  cairo_destroy (cr);
}
