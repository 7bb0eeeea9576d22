#include "pictures/nonet-squares.h"

#include <math.h>

#include "pictures/nonet-patch.h"

/* In pixels. Larger cells are found in a halved image, unless that has lost their thin lines. */
#define MIN_SIDE 12
#define MAX_SIDE 56
/* A line is this much darker than the mean around it. */
#define LINE_DEPTH 2
#define MEAN_RADIUS 4

/* The pixels that lie farthest along @way, and along its three turns by a quarter. */
static NonetSquare
find_corners (const NonetPatch *patch, int stride, NonetVector way)
{
  NonetSquare square = { 0 };

  for (int corner = 0; corner < 4; corner++)
    {
      double farthest = -INFINITY;

      for (int i = 0; i < patch->n_pixels; i++)
        {
          int x = patch->pixels[i] % stride;
          int y = patch->pixels[i] / stride;

          if (x * way.x + y * way.y > farthest)
            {
              farthest = x * way.x + y * way.y;
              square.corners[corner] = (NonetVector){ x + way.x, y + way.y };
            }
        }

      way = (NonetVector){ -way.y, way.x };
    }

  return square;
}

static double
get_area (const NonetSquare *square)
{
  return nonet_vector_cross (nonet_vector_between (square->corners[0], square->corners[2]),
                             nonet_vector_between (square->corners[1], square->corners[3])) /
         2;
}

static gboolean
is_cell (const NonetSquare *square, int n_pixels)
{
  double area = get_area (square);
  double sides[4];

  for (int i = 0; i < 4; i++)
    {
      NonetVector side = nonet_vector_between (square->corners[i], square->corners[(i + 1) % 4]);

      sides[i] = hypot (side.x, side.y);
    }

  return n_pixels > 0.4 * area && n_pixels < 1.1 * area && area > 0.8 * sides[0] * sides[1] &&
         fabs (log (sides[0] / sides[2])) < 0.2 && fabs (log (sides[1] / sides[3])) < 0.2 &&
         fabs (log (sides[0] / sides[1])) < 0.6;
}

/* The cell in the middle of a @box. */
static NonetSquare
get_middle (const NonetSquare *box)
{
  NonetSquare cell;

  for (int i = 0; i < 4; i++)
    cell.corners[i] = nonet_vector_mix (box->corners[i], box->corners[(i + 2) % 4], 1.0 / 3);

  return cell;
}

/* Where the thin lines stop short of their crossings, only a box is closed. */
static void
add_if_cell (GArray *squares, const NonetPatch *patch, int stride)
{
  int side = MAX (patch->width, patch->height);
  NonetSquare square;

  if (MIN (patch->width, patch->height) < MIN_SIDE || side > 3 * MAX_SIDE)
    return;

  square = find_corners (patch, stride, (NonetVector){ -1, -1 });
  if (!is_cell (&square, patch->n_pixels))
    square = find_corners (patch, stride, (NonetVector){ 0, -1.4 });
  if (!is_cell (&square, patch->n_pixels))
    return;

  if (side <= 2 * MAX_SIDE)
    g_array_append_val (squares, square);

  square = get_middle (&square);
  if (side > MAX_SIDE)
    g_array_append_val (squares, square);
}

GArray *
nonet_squares_find (const NonetImage *gray)
{
  int n_pixels = gray->width * gray->height;
  g_autoptr (NonetImage) mask = nonet_image_blur (gray, MEAN_RADIUS);
  g_autofree int *room = g_new (int, n_pixels);
  GArray *squares = g_array_new (FALSE, FALSE, sizeof (NonetSquare));

  for (int i = 0; i < n_pixels; i++)
    mask->pixels[i] = gray->pixels[i] + LINE_DEPTH > mask->pixels[i];

  for (int i = 0; i < n_pixels; i++)
    if (mask->pixels[i] != 0)
      {
        NonetPatch patch = nonet_patch_take (mask, i, room);

        add_if_cell (squares, &patch, gray->width);
      }

  return squares;
}
