/* SudokuPad's own JSON object. It describes a picture, from which the rules have to be told. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-format.h"
#include "formats/nonet-json-loose.h"
#include "formats/nonet-setter.h"
#include "formats/nonet-sites.h"

static const char *const known_members[] = {
  "author",   "cages",   "cellSize", "cells",    "duration", "global", "id",     "lines",
  "metadata", "regions", "rules",    "solution", "source",   "title",  "videos", NULL,
};

static int
get_coordinate (JsonNode *pairs, guint index, guint axis)
{
  return nonet_json_loose_number (
      nonet_json_loose_item (nonet_json_loose_item (pairs, index), axis));
}

static gboolean
read_cells (JsonNode *pairs, NonetCells *cells, GError **error)
{
  *cells = 0;

  for (guint i = 0; i < nonet_json_loose_length (pairs); i++)
    {
      int row = get_coordinate (pairs, i, 0);
      int column = get_coordinate (pairs, i, 1);

      if (MIN (row, column) < 0 || MAX (row, column) >= NONET_SIDE)
        return nonet_error_malformed (error,
                                      _ ("A cage or region has a cell that is not in the grid."));

      *cells |= nonet_cells_of (nonet_cell_at (row, column));
    }

  return TRUE;
}

static gboolean
read_regions (NonetAssembly *assembly, JsonNode *regions, GError **error)
{
  NonetCells taken = 0;

  memset (assembly->regions, NONET_ASSEMBLY_NO_REGION, sizeof assembly->regions);

  for (guint i = 0; i < nonet_json_loose_length (regions); i++)
    {
      NonetCells cells;

      if (!read_cells (nonet_json_loose_item (regions, i), &cells, error))
        return FALSE;

      if (cells != 0 && (i >= NONET_SIDE || (cells & taken) != 0))
        nonet_setter_lack (assembly, "extraregion");
      else
        NONET_FOREACH_CELL (cell, cells)
          assembly->regions[cell] = i;

      taken |= cells;
    }

  return TRUE;
}

static gboolean
is_plain_cage (JsonNode *cage)
{
  JsonNode *style = nonet_json_loose_member (cage, "style");

  return !nonet_json_loose_is_set (nonet_json_loose_member (cage, "hidden")) &&
         !nonet_json_loose_is_boolean (nonet_json_loose_member (cage, "unique"), FALSE) &&
         (!nonet_json_loose_is_set (style) ||
          g_strcmp0 (nonet_json_loose_text (style), "killer") == 0);
}

static gboolean
read_cage (NonetAssembly *assembly, JsonNode *cage, GError **error)
{
  JsonNode *value = nonet_json_loose_member (cage, "value");
  JsonNode *sum = nonet_json_loose_member (cage, "sum");
  int number = nonet_json_loose_number (nonet_json_loose_is_set (value) ? value : sum);
  NonetCells cells;

  if (!read_cells (nonet_json_loose_member (cage, "cells"), &cells, error))
    return FALSE;

  if (cells == 0)
    nonet_setter_read_note (assembly, nonet_json_loose_text (value));
  else if (!is_plain_cage (cage))
    nonet_assembly_lack (assembly, _ ("cages that are not plain killer cages"));
  else if (nonet_json_loose_is_set (sum) && nonet_json_loose_number (sum) != number)
    nonet_assembly_lack (assembly, _ ("cage with several sums"));
  else
    nonet_assembly_add_cage (assembly, cells, number);

  return TRUE;
}

/* Whether @points run from the top corner in @column to the opposite corner, or back. */
static gboolean
is_diagonal (JsonNode *points, int column)
{
  guint top = get_coordinate (points, 0, 0) == 0 ? 0 : 1;

  return nonet_json_loose_length (points) == 2 && get_coordinate (points, top, 0) == 0 &&
         get_coordinate (points, top, 1) == column &&
         get_coordinate (points, 1 - top, 0) == NONET_SIDE &&
         get_coordinate (points, 1 - top, 1) == NONET_SIDE - column;
}

static void
read_lines (NonetAssembly *assembly, JsonNode *lines)
{
  for (guint i = 0; i < nonet_json_loose_length (lines); i++)
    {
      JsonNode *points = nonet_json_loose_member (nonet_json_loose_item (lines, i), "wayPoints");

      if (is_diagonal (points, 0))
        assembly->falling_diagonal = TRUE;
      else if (is_diagonal (points, NONET_SIDE))
        assembly->rising_diagonal = TRUE;
      else
        nonet_setter_lack (assembly, "lines");
    }
}

static void
read_global (NonetAssembly *assembly, JsonNode *keys)
{
  for (guint i = 0; i < nonet_json_loose_length (keys); i++)
    {
      const char *key = nonet_json_loose_text (nonet_json_loose_item (keys, i));

      nonet_setter_lack (assembly, key != NULL ? key : "global");
    }
}

static gboolean
sudokupad_recognize (JsonObject *object)
{
  return nonet_json_loose_length (
             nonet_json_loose_item (json_object_get_member (object, "cells"), 0)) > 0;
}

static NonetPuzzle *
sudokupad_read (JsonObject *object, GError **error)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_auto (NonetAssembly) assembly = { 0 };
  JsonNode *rows = json_object_get_member (object, "cells");
  JsonNode *cages = json_object_get_member (object, "cages");
  JsonNode *lines = json_object_get_member (object, "lines");
  JsonNode *global = json_object_get_member (object, "global");

  if (!nonet_setter_check_rows (rows, error) || !nonet_setter_check_list (cages, "cages", error) ||
      !nonet_setter_check_list (lines, "lines", error) ||
      !nonet_setter_check_list (global, "global", error))
    return NULL;

  nonet_assembly_init (&assembly);
  nonet_setter_read_members (&assembly, root, known_members);
  read_lines (&assembly, lines);
  read_global (&assembly, global);

  for (int cell = 0; cell < NONET_CELLS; cell++)
    if (!nonet_json_loose_is_boolean (nonet_setter_get_cell_member (rows, cell, "given"), FALSE) &&
        !nonet_setter_read_given (&assembly, rows, cell, error))
      return NULL;

  for (guint i = 0; i < nonet_json_loose_length (cages); i++)
    if (!read_cage (&assembly, nonet_json_loose_item (cages, i), error))
      return NULL;

  if (!read_regions (&assembly, json_object_get_member (object, "regions"), error))
    return NULL;

  return nonet_assembly_finish (&assembly, error);
}

/* The payload of f-puzzles states the rules, so SudokuPad can check them. */
static void
sudokupad_write (const NonetPuzzle *puzzle, const guint8 *solution, GString *text)
{
  g_autofree char *payload = nonet_fpuzzles_write_payload (puzzle, solution);

  g_string_append (text, "https://sudokupad.app/fpuzzles");
  g_string_append_uri_escaped (text, payload, NULL, FALSE);
  g_string_append_c (text, '\n');
}

const NonetFormat nonet_format_sudokupad = {
  .id = "sudokupad",
  .name = N_ ("SudokuPad Link"),
  .ending = "txt",
  .modes = NONET_FORMAT_ALL_MODES,
  .recognize_json = sudokupad_recognize,
  .read_json = sudokupad_read,
  .write = sudokupad_write,
};
