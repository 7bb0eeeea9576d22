/* NonetPainting: what the painter, and those of digits, clues and marks, share while they draw.
 */

#pragma once

#include "render/nonet-cell-layout.h"
#include "render/nonet-lettering.h"
#include "render/nonet-palette.h"

/* A font for each size, since its numbers are laid out again whenever the size changes. */
typedef enum
{
  NONET_FONT_GIVEN,
  NONET_FONT_ENTRY,
  NONET_FONT_NOTE,
  NONET_FONT_CORNER,
  NONET_FONT_SUM,
  NONET_FONT_SMALL_TOKEN,
  NONET_FONT_LARGE_TOKEN,
  NONET_FONT_PROPOSAL,
  NONET_FONT_COORDINATE,
  NONET_FONT_DOT,
  NONET_FONT_LETTER,
  NONET_FONT_REGION,
  NONET_FONT_OUTSIDE,
  NONET_N_FONTS,
} NonetFont;

typedef struct
{
  cairo_t *cr;
  NonetLettering *const *fonts; /* by NonetFont */
  const NonetScene *scene;      /* always with a board */
  const NonetGeometry *geometry;
  const NonetPalette *palette;
  gboolean has_tokens; /* the board's notes are those of the marks, not the player's */
  NonetCellLayout layout;
  NonetColor backgrounds[NONET_CELLS];
} NonetPainting;

/* Turns a @place within @cell into one on the board. */
static inline NonetPoint
nonet_painting_locate (const NonetPainting *self, int cell, NonetPoint place)
{
  cairo_rectangle_t bounds = nonet_geometry_get_cell_bounds (self->geometry, cell);

  return (NonetPoint){ bounds.x + place.x, bounds.y + place.y };
}

/* The middle of a cell, or of a place in the margin. */
static inline NonetPoint
nonet_painting_locate_middle (const NonetPainting *self, NonetPlace place)
{
  const NonetGeometry *geometry = self->geometry;
  double middle = (geometry->pitch - geometry->line) / 2;

  return (NonetPoint){ geometry->x + place.column * geometry->pitch + middle,
                       geometry->y + place.row * geometry->pitch + middle };
}

/* The token of @digit, one of the notes of @cell, with its centre on the board. */
static inline NonetToken
nonet_painting_locate_token (const NonetPainting *self, int cell, int digit)
{
  NonetToken token =
      nonet_cell_layout_place_token (&self->layout, self->scene->board->notes[cell], digit);

  token.center = nonet_painting_locate (self, cell, token.center);

  return token;
}

static inline void
nonet_painting_fill_disc (const NonetPainting *self,
                          NonetPoint center,
                          double radius,
                          NonetColor color)
{
  nonet_color_set_source (color, self->cr);
  cairo_arc (self->cr, center.x, center.y, radius, 0, 2 * G_PI);
  cairo_fill (self->cr);
}

/* Strokes a line round @cells, in the current colour, whose inner edge comes @reach into them. */
static inline void
nonet_painting_draw_ring (const NonetPainting *self,
                          NonetCells cells,
                          double reach,
                          double width,
                          double radius)
{
  double inset = reach + (self->geometry->line - width) / 2;

  nonet_outline_add_path (self->cr, cells, self->geometry, inset, radius);
  cairo_set_line_width (self->cr, width);
  cairo_stroke (self->cr);
}
