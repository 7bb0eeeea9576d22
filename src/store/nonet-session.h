/* NonetSession: the game that is on the board, and the ways in which the next one gets there.
 *
 * Properties: "game", which is NULL only until the first one arrives, and "busy". Asking for a game
 * cancels any that is on its way. When a game ends, the session logs its result and drops its save.
 * It does the same for games that ended in an earlier run, too late to be logged.
 *
 * Signals, in which "the name" is the file's, or NULL for a text:
 *   open-failed        no puzzle could be read; with the name and the cause
 *   puzzle-opened      the one puzzle that was read is on the board
 *   collection-opened  there is more than one entry; with the name and the NonetCollection
 *   picture-opened     a picture was read; with the NonetPicture
 *   unplayable         a puzzle makes no game; with the NonetPuzzle and the cause
 *   day-complete       today has no unfinished stage to open
 *   game-ended         with the NonetGame, which need not be on the board
 *   restored           a deleted game is back; with its NonetSavedGame
 */

#pragma once

#include "solver/nonet-step.h"
#include "store/nonet-known-puzzles.h"
#include "store/nonet-store.h"

#define NONET_TYPE_SESSION (nonet_session_get_type ())
G_DECLARE_FINAL_TYPE (NonetSession, nonet_session, NONET, SESSION, GObject)

/* @first_category is dealt if there is nothing to resume. */
NonetSession *nonet_session_new (NonetDataFolder *folder, NonetCategory first_category);

NonetDataFolder *nonet_session_get_folder (NonetSession *self);
NonetStore *nonet_session_get_store (NonetSession *self);
NonetResults *nonet_session_get_results (NonetSession *self);
NonetKnownPuzzles *nonet_session_get_known_puzzles (NonetSession *self);
NonetGame *nonet_session_get_game (NonetSession *self);
gboolean nonet_session_is_busy (NonetSession *self);

/* Both do nothing if there is a game, or one is on its way. A launch brings back the daily stage
 * that was left under way, if any; otherwise it is the last ordinary game.
 */
void nonet_session_launch (NonetSession *self);
void nonet_session_resume (NonetSession *self);
void nonet_session_deal (NonetSession *self, NonetCategory category);
/* Deals a puzzle that uses @technique, which must be common in @mode. */
void nonet_session_deal_with (NonetSession *self, NonetMode mode, NonetTechnique technique);
/* Deals one puzzle ahead, in the background, for the next deal of @category. It is never stored. */
void nonet_session_prepare (NonetSession *self, NonetCategory category);
/* Brings @puzzle to the board, or its saved game if there is one. */
void nonet_session_play_puzzle (NonetSession *self, NonetPuzzle *puzzle);
/* The same, but the position of @puzzle also goes onto a saved game. */
void nonet_session_open_puzzle (NonetSession *self, NonetPuzzle *puzzle);
/* These play what they read if that is one puzzle. A link is read as text, never fetched.
 * A share is mounted through @mounting, unless that is NULL.
 */
void nonet_session_open (NonetSession *self, GFile *file, GMountOperation *mounting);
void nonet_session_open_text (NonetSession *self, const char *text);
/* @bytes are what a file of that @name would hold. */
void nonet_session_open_bytes (NonetSession *self, GBytes *bytes, const char *name);
/* Brings a new game to the board. Takes over @state. */
void nonet_session_start (NonetSession *self, NonetGameState *state);
/* Starts the finished puzzle again, as a game that counts as helped. */
void nonet_session_replay (NonetSession *self);

/* Brings the saved game under @key to the board. If there is none, the present game stays. */
void nonet_session_continue (NonetSession *self, const char *key);
/* Moves a game to the recently deleted. If it is the one on the board, a new one is dealt. */
void nonet_session_delete (NonetSession *self, const NonetGameState *state);
/* Undoes that. A game that was on the board returns there. If its puzzle has been begun again
 * meanwhile, that game is deleted instead.
 */
void nonet_session_restore (NonetSession *self, const NonetGameState *state);

/* A daily stage takes the board until it is left, and the ordinary game waits meanwhile. One of
 * a past day, or that is finished already, is practice.
 */
void nonet_session_play_stage (NonetSession *self, NonetDay day, NonetLevel stage);
/* Opens today's first unfinished stage, or emits "day-complete" if there is none. */
void nonet_session_play_daily (NonetSession *self);
gboolean nonet_session_has_daily (NonetSession *self);
void nonet_session_leave_daily (NonetSession *self);

/* Cancels the request under way. The present game stays; without one, the last is resumed. */
void nonet_session_cancel (NonetSession *self);
/* Stops all work, before the session is dropped. */
void nonet_session_close (NonetSession *self);
