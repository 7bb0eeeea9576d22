#include "config.h"

#include "formats/nonet-text.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-ascii.h"
#include "formats/nonet-link.h"
#include "formats/nonet-progress.h"
#include "formats/nonet-puzzle-line.h"
#include "formats/nonet-rows.h"
#include "formats/nonet-symbols.h"
#include "formats/nonet-writer.h"

/* Grids with nothing to set them apart wait in memory for the end of their run. */
#define MAX_GRIDS_IN_RUN 1000000

typedef enum
{
  SECTION_PUZZLE, /* or none at all */
  SECTION_STATE,
  SECTION_MARKS,
  SECTION_OTHER, /* whose lines may look just like a puzzle */
} Section;

/* The headers and sections that SadMan Sudoku and SudoCue put around a grid. */
typedef struct
{
  NonetHeading heading;
  gboolean after_puzzle; /* after the section with the givens */
  Section section;
  int n_lines; /* of that so far */
} Sdk;

struct _NonetText
{
  NonetRows rows;
  GArray *grids; /* of NonetRowsGrid: the last run of rows */
  guint n_taken;
  Sdk sdk;
};

/* There is no header for a title, so the first description serves as one. */
static const char letters[NONET_HEADING_N_PARTS] = {
  [NONET_HEADING_TITLE] = 'D',   [NONET_HEADING_AUTHOR] = 'A', [NONET_HEADING_DESCRIPTION] = 'D',
  [NONET_HEADING_COMMENT] = 'C', [NONET_HEADING_DATE] = 'B',   [NONET_HEADING_LEVEL] = 'L',
};

static gboolean
is_named (const char *text, const char *name)
{
  return nonet_ascii_skip (text, name) != NULL;
}

static void
read_section (Sdk *self, const char *text)
{
  if (is_named (text, "[State]"))
    self->section = SECTION_STATE;
  else if (is_named (text, "[PencilMarks]"))
    self->section = SECTION_MARKS;
  else if (is_named (text, "[Puzzle]") || is_named (text, "[Region"))
    self->section = SECTION_PUZZLE;
  else
    self->section =
        self->after_puzzle || is_named (text, "[Colours]") ? SECTION_OTHER : SECTION_PUZZLE;

  self->after_puzzle |= is_named (text, "[Puzzle]");
  self->n_lines = 0;
}

static void
read_section_line (Sdk *self, const char *text, NonetFinds *finds)
{
  int row = self->n_lines;

  self->n_lines = MIN (row + 1, NONET_SIDE);
  if (row < NONET_SIDE && self->section == SECTION_STATE)
    nonet_progress_read_state (finds, row, text);
  else if (row < NONET_SIDE && self->section == SECTION_MARKS)
    nonet_progress_read_marks (finds, row, text);
}

static void
read_header (Sdk *self, const char *text)
{
  const char *letter = memchr (letters, text[1], sizeof letters);
  NonetHeadingPart part;

  if (letter == NULL)
    return;

  part = letter - letters;
  if (part == NONET_HEADING_TITLE && self->heading.parts[part] != NULL)
    part = NONET_HEADING_DESCRIPTION;

  nonet_heading_add (&self->heading, part, text + 2);

  /* In files that were joined, the next puzzle starts here. */
  self->section = SECTION_PUZZLE;
}

static gboolean
is_section (const char *text)
{
  const char *end = text[0] == '[' && g_ascii_isalpha (text[1]) ? strchr (text, ']') : NULL;

  return end != NULL && strpbrk (end, G_CSET_DIGITS) == NULL && strchr (text, ',') == NULL;
}

/* @text is a section's name or a comment, which may be a header. */
static void
read_sdk_line (Sdk *self, const char *text)
{
  if (text[0] == '[')
    read_section (self, text);
  else if (text[0] == '#')
    read_header (self, text);
}

static gboolean
is_comment (const char *text)
{
  return text[0] == '#' || g_str_has_prefix (text, "//");
}

/* Of the line that the source has peeked. */
static NonetRow
parse_row (const NonetReaderState *state)
{
  const char *line = nonet_source_get_indented (state->source);
  g_autofree char *plain = nonet_symbols_make_plain (line);

  return nonet_row_parse (plain != NULL ? plain : line);
}

