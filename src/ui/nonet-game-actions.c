#include "config.h"

#include "ui/nonet-game-actions.h"

#include <glib/gi18n.h>

#include "engine/nonet-game-hint.h"
#include "ui/compat/nonet-compat.h"
#include "ui/nonet-toast.h"

struct _NonetGameActions
{
  GObject parent_instance;

  GtkWidget *window; /* the owner */
  NonetNotice *notice;
  NonetDesk *desk;
  GSignalGroup *game_signals;
  GCancellable *cancellable;

  /* The board as last seen, to tell a move from the other changes of a game. */
  NonetBoard board;
};

G_DEFINE_FINAL_TYPE (NonetGameActions, nonet_game_actions, G_TYPE_OBJECT)

static NonetGame *
get_game (NonetGameActions *self)
{
  return nonet_desk_get_game (self->desk);
}

static GSimpleAction *
get_action (NonetGameActions *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->window), name));
}

static void
enable (NonetGameActions *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (get_action (self, name), enabled);
}

/* Such a stage cannot be given up, or its solution could be copied into a second try. */
static gboolean
is_daily_challenge (const NonetProgress *progress)
{
  return nonet_progress_is_daily (progress) &&
         nonet_progress_counts (progress, nonet_day_get_today ());
}

static void
refresh (NonetGameActions *self)
{
  NonetGame *game = get_game (self);
  const NonetProgress *progress = game != NULL ? nonet_game_get_progress (game) : NULL;
  gboolean running = game != NULL && nonet_game_is_running (game);
  gboolean paused = game != NULL && progress->state == NONET_STATE_PAUSED;
  gboolean over = game != NULL && nonet_progress_is_over (progress);
  gboolean notes = game != NULL && nonet_game_get_input_mode (game) == NONET_INPUT_NOTE;

  enable (self, "digit", running);
  enable (self, "note", running);
  enable (self, "erase", running);
  enable (self, "notes", running);
  enable (self, "fill-notes", running);
  enable (self, "solve", running && !is_daily_challenge (progress));
  enable (self, "undo", running && nonet_history_can_undo (&progress->history));
  enable (self, "redo", running && nonet_history_can_redo (&progress->history));
  enable (self, "hint", running && nonet_game_get_hints_left (game) != 0);
  enable (self, "restart", over || (running && nonet_history_can_undo (&progress->history)));
  enable (self, "pause", running || paused);
  enable (self, "cancel", nonet_desk_is_busy (self->desk));

  g_simple_action_set_state (get_action (self, "notes"), g_variant_new_boolean (notes));
  g_simple_action_set_state (get_action (self, "pause"), g_variant_new_boolean (paused));
}

/* News is about one position, so it goes when the board moves on. */
static void
on_game_changed (NonetGameActions *self)
{
  NonetGame *game = get_game (self);

  refresh (self);

  if (nonet_board_equal (&self->board, nonet_game_get_board (game)))
    return;

  self->board = *nonet_game_get_board (game);

  nonet_toast_dismiss (self->window);

  if (nonet_game_is_full_but_wrong (game))
    nonet_notice_show (self->notice, _ ("The grid is full, but not every digit is right."));
  else
    nonet_notice_clear (self->notice);
}

static void
enter (NonetGameActions *self, GVariant *parameter, NonetInputMode mode)
{
  int digit = g_variant_get_int32 (parameter);

  if (digit >= 1 && digit <= NONET_SIDE)
    nonet_game_enter (get_game (self), digit, mode);
}

static void
on_digit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  enter (self, parameter, nonet_game_get_input_mode (get_game (self)));
}

static void
on_note (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  enter (self, parameter, NONET_INPUT_NOTE);
}

static void
on_erase (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  nonet_game_erase (get_game (self));
}

static void
on_notes (GSimpleAction *action, GVariant *state, gpointer self)
{
  if (g_action_get_enabled (G_ACTION (action)))
    nonet_game_set_input_mode (get_game (self), g_variant_get_boolean (state) ? NONET_INPUT_NOTE
                                                                              : NONET_INPUT_DIGIT);
}

