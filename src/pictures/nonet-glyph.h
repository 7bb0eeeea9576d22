/* NonetGlyph: the large digit in a cell, if there is one. Notes and sums are too small to count. */

#pragma once

#include "core/nonet-grid.h"
#include "pictures/nonet-cell-image.h"

/* The least likeness of a digit. */
#define NONET_GLYPH_CLEAR 0.82
/* A digit whose likeness is this near to the best may be the right one. */
#define NONET_GLYPH_CLOSE 0.025

typedef enum
{
  NONET_GLYPH_NONE,
  NONET_GLYPH_DIGIT,
  NONET_GLYPH_TRACE, /* like a digit, but faint or in pieces: it may be dirt */
  NONET_GLYPH_BLOT,  /* as strong and as large as a digit, but like none, or out of place */
} NonetGlyphKind;

typedef struct
{
  NonetGlyphKind kind;
  int digit;                   /* the likeliest; 0 for none */
  double likeness[NONET_SIDE]; /* to each digit, from 0 to 1 */
  double color[3];
  double paper[3]; /* its color */
  double weight;   /* the width of its strokes, in pixels */
} NonetGlyph;

/* Gives the mean likeness of the marks, which is highest when the grid is upright. A @caged grid
 * may have few digits or none, and cramped notes. */
double nonet_glyphs_read (NonetGlyph glyphs[NONET_CELLS],
                          const NonetCellImage images[NONET_CELLS],
                          gboolean caged);

/* How much less it is like @digit than like the likeliest. */
double nonet_glyph_get_cost (const NonetGlyph *self, int digit);
/* The likeliest digit, and those close to it. */
NonetDigits nonet_glyph_get_likely (const NonetGlyph *self);
