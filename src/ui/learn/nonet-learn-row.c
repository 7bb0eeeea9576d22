#include "config.h"

#include "ui/learn/nonet-learn-row.h"

struct _NonetLearnRow
{
  GtkListBoxRow parent_instance;

  GtkWidget *icon;
  GtkLabel *title;
  GtkLabel *summary;
  GtkWidget *figure;
};

G_DEFINE_FINAL_TYPE (NonetLearnRow, nonet_learn_row, GTK_TYPE_LIST_BOX_ROW)

static void
show_standing (NonetLearnRow *self, GtkWidget *widget, const char *spoken)
{
  g_autofree char *description = g_strjoin ("\n", spoken, gtk_label_get_text (self->summary), NULL);

  gtk_widget_set_visible (widget, TRUE);
  gtk_widget_set_tooltip_text (widget, spoken);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static void
nonet_learn_row_class_init (NonetLearnRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/learn/nonet-learn-row.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetLearnRow, icon);
  gtk_widget_class_bind_template_child (widget_class, NonetLearnRow, title);
  gtk_widget_class_bind_template_child (widget_class, NonetLearnRow, summary);
  gtk_widget_class_bind_template_child (widget_class, NonetLearnRow, figure);
}

static void
nonet_learn_row_init (NonetLearnRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
nonet_learn_row_new (const char *title, const char *summary)
{
  NonetLearnRow *self = g_object_new (NONET_TYPE_LEARN_ROW, NULL);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->summary, summary);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);

  return GTK_WIDGET (self);
}

void
nonet_learn_row_show_icon (NonetLearnRow *self, const char *icon_name, const char *spoken)
{
  g_return_if_fail (NONET_IS_LEARN_ROW (self));

  gtk_image_set_from_icon_name (GTK_IMAGE (self->icon), icon_name);
  show_standing (self, self->icon, spoken);
}

void
nonet_learn_row_show_figure (NonetLearnRow *self, const char *figure, const char *spoken)
{
  g_return_if_fail (NONET_IS_LEARN_ROW (self));

  gtk_label_set_text (GTK_LABEL (self->figure), figure);
  show_standing (self, self->figure, spoken);
}
