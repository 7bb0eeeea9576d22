#include "pictures/nonet-pens.h"

#include <math.h>

/* Differences that one pen does not show from a digit to the next. */
#define HUE_STEP 20.0
#define SHADE_STEP 36.0
#define WEIGHT_STEP 0.2
#define PAPER_STEP 10
/* So many steps from every given, a digit is surely not one. */
#define SURE 1.4

/* The fewest that a Classic has, and that any puzzle without cages has. */
#define MIN_GIVENS 17
#define MIN_VARIANT_GIVENS 8

static double
get_shade (const double color[3])
{
  return 0.3 * color[0] + 0.6 * color[1] + 0.1 * color[2];
}

static double
get_hue_distance (const double one[3], const double other[3])
{
  double shade = get_shade (one) - get_shade (other);

  return hypot (one[0] - other[0] - shade, one[2] - other[2] - shade);
}

/* A shadow darkens ink and paper alike, and a highlight changes only the paper. */
static double
get_shade_distance (const NonetGlyph *one, const NonetGlyph *other)
{
  double paper = get_shade (one->paper);
  double light = (get_shade (other->paper) + 16) / (paper + 16);
  double ink = get_shade (one->color), other_ink = get_shade (other->color);

  if (ink > paper)
    light = 1;

  return fmin (fabs (ink - other_ink), fabs (ink * sqrt (light) - other_ink / sqrt (light)));
}

/* In steps. */
static double
compare (const NonetGlyph *one, const NonetGlyph *other)
{
  return hypot (hypot (get_hue_distance (one->color, other->color) / HUE_STEP,
                       get_shade_distance (one, other) / SHADE_STEP),
                log (one->weight / other->weight) / WEIGHT_STEP);
}

/* From @glyph to the most similar one in @cells. */
static double
get_distance (const NonetGlyph *glyphs, const NonetGlyph *glyph, NonetCells cells)
{
  double least = INFINITY;

  NONET_FOREACH_CELL (cell, cells)
    least = fmin (least, compare (glyph, &glyphs[cell]));

  return least;
}

/* How far the digits of one @pen are apart: hardly at all in a screenshot. */
static double
get_spread (const NonetGlyph *glyphs, NonetCells pen)
{
  double most = 0;

  NONET_FOREACH_CELL (cell, pen)
    NONET_FOREACH_CELL (other, pen)
      most = fmax (most, compare (&glyphs[cell], &glyphs[other]));

  return most;
}

/* The first of @cells, and those that small steps lead to: light changes gradually over a page. */
static NonetCells
gather_pen (const NonetGlyph *glyphs, NonetCells cells)
{
  NonetCells pen = 0;

  for (NonetCells added = cells & -cells; added != 0;)
    {
      NonetCells last = added;

      pen |= added;
      added = 0;
      NONET_FOREACH_CELL (cell, cells & ~pen)
        if (get_distance (glyphs, &glyphs[cell], last) < 1)
          added |= nonet_cells_of (cell);
    }

  return pen;
}

/* In steps. */
static double
get_saturation (const NonetGlyph *glyph)
{
  static const double gray[3] = { 0 };

  return get_hue_distance (glyph->color, gray) / HUE_STEP;
}

/* Givens are the bolder, the grayer and the stronger. */
static double
rate_as_givens (const NonetGlyph *glyphs, const NonetCellImage *images, NonetCells pen)
{
  double sum = 0;

  NONET_FOREACH_CELL (cell, pen)
    sum += log (glyphs[cell].weight) / WEIGHT_STEP + images[cell].peak / SHADE_STEP -
           get_saturation (&glyphs[cell]);

  return sum / nonet_cells_count (pen);
}

/* All of @digits, if no pen has written enough of them. */
static NonetCells
choose_pen (const NonetGlyph *glyphs, const NonetCellImage *images, NonetCells digits, int fewest)
{
  NonetCells best = digits;
  double best_rating = -INFINITY;

  for (NonetCells rest = digits, pen; rest != 0; rest &= ~pen)
    {
      pen = gather_pen (glyphs, rest);
      if (nonet_cells_count (pen) >= fewest && rate_as_givens (glyphs, images, pen) > best_rating)
        {
          best = pen;
          best_rating = rate_as_givens (glyphs, images, pen);
        }
    }

  return best;
}

/* Those of @digits that are black on a light grid, or white on a dark one. */
static NonetCells
find_colorless (const NonetGlyph *glyphs, const NonetCellImage *images, NonetCells digits)
{
  gboolean light = nonet_cell_images_are_light (images);
  NonetCells colorless = 0;

  NONET_FOREACH_CELL (cell, digits)
    if (get_saturation (&glyphs[cell]) < 2 && images[cell].light == light)
      colorless |= nonet_cells_of (cell);

  return colorless;
}

