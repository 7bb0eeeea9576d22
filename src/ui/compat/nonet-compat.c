#include "config.h"

#include "ui/compat/nonet-compat.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* The two generations of dialog have the same properties and signals, under other type names. */
#if ADW_CHECK_VERSION(1, 5, 0)
#define TYPE_ABOUT ADW_TYPE_ABOUT_DIALOG
#define TYPE_ALERT ADW_TYPE_ALERT_DIALOG
#define alert_add_response adw_alert_dialog_add_response
#define alert_set_response_appearance adw_alert_dialog_set_response_appearance
#else
#define TYPE_ABOUT ADW_TYPE_ABOUT_WINDOW
#define TYPE_ALERT ADW_TYPE_MESSAGE_DIALOG
#define alert_add_response adw_message_dialog_add_response
#define alert_set_response_appearance adw_message_dialog_set_response_appearance
#endif

static void
present (gpointer dialog, GtkWindow *parent)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_present (dialog, GTK_WIDGET (parent));
#else
  gtk_window_set_transient_for (dialog, parent);
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  gtk_window_present (dialog);
#endif
}

static gpointer
alert_new (const char *heading, const char *body, const char *close_label)
{
  gpointer alert = g_object_new (TYPE_ALERT, "heading", heading, "body", body, NULL);

#if ADW_CHECK_VERSION(1, 7, 0) && !ADW_CHECK_VERSION(1, 8, 0)
  /* A long heading is shown in a smaller label, but GTK warns as the large one is measured too. */
  g_object_set (gtk_widget_get_template_child (alert, TYPE_ALERT, "heading_label"), "ellipsize",
                PANGO_ELLIPSIZE_END, NULL);
#endif

  alert_add_response (alert, "close", close_label);
  g_object_set (alert, "default-response", "close", NULL);

  return alert;
}

void
nonet_compat_show_about (GtkWindow *parent, const char *first_property, ...)
{
  va_list properties;

  va_start (properties, first_property);
  present (g_object_new_valist (TYPE_ABOUT, first_property, properties), parent);
  va_end (properties);
}

gboolean
nonet_compat_has_dialog (GtkWindow *window)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  return ADW_IS_APPLICATION_WINDOW (window) &&
         adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) != NULL;
#else
  return FALSE;
#endif
}

void
nonet_compat_tell (GtkWindow *parent, const char *heading, const char *body)
{
  present (alert_new (heading, body, _ ("_Close")), parent);
}

static gpointer
question_new (const char *heading,
              const char *body,
              const char *no,
              const char *yes,
              void (*confirmed) (GObject *object),
              GObject *object)
{
  gpointer alert = alert_new (heading, body, no);

  alert_add_response (alert, "confirm", yes);
  g_signal_connect_object (alert, "response::confirm", G_CALLBACK (confirmed), object,
                           G_CONNECT_SWAPPED);

  return alert;
}

GtkWidget *
nonet_compat_confirm (GtkWindow *parent,
                      const char *heading,
                      const char *body,
                      const char *verb,
                      void (*confirmed) (GObject *object),
                      GObject *object)
{
  gpointer alert = question_new (heading, body, _ ("_Cancel"), verb, confirmed, object);

  alert_set_response_appearance (alert, "confirm", ADW_RESPONSE_DESTRUCTIVE);
  present (alert, parent);

  return alert;
}

void
nonet_compat_close (GtkWidget *dialog)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_force_close (ADW_DIALOG (dialog));
#else
  gtk_window_destroy (GTK_WINDOW (dialog));
#endif
}

void
nonet_compat_ask (GtkWindow *parent,
                  const char *heading,
                  const char *body,
                  const char *no,
                  const char *yes,
                  void (*declined) (GObject *object),
                  void (*confirmed) (GObject *object),
                  GObject *object)
{
  gpointer alert = question_new (heading, body, no, yes, confirmed, object);

  if (declined != NULL)
    g_signal_connect_object (alert, "response::close", G_CALLBACK (declined), object,
                             G_CONNECT_SWAPPED);
  present (alert, parent);
}

double
nonet_compat_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  if (gtk_widget_get_realized (widget))
    return gdk_surface_get_scale (gtk_native_get_surface (gtk_widget_get_native (widget)));
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif

  return gtk_widget_get_scale_factor (widget);
}

void
nonet_compat_set_button_label (GtkButton *button, const char *label)
{
  gtk_button_set_label (button, label);

  /* GTK 4.8 would join the name to that of the label, and say it twice. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (GTK_LABEL (gtk_button_get_child (button))),
                                  -1);
}

void
nonet_compat_browse_async (GtkWindow *parent,
                           const char *uri,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  g_autoptr (GtkUriLauncher) launcher = gtk_uri_launcher_new (uri);

  gtk_uri_launcher_launch (launcher, parent, cancellable, callback, user_data);
#else
  gtk_show_uri_full (parent, uri, GDK_CURRENT_TIME, cancellable, callback, user_data);
#endif
}

gboolean
nonet_compat_browse_finish (GObject *source, GAsyncResult *result, GError **error)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  return gtk_uri_launcher_launch_finish (GTK_URI_LAUNCHER (source), result, error);
#else
  return gtk_show_uri_full_finish (GTK_WINDOW (source), result, error);
#endif
}

typedef struct
{
  GtkWindow *parent;
  NonetFileFunc chosen;
  GObject *object;
} FileRequest;

/* A portal's chooser is modal only once it has appeared, and GTK crashes if its parent has closed
 * before that.
 */
static gboolean
stay_open (GtkWindow *parent)
{
  return TRUE;
}

static gboolean
is_choosing (GtkWindow *parent)
{
  return g_signal_handler_find (parent, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, stay_open, NULL) != 0;
}

/* Takes over @request and @file, which is NULL if none was chosen. */
static void
answer (FileRequest *request, GFile *file)
{
  g_signal_handlers_disconnect_by_func (request->parent, stay_open, NULL);

  if (file != NULL && gtk_widget_get_mapped (GTK_WIDGET (request->parent)))
    request->chosen (request->object, file);

  g_clear_object (&file);
  g_object_unref (request->parent);
  g_object_unref (request->object);
  g_free (request);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_open_response (GObject *dialog, GAsyncResult *result, gpointer request)
{
  answer (request, gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
on_save_response (GObject *dialog, GAsyncResult *result, gpointer request)
{
  answer (request, gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
show_chooser (FileRequest *request, const char *title, const char *name)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_initial_name (dialog, name);

  if (name != NULL)
    gtk_file_dialog_save (dialog, request->parent, NULL, on_save_response, request);
  else
    gtk_file_dialog_open (dialog, request->parent, NULL, on_open_response, request);
}

#else

static void
on_response (GtkFileChooser *chooser, int response, FileRequest *request)
{
  answer (request, response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL);
  g_object_unref (chooser);
}

static void
show_chooser (FileRequest *request, const char *title, const char *name)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, request->parent,
      name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);

  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), request);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

void
nonet_compat_choose_file (GtkWindow *parent,
                          const char *title,
                          const char *name,
                          NonetFileFunc chosen,
                          GObject *object)
{
  FileRequest *request;

  if (is_choosing (parent))
    return;

  g_signal_connect (parent, "close-request", G_CALLBACK (stay_open), NULL);
  request = g_new (FileRequest, 1);

  *request = (FileRequest){ g_object_ref (parent), chosen, g_object_ref (object) };
  show_chooser (request, title, name);
}
