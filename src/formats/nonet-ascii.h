/* Small questions about text, which many formats ask. A @set is a string of ASCII characters. */

#pragma once

#include <glib.h>

/* Unlike strchr(), it does not find the end of the string. */
static inline gboolean
nonet_ascii_is_among (char c, const char *set)
{
  return c != '\0' && strchr (set, c) != NULL;
}

/* Any byte of a character beyond ASCII counts as one. */
static inline gboolean
nonet_ascii_is_letter (char c)
{
  return g_ascii_isalpha (c) || (guchar)c >= 0x80;
}

static inline gboolean
nonet_ascii_has_only (const char *text, const char *set)
{
  return text[strspn (text, set)] == '\0';
}

static inline gsize
nonet_ascii_count (const char *text, const char *set)
{
  gsize count = 0;

  for (; (text = strpbrk (text, set)) != NULL; text++)
    count++;

  return count;
}

/* What follows @prefix, in either case, or NULL if @text does not start with it. */
static inline const char *
nonet_ascii_skip (const char *text, const char *prefix)
{
  return g_ascii_strncasecmp (text, prefix, strlen (prefix)) == 0 ? text + strlen (prefix) : NULL;
}
