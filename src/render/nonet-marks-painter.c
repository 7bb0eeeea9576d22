#include "config.h"

#include "render/nonet-marks-painter.h"

#include <math.h>

#include "render/nonet-arrow-route.h"
#include "render/nonet-clue-painter.h"
#include "render/nonet-shapes.h"

/* Shares of the pitch. */
#define HATCH_WIDTH 0.045
#define OUTLINE_RADIUS 0.14
#define BRACKET_LENGTH 0.28
#define RIM_WIDTH 0.028
#define SHAFT_WIDTH 0.036
#define HEAD_LENGTH 0.17
#define DASH 0.075
#define GAP 0.035 /* between an arrow and its digit */
#define BAND_MARGIN 0.035

/* Shares of a token's radius. */
#define SQUARE_SIZE 0.94
#define STRIKE_REACH 0.92
#define STRIKE_WIDTH 0.3
#define PROPOSAL_HEIGHT 1.15

#define COORDINATE_HEIGHT 0.16
/* Shares of that height: the tab round a coordinate, and how far it comes inside the frame. */
#define TAB_WIDTH 1.2
#define TAB_HEIGHT 1.5
#define TAB_INSET 0.4

/* Small boards need more than their share. */
#define MIN_SHAFT_WIDTH 1.5
#define MIN_HEAD_LENGTH 6.0
#define MIN_COORDINATE_HEIGHT 8.0

#define HATCHES_PER_CELL 5
#define HEAD_SPREAD 0.42
#define CASING_OPACITY 0.7

/* What it costs an arrow to run over each of these, where another arrow costs 1. */
#define SMALL_DIGIT_COST 8
#define SUM_COST 8
#define LARGE_DIGIT_COST 1.2

typedef enum
{
  ROLE_PLAIN,
  ROLE_KEY,
  ROLE_OTHER_KEY,
  ROLE_PROPOSED,
  ROLE_REMOVED,
} Role;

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
nonet_marks_painter_prepare (NonetScene *scene, NonetBoard *board)
{
  NonetDigits digits[NONET_CELLS] = { 0 };
  gboolean has_digits = find_digits (scene->marks, digits) || scene->marks->shown != 0;

  *board = *scene->board;
  memset (board->colors, 0, sizeof board->colors);
  memset (board->note_colors, 0, sizeof board->note_colors);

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
    .digit = scene->digit,
    .marks = scene->marks,
  };

  return has_digits;
}

