#include "config.h"

#include "store/nonet-past-games.h"

#include <glib/gi18n.h>

#include "engine/nonet-job.h"
#include "formats/nonet-json-member.h"
#include "formats/nonet-json.h"
#include "solver/nonet-search.h"
#include "solver/nonet-technique.h"
#include "store/nonet-board-format.h"

#define FOLDER "past"
#define ENDING ".json"
#define INDEX "past-index.json"
/* The guesses allowed for a puzzle that a server dealt: far more than any fair one needs. */
#define MAX_GUESSES 1000000

typedef struct
{
  NonetPastGame game; /* without its obstacles */
  NonetReview *review;
} Record;

/* The members that a game's file and the index share */

static JsonObject *
write_facts (const NonetPastGame *game)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "id", game->id);
  json_object_set_string_member (object, "mode", nonet_mode_get_id (game->category.mode));
  if (game->category.level != NONET_LEVEL_NONE)
    json_object_set_string_member (object, "level", nonet_level_get_id (game->category.level));
  json_object_set_int_member (object, "ended", game->ended);
  json_object_set_int_member (object, "time", game->time);
  json_object_set_boolean_member (object, "won", game->won);
  json_object_set_boolean_member (object, "practice", game->practice);

  return object;
}

static gboolean
read_time (JsonObject *object, const char *name, gint64 *time, GError **error)
{
  return nonet_json_member_int (object, name, NONET_JSON_REQUIRED, 0, NONET_MAX_STORED_TIME, time,
                                error);
}

static gboolean
read_facts (JsonObject *object, NonetPastGame *game, GError **error)
{
  const char *id;
  const char *mode;
  const char *level = "";

  if (!nonet_json_member_string (object, "id", NONET_JSON_REQUIRED, &id, error) ||
      !nonet_json_member_string (object, "mode", NONET_JSON_REQUIRED, &mode, error) ||
      !nonet_json_member_string (object, "level", NONET_JSON_OPTIONAL, &level, error) ||
      !read_time (object, "ended", &game->ended, error) ||
      !read_time (object, "time", &game->time, error) ||
      !nonet_json_member_boolean (object, "won", NONET_JSON_REQUIRED, &game->won, error) ||
      !nonet_json_member_boolean (object, "practice", NONET_JSON_REQUIRED, &game->practice, error))
    return FALSE;

  g_strlcpy (game->id, id, sizeof game->id);
  game->category = (NonetCategory){ NONET_MODE_CLASSIC, NONET_LEVEL_NONE };
  nonet_mode_from_any_id (mode, &game->category.mode);
  nonet_level_from_id (level, &game->category.level);

  return TRUE;
}

/* A game's file */

static char *
dup_file_name (const char *id)
{
  return g_strconcat (FOLDER "/", g_uuid_string_is_valid (id) ? id : "", ENDING, NULL);
}

static JsonObject *
write_record (gconstpointer data)
{
  const NonetGameState *state = data;
  NonetPastGame game = {
    .category = nonet_puzzle_get_category (state->puzzle),
    .ended = state->played / G_TIME_SPAN_SECOND,
    .time = state->elapsed - nonet_history_get_present (&state->history)->restart_time,
    .won = state->status == NONET_GAME_WON,
    .practice = !nonet_game_state_counts (state, NONET_NO_DAY),
  };
  JsonObject *object;

  g_strlcpy (game.id, state->id, sizeof game.id);
  object = write_facts (&game);
  json_object_set_int_member (object, "elapsed", state->elapsed);
  json_object_set_member (
      object, "puzzle",
      nonet_json_from_puzzle (state->puzzle, state->refereed ? NULL : state->solution));
  nonet_board_format_write_timeline (object, state->puzzle, state->timeline, 0);

  return object;
}

