#include "config.h"

#include "daily/nonet-calendar.h"
#include "engine/nonet-game.h"
#include "formats/nonet-json-member.h"
#include "formats/nonet-link.h"
#include "store/folder.h"
#include "store/nonet-session.h"
#include "support/log.h"
#include "support/noon.h"
#include "support/wait.h"

#define EASY ((NonetCategory){ NONET_MODE_CLASSIC, NONET_LEVEL_EASY })

static NonetGame *
wait_for_game (NonetSession *session)
{
  wait_until (!nonet_session_is_busy (session));

  return nonet_session_get_game (session);
}

static NonetSession *
open_session (void)
{
  NonetSession *session = nonet_session_new (get_data_folder (), EASY);

  nonet_session_launch (session);
  wait_until (nonet_results_is_loaded (nonet_session_get_results (session)));
  wait_for_game (session);

  return session;
}

static NonetSession *
open_session_with_sample (void)
{
  put_fixture ("last-played.json", "last-played.json");
  put_fixture (SAMPLE_SAVE, "game.json");

  return open_session ();
}

/* A worker may hold the store for a moment yet. */
static void
close_session (NonetSession *session)
{
  NonetGame *game = nonet_session_get_game (session);

  g_object_add_weak_pointer (G_OBJECT (game), (gpointer *)&game);
  nonet_session_close (session);
  close_data_folders (NULL);
  g_assert_finalize_object (session);

  wait_until (g_atomic_pointer_get (&game) == NULL);
}

static void
open_text (NonetSession *session, const char *text)
{
  g_autoptr (GFile) file = g_file_new_for_path (path_of ("puzzle"));

  put_file ("puzzle", text);
  nonet_session_open (session, file, NULL);
}

static void
test_the_first_game_is_resumed (void)
{
  NonetSession *session = open_session ();
  g_autoptr (NonetPuzzle) dealt =
      nonet_puzzle_ref (nonet_game_get_puzzle (nonet_session_get_game (session)));

  g_assert_cmpint (dealt->level, ==, NONET_LEVEL_EASY);
  close_session (session);

  session = open_session ();
  g_assert_true (
      nonet_puzzle_equal (nonet_game_get_puzzle (nonet_session_get_game (session)), dealt));
  close_session (session);
}

static void
test_only_an_untouched_game_is_dropped (void)
{
  NonetSession *session = open_session_with_sample ();
  NonetGame *played = nonet_session_get_game (session);
  g_autofree char *key = NULL;
  g_autofree char *untouched = NULL;
  char line[NONET_CELLS + 1];

  nonet_grid_to_text (nonet_game_get_puzzle (played)->givens, line);
  nonet_session_deal (session, EASY);
  key = nonet_store_dup_key (nonet_game_get_state (wait_for_game (session)));
  untouched = g_strconcat (key, ".json", NULL);
  settle ();
  g_assert_true (exists (untouched));

  open_text (session, line);
  g_assert_cmpint (nonet_game_get_state (wait_for_game (session))->hints, ==, 1);
  close_session (session);
  g_assert_false (exists (untouched));
}

static void
test_a_position_is_one_move (void)
{
  NonetSession *session = open_session_with_sample ();
  NonetGame *game = nonet_session_get_game (session);
  const NonetGameState *state = nonet_game_get_state (game);
  NonetBoard before = *nonet_game_get_board (game);
  int cell = nonet_cells_first (nonet_grid_find (before.digits, 0));
  NonetPuzzlePosition position = { 0 };
  g_autoptr (NonetPuzzle) puzzle = NULL;
  g_autofree char *link = NULL;
  int helps = state->helps;

  position.entries[cell] = state->solution[cell];
  puzzle = nonet_puzzle_copy_at (state->puzzle, &position);
  link = nonet_link_from_puzzle (puzzle);

  open_text (session, link);
  g_assert_true (wait_for_game (session) == game);
  g_assert_cmpint (nonet_game_get_board (game)->digits[cell], ==, state->solution[cell]);
  g_assert_cmpint (state->helps, ==, helps + 1);

  nonet_game_undo (game);
  g_assert_true (nonet_board_equal (nonet_game_get_board (game), &before));

  nonet_session_play_puzzle (session, puzzle);
  g_assert_true (nonet_board_equal (nonet_game_get_board (wait_for_game (session)), &before));
  close_session (session);

  session = open_session ();
  nonet_session_delete (session, nonet_game_get_state (nonet_session_get_game (session)));
  wait_for_game (session);
  nonet_session_play_puzzle (session, puzzle);
  game = wait_for_game (session);
  g_assert_cmpint (nonet_game_get_board (game)->digits[cell], ==, position.entries[cell]);
  g_assert_null (nonet_game_get_puzzle (game)->position);
  close_session (session);
}

