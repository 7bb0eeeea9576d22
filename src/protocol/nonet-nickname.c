#include "config.h"

#include "protocol/nonet-nickname.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"

/* Unicode's Default_Ignorable_Code_Point, which GLib does not offer. */
static const struct
{
  gunichar first;
  gunichar last;
} ignorables[] = {
  { 0x00ad, 0x00ad },   { 0x034f, 0x034f }, { 0x061c, 0x061c },   { 0x115f, 0x1160 },
  { 0x17b4, 0x17b5 },   { 0x180b, 0x180f }, { 0x200b, 0x200f },   { 0x202a, 0x202e },
  { 0x2060, 0x206f },   { 0x3164, 0x3164 }, { 0xfe00, 0xfe0f },   { 0xfeff, 0xfeff },
  { 0xffa0, 0xffa0 },   { 0xfff0, 0xfff8 }, { 0x1bca0, 0x1bca3 }, { 0x1d173, 0x1d17a },
  { 0xe0000, 0xe0fff },
};

static gboolean
is_ignorable (gunichar c)
{
  for (gsize i = 0; i < G_N_ELEMENTS (ignorables); i++)
    if (c >= ignorables[i].first && c <= ignorables[i].last)
      return TRUE;

  return g_unichar_type (c) == G_UNICODE_FORMAT;
}

/* The spaces, and the empty signs of braille, embedded objects, hieroglyphs and music. */
static gboolean
is_blank (gunichar c)
{
  return g_unichar_isspace (c) || c == 0x2800 || c == 0xfffc || c == 0x13441 || c == 0x13442 ||
         c == 0x1d159;
}

/* Unicode's embeddings, overrides and isolates would reorder the text around a nickname. */
static gboolean
disturbs_line (gunichar c)
{
  return g_unichar_iscntrl (c) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

/* An accent shows only on a letter. */
static gboolean
shows (gunichar c)
{
  return g_unichar_isgraph (c) && !g_unichar_ismark (c) && !is_blank (c) && !is_ignorable (c);
}

static gboolean
has_any (const char *text, gboolean (*test) (gunichar c))
{
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (test (g_utf8_get_char (at)))
      return TRUE;

  return FALSE;
}

gboolean
nonet_nickname_fits (const char *nickname)
{
  return nickname != NULL && *nickname != '\0' && g_utf8_validate (nickname, -1, NULL) &&
         g_utf8_strlen (nickname, -1) <= NONET_NICKNAME_MAX && !has_any (nickname, disturbs_line);
}

gboolean
nonet_nickname_check (const char *nickname, GError **error)
{
  if (!nonet_nickname_fits (nickname))
    nonet_error_malformed (error,
                           ngettext ("Enter a nickname of up to %d character, on one line.",
                                     "Enter a nickname of up to %d characters, on one line.",
                                     NONET_NICKNAME_MAX),
                           NONET_NICKNAME_MAX);
  else if (!has_any (nickname, shows))
    g_set_error_literal (error, NONET_ERROR, NONET_ERROR_MALFORMED,
                         _ ("That nickname would be invisible."));
  else
    return TRUE;

  return FALSE;
}

/* Leaves what is drawn, with one space for each gap inside it. */
static char *
dup_drawn (const char *text)
{
  GString *drawn = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (is_blank (c) && !g_str_has_suffix (drawn->str, " "))
        g_string_append_c (drawn, ' ');
      else if (!is_blank (c) && !is_ignorable (c))
        g_string_append_unichar (drawn, c);
    }

  return g_strstrip (g_string_free (drawn, FALSE));
}

/* Folding the case can undo a normalization, so there is one on either side of it. */
char *
nonet_nickname_dup_key (const char *nickname)
{
  g_autofree char *drawn = dup_drawn (nickname);
  g_autofree char *plain = g_utf8_normalize (drawn, -1, G_NORMALIZE_NFKD);
  g_autofree char *folded = g_utf8_casefold (plain, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_NFKC);
}
