#include "config.h"

#include "ui/widgets/nonet-column-page.h"

#define WIDTH 520
#define CENTERED_WIDTH 440
#define SPACING 14

enum
{
  PROP_TITLE = 1,
  PROP_CENTERED,
};

typedef struct
{
  GtkWidget *column;
} NonetColumnPagePrivate;

static void buildable_init (GtkBuildableIface *iface);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (NonetColumnPage,
                                  nonet_column_page,
                                  ADW_TYPE_BIN,
                                  G_ADD_PRIVATE (NonetColumnPage)
                                      G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, buildable_init))

static GtkWidget *
get_column (gpointer page)
{
  NonetColumnPagePrivate *priv = nonet_column_page_get_instance_private (page);

  return priv->column;
}

static void
add_child (GtkBuildable *page, GtkBuilder *builder, GObject *child, const char *type)
{
  gtk_box_append (GTK_BOX (get_column (page)), GTK_WIDGET (child));
}

static void
buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = add_child;
}

static void
place_column (GtkWidget *column, gboolean centered)
{
  int width = centered ? CENTERED_WIDTH : WIDTH;

  gtk_widget_set_valign (column, centered ? GTK_ALIGN_CENTER : GTK_ALIGN_START);
  g_object_set (gtk_widget_get_parent (column), "maximum-size", width, "tightening-threshold",
                width, NULL);
}

static void
nonet_column_page_set_property (GObject *page, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CENTERED)
    place_column (get_column (page), g_value_get_boolean (value));
  else
    gtk_accessible_update_property (GTK_ACCESSIBLE (adw_bin_get_child (ADW_BIN (page))),
                                    GTK_ACCESSIBLE_PROPERTY_LABEL, g_value_get_string (value), -1);
}

static void
nonet_column_page_class_init (NonetColumnPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = nonet_column_page_set_property;

  g_object_class_install_property (object_class, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, "", flags));
  g_object_class_install_property (object_class, PROP_CENTERED,
                                   g_param_spec_boolean ("centered", NULL, NULL, FALSE, flags));
}

static void
nonet_column_page_init (NonetColumnPage *self)
{
  NonetColumnPagePrivate *priv = nonet_column_page_get_instance_private (self);
  GtkWidget *viewport;

  priv->column = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING);
  viewport = g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child",
                           g_object_new (ADW_TYPE_CLAMP, "child", priv->column, NULL), NULL);

  gtk_widget_add_css_class (priv->column, "column");
  place_column (priv->column, FALSE);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", viewport, NULL));
}
