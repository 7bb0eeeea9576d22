#include "config.h"

#include "store/nonet-save-format.h"

#include <glib/gi18n.h>

#include "core/nonet-log.h"
#include "formats/nonet-json-member.h"
#include "formats/nonet-json.h"
#include "solver/nonet-technique.h"
#include "store/nonet-board-format.h"

#undef G_LOG_DOMAIN
#define G_LOG_DOMAIN NONET_LOG_STORAGE

#define VERSION 1

/* Far beyond any real game, and far enough below the limits of the types to keep counting. */
#define MAX_COUNT (G_MAXINT / 2)
#define MAX_REVISION (G_GINT64_CONSTANT (1) << 48)

static const char *const status_ids[] = { "playing", "paused", "won", "revealed", NULL };

static JsonObject *
write_move (const NonetTurn *from, const NonetTurn *to)
{
  JsonObject *move = nonet_board_format_write (&from->board, &to->board);

  if (to->restart_time != from->restart_time)
    json_object_set_int_member (move, "restart-time", to->restart_time);
  if (to->restart_mistakes != from->restart_mistakes)
    json_object_set_int_member (move, "restart-mistakes", to->restart_mistakes);

  return move;
}

static gboolean
read_move (JsonObject *move, const NonetGameState *state, NonetTurn *turn, GError **error)
{
  return nonet_board_format_read (move, state->puzzle, &turn->board, error) &&
         nonet_json_member_int (move, "restart-time", NONET_JSON_OPTIONAL, 0, state->elapsed,
                                &turn->restart_time, error) &&
         nonet_json_member_count (move, "restart-mistakes", NONET_JSON_OPTIONAL, state->mistakes,
                                  &turn->restart_mistakes, error);
}

/* The moves after the first @n_kept. */
static JsonArray *
write_moves (const NonetHistory *history, guint n_kept)
{
  JsonArray *moves = json_array_new ();

  for (guint i = n_kept + 1; i < history->turns->len; i++)
    json_array_add_object_element (
        moves, write_move (nonet_history_get (history, i - 1), nonet_history_get (history, i)));

  return moves;
}

/* Adds the moves in @object to the history. The time and mistakes, read before, bound a restart. */
static gboolean
read_moves (JsonObject *object, NonetGameState *state, GError **error)
{
  JsonArray *moves;

  if (!nonet_json_member_array (object, "moves", NONET_JSON_REQUIRED, &moves, error))
    return FALSE;

  for (guint i = 0; i < json_array_get_length (moves); i++)
    {
      NonetTurn turn = *nonet_history_get_present (&state->history);
      JsonObject *move;

      if (!nonet_json_item_object (moves, "moves", i, &move, error) ||
          !read_move (move, state, &turn, error))
        return FALSE;

      nonet_history_push (&state->history, &turn);
    }

  return TRUE;
}

/* Everything that a move can change, with the moves after the first @n_kept. */
static void
write_play (JsonObject *object, const NonetGameState *state, guint n_kept)
{
  json_object_set_string_member (object, "id", state->id);
  json_object_set_int_member (object, "revision", state->revision);
  json_object_set_string_member (object, "state",
                                 status_ids[state->refereed ? NONET_GAME_PLAYING : state->status]);
  json_object_set_int_member (object, "elapsed", state->elapsed);
  json_object_set_int_member (object, "mistakes", state->mistakes);
  json_object_set_int_member (object, "hints", state->hints);
  json_object_set_int_member (object, "helps", state->helps);
  json_object_set_int_member (object, "cursor", state->cursor);
  nonet_json_set_grid (object, "exposed", state->exposed);
  json_object_set_int_member (object, "position", state->history.position);
  json_object_set_array_member (object, "moves", write_moves (&state->history, n_kept));
  json_object_set_int_member (object, "played", state->played / G_TIME_SPAN_MILLISECOND);

  if (state->known)
    json_object_set_boolean_member (object, "known", TRUE);

  if (state->uncounted || nonet_game_state_is_daily (state))
    json_object_set_boolean_member (object, "practice", state->uncounted);

  if (state->explained != NONET_TECHNIQUE_NONE)
    json_object_set_string_member (object, "explained", nonet_technique_get_id (state->explained));
}

/* A technique that only a later release knows is no reason to refuse a game. */
static gboolean
read_explained (JsonObject *object, NonetGameState *state, GError **error)
{
  const char *id = "";

  if (!nonet_json_member_string (object, "explained", NONET_JSON_OPTIONAL, &id, error))
    return FALSE;

  if (!nonet_technique_from_id (id, &state->explained))
    state->explained = NONET_TECHNIQUE_NONE;

  return TRUE;
}

