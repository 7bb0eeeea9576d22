#include "config.h"

#include "formats/nonet-rows.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-symbols.h"

/* Above a grid, this many digits or fewer are a number or a year. */
#define SMALLEST_SIDE 4

/* A border sets rows apart less than a blank line, and prose more than a few of them. */
#define GAP_OF_BORDER 1
#define GAP_OF_BLANK_LINE 2
#define GAP_OF_PROSE 10

static gint64
measure_gap (const NonetRows *self, guint64 line)
{
  gint64 n_lines = self->n_rows > 0 ? (gint64)(line - self->lines[self->n_rows - 1]) - 1 : 0;

  return MAX (0, n_lines * GAP_OF_BLANK_LINE + self->gap_bias);
}

static void
append (NonetRows *self, const NonetRow *row, guint64 line)
{
  self->gaps[self->n_rows] = measure_gap (self, line);
  self->gap_bias = 0;
  self->rows[self->n_rows] = *row;
  self->lines[self->n_rows++] = line;
}

static void
remove_rows (NonetRows *self, int count)
{
  NonetRows rest = { 0 };

  for (int i = count; i < self->n_rows; i++)
    {
      nonet_rows_add (&rest, &self->rows[i], self->lines[i]);
      if (rest.n_rows > 0)
        rest.gaps[rest.n_rows - 1] = self->gaps[i];
    }

  rest.gap_bias = self->gap_bias;
  *self = rest;
}

/* The first of @count rows that has not nine cells, or else the first of all. */
static int
find_misfit (const NonetRows *self, int count)
{
  for (int i = 0; i < count; i++)
    if (self->rows[i].width != NONET_SIDE)
      return i;

  return 0;
}

/* The row below the widest gap, or below the last of several. */
static int
find_widest_gap (const NonetRows *self)
{
  int widest = 1;

  for (int i = 2; i < NONET_SIDE; i++)
    if (self->gaps[i] >= self->gaps[widest])
      widest = i;

  return widest;
}

static gboolean
has_even_bands (const NonetRows *self)
{
  for (int i = 1; i < NONET_SIDE; i++)
    if (self->gaps[i] != self->gaps[i % 3 == 0 ? 3 : 1])
      return FALSE;

  return TRUE;
}

static gboolean
is_border (const NonetRows *self, const NonetRow *row)
{
  return row->kind == NONET_ROW_BORDER ||
         (row->kind == NONET_ROW_VOID && row->blank != self->blank);
}

static gboolean
may_be_title (const NonetRow *row)
{
  return row->width <= SMALLEST_SIDE || (row->is_number && row->width != NONET_SIDE);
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

  if (self->n_rows == 1 && may_be_title (&self->rows[0]) && row->width == NONET_SIDE)
    self->n_rows = 0;

  if (is_border (self, row))
    self->gap_bias += GAP_OF_BORDER - GAP_OF_BLANK_LINE;

  if (row->kind == NONET_ROW_VOID && row->blank != self->blank)
    {
      self->n_void = CLAMP (NONET_SIDE - 1 - self->n_rows, 0, self->n_void + 1);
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
      self->gap_bias += GAP_OF_PROSE - GAP_OF_BLANK_LINE;
      self->n_void = 0;
    }
}

gboolean
nonet_rows_may_go_on (const NonetRows *self, const NonetRow *row)
{
  return is_border (self, row) || row->kind == NONET_ROW_MARKS ||
         (row->kind == NONET_ROW_CELLS && !may_be_title (row));
}

gboolean
nonet_rows_end_before (const NonetRows *self, guint64 line)
{
  return measure_gap (self, line) > self->gaps[find_widest_gap (self)];
}

int
nonet_rows_count_together (const NonetRows *self, guint64 line)
{
  int widest = find_widest_gap (self);

  return has_even_bands (self) || measure_gap (self, line) >= self->gaps[widest] ? NONET_SIDE
                                                                                 : widest;
}

NonetRowsGrid
nonet_rows_take (NonetRows *self)
{
  int misfit = find_misfit (self, NONET_SIDE);
  NonetRowsGrid grid = { .line = self->lines[misfit], .width = self->rows[misfit].width };

  find_givens (self, grid.givens);
  remove_rows (self, NONET_SIDE);

  return grid;
}

void
nonet_rows_refuse (NonetRows *self, int count, guint n_grids, guint64 *line, GError **error)
{
  int misfit = find_misfit (self, count);
  int width = n_grids == 0 ? self->rows[misfit].width : NONET_SIDE;
  int total = (int)n_grids * NONET_SIDE + count;

  if (n_grids == 0)
    *line = self->lines[misfit];

  if (total == 1 && width != NONET_SIDE)
    nonet_symbols_refuse_count (width, error);
  else if (nonet_rows_check_width (width, error))
    nonet_error_malformed (error,
                           ngettext ("The grid has %d row, which makes %d cells, but needs 81.",
                                     "The grid has %d rows, which make %d cells, but needs 81.",
                                     total),
                           total, total * NONET_SIDE);

  remove_rows (self, count);
}

gboolean
nonet_rows_check_width (int width, GError **error)
{
  return width == NONET_SIDE ||
         nonet_error_malformed (error,
                                ngettext ("The row has %d cell, but needs 9.",
                                          "The row has %d cells, but needs 9.", width),
                                width);
}