/* From the paper of @cell to the most similar of @others. */
static int
get_paper_distance (const NonetCellImage *images, int cell, NonetCells others)
{
  int least = 255;

  NONET_FOREACH_CELL (other, others & ~nonet_cells_of (cell))
    least = MIN (least, nonet_cell_image_compare_paper (&images[cell], &images[other]));

  return least;
}

/* Those of @cells whose paper is more than @step from that of all @others. */
static NonetCells
find_unlike (const NonetCellImage *images, NonetCells cells, NonetCells others, int step)
{
  NonetCells unlike = 0;

  NONET_FOREACH_CELL (cell, cells)
    if (get_paper_distance (images, cell, others) > step)
      unlike |= nonet_cells_of (cell);

  return unlike;
}

/* Some games write all digits alike, and shade the cells of the givens. */
static void
tell_by_paper (NonetPens *self, const NonetCellImage *images, NonetCells digits, NonetCells empty)
{
  NonetCells shaded;
  int step = PAPER_STEP;

  if (empty == 0 || nonet_cells_count (find_unlike (images, digits, empty, step)) < MIN_GIVENS)
    return;

  /* A texture varies, but by less than half of what sets the givens apart. */
  while (nonet_cells_count (find_unlike (images, digits, empty, 2 * step + 2)) >= MIN_GIVENS)
    step++;

  shaded = find_unlike (images, digits, empty, step);
  self->entries = digits & ~shaded;
  self->givens &= ~self->entries;
  /* The selected cell has a shade of its own. */
  self->unsure = (self->unsure & shaded) | find_unlike (images, shaded, shaded, step);
}

static NonetDigits
collect_digits (const NonetGlyph *glyphs, NonetCells cells)
{
  NonetDigits digits = 0;

  NONET_FOREACH_CELL (cell, cells)
    digits |= nonet_digits_of (glyphs[cell].digit);

  return digits;
}

/* A game may change the ink of the selected cell, or of all copies of one digit, whoever wrote
 * them. */
static void
doubt_highlights (NonetPens *self, const NonetGlyph *glyphs, const NonetCellImage *images)
{
  for (NonetCells rest = self->entries, pen; rest != 0; rest &= ~pen)
    {
      NonetDigits digits;

      pen = gather_pen (glyphs, rest);
      digits = collect_digits (glyphs, pen);
      if (nonet_digits_count (digits) > 1)
        continue;

      if ((digits & collect_digits (glyphs, self->givens)) == 0 ||
          find_unlike (images, pen, NONET_ALL_CELLS, PAPER_STEP) != 0)
        self->unsure |= pen;
    }

  self->entries &= ~self->unsure;
  self->givens |= self->unsure;
}

NonetPens
nonet_pens_tell (const NonetGlyph glyphs[NONET_CELLS],
                 const NonetCellImage images[NONET_CELLS],
                 NonetPictureSigns signs)
{
  NonetCells digits = 0, marked = 0, pen;
  gboolean caged = (signs & NONET_PICTURE_CAGES) != 0;
  NonetPens pens = { 0 };
  double spread;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      digits |= glyphs[cell].kind == NONET_GLYPH_DIGIT ? nonet_cells_of (cell) : 0;
      marked |= glyphs[cell].kind != NONET_GLYPH_NONE ? nonet_cells_of (cell) : 0;
    }

  /* A Killer may have no givens at all, so their number says nothing. */
  if (caged)
    pen = choose_pen (glyphs, images, find_colorless (glyphs, images, digits), 1);
  else
    pen = choose_pen (glyphs, images, digits, signs != 0 ? MIN_VARIANT_GIVENS : MIN_GIVENS);

  spread = get_spread (glyphs, pen);

  NONET_FOREACH_CELL (cell, digits & ~pen)
    {
      double distance = get_distance (glyphs, &glyphs[cell], pen);

      if (distance > SURE)
        pens.entries |= nonet_cells_of (cell);
      else if (distance > MIN (0.6 * spread, SURE))
        pens.unsure |= nonet_cells_of (cell);
    }

  pens.givens = marked & ~pens.entries;
  /* What follows needs many givens, and would take the tint of a cage for a highlight. */
  if (caged)
    return pens;

  doubt_highlights (&pens, glyphs, images);
  if (pens.entries == 0)
    tell_by_paper (&pens, images, digits, NONET_ALL_CELLS & ~marked);

  return pens;
}
