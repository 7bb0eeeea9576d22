/* The keyboard: fires the digits and the shortcuts, on any layout. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A controller for the window, which sees the keys that the focused widget leaves. */
GtkEventController *nonet_keys_controller_new (void);
/* The digit that a key press types, from 0 to 9, or -1. */
int nonet_keys_get_digit (GdkEvent *event);

G_END_DECLS
