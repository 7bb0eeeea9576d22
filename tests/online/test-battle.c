/* Two battles against each other, through the real server, which the first of them hosts. */

#include "config.h"

#include <signal.h>
#include <unistd.h>

#include "engine/nonet-embargo.h"
#include "engine/nonet-game.h"
#include "online/player.h"
#include "solver/nonet-search.h"
#include "support/log.h"

typedef struct
{
  NonetBattle *one;
  NonetBattle *two;
  guint8 solution[NONET_CELLS];
  NonetCells open;
} Pair;

#define ROOM(battle) nonet_battle_get_room (battle)
#define GAME(battle) nonet_battle_get_game (battle)

static void
count_countdown (NonetBattle *battle, GParamSpec *pspec, int *count)
{
  if (nonet_battle_get_phase (battle) != NONET_BATTLE_COUNTDOWN)
    return;

  g_assert_null (GAME (battle));
  (*count)++;
}

static void
start_round (Pair *pair, void (*ask) (NonetBattle *battle))
{
  NonetPuzzle *puzzle;
  int n_countdowns = 0;

  g_signal_connect (pair->one, "notify::phase", G_CALLBACK (count_countdown), &n_countdowns);
  ask (pair->one);
  ask (pair->two);
  wait_for_phase (pair->one, NONET_BATTLE_PLAYING);
  wait_for_phase (pair->two, NONET_BATTLE_PLAYING);
  g_signal_handlers_disconnect_by_data (pair->one, &n_countdowns);
  g_assert_cmpint (n_countdowns, ==, 1);

  puzzle = nonet_game_get_puzzle (GAME (pair->one));
  g_assert_true (nonet_puzzle_equal (puzzle, nonet_game_get_puzzle (GAME (pair->two))));
  g_assert_cmpint (nonet_search_solve (puzzle->rules, puzzle->givens, NULL, pair->solution), ==,
                   NONET_SOLUTIONS_ONE);
  g_assert_true (nonet_embargo_covers (puzzle, NULL));
  pair->open = nonet_grid_find (puzzle->givens, 0);
}

static void
set_up (Pair *pair)
{
  g_autofree char *invite = NULL;
  g_autofree char *server = NULL;
  NonetRoomCode code;

  put_online_fixture ("one/host.json", "host.json");
  pair->one = player_new ("one");
  pair->two = player_new ("two");

  nonet_battle_host (pair->one, EASY_CLASSIC, "One");
  wait_for_phase (pair->one, NONET_BATTLE_LOBBY);
  invite = nonet_battle_dup_invite (pair->one);
  server = nonet_invite_read (invite, &code, NULL);
  nonet_battle_join (pair->two, server, code.text, "Two");
  wait_for_phase (pair->two, NONET_BATTLE_LOBBY);
}

/* A fixture's teardown would come too late: the scratch folder goes before it. */
static void
run_with_pair (gconstpointer test)
{
  Pair pair = { 0 };

  set_up (&pair);
  ((void (*) (Pair *))test) (&pair);
  player_quit (pair.two);
  player_quit (pair.one);
  wait_for_children ();
}

static void
fill (Pair *pair, NonetBattle *battle)
{
  NONET_FOREACH_CELL (cell, nonet_grid_find (nonet_game_get_board (GAME (battle))->digits, 0))
    enter (GAME (battle), cell, pair->solution[cell]);
}

static NonetHint
ask_hint (NonetBattle *battle)
{
  g_autoptr (GAsyncResult) result = NULL;

  nonet_game_hint_async (GAME (battle), NULL, keep_result, &result);

  return nonet_game_hint_finish (GAME (battle), wait_for (&result));
}

static void
assert_result (NonetBattle *winner, NonetBattle *loser, NonetGameStatus status)
{
  wait_for_phase (winner, NONET_BATTLE_FINISHED);
  wait_for_phase (loser, NONET_BATTLE_FINISHED);
  g_assert_cmpint (ROOM (winner)->outcome, ==, NONET_OUTCOME_WON);
  g_assert_cmpint (ROOM (loser)->outcome, ==, NONET_OUTCOME_LOST);
  g_assert_cmpint (nonet_game_get_status (GAME (winner)), ==, status);
  g_assert_cmpint (nonet_game_get_status (GAME (loser)), ==, NONET_GAME_STOPPED);
  g_assert_cmpint (nonet_game_get_time (GAME (loser)), ==, ROOM (winner)->elapsed);
  g_assert_false (nonet_embargo_covers (nonet_game_get_puzzle (GAME (loser)), NULL));
}

