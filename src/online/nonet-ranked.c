#include "config.h"

#include "online/nonet-ranked.h"

#include <glib/gi18n.h>

#include "engine/nonet-job.h"
#include "formats/nonet-json.h"
#include "online/nonet-online-error.h"
#include "online/nonet-ranked-games.h"
#include "protocol/nonet-snapshot.h"
#include "store/nonet-past-games.h"

struct _NonetRanked
{
  GObject parent_instance;

  NonetDataFolder *folder;
  NonetAccount *account;
  NonetResults *results;
  NonetKnownPuzzles *known;
  NonetOutbox *outbox;
  NonetRankedGames *games;
  gboolean loaded;
  gboolean dealing;
  /* Cancelled with the game. A callback that finds it so must not touch this object. */
  GCancellable *cancellable;

  NonetGame *game;
  NonetRankedTicket *ticket;
  gboolean hints_allowed;

  NonetRuling ruling; /* with no id until there is one */
  char *refusal;
};

G_DEFINE_FINAL_TYPE (NonetRanked, nonet_ranked, G_TYPE_OBJECT)

static gint64
get_now (void)
{
  return g_get_real_time () / G_TIME_SPAN_MILLISECOND;
}

static void
emit_changed (NonetRanked *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
on_hint_answered (GObject *account, GAsyncResult *result, gpointer user_data)
{
  NonetRanked *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) answer =
      nonet_account_call_finish (NONET_ACCOUNT (account), result, &error);
  g_autofree char *problem = NULL;
  NonetBattleHint hint;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) || !nonet_ranked_is_playing (self))
    return;

  if (answer != NULL &&
      nonet_battle_hint_read (&hint, answer, nonet_game_get_puzzle (self->game), NULL))
    {
      nonet_game_give_hint (self->game, hint.cell, hint.digit, hint.wrong);
      return;
    }

  if (error == NULL)
    error = nonet_online_error_new (NONET_ONLINE_ERROR_MALFORMED);

  nonet_game_refuse_hint (self->game);
  /* Translators: %s is a sentence that gives the cause */
  problem = g_strdup_printf (_ ("No hint came. %s"), error->message);
  g_signal_emit_by_name (self, "failed", problem);
}

static void
fetch_hint (NonetRanked *self)
{
  g_autoptr (JsonObject) request = nonet_wire_new ();

  if (!self->hints_allowed && nonet_game_get_state (self->game)->hints == 0)
    {
      nonet_game_refuse_hint (self->game);
      g_signal_emit_by_name (self, "hint-held");
      return;
    }

  json_object_set_member (request, "game", json_node_copy (self->ticket->name));
  json_object_set_int_member (request, "number", nonet_game_get_state (self->game)->hints + 1);
  nonet_wire_set_grid (request, nonet_game_get_board (self->game)->digits);
  nonet_account_call_async (self->account, "POST", "/v1/ranked/hint", request, self->cancellable,
                            on_hint_answered, self);
}

static void
release_game (NonetRanked *self)
{
  nonet_job_supersede (&self->cancellable);

  if (self->game != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->game, self);
      nonet_game_refuse_hint (self->game);
    }

  g_clear_object (&self->game);
  g_clear_pointer (&self->refusal, g_free);
  g_clear_pointer (&self->ticket, nonet_ranked_ticket_unref);
  self->ruling = (NonetRuling){ 0 };
  self->hints_allowed = FALSE;
}

static void
drop_game (NonetRanked *self)
{
  if (nonet_ranked_is_playing (self))
    nonet_ranked_games_suspend (self->games);
  else
    nonet_ranked_games_close (self->games);

  release_game (self);
}

/* Until both the log and the outbox are on disk, a solved game stays, to be finished again. */
static void
on_settled (NonetRanked *self)
{
  if (!nonet_ranked_is_playing (self) && nonet_data_folder_is_saved (self->folder))
    nonet_ranked_games_close (self->games);
}