/* Whether @text, which is no row, starts another entry. */
static gboolean
ends_grid (const NonetReaderState *state, const char *text)
{
  g_auto (NonetTable) table = { 0 };

  if (nonet_format_recognize (state, text) != &nonet_format_text || is_section (text))
    return TRUE;

  return !is_comment (text) && nonet_puzzle_line_parse (text, &table, NULL);
}

/* Keeps the first @n_rows as a grid, or refuses them together with the rest of their run. */
static gboolean
close_grid (NonetReaderState *state, int n_rows, GError **error)
{
  NonetText *self = state->text;
  NonetRowsGrid grid;

  if (self->grids->len > 0)
    state->line = g_array_index (self->grids, NonetRowsGrid, 0).line;

  if (self->grids->len == 0 && nonet_rows_are_prose (&self->rows, n_rows))
    {
      GError *doubt = NULL;

      nonet_rows_refuse (&self->rows, n_rows, 0, &state->line, &doubt);
      nonet_finds_add_doubt (state->finds, doubt, state->line);
      return TRUE;
    }

  if (n_rows < NONET_SIDE)
    {
      nonet_rows_refuse (&self->rows, n_rows, self->grids->len, &state->line, error);
      return FALSE;
    }

  if (self->grids->len == MAX_GRIDS_IN_RUN)
    {
      g_set_error (error, NONET_ERROR, NONET_ERROR_TOO_LARGE,
                   _ ("More than a million grids follow with nothing to set them apart."));
      state->lost = TRUE;
      return FALSE;
    }

  grid = nonet_rows_take (&self->rows);
  g_array_append_val (self->grids, grid);

  return TRUE;
}

/* Deals with nine rows that @row follows closely: it, or their first, may be no row at all. */
static gboolean
make_room (NonetReaderState *state, const NonetRow *row, GError **error)
{
  NonetRows *rows = &state->text->rows;

  if (nonet_rows_is_footer (rows, row))
    nonet_source_skip_line (state->source);
  else if (!nonet_rows_drop_header (rows))
    return close_grid (state, nonet_rows_count_together (rows, state->line), error);

  return TRUE;
}

/* Reads rows until it is plain where a grid ends. With a row too many or too few, any nine of them
 * may be a wrong puzzle, so none is given out before that.
 */
static gboolean
read_run (NonetReaderState *state, GError **error)
{
  NonetRows *rows = &state->text->rows;

  for (;;)
    {
      gboolean is_full = rows->n_rows == NONET_SIDE;
      const char *text;
      gsize length;
      NonetRow row;

      if (!nonet_source_peek (state->source, &text, &length, error))
        return FALSE;

      if (text == NULL)
        break;

      row = parse_row (state);
      state->line = nonet_source_get_line (state->source);

      if ((is_full && !nonet_rows_may_go_on (rows, &row)) ||
          (row.kind != NONET_ROW_CELLS && ends_grid (state, text)))
        break;

      if (is_full && !nonet_rows_is_border (rows, &row))
        {
          if (nonet_rows_end_before (rows, state->line))
            break;

          if (!make_room (state, &row, error))
            return FALSE;

          continue;
        }

      nonet_source_skip_line (state->source);
      if (!nonet_rows_watch (rows, &row, &state->line, error))
        nonet_rows_add (rows, &row, state->line);
      else if (*error != NULL)
        return FALSE;
    }

  return rows->n_rows == 0 || close_grid (state, rows->n_rows, error);
}

gboolean
nonet_text_read_line (NonetReaderState *state, const char *text, GError **error)
{
  g_auto (NonetTable) table = { 0 };
  NonetTable map = { 0 };
  gboolean has_map = nonet_puzzle_line_find_map (text, &map);
  gboolean has_table = nonet_puzzle_line_parse (text, &table, error);

  if (*error != NULL || (!has_table && !has_map))
    return FALSE;

  nonet_finds_set_apart (state->finds);
  if (has_table && !(has_map && nonet_table_is_map (table.digits)))
    nonet_finds_add_table (state->finds, &table, NULL, state->line);
  if (has_map)
    nonet_finds_add_table (state->finds, &map, NULL, state->line);
  if (text[0] == ':')
    nonet_progress_read_library (state->finds, text);

  nonet_heading_clear (&state->text->sdk.heading);
  nonet_finds_set_apart (state->finds);
  state->after_line = TRUE;

  return TRUE;
}

