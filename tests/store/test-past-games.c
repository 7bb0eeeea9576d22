#include "config.h"

#include "store/folder.h"
#include "store/nonet-past-games.h"
#include "store/nonet-session.h"

#define FIXTURE_ID "5f0c2a9e-7b1d-4c3e-9a55-0d6e8b7c4f21"
#define FIXTURE_FILE "past/" FIXTURE_ID ".json"

static NonetReview *
load (const char *id)
{
  g_autoptr (GAsyncResult) result = NULL;

  nonet_past_games_load_async (get_data_folder (), id, NULL, keep_result, &result);

  return nonet_past_games_load_finish (wait_for (&result), NULL);
}

static GArray *
list (void)
{
  g_autoptr (GAsyncResult) result = NULL;

  nonet_past_games_list_async (get_data_folder (), NULL, keep_result, &result);

  return nonet_past_games_list_finish (wait_for (&result));
}

static NonetPastGame
list_one (void)
{
  g_autoptr (GArray) games = list ();

  g_assert_cmpuint (games->len, ==, 1);

  return g_array_index (games, NonetPastGame, 0);
}

static void
test_version_1 (void)
{
  g_autoptr (NonetReview) review = NULL;
  NonetPastGame game;

  put_fixture (FIXTURE_FILE, "past-game.json");
  review = load (FIXTURE_ID);
  g_assert_cmpuint (review->timeline->len, ==, 8);
  g_assert_cmpint (nonet_timeline_get (review->timeline, 2)->board.digits[1], ==, 4);
  g_assert_cmpint (nonet_timeline_get (review->timeline, 3)->cause, ==, NONET_CAUSE_UNDO);
  g_assert_cmpint (nonet_timeline_get (review->timeline, 7)->helps, ==, 1);

  game = list_one ();
  g_assert_cmpstr (game.id, ==, FIXTURE_ID);
  g_assert_cmpint (game.ended, ==, 1796200000);
  g_assert_cmpint (game.time, ==, 161000);
  g_assert_cmpint (game.obstacles[0].technique, ==, NONET_TECHNIQUE_HIDDEN_SINGLE);
  g_assert_cmpint (game.obstacles[0].time, ==, 90000);
  g_assert_cmpint (game.obstacles[1].time, ==, 60000);
  g_assert_cmpint (game.obstacles[2].n_stalls, ==, 0);
}

/* The fixture names another technique than the game's file would. */
static void
test_index_version_1 (void)
{
  put_fixture (FIXTURE_FILE, "past-game.json");
  put_fixture ("past-index.json", "past-index.json");
  g_assert_cmpint (list_one ().obstacles[0].technique, ==, NONET_TECHNIQUE_X_WING);

  put_file ("past-index.json", "{\"games\":[7");
  g_assert_cmpint (list_one ().obstacles[0].technique, ==, NONET_TECHNIQUE_HIDDEN_SINGLE);
}

static void
test_a_variant_keeps_its_rules (void)
{
  g_autoptr (NonetGameState) state = NULL;
  g_autoptr (NonetReview) review = NULL;

  put_fixture ("save", "variant.json");
  state = read_save (path_of ("save"), NULL);
  state->status = NONET_GAME_REVEALED;
  nonet_past_games_add (get_data_folder (), state);
  review = load (state->id);

  g_assert_true (nonet_puzzle_equal (review->puzzle, state->puzzle));
  g_assert_cmpint (list_one ().category.mode, ==, NONET_MODE_VARIANT);
}

static void
test_a_game_is_studied_once (void)
{
  put_fixture (FIXTURE_FILE, "past-game.json");
  list_one ();
  put_file (FIXTURE_FILE, "damaged");
  g_assert_cmpint (list_one ().obstacles[1].time, ==, 60000);

  g_assert_null (load (FIXTURE_ID));
  settle ();
  g_assert_cmpint (n_problems_told, ==, 1);
  assert_file (FIXTURE_FILE ".unreadable", "damaged");
}

static void
hold_worker (GTask *task, gpointer source, gpointer release, GCancellable *cancellable)
{
  g_async_queue_pop (release);
  g_task_return_boolean (task, TRUE);
}

