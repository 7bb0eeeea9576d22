#include "config.h"

#include "formats/nonet-rows.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-symbols.h"

/* Above a grid, this many digits or fewer are a number or a year. */
#define SMALLEST_SIDE 4

static void
append (NonetRows *self, const NonetRow *row, guint64 line)
{
  self->rows[self->n_rows] = *row;
  self->lines[self->n_rows++] = line;
}

static gboolean
check_rows (const NonetRows *self, int count, guint64 *line, GError **error)
{
  for (int i = 0; i < count; i++)
    {
      int width = self->rows[i].width;

      *line = self->lines[i];
      if (width == NONET_SIDE)
        continue;

      if (count == 1)
        nonet_symbols_refuse_count (width, error);
      else
        nonet_error_malformed (error,
                               ngettext ("The row has %d cell, but needs 9.",
                                         "The row has %d cells, but needs 9.", width),
                               width);

      return FALSE;
    }

  *line = self->lines[0];
  if (count < NONET_SIDE)
    nonet_error_malformed (error,
                           ngettext ("The grid has %d row, which makes %d cells, but needs 81.",
                                     "The grid has %d rows, which make %d cells, but needs 81.",
                                     count),
                           count, count * NONET_SIDE);

  return count == NONET_SIDE;
}

static NonetDigits
get_cell (const NonetRows *self, int cell)
{
  return self->rows[nonet_cell_row (cell)].cells[nonet_cell_column (cell)];
}

/* Among candidates, a lone digit is a given only if no cell that it sees still lists it. */
static gboolean
is_given_among_marks (const NonetRows *self, int cell)
{
  int row = nonet_cell_row (cell);
  int column = nonet_cell_column (cell);
  NonetDigits digits = get_cell (self, cell);

  if (nonet_digits_count (digits) != 1 || (self->rows[row].placed & (1U << column)) != 0)
    return FALSE;

  for (int other = 0; other < NONET_CELLS; other++)
    if (other != cell && (get_cell (self, other) & digits) != 0 &&
        (nonet_cell_row (other) == row || nonet_cell_column (other) == column ||
         nonet_cell_box (other) == nonet_cell_box (cell)))
      return FALSE;

  return TRUE;
}

static void
find_givens (const NonetRows *self, guint8 givens[NONET_CELLS])
{
  gboolean has_marks = FALSE;

  for (int row = 0; row < NONET_SIDE; row++)
    has_marks |= self->rows[row].kind == NONET_ROW_MARKS;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    givens[cell] = !has_marks || is_given_among_marks (self, cell)
                       ? nonet_digits_first (get_cell (self, cell))
                       : 0;
}

gboolean
nonet_rows_watch_size (NonetRows *self, const NonetRow *row, guint64 *line, GError **error)
{
  if (row->kind == NONET_ROW_BORDER)
    return FALSE;

  if (row->width != self->run.width)
    {
      self->run = *row;
      self->run_length = 0;
      self->run_line = *line;
    }

  if (self->run.width < SMALLEST_SIDE || self->run.width == NONET_SIDE)
    return FALSE;

  if (++self->run_length < self->run.width)
    return self->run.kind == NONET_ROW_FOREIGN;

  nonet_symbols_refuse_size (self->run.width, error);
  *line = self->run_line;
  *self = (NonetRows){ 0 };

  return TRUE;
}

void
nonet_rows_add (NonetRows *self, const NonetRow *row, guint64 line)
{
  gboolean is_number = self->n_rows == 0 && row->width <= SMALLEST_SIDE;

  if (row->kind == NONET_ROW_VOID && row->blank != self->blank)
    {
      self->n_void = MIN (self->n_void + 1, NONET_SIDE - 1 - self->n_rows);
      self->void_blank = row->blank;
    }
  else if (row->kind == NONET_ROW_VOID || row->kind == NONET_ROW_MARKS ||
           (row->kind == NONET_ROW_CELLS && !is_number))
    {
      for (; self->n_void > 0 && row->blank == self->void_blank; self->n_void--)
        append (self, &(NonetRow){ .width = NONET_SIDE }, line - self->n_void);

      append (self, row, line);
      self->n_void = 0;
      if (row->blank != '\0')
        self->blank = row->blank;
    }
  else if (row->kind != NONET_ROW_BORDER)
    {
      self->n_void = 0;
    }
}

int
nonet_rows_find_doubt (const NonetRows *self)
{
  const guint bands = 1U << 3 | 1U << 6;
  guint gaps = 0;

  for (int i = 1; i < self->n_rows; i++)
    if (self->lines[i] != self->lines[i - 1] + 1)
      gaps |= 1U << i;

  return gaps == 0 || gaps == bands ? 0 : g_bit_nth_msf (gaps, -1);
}

gboolean
nonet_rows_take (NonetRows *self,
                 int count,
                 guint8 givens[NONET_CELLS],
                 guint64 *line,
                 GError **error)
{
  NonetRows rest = { 0 };
  gboolean is_grid = check_rows (self, count, line, error);

  if (is_grid)
    find_givens (self, givens);

  for (int i = count; i < self->n_rows; i++)
    nonet_rows_add (&rest, &self->rows[i], self->lines[i]);

  *self = rest;

  return is_grid;
}
