#include "config.h"

#include "store/nonet-session.h"

#include "core/nonet-log.h"
#include "daily/nonet-calendar.h"
#include "engine/nonet-collection.h"
#include "engine/nonet-deal-cache.h"
#include "engine/nonet-embargo.h"
#include "engine/nonet-job.h"
#include "formats/nonet-url.h"
#include "store/nonet-past-games.h"
#include "store/nonet-stages.h"

#undef G_LOG_DOMAIN
#define G_LOG_DOMAIN NONET_LOG_GAME

struct _NonetSession
{
  GObject parent_instance;

  NonetStore *store;
  NonetResults *results;
  NonetKnownPuzzles *known;
  NonetDealCache *deals;
  GCancellable *lifetime; /* cancelled when the session is closed */
  NonetCategory first_category;
  NonetGame *game;
  NonetGame *ordinary; /* the same, or the one that waits while a daily stage is played */
  char *deleted_id;    /* of the last game that was deleted while it was the ordinary one */

  /* The request under way. A callback that finds its job cancelled must not touch the session. */
  GCancellable *request;
  NonetGameState *fresh; /* to start from, if the store has no such game */
  NonetPuzzle *solving;  /* the puzzle that was asked for */
  gboolean opening;      /* that puzzle was read from a file or a text */
  char *file_name;
  NonetDay day;
  NonetLevel stage; /* NONET_LEVEL_NONE for the first unfinished one */
  gboolean uncounted;
};

G_DEFINE_FINAL_TYPE (NonetSession, nonet_session, G_TYPE_OBJECT)

