/* The keyboard: which key fires which action, on any layout. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Lets menus show the shortcuts. */
void nonet_keys_register_accels (GtkApplication *application);
/* A controller for the window, which sees the keys that the focused widget leaves. */
GtkEventController *nonet_keys_controller_new (void);

G_END_DECLS
