#include "config.h"

#include <sys/socket.h>

#include "engine/scratch.h"
#include "server/nonet-live-room.h"
#include "support/sample.h"
#include "support/wait.h"

static const NonetLimits limits = { .countdown = 3000,
                                    .offline = 120000,
                                    .grace = 30000,
                                    .expiry = 600000,
                                    .idle = 60000,
                                    .message = 1024,
                                    .message_rate = 10 };

static NonetChange
pass (NonetRoom *room, gint64 time)
{
  return nonet_room_advance (room, &limits, room->now + time);
}

static NonetChange
act (NonetRoom *room, int seat, NonetRequestType type)
{
  NonetRequest request = { type, room->round };
  g_autoptr (GError) error = NULL;
  NonetChange change;

  memcpy (request.grid, room->solution, NONET_CELLS);
  change = nonet_room_apply (room, seat, &request, NONET_NO_CELL, &error);
  g_assert_no_error (error);
  pass (room, 0);
  return change;
}

static void
deal (NonetRoom *room)
{
  guint8 solution[NONET_CELLS];
  g_autoptr (NonetPuzzle) puzzle = sample_puzzle_new (NONET_MODE_CLASSIC, solution);

  g_assert_true (nonet_room_needs_puzzle (room));
  nonet_room_set_puzzle (room, puzzle, solution);
}

static NonetRoom *
counting_room_new (void)
{
  NonetRoom *room = nonet_room_new (&(NonetRoomCode){ "ABCDEF" }, NONET_CATEGORY_DEFAULT, 0);

  for (int seat = 0; seat < NONET_SEATS; seat++)
    {
      g_assert_cmpint (nonet_room_seat (room, "Player", "hash", NULL), ==, seat);
      act (room, seat, NONET_REQUEST_READY);
      g_assert_cmpint (room->phase, ==, NONET_PHASE_WAITING);
      nonet_room_set_online (room, seat, TRUE);
    }

  pass (room, 0);
  g_assert_cmpint (room->phase, ==, NONET_PHASE_COUNTDOWN);
  return room;
}

static NonetRoom *
playing_room_new (void)
{
  NonetRoom *room = counting_room_new ();

  deal (room);
  pass (room, limits.countdown);
  g_assert_cmpint (room->phase, ==, NONET_PHASE_PLAYING);
  return room;
}

static void
test_countdown (void)
{
  g_autoptr (NonetRoom) quick = counting_room_new ();
  g_autoptr (NonetRoom) slow = counting_room_new ();
  g_auto (NonetSnapshot) snapshot = { 0 };

  deal (quick);
  g_assert_cmpint (pass (quick, limits.countdown - 1), ==, NONET_CHANGE_NONE);
  nonet_room_describe (quick, 0, &snapshot);
  g_assert_null (snapshot.puzzle);
  g_assert_cmpint (pass (quick, 1), ==, NONET_CHANGE_ROOM);

  g_assert_cmpint (pass (slow, 2 * limits.countdown), ==, NONET_CHANGE_NONE);
  deal (slow);
  pass (slow, 0);
  g_assert_cmpint (slow->phase, ==, NONET_PHASE_PLAYING);
  g_assert_cmpint (slow->elapsed, ==, 0);
}

static void
test_one_winner_and_rematch (void)
{
  g_autoptr (NonetRoom) room = playing_room_new ();

  pass (room, 500);
  act (room, 1, NONET_REQUEST_SUBMIT);
  g_assert_cmpint (act (room, 0, NONET_REQUEST_SUBMIT), ==, NONET_CHANGE_NONE);
  g_assert_cmpint (act (room, 1, NONET_REQUEST_RESIGN), ==, NONET_CHANGE_NONE);
  pass (room, 500);
  g_assert_cmpint (room->winner, ==, 1);
  g_assert_cmpint (room->elapsed, ==, 500);

  act (room, 0, NONET_REQUEST_REMATCH);
  act (room, 0, NONET_REQUEST_REMATCH);
  g_assert_cmpint (room->round, ==, 1);
  act (room, 1, NONET_REQUEST_REMATCH);
  deal (room);
  pass (room, limits.countdown);
  nonet_room_apply (room, 0, &(NonetRequest){ NONET_REQUEST_RESIGN, 1 }, NONET_NO_CELL, NULL);
  g_assert_cmpint (room->phase, ==, NONET_PHASE_PLAYING);
  g_assert_cmpint (room->seats[1].player.wins, ==, 1);
  g_assert_cmpint (room->seats[1].player.filled, ==, 0);
}

