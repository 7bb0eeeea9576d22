#include "pictures/nonet-signs.h"

#include <math.h>

#include "pictures/nonet-straighten.h"

/* Lines are looked at along this stretch of a cell's side, clear of those that cross them. */
#define STRETCH_START 12
#define STRETCH (NONET_PITCH - 2 * STRETCH_START)
#define N_EDGES (2 * NONET_SIDE * (NONET_SIDE - 1))
#define N_BOX_EDGES (4 * NONET_SIDE)

/* Of the 108 edges within boxes, how many have the outline of a cage beside them. */
#define MIN_CAGE_EDGES 9
#define MAX_CAGE_EDGES 95

/* In levels of gray, or of color. */
#define MIN_LINE_DEPTH 12
#define MIN_MARK_DEPTH 36
#define MIN_TINT 5

enum
{
  TOP,
  RIGHT,
  BOTTOM,
  LEFT,
};

/* Places in a cell, as seen from one of its sides. */
typedef struct
{
  const NonetImage *gray;
  NonetVector corner, along, inward;
} Side;

static Side
get_side (const NonetImage *gray, int cell, int index)
{
  static const NonetVector ways[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
  Side side = { gray,
                { (nonet_cell_column (cell) + 0.5) * NONET_PITCH - 0.5,
                  (nonet_cell_row (cell) + 0.5) * NONET_PITCH - 0.5 },
                ways[index],
                ways[(index + 1) % 4] };

  side.corner = nonet_vector_move (side.corner, side.along, -NONET_PITCH / 2.0);
  side.corner = nonet_vector_move (side.corner, side.inward, -NONET_PITCH / 2.0);

  return side;
}

static double
look (const Side *side, double along, double inward)
{
  NonetVector at = nonet_vector_move (side->corner, side->along, along);

  return nonet_image_sample (side->gray, nonet_vector_move (at, side->inward, inward), 0);
}

/* The ink in a cut across the line, as a share of what the paper allows. */
static double
weigh_line (const Side *side)
{
  double profile[17] = { 0 };
  double before = 0, after = 0, paper, sum = 0;

  for (int i = 0; i < 17; i++)
    {
      for (int along = 0; along < STRETCH; along += 4)
        profile[i] += look (side, STRETCH_START + along, i - 8) * 4 / STRETCH;

      before = i < 8 ? fmax (before, profile[i]) : before;
      after = i > 8 ? fmax (after, profile[i]) : after;
    }

  paper = fmin (before, after);
  for (int i = 4; i <= 12; i++)
    sum += fmax (paper - profile[i], 0);

  return sum / (paper + 16);
}

/* Irregular regions leave thin lines between boxes, and thick ones within them. */
static gboolean
has_regions (const NonetImage *gray)
{
  g_autoptr (NonetImage) weights = nonet_image_new (N_EDGES, 1, 1);
  gboolean between_boxes[N_EDGES];
  int n = 0, n_thin = 0, n_thick = 0, thin, thick;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    for (int index = TOP; index <= LEFT; index += LEFT - TOP)
      {
        int line = index == TOP ? nonet_cell_row (cell) : nonet_cell_column (cell);
        Side side = get_side (gray, cell, index);

        if (line == 0)
          continue;

        between_boxes[n] = line % 3 == 0;
        weights->pixels[n++] = (guint8)(28 * weigh_line (&side));
      }

  thin = nonet_image_get_quantile (weights, 0, 0, 0.3);
  thick = nonet_image_get_quantile (weights, 0, 0, 0.88);

  for (int i = 0; i < N_EDGES; i++)
    if (between_boxes[i])
      n_thin += 3 * weights->pixels[i] < 2 * thin + thick;
    else
      n_thick += 3 * weights->pixels[i] > thin + 2 * thick;

  /* If no line between boxes has ink, they are the gaps between tiles. */
  return thick > 1.5 * thin + 2 && n_thin >= 3 && n_thin < N_BOX_EDGES && n_thick >= 3;
}

/* Whether a thin line, dashed or not, runs along @side at a distance. Notes leave longer gaps. */
static gboolean
has_inset_line (const Side *side, int inward)
{
  int n_inked = 0, gap = 0;

  for (int along = STRETCH_START + 4; along < STRETCH_START + STRETCH && gap <= 6; along++)
    {
      double outer = fmax (look (side, along, inward - 2), look (side, along, inward - 3));
      double inner = look (side, along, inward + 3);
      gboolean inked = fmin (outer, inner) - look (side, along, inward) > MIN_LINE_DEPTH;

      n_inked += inked;
      gap = inked ? 0 : gap + 1;
    }

  return gap <= 6 && n_inked > 0.4 * STRETCH;
}

static gboolean
is_lined (const NonetImage *gray, int cell, int index)
{
  Side side = get_side (gray, cell, index);

  for (int inward = 4; inward <= 10; inward++)
    if (has_inset_line (&side, inward))
      return TRUE;

  return FALSE;
}

/* Counts the edges within boxes that have such a line on either side. */
static int
count_lined_edges (const NonetImage *gray)
{
  int n = 0;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      if (nonet_cell_row (cell) % 3 != 0)
        n += is_lined (gray, cell, TOP) || is_lined (gray, cell - NONET_SIDE, BOTTOM);
      if (nonet_cell_column (cell) % 3 != 0)
        n += is_lined (gray, cell, LEFT) || is_lined (gray, cell - 1, RIGHT);
    }

  return n;
}