/* The caller may change it before the index is written. */
static void
test_the_list_is_the_callers (void)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GTask) holding = g_task_new (NULL, NULL, NULL, NULL);
  g_autoptr (GAsyncQueue) release = g_async_queue_new ();
  g_autoptr (GArray) games = NULL;

  put_fixture (FIXTURE_FILE, "past-game.json");
  nonet_past_games_list_async (get_data_folder (), NULL, keep_result, &result);
  wait_for (&result);

  g_task_set_task_data (holding, release, NULL);
  nonet_data_folder_run (get_data_folder (), holding, hold_worker);
  games = nonet_past_games_list_finish (result);
  g_array_set_size (games, 0);
  g_async_queue_push (release, games);
  settle ();

  put_file (FIXTURE_FILE, "damaged");
  g_assert_cmpint (list_one ().time, ==, 161000);
}

static void
test_an_id_is_no_path (void)
{
  put_fixture (SAMPLE_SAVE, "game.json");
  put_fixture (FIXTURE_FILE, "past-game.json");
  g_assert_null (load ("../" SAMPLE_KEY));
  g_assert_true (exists (SAMPLE_SAVE));
}

static void
test_a_refereed_game_only_once_it_is_over (void)
{
  g_autoptr (NonetGameState) sample = sample_state_new (NONET_MODE_KILLER);
  g_autoptr (NonetGame) game = nonet_game_new (nonet_game_state_new_refereed (sample->puzzle));
  const NonetGameState *state = nonet_game_get_state (game);
  g_autoptr (NonetReview) review = NULL;

  enter (game, state->cursor, sample->solution[state->cursor] % NONET_SIDE + 1);
  nonet_past_games_add (get_data_folder (), state);
  g_assert_null (load (state->id));

  nonet_game_end (game, FALSE);
  nonet_past_games_add (get_data_folder (), state);
  review = load (state->id);
  g_assert_cmpmem (review->solution, NONET_CELLS, sample->solution, NONET_CELLS);
  g_assert_true (g_array_index (review->entries, NonetReviewEntry, 0).mistake);
}

/* The last game ends before all the others, as when the computer's date is wrong. */
static void
test_only_the_last_games_stay (void)
{
  g_autoptr (GArray) games = NULL;

  for (int i = 1; i <= NONET_MAX_PAST_GAMES + 2; i++)
    {
      NonetGameState *state = sample_state_new (NONET_MODE_CLASSIC);
      g_autoptr (NonetGame) game = nonet_game_new (state);

      nonet_game_reveal (game);
      state->played = (i <= NONET_MAX_PAST_GAMES + 1 ? 1000 + i : 5) * G_TIME_SPAN_SECOND;
      nonet_past_games_add (get_data_folder (), state);
      settle ();
    }

  games = list ();
  g_assert_cmpuint (games->len, ==, NONET_MAX_PAST_GAMES);
  g_assert_cmpint (g_array_index (games, NonetPastGame, 0).ended, ==, 1001 + NONET_MAX_PAST_GAMES);
  g_assert_cmpint (g_array_index (games, NonetPastGame, games->len - 2).ended, ==, 1003);
  g_assert_cmpint (g_array_index (games, NonetPastGame, games->len - 1).ended, ==, 5);
}

static void
test_obstacles_are_ranked (void)
{
  static const NonetPastGame played[] = {
    { .obstacles = { { NONET_TECHNIQUE_X_WING, 1, 900 }, { NONET_TECHNIQUE_POINTING, 1, 10 } } },
    { .obstacles = { { NONET_TECHNIQUE_POINTING, 1, 20 }, { NONET_TECHNIQUE_W_WING, 1, 5000 } } },
    { .obstacles = { { NONET_TECHNIQUE_POINTING, 1, 30 }, { NONET_TECHNIQUE_X_WING, 1, 100 } } },
  };
  g_autoptr (GArray) games = g_array_new (FALSE, FALSE, sizeof (NonetPastGame));
  g_autoptr (GArray) ranking =
      nonet_past_games_rank_obstacles (g_array_append_vals (games, played, G_N_ELEMENTS (played)));
  const NonetObstacle *first = &g_array_index (ranking, NonetObstacle, 0);

  g_assert_cmpuint (ranking->len, ==, 2);
  g_assert_cmpint (first->technique, ==, NONET_TECHNIQUE_POINTING);
  g_assert_cmpint (first->n_stalls, ==, 3);
  g_assert_cmpint (first->time, ==, 60);
  g_assert_cmpint (first[1].technique, ==, NONET_TECHNIQUE_X_WING);
}

