#include "config.h"

#include "formats/nonet-json-member.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"

#define MAX_DEPTH 64
#define UNIT_LENGTH 6 /* of an escape such as \u00e9 */

/* The UTF-16 code unit that is escaped at @text, or 0. */
static int
read_unit (const char *text, gsize length)
{
  int unit = 0;

  if (length < UNIT_LENGTH || text[0] != '\\' || text[1] != 'u')
    return 0;

  for (int i = 2; i < UNIT_LENGTH; i++)
    {
      if (!g_ascii_isxdigit (text[i]))
        return 0;

      unit = 16 * unit + g_ascii_xdigit_value (text[i]);
    }

  return unit;
}

static gboolean
is_low_surrogate (int unit)
{
  return (unit & 0xfc00) == 0xdc00;
}

/* The length of the escape at @text, or 0 unless it stands for a character. json-glib would make
 * invalid UTF-8 of the others, or swallow the quotation mark after half a surrogate pair.
 */
static gsize
measure_escape (const char *text, gsize length)
{
  int unit = read_unit (text, length);

  if (unit == 0)
    return length >= 2 && strchr ("\"\\/bfnrt", text[1]) != NULL ? 2 : 0;

  if ((unit & 0xfc00) == 0xd800)
    return is_low_surrogate (read_unit (text + UNIT_LENGTH, length - UNIT_LENGTH)) ? 2 * UNIT_LENGTH
                                                                                   : 0;

  return is_low_surrogate (unit) ? 0 : UNIT_LENGTH;
}

/* FALSE for the octal and hexadecimal numbers that JSON lacks: json-glib would read 010 as 8. */
static gboolean
scan_word (NonetJsonScanner *self, char c)
{
  if (self->after_leading_zero && g_ascii_isalnum (c) && g_ascii_tolower (c) != 'e')
    return FALSE;

  self->after_leading_zero = c == '0' && !self->in_word;
  self->in_word = g_ascii_isalnum (c) || c == '.' || (self->in_word && (c == '+' || c == '-'));

  return TRUE;
}

/* FALSE if @c cannot stand outside a string. */
static gboolean
scan_outside_string (NonetJsonScanner *self, char c)
{
  if (c == '{' || c == '[')
    self->depth++;
  else if (self->depth == 0)
    return g_ascii_isspace (c);
  else if (c == '}' || c == ']')
    self->done = --self->depth == 0;
  else if (c == '"' || (c == '\'' && self->takes_apostrophes))
    self->quote = c;
  else
    return g_ascii_isalnum (c) || g_ascii_isspace (c) || strchr (",:.+-", c) != NULL;

  return TRUE;
}

/* How many bytes at @text it took, or 0 if they are not JSON. */
static gsize
scan (NonetJsonScanner *self, const char *text, gsize length)
{
  if (self->quote == '\0')
    return scan_word (self, *text) && scan_outside_string (self, *text) ? 1 : 0;

  if (*text == self->quote)
    self->quote = '\0';

  return *text == '\\' ? measure_escape (text, length) : 1;
}

static gboolean
fail_at (const NonetJsonScanner *self, const char *text, GError **error)
{
  g_autofree char *character = g_strndup (text, g_utf8_next_char (text) - text);

  if (self->quote != '\0')
    return nonet_error_malformed (error, _ ("A backslash in the JSON does not spell a character."));

  return nonet_error_malformed (error, _ ("The JSON has an unexpected “%s”."), character);
}

gboolean
nonet_json_scanner_feed (NonetJsonScanner *self,
                         const char *text,
                         gsize length,
                         gsize *used,
                         GError **error)
{
  for (*used = 0; *used < length && !self->done;)
    {
      gsize taken = scan (self, text + *used, length - *used);

      if (taken == 0)
        return fail_at (self, text + *used, error);

      *used += taken;

      if (self->depth > MAX_DEPTH)
        {
          g_set_error (error, NONET_ERROR, NONET_ERROR_TOO_LARGE,
                       _ ("The JSON is nested deeper than the limit of %d."), MAX_DEPTH);
          return FALSE;
        }
    }

  return TRUE;
}

gboolean
nonet_json_scanner_finish (const NonetJsonScanner *self, GError **error)
{
  return self->done || nonet_error_malformed (error, _ ("The JSON is cut short."));
}

