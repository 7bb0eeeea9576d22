/* NonetStore: the saved games in a folder, and which of them was played last.
 *
 * A game that the store gives out is saved at every change, and is the only object for its key.
 *
 * Signals:
 *   problem           a save could not be read or deleted; with a sentence for the player
 *   saving-failed     likewise, once however many writes fail
 *   saving-recovered  every game is on disk again
 */

#pragma once

#include <gio/gio.h>

#include "engine/nonet-game.h"
#include "store/nonet-saved-game.h"
#include "store/nonet-store-key.h"

G_BEGIN_DECLS

#define NONET_TYPE_STORE (nonet_store_get_type ())
G_DECLARE_FINAL_TYPE (NonetStore, nonet_store, NONET, STORE, GObject)

NonetStore *nonet_store_new (const char *folder);
const char *nonet_store_get_folder (NonetStore *self);

/* Loads the game under @key, or for NULL the one played last. The result is NULL if there is none.
 * A save that cannot be read is set aside and counts as none; the only error is cancellation.
 */
void nonet_store_load_async (NonetStore *self,
                             const char *key,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
NonetGame *nonet_store_load_finish (NonetStore *self, GAsyncResult *result, GError **error);

/* A copy of what is under @key, or NULL. Nothing is set aside; the only error is cancellation. */
void nonet_store_peek_async (NonetStore *self,
                             const char *key,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
NonetProgress *nonet_store_peek_finish (NonetStore *self, GAsyncResult *result, GError **error);

/* The unfinished ordinary games as NonetSavedGame, most recently played first. One that is in
 * memory is left out until its first move. The only error is cancellation.
 */
void nonet_store_list_async (NonetStore *self,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
GPtrArray *nonet_store_list_finish (NonetStore *self, GAsyncResult *result, GError **error);

/* Takes over @progress, in the place of any game with its key. */
NonetGame *nonet_store_add (NonetStore *self, NonetProgress *progress);
/* The same, for a game whose last move was at @played. */
NonetGame *nonet_store_restore (NonetStore *self, NonetProgress *progress, gint64 played);
/* Lets @game leave memory as soon as it is saved. The caller must not change it any more. */
void nonet_store_release (NonetStore *self, NonetGame *game);
/* The first tidies up in silence; the second is the player's wish, and tells of a failure. */
void nonet_store_remove (NonetStore *self, NonetGame *game);
void nonet_store_delete (NonetStore *self, const char *key);
void nonet_store_set_last_played (NonetStore *self, NonetGame *game);

/* Returns when all that can be written has been. */
void nonet_store_flush (NonetStore *self);

G_END_DECLS