void
nonet_marks_painter_draw_hatching (const NonetPainting *painting)
{
  const NonetGeometry *geometry = painting->geometry;
  double side = NONET_SIDE * geometry->pitch;
  cairo_t *cr = painting->cr;

  cairo_save (cr);
  nonet_outline_add_path (cr, painting->scene->marks->other_area, geometry, 0, 0);
  cairo_clip (cr);

  for (int i = 0; i < 2 * NONET_SIDE * HATCHES_PER_CELL; i++)
    {
      cairo_move_to (cr, geometry->x + i * geometry->pitch / HATCHES_PER_CELL, geometry->y);
      cairo_rel_line_to (cr, -side, side);
    }

  nonet_color_set_source (painting->palette->hatching, cr);
  cairo_set_line_width (cr, geometry->pitch * HATCH_WIDTH);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* Like the selection's ring, it covers the lines round @cell and keeps clear of a sum. */
static void
draw_outline (const NonetPainting *painting, int cell, NonetColor color)
{
  const NonetGeometry *geometry = painting->geometry;
  double reach = painting->layout.ring_reach;
  double width = geometry->border + reach;
  gboolean caged = painting->scene->puzzle->rules->n_cages > 0;

  nonet_color_set_source (color, painting->cr);
  nonet_painting_draw_ring (painting, nonet_cells_of (cell), reach, width,
                            caged ? width : geometry->pitch * OUTLINE_RADIUS);
}

/* Only the corners of an outline: dashes would pass for a cage. */
static void
draw_brackets (const NonetPainting *painting, int cell, NonetColor color)
{
  cairo_rectangle_t bounds = nonet_geometry_get_cell_bounds (painting->geometry, cell);
  double length = nonet_geometry_get_width (painting->geometry, BRACKET_LENGTH);
  cairo_t *cr = painting->cr;

  cairo_save (cr);
  for (int row = 0; row < 2; row++)
    for (int column = 0; column < 2; column++)
      cairo_rectangle (cr, bounds.x + column * bounds.width - length,
                       bounds.y + row * bounds.height - length, 2 * length, 2 * length);

  cairo_clip (cr);
  draw_outline (painting, cell, color);
  cairo_restore (cr);
}

void
nonet_marks_painter_draw_outlines (const NonetPainting *painting)
{
  const NonetMarks *marks = painting->scene->marks;

  NONET_FOREACH_CELL (cell, marks->cells)
    draw_outline (painting, cell, painting->palette->key);

  NONET_FOREACH_CELL (cell, marks->other_cells)
    draw_brackets (painting, cell, painting->palette->other_key);
}

static Role
find_role (const NonetMarks *marks, int cell, int digit)
{
  if (nonet_digits_has (marks->removed[cell], digit))
    return ROLE_REMOVED;

  if (cell == marks->cell && digit == marks->digit)
    return ROLE_PROPOSED;

  if (nonet_digits_has (marks->key[cell], digit))
    return ROLE_KEY;

  return nonet_digits_has (marks->other_key[cell], digit) ? ROLE_OTHER_KEY : ROLE_PLAIN;
}

static double
get_rim_width (const NonetPainting *painting)
{
  return fmax (painting->geometry->pitch * RIM_WIDTH, painting->geometry->line);
}

static void
fill_square (const NonetPainting *painting, NonetPoint center, double radius, NonetColor color)
{
  cairo_rectangle_t box = { center.x - radius, center.y - radius, 2 * radius, 2 * radius };

  nonet_color_set_source (color, painting->cr);
  nonet_shapes_add_rounded_box (painting->cr, &box, radius / 4);
  cairo_fill (painting->cr);
}

/* It passes behind the digit, which can then still be read, and sticks out to make up for that. */
static void
draw_strike (const NonetPainting *painting, NonetPoint center, double radius)
{
  double reach = radius * STRIKE_REACH;

  cairo_move_to (painting->cr, center.x - reach, center.y - reach);
  cairo_line_to (painting->cr, center.x + reach, center.y + reach);
  nonet_color_set_source (painting->palette->strike, painting->cr);
  cairo_set_line_width (painting->cr, radius * STRIKE_WIDTH);
  cairo_stroke (painting->cr);
}

static void
draw_shape (const NonetPainting *painting, NonetToken token, Role role)
{
  const NonetPalette *palette = painting->palette;
  double rim = get_rim_width (painting);

  switch (role)
    {
    case ROLE_PLAIN:
      break;

    case ROLE_KEY:
      nonet_painting_fill_disc (painting, token.center, token.radius, palette->key);
      break;

    case ROLE_OTHER_KEY:
      fill_square (painting, token.center, token.radius * SQUARE_SIZE, palette->other_key);
      fill_square (painting, token.center, token.radius * SQUARE_SIZE - rim, palette->other_token);
      break;

    case ROLE_PROPOSED:
      nonet_painting_fill_disc (painting, token.center, token.radius + rim, palette->key);
      nonet_painting_fill_disc (painting, token.center, token.radius, palette->cell);
      nonet_painting_fill_disc (painting, token.center, token.radius - rim, palette->key);
      break;

    case ROLE_REMOVED:
      nonet_painting_fill_disc (painting, token.center, token.radius, palette->strike);
      nonet_painting_fill_disc (painting, token.center, token.radius - rim, palette->removal);
      draw_strike (painting, token.center, token.radius);
      break;
    }
}

static void
draw_digit (const NonetPainting *painting, NonetFont font, NonetToken token, Role role, int digit)
{
  const NonetPalette *palette = painting->palette;
  const NonetColor inks[] = {
    [ROLE_PLAIN] = palette->note,      [ROLE_KEY] = palette->cell,
    [ROLE_OTHER_KEY] = palette->given, [ROLE_PROPOSED] = palette->cell,
    [ROLE_REMOVED] = palette->given,
  };

  nonet_color_set_source (inks[role], painting->cr);
  nonet_lettering_set_height (painting->fonts[font], token.height);
  nonet_lettering_draw (painting->fonts[font], painting->cr, painting->geometry, digit,
                        token.center);
}

static gboolean
is_linked (const NonetMarks *marks, int cell)
{
  for (int i = 0; i < marks->n_arrows; i++)
    if (nonet_cells_has (marks->arrows[i].from.cells | marks->arrows[i].to.cells, cell))
      return TRUE;

  return FALSE;
}

/* The proposed digit fills its cell, unless that would hide a part of the marks. */
static gboolean
is_filled_by_proposal (const NonetMarks *marks, int cell)
{
  NonetDigits marked = marks->key[cell] | marks->other_key[cell] | marks->removed[cell];

  return marks->digit != 0 && cell == marks->cell &&
         (marked & ~nonet_digits_of (marks->digit)) == 0 && !is_linked (marks, cell);
}

static void
draw_proposal (const NonetPainting *painting, int cell)
{
  const NonetCellLayout *layout = &painting->layout;
  NonetToken token = {
    nonet_painting_locate (painting, cell, layout->note_center),
    layout->proposal_radius,
    nonet_geometry_snap (painting->geometry, layout->proposal_radius * PROPOSAL_HEIGHT),
  };

  draw_shape (painting, token, ROLE_KEY);
  draw_digit (painting, NONET_FONT_PROPOSAL, token, ROLE_KEY, painting->scene->marks->digit);
}

static NonetFont
get_token_font (const NonetPainting *painting, NonetToken token)
{
  return token.height > painting->layout.note_height ? NONET_FONT_LARGE_TOKEN
                                                     : NONET_FONT_SMALL_TOKEN;
}

void
nonet_marks_painter_draw_token_rims (const NonetPainting *painting, int cell)
{
  if (is_filled_by_proposal (painting->scene->marks, cell))
    return;

  NONET_FOREACH_DIGIT (digit, painting->scene->board->notes[cell])
    {
      NonetToken token = nonet_painting_locate_token (painting, cell, digit);
      NonetLettering *font = painting->fonts[get_token_font (painting, token)];

      nonet_lettering_set_height (font, token.height);
      nonet_lettering_draw_rim (font, painting->cr, painting->geometry, digit, token.center);
    }
}

void
nonet_marks_painter_draw_tokens (const NonetPainting *painting, int cell)
{
  const NonetMarks *marks = painting->scene->marks;
  NonetDigits digits = painting->scene->board->notes[cell];

  if (is_filled_by_proposal (marks, cell))
    {
      draw_proposal (painting, cell);
      return;
    }

  /* Shapes may overlap, so all of them go under the digits. */
  NONET_FOREACH_DIGIT (digit, digits)
    draw_shape (painting, nonet_painting_locate_token (painting, cell, digit),
                find_role (marks, cell, digit));

  NONET_FOREACH_DIGIT (digit, digits)
    {
      NonetToken token = nonet_painting_locate_token (painting, cell, digit);

      draw_digit (painting, get_token_font (painting, token), token, find_role (marks, cell, digit),
                  digit);
    }
}

static void
stroke_band (const NonetPainting *painting, const NonetNode *node, NonetColor color, double radius)
{
  NONET_FOREACH_CELL (cell, node->cells)
    {
      NonetPoint point = nonet_painting_locate_token (painting, cell, node->digit).center;

      cairo_line_to (painting->cr, point.x, point.y);
    }

  nonet_color_set_source (color, painting->cr);
  cairo_set_line_width (painting->cr, 2 * radius);
  cairo_stroke (painting->cr);
}

static void
draw_band (const NonetPainting *painting, const NonetNode *node)
{
  double radius = painting->layout.large_token_radius + painting->geometry->pitch * BAND_MARGIN;

  if (nonet_cells_count (node->cells) < 2)
    return;

  stroke_band (painting, node, painting->palette->arrow, radius + painting->geometry->line);
  stroke_band (painting, node, painting->palette->band, radius);
}

static void
avoid_cell (NonetRouter *router, const NonetPainting *painting, int cell)
{
  const NonetCellLayout *layout = &painting->layout;
  const NonetBoard *board = painting->scene->board;

  if (board->digits[cell] != 0)
    nonet_router_avoid (router, nonet_painting_locate_middle (painting, nonet_place_of (cell)),
                        layout->digit_height * 0.6, LARGE_DIGIT_COST);
  else
    NONET_FOREACH_DIGIT (digit, board->notes[cell])
      {
        NonetToken token = nonet_painting_locate_token (painting, cell, digit);

        nonet_router_avoid (router, token.center, token.radius + painting->geometry->pitch * GAP,
                            SMALL_DIGIT_COST);
      }
}

static NonetRouter *
create_router (const NonetPainting *painting)
{
  const NonetRules *rules = painting->scene->puzzle->rules;
  const NonetCellLayout *layout = &painting->layout;
  NonetPoint sum = { layout->sum_inset + layout->sum_height * 0.7,
                     layout->sum_inset + layout->sum_height / 2 };
  NonetRouter *router = nonet_router_new (painting->geometry);

  for (int cell = 0; cell < NONET_CELLS; cell++)
    avoid_cell (router, painting, cell);

  for (int i = 0; i < rules->n_cages; i++)
    nonet_router_avoid (
        router, nonet_painting_locate (painting, nonet_cells_first (rules->cages[i].cells), sum),
        layout->sum_height, SUM_COST);

  return router;
}

/* An arrow joins the closest digits of its two nodes. FALSE if there is nothing to join. */
static gboolean
find_ends (const NonetPainting *painting, const NonetArrow *arrow, NonetToken *from, NonetToken *to)
{
  double shortest = INFINITY;

  NONET_FOREACH_CELL (from_cell, arrow->from.cells)
    NONET_FOREACH_CELL (to_cell, arrow->to.cells)
      {
        NonetToken start = nonet_painting_locate_token (painting, from_cell, arrow->from.digit);
        NonetToken end = nonet_painting_locate_token (painting, to_cell, arrow->to.digit);
        double length = nonet_point_distance (start.center, end.center);

        if (length > 0 && length < shortest)
          {
            shortest = length;
            *from = start;
            *to = end;
          }
      }

  return isfinite (shortest);
}

/* Adds @route to the path as far as the base of a head that is @head long, and returns that. */
static NonetPoint
add_shaft (cairo_t *cr, const NonetArrowRoute *route, double head)
{
  NonetPoint tip = route->points[NONET_ROUTE_POINTS - 1];
  int last = NONET_ROUTE_POINTS - 2;
  NonetPoint base;

  while (last > 0 && nonet_point_distance (route->points[last], tip) < head)
    last--;

  base = nonet_point_mix (tip, route->points[last],
                          head / fmax (head, nonet_point_distance (route->points[last], tip)));

  /* Backwards, so that a whole dash meets the head. */
  cairo_move_to (cr, base.x, base.y);
  for (int i = last; i >= 0; i--)
    cairo_line_to (cr, route->points[i].x, route->points[i].y);

  return base;
}

static void
add_head (cairo_t *cr, NonetPoint base, NonetPoint tip)
{
  NonetPoint wing = { (base.y - tip.y) * HEAD_SPREAD, (tip.x - base.x) * HEAD_SPREAD };

  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, base.x + wing.x, base.y + wing.y);
  cairo_line_to (cr, base.x - wing.x, base.y - wing.y);
  cairo_close_path (cr);
}

