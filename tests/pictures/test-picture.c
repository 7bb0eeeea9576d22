#include <gdk-pixbuf/gdk-pixbuf.h>

#include "core/nonet-error.h"
#include "pictures/drawing.h"
#include "pictures/nonet-picture.h"
#include "pictures/nonet-reading.h"
#include "support/font-leaks.h"
#include "support/sample.h"

/* It has givens to spare, such as the first. */
#define GIVENS "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

static const NonetPictureSigns mode_signs[] = { [NONET_MODE_JIGSAW] = NONET_PICTURE_REGIONS,
                                                [NONET_MODE_DIAGONAL] = NONET_PICTURE_DIAGONALS,
                                                [NONET_MODE_KILLER] = NONET_PICTURE_CAGES };

static NonetPuzzle *
new_classic (void)
{
  g_autoptr (NonetRules) rules = nonet_rules_new_classic ();
  guint8 givens[NONET_CELLS];

  nonet_grid_from_text (givens, GIVENS);

  return nonet_puzzle_new (rules, givens, NONET_LEVEL_NONE);
}

static GByteArray *
encode (cairo_surface_t *surface, const char *type)
{
  int width = cairo_image_surface_get_width (surface);
  int height = cairo_image_surface_get_height (surface);
  const guint32 *from = (const guint32 *)cairo_image_surface_get_data (surface);
  g_autofree guint8 *rgb = g_malloc (3UL * width * height);
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_data (rgb, GDK_COLORSPACE_RGB, FALSE, 8, width,
                                                           height, 3 * width, NULL, NULL);
  char *bytes;
  gsize size;

  for (int i = 0; i < 3 * width * height; i++)
    rgb[i] = from[i / 3] >> (16 - i % 3 * 8);

  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &bytes, &size, type, NULL, NULL));
  g_assert_true (nonet_picture_recognize (bytes, size));

  return g_byte_array_new_take ((guint8 *)bytes, size);
}

static NonetPicture *
read_file (const GByteArray *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (file->data, file->len, NULL);

  return nonet_picture_read (stream, cancellable, error);
}

static NonetPicture *
read_surface (cairo_surface_t *surface)
{
  g_autoptr (GByteArray) file = encode (surface, "bmp");
  g_autoptr (GError) error = NULL;
  NonetPicture *picture = read_file (file, NULL, &error);

  g_assert_no_error (error);

  return picture;
}

static void
assert_shows (const NonetPicture *picture, const NonetPuzzle *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NonetPuzzle) puzzle = nonet_picture_to_puzzle (picture, &error);

  g_assert_no_error (error);
  g_assert_true (nonet_puzzle_equal (puzzle, expected));
  g_assert_cmpint (puzzle->position != NULL, ==, expected->position != NULL);
  if (expected->position != NULL)
    g_assert_cmpmem (puzzle->position->entries, NONET_CELLS, expected->position->entries,
                     NONET_CELLS);
}

static void
assert_refused (const GByteArray *file, NonetError code, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_file (file, NULL, &error));
  g_assert_error (error, NONET_ERROR, (int)code);
  g_assert_nonnull (strstr (error->message, words));
}

static void
test_games_in_progress (void)
{
  NonetRandom random = nonet_random_from_seed (1, 0);
  guint8 solution[NONET_CELLS];
  g_autoptr (NonetPuzzle) start = sample_puzzle_new (NONET_MODE_CLASSIC, solution);

  for (int i = 0; i < 4; i++)
    {
      g_autoptr (NonetPuzzle) game = drawing_play_some (start, solution, &random);
      g_autoptr (cairo_surface_t) surface =
          i < 2 ? drawing_of_nonet (game, i, &random)
                : drawing_of_page (game, i == 2 ? "DejaVu Serif" : "DejaVu Sans Bold", i % 2,
                                   &random);
      g_autoptr (NonetPicture) picture = read_surface (surface);

      assert_shows (picture, game);
    }
}

static void
test_photos (void)
{
  static const double turns[] = { -12, 40, 185 };
  NonetRandom random = nonet_random_from_seed (2, 0);
  g_autoptr (NonetPuzzle) puzzle = new_classic ();
  g_autoptr (cairo_surface_t) page = drawing_of_page (puzzle, "DejaVu Sans", FALSE, &random);

  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      g_autoptr (cairo_surface_t) photo = drawing_photograph (page, turns[i], &random);
      g_autoptr (NonetPicture) picture = read_surface (photo);

      assert_shows (picture, puzzle);
    }
}

