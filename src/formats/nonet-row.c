#include "config.h"

#include "formats/nonet-row.h"

#include "formats/nonet-symbols.h"

#define DIGITS "0123456789"
#define SEPARATORS " \t|,;\"[]!"
#define RULING_BLANKS "-*_" /* which also underline titles */
#define MARK_SEPARATORS " \t|"

/* With this many cells, a line is taken for a whole puzzle. */
#define MIN_CELLS_OF_PUZZLE 16
/* Forum posts attach signs and letters to a group of candidates. */
#define MAX_SIGNS_ON_GROUP 4

static void
add_cell (NonetRow *row, NonetDigits digits)
{
  if (row->width < NONET_SIDE)
    row->cells[row->width] = digits;

  row->width++;
}

static gboolean
parse_symbols (const char *text, NonetRow *row)
{
  *row = (NonetRow){ .kind = NONET_ROW_CELLS };

  for (; *text != '\0' && row->width < MIN_CELLS_OF_PUZZLE; text++)
    {
      if (nonet_symbol_is_cell (*text))
        add_cell (row, nonet_digits_of (nonet_symbol_get_digit (*text)));
      else if (strchr (SEPARATORS, *text) == NULL)
        return FALSE;

      if (strchr (RULING_BLANKS, *text) != NULL)
        row->blank = *text;
    }

  return row->width < MIN_CELLS_OF_PUZZLE;
}

/* A spreadsheet leaves the field of a blank empty, and may write 5 as 5.0. */
static gboolean
parse_fields (const char *text, NonetRow *row)
{
  char delimiter = text[strcspn (text, ",;\t")];
  gboolean filled = FALSE;

  *row = (NonetRow){ .kind = NONET_ROW_VOID, .width = 1, .blank = ' ' };

  for (; *text != '\0' && row->width <= NONET_SIDE; text++)
    {
      if (*text == delimiter)
        {
          row->width++;
          filled = FALSE;
        }
      else if (nonet_symbol_is_cell (*text) && !filled)
        {
          row->kind = NONET_ROW_CELLS;
          row->cells[row->width - 1] = nonet_digits_of (nonet_symbol_get_digit (*text));
          filled = TRUE;
          text += g_str_has_prefix (text + 1, ".0") ? 2 : 0;
        }
      else if (*text != ' ' && *text != '"')
        {
          return FALSE;
        }
    }

  return row->width == NONET_SIDE;
}

/* The candidates of a group, or none if it is something else. */
static NonetDigits
parse_group (const char *text, gsize length)
{
  NonetDigits digits = 0;

  for (gsize i = 0; i < length; i++)
    {
      int digit = nonet_symbol_get_digit (text[i]);

      if (text[i] == '0' || text[i] == '.' || nonet_digits_has (digits, digit))
        return 0;

      digits |= nonet_digits_of (digit);
    }

  return length - nonet_digits_count (digits) <= MAX_SIGNS_ON_GROUP ? digits : 0;
}

static gboolean
parse_marks (const char *text, NonetRow *row)
{
  int n_shuffled = 0;

  *row = (NonetRow){ .kind = NONET_ROW_MARKS };

  while (*(text += strspn (text, MARK_SEPARATORS)) != '\0')
    {
      gsize length = strcspn (text, MARK_SEPARATORS);
      NonetDigits digits = parse_group (text, length);

      if (digits == 0 || row->width == NONET_SIDE)
        return FALSE;

      if (text[0] == 'u' && length == 2)
        row->placed |= 1U << row->width;

      n_shuffled += length == NONET_SIDE && !g_str_has_prefix (text, "123456789");
      add_cell (row, digits);
      text += length;
    }

  /* Nine groups of nine symbols in no order are the rows of a whole puzzle. */
  return row->width == NONET_SIDE && n_shuffled < NONET_SIDE - 1;
}

static gboolean
is_larger_side (int width)
{
  return width == 12 || width == 16 || width == 25;
}

/* Larger sizes go on from 9 with letters, or with numbers that stand apart. */
static gboolean
parse_foreign (const char *text, NonetRow *row)
{
  int n_symbols = 0;
  int n_letters = 0;
  int n_words = 0;
  int length = 0;
  int longest = 0;

  for (; *text != '\0'; text++)
    {
      gboolean is_symbol = g_ascii_isalpha (*text) || nonet_symbol_is_cell (*text);

      if ((!is_symbol && strchr (SEPARATORS, *text) == NULL) || n_symbols > 2 * 25)
        return FALSE;

      length = is_symbol ? length + 1 : 0;
      longest = MAX (longest, length);
      n_symbols += is_symbol;
      n_letters += is_symbol && !nonet_symbol_is_cell (*text);
      n_words += length == 1;
    }

  *row = (NonetRow){ .kind = NONET_ROW_FOREIGN, .width = longest == 2 ? n_words : n_symbols };

  /* A row with neither can only go on with a square that has begun. */
  if (longest != 2 && n_letters == 0)
    row->kind = NONET_ROW_OTHER;

  return is_larger_side (row->width) &&
         (row->kind == NONET_ROW_FOREIGN || n_symbols >= MIN_CELLS_OF_PUZZLE);
}

static gboolean
is_date (const char *text)
{
  return strlen (text) == strlen ("2000-01-31") &&
         (g_pattern_match_simple ("2*-*-*", text) || g_pattern_match_simple ("??.??.20??", text));
}

NonetRow
nonet_row_parse (const char *text)
{
  gboolean has_digit = strpbrk (text, DIGITS) != NULL;
  NonetRow symbols;
  NonetRow row;
  gboolean is_symbols = parse_symbols (text, &symbols);

  if (is_symbols && symbols.width == NONET_SIDE && strspn (text, RULING_BLANKS) == NONET_SIDE)
    return (NonetRow){ .kind = NONET_ROW_VOID, .width = NONET_SIDE, .blank = text[0] };

  if (!has_digit && strstr (text, "---") != NULL)
    return (NonetRow){ .kind = NONET_ROW_BORDER };

  if (strstr (text, ".0") != NULL && parse_fields (text, &row))
    return row;

  if (is_symbols && symbols.width == NONET_SIDE)
    return symbols;

  if (parse_fields (text, &row) || parse_marks (text, &row) || parse_foreign (text, &row))
    return row;

  if (!is_symbols || is_date (text))
    return (NonetRow){ .kind = NONET_ROW_OTHER };

  return has_digit || strchr (text, '.') != NULL ? symbols : (NonetRow){ .kind = NONET_ROW_BORDER };
}