static void
test_a_solved_position_ends_no_game (void)
{
  NonetSession *session = open_session_with_sample ();
  NonetGame *game = nonet_session_get_game (session);
  const NonetGameState *state = nonet_game_get_state (game);
  NonetBoard before = *nonet_game_get_board (game);
  NonetPuzzlePosition position = { 0 };
  g_autoptr (NonetPuzzle) puzzle = NULL;
  g_autofree char *link = NULL;

  memcpy (position.entries, state->solution, NONET_CELLS);
  puzzle = nonet_puzzle_copy_at (state->puzzle, &position);
  link = nonet_link_from_puzzle (puzzle);

  open_text (session, link);
  g_assert_true (wait_for_game (session) == game);
  g_assert_false (nonet_game_state_is_over (state));
  g_assert_true (nonet_board_equal (nonet_game_get_board (game), &before));
  close_session (session);
}

static void
test_a_bad_file_leaves_the_game (void)
{
  NonetSession *session = open_session_with_sample ();
  NonetGame *game = nonet_session_get_game (session);
  int failures = 0;

  g_signal_connect_swapped (session, "open-failed", G_CALLBACK (count_call), &failures);
  open_text (session, "no puzzle");
  g_assert_true (wait_for_game (session) == game);
  g_assert_cmpint (failures, ==, 1);
  close_session (session);
}

static void
keep_cause (char **kept, gpointer subject, const char *cause)
{
  g_free (*kept);
  *kept = g_strdup (cause);
}

static void
test_a_refusal_names_its_cause (void)
{
  NonetSession *session = open_session_with_sample ();
  g_autoptr (GFile) missing = g_file_new_for_path (path_of ("missing"));
  g_autofree char *empty = g_strnfill (NONET_CELLS, '.');
  g_autofree char *cause = NULL;

  g_signal_connect_swapped (session, "open-failed", G_CALLBACK (keep_cause), &cause);
  nonet_session_open (session, missing, NULL);
  wait_for_game (session);
  g_assert_cmpstr (cause, ==, "No such file or directory.");

  g_signal_connect_swapped (session, "unplayable", G_CALLBACK (keep_cause), &cause);
  nonet_session_open_text (session, empty);
  wait_for_game (session);
  g_assert_cmpstr (cause, ==, "This puzzle has more than one solution.");
  close_session (session);
}

static void
test_the_last_request_wins (void)
{
  NonetSession *session = open_session_with_sample ();

  nonet_session_deal (session, EASY);
  nonet_session_deal (session, (NonetCategory){ NONET_MODE_DIAGONAL, NONET_LEVEL_EASY });
  g_assert_cmpint (nonet_game_get_puzzle (wait_for_game (session))->rules->mode, ==,
                   NONET_MODE_DIAGONAL);
  close_session (session);
}

static void
test_finish_and_replay (void)
{
  NonetSession *session = open_session_with_sample ();

  nonet_game_reveal (nonet_session_get_game (session));
  settle ();
  g_assert_false (exists (SAMPLE_SAVE));
  g_assert_false (exists (SAMPLE_SAVE ".journal"));

  nonet_session_replay (session);
  g_assert_true (nonet_game_state_was_helped (nonet_game_get_state (wait_for_game (session))));
  close_session (session);
  g_assert_true (exists (SAMPLE_SAVE));
}

static void
win (NonetGame *game)
{
  for (int cell = 0; cell < NONET_CELLS; cell++)
    if (nonet_game_get_board (game)->digits[cell] != nonet_game_get_state (game)->solution[cell])
      enter (game, cell, nonet_game_get_state (game)->solution[cell]);
}

