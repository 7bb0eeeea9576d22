#include "config.h"

#include "ui/widgets/nonet-puzzle-row.h"

typedef struct
{
  NonetThumbnail *thumbnail;
  GtkLabel *title;
  GtkLabel *detail;
  GtkLabel *note;
  GtkLabel *status;
} NonetPuzzleRowPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (NonetPuzzleRow, nonet_puzzle_row, ADW_TYPE_BIN)

static void
nonet_puzzle_row_class_init (NonetPuzzleRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (NONET_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/widgets/nonet-puzzle-row.ui");
  gtk_widget_class_bind_template_child_private (widget_class, NonetPuzzleRow, thumbnail);
  gtk_widget_class_bind_template_child_private (widget_class, NonetPuzzleRow, title);
  gtk_widget_class_bind_template_child_private (widget_class, NonetPuzzleRow, detail);
  gtk_widget_class_bind_template_child_private (widget_class, NonetPuzzleRow, note);
  gtk_widget_class_bind_template_child_private (widget_class, NonetPuzzleRow, status);
}

static void
nonet_puzzle_row_init (NonetPuzzleRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

NonetThumbnail *
nonet_puzzle_row_get_thumbnail (NonetPuzzleRow *self)
{
  NonetPuzzleRowPrivate *priv = nonet_puzzle_row_get_instance_private (self);

  return priv->thumbnail;
}

void
nonet_puzzle_row_add_suffix (NonetPuzzleRow *self, GtkWidget *suffix)
{
  gtk_widget_set_valign (suffix, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (adw_bin_get_child (ADW_BIN (self))), suffix);
}

static void
show_line (GtkLabel *label, const char *text, GString *name)
{
  gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);

  if (text != NULL)
    g_string_append_printf (name, name->len > 0 ? ", %s" : "%s", text);
}

void
nonet_puzzle_row_set_lines (NonetPuzzleRow *self,
                            const char *title,
                            const char *detail,
                            const char *note,
                            const char *status)
{
  NonetPuzzleRowPrivate *priv = nonet_puzzle_row_get_instance_private (self);
  g_autoptr (GString) name = g_string_new (NULL);

  show_line (priv->title, title, name);
  show_line (priv->detail, detail, name);
  show_line (priv->note, note, name);
  show_line (priv->status, status, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name->str, -1);
}
