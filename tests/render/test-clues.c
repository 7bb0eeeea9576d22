/* A setter's clues: their drawings, the margin, the legend, and text on top of them. */

#include "config.h"

#include <pango/pangocairo.h>

#include "render/contrast.h"
#include "render/nonet-legend.h"
#include "render/nonet-painter.h"
#include "support/font-leaks.h"
#include "support/sample.h"

#define WHITE 0xffffff
#define SIZE 360
#define SCALE 2
#define WIDTH (SIZE * SCALE)

typedef cairo_surface_t Image;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Image, cairo_surface_destroy)

static const cairo_rectangle_t area = { 0, 0, SIZE, SIZE };
static NonetPainter *painter;

static Image *
paint (const NonetScene *scene, const NonetPalette *palette)
{
  Image *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, WIDTH);
  NonetGeometry geometry = nonet_painter_fit (scene, &area, SCALE);
  cairo_t *cr;

  cairo_surface_set_device_scale (image, SCALE, SCALE);
  cr = cairo_create (image);
  nonet_color_set_source (palette->cell, cr);
  cairo_paint (cr);
  nonet_painter_paint (painter, cr, scene, &geometry, palette);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (image);

  return image;
}

static NonetColor
get_pixel (Image *image, int index)
{
  const guint32 *pixels = (gconstpointer)cairo_image_surface_get_data (image);

  return pixels[index] & WHITE;
}

static NonetPuzzle *
blank_puzzle_new (NonetRulesSpec spec)
{
  g_autoptr (NonetRules) rules = nonet_rules_new (spec, NULL);

  return nonet_puzzle_new (rules, (guint8[NONET_CELLS]){ 0 }, NONET_LEVEL_NONE);
}

/* White, but for the kinds of text that a player writes. */
static Image *
paint_writing (const NonetScene *scene)
{
  NonetPalette palette = { .cell = WHITE,
                           .lit = WHITE,
                           .mistake = WHITE,
                           .given = WHITE,
                           .border = WHITE,
                           .line = WHITE,
                           .cage = WHITE,
                           .ring = WHITE,
                           .gray = WHITE,
                           .whisper = WHITE,
                           .renban = WHITE,
                           .shaft = WHITE };

  return paint (scene, &palette);
}

/* Each pixel that touches the writing must set it off, whatever its colour. */
static void
check_writing (const NonetScene *scene, const NonetPalette *palette, NonetColor ink)
{
  NonetBoard empty = { 0 };
  g_autoptr (Image) without = paint_writing (&(NonetScene){ scene->puzzle, &empty });
  g_autoptr (Image) writing = paint_writing (scene);
  g_autoptr (Image) picture = paint (scene, palette);
  NonetGeometry geometry = nonet_painter_fit (scene, &area, SCALE);
  NonetColor passed = palette->cell;
  int n_checked = 0;

  for (int i = WIDTH * (int)(geometry.y * SCALE); i < WIDTH * (WIDTH - 1); i++)
    {
      const int around[] = { i - 1, i + 1, i - WIDTH, i + WIDTH };

      if (get_pixel (writing, i) == WHITE || get_pixel (without, i) != WHITE)
        continue;

      for (gsize j = 0; j < G_N_ELEMENTS (around); j++)
        if (get_pixel (writing, around[j]) == WHITE)
          {
            if (get_pixel (picture, around[j]) != passed)
              g_assert_cmpfloat (contrast (ink, get_pixel (picture, around[j])), >=, TEXT_FLOOR);

            passed = get_pixel (picture, around[j]);
            n_checked++;
          }
    }

  g_assert_cmpint (n_checked, >, 1000);
}

static void
test_writing_stands_out (void)
{
  g_autoptr (NonetPuzzle) sample = sample_variant_new (NULL);
  g_autoptr (NonetPuzzle) puzzle =
      blank_puzzle_new ((NonetRulesSpec){ .houses = (NonetCells[]){ NONET_RISING_DIAGONAL },
                                          .n_houses = 1,
                                          .constraints = sample->rules->constraints,
                                          .n_constraints = sample->rules->n_stated });
  NonetBoard digits = { 0 };
  NonetBoard notes = { 0 };
  NonetBoard corners = { 0 };

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      digits.digits[cell] = 8;
      notes.notes[cell] = corners.corners[cell] = NONET_ALL_DIGITS;
    }

  for (NonetTheme theme = 0; theme < NONET_N_THEMES; theme++)
    {
      const NonetPalette *palette = nonet_palette_get (theme);

      check_writing (&(NonetScene){ puzzle, &digits, .wrong = NONET_ALL_CELLS }, palette,
                     palette->wrong);
      check_writing (&(NonetScene){ puzzle, &notes, .lit = NONET_ALL_CELLS }, palette,
                     palette->note);
      check_writing (&(NonetScene){ puzzle, &corners }, palette, palette->corner_mark);
    }
}

