/* What differs between the oldest and the newest GTK and libadwaita. All text is plain. */

#pragma once

#include <gtk/gtk.h>

void nonet_compat_show_about (GtkWindow *parent,
                              const char *first_property,
                              ...) G_GNUC_NULL_TERMINATED;

/* Whether a dialog is open inside @window, as they are on newer versions. */
gboolean nonet_compat_has_dialog (GtkWindow *window);

/* A message with a Close button. */
void nonet_compat_tell (GtkWindow *parent, const char *heading, const char *body);
/* A question with Cancel and a destructive @verb, which calls @confirmed, if @object still lives.
 */
GtkWidget *nonet_compat_confirm (GtkWindow *parent,
                                 const char *heading,
                                 const char *body,
                                 const char *verb,
                                 void (*confirmed) (GObject *object),
                                 GObject *object);
/* Takes back such a question. */
void nonet_compat_close (GtkWidget *dialog);
/* A question that destroys nothing. Dismissing it is the same as @no. @declined may be NULL. */
void nonet_compat_ask (GtkWindow *parent,
                       const char *heading,
                       const char *body,
                       const char *no,
                       const char *yes,
                       void (*declined) (GObject *object),
                       void (*confirmed) (GObject *object),
                       GObject *object);

/* How many of the screen's pixels a unit of @widget is, which need not be a whole number. */
double nonet_compat_get_scale (GtkWidget *widget);

/* Like gtk_button_set_label(), which in GTK 4.8 gives screen readers the mnemonic's underscore. */
void nonet_compat_set_button_label (GtkButton *button, const char *label);

/* Opens an address in the player's browser. */
void nonet_compat_browse_async (GtkWindow *parent,
                                const char *uri,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
gboolean nonet_compat_browse_finish (GObject *source, GAsyncResult *result, GError **error);

typedef void (*NonetFileFunc) (GObject *object, GFile *file);

/* Asks where to save, suggesting @name, or for NULL which file to open. It calls @chosen with
 * @object, unless the player cancels or @parent has closed. A window has one chooser at a time.
 */
void nonet_compat_choose_file (GtkWindow *parent,
                               const char *title,
                               const char *name,
                               NonetFileFunc chosen,
                               GObject *object);