static guint
count_results (NonetSession *session)
{
  guint n_results;

  settle ();
  nonet_results_get_all (nonet_session_get_results (session), &n_results);

  return n_results;
}

static void
assert_stage (NonetSession *session, NonetLevel stage, gboolean uncounted)
{
  const NonetGameState *state = nonet_game_get_state (wait_for_game (session));

  g_assert_true (nonet_session_has_daily (session));
  g_assert_cmpint (state->puzzle->level, ==, stage);
  g_assert_cmpint (state->uncounted, ==, uncounted);
}

static void
test_a_game_off_the_session_leaves_memory (void)
{
  NonetSession *session = open_session_with_sample ();
  NonetGame *game = nonet_session_get_game (session);

  g_object_add_weak_pointer (G_OBJECT (game), (gpointer *)&game);
  enter (game, 2, 3);
  nonet_session_deal (session, EASY);
  wait_for_game (session);
  settle ();
  g_assert_null (game);

  nonet_session_continue (session, SAMPLE_KEY);
  g_assert_cmpint (nonet_game_get_board (wait_for_game (session))->digits[2], ==, 3);
  close_session (session);
}

static void
test_only_a_move_counts_as_playing (void)
{
  const gint64 long_ago = G_TIME_SPAN_DAY;
  NonetSession *session = open_session ();

  put_fixture (SAMPLE_SAVE, "game.json");
  nonet_disk_set_date (path_of (SAMPLE_SAVE), long_ago);
  nonet_session_continue (session, SAMPLE_KEY);
  nonet_game_set_in_view (wait_for_game (session), TRUE);
  settle ();
  g_assert_cmpint (nonet_disk_get_date (path_of (SAMPLE_SAVE)), ==, long_ago);

  enter (nonet_session_get_game (session), 2, 3);
  close_session (session);
  g_assert_cmpint (nonet_disk_get_date (path_of (SAMPLE_SAVE)), >, long_ago);
}

static void
test_a_deleted_game_leaves_the_board (void)
{
  NonetSession *session = open_session_with_sample ();
  g_autoptr (NonetGameState) copy =
      nonet_game_state_copy (nonet_game_get_state (nonet_session_get_game (session)));

  nonet_session_delete (session, copy);
  nonet_session_cancel (session);
  g_assert_true (nonet_game_state_is_untouched (nonet_game_get_state (wait_for_game (session))));
  settle ();
  g_assert_false (exists (SAMPLE_SAVE));

  nonet_session_restore (session, copy);
  settle ();
  g_assert_cmpint (nonet_game_get_state (nonet_session_get_game (session))->hints, ==, 1);
  close_session (session);
  g_assert_true (exists (SAMPLE_SAVE));
}

static void
test_stages_open_in_any_order (void)
{
  const NonetLevel others[] = { NONET_LEVEL_EASY, NONET_LEVEL_MEDIUM, NONET_LEVEL_EXPERT };
  NonetSession *session = open_session_with_sample ();
  NonetGame *ordinary = nonet_session_get_game (session);
  int completions = 0;

  g_signal_connect_swapped (session, "day-complete", G_CALLBACK (count_call), &completions);

  nonet_session_play_stage (session, nonet_day_get_today (), NONET_LEVEL_HARD);
  assert_stage (session, NONET_LEVEL_HARD, FALSE);
  win (nonet_session_get_game (session));

  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    {
      nonet_session_play_daily (session);
      assert_stage (session, others[i], FALSE);
      win (nonet_session_get_game (session));
    }

  settle ();
  nonet_session_play_daily (session);
  wait_for_game (session);
  g_assert_cmpint (completions, ==, 1);

  nonet_session_play_stage (session, nonet_day_get_today (), NONET_LEVEL_EASY);
  assert_stage (session, NONET_LEVEL_EASY, TRUE);
  nonet_session_leave_daily (session);
  g_assert_true (nonet_session_get_game (session) == ordinary);
  g_assert_cmpuint (count_results (session), ==, NONET_N_STAGES);
  close_session (session);
}

