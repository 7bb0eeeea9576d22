#include "config.h"

#include "formats/nonet-fpuzzles-rules.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-json-loose.h"
#include "formats/nonet-json-member.h"
#include "formats/nonet-setter.h"

#define PICTURE_WIDTH 0.3

/* Where an item keeps its cells. */
typedef enum
{
  FORM_CELL,    /* in “cell” */
  FORM_CELLS,   /* in “cells” */
  FORM_LINES,   /* in each of “lines” */
  FORM_ARROW,   /* in “cells”, and then in each of “lines” */
  FORM_OUTSIDE, /* from “cell”, along “direction” if it has one */
} Form;

/* The number of an item without a “value”, where that is not a number of its own. */
enum
{
  TAKES_NO_VALUE = 0,
  NEEDS_VALUE = -1,
};

typedef struct
{
  const char *name;
  NonetConstraintKind kind;
  Form form;
  int usual_number;
  const char *picture; /* the colour of a plain line for programs that lack the rule */
} Member;

static const Member members[] = {
  { "odd", NONET_CONSTRAINT_ODD, FORM_CELL },
  { "even", NONET_CONSTRAINT_EVEN, FORM_CELL },
  { "thermometer", NONET_CONSTRAINT_THERMOMETER, FORM_LINES },
  { "arrow", NONET_CONSTRAINT_ARROW, FORM_ARROW },
  { "difference", NONET_CONSTRAINT_WHITE_DOT, FORM_CELLS, 1 },
  { "ratio", NONET_CONSTRAINT_BLACK_DOT, FORM_CELLS, 2 },
  { "xv", NONET_CONSTRAINT_XV, FORM_CELLS, NEEDS_VALUE },
  { "whispers", NONET_CONSTRAINT_WHISPER, FORM_LINES, 5, "#67F067" },
  { "renban", NONET_CONSTRAINT_RENBAN, FORM_LINES, TAKES_NO_VALUE, "#F067F0" },
  { "palindrome", NONET_CONSTRAINT_PALINDROME, FORM_LINES },
  { "littlekillersum", NONET_CONSTRAINT_LITTLE_KILLER, FORM_OUTSIDE, NEEDS_VALUE },
  { "sandwichsum", NONET_CONSTRAINT_SANDWICH, FORM_OUTSIDE, NEEDS_VALUE },
};

static const struct
{
  const char *name;
  gboolean negative; /* an item of “negative”, and no member of its own */
} globals[NONET_N_GLOBALS] = {
  [NONET_GLOBAL_DISJOINT_GROUPS] = { "disjointgroups" },
  [NONET_GLOBAL_ANTI_KNIGHT] = { "antiknight" },
  [NONET_GLOBAL_ANTI_KING] = { "antiking" },
  [NONET_GLOBAL_NON_CONSECUTIVE] = { "nonconsecutive" },
  [NONET_GLOBAL_ALL_BLACK_DOTS] = { "ratio", TRUE },
  [NONET_GLOBAL_ALL_XV] = { "xv", TRUE },
};

static const struct
{
  const char *name;
  NonetCells cells;
} diagonals[] = { { "diagonal+", NONET_RISING_DIAGONAL }, { "diagonal-", NONET_FALLING_DIAGONAL } };