/* A refereed game never knew its solution. */
static gboolean
read_solution (JsonObject *object,
               NonetPuzzle *puzzle,
               guint8 solution[NONET_CELLS],
               GError **error)
{
  NonetBudget budget = { .limit = MAX_GUESSES };

  if (nonet_json_get_grid (object, "solution", solution, NULL)
          ? nonet_puzzle_is_solution (puzzle, solution)
          : nonet_search_solve (puzzle->rules, puzzle->givens, &budget, solution) ==
                NONET_SOLUTIONS_ONE)
    return TRUE;

  return nonet_json_refuse ("puzzle", error);
}

static gpointer
read_record (JsonObject *object, GError **error)
{
  g_autoptr (GArray) timeline = nonet_timeline_new ();
  g_autoptr (NonetPuzzle) puzzle = NULL;
  guint8 solution[NONET_CELLS];
  Record record = { 0 };
  JsonObject *members;
  gint64 elapsed;

  if (!read_facts (object, &record.game, error) ||
      !read_time (object, "elapsed", &elapsed, error) ||
      !nonet_json_member_object (object, "puzzle", NONET_JSON_REQUIRED, &members, error))
    return NULL;

  puzzle = nonet_json_to_puzzle (json_object_get_member (object, "puzzle"), error);
  if (puzzle == NULL || !read_solution (members, puzzle, solution, error) ||
      !nonet_board_format_read_timeline (object, puzzle, timeline, error))
    return NULL;

  record.review = nonet_review_new (puzzle, solution, timeline, elapsed);

  return g_memdup2 (&record, sizeof record);
}

static void
record_free (Record *record)
{
  nonet_review_unref (record->review);
  g_free (record);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Record, record_free)

static const NonetFileFormat record_format = { 1, N_ ("A saved game could not be read."),
                                               read_record, (GDestroyNotify)record_free };

/* The game that was just added is spared, whatever the computer's date. */
static void
drop_oldest (GObject *folder, GAsyncResult *result, gpointer user_data)
{
  g_autofree char *added = user_data;
  g_autoptr (GHashTable) files = nonet_data_folder_list_finish (result, NULL);
  const char *oldest = NULL;
  gint64 oldest_date = G_MAXINT64;
  guint n_others = 0;
  GHashTableIter iter;
  gpointer name;
  gpointer date;

  g_hash_table_iter_init (&iter, files);
  while (g_hash_table_iter_next (&iter, &name, &date))
    {
      if (!g_str_has_suffix (name, ENDING) || g_str_equal (name, added))
        continue;

      n_others++;
      if (*(gint64 *)date < oldest_date)
        {
          oldest = name;
          oldest_date = *(gint64 *)date;
        }
    }

  if (n_others >= NONET_MAX_PAST_GAMES)
    nonet_data_folder_delete (NONET_DATA_FOLDER (folder), oldest);
}

gboolean
nonet_past_games_accepts (const NonetGameState *state)
{
  return nonet_game_state_is_over (state) && state->timeline->len > 1;
}

void
nonet_past_games_add (NonetDataFolder *folder, const NonetGameState *state)
{
  char *name;

  if (!nonet_past_games_accepts (state))
    return;

  name = dup_file_name (state->id);
  nonet_data_folder_save_large (folder, name, &record_format,
                                (NonetLargeContents){ write_record, nonet_game_state_copy (state),
                                                      (GDestroyNotify)nonet_game_state_free,
                                                      state->played });
  nonet_data_folder_list_async (folder, FOLDER, NULL, drop_oldest, name);
}

void
nonet_past_games_load_async (NonetDataFolder *folder,
                             const char *id,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_autofree char *name = dup_file_name (id);

  nonet_data_folder_load_async (folder, name, &record_format, cancellable, callback, user_data);
}

NonetReview *
nonet_past_games_load_finish (GAsyncResult *result, GError **error)
{
  g_autoptr (Record) record = nonet_data_folder_load_finish (result, error);

  return record != NULL ? nonet_review_ref (record->review) : NULL;
}

/* The index. All of it can be worked out again, so whatever cannot be used is passed over. */

