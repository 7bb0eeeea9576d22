/* The file that names the game which was played last. Both functions block. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The file's own key in the store. */
#define NONET_LAST_PLAYED "last-played"

/* The key of the game. NULL without an error if there is no such file, or it names no game. */
char *nonet_last_played_read (const char *path, GError **error);
gboolean nonet_last_played_write (const char *path, const char *key);

G_END_DECLS
