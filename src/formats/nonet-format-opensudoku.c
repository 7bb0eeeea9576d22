/* OpenSudoku's collections, and the exports of its app and of Open Sudoku 2. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-heading.h"
#include "formats/nonet-puzzle-line.h"
#include "formats/nonet-symbols.h"
#include "formats/nonet-writer.h"
#include "formats/nonet-xml.h"

#define RECORDS_PREFIX "version:"
#define NEWEST_RECORDS 4

/* The elements that describe a collection. Where one of its games differs, Nonet adds an attribute
 * to that game, which other programs ignore.
 */
static const char *const elements[NONET_HEADING_N_PARTS] = {
  [NONET_HEADING_TITLE] = "name",
  [NONET_HEADING_AUTHOR] = "author",
  [NONET_HEADING_DESCRIPTION] = "description",
  [NONET_HEADING_COMMENT] = "comment",
  [NONET_HEADING_DATE] = "created",
  [NONET_HEADING_LEVEL] = "level",
};

/* The app has an attribute “created” of its own, for a time stamp. */
static const char *
get_attribute_name (NonetHeadingPart part)
{
  return part == NONET_HEADING_DATE ? "date" : elements[part];
}

/* The first version lists the digits, and the later ones have a mask. */
static NonetDigits
read_notes (const char *text, gint64 version)
{
  NonetDigits notes = 0;

  if (version > 1)
    return g_ascii_strtoull (text, NULL, 10) & NONET_ALL_DIGITS;

  for (; *text != '\0'; text++)
    notes |= nonet_digits_of (nonet_symbol_get_digit (*text));

  return notes;
}

static int
count_fields (gint64 version)
{
  return version == NEWEST_RECORDS ? 4 : 3;
}

static gboolean
read_record (GPtrArray *fields, int cell, gint64 version, NonetTable *table, GError **error)
{
  int n_fields = count_fields (version);
  const char *value = fields->pdata[(gsize)cell * n_fields];
  const char *editable = fields->pdata[(gsize)(cell + 1) * n_fields - 1];

  if (!g_ascii_isdigit (value[0]) || value[1] != '\0' ||
      (!g_str_equal (editable, "0") && !g_str_equal (editable, "1")))
    return nonet_error_malformed (error, _ ("The record of cell %d is damaged."), cell + 1);

  (editable[0] == '0' ? table->digits : table->marks->entries)[cell] = value[0] - '0';
  for (int i = 1; i < n_fields - 1; i++)
    table->marks->candidates[cell] |= read_notes (fields->pdata[cell * n_fields + i], version);

  return TRUE;
}

/* Each cell has its value, one or two fields of notes, and whether it is editable. */
static gboolean
read_records (const char *text, NonetTable *table, GError **error)
{
  char *rest;
  gint64 version = g_ascii_strtoll (text, &rest, 10);
  int n_fields = count_fields (version);
  g_auto (GStrv) parts = g_strsplit (rest, "|", -1);
  g_autoptr (GPtrArray) fields = g_ptr_array_new ();

  if (version < 1 || version > NEWEST_RECORDS)
    {
      g_set_error (
          error, NONET_ERROR, NONET_ERROR_TOO_NEW,
          _ ("The cells are in a version of OpenSudoku’s format that Nonet does not know."));
      return FALSE;
    }

  for (char **part = parts; *part != NULL; part++)
    if (*g_strstrip (*part) != '\0')
      g_ptr_array_add (fields, *part);

  /* A part of a record counts as one. */
  if (!nonet_symbols_check_count (fields->len / n_fields, error) ||
      !nonet_symbols_check_count ((fields->len + n_fields - 1) / n_fields, error))
    return FALSE;

  table->marks = g_new0 (NonetPuzzlePosition, 1);
  for (int cell = 0; cell < NONET_CELLS; cell++)
    if (!read_record (fields, cell, version, table, error))
      return FALSE;

  return TRUE;
}

static gboolean
read_data (const NonetXmlTag *game, NonetTable *table, GError **error)
{
  const char *text = nonet_xml_tag_get (game, "data");
  gsize length;

  if (text == NULL)
    text = nonet_xml_tag_get (game, "cells_data");

  if (text == NULL)
    text = "";

  if (g_str_has_prefix (text, RECORDS_PREFIX))
    return read_records (text + strlen (RECORDS_PREFIX), table, error);

  if (nonet_puzzle_line_parse (text, table, error))
    return TRUE;

  length = g_utf8_strlen (text, -1);

  /* Of 81 characters that are no puzzle, none counts as a cell. */
  return *error == NULL && nonet_symbols_check_count (length != NONET_CELLS ? length : 0, error);
}

