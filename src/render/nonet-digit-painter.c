#include "config.h"

#include "render/nonet-digit-painter.h"

#include "render/nonet-marks-painter.h"
#include "render/nonet-shapes.h"

/* Shares of the step between notes. */
#define CHIP_ROUNDNESS 0.25
#define DISC_SIZE 1.6

/* A share of the pitch: how far the rim of text reaches beyond its ink. */
#define TEXT_RIM 0.028

/* How much of the colour of the digits is in the rim of a coloured note. */
#define RIM_STRENGTH 0.35

static NonetLettering *
get_lettering (const NonetPainting *painting, NonetFont font)
{
  double height = painting->layout.note_height;

  if (font == NONET_FONT_GIVEN || font == NONET_FONT_ENTRY)
    height = painting->layout.digit_height;
  else if (font == NONET_FONT_SUM)
    height = painting->layout.sum_height;

  nonet_lettering_set_height (painting->fonts[font], height);

  return painting->fonts[font];
}

static void
draw_number (const NonetPainting *painting, NonetFont font, int number, NonetPoint center)
{
  nonet_lettering_draw (get_lettering (painting, font), painting->cr, painting->geometry, number,
                        center);
}

static void
fill_box (const NonetPainting *painting,
          NonetPoint center,
          double width,
          double height,
          double radius)
{
  cairo_rectangle_t box = {
    nonet_geometry_snap (painting->geometry, center.x - width / 2),
    nonet_geometry_snap (painting->geometry, center.y - height / 2),
    nonet_geometry_snap (painting->geometry, width),
    nonet_geometry_snap (painting->geometry, height),
  };

  nonet_shapes_add_rounded_box (painting->cr, &box, radius);
  cairo_fill (painting->cr);
}

/* The mark of a mistake, for those who cannot see its colour. In an empty cell it keeps below the
 * notes. It is drawn in the current colour, and larger by @rim all round. */
static void
draw_underline (const NonetPainting *painting, int cell, double rim)
{
  double side = painting->layout.side;
  double weight = nonet_geometry_get_width (painting->geometry, 0.045) + 2 * rim;
  NonetPoint place = { side / 2, side * (painting->scene->board->digits[cell] != 0 ? 0.82 : 0.93) };

  fill_box (painting, nonet_painting_locate (painting, cell, place), side * 0.42 + 2 * rim, weight,
            weight / 2);
}

static NonetPoint
locate_digit (const NonetPainting *painting, int cell)
{
  return nonet_painting_locate_middle (painting, nonet_place_of (cell));
}

static void
draw_digit (const NonetPainting *painting, int cell)
{
  const NonetPalette *palette = painting->palette;
  double side = painting->layout.side;
  NonetPoint center = locate_digit (painting, cell);
  gboolean given = nonet_cells_has (painting->scene->puzzle->given_cells, cell);
  NonetColor color = given ? palette->given : palette->entry;

  nonet_color_set_source (nonet_cells_has (painting->scene->wrong, cell) ? palette->wrong : color,
                          painting->cr);

  /* Where no digit could be read, a dot still shows how full the board is. */
  if (painting->layout.digit_height == 0)
    fill_box (painting, center, side / 3, side / 3, side / 8);
  else
    draw_number (painting, given ? NONET_FONT_GIVEN : NONET_FONT_ENTRY,
                 painting->scene->board->digits[cell], center);
}

static void
draw_chip (const NonetPainting *painting, NonetPoint center, NonetColor color, double roundness)
{
  const NonetGeometry *geometry = painting->geometry;
  NonetPoint step = painting->layout.note_step;
  /* From edge to edge, so that chips side by side leave no gap. */
  double width = nonet_geometry_snap (geometry, center.x + step.x / 2) -
                 nonet_geometry_snap (geometry, center.x - step.x / 2);

  center.x = nonet_geometry_snap (geometry, center.x - step.x / 2) + width / 2;
  nonet_color_set_source (color, painting->cr);
  fill_box (painting, center, width, step.y, step.y * roundness);
}

/* Draws a note or a corner mark in @color. That of the scene's digit stands on a chip. */
static void
draw_small_digit (const NonetPainting *painting,
                  NonetFont font,
                  int digit,
                  NonetPoint center,
                  NonetColor color)
{
  if (digit == painting->scene->digit)
    {
      draw_chip (painting, center, painting->palette->chip, CHIP_ROUNDNESS);
      color = painting->palette->given;
    }

  nonet_color_set_source (color, painting->cr);
  draw_number (painting, font, digit, center);
}

