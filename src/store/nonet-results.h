/* NonetResults: the log of all results, from which statistics and streaks are derived.
 *
 * While it has an owner, it shows only that account's results, and new ones become that account's.
 * Without one it shows them all.
 *
 * Signals:
 *   changed    it has loaded, has a new result, or shows others
 *   claimed    with a GArray of the NonetResults of signed-out play that have joined the account
 *   problem    with a sentence for the player
 *
 * It belongs to the main thread.
 */

#pragma once

#include "engine/nonet-game-state.h"
#include "store/nonet-data-folder.h"
#include "store/nonet-result.h"

#define NONET_TYPE_RESULTS (nonet_results_get_type ())
G_DECLARE_FINAL_TYPE (NonetResults, nonet_results, NONET, RESULTS, GObject)

/* Starts to read the log, in the background. */
NonetResults *nonet_results_new (NonetDataFolder *folder);

/* Waits until the log is read. It fails only if cancelled. */
void nonet_results_wait_async (NonetResults *self,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
gboolean nonet_results_wait_finish (NonetResults *self, GAsyncResult *result, GError **error);
gboolean nonet_results_is_loaded (NonetResults *self);

/* Oldest first, each id once. Valid until the next "changed". */
const NonetResult *nonet_results_get_all (NonetResults *self, guint *n_results);
/* Whether the puzzle with this @key in the store has any result, or a win. */
gboolean nonet_results_has_played (NonetResults *self, const char *key);
gboolean nonet_results_has_won (NonetResults *self, const char *key);
/* The lines of the log that are damaged or need a later release. */
guint nonet_results_get_n_skipped (NonetResults *self);

/* A result counts at once, loaded or not, and once only however often it is added. */
void nonet_results_add (NonetResults *self, const NonetResult *result);
/* The result of a game that is over. The second adds it. */
NonetResult nonet_results_make (const NonetGameState *state);
void nonet_results_add_game (NonetResults *self, const NonetGameState *state);

/* Takes in lines of another computer's log, given by id, with one sync of the disk and one
 * "changed". Load first. New lines are stored as they are, so that members from a later release
 * survive. Those that were here, but not as the owner's, show after the page that @is_last.
 * Finishing gives the number of lines that were left out as unusable, or -1.
 */
void nonet_results_merge_async (NonetResults *self,
                                GHashTable *lines,
                                gboolean is_last,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
int nonet_results_merge_finish (NonetResults *self, GAsyncResult *result, GError **error);
/* Of the log. Any thread may ask. */
const char *nonet_results_get_path (NonetResults *self);

typedef enum
{
  NONET_OWNED_BY_NOBODY, /* it was played signed out */
  NONET_OWNED_BY_PLAYER,
  NONET_OWNED_BY_OTHER,
} NonetOwnership;

/* @owner names the account that is signed in, or is NULL. */
void nonet_results_set_owner (NonetResults *self, const char *owner);
const char *nonet_results_get_owner (NonetResults *self);
NonetOwnership nonet_results_get_ownership (NonetResults *self, const char *id);
gboolean nonet_results_has_unowned (NonetResults *self);
/* Gives the owner all results that have none. */
void nonet_results_claim (NonetResults *self);
/* For an account that was deleted: its results are from signed-out play from now on. */
void nonet_results_disown (NonetResults *self, const char *owner);