/* A pale rim round the path, which lifts an arrow off the lines that it crosses. */
static void
draw_casing (const NonetPainting *painting, double width)
{
  nonet_color_set_translucent_source (painting->palette->cell, CASING_OPACITY, painting->cr);
  cairo_set_line_width (painting->cr, width);
  cairo_stroke_preserve (painting->cr);
  nonet_color_set_source (painting->palette->arrow, painting->cr);
}

static void
draw_arrow (const NonetPainting *painting, const NonetArrowRoute *route, gboolean strong)
{
  double pitch = painting->geometry->pitch;
  double width = fmax (pitch * SHAFT_WIDTH, MIN_SHAFT_WIDTH);
  double dashes[] = { pitch * DASH, pitch * DASH / 2 + 1.5 * width };
  cairo_t *cr = painting->cr;
  NonetPoint base = add_shaft (cr, route, fmax (pitch * HEAD_LENGTH, MIN_HEAD_LENGTH));

  draw_casing (painting, 2.2 * width);
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, dashes, strong ? 0 : G_N_ELEMENTS (dashes), 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);

  add_head (cr, base, route->points[NONET_ROUTE_POINTS - 1]);
  cairo_fill (cr);
}

void
nonet_marks_painter_draw_arrows (const NonetPainting *painting)
{
  const NonetMarks *marks = painting->scene->marks;
  double gap = painting->geometry->pitch * GAP;
  g_autoptr (NonetRouter) router = create_router (painting);

  cairo_save (painting->cr);
  cairo_set_line_cap (painting->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (painting->cr, CAIRO_LINE_JOIN_ROUND);

  for (int i = 0; i < marks->n_arrows; i++)
    {
      draw_band (painting, &marks->arrows[i].from);
      draw_band (painting, &marks->arrows[i].to);
    }

  for (int i = 0; i < marks->n_arrows; i++)
    {
      NonetToken from = { 0 };
      NonetToken to = { 0 };
      NonetArrowRoute route;

      if (!find_ends (painting, &marks->arrows[i], &from, &to))
        continue;

      route =
          nonet_router_find (router, from.center, to.center, fmax (from.radius, to.radius) + gap);
      draw_arrow (painting, &route, marks->arrows[i].strong);
    }

  cairo_restore (painting->cr);
}

static void
draw_tab (const NonetPainting *painting, cairo_rectangle_t tab, int number)
{
  NonetPoint center = { tab.x + tab.width / 2, tab.y + tab.height / 2 };

  nonet_color_set_source (painting->palette->border, painting->cr);
  nonet_shapes_add_rounded_box (painting->cr, &tab, tab.width / 4);
  cairo_fill (painting->cr);

  nonet_color_set_source (painting->palette->cell, painting->cr);
  nonet_lettering_draw (painting->fonts[NONET_FONT_COORDINATE], painting->cr, painting->geometry,
                        number, center);
}

static gboolean
has_outside_clue (const NonetRules *rules, NonetPlace place)
{
  for (int i = 0; i < rules->n_stated; i++)
    if (rules->constraints[i].origin.row == place.row &&
        rules->constraints[i].origin.column == place.column)
      return TRUE;

  return FALSE;
}

void
nonet_marks_painter_draw_coordinates (const NonetPainting *painting)
{
  const NonetGeometry *geometry = painting->geometry;
  const cairo_rectangle_t *bounds = &geometry->bounds;
  const NonetRules *rules = painting->scene->puzzle->rules;
  NonetMargins margins = nonet_clue_painter_find_margins (rules);
  gboolean below = margins.top && !margins.bottom;
  gboolean right = margins.left && !margins.right;
  double size = nonet_geometry_snap (
      geometry, fmax (geometry->pitch * COORDINATE_HEIGHT, MIN_COORDINATE_HEIGHT));
  double width = nonet_geometry_snap (geometry, size * TAB_WIDTH);
  double height = nonet_geometry_snap (geometry, size * TAB_HEIGHT);
  double inset = nonet_geometry_snap (geometry, size * TAB_INSET);
  double columns_y = bounds->y + (below ? bounds->height - inset : inset - height);
  double rows_x = bounds->x + (right ? bounds->width - inset : inset - width);

  nonet_lettering_set_height (painting->fonts[NONET_FONT_COORDINATE], size);

  for (int i = 0; i < NONET_SIDE; i++)
    {
      double middle = (i + 0.5) * geometry->pitch;
      double x = nonet_geometry_snap (geometry, geometry->x + middle - width / 2);
      double y = nonet_geometry_snap (geometry, geometry->y + middle - height / 2);

      if (below || !has_outside_clue (rules, (NonetPlace){ -1, i }))
        draw_tab (painting, (cairo_rectangle_t){ x, columns_y, width, height }, i + 1);

      if (right || !has_outside_clue (rules, (NonetPlace){ i, -1 }))
        draw_tab (painting, (cairo_rectangle_t){ rows_x, y, width, height }, i + 1);
    }
}