static void
test_offline_adds_up_without_downtime (void)
{
  g_autoptr (NonetRoom) room = playing_room_new ();

  nonet_room_set_online (room, 0, FALSE);
  pass (room, 70000);
  nonet_room_set_online (room, 0, TRUE);
  pass (room, 200000);
  nonet_room_set_online (room, 0, FALSE);
  nonet_room_skip (room, &limits, room->now + 1000000);
  g_assert_cmpint (pass (room, limits.grace + 49999), ==, NONET_CHANGE_NONE);
  g_assert_cmpint (pass (room, 1), ==, NONET_CHANGE_ROOM);
  g_assert_cmpint (room->winner, ==, 1);
  g_assert_cmpint (room->reason, ==, NONET_REASON_OFFLINE);
  g_assert_cmpint (room->elapsed, ==, 1320000 + limits.grace);
}

/* The one who dropped first, and had a moment left, does not lose by it. */
static void
test_both_offline (void)
{
  g_autoptr (NonetRoom) room = playing_room_new ();

  nonet_room_set_online (room, 0, FALSE);
  pass (room, limits.offline - 1);
  nonet_room_set_online (room, 1, FALSE);
  pass (room, limits.expiry - 1);
  g_assert_cmpint (room->phase, ==, NONET_PHASE_PLAYING);
  g_assert_cmpint (room->seats[0].player.allowance, ==, 1);
  g_assert_false (room->closed);
  pass (room, 1);
  g_assert_true (room->closed);
}

static void
cut_off (NonetRoom *room)
{
  nonet_room_set_online (room, 0, FALSE);
  nonet_room_set_online (room, 1, FALSE);
  pass (room, 60000);
}

static void
come_back (NonetRoom *room, int seat)
{
  nonet_room_shorten_grace (room, &limits, seat);
  nonet_room_set_online (room, seat, TRUE);
  pass (room, 0);
}

static void
test_tie_after_outage (void)
{
  for (int first = 0; first < NONET_SEATS; first++)
    {
      g_autoptr (NonetRoom) room = playing_room_new ();

      cut_off (room);
      come_back (room, first);
      act (room, first, NONET_REQUEST_SUBMIT);
      g_assert_cmpint (act (room, first, NONET_REQUEST_SUBMIT), ==, NONET_CHANGE_NONE);
      pass (room, limits.grace - 1000);
      come_back (room, 1 - first);
      act (room, 1 - first, NONET_REQUEST_SUBMIT);

      for (int seat = 0; seat < NONET_SEATS; seat++)
        {
          g_auto (NonetSnapshot) snapshot = { 0 };

          nonet_room_describe (room, seat, &snapshot);
          g_assert_true (snapshot.tie);
          g_assert_cmpint (snapshot.outcome, ==, NONET_OUTCOME_WON);
          g_assert_cmpint (snapshot.you.wins, ==, 1);
          act (room, seat, NONET_REQUEST_REMATCH);
        }

      g_assert_false (room->tie);
    }
}

