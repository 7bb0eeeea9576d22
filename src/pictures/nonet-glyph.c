#include "pictures/nonet-glyph.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "pictures/nonet-patch.h"
#include "pictures/nonet-straighten.h"
#include "pictures/nonet-typeface.h"

/* In pixels. */
#define MIN_HEIGHT 18
#define MAX_OFF_CENTER 13
#define MAX_STRAY 24
#define HALO 3

/* A Classic has at least 17 givens, so the mark of this rank in height or contrast is a digit. */
#define TYPICAL_RANK 11
#define MIN_CONTRAST 0.1

/* Of the typical contrast: below the first a cell is blank, and notes seldom reach the last. */
#define BLANK 0.18
#define FAINT 0.4
#define STRONG 0.75
/* Of the typical height. Notes are at most half as high as digits, and old-style figures vary. */
#define MIN_SHARE 0.68
#define MIN_STRAY_SHARE 0.8
#define MAX_SHARE 1.45
/* How far below the typical likeness a digit may fall, and a trace of one or a mark in a cage. */
#define DIGIT_SLACK 0.12
#define TRACE_SLACK 0.08
#define MIN_LIKENESS 0.72
/* No heap of notes is so like a digit. */
#define PLAIN 0.92

typedef struct
{
  int left, top, width, height;
} Box;

typedef struct
{
  NonetCells models; /* the cells that the rest is taken from */
  double contrast;
  double peak;
  double height;
  double middle; /* from the top of the cell */
  double likeness;
  gboolean light;
  gboolean caged;
  gboolean clean; /* as a screenshot is: it may have notes, but no dirt, creases or glare */
} Typical;

static gboolean
is_within (const NonetPatch *patch, int reach)
{
  return abs (2 * patch->left + patch->width - NONET_PITCH) <= 2 * reach &&
         abs (2 * patch->top + patch->height - NONET_PITCH) <= 2 * reach &&
         patch->width < 0.8 * NONET_PITCH;
}

/* Round the tallest patch of @ink above @level, within @reach of the center. It may be empty. */
static Box
find_patch (const NonetImage *ink, double level, int reach)
{
  g_autoptr (NonetImage) mask = nonet_image_new (NONET_PITCH, NONET_PITCH, 1);
  int room[NONET_PITCH * NONET_PITCH];
  Box box = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (room); i++)
    mask->pixels[i] = ink->pixels[i] > level;

  for (int i = 0; i < (int)G_N_ELEMENTS (room); i++)
    if (mask->pixels[i] != 0)
      {
        NonetPatch patch = nonet_patch_take (mask, i, room);

        if (is_within (&patch, reach) && patch.height > box.height)
          box = (Box){ patch.left, patch.top, patch.width, patch.height };
      }

  return box;
}

static Box
find_mark (const NonetCellImage *image, double share)
{
  return find_patch (image->ink, share * image->peak, MAX_OFF_CENTER);
}

static double
get_middle (Box box)
{
  return box.top + box.height / 2.0;
}

/* Large notes are told by their place, which in a screenshot is exact. */
static gboolean
is_digit_sized (Box box, Typical typical)
{
  return box.height > MIN_SHARE * typical.height &&
         (!typical.clean || fabs (get_middle (box) - typical.middle) < 0.27 * typical.height);
}

/* The ink in and just around @box. */
static NonetImage *
cut_out (const NonetCellImage *image, Box box)
{
  NonetImage *ink = nonet_image_new (NONET_PITCH, NONET_PITCH, 1);

  for (int y = MAX (box.top - HALO, 1); y < MIN (box.top + box.height + HALO, NONET_PITCH - 1); y++)
    for (int x = MAX (box.left - HALO, 1); x < MIN (box.left + box.width + HALO, NONET_PITCH - 1);
         x++)
      ink->pixels[y * NONET_PITCH + x] = *nonet_image_at (image->ink, x, y);

  nonet_image_clear_faint (ink);

  return ink;
}

/* The color is that of the strokes' cores, and their width is twice their area over their outline.
 */
static void
measure_pen (NonetGlyph *self, const NonetCellImage *image, const NonetImage *ink)
{
  int core = nonet_image_get_quantile (ink, 0, 0, 1) * 4 / 5;
  double area = 0, outline = 1, n_core = 0;

  for (int y = 0; y + 1 < NONET_PITCH; y++)
    for (int x = 0; x + 1 < NONET_PITCH; x++)
      {
        const guint8 *at = nonet_image_at (ink, x, y);
        int dx = at[1] - at[0], dy = at[NONET_PITCH] - at[0];

        area += *at;
        outline += sqrt (dx * dx + dy * dy);
        n_core += *at >= core;
        for (int channel = 0; channel < 3 && *at >= core; channel++)
          self->color[channel] += nonet_image_at (image->colors, x, y)[channel];
      }

  self->weight = 2 * area / outline;
  for (int channel = 0; channel < 3; channel++)
    {
      self->color[channel] /= n_core;
      self->paper[channel] = image->paper[channel];
    }
}

