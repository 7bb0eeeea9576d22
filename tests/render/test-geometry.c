#include "config.h"

#include <math.h>

#include "render/nonet-geometry.h"

#define EPSILON 1e-6

static const double scales[] = { 1, 1.25, 1.5, 2, 3 };

static void
assert_whole_pixels (const cairo_rectangle_t *box, double scale)
{
  const double values[] = { box->x, box->y, box->width, box->height };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    g_assert_cmpfloat_with_epsilon (values[i] * scale, round (values[i] * scale), EPSILON);
}

static void
check_fit (int size, double scale)
{
  const cairo_rectangle_t area = { 4, 8, size + 31, size };
  NonetGeometry geometry = nonet_geometry_fit (&area, scale);
  const cairo_rectangle_t *bounds = &geometry.bounds;

  assert_whole_pixels (bounds, scale);
  g_assert_cmpfloat (bounds->width, ==, bounds->height);
  g_assert_cmpfloat (bounds->y, >=, area.y - EPSILON);
  g_assert_cmpfloat (bounds->y + bounds->height, <=, area.y + area.height + EPSILON);
  g_assert_cmpfloat ((size - bounds->height) * scale, <, NONET_SIDE);
  g_assert_cmpfloat_with_epsilon (bounds->x + bounds->width / 2, area.x + area.width / 2, 1);

  if (!nonet_geometry_is_thumbnail (&geometry))
    g_assert_cmpfloat (geometry.border, >=, 2 * geometry.line);

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      cairo_rectangle_t box = nonet_geometry_get_cell_bounds (&geometry, cell);

      assert_whole_pixels (&box, scale);
      g_assert_cmpfloat (box.width, ==, geometry.pitch - geometry.line);
      g_assert_cmpfloat (box.height, ==, box.width);
    }
}

static void
test_whole_pixels (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    for (int size = 64; size <= 2000; size++)
      check_fit (size, scales[i]);
}

static void
test_vector (void)
{
  NonetGeometry geometry = nonet_geometry_fit (&(cairo_rectangle_t){ 0.3, 0.7, 150.5, 150.5 }, 0);

  g_assert_cmpfloat_with_epsilon (geometry.bounds.x, 0.3, EPSILON);
  g_assert_cmpfloat_with_epsilon (geometry.bounds.y, 0.7, EPSILON);
  g_assert_cmpfloat_with_epsilon (geometry.bounds.width, 150.5, EPSILON);
  g_assert_false (nonet_geometry_is_thumbnail (&geometry));
}

static void
test_pick (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      NonetGeometry geometry =
          nonet_geometry_fit (&(cairo_rectangle_t){ 10, 20, 500, 340 }, scales[i]);
      double left = geometry.bounds.x;
      double top = geometry.bounds.y;
      double side = geometry.bounds.width;

      for (int cell = 0; cell < NONET_CELLS; cell++)
        {
          cairo_rectangle_t box = nonet_geometry_get_cell_bounds (&geometry, cell);

          g_assert_cmpint (nonet_geometry_pick_cell (&geometry, box.x, box.y), ==, cell);
          g_assert_cmpint (
              nonet_geometry_pick_cell (&geometry, box.x + box.width, box.y + box.height), ==,
              cell);
        }

      g_assert_cmpint (nonet_geometry_pick_cell (&geometry, left, top), ==, 0);
      g_assert_cmpint (nonet_geometry_pick_cell (&geometry, left + side - 0.1, top), ==, 8);
      g_assert_cmpint (nonet_geometry_pick_cell (&geometry, left - 0.1, top), ==, NONET_NO_CELL);
      g_assert_cmpint (nonet_geometry_pick_cell (&geometry, left, top - 0.1), ==, NONET_NO_CELL);
      g_assert_cmpint (nonet_geometry_pick_cell (&geometry, left + side, top), ==, NONET_NO_CELL);
      g_assert_cmpint (nonet_geometry_pick_cell (&geometry, left, top + side), ==, NONET_NO_CELL);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/geometry/whole-pixels", test_whole_pixels);
  g_test_add_func ("/geometry/vector", test_vector);
  g_test_add_func ("/geometry/pick", test_pick);

  return g_test_run ();
}