static void
on_fill_notes (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  nonet_game_fill_notes (get_game (self));
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  nonet_game_undo (get_game (self));
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  nonet_game_redo (get_game (self));
}

static void
on_hint_given (GObject *source, GAsyncResult *result, gpointer user_data)
{
  NonetGame *game = NONET_GAME (source);
  NonetHint hint = nonet_game_hint_finish (game, result);
  int cell = nonet_selection_get_cursor (nonet_game_get_selection (game));
  int digit = nonet_game_get_board (game)->digits[cell];
  int row = nonet_cell_row (cell) + 1;
  int column = nonet_cell_column (cell) + 1;
  NonetGameActions *self = user_data;
  g_autofree char *text = NULL;

  if (hint == NONET_HINT_NONE || !nonet_game_is_running (game))
    return;

  if (hint == NONET_HINT_WRONG)
    text = g_strdup_printf (_ ("The %d in row %d, column %d is wrong."), digit, row, column);
  else
    text = g_strdup_printf (_ ("The digit %d goes in row %d, column %d."), digit, row, column);

  nonet_notice_show (self->notice, text);
}

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetGameActions *self = user_data;

  nonet_game_hint_async (get_game (self), self->cancellable, on_hint_given, self);
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetGameActions *self = user_data;
  AdwToast *toast;

  if (nonet_progress_is_over (nonet_game_get_progress (get_game (self))))
    {
      nonet_desk_replay (self->desk);
      return;
    }

  nonet_game_restart (get_game (self));

  toast = nonet_toast_show (self->window, _ ("The puzzle was restarted."));
  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_action_name (toast, "win.undo");
}

static void
on_solve_confirmed (GObject *game)
{
  if (nonet_game_is_running (NONET_GAME (game)))
    nonet_game_reveal (NONET_GAME (game));
}

static void
on_solve (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetGameActions *self = user_data;

  nonet_compat_confirm (GTK_WINDOW (self->window), _ ("Show the Solution?"),
                        _ ("This ends the game, and does not count as a win."), _ ("_Solve"),
                        on_solve_confirmed, G_OBJECT (get_game (self)));
}

static void
on_pause (GSimpleAction *action, GVariant *state, gpointer self)
{
  if (g_action_get_enabled (G_ACTION (action)))
    nonet_game_set_paused (get_game (self), g_variant_get_boolean (state));
}

static void
on_cancel (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  nonet_desk_cancel (NONET_GAME_ACTIONS (user_data)->desk);
}

static const GActionEntry entries[] = {
  { "digit", on_digit, "i" },
  { "note", on_note, "i" },
  { "erase", on_erase },
  { "notes", NULL, NULL, "false", on_notes },
  { "fill-notes", on_fill_notes },
  { "undo", on_undo },
  { "redo", on_redo },
  { "hint", on_hint },
  { "restart", on_restart },
  { "solve", on_solve },
  { "pause", NULL, NULL, "false", on_pause },
  { "cancel", on_cancel },
};

static void
nonet_game_actions_finalize (GObject *object)
{
  NonetGameActions *self = NONET_GAME_ACTIONS (object);

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    g_action_map_remove_action (G_ACTION_MAP (self->window), entries[i].name);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->desk);

  G_OBJECT_CLASS (nonet_game_actions_parent_class)->finalize (object);
}

static void
nonet_game_actions_class_init (NonetGameActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nonet_game_actions_finalize;
}

static void
nonet_game_actions_init (NonetGameActions *self)
{
  self->cancellable = g_cancellable_new ();
  self->game_signals = g_signal_group_new (NONET_TYPE_GAME);

  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (on_game_changed),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "notify", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (on_game_changed), self);
}

NonetGameActions *
nonet_game_actions_new (GtkApplicationWindow *window, NonetDesk *desk, NonetNotice *notice)
{
  NonetGameActions *self = g_object_new (NONET_TYPE_GAME_ACTIONS, NULL);

  self->window = GTK_WIDGET (window);
  self->notice = notice;
  self->desk = g_object_ref (desk);

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  g_object_bind_property (desk, "game", self->game_signals, "target", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (desk, "notify", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);

  return self;
}
