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

/* A text field would select its text, and the next key replace it. */
static void
grab_as_it_was (GtkWidget *widget)
{
  if (GTK_IS_TEXT (widget))
    gtk_text_grab_focus_without_selecting (GTK_TEXT (widget));
  else
    gtk_widget_grab_focus (widget);
}

static void
take_from_button (GtkWidget *widget)
{
  GtkWidget *focus =
      gtk_widget_get_mapped (widget) ? gtk_root_get_focus (gtk_widget_get_root (widget)) : NULL;

  if (focus != NULL && GTK_IS_MENU_BUTTON (gtk_widget_get_parent (focus)))
    grab_as_it_was (widget);
}

static gboolean
stop_watching (gpointer watch)
{
  g_closure_invalidate (watch);

  return G_SOURCE_REMOVE;
}

void
nonet_focus_take_back (GtkWidget *widget)
{
  GClosure *watch;

  if (!gtk_widget_get_mapped (widget))
    return;

  grab_as_it_was (widget);

  /* Newer GTK gives it to the button after it has said that the popover closed. It must be back
   * before the chosen item acts, since a dialog returns the focus to where it found it.
   */
  watch = g_cclosure_new_object_swap (G_CALLBACK (take_from_button), G_OBJECT (widget));
  g_signal_connect_closure (gtk_widget_get_root (widget), "notify::focus-widget", watch, FALSE);
  g_idle_add_full (G_PRIORITY_HIGH, stop_watching, g_closure_ref (watch),
                   (GDestroyNotify)g_closure_unref);
}

gboolean
nonet_focus_is_in_menu (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  return focus != NULL && gtk_widget_get_mapped (focus) &&
         GTK_IS_POPOVER (gtk_widget_get_native (focus)) &&
         gtk_widget_get_ancestor (focus, GTK_TYPE_MENU_BUTTON) != NULL;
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