void
nonet_fpuzzles_list_rule_members (GStrvBuilder *names)
{
  g_strv_builder_add_many (names, "killercage", "extraregion", "negative", "line", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    g_strv_builder_add (names, members[i].name);

  for (gsize i = 0; i < G_N_ELEMENTS (globals); i++)
    g_strv_builder_add (names, globals[i].name);

  for (gsize i = 0; i < G_N_ELEMENTS (diagonals); i++)
    g_strv_builder_add (names, diagonals[i].name);
}

/* Reading */

/* Reads a name from “R0C0” to “R10C10”. */
static gboolean
parse_place (JsonNode *node, NonetPlace *place)
{
  const char *text = nonet_json_loose_text (node);
  int numbers[2];

  for (int i = 0; i < 2; i++)
    {
      if (text == NULL || g_ascii_toupper (text[0]) != "RC"[i] || !g_ascii_isdigit (text[1]))
        return FALSE;

      numbers[i] = g_str_has_prefix (text + 1, "10") ? 10 : text[1] - '0';
      text += numbers[i] == 10 ? 3 : 2;
    }

  *place = (NonetPlace){ numbers[0] - 1, numbers[1] - 1 };

  return *text == '\0';
}

static gboolean
append_cell (NonetConstraint *path, JsonNode *name)
{
  NonetPlace place;

  if (!parse_place (name, &place) || !nonet_place_is_cell (place) ||
      path->n_cells == NONET_CONSTRAINT_MAX_CELLS)
    return FALSE;

  path->cells[path->n_cells++] = nonet_cell_at (place.row, place.column);
  path->area |= nonet_cells_of (nonet_cell_at (place.row, place.column));

  return TRUE;
}

static gboolean
append_cells (NonetConstraint *path, JsonNode *names)
{
  for (guint i = 0; i < nonet_json_loose_length (names); i++)
    if (!append_cell (path, nonet_json_loose_item (names, i)))
      return FALSE;

  return nonet_json_loose_length (names) > 0;
}

/* The cells of @line before it leaves the circle are no part of the shaft. */
static gboolean
make_arrow (NonetConstraint *arrow, JsonNode *circle, const NonetConstraint *line)
{
  int start = 0;

  if (!append_cells (arrow, circle))
    return FALSE;

  arrow->number = arrow->n_cells;
  while (start < line->n_cells && nonet_cells_has (arrow->area, line->cells[start]))
    start++;

  if (start == 0 || arrow->n_cells + line->n_cells - start > NONET_CONSTRAINT_MAX_CELLS)
    return FALSE;

  arrow->origin = nonet_place_of (line->cells[start - 1]);
  memcpy (arrow->cells + arrow->n_cells, line->cells + start, line->n_cells - start);
  arrow->n_cells += line->n_cells - start;

  return TRUE;
}

/* A click that drew nothing leaves a line of one cell, but a lone bulb or circle is a drawing. */
static gboolean
read_lines (NonetAssembly *assembly, const NonetConstraint *blank, JsonNode *item)
{
  JsonNode *lines = nonet_json_loose_member (item, "lines");
  gboolean is_arrow = blank->kind == NONET_CONSTRAINT_ARROW;
  gboolean is_lone = is_arrow || blank->kind == NONET_CONSTRAINT_THERMOMETER;

  for (guint i = 0; i < nonet_json_loose_length (lines); i++)
    {
      NonetConstraint line = *blank;
      NonetConstraint arrow = *blank;

      if (!append_cells (&line, nonet_json_loose_item (lines, i)))
        return FALSE;

      if (line.n_cells == 1)
        continue;

      if (is_arrow && !make_arrow (&arrow, nonet_json_loose_member (item, "cells"), &line))
        return FALSE;

      nonet_assembly_add_constraint (assembly, is_arrow ? &arrow : &line);
      is_lone = FALSE;
    }

  if (is_lone)
    nonet_setter_lack (assembly, "circle");

  return is_lone || nonet_json_loose_length (lines) > 0;
}

static int
step_inwards (int coordinate)
{
  return (coordinate < 0) - (coordinate >= NONET_SIDE);
}

static gboolean
make_outside (NonetConstraint *clue, JsonNode *item)
{
  const char *direction = nonet_json_loose_text (nonet_json_loose_member (item, "direction"));
  NonetPlace origin;
  NonetPlace step;

  if (!parse_place (nonet_json_loose_member (item, "cell"), &origin))
    return FALSE;

  if (direction == NULL)
    step = (NonetPlace){ step_inwards (origin.row), step_inwards (origin.column) };
  else if (g_regex_match_simple ("^[UD][LR]$", direction, 0, 0))
    step = (NonetPlace){ direction[0] == 'D' ? 1 : -1, direction[1] == 'R' ? 1 : -1 };
  else
    return FALSE;

  *clue = nonet_constraint_from_outside (clue->kind, clue->number, origin, step.row, step.column);

  return TRUE;
}

/* Below 0 if the “value” of @item is missing, or means something that only prose could tell. */
static int
read_number (const Member *member, JsonNode *item)
{
  JsonNode *value = nonet_json_loose_member (item, "value");
  const char *text = nonet_json_loose_text (value);

  if (!nonet_json_loose_is_set (value))
    return member->usual_number;

  if (member->kind != NONET_CONSTRAINT_XV)
    return member->usual_number != TAKES_NO_VALUE ? nonet_json_loose_number (value) : -1;

  if (text != NULL && g_ascii_strcasecmp (text, "X") == 0)
    return NONET_X_SUM;

  return text != NULL && g_ascii_strcasecmp (text, "V") == 0 ? NONET_V_SUM : -1;
}

static void
lack_value (NonetAssembly *assembly, const char *name)
{
  /* Translators: one of a list of rules; %s is a word from a file, such as "sandwichsum" */
  g_autofree char *rule = g_strdup_printf (_ ("“%s” with an unclear value"), name);

  nonet_assembly_lack (assembly, rule);
}

static gboolean
read_item (NonetAssembly *assembly, const Member *member, JsonNode *item)
{
  NonetConstraint constraint = { member->kind, read_number (member, item) };
  gboolean fits;

  if (constraint.number < 0)
    {
      lack_value (assembly, member->name);
      return TRUE;
    }

  if (member->form == FORM_LINES || member->form == FORM_ARROW)
    return read_lines (assembly, &constraint, item);

  if (member->form == FORM_OUTSIDE)
    fits = make_outside (&constraint, item);
  else if (member->form == FORM_CELL)
    fits = append_cell (&constraint, nonet_json_loose_member (item, "cell"));
  else
    fits = append_cells (&constraint, nonet_json_loose_member (item, "cells"));

  nonet_assembly_add_constraint (assembly, &constraint);

  return fits;
}

static gboolean
read_member (NonetAssembly *assembly, const Member *member, JsonNode *root, GError **error)
{
  JsonNode *items = nonet_json_loose_member (root, member->name);

  for (guint i = 0; i < nonet_json_loose_length (items); i++)
    if (!read_item (assembly, member, nonet_json_loose_item (items, i)))
      return nonet_json_refuse_item (member->name, i, error);

  return nonet_setter_check_list (items, member->name, error);
}

static gboolean
read_cages (NonetAssembly *assembly, JsonNode *cages, GError **error)
{
  for (guint i = 0; i < nonet_json_loose_length (cages); i++)
    {
      JsonNode *names = nonet_json_loose_member (nonet_json_loose_item (cages, i), "cells");
      JsonNode *value = nonet_json_loose_member (nonet_json_loose_item (cages, i), "value");
      NonetConstraint cage = { 0 };

      if (!append_cells (&cage, names) && nonet_json_loose_length (names) > 0)
        return nonet_error_malformed (error, _ ("A cage has a cell that is not in the grid."));

      if (nonet_json_loose_is_set (value) && nonet_json_loose_number (value) <= 0)
        lack_value (assembly, "killercage");
      else
        nonet_assembly_add_cage (assembly, cage.area, nonet_json_loose_number (value));
    }

  return nonet_setter_check_list (cages, "killercage", error);
}

static gboolean
read_houses (NonetAssembly *assembly, JsonNode *root, GError **error)
{
  JsonNode *regions = nonet_json_loose_member (root, "extraregion");

  for (gsize i = 0; i < G_N_ELEMENTS (diagonals); i++)
    if (nonet_json_loose_has (root, diagonals[i].name))
      nonet_assembly_add_house (assembly, diagonals[i].cells);

  for (guint i = 0; i < nonet_json_loose_length (regions); i++)
    {
      JsonNode *names = nonet_json_loose_member (nonet_json_loose_item (regions, i), "cells");
      NonetConstraint region = { 0 };

      if (!append_cells (&region, names) || nonet_cells_count (region.area) > NONET_SIDE)
        return nonet_json_refuse_item ("extraregion", i, error);

      nonet_assembly_add_house (assembly, region.area);
    }

  return nonet_setter_check_list (regions, "extraregion", error);
}

static void
read_negative (NonetAssembly *assembly, const char *name)
{
  for (NonetGlobal global = 0; global < NONET_N_GLOBALS; global++)
    if (globals[global].negative && g_strcmp0 (name, globals[global].name) == 0)
      {
        assembly->globals |= nonet_globals_of (global);
        return;
      }

  nonet_setter_lack (assembly, "negative");
}

static gboolean
read_globals (NonetAssembly *assembly, JsonNode *root, GError **error)
{
  JsonNode *negative = nonet_json_loose_member (root, "negative");

  for (NonetGlobal global = 0; global < NONET_N_GLOBALS; global++)
    if (!globals[global].negative && nonet_json_loose_has (root, globals[global].name))
      assembly->globals |= nonet_globals_of (global);

  for (guint i = 0; i < nonet_json_loose_length (negative); i++)
    read_negative (assembly, nonet_json_loose_text (nonet_json_loose_item (negative, i)));

  return nonet_setter_check_list (negative, "negative", error);
}

static gboolean
runs_along (const NonetConstraint *line, const NonetConstraint *rule)
{
  gboolean forwards = line->n_cells == rule->n_cells;
  gboolean backwards = forwards;

  for (int i = 0; i < line->n_cells && (forwards || backwards); i++)
    {
      forwards &= line->cells[i] == rule->cells[i];
      backwards &= line->cells[i] == rule->cells[rule->n_cells - 1 - i];
    }

  return forwards || backwards;
}

static const Member *
find_member (NonetConstraintKind kind)
{
  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    if (members[i].kind == kind)
      return &members[i];

  return NULL;
}

/* Whether the line of @names only shows a rule that has been read, or shows nothing. */
static gboolean
is_picture (const NonetAssembly *assembly, JsonNode *names)
{
  NonetConstraint line = { 0 };

  if (!append_cells (&line, names))
    return FALSE;

  for (guint i = 0; i < assembly->constraints->len; i++)
    {
      const NonetConstraint *rule = &g_array_index (assembly->constraints, NonetConstraint, i);

      if (runs_along (&line, rule) && rule->kind != NONET_CONSTRAINT_CAGE &&
          find_member (rule->kind)->form == FORM_LINES)
        return TRUE;
    }

  /* The assembly stops collecting rules once it has too many, and that is what it will say. */
  return line.n_cells == 1 || assembly->constraints->len > NONET_MAX_CONSTRAINTS;
}

static gboolean
read_pictures (NonetAssembly *assembly, JsonNode *items, GError **error)
{
  gboolean shows_rules = TRUE;

  for (guint i = 0; i < nonet_json_loose_length (items) && shows_rules; i++)
    {
      JsonNode *lines = nonet_json_loose_member (nonet_json_loose_item (items, i), "lines");

      shows_rules = nonet_json_loose_length (lines) > 0;
      for (guint k = 0; k < nonet_json_loose_length (lines) && shows_rules; k++)
        shows_rules = is_picture (assembly, nonet_json_loose_item (lines, k));
    }

  if (!shows_rules)
    nonet_setter_lack (assembly, "line");

  return nonet_setter_check_list (items, "line", error);
}

gboolean
nonet_fpuzzles_read_rules (NonetAssembly *assembly, JsonNode *root, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    if (!read_member (assembly, &members[i], root, error))
      return FALSE;

  return read_houses (assembly, root, error) && read_globals (assembly, root, error) &&
         read_cages (assembly, nonet_json_loose_member (root, "killercage"), error) &&
         read_pictures (assembly, nonet_json_loose_member (root, "line"), error);
}

/* Writing */

static JsonArray *
ensure_list (JsonObject *object, const char *name)
{
  if (!json_object_has_member (object, name))
    json_object_set_array_member (object, name, json_array_new ());

  return json_object_get_array_member (object, name);
}

/* The item belongs to @object. */
static JsonObject *
add_item (JsonObject *object, const char *name)
{
  JsonObject *item = json_object_new ();

  json_array_add_object_element (ensure_list (object, name), item);

  return item;
}

static JsonNode *
write_place (NonetPlace place)
{
  g_autofree char *name = g_strdup_printf ("R%dC%d", place.row + 1, place.column + 1);

  return json_node_init_string (json_node_alloc (), name);
}

static JsonArray *
add_cells (JsonArray *names, const guint8 *cells, int n_cells)
{
  for (int i = 0; i < n_cells; i++)
    json_array_add_element (names, write_place (nonet_place_of (cells[i])));

  return names;
}

static JsonObject *
add_area (JsonObject *object, const char *name, NonetCells cells)
{
  JsonObject *item = add_item (object, name);

  NONET_FOREACH_CELL (cell, cells)
    json_array_add_element (ensure_list (item, "cells"), write_place (nonet_place_of (cell)));

  return item;
}

static JsonArray *
add_line (JsonObject *item)
{
  JsonArray *names = json_array_new ();

  json_array_add_array_element (ensure_list (item, "lines"), names);

  return names;
}

static void
set_value (JsonObject *item, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  json_object_set_string_member (item, "value", text);
}

static void
write_arrow (JsonObject *item, const NonetConstraint *arrow)
{
  JsonArray *line = add_line (item);

  add_cells (ensure_list (item, "cells"), arrow->cells, arrow->number);
  json_array_add_element (line, write_place (arrow->origin));
  add_cells (line, arrow->cells + arrow->number, arrow->n_cells - arrow->number);
}

static void
write_outside (JsonObject *item, const NonetConstraint *clue)
{
  NonetPlace first = nonet_place_of (clue->cells[0]);
  const char direction[] = { first.row > clue->origin.row ? 'D' : 'U',
                             first.column > clue->origin.column ? 'R' : 'L', '\0' };

  json_object_set_member (item, "cell", write_place (clue->origin));
  if (first.row != clue->origin.row && first.column != clue->origin.column)
    {
      json_object_set_string_member (item, "direction", direction);
      add_cells (ensure_list (item, "cells"), clue->cells, clue->n_cells);
    }
}

static void
write_picture (JsonObject *item, const NonetConstraint *line, const char *color)
{
  add_cells (add_line (item), line->cells, line->n_cells);
  json_object_set_string_member (item, "outlineC", color);
  json_object_set_double_member (item, "width", PICTURE_WIDTH);
  /* The extension that has the rule drops a line that is marked so. */
  json_object_set_boolean_member (item, "isNewConstraint", TRUE);
}

static void
write_constraint (JsonObject *object, const NonetConstraint *constraint)
{
  const Member *member = find_member (constraint->kind);
  JsonObject *item = add_item (object, member->name);

  if (member->form == FORM_CELL)
    json_object_set_member (item, "cell", write_place (nonet_place_of (constraint->cells[0])));
  else if (member->form == FORM_CELLS)
    add_cells (ensure_list (item, "cells"), constraint->cells, constraint->n_cells);
  else if (member->form == FORM_LINES)
    add_cells (add_line (item), constraint->cells, constraint->n_cells);
  else if (member->form == FORM_ARROW)
    write_arrow (item, constraint);
  else
    write_outside (item, constraint);

  if (member->kind == NONET_CONSTRAINT_XV)
    json_object_set_string_member (item, "value", constraint->number == NONET_X_SUM ? "X" : "V");
  else if (member->usual_number != TAKES_NO_VALUE && member->usual_number != constraint->number)
    set_value (item, constraint->number);

  if (member->picture != NULL)
    write_picture (add_item (object, "line"), constraint, member->picture);
}

static void
write_houses (JsonObject *object, const NonetRules *rules)
{
  for (gsize i = 0; i < G_N_ELEMENTS (diagonals); i++)
    if (nonet_rules_get_common_houses (rules, diagonals[i].cells) != 0)
      json_object_set_boolean_member (object, diagonals[i].name, TRUE);

  for (int i = NONET_FIRST_EXTRA; i < rules->n_houses; i++)
    if (rules->houses[i].kind == NONET_HOUSE_OTHER)
      add_area (object, "extraregion", rules->houses[i].cells);
}

static void
write_globals (JsonObject *object, NonetGlobals stated)
{
  for (NonetGlobal global = 0; global < NONET_N_GLOBALS; global++)
    if (nonet_globals_has (stated, global) && globals[global].negative)
      json_array_add_string_element (ensure_list (object, "negative"), globals[global].name);
    else if (nonet_globals_has (stated, global))
      json_object_set_boolean_member (object, globals[global].name, TRUE);
}

void
nonet_fpuzzles_write_rules (JsonObject *object, const NonetRules *rules)
{
  write_houses (object, rules);
  write_globals (object, rules->globals);

  for (int i = 0; i < rules->n_cages; i++)
    set_value (add_area (object, "killercage", rules->cages[i].cells), rules->cages[i].sum);

  for (int i = 0; i < rules->n_stated; i++)
    if (rules->constraints[i].kind == NONET_CONSTRAINT_CAGE)
      add_area (object, "killercage", rules->constraints[i].area);
    else
      write_constraint (object, &rules->constraints[i]);
}
