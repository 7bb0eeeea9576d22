/* NonetDialog: the base of the application's own dialogs. Where libadwaita has AdwDialog it is one,
 * and opens inside its window. Before that it is a modal window.
 *
 * In a template, its content is its one child. It has closed when it is unrealized. Its root is
 * the parent for an alert or a file chooser.
 */

#pragma once

#include <adwaita.h>

/* The height for a page that has to scroll anyway. */
#define NONET_DIALOG_TALL 640

#define NONET_TYPE_DIALOG (nonet_dialog_get_type ())

#if ADW_CHECK_VERSION(1, 5, 0)
G_DECLARE_DERIVABLE_TYPE (NonetDialog, nonet_dialog, NONET, DIALOG, AdwDialog)

struct _NonetDialogClass
{
  AdwDialogClass parent_class;
};
#else
G_DECLARE_DERIVABLE_TYPE (NonetDialog, nonet_dialog, NONET, DIALOG, AdwWindow)

struct _NonetDialogClass
{
  AdwWindowClass parent_class;
};
#endif

/* Shows it at this size or that of @window, whichever is less. @focus may be NULL. */
void nonet_dialog_present (NonetDialog *self,
                           GtkWindow *window,
                           GtkWidget *focus,
                           int width,
                           int height);
/* Shows a dialog that has only a header bar and @page. */
void nonet_dialog_present_page (const char *title,
                                AdwPreferencesPage *page,
                                GtkWindow *window,
                                int height);

/* Whether the player can close it. */
void nonet_dialog_set_can_close (NonetDialog *self, gboolean can_close);
/* Closes the dialog that @widget is, or is in. */
void nonet_dialog_close (GtkWidget *widget);

/* The window that it was presented over, or NULL once it has closed. */
GtkWindow *nonet_dialog_get_window (NonetDialog *self);
/* Whether a modal dialog of any kind is open over @window, or inside it. */
gboolean nonet_dialog_is_open (GtkWindow *window);