/* Reads what write_play() wrote, adding its moves to those of @state. The stored position also
 * counts @n_before earlier moves, which @state leaves out.
 */
static gboolean
read_play (JsonObject *object, NonetGameState *state, guint n_before, GError **error)
{
  gint64 played = state->played / G_TIME_SPAN_MILLISECOND;
  int position;

  if (!nonet_json_member_int (object, "revision", NONET_JSON_REQUIRED, 0, MAX_REVISION,
                              &state->revision, error) ||
      !nonet_json_member_int (object, "elapsed", NONET_JSON_REQUIRED, 0, NONET_MAX_STORED_TIME,
                              &state->elapsed, error) ||
      !nonet_json_member_int (object, "played", NONET_JSON_OPTIONAL, 0, NONET_MAX_STORED_TIME,
                              &played, error) ||
      !(state->refereed || nonet_json_member_choice (object, "state", NONET_JSON_REQUIRED,
                                                     status_ids, &state->status, error)) ||
      !nonet_json_member_count (object, "mistakes", NONET_JSON_REQUIRED, MAX_COUNT,
                                &state->mistakes, error) ||
      !nonet_json_member_count (object, "hints", NONET_JSON_REQUIRED, MAX_COUNT, &state->hints,
                                error) ||
      !nonet_json_member_count (object, "helps", NONET_JSON_REQUIRED, MAX_COUNT, &state->helps,
                                error) ||
      !nonet_json_member_boolean (object, "known", NONET_JSON_OPTIONAL, &state->known, error) ||
      !nonet_json_member_boolean (object, "practice", NONET_JSON_OPTIONAL, &state->uncounted,
                                  error) ||
      !read_explained (object, state, error) ||
      !nonet_json_member_count (object, "cursor", NONET_JSON_REQUIRED, NONET_CELLS - 1,
                                &state->cursor, error) ||
      !nonet_json_get_grid (object, "exposed", state->exposed, error) ||
      !read_moves (object, state, error) ||
      !nonet_json_member_count (object, "position", NONET_JSON_REQUIRED,
                                (int)(n_before + state->history.turns->len - 1), &position, error))
    return FALSE;

  state->played = played * G_TIME_SPAN_MILLISECOND;
  state->history.position = position;

  return TRUE;
}

/* Release 1.0 kept no timeline, so that of its games begins where they stand. A damaged one costs
 * only the review of the moves so far.
 */
static void
read_timeline (JsonObject *object, NonetGameState *state)
{
  if (!nonet_board_format_read_timeline (object, state->puzzle, state->timeline, NULL))
    nonet_game_state_begin_timeline (state);
}

static gboolean
read_day (JsonObject *save, NonetGameState *state, GError **error)
{
  const char *id = NULL;

  return nonet_json_member_string (save, "day", NONET_JSON_OPTIONAL, &id, error) &&
         (id == NULL ||
          (state->puzzle->level != NONET_LEVEL_NONE && nonet_day_from_id (id, &state->day)) ||
          nonet_json_refuse ("day", error));
}

static NonetGameState *
read_puzzle (JsonObject *save, gboolean refereed, GError **error)
{
  g_autoptr (NonetPuzzle) puzzle = NULL;
  guint8 solution[NONET_CELLS];
  JsonObject *object;

  if (!nonet_json_member_object (save, "puzzle", NONET_JSON_REQUIRED, &object, error))
    return NULL;

  puzzle = nonet_json_to_puzzle (json_object_get_member (save, "puzzle"), error);
  if (puzzle != NULL && refereed)
    return nonet_game_state_new_refereed (puzzle);

  if (puzzle == NULL || !nonet_json_get_grid (object, "solution", solution, error))
    return NULL;

  if (!nonet_puzzle_is_solution (puzzle, solution))
    {
      nonet_json_refuse ("solution", error);
      return NULL;
    }

  return nonet_game_state_new (puzzle, solution);
}

JsonObject *
nonet_save_format_write (const NonetGameState *state)
{
  JsonObject *save = json_object_new ();

  json_object_set_int_member (save, "version", VERSION);
  json_object_set_member (
      save, "puzzle",
      nonet_json_from_puzzle (state->puzzle, state->refereed ? NULL : state->solution));

  if (nonet_game_state_is_daily (state))
    {
      g_autofree char *day = nonet_day_dup_id (state->day);

      json_object_set_string_member (save, "day", day);
    }

  write_play (save, state, 0);
  nonet_board_format_write_timeline (save, state->puzzle, state->timeline, 0);

  return save;
}

