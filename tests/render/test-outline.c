#include "config.h"

#include "core/nonet-random.h"
#include "render/nonet-outline.h"

/* @rows draws the top left of the board, with a # for a cell and a slash between rows. */
static void
assert_shape (const char *rows, int n_loops, int n_corners)
{
  NonetCells cells = 0;
  NonetOutline outline;
  int loops = 0;

  for (int cell = 0; *rows != '\0'; rows++)
    {
      if (*rows == '#')
        cells |= nonet_cells_of (cell);
      cell = *rows == '/' ? nonet_cell_at (nonet_cell_row (cell) + 1, 0) : cell + 1;
    }

  nonet_outline_trace (&outline, cells);
  for (int i = 0; i < outline.n_corners; i++)
    loops += outline.corners[i].next < i;

  g_assert_cmpint (loops, ==, n_loops);
  g_assert_cmpint (outline.n_corners, ==, n_corners);
}

static void
test_shapes (void)
{
  assert_shape ("", 0, 0);
  assert_shape ("#", 1, 4);
  assert_shape ("###/###", 1, 4);
  assert_shape ("##/#.", 1, 6);
  assert_shape (".#./###/.#.", 1, 12);
}

static void
test_hole (void)
{
  assert_shape ("###/#.#/###", 2, 8);
}

static void
test_touching_corners (void)
{
  assert_shape ("#./.#", 2, 8);
  assert_shape ("###/#.#/##.", 1, 10);
  assert_shape (".##/#.#/###", 1, 10);
}

/* An inset outline holds the middle of each of its cells, and no other. It holds the line between
 * two cells only where it has both.
 */
static void
check_path (cairo_t *cr, const NonetGeometry *geometry, NonetCells cells)
{
  cairo_new_path (cr);
  nonet_outline_add_path (cr, cells, geometry, 5, 3);

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      cairo_rectangle_t box = nonet_geometry_get_cell_bounds (geometry, cell);
      double x = box.x + box.width / 2;
      double y = box.y + box.height / 2;
      gboolean inside = nonet_cells_has (cells, cell);
      gboolean left = nonet_cell_column (cell) > 0 && nonet_cells_has (cells, cell - 1);
      gboolean above = nonet_cell_row (cell) > 0 && nonet_cells_has (cells, cell - NONET_SIDE);

      g_assert_cmpint (cairo_in_fill (cr, x, y), ==, inside);
      g_assert_cmpint (cairo_in_fill (cr, box.x, y), ==, inside && left);
      g_assert_cmpint (cairo_in_fill (cr, x, box.y), ==, inside && above);
    }
}

static void
test_random_sets (void)
{
  NonetGeometry geometry = nonet_geometry_fit (&(cairo_rectangle_t){ 0, 0, 500, 500 }, 1);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (surface);
  NonetRandom random = nonet_random_from_seed (1, 0);

  for (int percent = 0; percent <= 100; percent++)
    {
      NonetCells cells = 0;

      for (int cell = 0; cell < NONET_CELLS; cell++)
        if (nonet_random_below (&random, 100) < percent)
          cells |= nonet_cells_of (cell);

      check_path (cr, &geometry, cells);
    }

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/outline/shapes", test_shapes);
  g_test_add_func ("/outline/hole", test_hole);
  g_test_add_func ("/outline/touching-corners", test_touching_corners);
  g_test_add_func ("/outline/random-sets", test_random_sets);

  return g_test_run ();
}
