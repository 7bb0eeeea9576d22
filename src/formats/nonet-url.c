#include "config.h"

#include "formats/nonet-url.h"

#include <string.h>

/* Ends @text at @separator, and returns what followed. */
static const char *
cut (char *text, char separator)
{
  char *found = strchr (text, separator);

  if (found == NULL)
    return "";

  *found = '\0';
  return found + 1;
}

void
nonet_url_init (NonetUrl *self, const char *text)
{
  g_autofree char *rest = g_strdup (text);

  self->fragment = nonet_url_decode (cut (rest, '#'));
  self->query = g_strdup (cut (rest, '?'));
  self->path = nonet_url_decode (cut (rest, '/'));
}

void
nonet_url_clear (NonetUrl *self)
{
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->query, g_free);
  g_clear_pointer (&self->fragment, g_free);
}

char *
nonet_url_get_value (const NonetUrl *self, const char *name)
{
  g_auto (GStrv) parts = g_strsplit (self->query, "&", -1);

  for (char **part = parts; *part != NULL; part++)
    {
      const char *value = cut (*part, '=');

      /* A link copied from the source of a web page has “&amp;”. */
      if (g_ascii_strcasecmp (*part + (g_str_has_prefix (*part, "amp;") ? 4 : 0), name) == 0)
        return nonet_url_decode (value);
    }

  return NULL;
}

char *
nonet_url_get_word (const NonetUrl *self, const char *name)
{
  char *value = nonet_url_get_value (self, name);

  return value != NULL ? g_strdelimit (value, " )]>", '\0') : NULL;
}

char *
nonet_url_decode (const char *text)
{
  g_autofree char *once = g_uri_unescape_string (text, NULL);
  g_autofree char *twice = g_uri_unescape_string (once, NULL);

  return g_utf8_make_valid (twice != NULL ? twice : once != NULL ? once : text, -1);
}

gboolean
nonet_url_names_file (const char *text)
{
  const char *scheme = g_uri_peek_scheme (text);

  return scheme != NULL && text[strlen (scheme) + 1] == '/' &&
         !g_strv_contains ((const char *const[]){ "http", "https", "nonet", NULL }, scheme);
}