static double
get_best (const NonetGlyph *self)
{
  return self->digit != 0 ? self->likeness[self->digit - 1] : 0;
}

static NonetGlyph
read_box (const NonetCellImage *image, Box box)
{
  g_autoptr (NonetImage) ink = cut_out (image, box);
  NonetGlyph glyph = { 0 };
  NonetContour contour;

  nonet_contour_measure (&contour, ink);
  nonet_typeface_match (&contour, glyph.likeness);
  measure_pen (&glyph, image, ink);

  for (int digit = 1; digit <= NONET_SIDE; digit++)
    if (glyph.likeness[digit - 1] > get_best (&glyph))
      glyph.digit = digit;

  return glyph;
}

static int
compare_falling (const void *a, const void *b)
{
  return (*(const double *)a < *(const double *)b) - (*(const double *)a > *(const double *)b);
}

/* Of the @values in @cells. With no cells it is @fallback. */
static double
pick_typical (const double values[NONET_CELLS], NonetCells cells, double fallback)
{
  double sorted[NONET_CELLS] = { fallback };
  int n = 0;

  NONET_FOREACH_CELL (cell, cells)
    sorted[n++] = values[cell];
  qsort (sorted, n, sizeof *sorted, compare_falling);

  return sorted[MIN (TYPICAL_RANK, 2 * n / 3)];
}

/* The cells that surely have a digit. */
static NonetCells
find_plain (const NonetCellImage images[NONET_CELLS])
{
  NonetCells plain = 0;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      Box box = images[cell].contrast > MIN_CONTRAST ? find_mark (&images[cell], 0.4) : (Box){ 0 };
      NonetGlyph glyph =
          box.height >= MIN_HEIGHT ? read_box (&images[cell], box) : (NonetGlyph){ 0 };

      if (get_best (&glyph) > PLAIN)
        plain |= nonet_cells_of (cell);
    }

  return plain;
}

/* A Killer may have few digits or none, so that most of its marks are notes. */
static Typical
find_typical (const NonetCellImage images[NONET_CELLS], gboolean caged)
{
  NonetCells models = caged ? find_plain (images) : NONET_ALL_CELLS;
  double values[NONET_CELLS];
  Box marks[NONET_CELLS] = { 0 };
  int n_typical = 0, n_noted = 0;
  Typical typical = { .models = models,
                      .caged = caged,
                      .middle = NONET_PITCH / 2.0,
                      .light = nonet_cell_images_are_light (images) };

  for (int cell = 0; cell < NONET_CELLS; cell++)
    values[cell] = images[cell].contrast;
  typical.contrast = fmax (pick_typical (values, models, 1), MIN_CONTRAST);

  for (int cell = 0; cell < NONET_CELLS; cell++)
    values[cell] = images[cell].peak;
  typical.peak = pick_typical (values, models, G_MAXUINT8);

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      if (images[cell].contrast > FAINT * typical.contrast)
        marks[cell] = find_mark (&images[cell], 0.5);
      values[cell] = marks[cell].height;
    }
  typical.height = fmax (pick_typical (values, models, NONET_PITCH / 2.0), MIN_HEIGHT);

  for (int cell = 0; cell < NONET_CELLS; cell++)
    if (nonet_cells_has (models, cell) &&
        fabs (marks[cell].height - typical.height) < 0.1 * typical.height)
      typical.middle += (get_middle (marks[cell]) - typical.middle) / ++n_typical;
    else if (marks[cell].height < MIN_SHARE * typical.height)
      n_noted +=
          images[cell].contrast > 0.6 * typical.contrast && images[cell].light == typical.light;

  typical.clean = caged || n_noted >= 6 || nonet_cell_images_are_flat (images);

  return typical;
}

/* A low level joins hairlines, and a high one parts a digit from a crease. In a screenshot that
 * would only cut the stem from a 4.
 */
static NonetGlyph
read_mark (const NonetCellImage *image, Typical typical)
{
  static const double levels[] = { 0.4, 0.25, 0.6 };
  gsize n_levels = G_N_ELEMENTS (levels) - typical.clean;
  NonetGlyph best = { 0 };

  for (gsize i = 0; i < n_levels && get_best (&best) < PLAIN; i++)
    {
      Box box = find_mark (image, levels[i]);
      NonetGlyph glyph;

      if (!is_digit_sized (box, typical) || box.height < MIN_HEIGHT - 2 ||
          box.height > MAX_SHARE * typical.height)
        continue;

      glyph = read_box (image, box);
      if (get_best (&glyph) > get_best (&best))
        best = glyph;
    }

  return best;
}

static gboolean
is_faint (const NonetCellImage *image, Typical typical)
{
  return image->contrast < FAINT * typical.contrast;
}

/* Notes run together only where their ink is weak, but in a cage they are so cramped that the blur
 * joins them. */
