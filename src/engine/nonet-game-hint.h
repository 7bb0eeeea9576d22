/* The hints of a NonetGame. */

#pragma once

#include <gio/gio.h>

#include "engine/nonet-game.h"

G_BEGIN_DECLS

#define NONET_HINTS_PER_GAME 3
#define NONET_HINTS_UNLIMITED (-1)

typedef enum
{
  NONET_HINT_NONE,   /* none is left, or the board moved on meanwhile, or the referee gave none */
  NONET_HINT_WRONG,  /* the cursor is now on a wrong digit, which is marked */
  NONET_HINT_FILLED, /* the cursor is now on the cell that was filled */
} NonetHint;

int nonet_game_get_hints_left (NonetGame *self);

/* Points at a wrong digit, or else fills the cell that can be worked out next. Pointing at a
 * digit that is already known to be wrong tells nothing new, and costs no hint. A refereed game
 * asks its referee, and always has the limit.
 */
void nonet_game_hint_async (NonetGame *self,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
NonetHint nonet_game_hint_finish (NonetGame *self, GAsyncResult *result);

G_END_DECLS