static gboolean
is_solved (NonetGame *game)
{
  return nonet_puzzle_is_solution (nonet_game_get_puzzle (game),
                                   nonet_game_get_board (game)->digits);
}

static void
finish (NonetRanked *self)
{
  nonet_game_end (self->game, TRUE);
  nonet_outbox_add (self->outbox,
                    nonet_submission_new_ranked (nonet_game_get_state (self->game),
                                                 self->ticket->owner, self->ticket->name));
  nonet_results_add_game (self->results, nonet_game_get_state (self->game));
  nonet_past_games_add (self->folder, nonet_game_get_state (self->game));
  emit_changed (self);
}

/* The server's clock runs on while this computer sleeps or is off, and only the date shows that. */
static void
catch_up (NonetRanked *self)
{
  nonet_game_set_time (self->game,
                       MAX (nonet_game_get_time (self->game), get_now () - self->ticket->started));
}

static void
on_game_changed (NonetRanked *self)
{
  if (!nonet_ranked_is_playing (self))
    return;

  catch_up (self);

  if (is_solved (self->game))
    finish (self);
}

/* Brings up the game of the account that is signed in, if it has one. */
static void
open_game (NonetRanked *self)
{
  g_autofree char *owner = nonet_account_dup_owner (self->account);
  NonetRankedTicket *ticket = nonet_ranked_games_find (self->games, owner);

  if (ticket == NULL)
    return;

  self->ticket = nonet_ranked_ticket_ref (ticket);
  self->game = nonet_ranked_games_resume (self->games, ticket);
  nonet_known_puzzles_watch (self->known, self->game);
  nonet_game_set_time (self->game, nonet_game_get_state (self->game)->elapsed);

  g_signal_connect_swapped (self->game, "changed", G_CALLBACK (on_game_changed), self);
  g_signal_connect_swapped (self->game, "hint-wanted", G_CALLBACK (fetch_hint), self);

  if (is_solved (self->game))
    finish (self);
  else
    catch_up (self);
}

static void
on_account_switched (NonetRanked *self)
{
  drop_game (self);
  self->dealing = FALSE;

  if (self->loaded)
    open_game (self);

  emit_changed (self);
}

static void
on_loaded (gpointer user_data)
{
  NonetRanked *self = user_data;

  self->loaded = TRUE;
  on_account_switched (self);
}

static void
on_dealt (GObject *account, GAsyncResult *result, gpointer user_data)
{
  NonetRanked *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) answer =
      nonet_account_call_finish (NONET_ACCOUNT (account), result, &error);
  g_autoptr (NonetPuzzle) puzzle = NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  self->dealing = FALSE;

  if (answer != NULL && json_object_has_member (answer, "game") &&
      json_object_has_member (answer, "puzzle"))
    puzzle = nonet_json_to_puzzle (json_object_get_member (answer, "puzzle"), NULL);

  if (error == NULL && (puzzle == NULL || puzzle->level == NONET_LEVEL_NONE ||
                        puzzle->rules->mode == NONET_MODE_VARIANT))
    error = nonet_online_error_new (NONET_ONLINE_ERROR_MALFORMED);

  if (error != NULL)
    g_signal_emit_by_name (self, "failed", error->message);
  else
    {
      NonetGameState *state = nonet_game_state_new_refereed (puzzle);
      g_autofree char *owner = nonet_account_dup_owner (self->account);

      drop_game (self);
      nonet_ranked_games_add (
          self->games, nonet_ranked_ticket_new (state->id, owner, answer, get_now ()), state);
      open_game (self);
    }

  emit_changed (self);
}

static void
on_judged (NonetRanked *self, const NonetRuling *ruling)
{
  const char *id = self->game != NULL ? nonet_game_get_state (self->game)->id : NULL;

  if (g_strcmp0 (ruling->id, id) == 0)
    {
      g_free (self->refusal);
      self->refusal = g_strdup (ruling->refusal);
      self->ruling = *ruling;
      self->ruling.id = id;
      self->ruling.refusal = self->refusal;
    }

  emit_changed (self);
}

