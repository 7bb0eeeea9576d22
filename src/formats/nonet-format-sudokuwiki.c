/* The links of SudokuWiki: the page names the mode, and the value “bd” holds the board. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-link.h"
#include "formats/nonet-symbols.h"

#define HEADER_LENGTH 3 /* as in “S9B”: the mode, the size and the version */
#define REGION_FACTOR 1024

static const struct
{
  const char *name;
  NonetMode mode;
} pages[] = {
  { "", NONET_MODE_CLASSIC },
  { "sudoku.htm", NONET_MODE_CLASSIC },
  { "sudoku.aspx", NONET_MODE_CLASSIC },
  { "sudokux.aspx", NONET_MODE_DIAGONAL },
  { "sudokux.htm", NONET_MODE_DIAGONAL },
  { "jigsaw.aspx", NONET_MODE_JIGSAW },
  { "jigsaw.htm", NONET_MODE_JIGSAW },
  { "jigsaw_sudoku_player", NONET_MODE_JIGSAW },
  { "killersudoku.aspx", NONET_MODE_KILLER },
  { "killersudoku.htm", NONET_MODE_KILLER },
};

static gboolean
fail_at (int cell, GError **error)
{
  return nonet_error_malformed (error, _ ("The link is damaged in row %d, column %d."),
                                nonet_cell_row (cell) + 1, nonet_cell_column (cell) + 1);
}

/* Reads all of @text as 81 numbers of @width digits each. */
static gboolean
read_numbers (const char *text, gsize width, guint base, int numbers[NONET_CELLS], GError **error)
{
  gsize length = strlen (text);

  if (!nonet_symbols_check_count (length / width, error))
    return FALSE;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      g_autofree char *digits = g_strndup (text + cell * width, width);
      guint64 number;

      if (!g_ascii_string_to_unsigned (digits, base, 0, G_MAXINT, &number, NULL))
        return fail_at (cell, error);

      numbers[cell] = (int)number;
    }

  return length % width == 0 || fail_at (NONET_CELLS - 1, error);
}

static gboolean
read_symbols (NonetAssembly *assembly, char *board, GError **error)
{
  int digits[NONET_CELLS] = { 0 };

  if (!read_numbers (g_strdelimit (board, NONET_SYMBOLS_BLANK, '0'), 1, 10, digits, error))
    return FALSE;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    assembly->givens[cell] = digits[cell];

  return TRUE;
}

/* Bit 0 marks a given, and the bits above are the cell's digits. */
static gboolean
read_masks (NonetAssembly *assembly, const char *board, GError **error)
{
  int masks[NONET_CELLS] = { 0 };

  if (!read_numbers (board, 2, 32, masks, error))
    return FALSE;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    if (masks[cell] & 1)
      {
        if (nonet_digits_count (masks[cell] >> 1) != 1)
          return fail_at (cell, error);

        assembly->givens[cell] = nonet_digits_first (masks[cell] >> 1);
      }
    else if (nonet_digits_count (masks[cell] >> 1) == 1)
      assembly->position.entries[cell] = nonet_digits_first (masks[cell] >> 1);
    else
      assembly->position.candidates[cell] = masks[cell] >> 1;

  return TRUE;
}

static gboolean
has_header (const char *board)
{
  return g_ascii_isupper (board[0]) && g_ascii_isdigit (board[1]) && g_ascii_isupper (board[2]) &&
         board[2] != 'X';
}

static gboolean
read_packed (NonetAssembly *assembly, const char *board, GError **error)
{
  gboolean jigsaw = board[0] == 'J';
  int numbers[NONET_CELLS] = { 0 };

  if (strchr ("SXJ", board[0]) == NULL || board[2] != 'B')
    return nonet_error_malformed (error, _ ("Nonet cannot read SudokuWiki’s packed form “%.3s”."),
                                  board);

  if (!nonet_symbols_check_side (board[1] - '0', error) ||
      !read_numbers (board + HEADER_LENGTH, jigsaw ? 3 : 2, 36, numbers, error))
    return FALSE;

  if (board[0] == 'X')
    nonet_assembly_add_diagonals (assembly);

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      int content = jigsaw ? numbers[cell] % REGION_FACTOR : numbers[cell];

      if (content <= NONET_SIDE)
        assembly->givens[cell] = content;
      else if (content <= 2 * NONET_SIDE)
        assembly->position.entries[cell] = content - NONET_SIDE;
      else
        assembly->position.candidates[cell] = (content - 2 * NONET_SIDE) & NONET_ALL_DIGITS;

      if (jigsaw)
        assembly->regions[cell] = MIN (numbers[cell] / REGION_FACTOR, NONET_ASSEMBLY_NO_REGION);
    }

  return TRUE;
}