static void
test_a_launch_returns_to_the_stage (void)
{
  NonetSession *session;

  put_fixture ("daily/2020-02-29-easy.json", "daily.json");
  put_fixture ("last-stage.json", "last-stage.json");
  session = open_session_with_sample ();
  assert_stage (session, NONET_LEVEL_EASY, FALSE);

  nonet_session_play_stage (session, nonet_day_get_today (), NONET_LEVEL_HARD);
  wait_for_game (session);
  close_session (session);
  session = open_session ();
  assert_stage (session, NONET_LEVEL_HARD, FALSE);

  win (nonet_session_get_game (session));
  close_session (session);
  session = open_session ();
  g_assert_false (nonet_session_has_daily (session));
  g_assert_cmpint (nonet_game_get_state (nonet_session_get_game (session))->hints, ==, 1);

  nonet_session_play_stage (session, nonet_day_get_today () - 1, NONET_LEVEL_HARD);
  assert_stage (session, NONET_LEVEL_HARD, TRUE);
  close_session (session);
  session = open_session ();
  g_assert_false (nonet_session_has_daily (session));
  close_session (session);
}

/* The fixture is an Easy stage that was begun on its day, long ago. */
static void
test_a_late_stage_leaves_no_result (void)
{
  NonetSession *session = open_session_with_sample ();
  NonetDay day;

  g_assert_true (nonet_day_from_id ("2020-02-29", &day));
  put_fixture ("daily/2020-02-29-easy.json", "daily.json");
  nonet_session_play_stage (session, day, NONET_LEVEL_EASY);
  assert_stage (session, NONET_LEVEL_EASY, FALSE);
  g_assert_cmpint (nonet_game_get_state (nonet_session_get_game (session))->hints, ==, 1);

  win (nonet_session_get_game (session));
  g_assert_cmpuint (count_results (session), ==, 0);
  g_assert_false (exists ("daily/2020-02-29-easy.json"));
  close_session (session);
}

static void
test_a_win_is_kept_until_it_is_logged (void)
{
  NonetSession *session = open_session_with_sample ();

  put_file ("results.jsonl/in-the-way", "");
  win (nonet_session_get_game (session));
  close_session (session);
  g_assert_true (exists (SAMPLE_SAVE));

  remove_tree (path_of ("results.jsonl"));
  session = open_session ();
  g_assert_cmpuint (count_results (session), ==, 1);
  g_assert_false (exists (SAMPLE_SAVE));
  close_session (session);
}

static void
wait_for_results (NonetSession *session, guint n_results)
{
  wait_until (count_results (session) >= n_results);
}

static const NonetResult *
get_last_result (NonetSession *session)
{
  guint n_results;
  const NonetResult *all = nonet_results_get_all (nonet_session_get_results (session), &n_results);

  return &all[n_results - 1];
}

/* Neither is the game that the next run resumes. */
static void
test_wins_off_the_board_are_logged_by_the_next_run (void)
{
  NonetSession *session = open_session_with_sample ();

  put_file ("results.jsonl/in-the-way", "");
  win (nonet_session_get_game (session));
  nonet_session_deal (session, EASY);
  wait_for_game (session);
  nonet_session_play_daily (session);
  win (wait_for_game (session));
  close_session (session);

  remove_tree (path_of ("results.jsonl"));
  session = open_session ();
  wait_for_results (session, 2);
  g_assert_false (exists (SAMPLE_SAVE));
  close_session (session);
}

static void
test_a_win_counts_for_the_day_that_it_was_made (void)
{
  g_autoptr (NonetGameState) stage = NULL;
  g_autoptr (JsonObject) save = NULL;
  g_autoptr (NonetGame) game = NULL;
  g_autofree char *text = NULL;
  NonetSession *session;

  put_fixture ("stage", "daily.json");
  game = nonet_game_new (read_save (path_of ("stage"), NULL));
  win (game);
  stage = nonet_game_state_copy (nonet_game_get_state (game));
  stage->played = stage->day * G_TIME_SPAN_DAY + G_TIME_SPAN_HOUR;
  save = nonet_save_format_write (stage);
  text = nonet_json_print (save);
  put_file ("daily/2020-02-29-easy.json", text);

  session = open_session ();
  wait_for_results (session, 1);
  g_assert_cmpint (get_last_result (session)->day, ==, stage->day);
  g_assert_cmpint (get_last_result (session)->ended, ==, stage->played / G_TIME_SPAN_SECOND);
  close_session (session);
}