/* A mirror image, since a turned one would be read without its EXIF too. */
static void
test_exif (void)
{
  static const char mirrored[] =
      "\xff\xe1\0\x22"
      "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x02\0\0\0\0\0";
  NonetRandom random = nonet_random_from_seed (3, 0);
  g_autoptr (NonetPuzzle) puzzle = new_classic ();
  g_autoptr (cairo_surface_t) page = drawing_of_page (puzzle, "DejaVu Sans", FALSE, &random);
  g_autoptr (GByteArray) file = NULL;
  g_autoptr (NonetPicture) picture = NULL;
  cairo_t *cr = cairo_create (page);

  cairo_push_group (cr);
  cairo_scale (cr, -1, 1);
  cairo_set_source_surface (cr, page, -cairo_image_surface_get_width (page), 0);
  cairo_paint (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
  cairo_destroy (cr);

  file = encode (page, "jpeg");
  g_byte_array_remove_range (file, 0, 2);
  g_byte_array_prepend (file, (const guint8 *)mirrored, sizeof mirrored);
  g_byte_array_prepend (file, (const guint8 *)"\xff\xd8", 2);
  picture = read_file (file, NULL, NULL);
  g_assert_nonnull (picture);
  assert_shows (picture, puzzle);
}

static void
test_other_modes (void)
{
  NonetRandom random = nonet_random_from_seed (4, 0);

  for (NonetMode mode = NONET_MODE_CLASSIC + 1; mode < G_N_ELEMENTS (mode_signs); mode++)
    {
      g_autoptr (NonetPuzzle) puzzle = sample_puzzle_new (mode, NULL);
      g_autoptr (cairo_surface_t) surface = drawing_of_nonet (puzzle, mode % 2, &random);
      g_autoptr (NonetPicture) picture = read_surface (surface);
      g_autoptr (GError) error = NULL;

      g_assert_cmpint (picture->signs, ==, mode_signs[mode]);
      g_assert_cmpmem (picture->givens, NONET_CELLS, puzzle->givens, NONET_CELLS);
      g_assert_null (nonet_picture_to_puzzle (picture, &error));
      g_assert_error (error, NONET_ERROR, NONET_ERROR_BAD_RULES);
    }
}

/* The sample of @mode, with @n_givens of its own unless that is 81. */
static NonetPuzzle *
new_sparse (NonetMode mode, int n_givens, guint8 solution[NONET_CELLS])
{
  g_autoptr (NonetPuzzle) sample = sample_puzzle_new (mode, solution);
  guint8 givens[NONET_CELLS] = { 0 };

  if (n_givens == NONET_CELLS)
    return g_steal_pointer (&sample);

  for (int i = 0; i < n_givens; i++)
    givens[7 * i + 1] = solution[7 * i + 1];

  return nonet_puzzle_new (sample->rules, givens, NONET_LEVEL_NONE);
}

/* @start with every @nth empty cell filled in, if @nth is not 0, and all nine notes in the others.
 */
static NonetPuzzle *
fill_with_notes (const NonetPuzzle *start, const guint8 solution[NONET_CELLS], int nth)
{
  NonetPuzzlePosition position = { 0 };

  NONET_FOREACH_CELL (cell, NONET_ALL_CELLS & ~start->given_cells)
    if (nth != 0 && cell % nth == 0)
      position.entries[cell] = solution[cell];
    else
      position.candidates[cell] = NONET_ALL_DIGITS;

  return nonet_puzzle_copy_at (start, &position);
}

static void
test_full_notes (void)
{
  static const struct
  {
    NonetMode mode;
    int n_givens;
    int nth;
  } games[] = {
    { NONET_MODE_KILLER, 0, 0 },  { NONET_MODE_KILLER, 2, 0 },
    { NONET_MODE_KILLER, 0, 4 },  { NONET_MODE_KILLER, 8, 2 },

    { NONET_MODE_JIGSAW, 12, 2 }, { NONET_MODE_DIAGONAL, NONET_CELLS, 7 },

  };
  NonetRandom random = nonet_random_from_seed (8, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      guint8 solution[NONET_CELLS];
      g_autoptr (NonetPuzzle) start = new_sparse (games[i].mode, games[i].n_givens, solution);
      g_autoptr (NonetPuzzle) game = fill_with_notes (start, solution, games[i].nth);
      g_autoptr (cairo_surface_t) surface = drawing_of_nonet (game, i % 2, &random);
      g_autoptr (NonetPicture) picture = read_surface (surface);

      g_assert_cmpint (picture->signs, ==, mode_signs[games[i].mode]);
      g_assert_cmpmem (picture->givens, NONET_CELLS, game->givens, NONET_CELLS);
      g_assert_cmpmem (picture->entries, NONET_CELLS, game->position->entries, NONET_CELLS);
      g_assert_true (picture->doubtful == 0);
    }
}

/* Each hides the first given, without which there is still one solution. */
static void
test_hidden_given (void)
{
  static const struct
  {
    double gray, opacity, radius;
  } covers[] = { { 0.1, 1, 20 }, { 0.99, 0.7, 24 } };
  NonetRandom random = nonet_random_from_seed (5, 0);
  g_autoptr (NonetPuzzle) puzzle = new_classic ();
  g_autoptr (cairo_surface_t) page = drawing_of_page (puzzle, "DejaVu Sans", FALSE, &random);
  g_autoptr (NonetPicture) whole = read_surface (page);

  for (gsize i = 0; i < G_N_ELEMENTS (covers); i++)
    {
      const guint8 *rgb = g_bytes_get_data (whole->pixels, NULL);
      g_autoptr (cairo_surface_t) grid =
          cairo_image_surface_create (CAIRO_FORMAT_RGB24, NONET_PICTURE_SIZE, NONET_PICTURE_SIZE);
      guint32 *pixels = (guint32 *)cairo_image_surface_get_data (grid);
      g_autoptr (NonetPicture) picture = NULL;
      g_autoptr (GError) error = NULL;
      cairo_t *cr;

      for (gsize k = 0; k < g_bytes_get_size (whole->pixels) / 3; k++)
        pixels[k] = 0x010101U * rgb[3 * k];
      cairo_surface_mark_dirty (grid);

      cr = cairo_create (grid);
      cairo_set_source_rgba (cr, covers[i].gray, covers[i].gray, covers[i].gray, covers[i].opacity);
      cairo_arc (cr, 32, 32, covers[i].radius, 0, 2 * G_PI);
      cairo_fill (cr);
      cairo_destroy (cr);

      picture = read_surface (grid);
      g_assert_null (nonet_picture_to_puzzle (picture, &error));
      g_assert_cmpstr (error->message, ==, "The picture is not clear at r1c1.");
    }
}

static void
test_open_grids (void)
{
  NonetRandom random = nonet_random_from_seed (7, 0);
  guint8 solution[NONET_CELLS];
  g_autoptr (NonetPuzzle) start = sample_puzzle_new (NONET_MODE_CLASSIC, solution);
  g_autoptr (NonetPuzzle) game = drawing_play_some (start, solution, &random);

  for (DrawingLook look = DRAWING_DASHES; look <= DRAWING_TILES; look++)
    {
      g_autoptr (cairo_surface_t) surface = drawing_of_app (game, look);
      g_autoptr (NonetPicture) picture = read_surface (surface);

      assert_shows (picture, game);
    }
}

/* @source, and a copy of it that is @step further right and @drop further down. */
static cairo_surface_t *
repeat (cairo_surface_t *source, int step, int drop)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, cairo_image_surface_get_width (source) + step,
                                  cairo_image_surface_get_height (source) + drop);
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_DARKEN);
  for (int i = 0; i < 2; i++)
    {
      cairo_set_source_surface (cr, source, i * step, i * drop);
      cairo_paint (cr);
    }
  cairo_destroy (cr);

  return surface;
}