/* Whether a line leaves the corner at the start of @side for the middle of the cell. */
static gboolean
has_slanted_line (const Side *side)
{
  for (int shift = -2; shift <= 2; shift++)
    {
      double depth = 0;

      for (int i = 9; i < 17; i++)
        depth += fmin (look (side, i + shift + 3, i - 3), look (side, i + shift - 3, i + 3)) -
                 look (side, i + shift, i);

      if (depth / 8 > MIN_LINE_DEPTH)
        return TRUE;
    }

  return FALSE;
}

static gboolean
is_tinted (const NonetCellImage *images, int cell, NonetCells diagonals)
{
  NONET_FOREACH_CELL (other, nonet_cells_neighbors (nonet_cells_of (cell)) & ~diagonals)
    if (nonet_cell_image_compare_paper (&images[cell], &images[other]) < MIN_TINT)
      return FALSE;

  return TRUE;
}

/* Whether the diagonals stand out from the cells beside them, where other cells do not. */
static gboolean
has_tinted_diagonals (const NonetCellImage *images)
{
  NonetCells diagonals = NONET_FALLING_DIAGONAL | NONET_RISING_DIAGONAL;
  int n_on = 0, n_off = 0;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    if (nonet_cells_has (diagonals, cell))
      n_on += is_tinted (images, cell, diagonals);
    else
      n_off += is_tinted (images, cell, diagonals);

  return n_on >= 11 && n_off < n_on;
}

static gboolean
has_drawn_diagonals (const NonetImage *gray)
{
  int n_lines[2] = { 0 };

  for (int i = 0; i < 4 * NONET_SIDE; i++)
    {
      int row = i / 4, rising = i % 2;
      Side side = get_side (gray, nonet_cell_at (row, rising ? NONET_SIDE - 1 - row : row), i % 4);

      n_lines[rising] += has_slanted_line (&side);
    }

  return MAX (n_lines[0], n_lines[1]) >= 13;
}

NonetPictureSigns
nonet_signs_find (const NonetImage *grid, const NonetCellImage images[NONET_CELLS])
{
  g_autoptr (NonetImage) gray = nonet_image_to_gray (grid);
  NonetPictureSigns signs = 0;
  int n_lined;

  if (nonet_cell_images_are_light (images))
    nonet_image_invert (gray);

  n_lined = count_lined_edges (gray);
  /* Where nearly all are, each cell is drawn as a tile, and the lines' weights mean nothing. */
  if (n_lined >= MIN_CAGE_EDGES && n_lined <= MAX_CAGE_EDGES)
    signs |= NONET_PICTURE_CAGES;
  if (n_lined <= MAX_CAGE_EDGES && has_regions (gray))
    signs |= NONET_PICTURE_REGIONS;
  if (has_tinted_diagonals (images) || has_drawn_diagonals (gray))
    signs |= NONET_PICTURE_DIAGONALS;

  return signs;
}

/* Whether something lies against the middle of @side, and not along the rest of it. */
static gboolean
is_marked (const Side *side)
{
  for (int inward = 2; inward <= 3; inward++)
    {
      double before = look (side, STRETCH_START + 4, inward);
      double after = look (side, STRETCH_START + STRETCH - 4, inward);

      for (int along = NONET_PITCH / 2 - 6; along <= NONET_PITCH / 2 + 6; along++)
        if (look (side, along, inward) < fmin (before, after) - MIN_MARK_DEPTH ||
            look (side, along, inward) > fmax (before, after) + MIN_MARK_DEPTH)
          return TRUE;
    }

  return FALSE;
}

static NonetCells
find_pair (const NonetImage *gray, int cell, int index, int neighbor)
{
  Side near = get_side (gray, cell, index), far = get_side (gray, neighbor, (index + 2) % 4);

  return is_marked (&near) && is_marked (&far) ? nonet_cells_of (cell) | nonet_cells_of (neighbor)
                                               : 0;
}

NonetCells
nonet_signs_find_joined (const NonetImage *grid, const NonetCellImage images[NONET_CELLS])
{
  g_autoptr (NonetImage) gray = nonet_image_to_gray (grid);
  NonetCells joined = 0;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      if (nonet_cell_row (cell) > 0)
        joined |= find_pair (gray, cell, TOP, cell - NONET_SIDE);
      if (nonet_cell_column (cell) > 0)
        joined |= find_pair (gray, cell, LEFT, cell - 1);
    }

  /* One pair may be under the pointer. */
  return nonet_cell_images_are_flat (images) && nonet_cells_count (joined) > 2 ? joined : 0;
}
