#include "config.h"

#include "render/nonet-clue-painter.h"

#include <math.h>

#include "render/nonet-painter.h"
#include "render/nonet-shade.h"
#include "render/nonet-shapes.h"

/* Shares of the pitch. Lines differ in width, so that one shows beside another on the same cells.
 */
#define THERMOMETER_WIDTH 0.27
#define RENBAN_WIDTH 0.35
#define WHISPER_WIDTH 0.21
#define PALINDROME_WIDTH 0.15
#define BULB_WIDTH 0.76
#define SQUARE_WIDTH 0.72
#define EDGE_WIDTH 0.03
#define WHISPER_DASH 0.09
#define SHAFT_WIDTH 0.04
#define CIRCLE_RADIUS 0.4
#define HEAD_LENGTH 0.19
#define DOT_RADIUS 0.105
#define LABEL_RADIUS 0.145
#define LABEL_HEIGHT 0.17
#define LETTER_HEIGHT 0.22
#define REGION_LETTER_HEIGHT 0.12
#define OUTSIDE_HEIGHT 0.27
/* From the middle of an arrow's last cell to its tip, which stops short of what is written there.
 */
#define TIP_GAP 0.17
#define TIP_GAP_AT_DIGIT 0.28
#define TIP_GAP_AT_NOTES 0.39
/* From the corner that a little killer points at, along each axis. */
#define POINTER_TIP 0.07
#define POINTER_TAIL 0.23
#define POINTER_NUMBER 0.47

#define HEAD_ANGLE (G_PI / 5)
#define DIAGONAL_FADE 0.45
#define WHITE 0xffffff
#define BLACK 0x000000

/* A broad shape is drawn twice, the first time a little larger. */
typedef enum
{
  PASS_EDGE,
  PASS_BODY,
  PASS_OVER,
} Pass;

typedef struct
{
  NonetConstraintKind kind;
  void (*draw_broad) (const NonetPainting *painting, const NonetConstraint *clue, Pass pass);
  /* In strong ink, over the lines of the grid. */
  void (*draw_over) (const NonetPainting *painting, const NonetConstraint *clue);
  int sample_size;    /* in cells; 0 for a clue that words describe better */
  double sample_zoom; /* a pitch, in heights of the sample */
} Drawing;

static double
scale (const NonetPainting *painting, double share)
{
  return painting->geometry->pitch * share;
}

static NonetPoint
locate (const NonetPainting *painting, int cell)
{
  return nonet_painting_locate_middle (painting, nonet_place_of (cell));
}

static void
write_number (const NonetPainting *painting,
              NonetFont font,
              double share,
              int number,
              NonetPoint center)
{
  nonet_lettering_set_height (painting->fonts[font],
                              nonet_geometry_get_width (painting->geometry, share));
  nonet_lettering_draw (painting->fonts[font], painting->cr, painting->geometry, number, center);
}

/* Broad shapes */

/* Sets the colour of @pass, and returns the width in it of what is @share wide. The edge sets a
 * shape off from a tint of its own colour, and from the shapes that it crosses.
 */
static double
begin_pass (const NonetPainting *painting, Pass pass, NonetColor color, double share)
{
  const NonetPalette *palette = painting->palette;
  double width = scale (painting, share);

  if (pass == PASS_EDGE)
    color = palette->patterned ? palette->shaft : palette->cell;

  nonet_color_set_source (color, painting->cr);

  /* A thumbnail's lines would be too faint to see. */
  if (nonet_geometry_is_thumbnail (painting->geometry))
    width = fmax (width, 2);

  return pass == PASS_EDGE ? width + 2 * scale (painting, EDGE_WIDTH) : width;
}

static void
add_line (const NonetPainting *painting, const guint8 *cells, int n_cells)
{
  for (int i = 0; i < n_cells; i++)
    {
      NonetPoint point = locate (painting, cells[i]);

      cairo_line_to (painting->cr, point.x, point.y);
    }
}

