#include "config.h"

#include "ui/print/nonet-print-preview.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/nonet-document.h"
#include "ui/widgets/nonet-focus.h"

struct _NonetPrintPreview
{
  AdwBin parent_instance;

  GtkDrawingArea *area;
  GtkWidget *previous;
  GtkWidget *next;
  GtkLabel *page_number;

  NonetBooklet *booklet;
  NonetPageSize size;
  int page;
};

G_DEFINE_FINAL_TYPE (NonetPrintPreview, nonet_print_preview, ADW_TYPE_BIN)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  NonetPrintPreview *self = data;
  double scale = fmin ((width - 2) / self->size.width, (height - 2) / self->size.height);
  double page_width = floor (self->size.width * scale);
  double page_height = floor (self->size.height * scale);

  if (self->booklet == NULL || scale <= 0)
    return;

  /* An edge sets the white paper off from a light window. */
  cairo_translate (cr, floor ((width - page_width) / 2), floor ((height - page_height) / 2));
  cairo_set_source_rgba (cr, 0, 0, 0, 0.25);
  cairo_rectangle (cr, -1, -1, page_width + 2, page_height + 2);
  cairo_fill (cr);

  cairo_rectangle (cr, 0, 0, page_width, page_height);
  cairo_clip (cr);
  cairo_scale (cr, scale, scale);
  nonet_document_paint_page (cr, self->booklet, self->page, self->size);
}

static void
turn_to (NonetPrintPreview *self, int page)
{
  int n_pages = nonet_booklet_count_pages (self->booklet);
  g_autofree char *page_number = NULL;
  NonetBookletPage shown;

  self->page = CLAMP (page, 0, n_pages - 1);
  page_number = g_strdup_printf (_ ("Page %d of %d"), self->page + 1, n_pages);
  gtk_label_set_text (self->page_number, page_number);
  nonet_focus_enable_pair (self->previous, self->page > 0, self->next, self->page < n_pages - 1);
  gtk_widget_queue_draw (GTK_WIDGET (self->area));

  shown = nonet_booklet_get_page (self->booklet, self->page);
  if (shown.solutions)
    g_signal_emit_by_name (self, "solutions-shown", self->booklet, shown.first, shown.count);
}

static void
on_turn (GtkWidget *button, NonetPrintPreview *self)
{
  turn_to (self, self->page + (button == self->next ? 1 : -1));
}

static void
nonet_print_preview_finalize (GObject *object)
{
  g_clear_pointer (&NONET_PRINT_PREVIEW (object)->booklet, nonet_booklet_unref);

  G_OBJECT_CLASS (nonet_print_preview_parent_class)->finalize (object);
}

static void
nonet_print_preview_class_init (NonetPrintPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nonet_print_preview_finalize;

  g_signal_new ("solutions-shown", NONET_TYPE_PRINT_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_INT, G_TYPE_INT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/print/nonet-print-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetPrintPreview, area);
  gtk_widget_class_bind_template_child (widget_class, NonetPrintPreview, previous);
  gtk_widget_class_bind_template_child (widget_class, NonetPrintPreview, next);
  gtk_widget_class_bind_template_child (widget_class, NonetPrintPreview, page_number);
  gtk_widget_class_bind_template_callback (widget_class, on_turn);
}

static void
nonet_print_preview_init (NonetPrintPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->area, draw, self, NULL);
}

void
nonet_print_preview_show (NonetPrintPreview *self, NonetBooklet *booklet, NonetPaper paper)
{
  g_clear_pointer (&self->booklet, nonet_booklet_unref);
  self->booklet = nonet_booklet_ref (booklet);
  self->size = nonet_paper_get_size (paper);

  turn_to (self, self->page);
}
