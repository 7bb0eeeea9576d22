#include "config.h"

#include "core/nonet-move.h"
#include "support/cells.h"

#define GIVEN 8 /* the only given: a 9 at the end of the first row */

static void
apply (NonetBoard *board, NonetMove move)
{
  const guint8 givens[NONET_CELLS] = { [GIVEN] = 9 };
  g_autoptr (NonetRules) rules = nonet_rules_new_classic ();
  g_autoptr (NonetPuzzle) puzzle = nonet_puzzle_new (rules, givens, NONET_LEVEL_NONE);

  board->digits[GIVEN] = 9;
  nonet_move_apply (&move, puzzle, board);
  g_assert_cmpint (board->digits[GIVEN], ==, 9);
}

static void
test_digit_toggles (void)
{
  NonetBoard board = { .digits = { 3, 5 } };

  apply (&board, (NonetMove){ NONET_MOVE_DIGIT, 5, CELLS (0, 1, 2, GIVEN) });
  assert_cells (nonet_grid_find (board.digits, 5), CELLS (0, 1, 2));

  apply (&board, (NonetMove){ NONET_MOVE_DIGIT, 5, CELLS (0, 1, GIVEN) });
  assert_cells (nonet_grid_find (board.digits, 0), NONET_ALL_CELLS & ~CELLS (2, GIVEN));
}

static void
test_digit_clears_the_notes_it_sees (void)
{
  NonetBoard board = { 0 };

  for (int cell = 0; cell < NONET_CELLS; cell++)
    board.notes[cell] = board.corners[cell] = DIGITS (4, 5);

  apply (&board, (NonetMove){ NONET_MOVE_DIGIT, 5, CELLS (40) });

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      gboolean seen = cell != 40 && (cell / 9 == 4 || cell % 9 == 4 || nonet_cell_box (cell) == 4);

      g_assert_cmphex (board.notes[cell], ==, seen ? DIGITS (4) : DIGITS (4, 5));
      g_assert_cmphex (board.corners[cell], ==, board.notes[cell]);
    }
}

static void
test_wrong_or_erased_digit_keeps_notes (void)
{
  NonetBoard board = { .notes[1] = DIGITS (5) };

  apply (&board, (NonetMove){ NONET_MOVE_DIGIT, 5, CELLS (0), .distrusted = CELLS (0) });
  g_assert_cmpint (board.digits[0], ==, 5);
  apply (&board, (NonetMove){ NONET_MOVE_DIGIT, 5, CELLS (0) });
  g_assert_cmpint (board.digits[0], ==, 0);
  apply (&board, (NonetMove){ NONET_MOVE_DIGIT, 5, CELLS (GIVEN) });
  g_assert_cmphex (board.notes[1], ==, DIGITS (5));
}

static void
assert_marks_toggle (NonetBoard *board, NonetMoveKind kind, const NonetDigits *marks)
{
  apply (board, (NonetMove){ kind, 2, CELLS (0) });
  apply (board, (NonetMove){ kind, 7, CELLS (0) });
  apply (board, (NonetMove){ kind, 7, CELLS (0, 1, GIVEN) });
  g_assert_cmphex (marks[0], ==, DIGITS (2, 7));
  g_assert_cmphex (marks[1], ==, DIGITS (7));
  g_assert_cmphex (marks[GIVEN], ==, 0);

  apply (board, (NonetMove){ kind, 7, CELLS (0, 1, GIVEN) });
  g_assert_cmphex (marks[0], ==, DIGITS (2));
  g_assert_cmphex (marks[1], ==, 0);
}

static void
test_notes_and_corners_toggle (void)
{
  NonetBoard board = { 0 };

  assert_marks_toggle (&board, NONET_MOVE_NOTE, board.notes);
  g_assert_cmphex (board.corners[0], ==, 0);
  assert_marks_toggle (&board, NONET_MOVE_CORNER, board.corners);
}

static void
test_color_toggles (void)
{
  NonetBoard board = { .colors = { 1 } };

  apply (&board, (NonetMove){ NONET_MOVE_COLOR, NONET_N_COLORS, CELLS (0, GIVEN) });
  assert_cells (nonet_grid_find (board.colors, NONET_N_COLORS), CELLS (0, GIVEN));
  apply (&board, (NonetMove){ NONET_MOVE_COLOR, NONET_N_COLORS, CELLS (0, GIVEN) });
  assert_cells (nonet_grid_find (board.colors, 0), NONET_ALL_CELLS);
}

static void
test_erase_takes_one_layer (void)
{
  NonetBoard board = { .digits = { 1, 0, 2 }, .colors = { 1, 2 }, .notes[0] = 3, .corners[1] = 4 };
  const NonetBoard layers[] = {
    { .digits = { [2] = 2, [GIVEN] = 9 }, .colors = { 1, 2 }, .notes[0] = 3, .corners[1] = 4 },
    { .digits = { [2] = 2, [GIVEN] = 9 }, .colors = { 1, 2 } },
    { .digits = { [2] = 2, [GIVEN] = 9 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      apply (&board, (NonetMove){ NONET_MOVE_ERASE, 0, CELLS (0, 1, GIVEN) });
      assert_cells (nonet_board_diff (&board, &layers[i]), 0);
    }
}

static void
test_fill_notes (void)
{
  NonetBoard board = { .digits = { 0, 1, 2 }, .notes[0] = DIGITS (9) };

  apply (&board,
         (NonetMove){ NONET_MOVE_FILL_NOTES, 0, CELLS (0, 1, 79), .distrusted = CELLS (2) });
  g_assert_cmphex (board.notes[0], ==, DIGITS (2, 3, 4, 5, 6, 7, 8));
  g_assert_cmphex (board.notes[79], ==, NONET_ALL_DIGITS);
  g_assert_cmphex (board.notes[1], ==, 0);
  g_assert_cmphex (board.notes[3], ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/move/digit-toggles", test_digit_toggles);
  g_test_add_func ("/move/digit-clears-the-notes-it-sees", test_digit_clears_the_notes_it_sees);
  g_test_add_func ("/move/wrong-or-erased-digit-keeps-notes",
                   test_wrong_or_erased_digit_keeps_notes);
  g_test_add_func ("/move/notes-and-corners-toggle", test_notes_and_corners_toggle);
  g_test_add_func ("/move/color-toggles", test_color_toggles);
  g_test_add_func ("/move/erase-takes-one-layer", test_erase_takes_one_layer);
  g_test_add_func ("/move/fill-notes", test_fill_notes);

  return g_test_run ();
}