static NonetPoint
locate_note (const NonetPainting *painting, int cell, int digit)
{
  return nonet_painting_locate (painting, cell,
                                nonet_cell_layout_place_note (&painting->layout, digit));
}

/* Marks @cell as a place of the scene's digit: with a disc, or among notes with a chip that takes
 * only that digit's room.
 */
static void
draw_place (const NonetPainting *painting, int cell)
{
  const NonetCellLayout *layout = &painting->layout;
  NonetDigits notes = painting->scene->board->notes[cell];
  int digit = painting->scene->digit;

  if (notes == 0 || digit == 0)
    {
      double size = DISC_SIZE * MIN (layout->note_step.x, layout->note_step.y);

      nonet_color_set_source (painting->palette->key, painting->cr);
      fill_box (painting, nonet_painting_locate (painting, cell, layout->note_center), size, size,
                size / 2);
      return;
    }

  draw_chip (painting, locate_note (painting, cell, digit), painting->palette->key, CHIP_ROUNDNESS);
  nonet_color_set_source (painting->palette->cell, painting->cr);
  if (nonet_digits_has (notes, digit))
    draw_number (painting, NONET_FONT_CORNER, digit, locate_note (painting, cell, digit));
}

/* The rim shows the colour where it is faint, or the same as the cell's. */
static void
draw_colored_note (const NonetPainting *painting, int cell, int digit, int color)
{
  const NonetPalette *palette = painting->palette;
  NonetColor fill = palette->colors[nonet_palette_get_note_color (color) - 1];
  NonetPoint center = locate_note (painting, cell, digit);
  NonetPoint step = painting->layout.note_step;
  double rim = painting->geometry->line;

  nonet_color_set_source (nonet_color_mix (fill, palette->given, RIM_STRENGTH), painting->cr);
  fill_box (painting, center, step.x + rim, step.y + rim, step.y * CHIP_ROUNDNESS);
  nonet_color_set_source (fill, painting->cr);
  fill_box (painting, center, step.x - rim, step.y - rim, step.y * CHIP_ROUNDNESS - rim);
  nonet_color_set_source (palette->given, painting->cr);
  draw_number (painting, NONET_FONT_NOTE, digit, center);
}

static void
draw_notes (const NonetPainting *painting, int cell)
{
  const NonetScene *scene = painting->scene;
  gboolean is_place = nonet_cells_has (scene->places, cell);

  if (is_place)
    draw_place (painting, cell);

  NONET_FOREACH_DIGIT (digit, scene->board->notes[cell])
    {
      int color = nonet_board_get_note_color (scene->board, cell, digit);

      if (color != 0)
        draw_colored_note (painting, cell, digit, color);
      else if (!is_place || digit != scene->digit)
        draw_small_digit (painting, NONET_FONT_NOTE, digit, locate_note (painting, cell, digit),
                          painting->palette->note);
    }
}

static gboolean
shows_sum (const NonetPainting *painting, int cell)
{
  const NonetCage *cage = nonet_rules_get_cage (painting->scene->puzzle->rules, cell);

  return cage != NULL && nonet_cells_first (cage->cells) == cell;
}

static NonetPoint
locate_corner_mark (const NonetPainting *painting, int cell, int index)
{
  int count = nonet_digits_count (painting->scene->board->corners[cell]);

  return nonet_painting_locate (
      painting, cell,
      nonet_cell_layout_place_corner (&painting->layout, index, count, shows_sum (painting, cell)));
}

/* Marks that run down beside notes would read as part of their rows, so then all stand on a band.
 */
static void
draw_corner_marks (const NonetPainting *painting, int cell)
{
  const NonetPalette *palette = painting->palette;
  NonetDigits marks = painting->scene->board->corners[cell];
  int count = nonet_digits_count (marks);
  gboolean banded = painting->scene->board->notes[cell] != 0 &&
                    count > nonet_cell_layout_count_top_places (shows_sum (painting, cell));
  int index = 0;

  for (int i = 0; i < count && banded; i++)
    draw_chip (painting, locate_corner_mark (painting, cell, i), palette->corner_mark, 0);

  NONET_FOREACH_DIGIT (digit, marks)
    draw_small_digit (painting, NONET_FONT_CORNER, digit,
                      locate_corner_mark (painting, cell, index++),
                      banded ? palette->cell : palette->corner_mark);
}

/* Rounding to whole pixels can move a sum left by half of one, and in the first cell the frame's
 * round corner takes some of the room.
 */
