#include "config.h"

#include "pictures/nonet-picture.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "pictures/nonet-decode.h"
#include "pictures/nonet-pens.h"
#include "pictures/nonet-reading.h"
#include "pictures/nonet-signs.h"
#include "pictures/nonet-straighten.h"
#include "solver/nonet-search.h"

/* With a mean likeness above this, the grid need not be tried another way up. */
#define SURELY_UPRIGHT 0.95

G_STATIC_ASSERT (NONET_PICTURE_SIZE == NONET_SIDE * NONET_PITCH);

/* A straightened grid, one way up. */
typedef struct
{
  NonetImage *grid;
  NonetCellImage images[NONET_CELLS];
  NonetGlyph glyphs[NONET_CELLS];
  NonetPictureSigns signs;
  double likeness;
} View;

/* The MIME database would tell too, but every file of text would pay for opening it. */
gboolean
nonet_picture_recognize (const void *start, gsize size)
{
#define SIGNATURE(offset, bytes)                                                                   \
  {                                                                                                \
    offset, sizeof (bytes) - 1, bytes                                                              \
  }
  static const struct
  {
    gsize offset;
    gsize size;
    const char *bytes;
  } signatures[] = {
    SIGNATURE (0, "\x89PNG"),  SIGNATURE (0, "\xff\xd8\xff"), SIGNATURE (0, "GIF87a"),
    SIGNATURE (0, "GIF89a"),   SIGNATURE (0, "II*\0"),        SIGNATURE (0, "MM\0*"),
    SIGNATURE (8, "WEBPVP8"),  SIGNATURE (3, "\fJXL "),       SIGNATURE (0, "\xff\n"),
    SIGNATURE (4, "ftypavif"), SIGNATURE (4, "ftyphei"),      SIGNATURE (4, "ftypmif1"),
    SIGNATURE (0, "P4\n"),     SIGNATURE (0, "P5\n"),         SIGNATURE (0, "P6\n"),
    SIGNATURE (0, "qoif\0"),   SIGNATURE (0, "/* XPM */"),    SIGNATURE (0, "<svg"),
  };
#undef SIGNATURE
  const char *text = start;

  size = MIN (size, NONET_PICTURE_START_SIZE);

  for (gsize i = 0; i < G_N_ELEMENTS (signatures); i++)
    if (size >= signatures[i].offset + signatures[i].size &&
        memcmp (text + signatures[i].offset, signatures[i].bytes, signatures[i].size) == 0)
      return TRUE;

  if (size >= 10 && memcmp (text, "BM", 2) == 0)
    return memcmp (text + 6, "\0\0\0", 4) == 0;

  return size >= 5 && memcmp (text, "<?xml", 5) == 0 &&
         g_strstr_len (text, (gssize)size, "<svg") != NULL;
}

/* Takes @grid. */
static View *
view_new (NonetImage *grid)
{
  View *view = g_new (View, 1);

  view->grid = grid;
  nonet_cell_images_init (view->images, grid);
  view->signs = nonet_signs_find (grid, view->images);
  view->likeness =
      nonet_glyphs_read (view->glyphs, view->images, (view->signs & NONET_PICTURE_CAGES) != 0);

  return view;
}

static void
view_free (gpointer data)
{
  View *view = data;

  nonet_cell_images_clear (view->images);
  g_free (view->grid);
  g_free (view);
}

/* Adds further turns of the one view in @views. A phone held flat cannot tell which way is up. */
static const View *
find_upright (GPtrArray *views)
{
  const View *best = g_ptr_array_index (views, 0);

  for (const View *view = best; views->len < 4 && best->likeness < SURELY_UPRIGHT;)
    {
      g_ptr_array_add (views, view_new (nonet_image_turn (view->grid)));
      view = g_ptr_array_index (views, views->len - 1);
      if (view->likeness > MAX (best->likeness, NONET_GLYPH_CLEAR))
        best = view;
    }

  return best;
}

/* The rules cannot vouch for an entry, which may be a mistake. */
static void
add_entries (NonetPicture *self, const View *view, NonetCells cells, const guint8 *solution)
{
  NonetReading reading = nonet_reading_guess (view->glyphs, cells);

  memcpy (self->entries, reading.givens, NONET_CELLS);
  NONET_FOREACH_CELL (cell, reading.doubtful)
    if (self->entries[cell] != solution[cell])
      self->doubtful |= nonet_cells_of (cell);
}

