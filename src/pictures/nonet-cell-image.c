#include "pictures/nonet-cell-image.h"

#include "pictures/nonet-straighten.h"

/* In pixels from a cell's edge: where lines end, and where its middle starts. */
#define LINE_MARGIN 9
#define MIDDLE_MARGIN 19
/* The paper is judged at a quarter of the size, where no digit is wider than twice this. */
#define DIGIT_RADIUS 3
/* A cell that leans this far has its own way of light and dark, as a selected one may. */
#define REVERSE_LEAN 70

/* The highest value within DIGIT_RADIUS along each row, which is written as a column. */
static NonetImage *
widen_light (const NonetImage *gray)
{
  NonetImage *result = nonet_image_new (gray->height, gray->width, 1);

  for (int y = 0; y < gray->height; y++)
    for (int x = 0; x < gray->width; x++)
      {
        guint8 *to = &result->pixels[x * gray->height + y];

        for (int i = MAX (x - DIGIT_RADIUS, 0); i <= x + DIGIT_RADIUS && i < gray->width; i++)
          *to = MAX (*to, *nonet_image_at (gray, i, y));
      }

  return result;
}

/* A morphological closing: it wipes out dark strokes, and keeps tints and the edges of shadows. */
static NonetImage *
find_paper (const NonetImage *gray)
{
  g_autoptr (NonetImage) half = nonet_image_halve (gray);
  NonetImage *paper = nonet_image_halve (half);

  for (int pass = 0; pass < 2; pass++)
    {
      g_autoptr (NonetImage) across = widen_light (paper);

      g_free (paper);
      paper = widen_light (across);
      nonet_image_invert (paper);
    }

  return paper;
}

/* Takes from a row or column of pixels the ink that nearly all of them have. */
static void
erase_line (guint8 *pixels, gsize step)
{
  g_autoptr (NonetImage) line = nonet_image_new (NONET_PITCH, 1, 1);
  int level;

  for (int i = 0; i < NONET_PITCH; i++)
    line->pixels[i] = pixels[i * step];

  level = nonet_image_get_quantile (line, 0, 0, 0.3);
  for (int i = 0; i < NONET_PITCH; i++)
    pixels[i * step] = MAX (pixels[i * step] - level, 0);
}

static NonetImage *
find_ink (const NonetImage *gray)
{
  g_autoptr (NonetImage) paper = find_paper (gray);
  NonetImage *ink = nonet_image_new (NONET_PITCH, NONET_PITCH, 1);

  for (int y = 0; y < NONET_PITCH; y++)
    for (int x = 0; x < NONET_PITCH; x++)
      {
        NonetVector at = { (x - 1.5) / 4, (y - 1.5) / 4 };
        int amount = (int)nonet_image_sample (paper, at, 0) - *nonet_image_at (gray, x, y);

        ink->pixels[y * NONET_PITCH + x] = MAX (amount, 0);
      }

  for (gsize i = 0; i < NONET_PITCH; i++)
    if (i < LINE_MARGIN || i >= NONET_PITCH - LINE_MARGIN)
      {
        erase_line (ink->pixels + i * NONET_PITCH, 1);
        erase_line (ink->pixels + i, NONET_PITCH);
      }

  return ink;
}

/* By how much the middle of a cell strays further above its paper than below. */
static int
get_lean (const NonetImage *colors)
{
  g_autoptr (NonetImage) gray = nonet_image_to_gray (colors);

  return nonet_image_get_quantile (gray, 0, MIDDLE_MARGIN, 0.97) +
         nonet_image_get_quantile (gray, 0, MIDDLE_MARGIN, 0.03) -
         2 * nonet_image_get_quantile (gray, 0, LINE_MARGIN, 0.5);
}

/* With dark ink. Color counts as darkness too, for the sake of pale red or blue. */
static NonetImage *
make_gray (const NonetCellImage *self)
{
  NonetImage *gray = nonet_image_to_gray (self->colors);
  const guint8 *rgb = self->colors->pixels;
  int flip = self->light ? 255 : 0;

  for (int i = 0; i < NONET_PITCH * NONET_PITCH; i++, rgb += 3)
    gray->pixels[i] =
        (2 * (gray->pixels[i] ^ flip) + MIN (rgb[0] ^ flip, MIN (rgb[1] ^ flip, rgb[2] ^ flip))) /
        3;

  return gray;
}

static void
separate_ink (NonetCellImage *self)
{
  g_autoptr (NonetImage) gray = make_gray (self);

  /* Notes may touch more than half of the pixels. */
  for (int channel = 0; channel < 3; channel++)
    self->paper[channel] =
        nonet_image_get_quantile (self->colors, channel, LINE_MARGIN, self->light ? 0.3 : 0.7);

  self->sharp = find_ink (gray);
  self->ink = nonet_image_blur (self->sharp, 1);
  self->peak = nonet_image_get_quantile (self->ink, 0, MIDDLE_MARGIN, 0.98);
  self->contrast = self->peak / (nonet_image_get_quantile (gray, 0, LINE_MARGIN, 0.5) + 16.0);
}

void
nonet_cell_images_init (NonetCellImage images[NONET_CELLS], const NonetImage *grid)
{
  int leans[NONET_CELLS];
  int sum = 0;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      images[cell].colors =
          nonet_image_crop (grid, nonet_cell_column (cell) * NONET_PITCH,
                            nonet_cell_row (cell) * NONET_PITCH, NONET_PITCH, NONET_PITCH);
      leans[cell] = get_lean (images[cell].colors);
      sum += leans[cell];
    }

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      images[cell].light = (ABS (leans[cell]) > REVERSE_LEAN ? leans[cell] : sum) > 0;
      separate_ink (&images[cell]);
    }
}

void
nonet_cell_images_clear (NonetCellImage images[NONET_CELLS])
{
  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      g_free (images[cell].colors);
      g_free (images[cell].sharp);
      g_free (images[cell].ink);
    }
}

int
nonet_cell_image_compare_paper (const NonetCellImage *self, const NonetCellImage *other)
{
  int most = 0;

  for (int channel = 0; channel < 3; channel++)
    most = MAX (most, ABS (self->paper[channel] - other->paper[channel]));

  return most;
}

gboolean
nonet_cell_images_are_light (const NonetCellImage images[NONET_CELLS])
{
  int sum = 0;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    sum += images[cell].light ? images[cell].peak : -images[cell].peak;

  return sum > 0;
}

static gboolean
is_flat (const NonetCellImage *self)
{
  const guint8 *rgb = self->colors->pixels;
  int n_same = 0;

  for (int i = 0; i < NONET_PITCH * NONET_PITCH; i++, rgb += 3)
    n_same += rgb[0] == self->paper[0] && rgb[1] == self->paper[1] && rgb[2] == self->paper[2];

  return n_same > NONET_PITCH * NONET_PITCH / 4;
}

gboolean
nonet_cell_images_are_flat (const NonetCellImage images[NONET_CELLS])
{
  int n_flat = 0;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    n_flat += is_flat (&images[cell]);

  return n_flat > NONET_CELLS / 2;
}