/* @text is no row. */
static void
read_other (NonetReaderState *state, const char *text, GError **error)
{
  guint8 digits[NONET_CELLS];
  GError *doubt = NULL;

  state->after_bare_line = nonet_grid_from_text (digits, text);
  if (nonet_text_read_line (state, text, error) || *error != NULL ||
      nonet_progress_read_move (state->finds, text))
    return;

  if (nonet_finds_is_empty (state->finds) && nonet_link_refuse_any (text, &doubt))
    nonet_finds_add_doubt (state->finds, doubt, state->line);
}

static gboolean
text_recognize (const NonetReaderState *state, const char *text)
{
  return TRUE;
}

static NonetPuzzle *
text_read (NonetReaderState *state, const char *text, GError **error)
{
  NonetText *self = state->text;
  NonetRow row = parse_row (state);

  nonet_source_skip_line (state->source);

  if (row.kind != NONET_ROW_CELLS && row.kind != NONET_ROW_VOID &&
      (is_comment (text) || is_section (text)))
    {
      read_sdk_line (&self->sdk, text);
      nonet_finds_set_apart (state->finds);
      return NULL;
    }

  if (self->sdk.section != SECTION_PUZZLE)
    {
      read_section_line (&self->sdk, text, state->finds);
      return NULL;
    }

  if (nonet_rows_watch (&self->rows, &row, &state->line, error))
    return NULL;

  nonet_rows_add (&self->rows, &row, state->line);
  if (self->rows.n_rows == 0)
    {
      if (row.kind != NONET_ROW_BORDER)
        read_other (state, text, error);

      return NULL;
    }

  state->after_line = FALSE;
  if (!read_run (state, error))
    {
      g_array_set_size (self->grids, 0);
      nonet_heading_clear (&self->sdk.heading);
    }

  nonet_rows_end_run (&self->rows);

  return NULL;
}

const NonetFormat nonet_format_text = {
  .recognize = text_recognize,
  .read = text_read,
};

NonetText *
nonet_text_new (void)
{
  NonetText *self = g_new0 (NonetText, 1);

  self->grids = g_array_new (FALSE, FALSE, sizeof (NonetRowsGrid));
  g_array_set_clear_func (self->grids, (GDestroyNotify)nonet_rows_grid_clear);

  return self;
}

void
nonet_text_free (NonetText *self)
{
  nonet_heading_clear (&self->sdk.heading);
  g_array_unref (self->grids);
  g_free (self);
}

gboolean
nonet_text_has_grid (const NonetText *self)
{
  return self->grids->len > 0;
}

void
nonet_text_take_grid (NonetText *self, NonetFinds *finds)
{
  NonetRowsGrid *grid = &g_array_index (self->grids, NonetRowsGrid, self->n_taken++);

  if (grid->error != NULL)
    nonet_finds_add_error (finds, g_steal_pointer (&grid->error), grid->line);
  else
    nonet_finds_add_table (finds, &grid->table, &self->sdk.heading, grid->line);

  nonet_heading_clear (&self->sdk.heading);

  if (self->n_taken == self->grids->len)
    {
      g_array_set_size (self->grids, 0);
      self->n_taken = 0;
    }
}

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
write_headers (const NonetPuzzle *puzzle, GString *text)
{
  for (NonetHeadingPart part = 0; part < NONET_HEADING_N_PARTS; part++)
    {
      const char *value = nonet_heading_get_part (puzzle, part);
      g_autofree char *flat = value != NULL ? nonet_heading_flatten (value) : NULL;

      if (flat != NULL)
        g_string_append_printf (text, "#%c %s\n", letters[part], flat);
    }
}

static void
sdk_write (const NonetPuzzle *puzzle, const guint8 *solution, GString *text)
{
  write_headers (puzzle, text);
  append_rows (puzzle, FALSE, text);
}

/* A comment keeps a grid from being read as a position of the one before. */
static void
write_next_grid (const NonetWriter *writer, const NonetPuzzle *puzzle, GString *text)
{
  g_string_append (text, nonet_finds_continues (puzzle->givens, writer->previous->givens) ? "\n#\n"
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
