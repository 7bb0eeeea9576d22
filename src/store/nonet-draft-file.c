#include "config.h"

#include "store/nonet-draft-file.h"

#include <glib/gi18n.h>

#include "formats/nonet-json-loose.h"
#include "formats/nonet-json-member.h"
#include "formats/nonet-json-rules.h"
#include "formats/nonet-json.h"

#define FILE_NAME "draft.json"

typedef struct
{
  GPtrArray *states;
  guint position;
} History;

static void
history_free (gpointer data)
{
  g_autofree History *history = data;

  g_ptr_array_unref (history->states);
}

static void
write_modes (JsonObject *object, const NonetSketch *sketch)
{
  JsonArray *ids = json_array_new ();

  for (NonetMode mode = 0; mode < NONET_N_MODES; mode++)
    if (sketch->modes[mode])
      json_array_add_string_element (ids, nonet_mode_get_id (mode));

  json_object_set_array_member (object, "modes", ids);
}

/* The position and the fixed rules are written as a puzzle, and only if there are any. */
static void
write_loaded (JsonObject *object, const NonetSketch *sketch)
{
  g_autoptr (NonetRules) rules =
      sketch->origin != NULL ? nonet_rules_ref (sketch->origin) : nonet_rules_new_classic ();
  g_autoptr (NonetPuzzle) start = nonet_puzzle_new (rules, sketch->givens, NONET_LEVEL_NONE);
  g_autoptr (NonetPuzzle) loaded = nonet_puzzle_copy_at (start, &sketch->position);

  if (sketch->origin != NULL || loaded->position != NULL)
    json_object_set_member (object, "loaded", nonet_json_from_puzzle (loaded, NULL));
}

static JsonObject *
write_state (const NonetDraftState *state)
{
  JsonObject *object = json_object_new ();

  write_modes (object, &state->sketch);
  nonet_json_set_grid (object, "givens", state->sketch.givens);
  nonet_json_set_grid (object, "regions", state->sketch.regions);
  nonet_json_set_cages (object, state->sketch.cages, state->sketch.n_cages);
  nonet_json_set_shading (object, &state->sketch.shading);
  write_loaded (object, &state->sketch);
  json_object_set_array_member (object, "doubtful", nonet_json_list_cells (state->sketch.doubtful));
  json_object_set_string_member (object, "title", state->title);
  json_object_set_string_member (object, "author", state->author);
  json_object_set_boolean_member (object, "edited", !state->replaced);

  if (state->description != NULL)
    json_object_set_string_member (object, "description", state->description);

  return object;
}

static JsonObject *
write_history (gconstpointer data)
{
  const History *history = data;
  JsonObject *object = json_object_new ();
  JsonArray *done = json_array_new ();
  JsonArray *undone = json_array_new ();

  for (guint i = 0; i < history->states->len; i++)
    json_array_add_object_element (i <= history->position ? done : undone,
                                   write_state (history->states->pdata[i]));

  json_object_set_array_member (object, "drafts", done);
  json_object_set_array_member (object, "undone", undone);

  return object;
}

static gboolean
read_cells (JsonObject *object, const char *name, NonetCells *cells, GError **error)
{
  JsonArray *list = NULL;
  gint64 cell;

  if (!nonet_json_member_array (object, name, NONET_JSON_OPTIONAL, &list, error))
    return FALSE;

  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++)
    {
      if (!nonet_json_item_int (list, name, i, 0, NONET_CELLS - 1, &cell, error))
        return FALSE;

      *cells |= nonet_cells_of ((int)cell);
    }

  return TRUE;
}

static gboolean
read_cages (JsonObject *object, NonetSketch *sketch, GError **error)
{
  NonetCells taken = 0;
  JsonArray *cages;

  if (!nonet_json_member_array (object, "cages", NONET_JSON_REQUIRED, &cages, error))
    return FALSE;

  for (guint i = 0; i < json_array_get_length (cages); i++)
    {
      NonetCells cells = 0;
      JsonObject *cage;
      int sum;

      if (!nonet_json_item_object (cages, "cages", i, &cage, error) ||
          !nonet_json_member_count (cage, "sum", NONET_JSON_REQUIRED, NONET_SKETCH_MAX_SUM, &sum,
                                    error) ||
          !read_cells (cage, "cells", &cells, error))
        return FALSE;

      if (cells == 0 || (cells & taken) != 0)
        return nonet_json_refuse ("cages", error);

      taken |= cells;
      nonet_sketch_set_cage (sketch, cells, sum);
    }

  return TRUE;
}

static gboolean
add_mode (NonetSketch *sketch, JsonNode *id, GError **error)
{
  NonetMode mode;

  if (nonet_json_loose_text (id) == NULL || !nonet_mode_from_id (nonet_json_loose_text (id), &mode))
    return nonet_json_refuse ("mode", error);

  sketch->modes[mode] = mode != NONET_MODE_CLASSIC;

  return TRUE;
}