static NonetGameState *
read_save (JsonObject *save, gboolean refereed, GError **error)
{
  g_autoptr (NonetGameState) state = NULL;
  const char *id;

  if (!nonet_json_check_version (save, VERSION, error) ||
      !nonet_json_member_string (save, "id", NONET_JSON_REQUIRED, &id, error) ||
      !(g_uuid_string_is_valid (id) || nonet_json_refuse ("id", error)))
    return NULL;

  state = read_puzzle (save, refereed, error);
  if (state == NULL)
    return NULL;

  state->played = 0;
  if (!read_day (save, state, error) || !read_play (save, state, 0, error))
    return NULL;

  g_array_set_size (state->timeline, 0);
  read_timeline (save, state);
  g_free (state->id);
  state->id = g_strdup (id);

  return g_steal_pointer (&state);
}

static gpointer
read_with_solution (JsonObject *save, GError **error)
{
  return read_save (save, FALSE, error);
}

gpointer
nonet_save_format_read_refereed (JsonObject *save, GError **error)
{
  return read_save (save, TRUE, error);
}

JsonObject *
nonet_save_format_write_patch (const NonetGameState *state)
{
  JsonObject *patch = json_object_new ();
  guint n_kept = state->history.turns->len - 1;
  guint n_earlier = state->timeline->len;

  if (n_earlier > 1 &&
      nonet_timeline_get (state->timeline, n_earlier - 1)->revision == state->revision)
    n_earlier--;

  if (n_kept > 0 && nonet_history_get (&state->history, n_kept)->revision == state->revision)
    n_kept--;

  json_object_set_int_member (patch, "version", VERSION);
  json_object_set_int_member (patch, "kept", n_kept);
  write_play (patch, state, n_kept);
  nonet_board_format_write_timeline (patch, state->puzzle, state->timeline, n_earlier);

  return patch;
}

/* Does nothing unless @patch is whole and follows straight on from @state. */
static void
apply_patch (NonetGameState *state, JsonObject *patch)
{
  NonetGameState patched = *state;
  GArray *turns = state->history.turns;
  g_autoptr (GArray) tail = g_array_new (FALSE, FALSE, sizeof (NonetTurn));
  gint64 next = state->revision + 1;
  const char *id;
  int n_kept;

  if (!nonet_json_check_version (patch, VERSION, NULL) ||
      !nonet_json_member_string (patch, "id", NONET_JSON_REQUIRED, &id, NULL) ||
      !g_str_equal (id, state->id) ||
      !nonet_json_member_int (patch, "revision", NONET_JSON_REQUIRED, next, next, &next, NULL) ||
      !nonet_json_member_count (patch, "kept", NONET_JSON_REQUIRED, (int)turns->len - 1, &n_kept,
                                NULL))
    return;

  /* The patch is tried on the end of the history alone, so its cost does not grow with the rest. */
  g_array_append_vals (tail, nonet_history_get (&state->history, n_kept), 1);
  patched.history = (NonetHistory){ tail, 0 };
  if (!read_play (patch, &patched, n_kept, NULL))
    return;

  /* A restart among the kept moves may not exceed the time or the mistakes, so lowering either
   * would make the next save unreadable. Only a referee may set the time back.
   */
  patched.mistakes = MAX (patched.mistakes, state->mistakes);
  if (!state->refereed)
    patched.elapsed = MAX (patched.elapsed, state->elapsed);

  *state = patched;
  state->history.turns =
      g_array_append_vals (g_array_set_size (turns, n_kept), tail->data, tail->len);
  read_timeline (patch, state);
}

static void
read_journal_line (const char *line, gpointer state)
{
  g_autoptr (JsonObject) patch = nonet_disk_parse (line, strlen (line), NULL);

  if (patch != NULL)
    apply_patch (state, patch);
}

void
nonet_save_format_complete (gpointer data, const char *path)
{
  NonetGameState *state = data;
  g_autofree char *journal = nonet_disk_dup_journal_path (path);
  gint64 saved_revision = state->revision;

  if (state->played == 0)
    state->played = nonet_disk_get_date (path);

  nonet_disk_read_lines (journal, read_journal_line, state, NULL);
  if (state->revision > saved_revision)
    g_debug ("Took %" G_GINT64_FORMAT " revisions from %s", state->revision - saved_revision,
             journal);
}

const NonetFileFormat nonet_save_format = {
  VERSION,
  N_ ("A saved game could not be read."),
  read_with_solution,
  (GDestroyNotify)nonet_game_state_free,
  nonet_save_format_complete,
};