static void
assert_not_passed (cairo_surface_t *surface, const char *message)
{
  g_autoptr (NonetPicture) picture = read_surface (surface);
  g_autoptr (GError) error = NULL;

  g_assert_null (nonet_picture_to_puzzle (picture, &error));
  g_assert_cmpstr (error->message, ==, message);
}

static void
test_more_than_a_classic (void)
{
  g_autoptr (NonetPuzzle) puzzle = new_classic ();
  g_autoptr (cairo_surface_t) one = drawing_of_app (puzzle, DRAWING_LINES);
  g_autoptr (cairo_surface_t) two = repeat (one, 10 * DRAWING_PITCH, 0);
  g_autoptr (cairo_surface_t) wide = repeat (one, 4 * DRAWING_PITCH, 0);
  g_autoptr (cairo_surface_t) large = repeat (wide, 0, 4 * DRAWING_PITCH);
  g_autoptr (GByteArray) file = encode (large, "bmp");
  cairo_t *cr = cairo_create (one);

  assert_not_passed (two, "The picture shows several grids. Crop it to one.");
  assert_refused (file, NONET_ERROR_MALFORMED, "No Sudoku grid");

  cairo_scale (cr, DRAWING_PITCH, DRAWING_PITCH);
  for (int column = 2; column < 4; column++)
    {
      cairo_arc (cr, column, 2.5, 0.12, 0, 2 * G_PI);
      cairo_fill (cr);
    }
  cairo_destroy (cr);
  assert_not_passed (one, "The picture is not clear at r2c1, r2c2, r2c3.");
}

