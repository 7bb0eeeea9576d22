/* A Killer typed as a list of its cages, each such as “12: r1c1 r1c2”. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/nonet-combinations.h"
#include "core/nonet-error.h"
#include "formats/nonet-ascii.h"
#include "formats/nonet-format.h"
#include "formats/nonet-symbols.h"

#define SEPARATORS " \t,;:=+-()[]{}>|\"'"
#define MAX_ITEM 160
/* Forum posts name cells too, as in “r1c2 = 5”, but do not list this many with sums above 9. */
#define FEWEST_CAGES 3

/* The text of one cage, as far as it was understood. */
typedef struct
{
  NonetCage cage;
  int n_numbers;
  int n_names; /* of cells, such as “A1”, that do not say which is the row */
  gboolean has_large_number;
  gboolean is_damaged;
  gsize length; /* in bytes, with a semicolon that starts the next cage */
} Item;

/* “r1c2”, or “r12c34” for four cells. NULL if @text is none. */
static const char *
read_cells (Item *self, const char *text)
{
  const char *rows = nonet_ascii_skip (text, "r");
  gsize n_rows = rows != NULL ? strspn (rows, NONET_SYMBOLS_GIVEN) : 0;
  const char *columns = n_rows > 0 ? nonet_ascii_skip (rows + n_rows, "c") : NULL;
  gsize n_columns = columns != NULL ? strspn (columns, NONET_SYMBOLS_GIVEN) : 0;

  for (gsize i = 0; i < n_rows * n_columns; i++)
    {
      NonetCells cell =
          nonet_cells_of (nonet_cell_at (rows[i / n_columns] - '1', columns[i % n_columns] - '1'));

      self->is_damaged |= (self->cage.cells & cell) != 0;
      self->cage.cells |= cell;
    }

  return n_columns > 0 ? columns + n_columns : NULL;
}

static const char *
read_word (Item *self, const char *text)
{
  const char *rest = read_cells (self, text);
  gsize n_digits = strspn (text, G_CSET_DIGITS);

  if (rest != NULL || (rest = nonet_ascii_skip (text, "cells")) != NULL ||
      (rest = nonet_ascii_skip (text, "sum")) != NULL ||
      (rest = nonet_ascii_skip (text, "total")) != NULL ||
      (rest = nonet_ascii_skip (text, "cage")) != NULL)
    return rest;

  if (n_digits > 0 && n_digits <= 2)
    {
      /* Any number before the sum counts the cages. */
      self->cage.sum = (int)g_ascii_strtoll (text, NULL, 10);
      self->has_large_number |= self->cage.sum > NONET_SIDE;
      self->n_numbers++;
      return text + n_digits + (text[n_digits] == '.' && text[n_digits + 1] == ' ');
    }

  if (g_ascii_isalpha (text[0]) && g_ascii_tolower (text[0]) <= 'j' && g_ascii_isdigit (text[1]) &&
      !g_ascii_isdigit (text[2]))
    self->n_names++;
  else
    self->is_damaged = TRUE;

  return text + strcspn (text, SEPARATORS);
}

static Item
parse_item (const char *text)
{
  const char *rest = text;
  Item self = { 0 };

  for (;;)
    {
      gsize gap = strspn (rest, SEPARATORS);
      gboolean is_whole = self.cage.cells != 0 && self.n_numbers > 0;
      gboolean goes_on = is_whole && memchr (rest, ';', gap) != NULL;

      rest += gap;
      if (*rest == '\0' || *rest == '#' || goes_on || rest - text > MAX_ITEM)
        {
          self.is_damaged |= rest - text > MAX_ITEM;
          self.length = goes_on ? (gsize)(rest - text) : strlen (text);
          return self;
        }

      rest = read_word (&self, rest);
    }
}

static gboolean
is_cage (const Item *item, const char *text)
{
  int n_labels =
      nonet_ascii_skip (text, "cage") != NULL ||
      (g_ascii_isdigit (*text) && strchr (".)", text[strspn (text, G_CSET_DIGITS)]) != NULL);

  return item->cage.cells != 0 && !item->is_damaged && item->n_names == 0 && item->n_numbers >= 1 &&
         item->n_numbers <= 1 + n_labels && item->cage.sum > 0 && item->cage.sum <= NONET_HOUSE_SUM;
}

/* Such as “12: A1 A2”, “12: (0,0) (0,1)” or “12: 0 1”, where rows cannot be told from columns. */
static gboolean
is_other_cage (const Item *item, const char *text)
{
  const char *sign = strpbrk (text, ":=");

  if (item->is_damaged || item->cage.cells != 0)
    return FALSE;

  if (item->n_names > 0)
    return item->n_numbers == 1 || item->n_numbers == 2;

  if (strchr (text, '(') != NULL)
    return item->n_numbers >= 3 && item->n_numbers % 2 == 1;

  return item->n_numbers >= 2 && item->n_numbers < NONET_SIDE && sign != NULL &&
         !g_ascii_isdigit (sign[1]);
}

static gboolean
cages_recognize (const NonetReaderState *state, const char *text)
{
  Item item;

  /* No cage starts so, and lines of puzzles come by the million. */
  if (strspn (text, "." G_CSET_DIGITS) > 3)
    return FALSE;

  item = parse_item (text);

  return is_cage (&item, text) || (item.has_large_number && is_other_cage (&item, text));
}

static gboolean
check_cover (GArray *cages, GError **error)
{
  NonetCells left = NONET_ALL_CELLS;

  for (guint i = 0; i < cages->len; i++)
    left &= ~g_array_index (cages, NonetCage, i).cells;

  return left == 0 ||
         nonet_error_malformed (error, _ ("No cage has the cell in row %d, column %d."),
                                nonet_cell_row (nonet_cells_first (left)) + 1,
                                nonet_cell_column (nonet_cells_first (left)) + 1);
}

static NonetPuzzle *
cages_read (NonetReaderState *state, const char *text, GError **error)
{
  g_autoptr (GArray) cages = g_array_new (FALSE, FALSE, sizeof (NonetCage));
  NonetCells covered = 0;
  guint64 bad_line = 0;
  int n_large = 0;
  gsize length;

  while (text != NULL && covered != NONET_ALL_CELLS && cages->len < NONET_CELLS)
    {
      Item item = parse_item (text);

      if (is_cage (&item, text))
        g_array_append_val (cages, item.cage);
      else if (item.cage.cells != 0 || is_other_cage (&item, text))
        bad_line = bad_line > 0 ? bad_line : nonet_source_get_line (state->source);
      else if (text[0] != '#' || n_large < FEWEST_CAGES)
        break;

      covered |= item.cage.cells;
      n_large = MIN (n_large + (item.has_large_number && !item.is_damaged), FEWEST_CAGES);
      nonet_source_skip (state->source, item.length);
      if (!nonet_source_peek (state->source, &text, &length, error))
        return NULL;
    }

  if (n_large < FEWEST_CAGES)
    return NULL;

  if (bad_line > 0)
    {
      state->line = bad_line;
      nonet_error_malformed (error, _ ("Write each cage as its sum and its cells, as in “%s”."),
                             "12: r1c1 r1c2");
    }
  else if (check_cover (cages, error))
    nonet_finds_add_cages (state->finds, cages, state->line);

  return NULL;
}

const NonetFormat nonet_format_cages = {
  .recognize = cages_recognize,
  .read = cages_read,
};