/* An opponent who is back cannot use the rest of their grace to catch up. */
static void
test_one_solution_after_outage (void)
{
  for (int returns = FALSE; returns <= TRUE; returns++)
    {
      g_autoptr (NonetRoom) room = playing_room_new ();

      cut_off (room);
      come_back (room, 1);
      act (room, 1, NONET_REQUEST_SUBMIT);
      if (returns)
        come_back (room, 0);

      g_assert_cmpint (pass (room, (returns ? 3000 : limits.grace) - 1), ==, NONET_CHANGE_NONE);
      g_assert_cmpint (pass (room, 1), ==, NONET_CHANGE_ROOM);
      act (room, 0, NONET_REQUEST_SUBMIT);
      g_assert_false (room->tie);
      g_assert_cmpint (room->winner, ==, 1);
      g_assert_cmpint (room->elapsed, ==, 60000);
    }
}

static void
test_outage_in_countdown (void)
{
  g_autoptr (NonetRoom) room = counting_room_new ();

  deal (room);
  cut_off (room);
  come_back (room, 0);
  pass (room, 5000);
  g_assert_cmpint (room->phase, ==, NONET_PHASE_COUNTDOWN);
  come_back (room, 1);
  g_assert_cmpint (room->phase, ==, NONET_PHASE_PLAYING);
}

static void
test_leave_in_countdown (void)
{
  g_autoptr (NonetRoom) room = counting_room_new ();

  deal (room);
  act (room, 1, NONET_REQUEST_LEAVE);
  nonet_room_set_online (room, 1, TRUE);
  pass (room, limits.expiry);
  g_assert_cmpint (room->phase, ==, NONET_PHASE_WAITING);
  g_assert_false (room->closed);
  act (room, 0, NONET_REQUEST_LEAVE);
  g_assert_true (room->closed);
}

/* Asks with @digit in the first cell, and returns how many hints have then been used. */
static int
ask_hint (NonetRoom *room, int number, int digit)
{
  NonetRequest request = { NONET_REQUEST_HINT, room->round, .number = number };

  memcpy (request.grid, room->puzzle->givens, NONET_CELLS);
  request.grid[0] = digit;
  nonet_room_apply (room, 0, &request,
                    nonet_room_needs_cell (room, 0, &request) ? 0 : NONET_NO_CELL, NULL);
  return room->seats[0].player.n_hints;
}

static void
test_hints (void)
{
  g_autoptr (NonetRoom) room = playing_room_new ();
  const NonetBattleHint *hints = room->seats[0].hints;
  int wrong = room->solution[0] % NONET_SIDE + 1;

  g_assert_cmpint (ask_hint (room, 2, 0), ==, 0);
  g_assert_cmpint (ask_hint (room, 1, wrong), ==, 1);
  g_assert_true (hints[0].wrong && hints[0].cell == 0 && hints[0].digit == wrong);
  g_assert_cmpint (ask_hint (room, 1, 0), ==, 1);
  g_assert_cmpint (ask_hint (room, 2, wrong), ==, 1);
  g_assert_cmpint (ask_hint (room, 2, 0), ==, 2);
  g_assert_true (!hints[1].wrong && hints[1].digit == room->solution[0]);
  g_assert_cmpint (ask_hint (room, 3, 0), ==, 3);
  g_assert_cmpint (ask_hint (room, 4, 0), ==, 3);
  g_assert_cmpint (room->seats[1].player.n_hints, ==, 0);
}

static void
test_no_free_check (void)
{
  g_autoptr (NonetRoom) room = playing_room_new ();
  NonetRequest request = { NONET_REQUEST_HINT, room->round, .number = 2 };
  int guessed = nonet_cells_first (nonet_grid_find (room->puzzle->givens, 0) & ~nonet_cells_of (0));

  memcpy (request.grid, room->puzzle->givens, NONET_CELLS);
  request.grid[0] = room->solution[0] % NONET_SIDE + 1;
  g_assert_cmpint (ask_hint (room, 1, request.grid[0]), ==, 1);

  for (int digit = 1; digit <= NONET_SIDE; digit++)
    {
      g_autoptr (GError) error = NULL;

      request.grid[guessed] = digit;
      nonet_room_apply (room, 0, &request, NONET_NO_CELL, &error);
      g_assert_error (error, NONET_PROTOCOL_ERROR, NONET_PROTOCOL_ERROR_NO_HINT);
    }
}

