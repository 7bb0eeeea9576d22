/* What the files that implement NonetGame share. */

#pragma once

#include "core/nonet-move.h"
#include "engine/nonet-clock.h"
#include "engine/nonet-game.h"

G_BEGIN_DECLS

struct _NonetGame
{
  GObject parent_instance;

  NonetProgress *progress;
  NonetSelection *selection;
  NonetClock clock;
  gboolean in_view;

  NonetInputMode input_mode;
  NonetChecking checking;
  gboolean limit_hints;
};

/* Plays @move, unless it would change nothing. Its distrusted cells are worked out here. */
void nonet_game_play (NonetGame *self, NonetMove move);
/* Makes a revision of what has changed in the progress, and emits "changed". */
void nonet_game_commit (NonetGame *self);

G_END_DECLS