static void
test_timeline_version_1 (void)
{
  g_autoptr (NonetGameState) released = NULL;
  g_autoptr (NonetGameState) state = NULL;
  const NonetMoment *start;

  put_fixture ("practice", "practice.json");
  state = read_save (path_of ("practice"), NULL);
  g_assert_true (state->uncounted);
  g_assert_cmpuint (state->timeline->len, ==, 5);
  g_assert_cmpint (nonet_timeline_get (state->timeline, 4)->time, ==, 7000);

  put_fixture ("released", "game.json");
  put_fixture ("released.journal", "game.json.journal");
  released = read_save (path_of ("released"), NULL);
  start = nonet_timeline_get (released->timeline, 0);
  g_assert_cmpuint (released->timeline->len, ==, 1);
  g_assert_cmpint (start->time, ==, released->elapsed);
  g_assert_true (
      nonet_board_equal (&start->board, &nonet_history_get_present (&released->history)->board));
}

static void
win (NonetGame *game)
{
  for (int cell = 0; cell < NONET_CELLS; cell++)
    if (nonet_game_get_board (game)->digits[cell] != nonet_game_get_state (game)->solution[cell])
      enter (game, cell, nonet_game_get_state (game)->solution[cell]);

  g_assert_cmpint (nonet_game_get_status (game), ==, NONET_GAME_WON);
}

static void
test_practice_leaves_all_else_as_it_is (void)
{
  NonetSession *session = nonet_session_new (get_data_folder (), NONET_CATEGORY_DEFAULT);
  g_autofree char *record = read_fixture ("past-game.json");
  g_autofree char *save = read_fixture ("game.json");
  g_autoptr (NonetReview) review = NULL;
  g_autoptr (GArray) games = NULL;
  guint n_results;

  put_file (FIXTURE_FILE, record);
  put_file (SAMPLE_SAVE, save);
  review = load (FIXTURE_ID);
  nonet_session_start (session, nonet_review_branch (review, 4));
  win (nonet_session_get_game (session));
  nonet_session_replay (session);
  nonet_game_reveal (nonet_session_get_game (session));
  wait_until (nonet_results_is_loaded (nonet_session_get_results (session)));
  settle ();

  nonet_results_get_all (nonet_session_get_results (session), &n_results);
  g_assert_cmpuint (n_results, ==, 0);
  assert_file (FIXTURE_FILE, record);
  assert_file (SAMPLE_SAVE, save);

  games = list ();
  g_assert_cmpuint (games->len, ==, 3);
  for (guint i = 0; i < games->len; i++)
    {
      const NonetPastGame *game = &g_array_index (games, NonetPastGame, i);

      g_assert_cmpint (game->practice, ==, !g_str_equal (game->id, FIXTURE_ID));
    }

  nonet_session_close (session);
  settle ();
  g_object_unref (session);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/past-games/version-1", test_version_1);
  g_test_add_func ("/past-games/index-version-1", test_index_version_1);
  g_test_add_func ("/past-games/a-variant-keeps-its-rules", test_a_variant_keeps_its_rules);
  g_test_add_func ("/past-games/a-game-is-studied-once", test_a_game_is_studied_once);
  g_test_add_func ("/past-games/the-list-is-the-callers", test_the_list_is_the_callers);
  g_test_add_func ("/past-games/an-id-is-no-path", test_an_id_is_no_path);
  g_test_add_func ("/past-games/a-refereed-game-only-once-it-is-over",
                   test_a_refereed_game_only_once_it_is_over);
  g_test_add_func ("/past-games/only-the-last-games-stay", test_only_the_last_games_stay);
  g_test_add_func ("/past-games/obstacles-are-ranked", test_obstacles_are_ranked);
  g_test_add_func ("/past-games/timeline-version-1", test_timeline_version_1);
  g_test_add_func ("/past-games/practice-leaves-all-else-as-it-is",
                   test_practice_leaves_all_else_as_it_is);

  return g_test_run ();
}
