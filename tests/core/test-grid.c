#include "config.h"

#include "core/nonet-grid.h"
#include "support/cells.h"

static void
test_coordinates (void)
{
  g_assert_cmpint (nonet_cell_at (2, 7), ==, 25);
  g_assert_cmpint (nonet_cell_box (25), ==, 2);
  g_assert_cmpint (nonet_cell_box (27), ==, 3);
  g_assert_cmpint (nonet_cell_box (80), ==, 8);

  for (int cell = 0; cell < NONET_CELLS; cell++)
    g_assert_cmpint (nonet_cell_at (nonet_cell_row (cell), nonet_cell_column (cell)), ==, cell);
}

static void
test_every_digit_set (void)
{
  g_assert_cmpint (nonet_digits_of (0), ==, 0);

  for (NonetDigits digits = 0; digits <= NONET_ALL_DIGITS; digits++)
    {
      int count = 0;
      int sum = 0;
      int first = 0;

      for (int digit = NONET_SIDE; digit >= 1; digit--)
        {
          int present = (digits >> (digit - 1)) & 1;

          g_assert_cmpint (nonet_digits_has (digits, digit), ==, present);
          count += present;
          sum += present * digit;
          first = present ? digit : first;
        }

      g_assert_cmpint (nonet_digits_count (digits), ==, count);
      g_assert_cmpint (nonet_digits_sum (digits), ==, sum);
      g_assert_cmpint (nonet_digits_first (digits), ==, first);
    }
}

static void
test_cell_sets (void)
{
  g_assert_cmpint (nonet_cells_first (0), ==, NONET_NO_CELL);

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      NonetCells from_here = NONET_ALL_CELLS >> cell << cell;

      g_assert_cmpint (nonet_cells_first (from_here), ==, cell);
      g_assert_cmpint (nonet_cells_count (from_here), ==, NONET_CELLS - cell);
      g_assert_true (nonet_cells_has (from_here, cell));
      g_assert_false (nonet_cells_has (~from_here, cell));
    }
}

static void
test_neighbors (void)
{
  for (int a = 0; a < NONET_CELLS; a++)
    for (int b = 0; b < NONET_CELLS; b++)
      {
        int distance = abs (a / 9 - b / 9) + abs (a % 9 - b % 9);

        g_assert_cmpint (nonet_cells_has (nonet_cells_neighbors (CELLS (a)), b), ==, distance == 1);
        g_assert_cmpint (nonet_cells_are_connected (CELLS (a, b)), ==, distance <= 1);
      }

  assert_cells (nonet_cells_neighbors (CELLS (79, 80)), CELLS (70, 71, 78));
  g_assert_true (nonet_cells_are_connected (CELLS (0, 9, 10, 11, 2)));
  g_assert_false (nonet_cells_are_connected (CELLS (0, 9, 11, 2)));
}

static void
test_loops_break_and_continue (void)
{
  g_autoptr (GString) seen = g_string_new (NULL);

  NONET_FOREACH_CELL (cell, CELLS (0, 5, 63, 64, 70, 80))
    {
      if (cell == 5)
        continue;
      if (cell == 70)
        break;

      g_string_append_printf (seen, "%d ", cell);
    }

  NONET_FOREACH_DIGIT (digit, NONET_ALL_DIGITS)
    {
      if (digit == 2)
        continue;
      if (digit == 5)
        break;

      g_string_append_printf (seen, "%d", digit);
    }

  g_assert_cmpstr (seen->str, ==, "0 63 64 134");
}

static void
test_find_and_collect (void)
{
  const guint8 grid[NONET_CELLS] = { [0] = 4, [1] = 9, [80] = 4 };

  assert_cells (nonet_grid_find (grid, 4), CELLS (0, 80));
  assert_cells (nonet_grid_find (grid, 0), NONET_ALL_CELLS & ~CELLS (0, 1, 80));

  for (int value = 0; value <= G_MAXUINT8; value++)
    {
      guint8 labels[NONET_CELLS];

      for (int cell = 0; cell < NONET_CELLS; cell++)
        labels[cell] = (guint8)(value + cell);
      for (int cell = 0; cell < NONET_CELLS; cell++)
        assert_cells (nonet_grid_find (labels, labels[cell]), nonet_cells_of (cell));
    }
  g_assert_cmphex (nonet_grid_collect (grid, NONET_ALL_CELLS), ==, DIGITS (4, 9));
  g_assert_cmphex (nonet_grid_collect (grid, CELLS (2, 80)), ==, DIGITS (4));
}

static void
test_text (void)
{
  const guint8 grid[NONET_CELLS] = { [0] = 1, [2] = 5, [80] = 9 };
  g_autofree char *too_long = g_strnfill (NONET_CELLS + 1, '.');
  guint8 parsed[NONET_CELLS];
  char text[NONET_CELLS + 1];

  nonet_grid_to_text (grid, text);
  g_assert_true (g_str_has_prefix (text, "1.5."));
  g_assert_true (nonet_grid_from_text (parsed, text));
  g_assert_cmpmem (parsed, sizeof parsed, grid, sizeof grid);

  for (int cell = 0; cell < NONET_CELLS; cell++)
    for (int byte = 0; byte <= G_MAXUINT8; byte++)
      {
        text[cell] = (char)byte;
        g_assert_cmpint (nonet_grid_from_text (parsed, text), ==,
                         byte == '.' || g_ascii_isdigit (byte));
        text[cell] = '.';
      }

  g_assert_false (nonet_grid_from_text (parsed, too_long));
  g_assert_false (nonet_grid_from_text (parsed, too_long + 2));
  g_assert_false (nonet_grid_from_text (parsed, too_long + NONET_CELLS + 1));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/grid/coordinates", test_coordinates);
  g_test_add_func ("/grid/every-digit-set", test_every_digit_set);
  g_test_add_func ("/grid/cell-sets", test_cell_sets);
  g_test_add_func ("/grid/neighbors", test_neighbors);
  g_test_add_func ("/grid/loops-break-and-continue", test_loops_break_and_continue);
  g_test_add_func ("/grid/find-and-collect", test_find_and_collect);
  g_test_add_func ("/grid/text", test_text);

  return g_test_run ();
}