/* Takes from @pens the entries that turn out to be givens in another ink. */
static NonetReading
read_givens (const View *view, NonetPens *pens, NonetPictureSigns signs)
{
  NonetReading reading, with_entries;

  if (signs != 0)
    {
      reading = nonet_reading_guess (view->glyphs, pens->givens);
      reading.doubtful |= pens->unsure;
      return reading;
    }

  if (nonet_reading_settle (&reading, view->glyphs, pens->givens, pens->unsure) ||
      reading.doubtful != 0 ||
      !nonet_reading_settle (&with_entries, view->glyphs, pens->givens | pens->entries, 0))
    return reading;

  /* Or a given is hidden, and the player's digits make up for it. */
  with_entries.doubtful |= pens->entries;
  pens->entries = 0;

  return with_entries;
}

static NonetPicture *
interpret (const View *view)
{
  NonetPicture *self = g_new0 (NonetPicture, 1);
  NonetPens pens = nonet_pens_tell (view->glyphs, view->images, view->signs);
  NonetReading reading;

  self->pixels = g_bytes_new (view->grid->pixels, 3UL * NONET_PICTURE_SIZE * NONET_PICTURE_SIZE);
  self->signs = view->signs;
  reading = read_givens (view, &pens, self->signs);

  memcpy (self->givens, reading.givens, NONET_CELLS);
  self->doubtful = reading.doubtful;
  add_entries (self, view, pens.entries | (pens.unsure & nonet_grid_find (self->givens, 0)),
               reading.solution);
  if (self->signs == 0)
    self->doubtful |= nonet_signs_find_joined (view->grid, view->images);

  return self;
}

static gboolean
is_proper (const NonetPicture *self)
{
  g_autoptr (NonetRules) rules = nonet_rules_new_classic ();

  return nonet_search_solve (rules, self->givens, NULL, NULL) == NONET_SOLUTIONS_ONE;
}

NonetPicture *
nonet_picture_read (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (NonetImage) image = nonet_decode (stream, cancellable, error);
  g_autoptr (GPtrArray) views = g_ptr_array_new_with_free_func (view_free);
  g_autoptr (NonetPicture) self = NULL;
  NonetSurroundings around = { 0 };
  NonetImage *grid;

  if (image == NULL)
    return NULL;

  grid = nonet_straighten (image, &around, cancellable);
  if (grid != NULL)
    {
      g_ptr_array_add (views, view_new (grid));
      self = interpret (find_upright (views));
      self->one_of_several = around.other_grid;
    }

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  /* A spreadsheet may hold a puzzle. Part of a crossword, or of a larger Sudoku, is none. */
  if (self == NULL || (around.more_cells && !is_proper (self)))
    {
      nonet_error_malformed (error, _ ("No Sudoku grid was found in the picture."));
      return NULL;
    }

  return g_steal_pointer (&self);
}

void
nonet_picture_free (NonetPicture *self)
{
  g_bytes_unref (self->pixels);
  g_free (self);
}

static gboolean
check_alone (const NonetPicture *self, GError **error)
{
  return !self->one_of_several ||
         nonet_error_malformed (error, _ ("The picture shows several grids. Crop it to one."));
}

static gboolean
check_signs (const NonetPicture *self, GError **error)
{
  if (self->signs == 0)
    return TRUE;

  g_set_error (error, NONET_ERROR, NONET_ERROR_BAD_RULES,
               _ ("The picture shows cages, irregular regions or diagonals. Only a Classic can be "
                  "read from a picture."));
  return FALSE;
}

static gboolean
check_doubt (const NonetPicture *self, GError **error)
{
  g_autoptr (GString) list = g_string_new (NULL);

  NONET_FOREACH_CELL (cell, self->doubtful)
    g_string_append_printf (list, "%sr%dc%d", list->len > 0 ? ", " : "", nonet_cell_row (cell) + 1,
                            nonet_cell_column (cell) + 1);

  return self->doubtful == 0 ||
         /* Translators: %s is a list of cells, such as “r1c2, r7c9” */
         nonet_error_malformed (error, _ ("The picture is not clear at %s."), list->str);
}

static gboolean
check_proper (const NonetPicture *self, GError **error)
{
  if (is_proper (self))
    return TRUE;

  return nonet_error_malformed (error,
                                _ ("The digits in the picture do not have exactly one solution."));
}

NonetPuzzle *
nonet_picture_to_puzzle (const NonetPicture *self, GError **error)
{
  g_autoptr (NonetRules) rules = nonet_rules_new_classic ();
  g_autoptr (NonetPuzzle) puzzle = nonet_puzzle_new (rules, self->givens, NONET_LEVEL_NONE);
  NonetPuzzlePosition position = { 0 };

  if (!check_alone (self, error) || !check_signs (self, error) || !check_doubt (self, error) ||
      !check_proper (self, error))
    return NULL;

  memcpy (position.entries, self->entries, sizeof position.entries);

  return nonet_puzzle_copy_at (puzzle, &position);
}
