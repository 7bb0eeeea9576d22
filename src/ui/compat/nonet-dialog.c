#include "config.h"

#include "ui/compat/nonet-dialog.h"

#include "ui/compat/nonet-compat.h"

#define PAGE_WIDTH 460

#if ADW_CHECK_VERSION(1, 5, 0)

G_DEFINE_TYPE (NonetDialog, nonet_dialog, ADW_TYPE_DIALOG)

#define CONTENT_PROPERTY "child"

void
nonet_dialog_present (NonetDialog *self, GtkWindow *window, GtkWidget *focus, int width, int height)
{
  g_object_set (self, "content-width", width, "content-height", height, "focus-widget", focus,
                NULL);
  adw_dialog_present (ADW_DIALOG (self), GTK_WIDGET (window));
}

void
nonet_dialog_set_can_close (NonetDialog *self, gboolean can_close)
{
  adw_dialog_set_can_close (ADW_DIALOG (self), can_close);
}

GtkWindow *
nonet_dialog_get_window (NonetDialog *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

#else

G_DEFINE_TYPE (NonetDialog, nonet_dialog, ADW_TYPE_WINDOW)

#define CONTENT_PROPERTY "content"

/* The style sheet tells a dark window by a class of the main one. */
static void
follow_style (GtkWidget *dialog, GParamSpec *pspec, GtkWidget *window)
{
  if (gtk_widget_has_css_class (window, "night"))
    gtk_widget_add_css_class (dialog, "night-dialog");
  else
    gtk_widget_remove_css_class (dialog, "night-dialog");
}

static void
close_on_escape (GtkWidget *dialog)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, shortcuts);
}

void
nonet_dialog_present (NonetDialog *self, GtkWindow *window, GtkWidget *focus, int width, int height)
{
  if (gtk_widget_get_width (GTK_WIDGET (window)) > 0)
    {
      width = MIN (width, gtk_widget_get_width (GTK_WIDGET (window)));
      height = MIN (height, gtk_widget_get_height (GTK_WIDGET (window)));
    }

  close_on_escape (GTK_WIDGET (self));
  g_signal_connect_object (window, "notify::css-classes", G_CALLBACK (follow_style), self,
                           G_CONNECT_SWAPPED);
  follow_style (GTK_WIDGET (self), NULL, GTK_WIDGET (window));

  g_object_set (self, "default-width", width, "default-height", height, "focus-widget", focus,
                "modal", TRUE, "transient-for", window, "destroy-with-parent", TRUE, NULL);
  gtk_window_present (GTK_WINDOW (self));
}

static gboolean
stay_open (GtkWindow *dialog)
{
  return TRUE;
}

void
nonet_dialog_set_can_close (NonetDialog *self, gboolean can_close)
{
  if (can_close)
    g_signal_handlers_disconnect_by_func (self, stay_open, NULL);
  else
    g_signal_connect (self, "close-request", G_CALLBACK (stay_open), NULL);
}

GtkWindow *
nonet_dialog_get_window (NonetDialog *self)
{
  return gtk_window_get_transient_for (GTK_WINDOW (self));
}

#endif

static void
nonet_dialog_class_init (NonetDialogClass *klass)
{
}

static void
nonet_dialog_init (NonetDialog *self)
{
}

void
nonet_dialog_present_page (const char *title,
                           AdwPreferencesPage *page,
                           GtkWindow *window,
                           int height)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_vexpand (GTK_WIDGET (page), TRUE);
  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (page));
  nonet_dialog_present (
      g_object_new (NONET_TYPE_DIALOG, "title", title, CONTENT_PROPERTY, box, NULL), window, NULL,
      PAGE_WIDTH, height);
}

void
nonet_dialog_close (GtkWidget *widget)
{
  nonet_compat_close (gtk_widget_get_ancestor (widget, NONET_TYPE_DIALOG));
}

gboolean
nonet_dialog_is_open (GtkWindow *window)
{
  GListModel *toplevels = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (toplevels); i++)
    {
      g_autoptr (GtkWindow) other = g_list_model_get_item (toplevels, i);

      if (gtk_window_get_transient_for (other) == window && gtk_window_get_modal (other) &&
          gtk_widget_get_visible (GTK_WIDGET (other)))
        return TRUE;
    }

  return nonet_compat_has_dialog (window);
}