/* A colour for each cell, a comma, and a sum for each cell. */
static gboolean
read_killer (NonetAssembly *assembly, const char *board, GError **error)
{
  g_auto (GStrv) halves = g_strsplit (board, ",", 2);
  int colors[NONET_CELLS] = { 0 };
  int sums[NONET_CELLS] = { 0 };
  guint8 labels[NONET_CELLS];

  if (g_strv_length (halves) < 2 || strlen (halves[0]) == (gsize)2 * NONET_CELLS)
    return nonet_error_malformed (
        error, _ ("Nonet cannot read this packed form of SudokuWiki’s killers."));

  if (!read_numbers (halves[0], 1, 10, colors, error) ||
      !read_numbers (halves[1], 2, 10, sums, error))
    return FALSE;

  nonet_labels_init (labels);
  for (int cell = 0; cell < NONET_CELLS; cell++)
    NONET_FOREACH_CELL (other, nonet_cells_neighbors (nonet_cells_of (cell)))
      if (colors[cell] == colors[other])
        nonet_labels_join (labels, cell, other);

  nonet_assembly_add_cages (assembly, labels, sums);

  return TRUE;
}

static gboolean
read_jigmap (NonetAssembly *assembly, const NonetUrl *url, GError **error)
{
  g_autofree char *shape = nonet_url_get_word (url, "shape");
  g_autofree char *map = nonet_url_get_word (url, "jigmap");
  int regions[NONET_CELLS] = { 0 };

  if (map == NULL || (shape != NULL && !g_str_equal (shape, "33")))
    return nonet_error_malformed (error, _ ("The link does not hold its regions: it names one of "
                                            "SudokuWiki’s built-in jigsaw shapes."));

  if (!read_numbers (map, 1, 10, regions, error))
    return FALSE;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    assembly->regions[cell] = regions[cell] > 0 ? regions[cell] - 1 : NONET_ASSEMBLY_NO_REGION;

  return TRUE;
}

static gboolean
read_board (NonetAssembly *assembly, NonetMode mode, char *board, GError **error)
{
  if (has_header (board) && (mode != NONET_MODE_KILLER || strchr ("SXJ", board[0]) == NULL))
    return read_packed (assembly, board, error);
  if (mode == NONET_MODE_KILLER)
    return read_killer (assembly, board, error);
  if (strlen (board) == (gsize)2 * NONET_CELLS)
    return read_masks (assembly, board, error);

  return read_symbols (assembly, board, error);
}

static gboolean
find_mode (const char *page, NonetMode *mode, GError **error)
{
  g_autofree char *shown = nonet_error_dup_quoted (page);

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_ascii_strcasecmp (page, pages[i].name) == 0)
      {
        *mode = pages[i].mode;
        return TRUE;
      }

  g_set_error (error, NONET_ERROR, NONET_ERROR_BAD_RULES,
               _ ("Nonet does not have the rules of SudokuWiki’s page “%s”."), shown);
  return FALSE;
}

NonetPuzzle *
nonet_sudokuwiki_read_link (const NonetUrl *url, GError **error)
{
  g_autofree char *board = nonet_url_get_word (url, "bd");
  g_auto (NonetAssembly) assembly = nonet_assembly_begin ();
  NonetMode mode;

  if (board == NULL)
    return nonet_link_refuse_short (error);

  if (!find_mode (url->path, &mode, error) || !read_board (&assembly, mode, board, error))
    return NULL;

  if (mode == NONET_MODE_DIAGONAL)
    nonet_assembly_add_diagonals (&assembly);
  if (mode == NONET_MODE_JIGSAW && !g_str_has_prefix (board, "J9B") &&
      !read_jigmap (&assembly, url, error))
    return NULL;

  return nonet_assembly_finish (&assembly, error);
}
