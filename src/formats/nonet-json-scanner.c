#include "config.h"

#include "formats/nonet-json-scanner.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"

static void
scan_in_string (NonetJsonScanner *self, char c)
{
  self->in_string = self->escaped || c != '"';
  self->escaped = !self->escaped && c == '\\';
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

gboolean
nonet_json_scanner_feed (NonetJsonScanner *self,
                         const char *text,
                         gsize length,
                         gsize *used,
                         GError **error)
{
  for (*used = 0; *used < length && !self->done; (*used)++)
    {
      const char *at = &text[*used];

      if (self->in_string)
        scan_in_string (self, *at);
      else if (!scan_outside_string (self, *at))
        {
          g_autofree char *character = g_strndup (at, g_utf8_next_char (at) - at);

          g_set_error (error, NONET_ERROR, NONET_ERROR_MALFORMED,
                       _ ("The JSON has an unexpected “%s”."), character);
          return FALSE;
        }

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
