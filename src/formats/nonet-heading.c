#include "config.h"

#include "formats/nonet-heading.h"

static char *
tidy (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, "\u00a0", -1);

  return g_strstrip (g_strjoinv (" ", words));
}

void
nonet_heading_clear (NonetHeading *self)
{
  for (int part = 0; part < NONET_HEADING_N_PARTS; part++)
    g_clear_pointer (&self->parts[part], g_free);
}

void
nonet_heading_add (NonetHeading *self, NonetHeadingPart part, const char *text)
{
  g_autofree char *line = text != NULL ? tidy (text) : NULL;
  char *before = self->parts[part];
  g_autofree char *joined = NULL;

  if (line == NULL || line[0] == '\0' ||
      (before != NULL && strlen (before) >= NONET_HEADING_MAX_TEXT))
    return;

  joined = before != NULL ? g_strjoin ("\n", before, line, NULL) : g_steal_pointer (&line);
  self->parts[part] =
      g_utf8_substring (joined, 0, MIN (g_utf8_strlen (joined, -1), NONET_HEADING_MAX_TEXT));
  g_free (before);
}

NonetPuzzle *
nonet_heading_make_puzzle (const NonetHeading *self,
                           NonetRules *rules,
                           const guint8 givens[NONET_CELLS])
{
  const NonetPuzzleTexts texts = {
    .title = self->parts[NONET_HEADING_TITLE],
    .author = self->parts[NONET_HEADING_AUTHOR],
    .description = self->parts[NONET_HEADING_DESCRIPTION],
    .comment = self->parts[NONET_HEADING_COMMENT],
    .date = self->parts[NONET_HEADING_DATE],
    .stated_level = self->parts[NONET_HEADING_LEVEL],
  };
  g_autofree char *id =
      texts.stated_level != NULL ? g_ascii_strdown (texts.stated_level, -1) : NULL;
  NonetLevel level;

  if (id == NULL || !nonet_level_from_id (id, &level))
    level = NONET_LEVEL_NONE;

  return nonet_puzzle_new_with_texts (rules, givens, level, &texts);
}

const char *
nonet_heading_get_part (const NonetPuzzle *puzzle, NonetHeadingPart part)
{
  const char *const parts[] = {
    [NONET_HEADING_TITLE] = puzzle->title,
    [NONET_HEADING_AUTHOR] = puzzle->author,
    [NONET_HEADING_DESCRIPTION] = puzzle->description,
    [NONET_HEADING_COMMENT] = puzzle->comment,
    [NONET_HEADING_DATE] = puzzle->date,
    [NONET_HEADING_LEVEL] = puzzle->stated_level,
  };

  if (part == NONET_HEADING_LEVEL && parts[part] == NULL && puzzle->level != NONET_LEVEL_NONE)
    return nonet_level_get_id (puzzle->level);

  return parts[part];
}

char *
nonet_heading_flatten (const char *text)
{
  GString *flat = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);
      gboolean is_break = c == 0x2028 || c == 0x2029;
      gboolean is_forbidden = c == 0xfffe || c == 0xffff;

      g_string_append_unichar (flat, g_unichar_iscntrl (c) || is_break || is_forbidden ? ' ' : c);
    }

  return g_string_free (flat, FALSE);
}
