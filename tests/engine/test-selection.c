#include "config.h"

#include "engine/play.h"
#include "support/cells.h"

static void
test_steps_wrap (void)
{
  g_autoptr (NonetSelection) selection = nonet_selection_new (0);

  nonet_selection_step (selection, -1, -1);
  assert_cells (nonet_selection_get_cells (selection), CELLS (80));
  nonet_selection_step (selection, 0, 1);
  g_assert_cmpint (nonet_selection_get_cursor (selection), ==, 72);
}

static void
test_only_a_change_is_told (void)
{
  g_autoptr (NonetSelection) selection = nonet_selection_new (0);
  int changes = 0;

  g_signal_connect_swapped (selection, "changed", G_CALLBACK (count_call), &changes);
  nonet_selection_set (selection, 4, CELLS (7));
  nonet_selection_set (selection, 4, CELLS (4, 7));
  assert_cells (nonet_selection_get_cells (selection), CELLS (4, 7));
  g_assert_cmpint (changes, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/selection/steps-wrap", test_steps_wrap);
  g_test_add_func ("/selection/only-a-change-is-told", test_only_a_change_is_told);

  return g_test_run ();
}
