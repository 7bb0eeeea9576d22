/* The layouts in which a Classic puzzle is written as plain text. NonetText reads them all. */

#include "config.h"

#include <glib/gi18n.h>

#include "formats/nonet-sdk.h"
#include "formats/nonet-text.h"
#include "formats/nonet-writer.h"

static void
append_line (const NonetPuzzle *puzzle, char blank, GString *text)
{
  char line[NONET_CELLS + 1];

  nonet_grid_to_text (puzzle->givens, line);
  g_string_append (text, g_strdelimit (line, ".", blank));
  g_string_append_c (text, '\n');
}

static void
line_write (const NonetPuzzle *puzzle, const guint8 *solution, GString *text)
{
  append_line (puzzle, '.', text);
}

static void
sdm_write (const NonetPuzzle *puzzle, const guint8 *solution, GString *text)
{
  append_line (puzzle, '0', text);
}

static void
append_rows (const NonetPuzzle *puzzle, gboolean ruled, GString *text)
{
  char line[NONET_CELLS + 1];

  nonet_grid_to_text (puzzle->givens, line);

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      if (ruled && cell > 0 && cell % (3 * NONET_SIDE) == 0)
        g_string_append (text, "-----------\n");

      g_string_append_c (text, line[cell]);

      if (nonet_cell_column (cell) == NONET_SIDE - 1)
        g_string_append_c (text, '\n');
      else if (ruled && cell % 3 == 2)
        g_string_append_c (text, '|');
    }
}

static void
grid_write (const NonetPuzzle *puzzle, const guint8 *solution, GString *text)
{
  append_rows (puzzle, FALSE, text);
}

static void
ss_write (const NonetPuzzle *puzzle, const guint8 *solution, GString *text)
{
  append_rows (puzzle, TRUE, text);
}

static void
sdk_write (const NonetPuzzle *puzzle, const guint8 *solution, GString *text)
{
  nonet_sdk_write_headers (puzzle, text);
  append_rows (puzzle, FALSE, text);
}

/* A comment keeps a grid from being read as a position of the one before. */
static void
write_next_grid (const NonetWriter *writer, const NonetPuzzle *puzzle, GString *text)
{
  g_string_append (text, nonet_text_continues (puzzle->givens, writer->previous->givens) ? "\n#\n"
                                                                                         : "\n");
  writer->format->write (puzzle, NULL, text);
}

const NonetFormat nonet_format_line = {
  .id = "line",
  .name = N_ ("One Line"),
  .ending = "txt",
  .modes = NONET_FORMAT_CLASSIC_ONLY,
  .write = line_write,
};

const NonetFormat nonet_format_grid = {
  .id = "grid",
  .name = N_ ("Grid Text"),
  .ending = "txt",
  .modes = NONET_FORMAT_CLASSIC_ONLY,
  .write = grid_write,
  .write_more = write_next_grid,
};

const NonetFormat nonet_format_ss = {
  .id = "ss",
  .name = N_ ("Simple Sudoku"),
  .ending = "ss",
  .modes = NONET_FORMAT_CLASSIC_ONLY,
  .write = ss_write,
  .write_more = write_next_grid,
};

const NonetFormat nonet_format_sdk = {
  .id = "sdk",
  .name = N_ ("SadMan Sudoku"),
  .ending = "sdk",
  .modes = NONET_FORMAT_CLASSIC_ONLY,
  .write = sdk_write,
  .write_more = write_next_grid,
};

const NonetFormat nonet_format_sdm = {
  .id = "sdm",
  .name = N_ ("SudoCue Collection"),
  .ending = "sdm",
  .modes = NONET_FORMAT_CLASSIC_ONLY,
  .write = sdm_write,
};