/* json-glib lets some things through, such as comments and several values in a row, which would
 * hide their nesting from the scanner.
 */
static gboolean
check_text (const char *text, gsize length, GError **error)
{
  NonetJsonScanner scanner = { 0 };
  gsize end;

  if (!g_utf8_validate_len (text, length, NULL))
    return nonet_error_malformed (error, _ ("The JSON is not UTF-8 text."));

  if (!nonet_json_scanner_feed (&scanner, text, length, &end, error) ||
      !nonet_json_scanner_finish (&scanner, error))
    return FALSE;

  while (end < length && g_ascii_isspace (text[end]))
    end++;

  return end == length || nonet_error_malformed (error, _ ("More text follows the JSON."));
}

JsonNode *
nonet_json_parse (const char *text, gsize length, GError **error)
{
  g_autoptr (JsonParser) parser = NULL;
  g_autoptr (GError) cause = NULL;
  g_autofree char *reason = NULL;
  const char *colon;

  if (!check_text (text, length, error))
    return NULL;

  parser = json_parser_new ();
  if (json_parser_load_from_data (parser, text, (gssize)length, &cause))
    return json_node_ref (json_parser_get_root (parser));

  /* Its message opens with a position that is not the one in the file, and may quote half a
   * character. */
  colon = strstr (cause->message, ": ");
  reason = g_utf8_make_valid (colon != NULL ? colon + 2 : cause->message, -1);
  nonet_error_malformed (error, _ ("The JSON is not valid (%s)."), reason);
  return NULL;
}

char *
nonet_json_print (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);

  return json_to_string (node, FALSE);
}

/* Gives the member in @node, or NULL for an optional one that is not there. */
static gboolean
find_member (JsonObject *object,
             const char *name,
             NonetJsonPresence presence,
             JsonNode **node,
             GError **error)
{
  *node = json_object_get_member (object, name);
  if (*node != NULL && JSON_NODE_HOLDS_NULL (*node))
    *node = NULL;

  return *node != NULL || presence == NONET_JSON_OPTIONAL ||
         nonet_error_malformed (error, _ ("“%s” is missing."), name);
}

static gboolean
find_member_of_type (JsonObject *object,
                     const char *name,
                     NonetJsonPresence presence,
                     GType type,
                     JsonNode **node,
                     GError **error)
{
  if (!find_member (object, name, presence, node, error))
    return FALSE;

  return *node == NULL || json_node_get_value_type (*node) == type ||
         nonet_error_malformed (error,
                                type == G_TYPE_STRING     ? _ ("“%s” must be a string.")
                                : type == G_TYPE_BOOLEAN  ? _ ("“%s” must be true or false.")
                                : type == JSON_TYPE_ARRAY ? _ ("“%s” must be an array.")
                                                          : _ ("“%s” must be an object."),
                                name);
}

/* JSON has one kind of number, so 15.0 is as whole as 15. */
static gboolean
get_int (JsonNode *node, gint64 least, gint64 most, gint64 *value)
{
  GType type = json_node_get_value_type (node);
  gint64 number;

  if (type != G_TYPE_INT64 &&
      (type != G_TYPE_DOUBLE || ABS (json_node_get_double (node)) > (double)G_MAXINT32))
    return FALSE;

  number = json_node_get_int (node);
  if ((double)number != json_node_get_double (node) || number < least || number > most)
    return FALSE;

  *value = number;
  return TRUE;
}

gboolean
nonet_json_member_int (JsonObject *object,
                       const char *name,
                       NonetJsonPresence presence,
                       gint64 least,
                       gint64 most,
                       gint64 *value,
                       GError **error)
{
  JsonNode *node;

  if (!find_member (object, name, presence, &node, error))
    return FALSE;

  return node == NULL || get_int (node, least, most, value) ||
         nonet_error_malformed (error, _ ("“%s” must be a whole number from %lld to %lld."), name,
                                (long long)least, (long long)most);
}

gboolean
nonet_json_member_count (JsonObject *object,
                         const char *name,
                         NonetJsonPresence presence,
                         int most,
                         int *value,
                         GError **error)
{
  gint64 number = -1;

  if (!nonet_json_member_int (object, name, presence, 0, most, &number, error))
    return FALSE;

  if (number >= 0)
    *value = (int)number;

  return TRUE;
}

