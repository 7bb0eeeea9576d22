/* GNOME Sudoku's saved games and share codes. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-ascii.h"
#include "formats/nonet-format.h"
#include "formats/nonet-heading.h"
#include "formats/nonet-json-loose.h"
#include "formats/nonet-json-member.h"

/* A share code has a sign, then the counts of the digits in pairs, then the cells of each digit. */
#define CODE_HEAD 6

static gboolean
save_recognize (JsonObject *object)
{
  JsonArray *cells = NULL;
  JsonObject *first = NULL;

  if (!nonet_json_member_array (object, "cells", NONET_JSON_REQUIRED, &cells, NULL))
    return FALSE;

  if (json_array_get_length (cells) == 0)
    return json_object_has_member (object, "difficulty_category");

  return nonet_json_item_object (cells, "cells", 0, &first, NULL) &&
         json_object_has_member (first, "position");
}

static gboolean
read_cell (JsonObject *object,
           guint8 givens[NONET_CELLS],
           NonetPuzzlePosition *played,
           NonetCells *seen,
           GError **error)
{
  JsonNode *earmarks = json_object_get_member (object, "earmarks");
  JsonArray *position = NULL;
  gboolean fixed = FALSE;
  gint64 value = 0;
  gint64 row;
  gint64 column;
  int cell;

  if (!nonet_json_member_array (object, "position", NONET_JSON_REQUIRED, &position, error) ||
      !nonet_json_item_int (position, "position", 0, 0, NONET_SIDE - 1, &row, error) ||
      !nonet_json_item_int (position, "position", 1, 0, NONET_SIDE - 1, &column, error) ||
      !nonet_json_member_int (object, "value", NONET_JSON_REQUIRED, 0, NONET_SIDE, &value, error) ||
      !nonet_json_member_boolean (object, "fixed", NONET_JSON_REQUIRED, &fixed, error))
    return FALSE;

  cell = nonet_cell_at ((int)row, (int)column);
  if (nonet_cells_has (*seen, cell))
    return nonet_error_malformed (error, _ ("Cell %d is listed twice."), cell);

  *seen |= nonet_cells_of (cell);
  (fixed ? givens : played->entries)[cell] = value;

  for (guint i = 0; i < nonet_json_loose_length (earmarks); i++)
    {
      int digit = nonet_json_loose_number (nonet_json_loose_item (earmarks, i));

      if (digit >= 1 && digit <= NONET_SIDE)
        played->candidates[cell] |= nonet_digits_of (digit);
    }

  return TRUE;
}

static NonetPuzzle *
save_read (JsonObject *object, GError **error)
{
  g_autoptr (NonetRules) rules = nonet_rules_new_classic ();
  g_auto (NonetHeading) heading = { 0 };
  JsonArray *cells = json_object_get_array_member (object, "cells");
  guint8 givens[NONET_CELLS] = { 0 };
  NonetPuzzlePosition played = { 0 };
  g_autoptr (NonetPuzzle) puzzle = NULL;
  const char *level = NULL;
  NonetCells seen = 0;

  if (!nonet_json_member_string (object, "difficulty_category", NONET_JSON_OPTIONAL, &level, error))
    return NULL;

  for (guint i = 0; i < json_array_get_length (cells); i++)
    {
      JsonObject *cell;

      if (!nonet_json_item_object (cells, "cells", i, &cell, error) ||
          !read_cell (cell, givens, &played, &seen, error))
        return NULL;
    }

  nonet_heading_add (&heading, NONET_HEADING_LEVEL, level);
  puzzle = nonet_heading_make_puzzle (&heading, rules, givens);

  return nonet_puzzle_copy_at (puzzle, &played);
}

/* A character holds two numbers, as a + 9 b. */
static int
unpack (char c)
{
  return (guchar)c - '!';
}

/* Only the lengths tell a code from a comment. */
static gboolean
decode (const char *text, guint8 givens[NONET_CELLS])
{
  const char *next;

  if (text[0] != '#' || strcspn (text, " \t") <= CODE_HEAD)
    return FALSE;

  memset (givens, 0, NONET_CELLS);
  next = text + CODE_HEAD;

  for (int digit = 1; digit <= NONET_SIDE + 1; digit++)
    {
      int pair = unpack (text[(digit + 1) / 2]);
      int count = digit % 2 == 1 ? pair % NONET_SIDE : pair / NONET_SIDE;

      for (; count > 0; count--)
        {
          int place = unpack (*next++);
          int cell = nonet_cell_at (place % NONET_SIDE, place / NONET_SIDE);

          if (digit > NONET_SIDE || place < 0 || place >= NONET_CELLS || givens[cell] != 0)
            return FALSE;

          givens[cell] = digit;
        }
    }

  return nonet_ascii_has_only (next, " \t");
}

static gboolean
code_recognize (const NonetReaderState *state, const char *text)
{
  guint8 givens[NONET_CELLS];

  return decode (text, givens);
}

static NonetPuzzle *
code_read (NonetReaderState *state, const char *text, GError **error)
{
  guint8 givens[NONET_CELLS];

  decode (text, givens);
  nonet_source_skip_line (state->source);

  return nonet_puzzle_new (state->classic, givens, NONET_LEVEL_NONE);
}

const NonetFormat nonet_format_gnome = {
  .recognize = code_recognize,
  .read = code_read,
  .recognize_json = save_recognize,
  .read_json = save_read,
};
