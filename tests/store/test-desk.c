#include "config.h"

#include "store/folder.h"
#include "store/nonet-desk.h"

#define EASY ((NonetKind){ NONET_MODE_CLASSIC, NONET_LEVEL_EASY })

static NonetGame *
wait_for_game (NonetDesk *desk)
{
  while (nonet_desk_is_busy (desk))
    g_main_context_iteration (NULL, TRUE);

  return nonet_desk_get_game (desk);
}

static NonetDesk *
open_desk (void)
{
  g_autoptr (NonetStore) store = nonet_store_new (get_scratch ());
  g_autoptr (NonetResults) results = nonet_results_new (get_scratch ());
  NonetDesk *desk = nonet_desk_new (store, results, EASY);

  nonet_desk_resume (desk);
  wait_for_game (desk);

  return desk;
}

static NonetDesk *
open_desk_with_sample (void)
{
  put_fixture ("last-played.json", "last-played.json");
  put_fixture (SAMPLE_SAVE, "game.json");

  return open_desk ();
}

static void
close_desk (NonetDesk *desk)
{
  NonetStore *store = g_object_ref (nonet_desk_get_store (desk));
  NonetGame *game = g_object_ref (nonet_desk_get_game (desk));

  nonet_desk_close (desk);
  g_assert_finalize_object (desk);
  close_store (store);
  g_assert_finalize_object (game);
}

static void
open_text (NonetDesk *desk, const char *text)
{
  g_autoptr (GFile) file = g_file_new_for_path (path_of ("puzzle"));

  put_file ("puzzle", text);
  nonet_desk_open (desk, file);
}

static void
test_the_first_game_is_resumed (void)
{
  NonetDesk *desk = open_desk ();
  g_autoptr (NonetPuzzle) dealt =
      nonet_puzzle_ref (nonet_game_get_puzzle (nonet_desk_get_game (desk)));

  g_assert_cmpint (dealt->level, ==, NONET_LEVEL_EASY);
  close_desk (desk);

  desk = open_desk ();
  g_assert_true (nonet_puzzle_equal (nonet_game_get_puzzle (nonet_desk_get_game (desk)), dealt));
  close_desk (desk);
}

static void
test_only_an_untouched_game_is_dropped (void)
{
  NonetDesk *desk = open_desk_with_sample ();
  NonetGame *played = nonet_desk_get_game (desk);
  g_autofree char *key = NULL;
  g_autofree char *untouched = NULL;
  char line[NONET_CELLS + 1];

  nonet_grid_to_text (nonet_game_get_puzzle (played)->givens, line);
  nonet_desk_deal (desk, EASY);
  key = nonet_store_dup_key (nonet_game_get_progress (wait_for_game (desk)));
  untouched = g_strconcat (key, ".json", NULL);
  nonet_store_flush (nonet_desk_get_store (desk));
  g_assert_true (exists (untouched));

  open_text (desk, line);
  g_assert_cmpint (nonet_game_get_progress (wait_for_game (desk))->hints, ==, 1);
  close_desk (desk);
  g_assert_false (exists (untouched));
}

static void
test_a_bad_file_leaves_the_game (void)
{
  NonetDesk *desk = open_desk_with_sample ();
  NonetGame *game = nonet_desk_get_game (desk);
  int failures = 0;

  g_signal_connect_swapped (desk, "open-failed", G_CALLBACK (count_call), &failures);
  open_text (desk, "no puzzle");
  g_assert_true (wait_for_game (desk) == game);
  g_assert_cmpint (failures, ==, 1);
  close_desk (desk);
}

static void
test_the_last_request_wins (void)
{
  NonetDesk *desk = open_desk_with_sample ();

  nonet_desk_deal (desk, EASY);
  nonet_desk_deal (desk, (NonetKind){ NONET_MODE_DIAGONAL, NONET_LEVEL_EASY });
  g_assert_cmpint (nonet_game_get_puzzle (wait_for_game (desk))->rules->mode, ==,
                   NONET_MODE_DIAGONAL);
  close_desk (desk);
}

static void
test_finish_and_replay (void)
{
  NonetDesk *desk = open_desk_with_sample ();

  nonet_game_reveal (nonet_desk_get_game (desk));
  nonet_store_flush (nonet_desk_get_store (desk));
  g_assert_false (exists (SAMPLE_SAVE));
  g_assert_false (exists (SAMPLE_SAVE ".journal"));

  nonet_desk_replay (desk);
  g_assert_true (nonet_progress_was_helped (nonet_game_get_progress (wait_for_game (desk))));
  close_desk (desk);
  g_assert_true (exists (SAMPLE_SAVE));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/desk/the-first-game-is-resumed", test_the_first_game_is_resumed);
  g_test_add_func ("/desk/only-an-untouched-game-is-dropped",
                   test_only_an_untouched_game_is_dropped);
  g_test_add_func ("/desk/a-bad-file-leaves-the-game", test_a_bad_file_leaves_the_game);
  g_test_add_func ("/desk/the-last-request-wins", test_the_last_request_wins);
  g_test_add_func ("/desk/finish-and-replay", test_finish_and_replay);

  return g_test_run ();
}