static void
test_a_stage_counts_on_its_own_day (void)
{
  NonetSession *session = open_session ();
  NonetGameState *stage;

  nonet_session_play_daily (session);
  stage = nonet_game_state_copy (nonet_game_get_state (wait_for_game (session)));
  nonet_session_leave_daily (session);
  stage->uncounted = TRUE;
  g_test_queue_unref (nonet_store_add (nonet_session_get_store (session), stage));
  close_session (session);

  session = open_session ();
  nonet_session_play_daily (session);
  assert_stage (session, NONET_LEVEL_EASY, FALSE);
  close_session (session);
}

static void
reopen_puzzle (NonetSession **session, NonetPuzzle *puzzle)
{
  close_session (*session);
  *session = open_session ();
  nonet_session_play_puzzle (*session, puzzle);
  wait_for_game (*session);
}

static void
reveal (NonetSession *session)
{
  nonet_game_reveal (nonet_session_get_game (session));
}

static void
check_and_delete (NonetSession *session)
{
  nonet_game_check (nonet_session_get_game (session));
  nonet_session_delete (session, nonet_game_get_state (nonet_session_get_game (session)));
  wait_for_game (session);
}

static void
only_delete (NonetSession *session)
{
  nonet_session_delete (session, nonet_game_get_state (nonet_session_get_game (session)));
  wait_for_game (session);
}

static void
test_help_follows_the_puzzle (void)
{
  void (*const ways[]) (NonetSession *) = { reveal, check_and_delete, only_delete };

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      NonetSession *session = open_session ();
      g_autoptr (NonetPuzzle) puzzle = NULL;

      nonet_session_deal (session, EASY);
      puzzle = nonet_puzzle_ref (nonet_game_get_puzzle (wait_for_game (session)));
      enter (nonet_session_get_game (session),
             nonet_game_get_state (nonet_session_get_game (session))->cursor, 1);
      ways[i](session);
      reopen_puzzle (&session, puzzle);
      win (nonet_session_get_game (session));

      g_assert_true (get_last_result (session)->won);
      g_assert_cmpint (get_last_result (session)->helped, ==, ways[i] != only_delete);
      close_session (session);
    }
}

static void
test_solving_a_copy_helps_the_stage (void)
{
  NonetSession *session = open_session ();
  g_autoptr (NonetPuzzle) puzzle = NULL;

  nonet_session_play_daily (session);
  puzzle = nonet_puzzle_ref (nonet_game_get_puzzle (wait_for_game (session)));
  reopen_puzzle (&session, puzzle);
  reveal (session);
  nonet_session_play_daily (session);
  win (wait_for_game (session));

  g_assert_cmpint (get_last_result (session)->day, !=, NONET_NO_DAY);
  g_assert_true (get_last_result (session)->helped);
  close_session (session);
}

static void
test_known_puzzles_version_1 (void)
{
  g_autoptr (NonetPuzzle) puzzle = sample_puzzle_new (NONET_MODE_CLASSIC, NULL);
  NonetSession *session;

  put_fixture ("known.json", "known.json");
  session = open_session ();
  reopen_puzzle (&session, puzzle);
  g_assert_true (nonet_game_get_state (nonet_session_get_game (session))->known);
  close_session (session);
}

/* A copy of the only deleted game, or NULL if there is none. */
static NonetGameState *
dup_deleted (NonetSession *session)
{
  NonetStore *store = nonet_session_get_store (session);
  g_autoptr (GAsyncResult) listed = NULL;
  g_autoptr (GAsyncResult) read = NULL;
  g_autoptr (GPtrArray) games = NULL;

  nonet_store_list_async (store, TRUE, NULL, keep_result, &listed);
  games = nonet_store_list_finish (store, wait_for (&listed), NULL);
  if (games->len == 0)
    return NULL;

  g_assert_cmpuint (games->len, ==, 1);
  nonet_store_peek_async (store, nonet_saved_game_get_key (games->pdata[0]), NULL, keep_result,
                          &read);

  return nonet_store_peek_finish (wait_for (&read), NULL);
}

