/* Asks where to save a file, on the oldest and the newest GTK. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef void (*NonetFileFunc) (GtkWindow *parent, GFile *file);

/* Suggests @name. Calls @chosen unless the player cancels or @parent has closed. */
void nonet_save_chooser_show (GtkWindow *parent,
                              const char *title,
                              const char *name,
                              NonetFileFunc chosen);

G_END_DECLS