gboolean
nonet_json_member_choice (JsonObject *object,
                          const char *name,
                          NonetJsonPresence presence,
                          const char *const *ids,
                          guint *value,
                          GError **error)
{
  const char *id = NULL;

  if (!nonet_json_member_string (object, name, presence, &id, error))
    return FALSE;

  for (guint i = 0; id != NULL && ids[i] != NULL; i++)
    if (g_str_equal (id, ids[i]))
      {
        *value = i;
        return TRUE;
      }

  return id == NULL || nonet_json_refuse (name, error);
}

gboolean
nonet_json_member_boolean (JsonObject *object,
                           const char *name,
                           NonetJsonPresence presence,
                           gboolean *value,
                           GError **error)
{
  JsonNode *node;

  if (!find_member_of_type (object, name, presence, G_TYPE_BOOLEAN, &node, error))
    return FALSE;

  if (node != NULL)
    *value = json_node_get_boolean (node);

  return TRUE;
}

gboolean
nonet_json_member_string (JsonObject *object,
                          const char *name,
                          NonetJsonPresence presence,
                          const char **value,
                          GError **error)
{
  JsonNode *node;

  if (!find_member_of_type (object, name, presence, G_TYPE_STRING, &node, error))
    return FALSE;

  if (node != NULL)
    *value = json_node_get_string (node);

  return TRUE;
}

gboolean
nonet_json_member_array (JsonObject *object,
                         const char *name,
                         NonetJsonPresence presence,
                         JsonArray **value,
                         GError **error)
{
  JsonNode *node;

  if (!find_member_of_type (object, name, presence, JSON_TYPE_ARRAY, &node, error))
    return FALSE;

  if (node != NULL)
    *value = json_node_get_array (node);

  return TRUE;
}

gboolean
nonet_json_member_object (JsonObject *object,
                          const char *name,
                          NonetJsonPresence presence,
                          JsonObject **value,
                          GError **error)
{
  JsonNode *node;

  if (!find_member_of_type (object, name, presence, JSON_TYPE_OBJECT, &node, error))
    return FALSE;

  if (node != NULL)
    *value = json_node_get_object (node);

  return TRUE;
}

gboolean
nonet_json_refuse (const char *name, GError **error)
{
  return nonet_error_malformed (error, _ ("“%s” has a value that it cannot have."), name);
}

gboolean
nonet_json_item_int (JsonArray *array,
                     const char *name,
                     guint index,
                     gint64 least,
                     gint64 most,
                     gint64 *value,
                     GError **error)
{
  if (index < json_array_get_length (array) &&
      get_int (json_array_get_element (array, index), least, most, value))
    return TRUE;

  return nonet_error_malformed (error,
                                _ ("Item %u of “%s” must be a whole number from %lld to %lld."),
                                index + 1, name, (long long)least, (long long)most);
}

gboolean
nonet_json_item_object (JsonArray *array,
                        const char *name,
                        guint index,
                        JsonObject **value,
                        GError **error)
{
  JsonNode *node = json_array_get_element (array, index);

  if (!JSON_NODE_HOLDS_OBJECT (node))
    return nonet_error_malformed (error, _ ("Item %u of “%s” must be an object."), index + 1, name);

  *value = json_node_get_object (node);
  return TRUE;
}

gboolean
nonet_json_refuse_item (const char *name, guint index, GError **error)
{
  return nonet_error_malformed (error, _ ("Item %u of “%s” does not fit the grid."), index + 1,
                                name);
}

gboolean
nonet_json_check_version (JsonObject *object, int newest, GError **error)
{
  gint64 version = 1;

  if (!nonet_json_member_int (object, "version", NONET_JSON_OPTIONAL, 1, G_MAXINT32, &version,
                              error))
    return FALSE;

  if (version <= newest)
    return TRUE;

  g_set_error (error, NONET_ERROR, NONET_ERROR_TOO_NEW,
               _ ("This is version %d of the format, which needs a newer Nonet. This one reads up "
                  "to version %d."),
               (int)version, newest);
  return FALSE;
}