static void
test_restoring_loses_neither_game (void)
{
  NonetSession *session = open_session_with_sample ();
  g_autoptr (NonetPuzzle) puzzle = sample_puzzle_new (NONET_MODE_CLASSIC, NULL);
  g_autoptr (NonetGameState) first = NULL;
  g_autoptr (NonetGameState) second = NULL;

  only_delete (session);
  reopen_puzzle (&session, puzzle);
  enter (nonet_session_get_game (session), 2, 8);

  first = dup_deleted (session);
  nonet_session_restore (session, first);
  nonet_session_restore (session, first);
  settle ();
  g_assert_cmpint (nonet_game_get_state (nonet_session_get_game (session))->hints, ==, 1);

  second = dup_deleted (session);
  g_assert_cmpint (nonet_history_get_present (&second->history)->board.digits[2], ==, 8);
  close_session (session);
}

static void
test_only_the_last_deleted_games_stay (void)
{
  NonetSession *session = open_session ();

  for (int i = 0; i <= 50; i++)
    {
      g_autofree char *name = g_strdup_printf ("deleted/%d.json", i);

      put_fixture (name, "game.json");
      nonet_disk_set_date (path_of (name), i * G_TIME_SPAN_DAY);
    }

  nonet_store_list_async (nonet_session_get_store (session), TRUE, NULL, NULL, NULL);
  close_session (session);
  g_assert_true (exists ("deleted/1.json"));
  g_assert_false (exists ("deleted/0.json"));
}

static void
test_a_game_stays_until_its_deleted_copy_is_written (void)
{
  NonetSession *session = open_session_with_sample ();

  put_file ("deleted", "");
  only_delete (session);
  g_assert_true (
      nonet_game_state_is_untouched (nonet_game_get_state (nonet_session_get_game (session))));
  close_session (session);
  g_assert_true (exists (SAMPLE_SAVE));
}

static void
test_replaying_keeps_an_unlogged_win (void)
{
  NonetSession *session = open_session_with_sample ();

  put_file ("results.jsonl/in-the-way", "");
  win (nonet_session_get_game (session));
  nonet_session_replay (session);
  close_session (session);

  remove_tree (path_of ("results.jsonl"));
  session = open_session ();
  wait_for_results (session, 1);
  g_assert_true (get_last_result (session)->won);
  close_session (session);
}

static void
test_another_given_hides_no_help (void)
{
  NonetSession *session = open_session ();
  const NonetGameState *dealt = nonet_game_get_state (nonet_session_get_game (session));
  g_autoptr (NonetPuzzle) easier = NULL;
  guint8 givens[NONET_CELLS];

  memcpy (givens, dealt->puzzle->givens, sizeof givens);
  givens[dealt->cursor] = dealt->solution[dealt->cursor];
  easier = nonet_puzzle_new (dealt->puzzle->rules, givens, NONET_LEVEL_NONE);
  reveal (session);
  reopen_puzzle (&session, easier);
  g_assert_true (nonet_game_get_state (nonet_session_get_game (session))->known);
  close_session (session);
}

static void
test_a_deal_waits_for_the_one_under_way (void)
{
  NonetSession *session = open_session ();
  NonetGame *game;

  nonet_session_prepare (session, (NonetCategory){ NONET_MODE_DIAGONAL, NONET_LEVEL_EASY });
  nonet_session_deal (session, (NonetCategory){ NONET_MODE_DIAGONAL, NONET_LEVEL_EASY });
  nonet_session_prepare (session, EASY);
  game = wait_for_game (session);
  g_assert_cmpint (nonet_game_get_puzzle (game)->rules->mode, ==, NONET_MODE_DIAGONAL);

  nonet_session_prepare (session, EASY);
  nonet_session_deal (session, EASY);
  nonet_session_cancel (session);
  g_assert_true (nonet_session_get_game (session) == game);

  nonet_session_deal (session, EASY);
  g_assert_cmpint (nonet_game_get_puzzle (wait_for_game (session))->rules->mode, ==, EASY.mode);
  close_session (session);
}