static void
test_two_rounds (Pair *pair)
{
  int cell;

  g_assert_cmpstr (ROOM (pair->two)->opponent.nickname, ==, "One");
  start_round (pair, nonet_battle_ready);

  cell = nonet_cells_first (pair->open);
  enter (GAME (pair->one), cell, pair->solution[cell] % NONET_SIDE + 1);
  wait_until (ROOM (pair->two)->opponent.filled == 1);
  g_assert_cmpint (ask_hint (pair->one), ==, NONET_HINT_WRONG);
  nonet_game_undo (GAME (pair->one));
  wait_until (ROOM (pair->two)->opponent.filled == 0);
  g_assert_cmpint (ask_hint (pair->one), ==, NONET_HINT_FILLED);
  g_assert_cmpint (ask_hint (pair->one), ==, NONET_HINT_FILLED);
  g_assert_cmpint (ask_hint (pair->one), ==, NONET_HINT_NONE);

  fill (pair, pair->one);
  assert_result (pair->one, pair->two, NONET_GAME_WON);

  start_round (pair, nonet_battle_rematch);
  g_assert_cmpint (nonet_game_get_hints_left (GAME (pair->one)), ==, NONET_BATTLE_HINTS);
  nonet_battle_resign (pair->one);
  assert_result (pair->two, pair->one, NONET_GAME_STOPPED);

  nonet_battle_leave (pair->two);
  wait_until (ROOM (pair->one)->opponent.presence == NONET_PRESENCE_LEFT);
  settle ();
  g_assert_false (exists ("two/battle.json"));
}

static gboolean
knows_puzzle (Pair *pair, NonetBattle *battle)
{
  g_autoptr (NonetGameState) solo =
      nonet_game_state_new (nonet_game_get_puzzle (GAME (battle)), pair->solution);

  return nonet_known_puzzles_has (g_object_get_data (G_OBJECT (battle), "known"), solo);
}

static void
test_puzzle_becomes_known (Pair *pair)
{
  start_round (pair, nonet_battle_ready);
  g_assert_false (knows_puzzle (pair, pair->one));
  g_assert_cmpint (ask_hint (pair->one), ==, NONET_HINT_FILLED);
  g_assert_true (knows_puzzle (pair, pair->one));
  g_assert_false (knows_puzzle (pair, pair->two));

  fill (pair, pair->two);
  assert_result (pair->two, pair->one, NONET_GAME_WON);
  g_assert_true (knows_puzzle (pair, pair->two));

  start_round (pair, nonet_battle_rematch);
  g_assert_false (knows_puzzle (pair, pair->two));
  nonet_battle_resign (pair->two);
  assert_result (pair->one, pair->two, NONET_GAME_STOPPED);
  g_assert_true (knows_puzzle (pair, pair->two));
}

/* The host's app quits, and takes the server with it. The other player finishes meanwhile. */
static void
test_restart (Pair *pair)
{
  NonetBoard board;

  start_round (pair, nonet_battle_ready);
  g_assert_cmpint (ask_hint (pair->one), ==, NONET_HINT_FILLED);
  nonet_game_fill_notes (GAME (pair->one));
  board = *nonet_game_get_board (GAME (pair->one));

  player_quit (pair->one);
  wait_for_children ();
  wait_until (!nonet_battle_is_connected (pair->two));
  g_assert_nonnull (nonet_battle_get_error_message (pair->two));
  fill (pair, pair->two);
  g_assert_cmpint (nonet_game_get_status (GAME (pair->two)), ==, NONET_GAME_PLAYING);

  pair->one = player_new ("one");
  nonet_battle_resume (pair->one);
  wait_for_phase (pair->one, NONET_BATTLE_SUSPENDED);
  settle ();
  g_assert_false (has_live_child (".*"));

  nonet_battle_reconnect (pair->one);
  nonet_battle_cancel (pair->one);
  settle ();
  g_assert_cmpint (nonet_battle_get_phase (pair->one), ==, NONET_BATTLE_SUSPENDED);
  g_assert_true (exists ("one/battle.json"));

  nonet_battle_reconnect (pair->one);
  assert_result (pair->two, pair->one, NONET_GAME_WON);
  g_assert_null (nonet_battle_get_error_message (pair->two));
  g_assert_true (nonet_board_equal (nonet_game_get_board (GAME (pair->one)), &board));
  g_assert_cmpuint (nonet_game_get_state (GAME (pair->one))->history.position, ==, 2);
  g_assert_cmpint (nonet_game_get_hints_left (GAME (pair->one)), ==, NONET_BATTLE_HINTS - 1);
}

/* The server is this program's only child. */
static void
kill_server (void)
{
  g_autofree char *path = g_strdup_printf ("/proc/self/task/%d/children", getpid ());
  g_autofree char *children = NULL;
  pid_t server;

  g_assert_true (g_file_get_contents (path, &children, NULL, NULL));
  server = (pid_t)g_ascii_strtoll (children, NULL, 10);
  g_assert_cmpint (server, >, 0);
  g_assert_no_errno (kill (server, SIGKILL));
}

