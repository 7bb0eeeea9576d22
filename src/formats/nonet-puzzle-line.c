#include "config.h"

#include "formats/nonet-puzzle-line.h"

#include "formats/nonet-ascii.h"
#include "formats/nonet-symbols.h"
#include "formats/nonet-words.h"

#define SEPARATORS " \t\n,;:|#\"'=[]{}()"

/* Beside other text, a field with fewer cells is taken for a date, a rating or an id. */
#define MIN_CELLS_OF_ATTEMPT 16
/* The same, for cells that stand apart on a line that has words in it. */
#define MIN_CELLS_AMONG_PROSE 60
/* In bytes. Replacing takes time out of all proportion on a huge line. */
#define MAX_ESCAPED 4096

typedef struct
{
  const char *start;
  int length; /* in characters */
  int n_cells;
  int n_givens;
  int n_lost;
} Field;

/* Measures the field at @text and returns where the next one starts. */
static const char *
scan_field (const char *text, Field *field)
{
  const char *end = text + strcspn (text, SEPARATORS);

  *field = (Field){ .start = text };

  for (; text < end; text = g_utf8_next_char (text))
    {
      field->length++;
      field->n_cells += nonet_symbol_is_cell (*text);
      field->n_givens += nonet_symbol_is_given (*text);
      field->n_lost += nonet_symbol_is_lost (text);
    }

  return end + strspn (end, SEPARATORS);
}

/* A ruling of dashes or stars is no puzzle, but an empty grid is. */
static gboolean
is_ruling (const Field *field)
{
  return field->n_givens == 0 && (int)strspn (field->start, ".0") < field->length;
}

/* The side of the puzzle of another size that @field is, or 0. */
static int
find_other_side (const Field *field)
{
  if (field->length == 4 * 4 && strspn (field->start, "1234" NONET_SYMBOLS_BLANK) == 16)
    return 4;

  if (field->length == 6 * 6 && strspn (field->start, "123456" NONET_SYMBOLS_BLANK) == 36)
    return 6;

  for (int side = 16; side <= 25; side += 9)
    if (field->length == side * side && field->n_cells * 3 > field->length)
      return side;

  return 0;
}

/* Whether the field is meant as a puzzle, and is no word or id that happens to have digits. */
static gboolean
is_attempt (const Field *field)
{
  if (is_ruling (field) || field->n_cells < MIN_CELLS_OF_ATTEMPT)
    return FALSE;

  return field->length == NONET_CELLS ||
         (field->n_cells + field->n_lost) * 10 >= field->length * 9 || find_other_side (field) > 0;
}

static gboolean
check_field (const Field *field, GError **error)
{
  if (find_other_side (field) > 0)
    return nonet_symbols_check_side (find_other_side (field), error);

  if (field->n_cells < field->length)
    return nonet_symbols_refuse_cell ((int)strspn (field->start, NONET_SYMBOLS_CELL), error);

  return nonet_symbols_check_count (field->n_cells, error);
}

/* Finds the field that is meant as the puzzle. A damaged puzzle is not passed over for a later
 * field, which may be its solution; a long number is, as it may be an id.
 */
static Field
find_puzzle (const char *text)
{
  Field found = { .start = "" };

  while (*text != '\0' && found.n_cells <= NONET_CELLS / 2)
    {
      Field field;

      text = scan_field (text, &field);
      if (is_attempt (&field) && field.n_cells > found.n_cells)
        found = field;
    }

  /* The column of solutions, or of regions, may come first. */
  while (*text != '\0' && found.n_givens == NONET_CELLS)
    {
      Field field;

      text = scan_field (text, &field);
      if (is_attempt (&field) && field.n_cells > NONET_CELLS / 2 && field.n_givens < NONET_CELLS)
        found = field;
    }

  return found;
}

/* In a line of HoDoKu's library, a plus marks a digit that the player placed. */
static char *
erase_placed (const char *text)
{
  GString *erased = g_string_new (NULL);

  for (; *text != '\0'; text++)
    {
      gboolean placed = text[0] == '+' && nonet_symbol_is_given (text[1]);

      g_string_append_c (erased, placed ? '.' : text[0]);
      text += placed;
    }

  return g_string_free (erased, FALSE);
}