static JsonObject *
write_index (gconstpointer data)
{
  const GArray *games = data;
  JsonObject *index = json_object_new ();
  JsonArray *items = json_array_new ();

  for (guint i = 0; i < games->len; i++)
    {
      const NonetPastGame *game = &g_array_index (games, NonetPastGame, i);
      JsonObject *item = write_facts (game);
      JsonArray *stalls = json_array_new ();

      for (int j = 0; j < NONET_MAX_STALLS && game->obstacles[j].n_stalls > 0; j++)
        {
          JsonObject *stall = json_object_new ();

          json_object_set_string_member (stall, "technique",
                                         nonet_technique_get_id (game->obstacles[j].technique));
          json_object_set_int_member (stall, "time", game->obstacles[j].time);
          json_array_add_object_element (stalls, stall);
        }

      json_object_set_array_member (item, "stalls", stalls);
      json_array_add_object_element (items, item);
    }

  json_object_set_array_member (index, "games", items);

  return index;
}

static gboolean
read_stall (JsonArray *stalls, guint index, NonetObstacle *obstacle)
{
  JsonObject *stall;
  const char *id;

  obstacle->n_stalls = 1;

  return nonet_json_item_object (stalls, "stalls", index, &stall, NULL) &&
         nonet_json_member_string (stall, "technique", NONET_JSON_REQUIRED, &id, NULL) &&
         nonet_technique_from_id (id, &obstacle->technique) &&
         read_time (stall, "time", &obstacle->time, NULL);
}

static gboolean
read_index_item (JsonArray *items, guint index, NonetPastGame *game)
{
  JsonObject *item;
  JsonArray *stalls;

  if (!nonet_json_item_object (items, "games", index, &item, NULL) ||
      !read_facts (item, game, NULL) ||
      !nonet_json_member_array (item, "stalls", NONET_JSON_REQUIRED, &stalls, NULL))
    return FALSE;

  for (guint i = 0; i < MIN (json_array_get_length (stalls), NONET_MAX_STALLS); i++)
    if (!read_stall (stalls, i, &game->obstacles[i]))
      return FALSE;

  return TRUE;
}

/* A table from the name of each game's file to its NonetPastGame. */
static gpointer
read_index (JsonObject *index, GError **error)
{
  GHashTable *games;
  JsonArray *items;

  if (!nonet_json_member_array (index, "games", NONET_JSON_REQUIRED, &items, error))
    return NULL;

  games = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  for (guint i = 0; i < json_array_get_length (items); i++)
    {
      NonetPastGame game = { 0 };

      if (read_index_item (items, i, &game))
        g_hash_table_insert (games, dup_file_name (game.id), g_memdup2 (&game, sizeof game));
    }

  return games;
}

static const NonetFileFormat index_format = { 1, NULL, read_index,
                                              (GDestroyNotify)g_hash_table_unref };

/* Listing */

typedef struct
{
  GHashTable *files;
  GArray *games;
  gboolean index_is_behind;
} Listing;

static void
listing_free (gpointer data)
{
  g_autofree Listing *listing = data;

  g_hash_table_unref (listing->files);
  g_array_unref (listing->games);
}

/* Adds the game in the file @name, unless that is unreadable or the work is cancelled. */
static void
analyze (NonetDataFolder *folder, const char *name, GCancellable *cancellable, Listing *listing)
{
  NonetBudget budget = nonet_job_make_budget (cancellable);
  g_autofree char *path = nonet_data_folder_dup_path (folder, name);
  g_autoptr (Record) record = nonet_disk_read (path, NULL, &record_format, NULL);
  int n_obstacles = 0;

  if (record == NULL)
    return;

  for (guint i = 0; i < record->review->entries->len; i++)
    {
      const NonetReviewEntry *entry = &g_array_index (record->review->entries, NonetReviewEntry, i);
      NonetTechnique technique =
          entry->kind == NONET_ENTRY_STALL
              ? nonet_review_find_obstacle (record->review, entry->moment, &budget)
              : NONET_TECHNIQUE_NONE;

      if (technique != NONET_TECHNIQUE_NONE)
        record->game.obstacles[n_obstacles++] = (NonetObstacle){ technique, 1, entry->length };
    }

  if (g_cancellable_is_cancelled (cancellable))
    return;

  g_array_append_val (listing->games, record->game);
  listing->index_is_behind = TRUE;
}

