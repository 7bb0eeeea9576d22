#include "config.h"

#include "render/nonet-argument.h"

/* Shares of the pitch. */
#define HATCH_WIDTH 0.045
#define OUTLINE_RADIUS 0.14
#define BRACKET_LENGTH 0.28

#define HATCHES_PER_CELL 5

static void
add_node (NonetDigits digits[NONET_CELLS], const NonetNode *node)
{
  NONET_FOREACH_CELL (cell, node->cells)
    digits[cell] |= nonet_digits_of (node->digit);
}

/* Finds the small @digits that @marks speak of, and returns whether there are any. */
static gboolean
find_digits (const NonetMarks *marks, NonetDigits digits[NONET_CELLS])
{
  NonetDigits all = 0;

  for (int i = 0; i < marks->n_arrows; i++)
    {
      add_node (digits, &marks->arrows[i].from);
      add_node (digits, &marks->arrows[i].to);
    }

  if (marks->digit != 0)
    digits[marks->cell] |= nonet_digits_of (marks->digit);

  NONET_FOREACH_CELL (cell, marks->shown)
    digits[cell] |= marks->candidates[cell];

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      digits[cell] |= marks->key[cell] | marks->other_key[cell] | marks->removed[cell];
      all |= digits[cell];
    }

  return all != 0;
}

gboolean
nonet_argument_clear_stage (NonetScene *scene, NonetBoard *board)
{
  NonetDigits digits[NONET_CELLS] = { 0 };
  gboolean has_digits = find_digits (scene->marks, digits) || scene->marks->shown != 0;

  *board = *scene->board;
  memset (board->colors, 0, sizeof board->colors);

  /* A player who is only told where to look needs their own notes to look at. */
  if (has_digits)
    {
      memcpy (board->notes, digits, sizeof digits);
      memset (board->corners, 0, sizeof board->corners);
    }

  *scene = (NonetScene){
    .puzzle = scene->puzzle,
    .board = board,
    .selected = scene->selected,
    .wrong = scene->wrong,
    .marks = scene->marks,
  };

  return has_digits;
}

void
nonet_argument_draw_hatching (const NonetPicture *picture)
{
  const NonetGeometry *geometry = picture->geometry;
  double side = NONET_SIDE * geometry->pitch;
  cairo_t *cr = picture->cr;

  cairo_save (cr);
  nonet_outline_add_path (cr, picture->scene->marks->other_area, geometry, 0, 0);
  cairo_clip (cr);

  for (int i = 0; i < 2 * NONET_SIDE * HATCHES_PER_CELL; i++)
    {
      cairo_move_to (cr, geometry->x + i * geometry->pitch / HATCHES_PER_CELL, geometry->y);
      cairo_rel_line_to (cr, -side, side);
    }

  nonet_color_set_source (picture->palette->hatching, cr);
  cairo_set_line_width (cr, geometry->pitch * HATCH_WIDTH);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* Like the selection's ring, it covers the lines round @cell and keeps clear of a sum. */
static void
draw_outline (const NonetPicture *picture, int cell, NonetColor color)
{
  const NonetGeometry *geometry = picture->geometry;
  double reach = picture->layout.ring_reach;
  double width = geometry->border + reach;
  gboolean caged = picture->scene->puzzle->rules->n_cages > 0;

  nonet_color_set_source (color, picture->cr);
  nonet_picture_draw_ring (picture, nonet_cells_of (cell), reach, width,
                           caged ? width : geometry->pitch * OUTLINE_RADIUS);
}

/* Only the corners of an outline: dashes would pass for a cage. */
static void
draw_brackets (const NonetPicture *picture, int cell, NonetColor color)
{
  cairo_rectangle_t bounds = nonet_geometry_get_cell_bounds (picture->geometry, cell);
  double length = nonet_geometry_get_width (picture->geometry, BRACKET_LENGTH);
  cairo_t *cr = picture->cr;

  cairo_save (cr);
  for (int row = 0; row < 2; row++)
    for (int column = 0; column < 2; column++)
      cairo_rectangle (cr, bounds.x + column * bounds.width - length,
                       bounds.y + row * bounds.height - length, 2 * length, 2 * length);

  cairo_clip (cr);
  draw_outline (picture, cell, color);
  cairo_restore (cr);
}

void
nonet_argument_draw_outlines (const NonetPicture *picture)
{
  const NonetMarks *marks = picture->scene->marks;

  NONET_FOREACH_CELL (cell, marks->cells)
    draw_outline (picture, cell, picture->palette->key);

  NONET_FOREACH_CELL (cell, marks->other_cells)
    draw_brackets (picture, cell, picture->palette->other_key);
}