/* Version 1 has one “mode” instead. */
static gboolean
read_modes (JsonObject *object, NonetSketch *sketch, GError **error)
{
  JsonArray *ids;

  if (json_object_has_member (object, "mode"))
    return add_mode (sketch, json_object_get_member (object, "mode"), error);

  if (!nonet_json_member_array (object, "modes", NONET_JSON_REQUIRED, &ids, error))
    return FALSE;

  for (guint i = 0; i < json_array_get_length (ids); i++)
    if (!add_mode (sketch, json_array_get_element (ids, i), error))
      return FALSE;

  return TRUE;
}

/* @sketch borrows from the puzzle that is left in @loaded. */
static gboolean
read_loaded (JsonObject *object, NonetSketch *sketch, NonetPuzzle **loaded, GError **error)
{
  NonetSketch whole;

  if (!json_object_has_member (object, "loaded"))
    return TRUE;

  *loaded = nonet_json_to_puzzle (json_object_get_member (object, "loaded"), error);
  if (*loaded == NULL)
    return FALSE;

  whole = nonet_sketch_from_puzzle (*loaded);
  sketch->origin = whole.origin;
  sketch->position = whole.position;

  return memcmp (sketch->givens, whole.givens, sizeof whole.givens) == 0 ||
         nonet_json_refuse ("loaded", error);
}

static NonetDraftState *
read_state (JsonObject *object, GError **error)
{
  g_autoptr (NonetPuzzle) loaded = NULL;
  NonetSketch sketch = { 0 };
  const char *title = NULL;
  const char *author = NULL;
  const char *description = NULL;
  gboolean edited = FALSE;

  if (!read_modes (object, &sketch, error) ||
      !nonet_json_get_grid (object, "givens", sketch.givens, error) ||
      !nonet_json_get_grid (object, "regions", sketch.regions, error) ||
      !read_cages (object, &sketch, error) || !read_loaded (object, &sketch, &loaded, error) ||
      !read_cells (object, "doubtful", &sketch.doubtful, error) ||
      !nonet_json_member_string (object, "title", NONET_JSON_OPTIONAL, &title, error) ||
      !nonet_json_member_string (object, "author", NONET_JSON_OPTIONAL, &author, error) ||
      !nonet_json_member_string (object, "description", NONET_JSON_OPTIONAL, &description, error) ||
      !nonet_json_member_boolean (object, "edited", NONET_JSON_OPTIONAL, &edited, error))
    return NULL;

  nonet_json_get_shading (object, &sketch.shading);

  return nonet_draft_state_copy (&(NonetDraftState){ sketch, (char *)title, (char *)author,
                                                     (char *)description, .replaced = !edited });
}

static gboolean
read_states (JsonObject *object,
             const char *name,
             NonetJsonPresence presence,
             GPtrArray *states,
             GError **error)
{
  JsonArray *list = NULL;

  if (!nonet_json_member_array (object, name, presence, &list, error))
    return FALSE;

  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++)
    {
      NonetDraftState *state = NULL;
      JsonObject *item;

      if (nonet_json_item_object (list, name, i, &item, error))
        state = read_state (item, error);
      if (state == NULL)
        return FALSE;

      g_ptr_array_add (states, state);
    }

  return TRUE;
}

static gpointer
read_history (JsonObject *object, GError **error)
{
  g_autoptr (GPtrArray) states =
      g_ptr_array_new_with_free_func ((GDestroyNotify)nonet_draft_state_free);
  guint n_done;

  if (!read_states (object, "drafts", NONET_JSON_REQUIRED, states, error))
    return NULL;

  n_done = states->len;
  if (!(n_done > 0 || nonet_json_refuse ("drafts", error)) ||
      !read_states (object, "undone", NONET_JSON_OPTIONAL, states, error))
    return NULL;

  return g_memdup2 (&(History){ g_steal_pointer (&states), n_done - 1 }, sizeof (History));
}

static const NonetFileFormat format = {
  2,
  N_ ("Your draft could not be read."),
  read_history,
  history_free,
};

static void
save (NonetEditor *editor, NonetDataFolder *folder)
{
  History *history = g_new (History, 1);

  history->states = nonet_editor_dup_history (editor, &history->position);
  nonet_data_folder_save_large (folder, FILE_NAME, &format,
                                (NonetLargeContents){ write_history, history, history_free });
}

static void
on_loaded (GObject *folder, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (NonetEditor) editor = user_data;
  History *history = nonet_data_folder_load_finish (result, NULL);
  gboolean edited = nonet_editor_can_undo (editor) || nonet_editor_can_redo (editor);

  if (history != NULL)
    {
      nonet_editor_restore (editor, history->states, history->position);
      history_free (history);
    }

  g_signal_connect_object (editor, "changed", G_CALLBACK (save), folder, G_CONNECT_DEFAULT);
  if (edited)
    save (editor, NONET_DATA_FOLDER (folder));
}

void
nonet_draft_file_attach (NonetDataFolder *folder, NonetEditor *editor)
{
  nonet_data_folder_load_async (folder, FILE_NAME, &format, NULL, on_loaded, g_object_ref (editor));
}
