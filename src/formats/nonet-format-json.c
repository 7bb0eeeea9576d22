/* JSON as a stream: objects one after another, and arrays of objects, grids or lines. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-ascii.h"
#include "formats/nonet-format.h"
#include "formats/nonet-json-member.h"
#include "formats/nonet-json-search.h"
#include "formats/nonet-json.h"
#include "formats/nonet-row.h"
#include "formats/nonet-text.h"
#include "formats/nonet-words.h"

/* In cells. A damaged row has fewer than nine. */
#define MIN_ROW 4
/* That of the largest size. */
#define MAX_ROW 25

/* Such as “{Easy} Monday”: words in braces, with nothing of a member. */
static gboolean
is_title (const char *text)
{
  gsize end = strcspn (text, "}:'\"");

  return text[end] == '}' && end > 1 + strspn (text + 1, " \t");
}

/* A list with a row on each line is grid text, which need not be valid JSON. */
static gboolean
is_row (const char *text)
{
  NonetRow row;

  if (text[0] == '{' && text[1] == '"' && strchr (text, ':') != NULL)
    return FALSE;

  row = nonet_row_parse (text);

  return (row.kind == NONET_ROW_CELLS || row.kind == NONET_ROW_VOID) && row.width >= MIN_ROW &&
         strchr (text, ':') == NULL;
}

/* A heading such as "[Easy]" opens no array, and neither braces nor C's “{{5, 3” an object. */
static gboolean
json_recognize (const NonetReaderState *state, const char *text)
{
  const char *end;
  char next;

  if (state->in_array || state->in_broken_object)
    return TRUE;

  if (text[0] != '[' && text[0] != '{')
    return FALSE;

  next = text[1 + strspn (text + 1, " \t")];
  if (text[0] == '[' ? strchr ("{[]\"", next) == NULL
                     : is_title (text) || next == '{' || g_ascii_isdigit (next))
    return FALSE;

  /* The rows of a list that was opened on the line above. */
  end = text[0] == '[' && next == '"' ? g_strstr_len (text, NONET_ROW_MAX_TEXT, "]") : NULL;

  return !is_row (text) && (end == NULL || end[1] != ',');
}

/* Whether @text, a new line, cannot go on with @object, which was then cut short. */
static gboolean
starts_next_object (const GString *object, const char *text)
{
  gsize end = object->len;

  if (end == 0 || text[0] != '{')
    return FALSE;

  while (g_ascii_isspace (object->str[end - 1]))
    end--;

  return strchr ("[,:", object->str[end - 1]) == NULL;
}

static gboolean
collect_object (NonetSource *source, GString *object, GError **error)
{
  NonetJsonScanner scanner = { .takes_apostrophes = TRUE };

  while (!scanner.done)
    {
      const char *text;
      gsize length;

      if (!nonet_source_peek (source, &text, &length, error))
        return FALSE;

      if (text == NULL || starts_next_object (object, text))
        break;

      if (!nonet_json_scanner_feed (&scanner, text, length, &length, error) ||
          !nonet_source_check_length (object->len + length, error))
        return FALSE;

      g_string_append_len (object, text, (gssize)length);
      nonet_source_skip (source, length);
      if (nonet_source_is_at_line_end (source))
        g_string_append_c (object, '\n');
    }

  return nonet_json_scanner_finish (&scanner, error);
}

/* Whether @object is a lone brace above rows, as in C. */
static gboolean
opens_rows (NonetSource *source, const GString *object)
{
  const char *text;
  gsize length;

  return nonet_ascii_has_only (object->str, "{ \t\n") && !nonet_source_has_failed (source) &&
         nonet_source_peek (source, &text, &length, NULL) && text != NULL && is_row (text);
}

/* Python prints a dictionary as JSON in other words. */
static void
translate_python (GString *object)
{
  if (object->str[strcspn (object->str, "\"'")] != '\'')
    return;

  g_strdelimit (object->str, "'", '"');
  g_string_replace (object, " None", " null", 0);
  g_string_replace (object, "[None", "[null", 0);
  g_string_replace (object, ": True", ": true", 0);
  g_string_replace (object, ": False", ": false", 0);
}

