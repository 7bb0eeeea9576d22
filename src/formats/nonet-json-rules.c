#include "config.h"

#include "formats/nonet-json-rules.h"

#include <glib/gi18n.h>

#include "core/nonet-combinations.h"
#include "core/nonet-error.h"
#include "formats/nonet-assembly.h"
#include "formats/nonet-json-loose.h"
#include "formats/nonet-json-member.h"
#include "formats/nonet-json.h"

static gboolean
read_regions (JsonObject *object, guint8 regions[NONET_CELLS], GError **error)
{
  return nonet_json_get_grid (object, "regions", regions, error) &&
         (nonet_grid_find (regions, 0) == 0 ||
          nonet_error_malformed (error, _ ("“regions” may only hold the digits 1 to 9.")));
}

static gboolean
read_area (JsonObject *object, NonetCells *area, GError **error)
{
  JsonArray *cells = NULL;

  if (!nonet_json_member_array (object, "cells", NONET_JSON_REQUIRED, &cells, error))
    return FALSE;

  for (guint i = 0; i < json_array_get_length (cells); i++)
    {
      gint64 cell;

      if (!nonet_json_item_int (cells, "cells", i, 0, NONET_CELLS - 1, &cell, error))
        return FALSE;

      if (nonet_cells_has (*area, (int)cell))
        return nonet_error_malformed (error, _ ("Cell %d is listed twice."), (int)cell);

      *area |= nonet_cells_of ((int)cell);
    }

  return TRUE;
}

static gboolean
read_cage (JsonObject *object, NonetCage *cage, GError **error)
{
  gint64 sum = 0;

  if (!nonet_json_member_int (object, "sum", NONET_JSON_REQUIRED, 0, NONET_HOUSE_SUM, &sum, error))
    return FALSE;

  *cage = (NonetCage){ .sum = (int)sum };

  return read_area (object, &cage->cells, error);
}

static gboolean
read_cages (JsonObject *object, GArray *cages, GError **error)
{
  JsonArray *array = NULL;

  if (!nonet_json_member_array (object, "cages", NONET_JSON_REQUIRED, &array, error))
    return FALSE;

  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      JsonObject *item;
      NonetCage cage;

      if (!nonet_json_item_object (array, "cages", i, &item, error))
        return FALSE;

      if (!read_cage (item, &cage, error))
        {
          g_prefix_error (error, _ ("Cage %u: "), i + 1);
          return FALSE;
        }

      /* Collections that must cage every cell write an uncaged one alone, with a sum of 0. */
      if (cage.sum != 0 || nonet_cells_count (cage.cells) != 1)
        g_array_append_val (cages, cage);
    }

  return TRUE;
}

static gboolean
read_house (JsonObject *object, guint index, NonetAssembly *assembly, GError **error)
{
  NonetCells cells = 0;

  if (!read_area (object, &cells, error))
    return FALSE;

  g_array_append_val (assembly->houses, cells);

  return nonet_cells_count (cells) == NONET_SIDE || nonet_json_refuse_item ("houses", index, error);
}

static gboolean
read_origin (JsonObject *object, NonetPlace *origin, GError **error)
{
  gint64 row = 0;
  gint64 column = 0;

  if (!nonet_json_member_int (object, "row", NONET_JSON_REQUIRED, -1, NONET_SIDE, &row, error) ||
      !nonet_json_member_int (object, "column", NONET_JSON_REQUIRED, -1, NONET_SIDE, &column,
                              error))
    return FALSE;

  *origin = (NonetPlace){ (int)row, (int)column };

  return TRUE;
}

static gboolean
has_origin (NonetConstraintKind kind)
{
  return kind == NONET_CONSTRAINT_ARROW || nonet_constraint_kind_is_outside (kind);
}