/* Counts the pixels that differ on a printer that has no grey. */
static int
count_in_black_and_white (Image *one, Image *other)
{
  int count = 0;

  for (int i = 0; i < WIDTH * WIDTH; i++)
    count += ((get_pixel (one, i) ^ get_pixel (other, i)) & 0x80) != 0;

  return count;
}

static void
test_kinds_differ_without_color (void)
{
  static const NonetConstraint clues[] = {
    { NONET_CONSTRAINT_CAGE, 0, .n_cells = 2 },
    { NONET_CONSTRAINT_ODD, 0, .n_cells = 1 },
    { NONET_CONSTRAINT_EVEN, 0, .n_cells = 1 },
    { NONET_CONSTRAINT_THERMOMETER, 0, .n_cells = 2 },
    { NONET_CONSTRAINT_ARROW, 1, .n_cells = 2 },
    { NONET_CONSTRAINT_WHITE_DOT, 1, .n_cells = 2 },
    { NONET_CONSTRAINT_WHITE_DOT, 3, .n_cells = 2 },
    { NONET_CONSTRAINT_BLACK_DOT, 2, .n_cells = 2 },
    { NONET_CONSTRAINT_BLACK_DOT, 3, .n_cells = 2 },
    { NONET_CONSTRAINT_XV, 5, .n_cells = 2 },
    { NONET_CONSTRAINT_XV, 10, .n_cells = 2 },
    { NONET_CONSTRAINT_WHISPER, 5, .n_cells = 2 },
    { NONET_CONSTRAINT_WHISPER, 4, .n_cells = 2 },
    { NONET_CONSTRAINT_RENBAN, 0, .n_cells = 2 },
    { NONET_CONSTRAINT_PALINDROME, 0, .n_cells = 2 },
  };
  g_autoptr (GPtrArray) images =
      g_ptr_array_new_with_free_func ((GDestroyNotify)cairo_surface_destroy);

  /* The last round has no clue. */
  for (gsize i = 0; i <= G_N_ELEMENTS (clues); i++)
    {
      NonetConstraint clue = clues[i % G_N_ELEMENTS (clues)];
      g_autoptr (NonetPuzzle) puzzle = NULL;

      clue.cells[1] = clue.n_cells - 1;
      puzzle = blank_puzzle_new (
          (NonetRulesSpec){ .constraints = &clue, .n_constraints = i < G_N_ELEMENTS (clues) });
      g_ptr_array_add (images,
                       paint (&(NonetScene){ puzzle }, nonet_palette_get (NONET_THEME_INK)));

      for (gsize j = 0; j < i; j++)
        g_assert_cmpint (count_in_black_and_white (images->pdata[i], images->pdata[j]), >, 20);
    }
}

static void
test_a_dot_leaves_the_number_of_a_whisper (void)
{
  NonetConstraint clues[] = {
    { NONET_CONSTRAINT_WHISPER, 3, .n_cells = 3, .cells = { 0, 1, 2 } },
    { NONET_CONSTRAINT_WHITE_DOT, 4, .n_cells = 2, .cells = { 0, 1 } },
  };
  const NonetRulesSpec spec = { .constraints = clues, .n_constraints = G_N_ELEMENTS (clues) };
  const NonetPalette *palette = nonet_palette_get (NONET_THEME_INK);
  g_autoptr (NonetPuzzle) three = blank_puzzle_new (spec);
  g_autoptr (NonetPuzzle) four = NULL;
  g_autoptr (Image) one = paint (&(NonetScene){ three }, palette);
  g_autoptr (Image) other = NULL;

  clues[0].number = 4;
  four = blank_puzzle_new (spec);
  other = paint (&(NonetScene){ four }, palette);
  g_assert_cmpint (count_in_black_and_white (one, other), >, 20);
}

/* Counts the pixels of an arrow's own color. */
static int
count_arrow (const NonetPuzzle *puzzle, const NonetBoard *board)
{
  NonetPalette palette = *nonet_palette_get (NONET_THEME_LIGHT);
  g_autoptr (Image) image = NULL;
  int count = 0;

  palette.shaft = 0xff0000;
  image = paint (&(NonetScene){ puzzle, board }, &palette);

  for (int i = 0; i < WIDTH * WIDTH; i++)
    count += get_pixel (image, i) == palette.shaft;

  return count;
}

static void
test_notes_leave_the_head_of_an_arrow (void)
{
  /* Across, down and along a diagonal. */
  static const guint8 ends[] = { 31, 39, 40 };

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      NonetConstraint arrow = {
        NONET_CONSTRAINT_ARROW, 1, nonet_place_of (30), 2, { 30, ends[i] }
      };
      g_autoptr (NonetPuzzle) puzzle =
          blank_puzzle_new ((NonetRulesSpec){ .constraints = &arrow, .n_constraints = 1 });
      NonetBoard few = { 0 };
      NonetBoard all = { 0 };

      /* A lone 9 is far from each of these arrows. The others may graze the very tip. */
      few.notes[ends[i]] = nonet_digits_of (9);
      all.notes[ends[i]] = NONET_ALL_DIGITS;
      g_assert_cmpint (count_arrow (puzzle, &few) - count_arrow (puzzle, &all), <, 12);
    }
}

