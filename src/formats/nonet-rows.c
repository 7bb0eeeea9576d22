#include "config.h"

#include "formats/nonet-rows.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-ascii.h"
#include "formats/nonet-symbols.h"

/* Above a grid, this many digits or fewer are a number or a year. */
#define SMALLEST_SIDE 4

/* A border sets rows apart less than a blank line, and prose more than a few of them. */
#define GAP_OF_BORDER 1
#define GAP_OF_BLANK_LINE 2
#define GAP_OF_PROSE 10

/* Fewer rows of the right width make no grid of lines that have words in them. */
#define MIN_ROWS_AMONG_PROSE 3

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
  self->n_rows -= count;
  self->n_void = 0;

  for (int i = 0; i < self->n_rows; i++)
    {
      self->rows[i] = self->rows[count + i];
      self->lines[i] = self->lines[count + i];
      self->gaps[i] = self->gaps[count + i];
    }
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

gboolean
nonet_rows_is_border (const NonetRows *self, const NonetRow *row)
{
  return row->kind == NONET_ROW_BORDER ||
         (row->kind == NONET_ROW_VOID && row->blank != self->blank);
}

/* It may have a label on either side. */
static gboolean
has_room_for_nine (const NonetRow *row)
{
  return row->width == 0 || (row->width >= NONET_SIDE && row->width <= NONET_SIDE + 2);
}

/* Whether @row, at an end of a grid with the row @other, is rather a title or a number. */
static gboolean
is_title_beside (const NonetRow *row, const NonetRow *other)
{
  /* Where blanks are left out, a row alone does not tell its width. */
  gboolean are_as_wide = row->blank == ' ' || other->blank == ' '
                             ? has_room_for_nine (row) && has_room_for_nine (other)
                             : row->width == other->width;

  /* Spaces for blanks and letters for regions do not mix with dots and zeros. */
  if (other->is_plain && other->blank != ' ' && strpbrk (other->text, ".0") != NULL &&
      !row->is_plain && (row->width == 0 || strspn (row->text, "abcdefghi") == NONET_SIDE))
    return TRUE;

  return (!row->is_plain || row->is_number || row->width <= SMALLEST_SIDE) &&
         (!are_as_wide || row->has_title != other->has_title);
}

gboolean
nonet_rows_watch (NonetRows *self, const NonetRow *row, guint64 *line, GError **error)
{
  if (row->kind == NONET_ROW_BORDER)
    return FALSE;

  if (row->kind != NONET_ROW_CELLS &&
      nonet_ascii_count (row->text, "." G_CSET_DIGITS) > (self->n_rows > 0 ? 2 : SMALLEST_SIDE) &&
      (self->n_rows == 0 || self->suspect_line < self->lines[0]))
    self->suspect_line = *line;

  if (row->width != self->run_width || self->run_length == 0)
    {
      self->run_width = row->width;
      self->run_is_foreign = row->kind == NONET_ROW_FOREIGN;
      self->run_length = 0;
      self->run_line = *line;
    }

  if (self->run_width < SMALLEST_SIDE || self->run_width == NONET_SIDE)
    return FALSE;

  if (++self->run_length < self->run_width)
    return self->run_is_foreign;

  nonet_symbols_check_side (self->run_width, error);
  *line = self->run_line;
  *self = (NonetRows){ 0 };

  return TRUE;
}