static gboolean
read_constraint (JsonObject *object, guint index, NonetAssembly *assembly, GError **error)
{
  NonetConstraint constraint = { 0 };
  const char *id = NULL;
  JsonArray *cells = NULL;
  gint64 number = 0;

  if (!nonet_json_member_string (object, "kind", NONET_JSON_REQUIRED, &id, error) ||
      !(nonet_constraint_kind_from_id (id, &constraint.kind) ||
        nonet_assembly_refuse_rule (id, error)) ||
      !nonet_json_member_array (object, "cells", NONET_JSON_REQUIRED, &cells, error) ||
      !nonet_json_member_int (object, "number", NONET_JSON_OPTIONAL, 0, NONET_CELLS, &number,
                              error) ||
      (has_origin (constraint.kind) && !read_origin (object, &constraint.origin, error)))
    return FALSE;

  if (json_array_get_length (cells) > NONET_CONSTRAINT_MAX_CELLS)
    return nonet_json_refuse_item ("constraints", index, error);

  for (guint i = 0; i < json_array_get_length (cells); i++)
    {
      gint64 cell;

      if (!nonet_json_item_int (cells, "cells", i, 0, NONET_CELLS - 1, &cell, error))
        return FALSE;

      constraint.cells[constraint.n_cells++] = (guint8)cell;
    }

  constraint.number = (int)number;
  nonet_assembly_add_constraint (assembly, &constraint);

  return TRUE;
}

static gboolean
read_list (JsonObject *object,
           const char *name,
           gboolean (*read_item) (JsonObject *, guint, NonetAssembly *, GError **),
           NonetAssembly *assembly,
           GError **error)
{
  JsonArray *array = NULL;
  JsonObject *item;

  if (!nonet_json_member_array (object, name, NONET_JSON_OPTIONAL, &array, error))
    return FALSE;

  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++)
    if (!nonet_json_item_object (array, name, i, &item, error) ||
        !read_item (item, i, assembly, error))
      return FALSE;

  return TRUE;
}

static gboolean
read_globals (JsonObject *object, NonetGlobals *globals, GError **error)
{
  JsonArray *array = NULL;

  if (!nonet_json_member_array (object, "globals", NONET_JSON_OPTIONAL, &array, error))
    return FALSE;

  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++)
    {
      const char *id = nonet_json_loose_text (json_array_get_element (array, i));
      NonetGlobal global;

      if (!nonet_global_from_id (id, &global))
        return id != NULL ? nonet_assembly_refuse_rule (id, error)
                          : nonet_json_refuse_item ("globals", i, error);

      *globals |= nonet_globals_of (global);
    }

  return TRUE;
}

static gboolean
states (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && !JSON_NODE_HOLDS_NULL (node) &&
         (!JSON_NODE_HOLDS_ARRAY (node) || nonet_json_loose_length (node) > 0);
}