/* The first given, without which there is still one solution, is moved within its cell. */
static void
test_stray_given (void)
{
  static const int shifts[][2] = { { 11, 0 }, { 0, 7 }, { -10, -7 } };
  g_autoptr (NonetPuzzle) puzzle = new_classic ();
  g_autoptr (cairo_surface_t) source = drawing_of_app (puzzle, DRAWING_LINES);

  for (gsize i = 0; i < G_N_ELEMENTS (shifts); i++)
    {
      g_autoptr (cairo_surface_t) surface = drawing_of_app (puzzle, DRAWING_LINES);
      cairo_t *cr = cairo_create (surface);

      cairo_rectangle (cr, DRAWING_PITCH + 1, DRAWING_PITCH + 1, DRAWING_PITCH - 1,
                       DRAWING_PITCH - 1);
      cairo_clip (cr);
      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_paint (cr);
      cairo_translate (cr, shifts[i][0], shifts[i][1]);
      cairo_set_source_surface (cr, source, 0, 0);
      cairo_arc (cr, 1.5 * DRAWING_PITCH, 1.5 * DRAWING_PITCH, 0.4 * DRAWING_PITCH, 0, 2 * G_PI);
      cairo_fill (cr);
      cairo_destroy (cr);

      assert_not_passed (surface, "The picture is not clear at r1c1.");
    }
}

/* Takes @pixbuf. */
static GByteArray *
encode_png (GdkPixbuf *pixbuf)
{
  char *bytes;
  gsize size;

  g_assert_true (
      gdk_pixbuf_save_to_buffer (pixbuf, &bytes, &size, "png", NULL, "compression", "1", NULL));
  g_object_unref (pixbuf);

  return g_byte_array_new_take ((guint8 *)bytes, size);
}

static void
test_transparent (void)
{
  g_autoptr (NonetPuzzle) puzzle = new_classic ();
  g_autoptr (cairo_surface_t) page = drawing_of_app (puzzle, DRAWING_LINES);
  int side = cairo_image_surface_get_width (page);

  for (int ink = 0; ink <= 255; ink += 255)
    {
      GdkPixbuf *pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, side, side);
      guint8 *rgba = gdk_pixbuf_get_pixels (pixbuf);
      g_autoptr (GByteArray) file = NULL;
      g_autoptr (NonetPicture) picture = NULL;

      for (int i = 0; i < 4 * side * side; i++)
        rgba[i] = i % 4 < 3 ? ink : 255 - cairo_image_surface_get_data (page)[i - 2];

      file = encode_png (pixbuf);
      picture = read_file (file, NULL, NULL);
      g_assert_nonnull (picture);
      assert_shows (picture, puzzle);
    }
}

/* It is large enough to be scaled down. */
static void
test_large_png_cut_short (void)
{
  GdkPixbuf *pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 2300, 2300);
  g_autoptr (GByteArray) file = NULL;

  gdk_pixbuf_fill (pixbuf, 0xffffffff);
  file = encode_png (pixbuf);
  g_byte_array_set_size (file, file->len / 2);
  assert_refused (file, NONET_ERROR_MALFORMED, "damaged");
}

