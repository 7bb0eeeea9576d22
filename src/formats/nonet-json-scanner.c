#include "config.h"

#include "formats/nonet-json-scanner.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"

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
  else if (c == '"')
    self->in_string = TRUE;
  else
    return g_ascii_isalnum (c) || g_ascii_isspace (c) || strchr (",:.+-", c) != NULL;

  return TRUE;
}

/* How many bytes at @text it took, or 0 if they are not JSON. */
static gsize
scan (NonetJsonScanner *self, const char *text, gsize length)
{
  if (!self->in_string)
    return scan_word (self, *text) && scan_outside_string (self, *text) ? 1 : 0;

  self->in_string = *text != '"';

  return *text == '\\' ? measure_escape (text, length) : 1;
}

static gboolean
fail_at (const NonetJsonScanner *self, const char *text, GError **error)
{
  g_autofree char *character = g_strndup (text, g_utf8_next_char (text) - text);

  if (self->in_string)
    g_set_error (error, NONET_ERROR, NONET_ERROR_MALFORMED,
                 _ ("A backslash in the JSON does not spell a character."));
  else
    g_set_error (error, NONET_ERROR, NONET_ERROR_MALFORMED, _ ("The JSON has an unexpected “%s”."),
                 character);

  return FALSE;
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

      if (self->depth > NONET_JSON_MAX_DEPTH)
        {
          g_set_error (error, NONET_ERROR, NONET_ERROR_TOO_LARGE,
                       _ ("The JSON is nested deeper than the limit of %d."), NONET_JSON_MAX_DEPTH);
          return FALSE;
        }
    }

  return TRUE;
}

gboolean
nonet_json_scanner_finish (const NonetJsonScanner *self, GError **error)
{
  if (!self->done)
    g_set_error (error, NONET_ERROR, NONET_ERROR_MALFORMED, _ ("The JSON is cut short."));

  return self->done;
}
