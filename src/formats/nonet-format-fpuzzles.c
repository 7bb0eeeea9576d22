/* f-puzzles: a JSON object, bare or compressed into a link. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-format.h"
#include "formats/nonet-fpuzzles-rules.h"
#include "formats/nonet-json-loose.h"
#include "formats/nonet-json-member.h"
#include "formats/nonet-link.h"
#include "formats/nonet-lz-string.h"
#include "formats/nonet-setter.h"

static const char *const known_members[] = {
  "author",
  "cage",
  "disabledlogic",
  "grid",
  "highlightConflicts",
  "id",
  "metadata",
  "ruleset",
  "size",
  "solution",
  "successMessage",
  "title",
  "truecandidatesoptions",
  NULL,
};

/* A cell has one colour here. The setter's own, “c”, comes last, to replace a solver's. */
static void
read_color (NonetAssembly *assembly, JsonNode *rows, int cell)
{
  static const char *const names[] = { "highlightArray", "highlight", "cArray", "c" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      JsonNode *member = nonet_setter_get_cell_member (rows, cell, names[i]);
      JsonNode *first = nonet_json_loose_item (member, 0);

      nonet_setter_shade (assembly, cell, first != NULL ? first : member);
    }
}

static gboolean
read_cell (NonetAssembly *assembly, JsonNode *rows, int cell, GError **error)
{
  JsonNode *region = nonet_setter_get_cell_member (rows, cell, "region");
  int number = nonet_json_loose_number (region);

  if (region != NULL)
    assembly->regions[cell] =
        number >= 0 && number < NONET_SIDE ? number : NONET_ASSEMBLY_NO_REGION;

  if (nonet_json_loose_is_set (nonet_setter_get_cell_member (rows, cell, "givenPencilMarks")))
    nonet_setter_lack (assembly, "givenPencilMarks");

  read_color (assembly, rows, cell);

  /* Setters leave the whole solution in the other values. */
  return !nonet_json_loose_is_set (nonet_setter_get_cell_member (rows, cell, "given")) ||
         nonet_setter_read_given (assembly, rows, cell, error);
}

static gboolean
is_transparent (JsonNode *cage, const char *name)
{
  const char *color = nonet_json_loose_text (nonet_json_loose_member (cage, name));

  return color != NULL &&
         ((strlen (color) == strlen ("#rrggbbaa") && g_str_has_suffix (color, "00")) ||
          g_str_equal (color, "#0000") || g_str_equal (color, "transparent"));
}

static void
read_drawn_cage (NonetAssembly *assembly, JsonNode *cage)
{
  gboolean unseen = !nonet_json_loose_has (cage, "cells") ||
                    (is_transparent (cage, "fontC") && is_transparent (cage, "outlineC"));

  if (!unseen || !nonet_setter_read_note (
                     assembly, nonet_json_loose_text (nonet_json_loose_member (cage, "value"))))
    nonet_setter_lack (assembly, "cage");
}

static gboolean
read_drawn_cages (NonetAssembly *assembly, JsonNode *cages, GError **error)
{
  for (guint i = 0; i < nonet_json_loose_length (cages); i++)
    read_drawn_cage (assembly, nonet_json_loose_item (cages, i));

  return nonet_setter_check_list (cages, "cage", error);
}

static void
read_members (NonetAssembly *assembly, JsonNode *root)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) known = NULL;

  g_strv_builder_addv (builder, (const char **)known_members);
  nonet_fpuzzles_list_rule_members (builder);
  known = g_strv_builder_end (builder);
  nonet_setter_read_members (assembly, root, (const char *const *)known);
}

/* Prose can change what a clue means, as for a thermometer that need not rise at every step. The
 * setter's solution, if there is a whole one, then breaks the rule that the file states.
 */
static gboolean
check_solution (const NonetRules *rules, JsonNode *digits, GError **error)
{
  guint8 solution[NONET_CELLS];

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      int digit = nonet_json_loose_number (nonet_json_loose_item (digits, cell));

      if (digit < 1 || digit > NONET_SIDE)
        return TRUE;

      solution[cell] = digit;
    }

  if (rules->mode != NONET_MODE_VARIANT || nonet_rules_is_solution (rules, solution))
    return TRUE;

  g_set_error_literal (error, NONET_ERROR, NONET_ERROR_BAD_RULES,
                       _ ("The setter’s solution breaks the usual meaning of the clues, so this "
                          "puzzle has a rule that Nonet lacks."));

  return FALSE;
}

static gboolean
fpuzzles_recognize (JsonObject *object)
{
  JsonNode *rows = json_object_get_member (object, "grid");
  JsonNode *row = nonet_json_loose_item (rows, 0);
  JsonNode *cell = nonet_json_loose_item (row, 0);
  JsonNode *inmost = cell != NULL ? cell : row != NULL ? row : rows;

  /* Rows of plain values are anyone's grid. */
  if (inmost == NULL || JSON_NODE_HOLDS_VALUE (inmost) || JSON_NODE_HOLDS_NULL (inmost))
    return FALSE;

  for (int i = 0; i < NONET_CELLS; i++)
    if (nonet_setter_get_cell_member (rows, i, "given") != NULL)
      return TRUE;

  return json_object_has_member (object, "size") || json_object_has_member (object, "killercage");
}