static double
get_sum_indent (const NonetPainting *painting, const NonetCage *cage)
{
  const NonetGeometry *geometry = painting->geometry;

  return geometry->line / 2 + (nonet_cells_has (cage->cells, 0) ? geometry->radius / 5 : 0);
}

double
nonet_digit_painter_measure_sum (const NonetPainting *painting, const NonetCage *cage)
{
  return get_sum_indent (painting, cage) +
         nonet_lettering_measure (get_lettering (painting, NONET_FONT_SUM), cage->sum);
}

static NonetPoint
locate_sum (const NonetPainting *painting, const NonetCage *cage)
{
  double start = get_sum_indent (painting, cage);
  double end = nonet_digit_painter_measure_sum (painting, cage);
  NonetPoint place = {
    painting->layout.sum_inset + (start + end) / 2,
    painting->layout.sum_inset + painting->layout.sum_height / 2,
  };

  return nonet_painting_locate (painting, nonet_cells_first (cage->cells), place);
}

static void
draw_sum (const NonetPainting *painting, const NonetCage *cage)
{
  nonet_color_set_source (painting->palette->note, painting->cr);
  draw_number (painting, NONET_FONT_SUM, cage->sum, locate_sum (painting, cage));
}

static void
draw_rim (const NonetPainting *painting, NonetFont font, int number, NonetPoint center)
{
  nonet_lettering_draw_rim (get_lettering (painting, font), painting->cr, painting->geometry,
                            number, center);
}

static void
draw_small_rims (const NonetPainting *painting, int cell)
{
  const NonetBoard *board = painting->scene->board;
  int index = 0;

  if (painting->has_tokens)
    nonet_marks_painter_draw_token_rims (painting, cell);
  else
    NONET_FOREACH_DIGIT (digit, board->notes[cell])
      draw_rim (painting, NONET_FONT_NOTE, digit, locate_note (painting, cell, digit));

  NONET_FOREACH_DIGIT (digit, board->corners[cell])
    draw_rim (painting, NONET_FONT_CORNER, digit, locate_corner_mark (painting, cell, index++));
}

static void
draw_rims (const NonetPainting *painting, int cell)
{
  const NonetPuzzle *puzzle = painting->scene->puzzle;
  const NonetCage *cage = nonet_rules_get_cage (puzzle->rules, cell);
  int digit = painting->scene->board->digits[cell];

  nonet_color_set_source (painting->backgrounds[cell], painting->cr);

  if (shows_sum (painting, cell))
    draw_rim (painting, NONET_FONT_SUM, cage->sum, locate_sum (painting, cage));

  if (nonet_cells_has (painting->scene->wrong, cell))
    draw_underline (painting, cell, nonet_geometry_get_width (painting->geometry, TEXT_RIM));

  if (digit == 0)
    draw_small_rims (painting, cell);
  else
    draw_rim (painting,
              nonet_cells_has (puzzle->given_cells, cell) ? NONET_FONT_GIVEN : NONET_FONT_ENTRY,
              digit, locate_digit (painting, cell));
}

void
nonet_digit_painter_draw_rims (const NonetPainting *painting, NonetCells cells)
{
  if (nonet_geometry_is_thumbnail (painting->geometry))
    return;

  cairo_save (painting->cr);
  cairo_set_line_width (painting->cr, 2 * painting->geometry->pitch * TEXT_RIM);
  cairo_set_line_join (painting->cr, CAIRO_LINE_JOIN_ROUND);

  NONET_FOREACH_CELL (cell, cells)
    draw_rims (painting, cell);

  cairo_restore (painting->cr);
}

void
nonet_digit_painter_draw (const NonetPainting *painting)
{
  const NonetScene *scene = painting->scene;
  NonetCells empty = nonet_grid_find (scene->board->digits, 0);

  NONET_FOREACH_CELL (cell, NONET_ALL_CELLS & ~empty)
    draw_digit (painting, cell);

  nonet_color_set_source (painting->palette->wrong, painting->cr);
  NONET_FOREACH_CELL (cell, scene->wrong)
    draw_underline (painting, cell, 0);

  if (nonet_geometry_is_thumbnail (painting->geometry))
    return;

  NONET_FOREACH_CELL (cell, empty)
    {
      if (painting->has_tokens)
        nonet_marks_painter_draw_tokens (painting, cell);
      else
        draw_notes (painting, cell);

      draw_corner_marks (painting, cell);
    }

  for (int i = 0; i < nonet_scene_count_cages (scene); i++)
    {
      const NonetCage *cage = nonet_scene_get_cage (scene, i);

      if (cage->sum > 0)
        draw_sum (painting, cage);
    }
}