static void
stroke_line (const NonetPainting *painting, const NonetConstraint *clue, double width)
{
  add_line (painting, clue->cells, clue->n_cells);
  cairo_set_line_width (painting->cr, width);
  cairo_stroke (painting->cr);
}

static void
draw_bulb (const NonetPainting *painting, const NonetConstraint *clue, Pass pass)
{
  NonetPoint center = locate (painting, clue->cells[0]);
  double width = begin_pass (painting, pass, painting->palette->gray, BULB_WIDTH);

  cairo_arc (painting->cr, center.x, center.y, width / 2, 0, 2 * G_PI);
  cairo_fill (painting->cr);
}

static void
draw_square (const NonetPainting *painting, const NonetConstraint *clue, Pass pass)
{
  NonetPoint center = locate (painting, clue->cells[0]);
  double width = begin_pass (painting, pass, painting->palette->gray, SQUARE_WIDTH);
  cairo_rectangle_t box = { center.x - width / 2, center.y - width / 2, width, width };

  nonet_shapes_add_rounded_box (painting->cr, &box, width / 20);
  cairo_fill (painting->cr);
}

static void
draw_thermometer (const NonetPainting *painting, const NonetConstraint *clue, Pass pass)
{
  stroke_line (painting, clue,
               begin_pass (painting, pass, painting->palette->gray, THERMOMETER_WIDTH));
  draw_bulb (painting, clue, pass);
}

static void
draw_renban (const NonetPainting *painting, const NonetConstraint *clue, Pass pass)
{
  stroke_line (painting, clue,
               begin_pass (painting, pass, painting->palette->renban, RENBAN_WIDTH));
}

static void
draw_palindrome (const NonetPainting *painting, const NonetConstraint *clue, Pass pass)
{
  stroke_line (painting, clue,
               begin_pass (painting, pass, painting->palette->gray, PALINDROME_WIDTH));
}

static void
draw_whisper (const NonetPainting *painting, const NonetConstraint *clue, Pass pass)
{
  double dash = scale (painting, WHISPER_DASH);

  stroke_line (painting, clue,
               begin_pass (painting, pass, painting->palette->whisper, WHISPER_WIDTH));
  if (pass == PASS_EDGE || !painting->palette->patterned)
    return;

  nonet_color_set_source (painting->palette->shaft, painting->cr);
  cairo_set_dash (painting->cr, (double[]){ dash / 2, dash * 1.5 }, 2, 0);
  stroke_line (painting, clue, scale (painting, SHAFT_WIDTH));
  cairo_set_dash (painting->cr, NULL, 0, 0);
}

/* Arrows */

static NonetPoint
step (NonetPoint from, double angle, double length)
{
  return (NonetPoint){ from.x + length * cos (angle), from.y + length * sin (angle) };
}

static double
find_angle (NonetPoint from, NonetPoint to)
{
  return atan2 (to.y - from.y, to.x - from.x);
}

static void
set_shaft (const NonetPainting *painting, NonetColor color)
{
  double least = painting->geometry->scale > 0 ? 1 / painting->geometry->scale : 0;

  nonet_color_set_source (color, painting->cr);
  cairo_set_line_width (painting->cr, fmax (scale (painting, SHAFT_WIDTH), least));
}

/* Goes on from the current point to @tip, and adds a head there that points at @angle. */
static void
add_head (cairo_t *cr, NonetPoint tip, double angle, double length)
{
  NonetPoint left = step (tip, angle - HEAD_ANGLE, -length);
  NonetPoint right = step (tip, angle + HEAD_ANGLE, -length);

  cairo_line_to (cr, tip.x, tip.y);
  cairo_move_to (cr, left.x, left.y);
  cairo_line_to (cr, tip.x, tip.y);
  cairo_line_to (cr, right.x, right.y);
}