static gint64
get_room_time (gpointer room)
{
  return ((NonetRoom *)room)->now;
}

/* Connects the first seat to the socket @fd, which it takes. */
static SoupWebsocketConnection *
connect_seat (NonetLiveRoom *live, int fd)
{
  g_autoptr (GSocket) socket = g_socket_new_from_fd (fd, NULL);
  g_autoptr (GIOStream) stream =
      G_IO_STREAM (g_socket_connection_factory_create_connection (socket));
  g_autoptr (NonetConnection) connection = nonet_connection_new (socket, stream);
  g_autoptr (GUri) uri = g_uri_parse ("ws://localhost/", G_URI_FLAGS_NONE, NULL);
  SoupWebsocketConnection *websocket = soup_websocket_connection_new (
      stream, uri, SOUP_WEBSOCKET_CONNECTION_SERVER, NULL, NULL, NULL);

  nonet_live_room_connect (live, 0, websocket, connection);
  wait_until (!nonet_live_room_is_busy (live));

  return websocket;
}

/* The request arrives at once, so the main loop cannot answer it before this returns. */
static void
receive_hint_request (SoupWebsocketConnection *websocket, const NonetRoom *room)
{
  NonetRequest request = { NONET_REQUEST_HINT, room->round, .number = 1 };
  g_autoptr (GBytes) message = NULL;
  char *text;

  memcpy (request.grid, room->puzzle->givens, NONET_CELLS);
  text = nonet_request_write (&request);
  message = g_bytes_new_take (text, strlen (text));
  g_signal_emit_by_name (websocket, "message", SOUP_WEBSOCKET_DATA_TEXT, message);
}

/* A room that is not busy may be freed, and the hint would come back to it. */
static void
test_vacated_seat_awaits_its_hint (void)
{
  g_autoptr (NonetDatabase) database = nonet_database_open (get_scratch (), NULL);
  g_autoptr (GHashTable) stored = NULL;
  g_autoptr (SoupWebsocketConnection) websocket = NULL;
  NonetRoom *room = playing_room_new ();
  NonetLiveRoomServices services = { &limits, nonet_room_store_open (database, &stored, NULL),
                                     nonet_dealer_new (), get_room_time, room };
  NonetLiveRoom *live = nonet_live_room_new (&services, room, NULL);
  int ends[2];

  g_assert_no_errno (socketpair (AF_UNIX, SOCK_STREAM, 0, ends));
  websocket = connect_seat (live, ends[0]);
  receive_hint_request (websocket, room);
  g_assert_true (nonet_live_room_is_busy (live));

  nonet_live_room_vacate (live, 0);
  g_assert_true (nonet_live_room_is_busy (live));
  wait_until (!nonet_live_room_is_busy (live));

  g_assert_no_errno (close (ends[1]));
  wait_until (soup_websocket_connection_get_state (websocket) == SOUP_WEBSOCKET_STATE_CLOSED);
  nonet_live_room_free (live);
  nonet_dealer_free (services.dealer);
  nonet_room_store_close (services.store);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/room/countdown", test_countdown);
  g_test_add_func ("/room/one-winner-and-rematch", test_one_winner_and_rematch);
  g_test_add_func ("/room/offline-adds-up-without-downtime", test_offline_adds_up_without_downtime);
  g_test_add_func ("/room/both-offline", test_both_offline);
  g_test_add_func ("/room/tie-after-outage", test_tie_after_outage);
  g_test_add_func ("/room/one-solution-after-outage", test_one_solution_after_outage);
  g_test_add_func ("/room/outage-in-countdown", test_outage_in_countdown);
  g_test_add_func ("/room/leave-in-countdown", test_leave_in_countdown);
  g_test_add_func ("/room/hints", test_hints);
  g_test_add_func ("/room/no-free-check", test_no_free_check);
  g_test_add_func ("/room/vacated-seat-awaits-its-hint", test_vacated_seat_awaits_its_hint);

  return g_test_run ();
}
