/* A Classic puzzle a line, as 81 cells among any other fields. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-format.h"

#define BLANKS ".0-*_Xx"
#define SEPARATORS " \t,;:|#\"'"

/* Beside other text, a field with fewer cells is taken for a date, a rating or an id. */
#define MIN_CELLS_OF_ATTEMPT 16

/* In bytes. Normalizing takes time and memory out of all proportion on a huge line. */
#define MAX_TYPESET_LINE 4096

typedef struct
{
  const char *start;
  int length; /* in characters */
  int n_cells;
  int n_givens;
} Field;

static gboolean
is_given (char c)
{
  return c >= '1' && c <= '9';
}

static gboolean
is_cell (char c)
{
  return is_given (c) || (c != '\0' && strchr (BLANKS, c) != NULL);
}

/* Measures the field at @text and returns where the next one starts. */
static const char *
scan_field (const char *text, Field *field)
{
  const char *end = text + strcspn (text, SEPARATORS);

  *field = (Field){ .start = text };

  for (; text < end; text = g_utf8_next_char (text))
    {
      field->length++;
      field->n_cells += is_cell (*text);
      field->n_givens += is_given (*text);
    }

  return end + strspn (end, SEPARATORS);
}

/* A rule of dashes or stars is no puzzle, but an empty grid is. */
static gboolean
is_rule (const Field *field)
{
  return field->n_givens == 0 && (int)strspn (field->start, ".0") < field->length;
}

/* Whether the field is meant as a puzzle, and is no word or id that happens to have digits. */
static gboolean
is_attempt (const Field *field)
{
  if (is_rule (field) || field->n_cells < MIN_CELLS_OF_ATTEMPT)
    return FALSE;

  return field->length == NONET_CELLS || field->n_cells * 10 >= field->length * 9;
}

static gboolean
check_field (const Field *field, GError **error)
{
  if (field->n_cells < field->length)
    g_set_error (error, NONET_ERROR, NONET_ERROR_MALFORMED,
                 _ ("Cell %d is neither a digit nor a blank."),
                 (int)strspn (field->start, "123456789" BLANKS) + 1);
  else if (field->n_cells != NONET_CELLS)
    g_set_error (error, NONET_ERROR, NONET_ERROR_MALFORMED,
                 ngettext ("The puzzle has %d cell, but needs 81.",
                           "The puzzle has %d cells, but needs 81.", field->n_cells),
                 field->n_cells);
  else
    return TRUE;

  return FALSE;
}

static NonetPuzzle *
read_field (NonetReaderState *state, const Field *field, GError **error)
{
  guint8 givens[NONET_CELLS];

  if (!check_field (field, error))
    return NULL;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    givens[cell] = is_given (field->start[cell]) ? field->start[cell] - '0' : 0;

  return nonet_puzzle_new (state->classic, givens, NONET_LEVEL_NONE);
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

  return found;
}

/* The cells of a line that sets its rows or cells apart. NULL if it holds anything else. */
static char *
join_fields (const char *text)
{
  g_autoptr (GString) cells = g_string_new (NULL);

  for (; *text != '\0'; text++)
    if (is_cell (*text))
      g_string_append_c (cells, *text);
    else if (strchr (SEPARATORS, *text) == NULL)
      return NULL;

  return g_string_free (g_steal_pointer (&cells), FALSE);
}

/* In a line of HoDoKu's library, a plus marks a digit that the player placed. */
static char *
erase_placed (const char *text)
{
  GString *erased = g_string_new (NULL);

  for (; *text != '\0'; text++)
    {
      gboolean placed = text[0] == '+' && is_given (text[1]);

      g_string_append_c (erased, placed ? '.' : text[0]);
      text += placed;
    }

  return g_string_free (erased, FALSE);
}

static gboolean
line_recognize (const NonetReaderState *state, const char *text)
{
  return TRUE;
}

static NonetPuzzle *
line_read (NonetReaderState *state, const char *text, GCancellable *cancellable, GError **error)
{
  g_autofree char *plain = NULL;
  g_autofree char *cells = NULL;
  Field field;

  nonet_source_skip (state->source, strlen (text));
  if (text[0] == '#' || g_str_has_prefix (text, "//"))
    return NULL;

  /* Normalizing undoes no-break spaces, full-width digits, and dots typeset as an ellipsis. */
  if (text[0] == ':')
    plain = erase_placed (text);
  else if (!g_str_is_ascii (text) && strlen (text) <= MAX_TYPESET_LINE)
    plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);

  if (plain != NULL)
    text = plain;

  field = find_puzzle (text);
  if (field.n_cells <= NONET_CELLS / 2)
    {
      cells = join_fields (text);
      if (cells != NULL)
        scan_field (cells, &field);
    }

  return field.n_cells > 0 && !is_rule (&field) ? read_field (state, &field, error) : NULL;
}

static void
line_write (const NonetPuzzle *puzzle, const guint8 *solution, GString *text)
{
  char line[NONET_CELLS + 1];

  nonet_grid_to_text (puzzle->givens, line);
  g_string_append (text, line);
  g_string_append_c (text, '\n');
}

const NonetFormat nonet_format_line = {
  .id = "line",
  .name = N_ ("One Line"),
  .ending = "txt",
  .modes = NONET_FORMAT_CLASSIC_ONLY,
  .recognize = line_recognize,
  .read = line_read,
  .write = line_write,
};
