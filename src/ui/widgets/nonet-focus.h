/* Moving the keyboard's focus. */

#pragma once

#include <adwaita.h>

/* The focus() of an AdwBin that has its own grab_focus(). GTK's default goes through
 * grab_focus(), which makes Shift+Tab stick at its choice and Tab skip what comes before.
 */
gboolean nonet_focus_move_in_bin (GtkWidget *bin, GtkDirectionType direction);

/* Sets which of two buttons that turn pages are sensitive. If one of them would lose the focus by
 * that, the other takes it.
 */
void nonet_focus_enable_pair (GtkWidget *previous,
                              gboolean has_previous,
                              GtkWidget *next,
                              gboolean has_next);

/* For when a popover closes: gives @widget the focus, if it shows, and not the popover's button. */
void nonet_focus_take_back (GtkWidget *widget);

/* Whether the open popover of a menu button has the focus in @widget's window. */
gboolean nonet_focus_is_in_menu (GtkWidget *widget);

/* The first widget of @type that shows within @widget, or NULL. */
GtkWidget *nonet_focus_find_on_screen (GtkWidget *widget, GType type);
