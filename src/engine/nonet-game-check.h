/* Checking a NonetGame against its solution. Each call counts as help, whatever it finds. */

#pragma once

#include "engine/nonet-game.h"

G_BEGIN_DECLS

/* How many digits are wrong. It does not show which. */
int nonet_game_check (NonetGame *self);
/* Undoes moves up to the last position without a wrong digit, and tells how many. */
int nonet_game_rewind (NonetGame *self);

G_END_DECLS
