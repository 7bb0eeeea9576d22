#include "config.h"

#include "formats/nonet-columns.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-symbols.h"

#define MAX_PLACES 64
#define MAX_PITCH 6

/* Bit n stands for the nth character of a line. */
typedef guint64 Places;

typedef struct
{
  Places digits[NONET_SIDE];
  Places bars[NONET_SIDE];
} Drawing;

/* Where the columns are. */
typedef struct
{
  int origin;
  int pitch;
  int gap; /* what is added between boxes */
} Ruler;

static int
get_place (Ruler ruler, int column)
{
  return ruler.origin + column * ruler.pitch + column / 3 * ruler.gap;
}

/* Whether every row starts with its own name, in order, and then a bar. */
static gboolean
has_labels (const char *const rows[NONET_SIDE])
{
  char above = '\0';

  for (int row = 0; row < NONET_SIDE; row++)
    {
      const char *label = rows[row] + strspn (rows[row], " ");

      if (!g_ascii_isalnum (*label) || *label <= above || label[1 + strspn (label + 1, " ")] != '|')
        return FALSE;

      above = *label;
    }

  return TRUE;
}

static gboolean
trace (Drawing *self, const char *const rows[NONET_SIDE])
{
  gboolean skips_label = has_labels (rows);

  for (int row = 0; row < NONET_SIDE; row++)
    for (gsize i = skips_label ? strcspn (rows[row], "|") : 0; rows[row][i] != '\0'; i++)
      {
        char c = rows[row][i];

        if (c != ' ' && (i >= MAX_PLACES || (c != '|' && !nonet_symbol_is_given (c))))
          return FALSE;

        if (c != ' ')
          (c == '|' ? self->bars : self->digits)[row] |= (Places)1 << i;
      }

  return TRUE;
}

/* No bar, one, or a double one. */
static gboolean
is_frame (Places bars)
{
  return bars == 0 || bars >> __builtin_ctzll (bars) <= 3;
}

/* Bars stand between all the cells or only between boxes, and perhaps around them. */
static gboolean
fits_bars (Ruler ruler, Places bars)
{
  int n_parted = 0;
  int n_boxes_parted = 0;

  for (int column = 1; column < NONET_SIDE; column++)
    {
      int start = get_place (ruler, column - 1);
      Places between = bars >> start & (((Places)1 << (get_place (ruler, column) - start)) - 1);

      n_parted += between != 0;
      n_boxes_parted += between != 0 && column % 3 == 0;
    }

  return bars == 0 || (n_boxes_parted == 2 && (n_parted == 2 || n_parted == NONET_SIDE - 1) &&
                       is_frame (bars & (((Places)1 << ruler.origin) - 1)) &&
                       is_frame (bars >> get_place (ruler, NONET_SIDE - 1)));
}

/* The rows that do not fit @ruler, with the @bars that all should have. Bit n stands for row n. */
static guint
find_misfits (const Drawing *self, Ruler ruler, Places bars)
{
  Places columns = 0;
  guint misfits = 0;

  for (int column = 0; column < NONET_SIDE; column++)
    columns |= (Places)1 << get_place (ruler, column);

  if ((columns & bars) != 0 || !fits_bars (ruler, bars))
    return NONET_ALL_DIGITS;

  for (int row = 0; row < NONET_SIDE; row++)
    if ((self->digits[row] & ~columns) != 0 || self->bars[row] != bars)
      misfits |= 1U << row;

  return misfits;
}

static void
read_digits (const char *const rows[NONET_SIDE],
             const Drawing *drawing,
             Ruler ruler,
             guint8 digits[NONET_CELLS])
{
  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      int row = nonet_cell_row (cell);
      int place = get_place (ruler, nonet_cell_column (cell));

      digits[cell] = (drawing->digits[row] >> place & 1) != 0 ? rows[row][place] - '0' : 0;
    }
}

static int
find_first_column (const guint8 digits[NONET_CELLS])
{
  int first = NONET_SIDE - 1;

  NONET_FOREACH_CELL (cell, NONET_ALL_CELLS & ~nonet_grid_find (digits, 0))
    first = MIN (first, nonet_cell_column (cell));

  return first;
}

/* Goes through all the rulers that fit on a line, from a zeroed one. FALSE after the last. */
static gboolean
advance (Ruler *self, int max_origin)
{
  do
    {
      self->gap = self->pitch == 0 ? 0 : (self->gap + 1) % (MAX_PITCH + 1);
      self->pitch += self->gap == 0;
      if (self->pitch > MAX_PITCH)
        *self = (Ruler){ self->origin + 1, 1, 0 };
    }
  while (self->origin <= max_origin && get_place (*self, NONET_SIDE - 1) >= MAX_PLACES);

  return self->origin <= max_origin;
}

gboolean
nonet_columns_refuse_row (GError **error)
{
  return nonet_error_malformed (error, _ ("The row is out of line with the others."));
}

gboolean
nonet_columns_refuse_shift (int column, GError **error)
{
  return nonet_error_malformed (
      error, _ ("The leftmost digit may be in column %d or %d. Write a dot in each empty cell."),
      MAX (column, 1), MAX (column, 1) + 1);
}

gboolean
nonet_columns_read (const char *const rows[NONET_SIDE],
                    guint8 digits[NONET_CELLS],
                    int *bad_row,
                    GError **error)
{
  Drawing drawing = { 0 };
  guint fewest = NONET_ALL_DIGITS;
  Places all = 0;
  Places bars;

  if (!trace (&drawing, rows))
    return FALSE;

  for (int row = 0; row < NONET_SIDE; row++)
    all |= drawing.digits[row];

  /* One row may be the odd one out. */
  bars = drawing.bars[drawing.bars[0] == drawing.bars[1] ? 0 : 2];

  for (Ruler ruler = { 0 }; all != 0 && advance (&ruler, __builtin_ctzll (all) + 1);)
    {
      guint misfits = find_misfits (&drawing, ruler, bars);
      guint8 read[NONET_CELLS];

      if (misfits == 0)
        {
          read_digits (rows, &drawing, ruler, read);
          if (fewest == 0 && memcmp (read, digits, sizeof read) != 0)
            return nonet_columns_refuse_shift (
                MAX (find_first_column (read), find_first_column (digits)), error);

          memcpy (digits, read, sizeof read);
        }

      if (nonet_count_bits (misfits) < nonet_count_bits (fewest))
        fewest = misfits;
    }

  if (fewest == 0 || nonet_count_bits (fewest) > 3)
    return fewest == 0;

  *bad_row = g_bit_nth_lsf (fewest, -1);

  return nonet_columns_refuse_row (error);
}
