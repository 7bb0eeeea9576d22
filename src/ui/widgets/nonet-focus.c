#include "config.h"

#include "ui/widgets/nonet-focus.h"

gboolean
nonet_focus_move_in_bin (GtkWidget *bin, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (bin)), direction);
}

void
nonet_focus_enable_pair (GtkWidget *previous,
                         gboolean has_previous,
                         GtkWidget *next,
                         gboolean has_next)
{
  gboolean had_focus = gtk_widget_is_focus (previous) || gtk_widget_is_focus (next);

  gtk_widget_set_sensitive (previous, has_previous);
  gtk_widget_set_sensitive (next, has_next);

  if (had_focus && has_previous != has_next)
    gtk_widget_grab_focus (has_next ? next : previous);
}

static gboolean
take_from_button (gpointer page)
{
  GtkWidget *focus =
      gtk_widget_get_mapped (page) ? gtk_root_get_focus (gtk_widget_get_root (page)) : NULL;

  if (focus != NULL && GTK_IS_MENU_BUTTON (gtk_widget_get_parent (focus)))
    gtk_widget_grab_focus (page);

  return G_SOURCE_REMOVE;
}

void
nonet_focus_take_back (GtkWidget *page)
{
  if (!gtk_widget_get_mapped (page))
    return;

  gtk_widget_grab_focus (page);
  /* Newer GTK gives it to the button after it has said that the popover closed. */
  g_idle_add_full (G_PRIORITY_HIGH, take_from_button, g_object_ref (page), g_object_unref);
}

GtkWidget *
nonet_focus_find_on_screen (GtkWidget *widget, GType type)
{
  GtkWidget *found = NULL;

  if (widget == NULL || !gtk_widget_get_mapped (widget))
    return NULL;

  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = nonet_focus_find_on_screen (child, type);

  return found;
}