static void
add_pill (const NonetPainting *painting, int first, int last)
{
  NonetPoint from = locate (painting, first);
  NonetPoint to = locate (painting, last);
  double angle = find_angle (from, to);
  double radius = scale (painting, CIRCLE_RADIUS);

  cairo_new_sub_path (painting->cr);
  cairo_arc (painting->cr, to.x, to.y, radius, angle - G_PI_2, angle + G_PI_2);
  cairo_arc (painting->cr, from.x, from.y, radius, angle + G_PI_2, angle + 3 * G_PI_2);
  cairo_close_path (painting->cr);
}

/* Strokes a pill, and keeps what is drawn next out of it. */
static void
draw_pill (const NonetPainting *painting, int first, int last)
{
  double side = scale (painting, NONET_SIDE);

  add_pill (painting, first, last);
  cairo_stroke_preserve (painting->cr);
  cairo_rectangle (painting->cr, painting->geometry->x, painting->geometry->y, side, side);
  cairo_set_fill_rule (painting->cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_clip (painting->cr);
}

static void
draw_circle (const NonetPainting *painting, const guint8 *cells, int size)
{
  gboolean bent = size == 3 && cells[1] - cells[0] != cells[2] - cells[1];

  draw_pill (painting, cells[0], cells[bent ? 1 : size - 1]);
  if (bent)
    draw_pill (painting, cells[1], cells[2]);
}

static double
get_tip_gap (const NonetPainting *painting, int cell, double angle)
{
  const NonetBoard *board = painting->scene != NULL ? painting->scene->board : NULL;

  if (board != NULL && board->digits[cell] != 0)
    return TIP_GAP_AT_DIGIT;

  /* Notes fill a square, so they reach further along a diagonal. */
  if (board != NULL && (board->notes[cell] | board->corners[cell]) != 0)
    return TIP_GAP_AT_NOTES / sqrt (fmax (fabs (cos (angle)), fabs (sin (angle))));

  return TIP_GAP;
}

static void
draw_arrow (const NonetPainting *painting, const NonetConstraint *clue)
{
  const guint8 *shaft = clue->cells + clue->number;
  int length = clue->n_cells - clue->number;
  NonetPoint start = nonet_painting_locate_middle (painting, clue->origin);
  NonetPoint end = locate (painting, shaft[length - 1]);
  double angle = find_angle (length > 1 ? locate (painting, shaft[length - 2]) : start, end);
  double gap = scale (painting, get_tip_gap (painting, shaft[length - 1], angle));

  set_shaft (painting, painting->palette->shaft);
  draw_circle (painting, clue->cells, clue->number);

  cairo_move_to (painting->cr, start.x, start.y);
  add_line (painting, shaft, length - 1);
  add_head (painting->cr, step (end, angle, -gap), angle, scale (painting, HEAD_LENGTH));
  cairo_stroke (painting->cr);
}

/* Clues between two cells */

/* Between @pair, which is two cells. */
static NonetPoint
locate_between (const NonetPainting *painting, const guint8 *pair)
{
  return nonet_point_mix (locate (painting, pair[0]), locate (painting, pair[1]), 0.5);
}

/* A dot shows its number unless that is the @usual one. It keeps its colour in a dark style, since
 * setters call it by that.
 */
static void
draw_dot (const NonetPainting *painting, const NonetConstraint *clue, NonetColor color, int usual)
{
  gboolean small = nonet_geometry_is_thumbnail (painting->geometry);
  gboolean labeled = clue->number != usual;
  NonetPoint center = locate_between (painting, clue->cells);
  double radius = scale (painting, labeled || small ? LABEL_RADIUS : DOT_RADIUS);
  double rim = fmax (scale (painting, EDGE_WIDTH), painting->geometry->line);

  nonet_painting_fill_disc (painting, center, radius + rim / 2, painting->palette->border);
  nonet_painting_fill_disc (painting, center, fmax (radius - rim / 2, 0), color);

  nonet_color_set_source (color ^ WHITE, painting->cr);
  if (labeled && !small)
    write_number (painting, NONET_FONT_DOT, LABEL_HEIGHT, clue->number, center);
}

static void
draw_white_dot (const NonetPainting *painting, const NonetConstraint *clue)
{
  draw_dot (painting, clue, WHITE, NONET_USUAL_DIFFERENCE);
}

static void
draw_black_dot (const NonetPainting *painting, const NonetConstraint *clue)
{
  draw_dot (painting, clue, BLACK, NONET_USUAL_RATIO);
}

/* On a thumbnail, a speck stands for text that could not be read. */
static void
write_clue (const NonetPainting *painting,
            NonetFont font,
            double share,
            int number,
            NonetPoint center)
{
  nonet_color_set_source (painting->palette->given, painting->cr);

  if (nonet_geometry_is_thumbnail (painting->geometry))
    nonet_painting_fill_disc (painting, center, scale (painting, share * 0.6),
                              painting->palette->note);
  else
    write_number (painting, font, share, number, center);
}

static void
draw_letter (const NonetPainting *painting, const NonetConstraint *clue)
{
  NonetPoint center = locate_between (painting, clue->cells);

  nonet_painting_fill_disc (painting, center, scale (painting, LABEL_RADIUS),
                            painting->palette->cell);
  write_clue (painting, NONET_FONT_LETTER, LETTER_HEIGHT,
              NONET_LETTER (clue->number == NONET_X_SUM ? 'X' : 'V'), center);
}

static gboolean
has_mark_between (const NonetRules *rules, int cell, int other)
{
  for (int i = 0; i < rules->n_stated; i++)
    if (rules->constraints[i].area == (nonet_cells_of (cell) | nonet_cells_of (other)) &&
        rules->constraints[i].kind >= NONET_CONSTRAINT_WHITE_DOT &&
        rules->constraints[i].kind <= NONET_CONSTRAINT_XV)
      return TRUE;

  return FALSE;
}

/* Between the first two cells of the line where no dot or letter would cover it. */
static void
draw_whisper_number (const NonetPainting *painting, const NonetConstraint *clue)
{
  const guint8 *pair = clue->cells;
  NonetPoint center;

  if (clue->number == NONET_USUAL_WHISPER)
    return;

  while (pair + 2 < clue->cells + clue->n_cells &&
         has_mark_between (painting->scene->puzzle->rules, pair[0], pair[1]))
    pair++;

  center = locate_between (painting, pair);
  nonet_painting_fill_disc (painting, center, scale (painting, LABEL_RADIUS),
                            painting->palette->whisper);
  write_clue (painting, NONET_FONT_DOT, LABEL_HEIGHT, clue->number, center);
}

/* Clues in the margin */

/* The point that is @share of the way from the frame out to the next place, for an outside clue. */
static NonetPoint
locate_outside (const NonetPainting *painting, const NonetConstraint *clue, double share)
{
  return nonet_point_mix (locate (painting, clue->cells[0]),
                          nonet_painting_locate_middle (painting, clue->origin), 0.5 + share);
}

static void
draw_outside_number (const NonetPainting *painting, const NonetConstraint *clue)
{
  write_clue (painting, NONET_FONT_OUTSIDE, OUTSIDE_HEIGHT, clue->number,
              locate_outside (painting, clue, POINTER_NUMBER));
}

static void
draw_little_killer (const NonetPainting *painting, const NonetConstraint *clue)
{
  NonetPoint tail = locate_outside (painting, clue, POINTER_TAIL);
  NonetPoint tip = locate_outside (painting, clue, POINTER_TIP);

  draw_outside_number (painting, clue);

  set_shaft (painting, painting->palette->note);
  cairo_move_to (painting->cr, tail.x, tail.y);
  add_head (painting->cr, tip, find_angle (tail, tip), scale (painting, HEAD_LENGTH * 0.7));
  cairo_stroke (painting->cr);
}

/* From the bottom up. The painter draws a cage without a sum with the other cages. */
static const Drawing drawings[] = {
  { NONET_CONSTRAINT_EVEN, draw_square, NULL, 1, 1.1 },
  { NONET_CONSTRAINT_ODD, draw_bulb, NULL, 1, 1.1 },
  { NONET_CONSTRAINT_RENBAN, draw_renban, NULL, 2, 1.4 },
  { NONET_CONSTRAINT_THERMOMETER, draw_thermometer, NULL, 2, 1.05 },
  { NONET_CONSTRAINT_WHISPER, draw_whisper, draw_whisper_number, 2, 1.5 },
  { NONET_CONSTRAINT_PALINDROME, draw_palindrome, NULL, 2, 1.5 },
  { NONET_CONSTRAINT_ARROW, NULL, draw_arrow, 2, 1.05 },
  { NONET_CONSTRAINT_XV, NULL, draw_letter },
  { NONET_CONSTRAINT_WHITE_DOT, NULL, draw_white_dot, 2, 2.5 },
  { NONET_CONSTRAINT_BLACK_DOT, NULL, draw_black_dot, 2, 2.5 },
  { NONET_CONSTRAINT_LITTLE_KILLER, NULL, draw_little_killer },
  { NONET_CONSTRAINT_SANDWICH, NULL, draw_outside_number },
};

G_STATIC_ASSERT (G_N_ELEMENTS (drawings) == NONET_N_STATED_KINDS - 1);

static const Drawing *
find_drawing (NonetConstraintKind kind)
{
  for (gsize i = 0; i < G_N_ELEMENTS (drawings); i++)
    if (drawings[i].kind == kind)
      return &drawings[i];

  return NULL;
}

static void
draw_clue (const NonetPainting *painting,
           const Drawing *drawing,
           const NonetConstraint *clue,
           Pass pass)
{
  cairo_save (painting->cr);
  cairo_set_line_cap (painting->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (painting->cr, CAIRO_LINE_JOIN_ROUND);

  if (pass != PASS_OVER && drawing->draw_broad != NULL)
    drawing->draw_broad (painting, clue, pass);
  else if (pass == PASS_OVER && drawing->draw_over != NULL)
    drawing->draw_over (painting, clue);

  cairo_restore (painting->cr);
}

/* All the edges of a kind go before its bodies, so that branches join. */
static void
draw_layer (const NonetPainting *painting, Pass first, Pass last)
{
  const NonetRules *rules = painting->scene->puzzle->rules;

  for (gsize row = 0; row < G_N_ELEMENTS (drawings); row++)
    for (Pass pass = first; pass <= last; pass++)
      for (int i = 0; i < rules->n_stated; i++)
        if (rules->constraints[i].kind == drawings[row].kind)
          draw_clue (painting, &drawings[row], &rules->constraints[i], pass);
}

/* Extra houses that a tint does not tell apart */

static void
draw_diagonal (const NonetPainting *painting, const guint8 *cells)
{
  NonetPoint first = locate (painting, cells[0]);
  NonetPoint last = locate (painting, cells[NONET_SIDE - 1]);
  /* Nearly to the corners, which are round. */
  double beyond = 0.45 / (NONET_SIDE - 1);
  NonetPoint from = nonet_point_mix (first, last, -beyond);
  NonetPoint to = nonet_point_mix (last, first, -beyond);

  set_shaft (painting,
             nonet_color_mix (painting->palette->ring, painting->palette->cell, DIAGONAL_FADE));
  cairo_move_to (painting->cr, from.x, from.y);
  cairo_line_to (painting->cr, to.x, to.y);
  cairo_stroke (painting->cr);
}

/* In the bottom right corner, and to the left of it where regions overlap. */
static void
draw_region_letters (const NonetPainting *painting, int cell, NonetHouses regions)
{
  const NonetRules *rules = painting->scene->puzzle->rules;
  NonetPoint center = nonet_painting_locate (painting, cell, painting->layout.badge_center);

  nonet_color_set_source (painting->palette->note, painting->cr);
  NONET_FOREACH_HOUSE (house, regions & rules->houses_of[cell])
    {
      write_number (painting, NONET_FONT_REGION, REGION_LETTER_HEIGHT,
                    NONET_LETTER ('A' + rules->houses[house].index), center);
      center.x -= scale (painting, REGION_LETTER_HEIGHT);
    }
}

NonetMargins
nonet_clue_painter_find_margins (const NonetRules *rules)
{
  NonetMargins margins = { 0 };

  for (int i = 0; i < rules->n_stated; i++)
    {
      NonetPlace origin = rules->constraints[i].origin;

      margins.left |= origin.column < 0;
      margins.top |= origin.row < 0;
      margins.right |= origin.column >= NONET_SIDE;
      margins.bottom |= origin.row >= NONET_SIDE;
    }

  return margins;
}

NonetCells
nonet_clue_painter_find_inked (const NonetPainting *painting)
{
  const NonetPuzzle *puzzle = painting->scene->puzzle;
  const NonetRules *rules = puzzle->rules;
  NonetCells cells = nonet_houses_get_cells (nonet_shade_find_lined (puzzle), rules);

  for (int i = 0; i < rules->n_stated; i++)
    {
      const NonetConstraint *clue = &rules->constraints[i];
      const Drawing *drawing = find_drawing (clue->kind);

      if (drawing == NULL || nonet_constraint_kind_is_outside (clue->kind))
        continue;

      if (drawing->draw_broad == NULL || painting->palette->patterned)
        cells |= clue->area;

      /* A line that passes between two corners cuts those of the cells beside it. */
      if (drawing->draw_broad != NULL && painting->palette->patterned)
        cells |= nonet_cells_neighbors (clue->area);
    }

  return cells;
}

void
nonet_clue_painter_draw_under (const NonetPainting *painting)
{
  const NonetPuzzle *puzzle = painting->scene->puzzle;

  draw_layer (painting, PASS_EDGE, PASS_BODY);

  NONET_FOREACH_HOUSE (house, nonet_shade_find_lined (puzzle))
    draw_diagonal (painting, puzzle->rules->cell_at[house]);
}

void
nonet_clue_painter_draw_over (const NonetPainting *painting)
{
  NonetHouses lettered = nonet_shade_find_lettered (painting->scene->puzzle);

  draw_layer (painting, PASS_OVER, PASS_OVER);

  if (lettered != 0 && !nonet_geometry_is_thumbnail (painting->geometry))
    for (int cell = 0; cell < NONET_CELLS; cell++)
      draw_region_letters (painting, cell, lettered);
}

gboolean
nonet_clue_painter_has_sample (NonetConstraintKind kind)
{
  return find_drawing (kind) != NULL && find_drawing (kind)->sample_size > 0;
}

void
nonet_clue_painter_draw_sample (NonetPainting painting,
                                const NonetConstraint *example,
                                double height)
{
  const Drawing *drawing = find_drawing (example->kind);
  double pitch = height * drawing->sample_zoom;
  NonetGeometry geometry = {
    .x = (NONET_SAMPLE_ASPECT * height - drawing->sample_size * pitch) / 2,
    .y = (height - pitch) / 2,
    .pitch = pitch,
  };
  NonetConstraint clue = {
    .kind = example->kind,
    .number = example->kind == NONET_CONSTRAINT_ARROW ? 1 : example->number,
    .n_cells = drawing->sample_size,
    .cells = { 0, 1 },
  };

  painting.geometry = &geometry;
  for (Pass pass = PASS_EDGE; pass <= PASS_OVER; pass++)
    draw_clue (&painting, drawing, &clue, pass);
}