/* The cells or rows stand apart, as in a list of a programming language. */
static gboolean
parse_spread (const char *text, NonetTable *table, GError **error)
{
  g_autoptr (GString) line = g_string_new (text);
  gboolean is_bare = text[0] == '[' || nonet_ascii_has_only (text, NONET_SYMBOLS_CELL SEPARATORS);

  if (strchr (text, '\n') == NULL)
    nonet_words_drop_remark (line->str);

  g_string_truncate (line, strlen (line->str));
  if (line->len < MAX_ESCAPED)
    g_string_replace (line, "\\n", "\n", 0);

  return nonet_table_read_line (table, nonet_words_skip_label (line->str),
                                is_bare ? MIN_CELLS_OF_ATTEMPT : MIN_CELLS_AMONG_PROSE, error);
}

/* Makes slashes of a sign that follows each row, also if that could be a blank. */
static gboolean
part_rows (char *text)
{
  const int step = NONET_SIDE + 1;
  char sign;

  if (strlen (text) != (gsize)NONET_SIDE * step - 1 || !g_ascii_ispunct (sign = text[NONET_SIDE]))
    return FALSE;

  for (int i = 1; i < NONET_SIDE; i++)
    if (text[i * step - 1] != sign)
      return FALSE;

  for (int i = 1; i < NONET_SIDE; i++)
    text[i * step - 1] = '/';

  return TRUE;
}

static gboolean
parse_field (const Field *field, NonetTable *table, GError **error)
{
  g_autofree char *text = g_strndup (field->start, strcspn (field->start, SEPARATORS));
  g_autoptr (GError) cause = NULL;

  if (field->n_cells == NONET_CELLS && field->length == NONET_CELLS)
    {
      for (int cell = 0; cell < NONET_CELLS; cell++)
        table->digits[cell] = nonet_symbol_get_digit (field->start[cell]);

      return TRUE;
    }

  /* It may have signs between its rows, or another blank. */
  if ((part_rows (text) || field->n_cells < field->length) && find_other_side (field) == 0 &&
      nonet_table_read_line (table, text, NONET_CELLS / 2, &cause))
    return TRUE;

  if (cause == NULL)
    return check_field (field, error);

  g_propagate_error (error, g_steal_pointer (&cause));

  return FALSE;
}

static gboolean
parse_fields (const char *text, NonetTable *table, GError **error)
{
  g_autofree char *plain = text[0] == ':' ? erase_placed (text) : nonet_symbols_make_plain (text);
  g_autoptr (GError) cause = NULL;
  Field field;

  if (plain != NULL)
    text = plain;

  field = find_puzzle (text);
  if (field.n_cells <= NONET_CELLS / 2 && field.length != NONET_CELLS &&
      parse_spread (text, table, &cause))
    return TRUE;

  if (cause == NULL || find_other_side (&field) > 0)
    return is_attempt (&field) && parse_field (&field, table, error);

  g_propagate_error (error, g_steal_pointer (&cause));

  return FALSE;
}

gboolean
nonet_puzzle_line_parse (const char *text, NonetTable *table, GError **error)
{
  return nonet_grid_from_text (table->digits, text) || parse_fields (text, table, error);
}

gboolean
nonet_puzzle_line_find_map (const char *text, NonetTable *map)
{
  for (gsize length; *text != '\0'; text += length + strspn (text + length, SEPARATORS))
    {
      length = strcspn (text, SEPARATORS);
      if (length != NONET_CELLS || strspn (text, "0123456789ABCDEFGHIabcdefghi") != length)
        continue;

      for (int cell = 0; cell < NONET_CELLS; cell++)
        map->digits[cell] = text[cell] & 0xf; /* which makes 1 of “1”, “A” and “a” */

      if (nonet_table_is_map (map->digits))
        return TRUE;
    }

  return FALSE;
}