static void
nonet_ranked_finalize (GObject *object)
{
  NonetRanked *self = NONET_RANKED (object);

  nonet_ranked_games_free (self->games);
  release_game (self);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->outbox);
  g_clear_object (&self->results);
  g_clear_object (&self->account);
  g_clear_object (&self->known);
  g_clear_object (&self->folder);

  G_OBJECT_CLASS (nonet_ranked_parent_class)->finalize (object);
}

static void
nonet_ranked_class_init (NonetRankedClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nonet_ranked_finalize;

  g_signal_new ("changed", NONET_TYPE_RANKED, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("hint-held", NONET_TYPE_RANKED, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("failed", NONET_TYPE_RANKED, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}

static void
nonet_ranked_init (NonetRanked *self)
{
  self->cancellable = g_cancellable_new ();
}

NonetRanked *
nonet_ranked_new (NonetAccount *account,
                  NonetResults *results,
                  NonetKnownPuzzles *known,
                  NonetDataFolder *folder)
{
  NonetRanked *self = g_object_new (NONET_TYPE_RANKED, NULL);

  self->folder = g_object_ref (folder);
  self->account = g_object_ref (account);
  self->results = g_object_ref (results);
  self->known = g_object_ref (known);
  self->outbox = nonet_outbox_new (account, folder);
  self->games = nonet_ranked_games_new (folder, on_loaded, self);

  g_signal_connect_object (self->outbox, "judged", G_CALLBACK (on_judged), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->outbox, "delayed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (results, "claimed", G_CALLBACK (nonet_outbox_offer_results),
                           self->outbox, G_CONNECT_SWAPPED);
  /* After the others, by when the results have their new owner. */
  g_signal_connect_object (account, "signed-in", G_CALLBACK (on_account_switched), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (account, "signed-out", G_CALLBACK (on_account_switched), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (account, "deleted", G_CALLBACK (nonet_ranked_give_up), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (folder, "settled", G_CALLBACK (on_settled), self, G_CONNECT_SWAPPED);

  return self;
}

void
nonet_ranked_deal (NonetRanked *self, NonetCategory category)
{
  g_autoptr (JsonObject) request = nonet_wire_new ();

  if (nonet_ranked_is_busy (self) || nonet_ranked_is_playing (self))
    return;

  self->dealing = TRUE;
  nonet_wire_set_category (request, category);
  nonet_outbox_send (self->outbox);
  nonet_account_call_async (self->account, "POST", "/v1/ranked", request, self->cancellable,
                            on_dealt, self);
  emit_changed (self);
}

void
nonet_ranked_give_up (NonetRanked *self)
{
  if (!nonet_ranked_is_playing (self))
    return;

  nonet_ranked_games_close (self->games);
  release_game (self);
  emit_changed (self);
}

void
nonet_ranked_allow_hints (NonetRanked *self)
{
  g_return_if_fail (NONET_IS_RANKED (self));

  self->hints_allowed = TRUE;
}

NonetOutbox *
nonet_ranked_get_outbox (NonetRanked *self)
{
  g_return_val_if_fail (NONET_IS_RANKED (self), NULL);

  return self->outbox;
}

gboolean
nonet_ranked_is_busy (NonetRanked *self)
{
  g_return_val_if_fail (NONET_IS_RANKED (self), FALSE);

  return !self->loaded || self->dealing;
}

gboolean
nonet_ranked_is_playing (NonetRanked *self)
{
  g_return_val_if_fail (NONET_IS_RANKED (self), FALSE);

  return self->game != NULL && nonet_game_get_status (self->game) == NONET_GAME_PLAYING;
}

NonetGame *
nonet_ranked_get_game (NonetRanked *self)
{
  g_return_val_if_fail (NONET_IS_RANKED (self), NULL);

  return self->game;
}

const NonetRuling *
nonet_ranked_get_ruling (NonetRanked *self)
{
  g_return_val_if_fail (NONET_IS_RANKED (self), NULL);

  return self->ruling.id != NULL ? &self->ruling : NULL;
}