enum
{
  PROP_GAME = 1,
  PROP_BUSY,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
log_game (const char *event, NonetGame *game)
{
  const NonetGameState *state = nonet_game_get_state (game);
  g_autofree char *key = nonet_store_dup_key (state);

  g_debug ("%s: game %s, saved as %s, at move %u", event, state->id, key, state->history.position);
}

/* Cancels the request under way, and returns whether there was one. */
static gboolean
clear_request (NonetSession *self)
{
  gboolean was_busy = self->request != NULL;

  nonet_job_cancel (&self->request);
  g_clear_pointer (&self->fresh, nonet_game_state_free);
  g_clear_pointer (&self->solving, nonet_puzzle_unref);
  g_clear_pointer (&self->file_name, g_free);
  self->opening = FALSE;

  return was_busy;
}

static void
begin_request (NonetSession *self)
{
  gboolean was_busy = clear_request (self);

  self->request = g_cancellable_new ();
  if (!was_busy)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

static void
end_request (NonetSession *self)
{
  if (clear_request (self))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

/* The game's save is removed only once its result is on disk. After a crash in between, the next
 * run finds the save and records it again, which the log of results ignores.
 */
static void
record_end (NonetSession *self, NonetGame *game)
{
  const NonetGameState *state = nonet_game_get_state (game);

  log_game ("Recording the end", game);
  if (nonet_game_state_counts (state, nonet_day_get_today ()))
    nonet_results_add_game (self->results, state);

  nonet_known_puzzles_add_game (self->known, state);
  nonet_past_games_add (nonet_session_get_folder (self), state);
  g_signal_emit_by_name (self, "game-ended", game);
  nonet_store_remove_when_saved (self->store, game);
}

/* Today's unfinished stage can be uncounted only if the computer's date was wrong. */
static gboolean
is_wrongly_uncounted (NonetSession *self, const NonetGameState *state)
{
  guint n_results;
  const NonetResult *all = nonet_results_get_all (self->results, &n_results);

  return state->uncounted && state->day == nonet_day_get_today () &&
         nonet_results_is_loaded (self->results) &&
         nonet_stages_find_win (all, n_results, state->day, state->puzzle->level) == NULL;
}

/* Brings the game in line with the results and the known puzzles, which may load after it. */
static void
reconcile_game (NonetSession *self)
{
  const NonetGameState *state = self->game != NULL ? nonet_game_get_state (self->game) : NULL;

  if (state == NULL || nonet_game_state_is_over (state))
    return;

  if (state->hints == 0 && state->helps == 0 && !state->known &&
      nonet_known_puzzles_has (self->known, state))
    nonet_game_set_known (self->game);

  if (is_wrongly_uncounted (self, state))
    nonet_game_make_counted (self->game);
}

static void
record_if_over (NonetSession *self)
{
  if (nonet_game_state_is_over (nonet_game_get_state (self->game)))
    record_end (self, self->game);
}

static void
on_finished_loaded (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (NonetGame) game = nonet_store_load_finish (NONET_STORE (store), result, NULL);

  if (game != NULL && nonet_game_state_is_over (nonet_game_get_state (game)))
    record_end (user_data, game);
}

static void
on_finished_found (GObject *store, GAsyncResult *result, gpointer user_data)
{
  NonetSession *self = user_data;
  g_auto (GStrv) keys = nonet_store_find_finished_finish (NONET_STORE (store), result, NULL);

  for (int i = 0; keys != NULL && keys[i] != NULL; i++)
    nonet_store_load_async (self->store, keys[i], self->lifetime, on_finished_loaded, self);
}

static void
on_results_read (GObject *results, GAsyncResult *result, gpointer user_data)
{
  NonetSession *self = user_data;

  if (nonet_results_wait_finish (NONET_RESULTS (results), result, NULL))
    nonet_store_find_finished_async (self->store, self->lifetime, on_finished_found, self);
}

static void
set_ordinary (NonetSession *self, NonetGame *game)
{
  if (self->ordinary == game)
    return;

  g_set_object (&self->ordinary, game);
  nonet_store_set_last_played (self->store, game);
}

/* Lets a game that is off the board leave memory. An untouched one is not worth its save. */
static void
release (NonetSession *self, NonetGame *game)
{
  const NonetGameState *state;

  if (game == NULL || game == self->game || game == self->ordinary)
    return;

  state = nonet_game_get_state (game);

  if (nonet_game_state_is_untouched (state) && !nonet_game_state_is_daily (state))
    nonet_store_remove (self->store, game);
  else
    nonet_store_release (self->store, game);
}

static void
set_game (NonetSession *self, NonetGame *game)
{
  g_autoptr (NonetGame) old = self->game;
  g_autoptr (NonetGame) old_ordinary = NULL;

  g_set_object (&old_ordinary, self->ordinary);
  self->game = g_object_ref (game);

  if (nonet_session_has_daily (self))
    nonet_store_set_last_played (self->store, game);
  else
    set_ordinary (self, game);

  if (old != game)
    {
      log_game ("On the board", game);
      if (old != NULL)
        g_signal_handlers_disconnect_by_data (old, self);

      g_signal_connect_object (game, "notify::status", G_CALLBACK (record_if_over), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (game, "changed", G_CALLBACK (reconcile_game), self,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
      nonet_known_puzzles_watch (self->known, game);
      reconcile_game (self);
      record_if_over (self);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
    }

  /* Only now, since leaving the view stops a game's clock, which is one more change to save. */
  release (self, old);
  release (self, old_ordinary);
  end_request (self);
}

/* It is one move, so Undo leads back to the givens or to the saved game. Somebody else may have
 * made it, so it counts as help. A solved one is passed over: it would end the game, with no undo.
 */
static void
go_to_position (NonetGame *game, const NonetPuzzle *puzzle)
{
  const NonetGameState *state = nonet_game_get_state (game);
  NonetBoard board;

  nonet_board_init_at_position (&board, puzzle);
  if (nonet_game_state_is_over (state) ||
      memcmp (board.digits, state->solution, NONET_CELLS) == 0 ||
      nonet_board_equal (&board, nonet_game_get_board (game)))
    return;

  nonet_game_set_paused (game, FALSE);
  nonet_game_count_help (game);
  nonet_game_push_board (game, &board);
}

static void
refuse (NonetSession *self, const char *cause)
{
  g_autoptr (NonetPuzzle) puzzle = g_steal_pointer (&self->solving);

  nonet_session_cancel (self);
  g_signal_emit_by_name (self, "unplayable", puzzle, cause);
}

static void
on_loaded (GObject *store, GAsyncResult *result, gpointer user_data)
{
  NonetSession *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (NonetGame) game = nonet_store_load_finish (NONET_STORE (store), result, &error);
  g_autoptr (NonetPuzzle) asked = NULL;
  gboolean opening;

  if (error != NULL)
    return;

  /* Only now, since at a launch the embargo may still have been on its way from the disk. */
  if (self->solving != NULL && nonet_embargo_covers (self->solving, self->fresh->solution))
    {
      release (self, game);
      refuse (self, nonet_embargo_get_reason ());
      return;
    }

  opening = self->opening;
  asked = g_steal_pointer (&self->solving);

  if (game != NULL)
    set_game (self, game);
  else if (self->fresh != NULL)
    nonet_session_start (self, g_steal_pointer (&self->fresh));
  else
    nonet_session_deal (self, self->first_category);

  /* A game that is picked from a collection again goes on where it was left. */
  if (asked != NULL && asked->position != NULL && (opening || game == NULL))
    go_to_position (self->game, asked);

  if (opening)
    g_signal_emit_by_name (self, "puzzle-opened");
}

/* A stage of another day that was only looked at would pass for today's. */
static gboolean
is_stale_stage (const NonetGameState *state)
{
  return nonet_game_state_is_daily (state) && state->day != nonet_day_get_today () &&
         nonet_game_state_is_untouched (state);
}

static void
on_continued (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NonetGame) game = nonet_store_load_finish (NONET_STORE (store), result, &error);

  if (game != NULL && !is_stale_stage (nonet_game_get_state (game)))
    set_game (user_data, game);
  else if (error == NULL)
    nonet_session_cancel (user_data);
}

/* Ends the request with @fresh, which it takes over, or with that puzzle's saved game. */
static void
start_or_continue (NonetSession *self, NonetGameState *fresh)
{
  g_autofree char *key = nonet_store_dup_key (fresh);

  fresh->uncounted = nonet_game_state_is_daily (fresh) && self->uncounted;
  self->fresh = fresh;
  nonet_store_load_async (self->store, key, self->request, on_loaded, self);
}

static void
on_puzzle_ready (gpointer owner, gpointer fresh, const GError *error)
{
  NonetSession *self = owner;

  if (error != NULL)
    refuse (self, error->message);
  else
    start_or_continue (self, fresh);
}

static void
load_last_game (NonetSession *self)
{
  begin_request (self);
  nonet_store_load_last_async (self->store, FALSE, self->request, on_loaded, self);
}

static void
nonet_session_dispose (GObject *object)
{
  NonetSession *self = NONET_SESSION (object);

  end_request (self);
  g_clear_pointer (&self->deals, nonet_deal_cache_free);
  nonet_job_cancel (&self->lifetime);
  g_clear_object (&self->known);
  g_clear_object (&self->game);
  g_clear_object (&self->ordinary);
  g_clear_pointer (&self->deleted_id, g_free);
  g_clear_object (&self->results);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (nonet_session_parent_class)->dispose (object);
}

static void
nonet_session_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  NonetSession *self = NONET_SESSION (object);

  switch (prop_id)
    {
    case PROP_GAME:
      g_value_set_object (value, self->game);
      break;
    case PROP_BUSY:
      g_value_set_boolean (value, nonet_session_is_busy (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
nonet_session_class_init (NonetSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = nonet_session_dispose;
  object_class->get_property = nonet_session_get_property;

  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, NONET_TYPE_GAME, readable);
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("open-failed", NONET_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  g_signal_new ("puzzle-opened", NONET_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("collection-opened", NONET_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_LIST_MODEL);
  g_signal_new ("picture-opened", NONET_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new ("unplayable", NONET_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_STRING);
  g_signal_new ("day-complete", NONET_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("game-ended", NONET_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, NONET_TYPE_GAME);
  g_signal_new ("restored", NONET_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, NONET_TYPE_SAVED_GAME);
}

static void
nonet_session_init (NonetSession *self)
{
}

NonetSession *
nonet_session_new (NonetDataFolder *folder, NonetCategory first_category)
{
  NonetSession *self = g_object_new (NONET_TYPE_SESSION, NULL);

  self->store = nonet_store_new (folder);
  self->results = nonet_results_new (folder);
  self->known = nonet_known_puzzles_new (folder, self->results);
  self->deals = nonet_deal_cache_new ();
  self->lifetime = g_cancellable_new ();
  self->first_category = first_category;

  g_signal_connect_object (self->known, "changed", G_CALLBACK (reconcile_game), self,
                           G_CONNECT_SWAPPED);
  nonet_results_wait_async (self->results, self->lifetime, on_results_read, self);

  return self;
}

NonetDataFolder *
nonet_session_get_folder (NonetSession *self)
{
  return nonet_store_get_folder (nonet_session_get_store (self));
}

NonetStore *
nonet_session_get_store (NonetSession *self)
{
  g_return_val_if_fail (NONET_IS_SESSION (self), NULL);

  return self->store;
}

NonetResults *
nonet_session_get_results (NonetSession *self)
{
  g_return_val_if_fail (NONET_IS_SESSION (self), NULL);

  return self->results;
}

NonetKnownPuzzles *
nonet_session_get_known_puzzles (NonetSession *self)
{
  g_return_val_if_fail (NONET_IS_SESSION (self), NULL);

  return self->known;
}

NonetGame *
nonet_session_get_game (NonetSession *self)
{
  g_return_val_if_fail (NONET_IS_SESSION (self), NULL);

  return self->game;
}

gboolean
nonet_session_is_busy (NonetSession *self)
{
  g_return_val_if_fail (NONET_IS_SESSION (self), FALSE);

  return self->request != NULL;
}

void
nonet_session_launch (NonetSession *self)
{
  g_return_if_fail (NONET_IS_SESSION (self));

  if (self->game != NULL || self->request != NULL)
    return;

  begin_request (self);
  nonet_store_load_last_async (self->store, TRUE, self->request, on_continued, self);
}

void
nonet_session_resume (NonetSession *self)
{
  g_return_if_fail (NONET_IS_SESSION (self));

  if (self->ordinary == NULL && !nonet_session_has_daily (self) && self->request == NULL)
    load_last_game (self);
}

void
nonet_session_replay (NonetSession *self)
{
  const NonetGameState *finished;
  NonetGameState *state;

  g_return_if_fail (NONET_IS_SESSION (self));
  g_return_if_fail (self->game != NULL);

  finished = nonet_game_get_state (self->game);
  state = nonet_game_state_new (finished->puzzle, finished->solution);
  state->day = finished->day;
  state->uncounted = finished->uncounted || nonet_game_state_is_daily (finished);
  nonet_session_start (self, state);
}

void
nonet_session_start (NonetSession *self, NonetGameState *state)
{
  g_autoptr (NonetGame) game = nonet_store_add (self->store, state);

  set_game (self, game);
}

void
nonet_session_continue (NonetSession *self, const char *key)
{
  g_return_if_fail (NONET_IS_SESSION (self));

  if (!nonet_store_is_game_key (key))
    return;

  begin_request (self);
  nonet_store_load_async (self->store, key, self->request, on_continued, self);
}

static gboolean
is_ordinary (NonetSession *self, const NonetGameState *state)
{
  g_autofree char *key = nonet_store_dup_key (state);
  g_autofree char *ordinary =
      self->ordinary != NULL ? nonet_store_dup_key (nonet_game_get_state (self->ordinary)) : NULL;

  return g_strcmp0 (key, ordinary) == 0;
}

void
nonet_session_delete (NonetSession *self, const NonetGameState *state)
{
  g_return_if_fail (NONET_IS_SESSION (self));

  nonet_known_puzzles_add_game (self->known, state);
  nonet_store_delete (self->store, state);
  if (!is_ordinary (self, state))
    return;

  g_free (self->deleted_id);
  self->deleted_id = g_strdup (state->id);
  g_clear_object (&self->ordinary);
  nonet_session_resume (self);
}

static void
on_restored (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (NonetSession) self = user_data;
  g_autoptr (NonetGame) game = nonet_store_restore_finish (NONET_STORE (store), result);
  const NonetGameState *state = nonet_game_get_state (game);
  g_autofree char *key = nonet_store_dup_key (state);
  g_autoptr (NonetSavedGame) saved = nonet_saved_game_new (key, state->played);

  if (is_ordinary (self, state) || g_strcmp0 (state->id, self->deleted_id) == 0)
    {
      g_clear_pointer (&self->deleted_id, g_free);
      if (nonet_session_has_daily (self))
        set_ordinary (self, game);
      else
        set_game (self, game);
    }

  release (self, game);
  g_signal_emit_by_name (self, "restored", saved);
}

void
nonet_session_restore (NonetSession *self, const NonetGameState *state)
{
  g_return_if_fail (NONET_IS_SESSION (self));

  nonet_store_restore_async (self->store, state, on_restored, g_object_ref (self));
}

gboolean
nonet_session_has_daily (NonetSession *self)
{
  g_return_val_if_fail (NONET_IS_SESSION (self), FALSE);

  return self->game != NULL && nonet_game_state_is_daily (nonet_game_get_state (self->game));
}

void
nonet_session_leave_daily (NonetSession *self)
{
  if (!nonet_session_has_daily (self))
    return;

  if (self->ordinary != NULL)
    set_game (self, self->ordinary);
  else
    load_last_game (self);
}

void
nonet_session_cancel (NonetSession *self)
{
  g_return_if_fail (NONET_IS_SESSION (self));

  end_request (self);
  nonet_session_resume (self);
}

void
nonet_session_close (NonetSession *self)
{
  g_return_if_fail (NONET_IS_SESSION (self));

  end_request (self);
  nonet_deal_cache_clear (self->deals);
  g_cancellable_cancel (self->lifetime);

  if (self->game != NULL)
    nonet_game_set_in_view (self->game, FALSE);
}

/* Dealing */

void
nonet_session_prepare (NonetSession *self, NonetCategory category)
{
  g_return_if_fail (NONET_IS_SESSION (self));

  nonet_deal_cache_prepare (self->deals, category);
}

void
nonet_session_deal (NonetSession *self, NonetCategory category)
{
  g_return_if_fail (NONET_IS_SESSION (self));

  begin_request (self);
  nonet_deal_cache_deal (self->deals, category, self->request, on_puzzle_ready, self);
}

void
nonet_session_deal_with (NonetSession *self, NonetMode mode, NonetTechnique technique)
{
  g_return_if_fail (NONET_IS_SESSION (self));

  begin_request (self);
  nonet_job_deal_with (mode, technique, self->request, on_puzzle_ready, self);
}

/* Puzzles from elsewhere */

static void
play_first (NonetSession *self, NonetCollection *collection)
{
  g_autoptr (NonetCollectionItem) item = g_list_model_get_item (G_LIST_MODEL (collection), 0);
  g_autoptr (NonetPuzzle) puzzle = nonet_collection_item_dup_puzzle (item);

  nonet_session_open_puzzle (self, puzzle);
}

static void
on_opened (GObject *source, GAsyncResult *result, gpointer user_data)
{
  NonetSession *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (NonetCollection) collection = nonet_collection_open_finish (result, &error);
  g_autofree char *name = NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (collection != NULL && g_list_model_get_n_items (G_LIST_MODEL (collection)) == 1)
    {
      play_first (self, collection);
      return;
    }

  name = g_steal_pointer (&self->file_name);
  nonet_session_cancel (self);

  if (error == NULL && nonet_collection_get_picture (collection) != NULL)
    g_signal_emit_by_name (self, "picture-opened", nonet_collection_get_picture (collection));
  else if (error == NULL)
    g_signal_emit_by_name (self, "collection-opened", name, collection);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_FAILED_HANDLED))
    g_signal_emit_by_name (self, "open-failed", name, error->message);
}

void
nonet_session_play_puzzle (NonetSession *self, NonetPuzzle *puzzle)
{
  g_return_if_fail (NONET_IS_SESSION (self));
  g_return_if_fail (puzzle != NULL);

  begin_request (self);
  self->solving = nonet_puzzle_ref (puzzle);
  nonet_job_solve (puzzle, self->request, on_puzzle_ready, self);
}

void
nonet_session_open_puzzle (NonetSession *self, NonetPuzzle *puzzle)
{
  nonet_session_play_puzzle (self, puzzle);
  self->opening = TRUE;
}

void
nonet_session_open (NonetSession *self, GFile *file, GMountOperation *mounting)
{
  g_autofree char *uri = NULL;
  g_autofree char *name = NULL;

  g_return_if_fail (NONET_IS_SESSION (self));
  g_return_if_fail (G_IS_FILE (file));

  uri = g_file_get_uri (file);
  if (!nonet_url_names_file (uri))
    {
      nonet_session_open_text (self, uri);
      return;
    }

  name = g_file_get_basename (file);
  begin_request (self);
  self->file_name = g_filename_display_name (name != NULL ? name : uri);
  nonet_collection_open_file_async (file, mounting, self->request, on_opened, self);
}

void
nonet_session_open_text (NonetSession *self, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  nonet_session_open_bytes (self, bytes, NULL);
}

void
nonet_session_open_bytes (NonetSession *self, GBytes *bytes, const char *name)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  g_return_if_fail (NONET_IS_SESSION (self));

  begin_request (self);
  self->file_name = g_strdup (name);
  nonet_collection_open_async (stream, self->request, on_opened, self);
}

/* Daily stages */

static void
on_results_loaded (GObject *results, GAsyncResult *result, gpointer user_data)
{
  NonetSession *self = user_data;
  const NonetResult *all;
  guint n_results;

  if (!nonet_results_wait_finish (NONET_RESULTS (results), result, NULL))
    return;

  all = nonet_results_get_all (self->results, &n_results);
  if (self->stage == NONET_LEVEL_NONE)
    self->stage = nonet_stages_find_next (all, n_results, self->day, NONET_LEVEL_NONE);

  if (self->stage == NONET_LEVEL_NONE)
    {
      nonet_session_cancel (self);
      g_signal_emit_by_name (self, "day-complete");
      return;
    }

  self->uncounted = self->day != nonet_day_get_today () ||
                    nonet_stages_find_win (all, n_results, self->day, self->stage) != NULL;
  nonet_job_load_stage (self->day, self->stage, self->request, on_puzzle_ready, self);
}

static void
request_stage (NonetSession *self, NonetDay day, NonetLevel stage)
{
  begin_request (self);
  self->day = day;
  self->stage = stage;
  nonet_results_wait_async (self->results, self->request, on_results_loaded, self);
}

void
nonet_session_play_stage (NonetSession *self, NonetDay day, NonetLevel stage)
{
  g_return_if_fail (NONET_IS_SESSION (self));

  if (nonet_day_is_valid (day) && day <= nonet_day_get_today () && stage >= 0 &&
      stage < NONET_N_STAGES)
    request_stage (self, day, stage);
}

void
nonet_session_play_daily (NonetSession *self)
{
  g_return_if_fail (NONET_IS_SESSION (self));

  request_stage (self, nonet_day_get_today (), NONET_LEVEL_NONE);
}