static void
test_debug_log (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  guint storage = g_log_set_handler (NONET_LOG_STORAGE, G_LOG_LEVEL_DEBUG, keep_message, log);
  guint game = g_log_set_handler (NONET_LOG_GAME, G_LOG_LEVEL_DEBUG, keep_message, log);
  NonetSession *session = open_session_with_sample ();

  win (nonet_session_get_game (session));
  close_session (session);
  g_log_remove_handler (NONET_LOG_STORAGE, storage);
  g_log_remove_handler (NONET_LOG_GAME, game);

  g_assert_nonnull (strstr (log->str, "Nonet-Game: On the board"));
  g_assert_nonnull (strstr (log->str, "NONET_GAME_WON"));
  g_assert_nonnull (strstr (log->str, "Nonet-Storage: Wrote results.jsonl"));
  g_assert_nonnull (strstr (log->str, "Nonet-Storage: Deleted " SAMPLE_SAVE));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/session/the-first-game-is-resumed", test_the_first_game_is_resumed);
  g_test_add_func ("/session/only-an-untouched-game-is-dropped",
                   test_only_an_untouched_game_is_dropped);
  g_test_add_func ("/session/a-position-is-one-move", test_a_position_is_one_move);
  g_test_add_func ("/session/a-solved-position-ends-no-game", test_a_solved_position_ends_no_game);
  g_test_add_func ("/session/a-bad-file-leaves-the-game", test_a_bad_file_leaves_the_game);
  g_test_add_func ("/session/a-refusal-names-its-cause", test_a_refusal_names_its_cause);
  g_test_add_func ("/session/the-last-request-wins", test_the_last_request_wins);
  g_test_add_func ("/session/a-deal-waits-for-the-one-under-way",
                   test_a_deal_waits_for_the_one_under_way);
  g_test_add_func ("/session/finish-and-replay", test_finish_and_replay);
  g_test_add_func ("/session/a-game-off-the-session-leaves-memory",
                   test_a_game_off_the_session_leaves_memory);
  g_test_add_func ("/session/only-a-move-counts-as-playing", test_only_a_move_counts_as_playing);
  g_test_add_func ("/session/a-deleted-game-leaves-the-board",
                   test_a_deleted_game_leaves_the_board);
  g_test_add_func ("/session/stages-open-in-any-order", test_stages_open_in_any_order);
  g_test_add_func ("/session/a-launch-returns-to-the-stage", test_a_launch_returns_to_the_stage);
  g_test_add_func ("/session/a-late-stage-leaves-no-result", test_a_late_stage_leaves_no_result);
  g_test_add_func ("/session/a-win-is-kept-until-it-is-logged",
                   test_a_win_is_kept_until_it_is_logged);
  g_test_add_func ("/session/wins-off-the-board-are-logged-by-the-next-run",
                   test_wins_off_the_board_are_logged_by_the_next_run);
  g_test_add_func ("/session/a-win-counts-for-the-day-that-it-was-made",
                   test_a_win_counts_for_the_day_that_it_was_made);
  g_test_add_func ("/session/a-stage-counts-on-its-own-day", test_a_stage_counts_on_its_own_day);
  g_test_add_func ("/session/help-follows-the-puzzle", test_help_follows_the_puzzle);
  g_test_add_func ("/session/solving-a-copy-helps-the-stage", test_solving_a_copy_helps_the_stage);
  g_test_add_func ("/session/known-puzzles-version-1", test_known_puzzles_version_1);
  g_test_add_func ("/session/restoring-loses-neither-game", test_restoring_loses_neither_game);
  g_test_add_func ("/session/only-the-last-deleted-games-stay",
                   test_only_the_last_deleted_games_stay);
  g_test_add_func ("/session/a-game-stays-until-its-deleted-copy-is-written",
                   test_a_game_stays_until_its_deleted_copy_is_written);
  g_test_add_func ("/session/replaying-keeps-an-unlogged-win",
                   test_replaying_keeps_an_unlogged_win);
  g_test_add_func ("/session/another-given-hides-no-help", test_another_given_hides_no_help);
  g_test_add_func ("/session/debug-log", test_debug_log);

  return g_test_run ();
}
