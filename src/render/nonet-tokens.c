#include "config.h"

#include "render/nonet-tokens.h"

#include <math.h>

#include "render/nonet-symbols.h"

/* Shares of a token's radius. */
#define SQUARE_SIZE 0.94
#define STRIKE_REACH 0.72
#define PROPOSAL_HEIGHT 1.15

/* A share of the pitch. */
#define STROKE_WIDTH 0.022

static double
get_stroke_width (const NonetPicture *picture)
{
  return fmax (picture->geometry->pitch * STROKE_WIDTH, picture->geometry->line);
}

static void
fill_disc (const NonetPicture *picture, NonetPoint center, double radius, NonetColor color)
{
  nonet_color_set_source (color, picture->cr);
  cairo_arc (picture->cr, center.x, center.y, radius, 0, 2 * G_PI);
  cairo_fill (picture->cr);
}

static void
fill_square (const NonetPicture *picture, NonetPoint center, double radius, NonetColor color)
{
  cairo_rectangle_t box = { center.x - radius, center.y - radius, 2 * radius, 2 * radius };

  nonet_color_set_source (color, picture->cr);
  nonet_symbols_add_rounded_box (picture->cr, &box, radius / 4);
  cairo_fill (picture->cr);
}

/* A disc within a ring. */
static void
draw_medal (const NonetPicture *picture, NonetPoint center, double radius)
{
  double width = get_stroke_width (picture);

  fill_disc (picture, center, radius + 2 * width, picture->palette->key);
  fill_disc (picture, center, radius + width, picture->palette->cell);
  fill_disc (picture, center, radius, picture->palette->key);
}

static void
draw_token (const NonetPicture *picture, int cell, int digit)
{
  const NonetMarks *marks = picture->scene->marks;
  const NonetPalette *palette = picture->palette;
  NonetPoint center = nonet_picture_locate_note (picture, cell, digit);
  double radius = picture->layout.token_radius;

  if (nonet_digits_has (marks->removed[cell], digit))
    fill_disc (picture, center, radius, palette->removal);
  else if (cell == marks->cell && digit == marks->digit)
    draw_medal (picture, center, radius);
  else if (nonet_digits_has (marks->key[cell], digit))
    fill_disc (picture, center, radius, palette->key);
  else if (nonet_digits_has (marks->other_key[cell], digit))
    {
      fill_square (picture, center, radius * SQUARE_SIZE, palette->other_key);
      fill_square (picture, center, radius * SQUARE_SIZE - get_stroke_width (picture),
                   palette->other_token);
    }
}

static NonetColor
choose_ink (const NonetPicture *picture, int cell, int digit)
{
  const NonetMarks *marks = picture->scene->marks;

  if (nonet_digits_has (marks->removed[cell], digit))
    return picture->palette->wrong;

  if (nonet_digits_has (marks->key[cell], digit) || (cell == marks->cell && digit == marks->digit))
    return picture->palette->cell;

  return nonet_digits_has (marks->other_key[cell], digit) ? picture->palette->given
                                                          : picture->palette->note;
}

static void
draw_strike (const NonetPicture *picture, NonetPoint center)
{
  double reach = picture->layout.token_radius * STRIKE_REACH;

  cairo_move_to (picture->cr, center.x - reach, center.y - reach);
  cairo_line_to (picture->cr, center.x + reach, center.y + reach);
  cairo_set_line_width (picture->cr, get_stroke_width (picture));
  cairo_stroke (picture->cr);
}

static gboolean
is_linked (const NonetMarks *marks, int cell)
{
  for (int i = 0; i < marks->n_arrows; i++)
    if (nonet_cells_has (marks->arrows[i].from.cells | marks->arrows[i].to.cells, cell))
      return TRUE;

  return FALSE;
}

/* The proposed digit fills its cell, unless that would hide a part of the argument. */
static gboolean
is_filled_by_proposal (const NonetMarks *marks, int cell)
{
  NonetDigits marked = marks->key[cell] | marks->other_key[cell] | marks->removed[cell];

  return marks->digit != 0 && cell == marks->cell &&
         (marked & ~nonet_digits_of (marks->digit)) == 0 && !is_linked (marks, cell);
}

static void
draw_proposal (const NonetPicture *picture, int cell, NonetLettering *lettering)
{
  NonetPoint center = nonet_picture_locate (picture, cell, picture->layout.note_center);
  double radius = picture->layout.proposal_radius;

  fill_disc (picture, center, radius, picture->palette->key);
  nonet_color_set_source (picture->palette->cell, picture->cr);
  nonet_lettering_set_height (lettering,
                              nonet_geometry_snap (picture->geometry, radius * PROPOSAL_HEIGHT));
  nonet_lettering_draw (lettering, picture->cr, picture->geometry, picture->scene->marks->digit,
                        center);
}

void
nonet_tokens_draw (const NonetPicture *picture,
                   int cell,
                   NonetLettering *small,
                   NonetLettering *large)
{
  const NonetMarks *marks = picture->scene->marks;
  NonetDigits digits = picture->scene->board->notes[cell];

  if (is_filled_by_proposal (marks, cell))
    {
      draw_proposal (picture, cell, large);
      return;
    }

  /* Tokens may overlap, so all of them go under the digits. */
  NONET_FOREACH_DIGIT (digit, digits)
    draw_token (picture, cell, digit);

  NONET_FOREACH_DIGIT (digit, digits)
    {
      NonetPoint center = nonet_picture_locate_note (picture, cell, digit);

      nonet_color_set_source (choose_ink (picture, cell, digit), picture->cr);
      nonet_lettering_draw (small, picture->cr, picture->geometry, digit, center);

      if (nonet_digits_has (marks->removed[cell], digit))
        draw_strike (picture, center);
    }
}
