#include "config.h"

#include "formats/nonet-text.h"

#include "formats/nonet-line.h"
#include "formats/nonet-rows.h"
#include "formats/nonet-sdk.h"
#include "formats/nonet-symbols.h"

/* No puzzle with a single solution has fewer. */
#define FEWEST_GIVENS 17

struct _NonetText
{
  NonetRows rows;
  NonetSdk sdk;
  guint8 previous[NONET_CELLS]; /* the grid that the next one may only continue */
};

static gboolean
is_comment (const char *text)
{
  return text[0] == '#' || g_str_has_prefix (text, "//");
}

static void
forget_previous (NonetText *self)
{
  memset (self->previous, 0, sizeof self->previous);
}

static NonetPuzzle *
take_grid (NonetReaderState *state, int n_rows, GError **error)
{
  NonetText *self = state->text;
  NonetPuzzle *puzzle = NULL;
  guint8 givens[NONET_CELLS];

  if (nonet_rows_take (&self->rows, n_rows, givens, &state->line, error) &&
      !nonet_text_continues (givens, self->previous))
    {
      puzzle = nonet_heading_make_puzzle (&self->sdk.heading, state->classic, givens);
      memcpy (self->previous, givens, sizeof givens);
    }

  nonet_heading_clear (&self->sdk.heading);

  return puzzle;
}

static NonetRow
parse_row (const char *text)
{
  g_autofree char *plain = nonet_symbols_make_plain (text);

  return nonet_row_parse (plain != NULL ? plain : text);
}

/* Whether @text, which is no row, starts another entry. */
static gboolean
ends_grid (const NonetReaderState *state, const char *text)
{
  guint8 givens[NONET_CELLS];

  if (nonet_format_recognize (state, text) != &nonet_format_text || nonet_sdk_is_section (text))
    return TRUE;

  return !is_comment (text) && nonet_line_parse (text, givens, NULL);
}

static gboolean
is_row (const NonetRow *row)
{
  return row->kind == NONET_ROW_CELLS || row->kind == NONET_ROW_MARKS;
}

/* Reads past the ninth row only in doubt, as whoever feeds a pipe may be waiting for the answer. */
static NonetPuzzle *
read_grid (NonetReaderState *state, GCancellable *cancellable, GError **error)
{
  NonetRows *rows = &state->text->rows;

  while (rows->n_rows < NONET_SIDE || nonet_rows_find_doubt (rows) > 0)
    {
      const char *text;
      gsize length;
      NonetRow row;

      if (!nonet_source_peek (state->source, &text, &length, cancellable, error))
        return NULL;

      if (text == NULL)
        break;

      row = parse_row (text);
      state->line = nonet_source_get_line (state->source);

      if (rows->n_rows == NONET_SIDE && is_row (&row) &&
          state->line == rows->lines[NONET_SIDE - 1] + 1)
        return take_grid (state, nonet_rows_find_doubt (rows), error);

      if (rows->n_rows == NONET_SIDE || (!is_row (&row) && ends_grid (state, text)))
        break;

      nonet_source_skip_line (state->source);
      if (!nonet_rows_watch_size (rows, &row, &state->line, error))
        nonet_rows_add (rows, &row, state->line);
      else if (*error != NULL)
        return NULL;
    }

  return take_grid (state, rows->n_rows, error);
}

static NonetPuzzle *
read_line (NonetReaderState *state, const char *text, GError **error)
{
  guint8 givens[NONET_CELLS];

  if (!nonet_line_parse (text, givens, error))
    return NULL;

  nonet_heading_clear (&state->text->sdk.heading);
  forget_previous (state->text);

  return nonet_puzzle_new (state->classic, givens, NONET_LEVEL_NONE);
}

static gboolean
text_recognize (const NonetReaderState *state, const char *text)
{
  return TRUE;
}

static NonetPuzzle *
text_read (NonetReaderState *state, const char *text, GCancellable *cancellable, GError **error)
{
  NonetText *self = state->text;
  NonetRow row = parse_row (text);

  nonet_source_skip_line (state->source);

  /* A row of candidates may start with the sign of a comment. */
  if ((is_comment (text) && row.kind != NONET_ROW_MARKS) || nonet_sdk_is_section (text))
    {
      nonet_sdk_read (&self->sdk, text);
      forget_previous (self);
      return NULL;
    }

  if (self->sdk.in_other_section || nonet_rows_watch_size (&self->rows, &row, &state->line, error))
    return NULL;

  nonet_rows_add (&self->rows, &row, state->line);
  if (self->rows.n_rows > 0)
    return read_grid (state, cancellable, error);

  return row.kind != NONET_ROW_BORDER ? read_line (state, text, error) : NULL;
}

const NonetFormat nonet_format_text = {
  .recognize = text_recognize,
  .read = text_read,
};

NonetText *
nonet_text_new (void)
{
  return g_new0 (NonetText, 1);
}

void
nonet_text_free (NonetText *self)
{
  nonet_heading_clear (&self->sdk.heading);
  g_free (self);
}

gboolean
nonet_text_continues (const guint8 grid[NONET_CELLS], const guint8 previous[NONET_CELLS])
{
  NonetCells given = NONET_ALL_CELLS & ~nonet_grid_find (previous, 0);

  NONET_FOREACH_CELL (cell, given)
    if (grid[cell] != previous[cell])
      return FALSE;

  return nonet_cells_count (given) >= FEWEST_GIVENS;
}
