#include "config.h"

#include "online/nonet-seat.h"
#include "online/player.h"

static void
assert_is_fixture (const NonetSeat *seat)
{
  const NonetHistory *history = &seat->progress->history;

  g_assert_cmpstr (seat->server, ==, "http://127.0.0.1:8581");
  g_assert_true (seat->hosted);
  g_assert_cmpstr (seat->ticket.code.text, ==, "ABCDEF");
  g_assert_true (g_str_has_prefix (seat->ticket.token, "0123456789abcdef"));
  g_assert_cmpint (seat->round, ==, 2);
  g_assert_true (seat->progress->refereed);
  g_assert_cmpint (seat->progress->state, ==, NONET_STATE_PLAYING);
  g_assert_true (nonet_history_can_undo (history));
  g_assert_true (nonet_history_can_redo (history));
}

static void
test_version_1 (void)
{
  g_autoptr (NonetSeat) seat = NULL;
  g_autoptr (NonetSeat) again = NULL;
  GStatBuf status;

  put_online_fixture ("battle.json", "battle.json");
  seat = nonet_seat_read (path_of ("battle.json"), NULL);
  assert_is_fixture (seat);

  seat->progress->state = NONET_STATE_STOPPED;
  g_assert_true (nonet_seat_write (seat, path_of ("battle.json"), NULL));
  again = nonet_seat_read (path_of ("battle.json"), NULL);
  assert_is_fixture (again);

  g_assert_no_errno (g_stat (path_of ("battle.json"), &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0600);
}

static void
test_none (void)
{
  NonetBattle *battle = player_new ("player");

  nonet_battle_resume (battle);
  nonet_disk_drain ();
  g_assert_cmpint (nonet_battle_get_stage (battle), ==, NONET_BATTLE_NONE);
  g_assert_no_error (get_failure (battle));
  player_quit (battle);
  g_assert_false (exists ("player"));
}

static void
test_unreadable (gconstpointer text)
{
  NonetBattle *battle = player_new ("player");

  put_file ("player/battle.json", text);
  nonet_battle_resume (battle);
  wait_for_failure (battle);
  g_assert_cmpint (nonet_battle_get_stage (battle), ==, NONET_BATTLE_NONE);
  player_quit (battle);
  g_assert_false (exists ("player/battle.json"));
  assert_file ("player/battle.json.unreadable", text);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/seat/version-1", test_version_1);
  g_test_add_func ("/seat/none", test_none);
  g_test_add_data_func ("/seat/torn", "{\"version\":1,\"ser", test_unreadable);
  g_test_add_data_func ("/seat/newer", "{\"version\":2}", test_unreadable);
  g_test_add_data_func ("/seat/bad-token",
                        "{\"server\":\"\",\"hosted\":false,\"code\":\"ABCDEF\",\"token\":\"a\"}",
                        test_unreadable);

  return g_test_run ();
}