static NonetPuzzle *
read_object (NonetReaderState *state, GError **error)
{
  g_autoptr (GString) object = g_string_new (NULL);
  g_autoptr (JsonNode) node = NULL;

  if (!collect_object (state->source, object, error))
    {
      if (opens_rows (state->source, object))
        {
          g_clear_error (error);
          return NULL;
        }

      /* What is left of it must not be read as text: its givens would pass for a Classic. */
      state->lost = state->in_array;
      state->in_broken_object = TRUE;
      if (object->len == 0)
        nonet_source_skip_line (state->source);

      return NULL;
    }

  translate_python (object);
  node = nonet_json_parse (object->str, object->len, error);

  return node != NULL ? nonet_format_read_any_json (state, node, error) : NULL;
}

/* Moves the text into @item up to a comma outside all brackets, or else, with @to_end, up to the
 * bracket that closes the array.
 */
static gboolean
collect_item (NonetSource *source, GString *item, gboolean to_end, GError **error)
{
  gboolean in_string = FALSE;
  int depth = 0;

  for (;;)
    {
      const char *text;
      gsize length;
      gsize used = 0;

      if (!nonet_source_check_length (item->len, error) ||
          !nonet_source_peek (source, &text, &length, error))
        return FALSE;

      for (; used < length; used++)
        {
          char c = text[used];

          if (!in_string && depth == 0 && (c == ']' || (c == ',' && !to_end)))
            break;

          in_string ^= c == '"';
          depth += in_string ? 0 : (c == '[') - (c == ']');
        }

      if (text != NULL)
        g_string_append_len (item, text, (gssize)used);

      nonet_source_skip (source, used);
      if (text == NULL || used < length)
        return nonet_source_check_length (item->len, error);

      if (nonet_source_is_at_line_end (source))
        g_string_append_c (item, ' ');
    }
}

/* An item that is too short to be a puzzle is a row or a cell, and the array itself is the puzzle.
 */
static void
read_item (NonetReaderState *state, GError **error)
{
  g_autoptr (GString) item = g_string_new ("[");
  g_autoptr (JsonNode) node = NULL;
  gboolean has_object;
  gboolean is_part;

  state->lost = !collect_item (state->source, item, FALSE, error);
  has_object = strchr (item->str, '{') != NULL;
  is_part = nonet_words_cut (item->str, NONET_CUT_WORDS, NULL, 0) <= MAX_ROW &&
            strcspn (item->str + strspn (item->str, "[\" "), "\",]") <= MAX_ROW;
  state->lost = state->lost || (is_part && !collect_item (state->source, item, TRUE, error));
  if (state->lost)
    return;

  g_string_append_c (item, ']');
  if (has_object && (node = nonet_json_parse (item->str, item->len, NULL)) != NULL &&
      nonet_json_search (node, state->finds, state->line))
    return;

  if (strchr (item->str, '{') == NULL &&
      (nonet_text_read_line (state, item->str, error) || *error != NULL))
    return;

  state->lost = is_part;
  nonet_json_to_puzzle (NULL, error);
}

/* An array is never parsed whole, so that it takes no more memory than one of its puzzles. */
static NonetPuzzle *
json_read (NonetReaderState *state, const char *text, GError **error)
{
  if (nonet_ascii_has_only (text, "\t ") ||
      (state->in_broken_object && !g_str_has_prefix (text, "{\"")))
    {
      nonet_source_skip_line (state->source);
      return NULL;
    }

  state->in_broken_object = FALSE;
  if (state->in_array && text[0] != ',' && is_row (text))
    {
      state->in_array = FALSE;
      return NULL;
    }

  if (text[0] == '{')
    return read_object (state, error);

  if (state->in_array && text[0] != ',' && text[0] != ']')
    {
      read_item (state, error);
      return NULL;
    }

  state->in_array = text[0] != ']';
  nonet_source_skip (state->source, 1);

  return NULL;
}

static void
json_write (const NonetPuzzle *puzzle, const guint8 *solution, GString *text)
{
  g_autoptr (JsonNode) node = nonet_json_from_puzzle (puzzle, solution);
  g_autofree char *line = json_to_string (node, FALSE);

  g_string_append (text, line);
  g_string_append_c (text, '\n');
}

const NonetFormat nonet_format_json = {
  .id = "json",
  .name = N_ ("Nonet JSON"),
  .ending = "json",
  .modes = NONET_FORMAT_ALL_MODES,
  .recognize = json_recognize,
  .read = json_read,
  .write = json_write,
};
