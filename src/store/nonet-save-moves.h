/* The history in a saved game: a JSON array that has, for each move, the cells it changed. */

#pragma once

#include <json-glib/json-glib.h>

#include "engine/nonet-progress.h"

G_BEGIN_DECLS

/* The moves after the first @n_skipped. */
JsonArray *nonet_save_moves_write (const NonetHistory *history, guint n_skipped);
/* Adds @moves to the end of the history of @progress, whose time and counts bound theirs. */
gboolean nonet_save_moves_read (JsonArray *moves, NonetProgress *progress, GError **error);

G_END_DECLS