static int
compare_games (gconstpointer a, gconstpointer b)
{
  const NonetPastGame *first = a;
  const NonetPastGame *second = b;

  if (first->ended != second->ended)
    return first->ended > second->ended ? -1 : 1;

  return strcmp (first->id, second->id);
}

static void
list_in_thread (GTask *task, gpointer folder, gpointer data, GCancellable *cancellable)
{
  g_autofree char *path = nonet_data_folder_dup_path (folder, INDEX);
  g_autoptr (GHashTable) index = nonet_disk_read (path, NULL, &index_format, NULL);
  Listing *listing = data;
  GHashTableIter iter;
  gpointer name;

  g_hash_table_iter_init (&iter, listing->files);
  while (g_hash_table_iter_next (&iter, &name, NULL))
    {
      const NonetPastGame *game = index != NULL ? g_hash_table_lookup (index, name) : NULL;

      if (game != NULL)
        g_array_append_vals (listing->games, game, 1);
      else if (g_str_has_suffix (name, ENDING) && !g_cancellable_is_cancelled (cancellable))
        analyze (folder, name, cancellable, listing);
    }

  g_array_sort (listing->games, compare_games);
  g_task_return_boolean (task, TRUE);
}

static void
on_files_listed (GObject *folder, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  Listing listing = { nonet_data_folder_list_finish (result, NULL),
                      g_array_new (FALSE, FALSE, sizeof (NonetPastGame)) };

  g_task_set_task_data (task, g_memdup2 (&listing, sizeof listing), listing_free);
  nonet_data_folder_run_long (NONET_DATA_FOLDER (folder), task, list_in_thread);
}

void
nonet_past_games_list_async (NonetDataFolder *folder,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  GTask *task = g_task_new (folder, cancellable, callback, user_data);

  g_task_set_name (task, "list past games");
  nonet_data_folder_list_async (folder, FOLDER, NULL, on_files_listed, task);
}

/* Even a cancelled listing keeps what it has worked out. */
GArray *
nonet_past_games_list_finish (GAsyncResult *result)
{
  GTask *task = G_TASK (result);
  const Listing *listing = g_task_get_task_data (task);

  if (listing->index_is_behind)
    nonet_data_folder_save_large (g_task_get_source_object (task), INDEX, &index_format,
                                  (NonetLargeContents){ write_index, g_array_copy (listing->games),
                                                        (GDestroyNotify)g_array_unref,
                                                        g_get_real_time () });

  return g_task_propagate_boolean (task, NULL) ? g_array_ref (listing->games) : NULL;
}

/* Stalls count for more than time, since the player may have been away during one. */
static int
compare_obstacles (gconstpointer a, gconstpointer b)
{
  const NonetObstacle *first = a;
  const NonetObstacle *second = b;

  if (first->n_stalls != second->n_stalls)
    return second->n_stalls - first->n_stalls;

  return (first->time < second->time) - (first->time > second->time);
}

GArray *
nonet_past_games_rank_obstacles (const GArray *games)
{
  GArray *ranking = g_array_new (FALSE, FALSE, sizeof (NonetObstacle));
  NonetObstacle totals[NONET_N_TECHNIQUES] = { 0 };

  for (guint i = 0; i < games->len; i++)
    for (int j = 0; j < NONET_MAX_STALLS; j++)
      {
        const NonetObstacle *stall = &g_array_index (games, NonetPastGame, i).obstacles[j];
        NonetObstacle *total = &totals[stall->technique];

        *total = (NonetObstacle){ stall->technique, total->n_stalls + stall->n_stalls,
                                  total->time + stall->time };
      }

  for (int technique = 0; technique < NONET_N_TECHNIQUES; technique++)
    if (totals[technique].n_stalls > 1 && nonet_technique_is_taught (technique))
      g_array_append_val (ranking, totals[technique]);

  g_array_sort (ranking, compare_obstacles);

  return ranking;
}
