/* NonetStore: the saved games in a folder, and which of them was played last.
 *
 * A game that the store gives out is saved at every change, and is the only object for its key.
 * When something cannot be read or written it emits "problem", with a sentence for the player.
 */

#pragma once

#include <gio/gio.h>

#include "engine/nonet-game.h"
#include "store/nonet-store-key.h"

G_BEGIN_DECLS

#define NONET_TYPE_STORE (nonet_store_get_type ())
G_DECLARE_FINAL_TYPE (NonetStore, nonet_store, NONET, STORE, GObject)

NonetStore *nonet_store_new (const char *folder);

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

/* Takes over @progress, in the place of any game with its key. */
NonetGame *nonet_store_add (NonetStore *self, NonetProgress *progress);
void nonet_store_remove (NonetStore *self, NonetGame *game);
void nonet_store_set_last_played (NonetStore *self, NonetGame *game);

/* Returns when all that can be written has been. */
void nonet_store_flush (NonetStore *self);

G_END_DECLS
