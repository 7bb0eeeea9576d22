#include "config.h"

#include "store/nonet-board-format.h"

#include <glib/gi18n.h>

#include "core/nonet-combinations.h"
#include "core/nonet-error.h"
#include "core/nonet-move.h"
#include "formats/nonet-json-member.h"

static const char *const cause_ids[] = { "move", "undo", "redo", "restart", "reveal", NULL };

/* The layers of a board. A move lists, for each layer that it changed, cells and values in turn. */
typedef struct
{
  const char *name;
  gsize offset;
  gboolean holds_sets;
  int most;
} Layer;

static const Layer layers[] = {
  { "digits", offsetof (NonetBoard, digits), FALSE, NONET_SIDE },
  { "notes", offsetof (NonetBoard, notes), TRUE, NONET_ALL_DIGITS },
  { "corners", offsetof (NonetBoard, corners), TRUE, NONET_ALL_DIGITS },
  { "colors", offsetof (NonetBoard, colors), FALSE, NONET_N_COLORS },
  { "struck", offsetof (NonetBoard, struck), TRUE, (1 << NONET_MAX_COMBINATIONS) - 1 },
  { "complete", offsetof (NonetBoard, complete), FALSE, TRUE },
  { "removed", offsetof (NonetBoard, removed), TRUE, NONET_ALL_DIGITS },
  { "note-color-1", offsetof (NonetBoard, note_colors[0]), TRUE, NONET_ALL_DIGITS },
  { "note-color-2", offsetof (NonetBoard, note_colors[1]), TRUE, NONET_ALL_DIGITS },
  { "note-color-3", offsetof (NonetBoard, note_colors[2]), TRUE, NONET_ALL_DIGITS },
};

static int
get_value (const NonetBoard *board, const Layer *layer, int cell)
{
  gconstpointer values = G_STRUCT_MEMBER_P (board, layer->offset);

  return layer->holds_sets ? ((const NonetDigits *)values)[cell] : ((const guint8 *)values)[cell];
}

static void
set_value (NonetBoard *board, const Layer *layer, int cell, int value)
{
  gpointer values = G_STRUCT_MEMBER_P (board, layer->offset);

  if (layer->holds_sets)
    ((NonetDigits *)values)[cell] = value;
  else
    ((guint8 *)values)[cell] = value;
}

static void
write_layer (JsonObject *move, const Layer *layer, const NonetBoard *from, const NonetBoard *to)
{
  JsonArray *pairs = NULL;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      if (get_value (from, layer, cell) == get_value (to, layer, cell))
        continue;

      if (pairs == NULL)
        {
          pairs = json_array_new ();
          json_object_set_array_member (move, layer->name, pairs);
        }

      json_array_add_int_element (pairs, cell);
      json_array_add_int_element (pairs, get_value (to, layer, cell));
    }
}

/* Release 1.0 did not store removals. Since then, a move with notes has them, even if empty. */
static gboolean
lacks_removals (JsonObject *move)
{
  return json_object_has_member (move, "notes") && !json_object_has_member (move, "removed");
}

JsonObject *
nonet_board_format_write (const NonetBoard *from, const NonetBoard *to)
{
  JsonObject *move = json_object_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    write_layer (move, &layers[i], from, to);

  if (lacks_removals (move))
    json_object_set_array_member (move, "removed", json_array_new ());

  return move;
}

static gboolean
read_layer (JsonObject *move, const Layer *layer, NonetBoard *board, GError **error)
{
  JsonArray *pairs = NULL;

  if (!nonet_json_member_array (move, layer->name, NONET_JSON_OPTIONAL, &pairs, error))
    return FALSE;

  if (pairs != NULL && json_array_get_length (pairs) % 2 != 0)
    return nonet_error_malformed (error, _ ("A move names a cell but gives it no value."));

  for (guint i = 0; pairs != NULL && i < json_array_get_length (pairs); i += 2)
    {
      gint64 cell;
      gint64 value;

      if (!nonet_json_item_int (pairs, layer->name, i, 0, NONET_CELLS - 1, &cell, error) ||
          !nonet_json_item_int (pairs, layer->name, i + 1, 0, layer->most, &value, error))
        return FALSE;

      set_value (board, layer, (int)cell, (int)value);
    }

  return TRUE;
}