/* Dropping the rule that a member states would make a different puzzle. */
static gboolean
check_members (JsonObject *object, NonetMode mode, GError **error)
{
  static const struct
  {
    const char *name;
    NonetMode owner;
  } members[] = {
    { "regions", NONET_MODE_JIGSAW },      { "cages", NONET_MODE_KILLER },
    { "houses", NONET_MODE_VARIANT },      { "globals", NONET_MODE_VARIANT },
    { "constraints", NONET_MODE_VARIANT },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    if (mode != members[i].owner && states (object, members[i].name))
      {
        g_set_error (error, NONET_ERROR, NONET_ERROR_BAD_RULES,
                     _ ("“%s” belongs to the mode “%s”, but the mode is “%s”."), members[i].name,
                     nonet_mode_get_id (members[i].owner), nonet_mode_get_id (mode));
        return FALSE;
      }

  return TRUE;
}

static NonetRules *
read_preset (JsonObject *object, NonetMode mode, GError **error)
{
  g_autoptr (GArray) cages = g_array_new (FALSE, FALSE, sizeof (NonetCage));
  guint8 regions[NONET_CELLS];

  if (!check_members (object, mode, error) ||
      (nonet_mode_has_regions (mode) && !read_regions (object, regions, error)) ||
      (nonet_mode_has_cages (mode) && !read_cages (object, cages, error)))
    return NULL;

  return nonet_rules_new (
      nonet_rules_preset (mode, regions, (NonetCage *)cages->data, (int)cages->len), error);
}

static NonetRules *
read_variant (JsonObject *object, GError **error)
{
  g_auto (NonetAssembly) assembly = nonet_assembly_begin ();
  gboolean has_regions = states (object, "regions");
  guint8 regions[NONET_CELLS];

  if ((has_regions && !read_regions (object, regions, error)) ||
      (states (object, "cages") && !read_cages (object, assembly.cages, error)) ||
      !read_list (object, "houses", read_house, &assembly, error) ||
      !read_list (object, "constraints", read_constraint, &assembly, error) ||
      !read_globals (object, &assembly.globals, error))
    return NULL;

  return nonet_assembly_make_rules_with (&assembly, has_regions ? regions : NULL, error);
}

NonetRules *
nonet_json_get_rules (JsonObject *object, GError **error)
{
  g_autofree char *shown = NULL;
  const char *id = NULL;
  NonetMode mode;

  if (!nonet_json_member_string (object, "mode", NONET_JSON_REQUIRED, &id, error))
    return NULL;

  if (nonet_mode_from_any_id (id, &mode))
    return mode == NONET_MODE_VARIANT ? read_variant (object, error)
                                      : read_preset (object, mode, error);

  shown = nonet_error_dup_quoted (id);
  nonet_error_malformed (
      error, _ ("The mode “%s” is not one of classic, jigsaw, diagonal and killer."), shown);

  return NULL;
}

JsonArray *
nonet_json_list_cells (NonetCells cells)
{
  JsonArray *list = json_array_new ();

  NONET_FOREACH_CELL (cell, cells)
    json_array_add_int_element (list, cell);

  return list;
}

void
nonet_json_set_cages (JsonObject *object, const NonetCage *cages, int n_cages)
{
  JsonArray *list = json_array_new ();

  for (int i = 0; i < n_cages; i++)
    {
      JsonObject *cage = json_object_new ();

      json_object_set_int_member (cage, "sum", cages[i].sum);
      json_object_set_array_member (cage, "cells", nonet_json_list_cells (cages[i].cells));
      json_array_add_object_element (list, cage);
    }

  json_object_set_array_member (object, "cages", list);
}

static JsonArray *
write_houses (const NonetRules *rules)
{
  JsonArray *list = json_array_new ();

  for (int i = NONET_FIRST_EXTRA; i < rules->n_houses; i++)
    if (rules->houses[i].kind != NONET_HOUSE_GROUP)
      {
        JsonObject *house = json_object_new ();

        json_object_set_array_member (house, "cells",
                                      nonet_json_list_cells (rules->houses[i].cells));
        json_array_add_object_element (list, house);
      }

  return list;
}

static JsonArray *
write_globals (NonetGlobals globals)
{
  JsonArray *list = json_array_new ();

  for (NonetGlobal global = 0; global < NONET_N_GLOBALS; global++)
    if (nonet_globals_has (globals, global))
      json_array_add_string_element (list, nonet_global_get_id (global));

  return list;
}

static JsonObject *
write_constraint (const NonetConstraint *constraint)
{
  JsonObject *object = json_object_new ();
  JsonArray *cells = json_array_new ();

  for (int i = 0; i < constraint->n_cells; i++)
    json_array_add_int_element (cells, constraint->cells[i]);

  json_object_set_string_member (object, "kind", nonet_constraint_kind_get_id (constraint->kind));
  json_object_set_array_member (object, "cells", cells);
  if (constraint->number != 0)
    json_object_set_int_member (object, "number", constraint->number);

  if (has_origin (constraint->kind))
    {
      json_object_set_int_member (object, "row", constraint->origin.row);
      json_object_set_int_member (object, "column", constraint->origin.column);
    }

  return object;
}

static JsonArray *
write_constraints (const NonetRules *rules)
{
  JsonArray *list = json_array_new ();

  for (int i = 0; i < rules->n_stated; i++)
    json_array_add_object_element (list, write_constraint (&rules->constraints[i]));

  return list;
}

/* Takes @list. */
static void
set_unless_empty (JsonObject *object, const char *name, JsonArray *list)
{
  if (json_array_get_length (list) > 0)
    json_object_set_array_member (object, name, list);
  else
    json_array_unref (list);
}

void
nonet_json_set_rules (JsonObject *object, const NonetRules *rules)
{
  guint8 regions[NONET_CELLS];

  if (nonet_rules_label_regions (rules, regions) != NULL)
    nonet_json_set_grid (object, "regions", regions);
  if (nonet_mode_has_cages (rules->mode) || rules->n_cages > 0)
    nonet_json_set_cages (object, rules->cages, rules->n_cages);

  if (rules->mode == NONET_MODE_VARIANT)
    {
      set_unless_empty (object, "houses", write_houses (rules));
      set_unless_empty (object, "globals", write_globals (rules->globals));
      set_unless_empty (object, "constraints", write_constraints (rules));
    }
}
