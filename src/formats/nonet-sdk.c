#include "config.h"

#include "formats/nonet-sdk.h"

/* There is no header for a title, so the first description serves as one. */
static const char letters[NONET_HEADING_N_PARTS] = {
  [NONET_HEADING_TITLE] = 'D',   [NONET_HEADING_AUTHOR] = 'A', [NONET_HEADING_DESCRIPTION] = 'D',
  [NONET_HEADING_COMMENT] = 'C', [NONET_HEADING_DATE] = 'B',   [NONET_HEADING_LEVEL] = 'L',
};

static gboolean
is_named (const char *text, const char *name)
{
  return g_ascii_strncasecmp (text, name, strlen (name)) == 0;
}

static void
read_section (NonetSdk *self, const char *text)
{
  gboolean is_puzzle = is_named (text, "[Puzzle]");
  gboolean is_known = is_named (text, "[State]") || is_named (text, "[PencilMarks]") ||
                      is_named (text, "[Colours]");

  self->in_other_section = !is_puzzle && (is_known || self->after_puzzle);
  self->after_puzzle |= is_puzzle;
}

static void
read_header (NonetSdk *self, const char *text)
{
  const char *letter = memchr (letters, text[1], sizeof letters);
  NonetHeadingPart part;

  if (letter == NULL)
    return;

  part = letter - letters;
  if (part == NONET_HEADING_TITLE && self->heading.parts[part] != NULL)
    part = NONET_HEADING_DESCRIPTION;

  nonet_heading_add (&self->heading, part, text + 2);

  /* In files that were joined, the next puzzle starts here. */
  self->in_other_section = FALSE;
}

gboolean
nonet_sdk_is_section (const char *text)
{
  const char *end = text[0] == '[' && g_ascii_isalpha (text[1]) ? strchr (text, ']') : NULL;

  return end != NULL && strpbrk (end, "0123456789") == NULL;
}

void
nonet_sdk_read (NonetSdk *self, const char *text)
{
  if (text[0] == '[')
    read_section (self, text);
  else if (text[0] == '#')
    read_header (self, text);
}

void
nonet_sdk_write_headers (const NonetPuzzle *puzzle, GString *text)
{
  for (NonetHeadingPart part = 0; part < NONET_HEADING_N_PARTS; part++)
    {
      const char *value = nonet_heading_get_part (puzzle, part);
      g_autofree char *flat = value != NULL ? nonet_heading_flatten (value) : NULL;

      if (flat != NULL)
        g_string_append_printf (text, "#%c %s\n", letters[part], flat);
    }
}