static NonetPuzzle *
fpuzzles_read (JsonObject *object, GError **error)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_auto (NonetAssembly) assembly = nonet_assembly_begin ();
  g_autoptr (NonetPuzzle) puzzle = NULL;
  JsonNode *rows = json_object_get_member (object, "grid");
  int size = nonet_json_loose_number (json_object_get_member (object, "size"));

  if ((size > 0 && !nonet_symbols_check_side (size, error)) ||
      !nonet_setter_check_rows (rows, error))
    return NULL;

  read_members (&assembly, root);

  for (int cell = 0; cell < NONET_CELLS; cell++)
    if (!read_cell (&assembly, rows, cell, error))
      return NULL;

  if (!read_drawn_cages (&assembly, json_object_get_member (object, "cage"), error) ||
      !nonet_fpuzzles_read_rules (&assembly, root, error))
    return NULL;

  puzzle = nonet_assembly_finish (&assembly, error);
  if (puzzle == NULL ||
      !check_solution (puzzle->rules, json_object_get_member (object, "solution"), error))
    return NULL;

  return g_steal_pointer (&puzzle);
}

static JsonObject *
write_cell (const NonetPuzzle *puzzle, int cell)
{
  JsonObject *object = json_object_new ();
  char color[NONET_SHADING_TEXT_SIZE];

  if (puzzle->givens[cell] != 0)
    {
      json_object_set_int_member (object, "value", puzzle->givens[cell]);
      json_object_set_boolean_member (object, "given", TRUE);
    }

  if (puzzle->rules->region_of[cell] != nonet_cell_box (cell))
    json_object_set_int_member (object, "region", puzzle->rules->region_of[cell]);

  if (puzzle->shading != NULL && puzzle->shading->colors[cell] != 0)
    json_object_set_string_member (
        object, "c", nonet_shading_color_to_text (puzzle->shading->colors[cell], color));

  return object;
}

static JsonArray *
write_grid (const NonetPuzzle *puzzle)
{
  JsonArray *rows = json_array_new ();

  for (int row = 0; row < NONET_SIDE; row++)
    {
      JsonArray *cells = json_array_new ();

      for (int column = 0; column < NONET_SIDE; column++)
        json_array_add_object_element (cells, write_cell (puzzle, nonet_cell_at (row, column)));

      json_array_add_array_element (rows, cells);
    }

  return rows;
}

static JsonArray *
write_solution (const guint8 *solution)
{
  JsonArray *digits = json_array_new ();

  for (int cell = 0; cell < NONET_CELLS; cell++)
    json_array_add_int_element (digits, solution[cell]);

  return digits;
}

static void
fpuzzles_write (const NonetPuzzle *puzzle, const guint8 *solution, GString *text)
{
  g_autofree char *payload = nonet_fpuzzles_write_payload (puzzle, solution);

  g_string_append_printf (text, "https://www.f-puzzles.com/?load=%s\n", payload);
}

char *
nonet_fpuzzles_write_payload (const NonetPuzzle *puzzle, const guint8 *solution)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *json = NULL;

  json_object_set_int_member (object, "size", NONET_SIDE);
  if (puzzle->title != NULL)
    json_object_set_string_member (object, "title", puzzle->title);
  if (puzzle->author != NULL)
    json_object_set_string_member (object, "author", puzzle->author);

  if (puzzle->description != NULL)
    json_object_set_string_member (object, "ruleset", puzzle->description);
  else if (puzzle->rules->mode != NONET_MODE_VARIANT)
    json_object_set_string_member (object, "ruleset", nonet_mode_get_rule (puzzle->rules->mode));

  json_object_set_array_member (object, "grid", write_grid (puzzle));
  nonet_fpuzzles_write_rules (object, puzzle->rules);
  if (solution != NULL)
    json_object_set_array_member (object, "solution", write_solution (solution));

  json = nonet_json_print (object);

  return nonet_lz_string_compress (json);
}

NonetPuzzle *
nonet_fpuzzles_read_payload (const char *payload, GError **error)
{
  g_autofree char *json = NULL;
  g_autoptr (JsonNode) root = NULL;

  if (g_str_has_prefix (payload, "N4IgZg9g"))
    return nonet_link_refuse_program ("SudokuMaker", error);

  json = nonet_lz_string_decompress (payload, error);
  root = json != NULL ? nonet_json_parse (json, strlen (json), error) : NULL;

  /* A bare payload may as well be SudokuPad's. */
  return root != NULL ? nonet_format_read_json (root, error) : NULL;
}

NonetPuzzle *
nonet_fpuzzles_read_link (const NonetUrl *url, GError **error)
{
  g_autofree char *payload = nonet_url_get_value (url, "load");

  return payload != NULL ? nonet_fpuzzles_read_payload (payload, error)
                         : nonet_link_refuse_short (error);
}

const NonetFormat nonet_format_fpuzzles = {
  .id = "fpuzzles",
  .name = N_ ("f-puzzles Link"),
  .ending = "txt",
  .modes = NONET_FORMAT_ALL_MODES,
  .recognize_json = fpuzzles_recognize,
  .read_json = fpuzzles_read,
  .write = fpuzzles_write,
};
