/* The referee's side of a NonetGame made from nonet_progress_new_refereed().
 *
 * Such a game does not know its solution. It marks clashes and the digits that hints pointed at,
 * allows no NonetAid, and goes on, even with a full grid, until the referee ends it.
 */

#pragma once

#include "engine/nonet-game.h"

G_BEGIN_DECLS

/* The time runs on from @milliseconds, in view or not, until the game ends. */
void nonet_game_set_time (NonetGame *self, gint64 milliseconds);

/* The answers to "hint-wanted". A hint counts even if nobody is waiting for it any more. With
 * @wrong, @digit does not belong in @cell; otherwise it does, and is entered.
 */
void nonet_game_give_hint (NonetGame *self, int cell, int digit, gboolean wrong);
void nonet_game_refuse_hint (NonetGame *self);

/* Ends in NONET_STATE_WON if @solved, or else in NONET_STATE_STOPPED. */
void nonet_game_end (NonetGame *self, gboolean solved);

G_END_DECLS