static void
test_killed_host (Pair *pair)
{
  start_round (pair, nonet_battle_ready);
  kill_server ();
  wait_until (!nonet_battle_is_connected (pair->one));
  fill (pair, pair->two);
  assert_result (pair->two, pair->one, NONET_GAME_WON);
}

static void
test_lost_seat (Pair *pair)
{
  NonetBattle *twin = player_new ("two");
  g_autofree char *kept = NULL;

  nonet_battle_resume (twin);
  wait_for_phase (twin, NONET_BATTLE_LOBBY);
  wait_for_failure (pair->two);
  g_assert_error (get_failure (pair->two), NONET_PROTOCOL_ERROR, NONET_PROTOCOL_ERROR_REPLACED);
  settle ();
  g_assert_true (g_file_get_contents (path_of ("two/battle.json"), &kept, NULL, NULL));

  nonet_battle_leave (twin);
  wait_until (ROOM (pair->one)->opponent.presence != NONET_PRESENCE_ONLINE);
  settle ();
  put_file ("two/battle.json", kept);
  nonet_battle_resume (twin);
  wait_for_failure (twin);
  g_assert_error (get_failure (twin), NONET_PROTOCOL_ERROR, NONET_PROTOCOL_ERROR_NO_SEAT);
  player_quit (twin);
  g_assert_false (exists ("two/battle.json"));
}

static void
test_full_room (Pair *pair)
{
  NonetBattle *third = player_new ("three");
  g_autofree char *server = nonet_battle_dup_server (pair->two);

  nonet_battle_join (third, server, ROOM (pair->two)->code.text, "Three");
  wait_for_failure (third);
  g_assert_error (get_failure (third), NONET_PROTOCOL_ERROR, NONET_PROTOCOL_ERROR_ROOM_FULL);
  player_quit (third);
}

static gboolean
has_left (Pair *pair, const char *nickname)
{
  const NonetPlayer *opponent = &ROOM (pair->one)->opponent;

  return opponent->presence == NONET_PRESENCE_LEFT && g_str_equal (opponent->nickname, nickname);
}

/* Neither leaving without a connection nor cancelling a join keeps the next player out. */
static void
test_no_seat_is_left_behind (Pair *pair)
{
  g_autofree char *server = nonet_battle_dup_server (pair->two);
  NonetRoomCode code = ROOM (pair->one)->code;

  player_quit (pair->two);
  pair->two = player_new ("two");
  nonet_battle_resume (pair->two);
  wait_for_phase (pair->two, NONET_BATTLE_CONNECTING);
  nonet_battle_cancel (pair->two);
  nonet_battle_leave (pair->two);
  wait_until (has_left (pair, "Two"));

  nonet_battle_join (pair->two, server, code.text, "Three");
  nonet_battle_cancel (pair->two);
  wait_until (has_left (pair, "Three"));
  g_assert_false (exists ("two/battle.json"));

  nonet_battle_join (pair->two, server, code.text, "Four");
  wait_for_phase (pair->two, NONET_BATTLE_LOBBY);
}

static void
test_debug_log (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  guint network = g_log_set_handler (NONET_LOG_NETWORK, G_LOG_LEVEL_DEBUG, keep_message, log);
  guint battle = g_log_set_handler (NONET_LOG_BATTLE, G_LOG_LEVEL_DEBUG, keep_message, log);

  run_with_pair (test_lost_seat);
  g_log_remove_handler (NONET_LOG_NETWORK, network);
  g_log_remove_handler (NONET_LOG_BATTLE, battle);

  g_assert_nonnull (strstr (log->str, "/v1/play: status 401"));
  g_assert_nonnull (strstr (log->str, "Nonet-Battle: Round 1"));
  g_assert_false (
      g_regex_match_simple ("[0-9a-f]{64}|\\b[" NONET_CODE_ALPHABET "]{6}\\b", log->str, 0, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  use_built_server ();

  g_test_add_data_func ("/battle/two-rounds", test_two_rounds, run_with_pair);
  g_test_add_data_func ("/battle/puzzle-becomes-known", test_puzzle_becomes_known, run_with_pair);
  g_test_add_data_func ("/battle/restart", test_restart, run_with_pair);
  g_test_add_data_func ("/battle/killed-host", test_killed_host, run_with_pair);
  g_test_add_data_func ("/battle/lost-seat", test_lost_seat, run_with_pair);
  g_test_add_data_func ("/battle/full-room", test_full_room, run_with_pair);
  g_test_add_data_func ("/battle/no-seat-is-left-behind", test_no_seat_is_left_behind,
                        run_with_pair);
  g_test_add_func ("/battle/debug-log", test_debug_log);

  return g_test_run ();
}