static NonetPuzzle *
read_game (const NonetHeading *collection, const NonetXmlTag *game, GError **error)
{
  g_autoptr (NonetRules) classic = nonet_rules_new_classic ();
  g_auto (NonetHeading) heading = { 0 };
  g_auto (NonetTable) table = { 0 };
  g_autoptr (NonetPuzzle) puzzle = NULL;

  if (!read_data (game, &table, error))
    return NULL;

  for (NonetHeadingPart part = 0; part < NONET_HEADING_N_PARTS; part++)
    {
      const char *own = nonet_xml_tag_get (game, get_attribute_name (part));

      nonet_heading_add (&heading, part, own != NULL ? own : collection->parts[part]);
    }

  puzzle = nonet_heading_make_puzzle (&heading, classic, table.digits);

  return nonet_puzzle_copy_at (puzzle, table.marks);
}

static NonetPuzzle *
open_element (gpointer heading, const NonetXmlTag *tag, GError **error)
{
  if (g_str_equal (tag->name, "folder"))
    {
      nonet_heading_clear (heading);
      nonet_heading_add (heading, NONET_HEADING_TITLE, nonet_xml_tag_get (tag, "name"));
    }

  return g_str_equal (tag->name, "game") ? read_game (heading, tag, error) : NULL;
}

static NonetPuzzle *
close_element (gpointer heading, const char *name, const char *text, GError **error)
{
  for (NonetHeadingPart part = 0; part < NONET_HEADING_N_PARTS; part++)
    if (g_str_equal (name, elements[part]))
      nonet_heading_add (heading, part, text);

  return NULL;
}

static char *
escape (const char *text)
{
  g_autofree char *flat = nonet_heading_flatten (text != NULL ? text : "");

  return g_markup_escape_text (flat, -1);
}

static void
write_game (const NonetPuzzle *first, const NonetPuzzle *puzzle, GString *text)
{
  char data[NONET_CELLS + 1];

  nonet_grid_to_text (puzzle->givens, data);
  g_string_append_printf (text, "  <game data=\"%s\"", g_strdelimit (data, ".", '0'));

  for (NonetHeadingPart part = 0; part < NONET_HEADING_N_PARTS; part++)
    {
      const char *own = nonet_heading_get_part (puzzle, part);
      g_autofree char *escaped = NULL;

      if (g_strcmp0 (own, nonet_heading_get_part (first, part)) == 0)
        continue;

      escaped = escape (own);
      g_string_append_printf (text, " %s=\"%s\"", get_attribute_name (part), escaped);
    }

  g_string_append (text, "/>\n");
}

static void
opensudoku_write (const NonetPuzzle *puzzle, const guint8 *solution, GString *text)
{
  g_string_append (text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n");

  /* The app needs a name for the folder. */
  if (puzzle->title == NULL)
    g_string_append (text, "  <name>Sudoku</name>\n");

  for (NonetHeadingPart part = 0; part < NONET_HEADING_N_PARTS; part++)
    {
      g_autofree char *escaped = escape (nonet_heading_get_part (puzzle, part));

      if (escaped[0] != '\0')
        g_string_append_printf (text, "  <%s>%s</%s>\n", elements[part], escaped, elements[part]);
    }

  write_game (puzzle, puzzle, text);
}

static void
opensudoku_write_more (const NonetWriter *writer, const NonetPuzzle *puzzle, GString *text)
{
  write_game (writer->first, puzzle, text);
}

const NonetXmlDialect nonet_xml_opensudoku = {
  .roots = (const char *const[]){ "opensudoku", "opensudoku2", NULL },
  .size = sizeof (NonetHeading),
  .clear = (GDestroyNotify)nonet_heading_clear,
  .open = open_element,
  .close = close_element,
};

const NonetFormat nonet_format_opensudoku = {
  .id = "opensudoku",
  .name = N_ ("OpenSudoku"),
  .ending = "opensudoku",
  .modes = NONET_FORMAT_CLASSIC_ONLY,
  .write = opensudoku_write,
  .write_more = opensudoku_write_more,
  .tail = "</opensudoku>\n",
};