void
nonet_rows_add (NonetRows *self, const NonetRow *row, guint64 line)
{
  gboolean is_number = self->n_rows == 0 && row->width > 0 && row->width <= SMALLEST_SIDE;

  if (nonet_rows_is_border (self, row))
    self->gap_bias += GAP_OF_BORDER - GAP_OF_BLANK_LINE;

  if (row->kind == NONET_ROW_VOID && row->blank != self->blank)
    {
      if (row->blank != self->void_row.blank)
        self->n_void = 0;

      self->n_void = MIN (self->n_void + 1, NONET_SIDE - 1 - self->n_rows);
      self->void_row = *row;
      self->void_line = line;
    }
  else if (row->kind == NONET_ROW_VOID || (row->kind == NONET_ROW_CELLS && !is_number))
    {
      for (; self->n_void > 0 && row->blank == self->void_row.blank; self->n_void--)
        append (self, &self->void_row, self->void_line + 1 - self->n_void);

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

/* Lists of solutions are often sorted so that each starts with 123456789. */
static gboolean
is_solution_row (const NonetRows *self, const NonetRow *row)
{
  for (int i = 0; i < NONET_SIDE; i++)
    if (strlen (self->rows[i].text) != strlen (row->text) || !self->rows[i].is_plain ||
        self->rows[i].blank != '\0' || strpbrk (self->rows[i].text, NONET_SYMBOLS_BLANK) != NULL)
      return FALSE;

  return TRUE;
}

gboolean
nonet_rows_is_footer (const NonetRows *self, const NonetRow *row)
{
  return row->counts_up && !is_solution_row (self, row);
}

/* Whether the first of nine rows is a title, numbers the columns, or is a table's empty header. */
static gboolean
has_header (const NonetRows *self)
{
  const NonetRow *first = &self->rows[0];

  return nonet_rows_is_footer (self, first) ||
         (first->kind == NONET_ROW_VOID && self->gaps[1] > 0 && self->gaps[2] == 0) ||
         (is_title_beside (first, &self->rows[NONET_SIDE / 2]) &&
          is_title_beside (first, &self->rows[NONET_SIDE - 1]));
}

gboolean
nonet_rows_drop_header (NonetRows *self)
{
  if (!has_header (self))
    return FALSE;

  remove_rows (self, 1);
  self->run_length = 0;

  return TRUE;
}

static gboolean
has_double_row (const NonetRows *self)
{
  for (int i = 1; i < NONET_SIDE; i++)
    if (g_str_equal (self->rows[i].text, self->rows[i - 1].text))
      return TRUE;

  return FALSE;
}

gboolean
nonet_rows_may_go_on (const NonetRows *self, const NonetRow *row)
{
  if (nonet_rows_is_border (self, row))
    return TRUE;

  if (row->kind != NONET_ROW_CELLS && row->kind != NONET_ROW_VOID)
    return FALSE;

  /* Spreadsheets end in empty rows, and grids above numbers, but not where nine leave a doubt. */
  if (has_header (self) || has_double_row (self))
    return TRUE;

  return row->kind == NONET_ROW_VOID
             ? strchr (row->text, '|') != NULL && strchr (row->text, '-') == NULL
             : !is_title_beside (row, &self->rows[NONET_SIDE - 1]);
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

gboolean
nonet_rows_are_prose (const NonetRows *self, int count)
{
  int n_fit = 0;

  for (int i = 0; i < count; i++)
    {
      const NonetRow *row = &self->rows[i];

      if (row->is_plain)
        return FALSE;

      n_fit += has_room_for_nine (row) && (row->width > 0 || strchr (row->text, '|') != NULL);
    }

  return n_fit < MIN_ROWS_AMONG_PROSE && (count < NONET_SIDE || self->blank != ' ');
}

static void
refuse_line (GError **error)
{
  nonet_error_malformed (error, _ ("This is either a row that does not fit the others, or a "
                                   "heading, and then a row is missing."));
}

/* Whether the row @i, though it reads as cells, may be a title or the numbers of the columns. */
static gboolean
is_suspect (const NonetRows *self, int i, const NonetTable *table)
{
  const NonetRow *row = &self->rows[i];
  NonetCells cells = (NonetCells)NONET_ALL_DIGITS << (i * NONET_SIDE);
  int n_titles = 0;

  for (int other = 0; other < NONET_SIDE; other++)
    n_titles += self->rows[other].has_title;

  return (row->has_title && n_titles <= NONET_SIDE / 2) ||
         (row->counts_up && i % (NONET_SIDE - 1) == 0 &&
          nonet_table_has_clash (table->digits, cells));
}

NonetRowsGrid
nonet_rows_take (NonetRows *self)
{
  const char *texts[NONET_SIDE];
  NonetRowsGrid grid = { 0 };
  int bad_row = 0;

  for (int i = 0; i < NONET_SIDE; i++)
    texts[i] = self->rows[i].text;

  if (nonet_table_read_rows (&grid.table, texts, &bad_row, &grid.error))
    self->run_length = 0;

  for (int i = 0; i < NONET_SIDE && grid.error == NULL; i++)
    if (is_suspect (self, i, &grid.table))
      {
        refuse_line (&grid.error);
        bad_row = i;
      }

  grid.line = self->lines[bad_row];
  remove_rows (self, NONET_SIDE);

  return grid;
}

void
nonet_rows_end_run (NonetRows *self)
{
  if (self->n_rows == 0)
    self->blank = '\0';
}

void
nonet_rows_grid_clear (NonetRowsGrid *grid)
{
  nonet_table_clear (&grid->table);
  g_clear_error (&grid->error);
}

static void
refuse_count (int n_rows, GError **error)
{
  nonet_error_malformed (error,
                         ngettext ("The grid has %d row, which makes %d cells, but needs 81.",
                                   "The grid has %d rows, which make %d cells, but needs 81.",
                                   n_rows),
                         n_rows, n_rows * NONET_SIDE);
}

/* The first row from @first on that has not nine cells, or else that one. */
static int
find_misfit (const NonetRows *self, int first, int count)
{
  for (int i = first; i < count; i++)
    if (!has_room_for_nine (&self->rows[i]) ||
        (self->rows[i].width > NONET_SIDE && self->rows[count - 1].width == NONET_SIDE) ||
        count == 1)
      return i;

  return first;
}

static void
refuse_rows (const NonetRows *self, int count, guint64 *line, GError **error)
{
  int first = 0;
  int misfit;
  int width;

  while (first < count - 2 && is_title_beside (&self->rows[first], &self->rows[count - 1]))
    first++;

  misfit = find_misfit (self, first, count);
  width = self->rows[misfit].width;
  *line = self->lines[misfit];

  if (count >= NONET_SIDE - 2 && self->suspect_line + 1 >= self->lines[0] &&
      self->suspect_line > 0 && self->suspect_line <= self->lines[count - 1] + 1)
    {
      *line = self->suspect_line;
      refuse_line (error);
    }
  else if (count == 1 && width != NONET_SIDE && width > 0)
    nonet_symbols_check_count (width, error);
  else if ((has_room_for_nine (&self->rows[misfit]) && self->rows[count - 1].width == width) ||
           width == 0 || nonet_table_check_width (width, error))
    refuse_count (count - first, error);
}

void
nonet_rows_refuse (NonetRows *self, int count, guint n_grids, guint64 *line, GError **error)
{
  if (n_grids > 0)
    refuse_count ((int)n_grids * NONET_SIDE + count, error);
  else
    refuse_rows (self, count, line, error);

  remove_rows (self, count);
}
