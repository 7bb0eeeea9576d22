#include "config.h"

#include "store/nonet-save-moves.h"

#include <glib/gi18n.h>

#include "core/nonet-combinations.h"
#include "core/nonet-error.h"
#include "formats/nonet-json-member.h"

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

static JsonObject *
write_move (const NonetTurn *from, const NonetTurn *to)
{
  JsonObject *move = json_object_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    write_layer (move, &layers[i], &from->board, &to->board);

  if (to->restart_time != from->restart_time)
    json_object_set_int_member (move, "restart-time", to->restart_time);
  if (to->restart_mistakes != from->restart_mistakes)
    json_object_set_int_member (move, "restart-mistakes", to->restart_mistakes);

  return move;
}

static gboolean
read_layer (JsonObject *move, const Layer *layer, NonetBoard *board, GError **error)
{
  JsonArray *pairs = NULL;

  if (!nonet_json_member_array (move, layer->name, NONET_JSON_OPTIONAL, &pairs, error))
    return FALSE;

  if (pairs != NULL && json_array_get_length (pairs) % 2 != 0)
    {
      g_set_error_literal (error, NONET_ERROR, NONET_ERROR_MALFORMED,
                           _ ("A move names a cell but gives it no value."));
      return FALSE;
    }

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

static gboolean
read_move (JsonObject *move, const NonetProgress *progress, NonetTurn *turn, GError **error)
{
  gint64 mistakes = turn->restart_mistakes;

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    if (!read_layer (move, &layers[i], &turn->board, error))
      return FALSE;

  NONET_FOREACH_CELL (cell, progress->puzzle->given_cells)
    if (turn->board.digits[cell] != progress->puzzle->givens[cell])
      {
        g_set_error_literal (error, NONET_ERROR, NONET_ERROR_MALFORMED,
                             _ ("A move changes a given digit."));
        return FALSE;
      }

  if (!nonet_json_member_int (move, "restart-time", NONET_JSON_OPTIONAL, 0, progress->elapsed,
                              &turn->restart_time, error) ||
      !nonet_json_member_int (move, "restart-mistakes", NONET_JSON_OPTIONAL, 0, progress->mistakes,
                              &mistakes, error))
    return FALSE;

  turn->restart_mistakes = (int)mistakes;

  return TRUE;
}

JsonArray *
nonet_save_moves_write (const NonetHistory *history, guint n_skipped)
{
  JsonArray *moves = json_array_new ();

  for (guint i = n_skipped + 1; i < history->turns->len; i++)
    json_array_add_object_element (
        moves, write_move (nonet_history_get (history, i - 1), nonet_history_get (history, i)));

  return moves;
}

gboolean
nonet_save_moves_read (JsonArray *moves, NonetProgress *progress, GError **error)
{
  NonetHistory *history = &progress->history;

  history->position = history->turns->len - 1;

  for (guint i = 0; i < json_array_get_length (moves); i++)
    {
      NonetTurn turn = *nonet_history_get_present (history);
      JsonObject *move;

      if (!nonet_json_item_object (moves, "moves", i, &move, error) ||
          !read_move (move, progress, &turn, error))
        return FALSE;

      nonet_history_push (history, &turn);
    }

  return TRUE;
}