static void
make_glyphs (NonetGlyph glyphs[NONET_CELLS], const NonetPuzzle *puzzle)
{
  memset (glyphs, 0, NONET_CELLS * sizeof *glyphs);
  NONET_FOREACH_CELL (cell, puzzle->given_cells)
    {
      glyphs[cell] = (NonetGlyph){ .kind = NONET_GLYPH_DIGIT, .digit = puzzle->givens[cell] };
      glyphs[cell].likeness[glyphs[cell].digit - 1] = 0.9;
    }
}

static void
test_rules_settle_doubt (void)
{
  g_autoptr (NonetPuzzle) puzzle = new_classic ();
  NonetGlyph glyphs[NONET_CELLS];
  NonetReading reading;

  /* The first 5 looks a little more like a 6, which its column has. */
  make_glyphs (glyphs, puzzle);
  glyphs[0].digit = 6;
  glyphs[0].likeness[6 - 1] = 0.91;
  g_assert_true (nonet_reading_settle (&reading, glyphs, puzzle->given_cells, 0));
  g_assert_cmpmem (reading.givens, NONET_CELLS, puzzle->givens, NONET_CELLS);
  g_assert_true (reading.doubtful == 0);

  /* Now it is plainly a 6: a misprint is shown, not mended. */
  glyphs[0].likeness[5 - 1] = 0.7;
  g_assert_false (nonet_reading_settle (&reading, glyphs, puzzle->given_cells, 0));
  g_assert_cmpint (reading.givens[0], ==, 6);
  g_assert_true (nonet_cells_has (reading.doubtful, 0));
}

static void
test_improper (void)
{
  NonetPicture picture = { .givens = { 1, 2, 3 } };
  g_autoptr (GError) error = NULL;

  g_assert_null (nonet_picture_to_puzzle (&picture, &error));
  g_assert_nonnull (strstr (error->message, "exactly one solution"));
}

static void
test_refusals (void)
{
  static const char absurd[] =
      "GIF89a\x60\xea\x60\xea\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x60\xea\x60"
      "\xea\0\x02\x02\x44\x01\0;";
  NonetRandom random = nonet_random_from_seed (6, 0);
  g_autoptr (cairo_surface_t) noise = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 300, 300);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GByteArray) huge = g_byte_array_new ();
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 300 * 300 * 4; i++)
    cairo_image_surface_get_data (noise)[i] = nonet_random_below (&random, 256);

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GByteArray) file = encode (noise, i == 0 ? "png" : "jpeg");
      /* glycin, which a newer gdk-pixbuf may use, fills in a cut JPEG without a word. */
      gboolean may_hide_cut = i == 1 && GDK_PIXBUF_CHECK_VERSION (2, 44, 0);

      assert_refused (file, NONET_ERROR_MALFORMED, "No Sudoku grid");
      g_byte_array_set_size (file, file->len * 3 / 4);
      assert_refused (file, NONET_ERROR_MALFORMED, may_hide_cut ? "" : "damaged");
    }

  g_byte_array_append (huge, (const guint8 *)absurd, sizeof absurd - 1);
  assert_refused (huge, NONET_ERROR_TOO_LARGE, "megapixels");

  g_cancellable_cancel (cancellable);
  g_assert_null (read_file (huge, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_text_is_no_picture (void)
{
  static const char *const texts[] = { "", GIVENS, "BM's puzzle of the day",
                                       "<?xml version='1.0'?><opensudoku>" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_false (nonet_picture_recognize (texts[i], strlen (texts[i])));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/picture/games-in-progress", test_games_in_progress);
  g_test_add_func ("/picture/photos", test_photos);
  g_test_add_func ("/picture/exif", test_exif);
  g_test_add_func ("/picture/other-modes", test_other_modes);
  g_test_add_func ("/picture/rules-settle-doubt", test_rules_settle_doubt);
  g_test_add_func ("/picture/improper", test_improper);
  g_test_add_func ("/picture/refusals", test_refusals);
  g_test_add_func ("/picture/text-is-no-picture", test_text_is_no_picture);
  g_test_add_func ("/picture/hidden-given", test_hidden_given);
  g_test_add_func ("/picture/stray-given", test_stray_given);
  g_test_add_func ("/picture/full-notes", test_full_notes);
  g_test_add_func ("/picture/open-grids", test_open_grids);
  g_test_add_func ("/picture/more-than-a-classic", test_more_than_a_classic);
  g_test_add_func ("/picture/transparent", test_transparent);
  g_test_add_func ("/picture/large-png-cut-short", test_large_png_cut_short);

  return g_test_run ();
}