/* The first @n_sides of left, top, right and bottom have a clue in each place. */
static void
check_coordinates (int n_sides)
{
  const NonetPalette *palette = nonet_palette_get (NONET_THEME_INK);
  NonetConstraint clues[4 * NONET_SIDE];
  g_autoptr (NonetPuzzle) puzzle = NULL;
  g_autoptr (Image) without = NULL;
  g_autoptr (Image) with = NULL;
  NonetGeometry geometry;

  for (int i = 0; i < NONET_SIDE; i++)
    {
      const NonetPlace places[] = { { i, -1 }, { -1, i }, { i, NONET_SIDE }, { NONET_SIDE, i } };
      const NonetPlace steps[] = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };

      for (int side = 0; side < 4; side++)
        clues[side * NONET_SIDE + i] = nonet_constraint_from_outside (
            NONET_CONSTRAINT_SANDWICH, 20, places[side], steps[side].row, steps[side].column);
    }

  puzzle = blank_puzzle_new (
      (NonetRulesSpec){ .constraints = clues, .n_constraints = n_sides * NONET_SIDE });
  geometry = nonet_painter_fit (&(NonetScene){ puzzle }, &area, SCALE);
  without = paint (&(NonetScene){ puzzle }, palette);
  with = paint (&(NonetScene){ puzzle, .marks = &(NonetMarks){ 0 } }, palette);
  g_assert_cmpint (count_in_black_and_white (with, without) > 0, ==, n_sides < 4);

  for (int along = 0; along < WIDTH; along++)
    for (int out = 0; out < MIN (geometry.bounds.x, geometry.bounds.y) * SCALE; out++)
      {
        int above = out * WIDTH + along;
        int beside = along * WIDTH + out;

        g_assert_cmphex (get_pixel (with, above), ==, get_pixel (without, above));
        g_assert_cmphex (get_pixel (with, beside), ==, get_pixel (without, beside));
      }
}

static void
test_coordinates_keep_clear (void)
{
  check_coordinates (2);
  check_coordinates (4);
}

static void
test_margin (void)
{
  g_autoptr (NonetPuzzle) puzzle = sample_variant_new (NULL);
  NonetGeometry geometry = nonet_painter_fit (&(NonetScene){ puzzle }, &area, SCALE);
  const cairo_rectangle_t *outer = &geometry.outer;
  double margin = geometry.bounds.x - outer->x;

  /* Its clues are above and to the left. */
  g_assert_cmpfloat (margin, >, geometry.pitch / 2);
  g_assert_cmpfloat (geometry.bounds.y - outer->y, ==, margin);
  g_assert_cmpfloat (outer->width, ==, geometry.bounds.width + margin);
  g_assert_cmpfloat (outer->x, >=, 0);
  g_assert_cmpfloat (outer->y + outer->height, <=, SIZE);
  g_assert_cmpint (nonet_geometry_pick_cell (&geometry, outer->x + margin / 2, SIZE / 2.0), ==,
                   NONET_NO_CELL);

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      cairo_rectangle_t bounds = nonet_geometry_get_cell_bounds (&geometry, cell);

      g_assert_cmpint (nonet_geometry_pick_cell (&geometry, bounds.x + 1, bounds.y + 1), ==, cell);
    }
}

static void
test_legend_tells_every_rule (void)
{
  g_autoptr (NonetPuzzle) sample = sample_variant_new (NULL);
  const NonetRules *rules = sample->rules;
  g_autoptr (NonetPuzzle) puzzle = blank_puzzle_new (
      (NonetRulesSpec){ .houses = (NonetCells[]){ NONET_RISING_DIAGONAL, 0x1ff << 1 },
                        .n_houses = 2,
                        .cages = rules->cages,
                        .n_cages = 1,
                        .globals = nonet_globals_of (NONET_N_GLOBALS) - 1,
                        .constraints = rules->constraints,
                        .n_constraints = rules->n_stated });
  g_autoptr (GArray) legend = nonet_legend_new (puzzle->rules);

  /* The four more are the plain rule, the diagonal, the extra region and the sum. */
  g_assert_cmpuint (legend->len, ==, NONET_N_STATED_KINDS + NONET_N_GLOBALS + 4);
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/clues/writing-stands-out", test_writing_stands_out);
  g_test_add_func ("/clues/kinds-differ-without-color", test_kinds_differ_without_color);
  g_test_add_func ("/clues/margin", test_margin);
  g_test_add_func ("/clues/coordinates-keep-clear", test_coordinates_keep_clear);
  g_test_add_func ("/clues/whisper-number", test_a_dot_leaves_the_number_of_a_whisper);
  g_test_add_func ("/clues/arrow-head", test_notes_leave_the_head_of_an_arrow);
  g_test_add_func ("/clues/legend-tells-every-rule", test_legend_tells_every_rule);

  painter = nonet_painter_new (NULL);
  status = g_test_run ();
  nonet_painter_free (painter);
  pango_cairo_font_map_set_default (NULL);

  return status;
}