gboolean
nonet_board_format_read (JsonObject *move,
                         const NonetPuzzle *puzzle,
                         NonetBoard *board,
                         GError **error)
{
  NonetBoard before = *board;

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    if (!read_layer (move, &layers[i], board, error))
      return FALSE;

  if (lacks_removals (move))
    nonet_move_infer_lists (&before, puzzle->rules, board);

  NONET_FOREACH_CELL (cell, puzzle->given_cells)
    if (board->digits[cell] != puzzle->givens[cell])
      return nonet_error_malformed (error, _ ("A move changes a given digit."));

  return TRUE;
}

/* The first moment is stored as its difference from the bare puzzle. */
static NonetMoment
get_moment_before (const NonetPuzzle *puzzle, const GArray *timeline, guint index)
{
  NonetMoment bare = { 0 };

  if (index > 0)
    return *nonet_timeline_get (timeline, index - 1);

  nonet_board_init (&bare.board, puzzle);

  return bare;
}

void
nonet_board_format_write_timeline (JsonObject *object,
                                   const NonetPuzzle *puzzle,
                                   const GArray *timeline,
                                   guint first)
{
  JsonArray *items = json_array_new ();

  for (guint i = first; i < timeline->len; i++)
    {
      NonetMoment before = get_moment_before (puzzle, timeline, i);
      const NonetMoment *moment = nonet_timeline_get (timeline, i);
      JsonObject *item = nonet_board_format_write (&before.board, &moment->board);

      json_object_set_int_member (item, "time", moment->time);
      if (moment->cause != NONET_CAUSE_MOVE)
        json_object_set_string_member (item, "cause", cause_ids[moment->cause]);
      if (moment->helps != before.helps)
        json_object_set_int_member (item, "helps", moment->helps);

      json_array_add_object_element (items, item);
    }

  json_object_set_array_member (object, "timeline", items);
}

/* Turns @moment into the next one. A cause that only a later release knows counts as a move. */
static gboolean
read_moment (JsonObject *item, const NonetPuzzle *puzzle, NonetMoment *moment, GError **error)
{
  moment->cause = NONET_CAUSE_MOVE;
  nonet_json_member_choice (item, "cause", NONET_JSON_OPTIONAL, cause_ids, &moment->cause, NULL);

  return nonet_board_format_read (item, puzzle, &moment->board, error) &&
         nonet_json_member_int (item, "time", NONET_JSON_REQUIRED, moment->time,
                                NONET_MAX_STORED_TIME, &moment->time, error) &&
         nonet_json_member_count (item, "helps", NONET_JSON_OPTIONAL, G_MAXINT, &moment->helps,
                                  error);
}

gboolean
nonet_board_format_read_timeline (JsonObject *object,
                                  const NonetPuzzle *puzzle,
                                  GArray *timeline,
                                  GError **error)
{
  guint n_before = timeline->len;
  NonetMoment moment = get_moment_before (puzzle, timeline, n_before);
  JsonArray *items;

  if (!nonet_json_member_array (object, "timeline", NONET_JSON_REQUIRED, &items, error))
    return FALSE;

  for (guint i = 0; i < json_array_get_length (items); i++)
    {
      JsonObject *item;

      if (!nonet_json_item_object (items, "timeline", i, &item, error) ||
          !read_moment (item, puzzle, &moment, error))
        {
          g_array_set_size (timeline, n_before);
          return FALSE;
        }

      g_array_append_val (timeline, moment);
    }

  return timeline->len > 0 || nonet_json_refuse ("timeline", error);
}