static gboolean
is_blot (const NonetCellImage *image, Typical typical)
{
  double share = image->contrast > STRONG * typical.contrast ? 0.45 : 0.75;
  Box box = typical.caged ? find_patch (image->sharp, 0.85 * image->peak, MAX_OFF_CENTER)
                          : find_mark (image, share);

  return !is_faint (image, typical) && image->light == typical.light &&
         is_digit_sized (box, typical);
}

/* For a digit that is in pieces, or runs into something else. A note in the middle is none. */
static NonetGlyph
read_middle (const NonetCellImage *image, int height)
{
  Box box = { NONET_PITCH / 2 - height * 3 / 8, (NONET_PITCH - height) / 2, height * 3 / 4,
              height };
  int n_rows = 0;

  for (int y = box.top; y < box.top + box.height; y++)
    {
      g_autoptr (NonetImage) row = nonet_image_crop (image->ink, box.left, y, box.width, 1);

      n_rows += nonet_image_get_quantile (row, 0, 0, 1) > image->peak / 4;
    }

  return n_rows > MIN_SHARE * height ? read_box (image, box) : (NonetGlyph){ 0 };
}

/* For a digit that is far from its place, or of which one side is hidden. */
static NonetGlyph
read_stray (const NonetCellImage *image, Typical typical)
{
  Box box = find_patch (image->sharp, STRONG * typical.peak, MAX_STRAY);
  NonetGlyph glyph;

  if (box.height < MIN_STRAY_SHARE * typical.height || box.height > MAX_SHARE * typical.height)
    return (NonetGlyph){ 0 };

  glyph = read_box (image, box);
  glyph.kind = NONET_GLYPH_BLOT;

  /* What is like no digit, and leaves the middle blank, is the frame of a selected cell. */
  return get_best (&glyph) > NONET_GLYPH_CLEAR || !is_faint (image, typical) ? glyph
                                                                             : (NonetGlyph){ 0 };
}

/* To miss a given is worse than to doubt a cell, so in a photo little is needed. */
static gboolean
is_trace (const NonetGlyph *glyph, const NonetCellImage *image, Typical typical)
{
  if (typical.clean)
    return get_best (glyph) > fmax (typical.likeness - TRACE_SLACK, NONET_GLYPH_CLEAR);

  return image->light == typical.light &&
         get_best (glyph) > (is_faint (image, typical) ? NONET_GLYPH_CLEAR : MIN_LIKENESS);
}

/* @glyph is what read_mark() gave. */
static NonetGlyph
judge (NonetGlyph glyph, const NonetCellImage *image, Typical typical)
{
  double slack = typical.caged ? TRACE_SLACK : DIGIT_SLACK;
  gboolean clear = get_best (&glyph) > fmax (typical.likeness - slack, NONET_GLYPH_CLEAR);

  if (clear && !is_faint (image, typical))
    {
      glyph.kind = NONET_GLYPH_DIGIT;
      return glyph;
    }

  if (glyph.digit == 0)
    glyph = read_middle (image, (int)typical.height);

  if (glyph.digit != 0 && is_blot (image, typical))
    glyph.kind = NONET_GLYPH_BLOT;
  else if (clear || is_trace (&glyph, image, typical))
    glyph.kind = NONET_GLYPH_TRACE;
  else
    glyph.digit = 0;

  return glyph;
}

double
nonet_glyphs_read (NonetGlyph glyphs[NONET_CELLS],
                   const NonetCellImage images[NONET_CELLS],
                   gboolean caged)
{
  Typical typical = find_typical (images, caged);
  double likenesses[NONET_CELLS] = { 0 };
  NonetCells inked = 0;
  double sum = 0;
  int n = 0;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      glyphs[cell] = (NonetGlyph){ 0 };
      if (images[cell].contrast < BLANK * typical.contrast)
        continue;

      inked |= nonet_cells_of (cell);
      glyphs[cell] = read_mark (&images[cell], typical);
      likenesses[cell] = get_best (&glyphs[cell]);
    }

  typical.likeness = pick_typical (likenesses, typical.models, 1);

  NONET_FOREACH_CELL (cell, inked)
    {
      glyphs[cell] = judge (glyphs[cell], &images[cell], typical);
      sum += get_best (&glyphs[cell]);
      n += glyphs[cell].digit != 0;
    }

  for (int cell = 0; cell < NONET_CELLS; cell++)
    if (glyphs[cell].kind == NONET_GLYPH_NONE)
      glyphs[cell] = read_stray (&images[cell], typical);

  return sum / MAX (n, TYPICAL_RANK);
}

double
nonet_glyph_get_cost (const NonetGlyph *self, int digit)
{
  return get_best (self) - self->likeness[digit - 1];
}

NonetDigits
nonet_glyph_get_likely (const NonetGlyph *self)
{
  NonetDigits digits = 0;

  for (int digit = 1; digit <= NONET_SIDE; digit++)
    if (nonet_glyph_get_cost (self, digit) < NONET_GLYPH_CLOSE)
      digits |= nonet_digits_of (digit);

  return digits;
}
