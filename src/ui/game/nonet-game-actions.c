#include "config.h"

#include "ui/game/nonet-game-actions.h"

#include <glib/gi18n.h>

#include "engine/nonet-job.h"
#include "ui/compat/nonet-compat.h"
#include "ui/game/nonet-announcer.h"
#include "ui/game/nonet-techniques-dialog.h"
#include "ui/widgets/nonet-settings.h"
#include "ui/widgets/nonet-toast.h"

struct _NonetGameActions
{
  GObject parent_instance;

  GtkWidget *window; /* the owner */
  NonetGameView *solo_view;
  NonetGameView *view; /* that or another on screen, with its notice and its tutor */
  NonetNotice *notice;
  NonetTutor *tutor;
  NonetAnnouncer *announcer;
  NonetSession *session;
  GSignalGroup *game_signals;
  GCancellable *cancellable;

  /* The board as last seen, to tell a move from the other changes of a game. */
  NonetBoard board;
  NonetGame *to_solve; /* weak; the game that Solve last asked about */
};

G_DEFINE_FINAL_TYPE (NonetGameActions, nonet_game_actions, G_TYPE_OBJECT)

/* Each of these modes has a toggle; with none of them on, keys write digits. */
static const char *const mode_actions[] = {
  [NONET_INPUT_NOTE] = "notes",
  [NONET_INPUT_CORNER] = "corner",
  [NONET_INPUT_COLOR] = "color",
};

static const char *const coach_actions[] = {
  "coach", "explain", "explain-less", "explain-cell", "list-steps", "easy-steps", "steps-up-to",
};

static NonetGame *
get_game (NonetGameActions *self)
{
  return nonet_game_view_get_game (self->view);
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

/* The one place that decides which actions are enabled. */
static void
refresh (NonetGameActions *self)
{
  NonetGame *game = get_game (self);
  const NonetGameState *state = game != NULL ? nonet_game_get_state (game) : NULL;
  gboolean running = game != NULL && nonet_game_is_running (game);
  gboolean paused = game != NULL && state->status == NONET_GAME_PAUSED;
  gboolean over = game != NULL && nonet_game_state_is_over (state);
  gboolean shows_rules = nonet_game_view_shows_rules (self->view);
  gboolean coaching = nonet_tutor_get_phase (self->tutor) != NONET_TUTOR_CLOSED;

  enable (self, "digit", running);
  enable (self, "note", running);
  enable (self, "corner-mark", running);
  enable (self, "note-color", running);
  enable (self, "erase", running);
  enable (self, "select-all", running);
  enable (self, "another-step", running && nonet_tutor_has_another (self->tutor));
  enable (self, "check", running && nonet_game_allows (game, NONET_AID_CHECK));
  enable (self, "rewind", running && nonet_game_allows (game, NONET_AID_REWIND));
  enable (self, "fill-notes", running);
  enable (self, "solve", running && nonet_game_allows (game, NONET_AID_SOLVE));
  enable (self, "techniques", game != NULL && nonet_game_allows (game, NONET_AID_EXPLAIN));
  enable (self, "rules", running || paused);
  enable (self, "undo", running && nonet_history_can_undo (&state->history));
  enable (self, "redo", running && nonet_history_can_redo (&state->history));
  enable (self, "hint", running && nonet_game_get_hints_left (game) != 0);
  enable (self, "restart",
          (over || (running && nonet_history_can_undo (&state->history))) &&
              nonet_game_allows (game, NONET_AID_RESTART));
  enable (self, "pause", (running || paused) && nonet_game_allows (game, NONET_AID_PAUSE));
  enable (self, "cancel",
          nonet_session_is_busy (self->session) || (running && coaching) || shows_rules);

  for (gsize i = 0; i < G_N_ELEMENTS (coach_actions); i++)
    enable (self, coach_actions[i], running && nonet_game_allows (game, NONET_AID_EXPLAIN));

  for (NonetInputMode mode = NONET_INPUT_NOTE; mode < G_N_ELEMENTS (mode_actions); mode++)
    {
      gboolean on = game != NULL && nonet_game_get_input_mode (game) == mode;

      enable (self, mode_actions[mode], running);
      g_simple_action_set_state (get_action (self, mode_actions[mode]), g_variant_new_boolean (on));
    }

  g_simple_action_set_state (get_action (self, "pause"), g_variant_new_boolean (paused));
  g_simple_action_set_state (get_action (self, "coach"), g_variant_new_boolean (coaching));
  g_simple_action_set_state (get_action (self, "rules"), g_variant_new_boolean (shows_rules));
}

/* A notice is about one position, so it goes when the board moves on. */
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
    nonet_notice_clear_news (self->notice);
}

static gboolean
is_digit (GVariant *parameter)
{
  return g_variant_get_int32 (parameter) >= 1 && g_variant_get_int32 (parameter) <= NONET_SIDE;
}

static void
on_digit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  NonetGame *game = get_game (self);
  int digit = g_variant_get_int32 (parameter);

  if (!is_digit (parameter))
    return;

  if (g_settings_get_boolean (nonet_settings_get (), "digit-first"))
    nonet_game_set_picked (game, nonet_game_get_picked (game) == digit ? 0 : digit);
  else
    nonet_game_enter (game, digit, nonet_game_get_input_mode (game));
}

static void
enter (NonetGameActions *self, GVariant *digit, NonetInputMode mode)
{
  if (is_digit (digit))
    nonet_game_enter (get_game (self), g_variant_get_int32 (digit), mode);
}

static void
on_note (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  enter (self, parameter, NONET_INPUT_NOTE);
}

static void
on_corner_mark (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  enter (self, parameter, NONET_INPUT_CORNER);
}

static void
on_note_color (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  enter (self, parameter, NONET_INPUT_NOTE_COLOR);
}

static void
drop_picked (NonetGameActions *self)
{
  if (get_game (self) != NULL)
    nonet_game_set_picked (get_game (self), 0);
}

static void
on_erase (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  nonet_game_erase (get_game (self));
}

static void
on_mode (GSimpleAction *action, GVariant *value, gpointer self)
{
  NonetInputMode mode = G_N_ELEMENTS (mode_actions) - 1;

  while (mode > NONET_INPUT_NOTE &&
         !g_str_equal (mode_actions[mode], g_action_get_name (G_ACTION (action))))
    mode--;

  if (!g_action_get_enabled (G_ACTION (action)))
    return;

  /* A key can reach a mode whose button is hidden, and the player must see the way back. */
  if (mode != NONET_INPUT_NOTE)
    g_settings_set_boolean (nonet_settings_get (), "more-tools", TRUE);

  nonet_game_set_input_mode (get_game (self),
                             g_variant_get_boolean (value) ? mode : NONET_INPUT_DIGIT);
}

static void
on_fill_notes (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  nonet_game_fill_notes (get_game (self));
}

static void
on_select_all (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  NonetSelection *selection = nonet_game_get_selection (get_game (self));

  nonet_selection_set (selection, nonet_selection_get_cursor (selection), NONET_ALL_CELLS);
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
on_restart (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetGameActions *self = user_data;

  if (nonet_game_state_is_over (nonet_game_get_state (get_game (self))))
    {
      nonet_session_replay (self->session);
      return;
    }

  nonet_game_restart (get_game (self));

  nonet_notice_show_with_button (self->notice, _ ("The puzzle was restarted."), _ ("Undo"),
                                 "win.undo");
}

static void
on_pause (GSimpleAction *action, GVariant *value, gpointer self)
{
  if (g_action_get_enabled (G_ACTION (action)))
    nonet_game_set_paused (get_game (self), g_variant_get_boolean (value));
}

static void
on_cancel (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetGameActions *self = user_data;

  nonet_tutor_close (self->tutor);
  nonet_game_view_show_rules (self->view, FALSE);
  nonet_session_cancel (self->session);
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

  nonet_tutor_close (self->tutor);
  nonet_game_hint_async (get_game (self), self->cancellable, on_hint_given, self);
}

static NonetTutorPhase
whole_or (NonetTutorPhase phase)
{
  return g_settings_get_boolean (nonet_settings_get (), "whole-steps") ? NONET_TUTOR_WHOLE : phase;
}

/* Until the player has had a hint or a technique in this game, the terms come first. */
static void
on_coach (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  NonetGameActions *self = user_data;
  const NonetGameState *state;

  if (!g_action_get_enabled (G_ACTION (action)))
    return;

  state = nonet_game_get_state (get_game (self));
  if (!g_variant_get_boolean (value))
    nonet_tutor_close (self->tutor);
  else if (state->hints == 0 && state->explained == NONET_TECHNIQUE_NONE)
    nonet_tutor_offer (self->tutor);
  else
    nonet_tutor_open (self->tutor, whole_or (NONET_TUTOR_WHERE));
}

/* Each press goes one step on, from where to look to making the move. */
static void
on_explain (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetTutor *tutor = NONET_GAME_ACTIONS (user_data)->tutor;

  if (nonet_tutor_get_phase (tutor) == NONET_TUTOR_THINKING)
    return;

  if (!nonet_tutor_has_more (tutor) && !nonet_tutor_can_apply (tutor))
    nonet_tutor_open (tutor, whole_or (NONET_TUTOR_WHERE));
  else if (nonet_tutor_has_more (tutor))
    nonet_tutor_show_more (tutor);
  else
    nonet_tutor_apply (tutor);
}

static void
on_explain_less (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  nonet_tutor_show_less (NONET_GAME_ACTIONS (user_data)->tutor);
}

static void
on_explain_cell (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetGameActions *self = user_data;
  int cell = nonet_selection_get_cursor (nonet_game_get_selection (get_game (self)));

  if (nonet_game_get_board (get_game (self))->digits[cell] == 0)
    {
      nonet_tutor_open_at_cell (self->tutor, cell, whole_or (NONET_TUTOR_ARGUMENT));
      return;
    }

  nonet_tutor_close (self->tutor);
  nonet_notice_show (self->notice, _ ("Select an empty cell first."));
}

static void
on_another_step (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  nonet_tutor_show_another (NONET_GAME_ACTIONS (user_data)->tutor);
}

static void
on_list_steps (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  nonet_tutor_open (NONET_GAME_ACTIONS (user_data)->tutor, NONET_TUTOR_LIST);
}

static void
on_easy_steps (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetLevel level = NONET_LEVEL_NONE;

  if (parameter == NULL || nonet_level_from_id (g_variant_get_string (parameter, NULL), &level))
    nonet_tutor_apply_easy_steps (NONET_GAME_ACTIONS (user_data)->tutor, level);
}

static void
on_check (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetGameActions *self = user_data;
  int n_wrong = nonet_game_check (get_game (self));
  g_autofree char *text =
      g_strdup_printf (ngettext ("%d digit is wrong. Rewind goes back to before it.",
                                 "%d digits are wrong. Rewind goes back to before them.", n_wrong),
                       n_wrong);

  nonet_tutor_close (self->tutor);
  if (n_wrong > 0)
    nonet_notice_show_with_button (self->notice, text, _ ("Rewind"), "win.rewind");
  else
    nonet_notice_show (self->notice, _ ("Every digit so far is right."));
}

static void
on_rewind (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetGameActions *self = user_data;
  int n_undone = nonet_game_rewind (get_game (self));
  g_autofree char *text =
      g_strdup_printf (ngettext ("Went back %d move. Every digit is right now.",
                                 "Went back %d moves. Every digit is right now.", n_undone),
                       n_undone);

  nonet_tutor_close (self->tutor);
  nonet_notice_show (self->notice, n_undone > 0 ? text : _ ("Every digit so far is right."));
}

/* The game may have been replaced while the question was open. */
static void
on_solve_confirmed (GObject *object)
{
  NonetGameActions *self = NONET_GAME_ACTIONS (object);

  if (self->to_solve != NULL && self->to_solve == get_game (self))
    nonet_game_reveal (self->to_solve);
}

static void
on_solve (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetGameActions *self = user_data;

  g_set_weak_pointer (&self->to_solve, get_game (self));
  nonet_compat_confirm (GTK_WINDOW (self->window), _ ("Show the Solution?"),
                        _ ("This ends the game, and does not count as a win."), _ ("_Solve"),
                        on_solve_confirmed, G_OBJECT (self));
}

static void
on_techniques (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetGameActions *self = user_data;

  nonet_techniques_dialog_show (GTK_WINDOW (self->window), nonet_game_get_puzzle (get_game (self)));
}

static void
on_rules (GSimpleAction *action, GVariant *value, gpointer self)
{
  if (g_action_get_enabled (G_ACTION (action)))
    nonet_game_view_show_rules (NONET_GAME_ACTIONS (self)->view, g_variant_get_boolean (value));
}

static void
on_cage_help (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  nonet_game_view_open_cage_help (NONET_GAME_ACTIONS (self)->view);
}

static const char *const settings_keys[] = { "auto-notes", "show-places", "show-pairs",
                                             "whole-steps" };

static const GActionEntry entries[] = {
  { "digit", on_digit, "i" },
  { "note", on_note, "i" },
  { "corner-mark", on_corner_mark, "i" },
  { "note-color", on_note_color, "i" },
  { "erase", on_erase },
  { "notes", NULL, NULL, "false", on_mode },
  { "corner", NULL, NULL, "false", on_mode },
  { "color", NULL, NULL, "false", on_mode },
  { "fill-notes", on_fill_notes },
  { "select-all", on_select_all },
  { "undo", on_undo },
  { "redo", on_redo },
  { "hint", on_hint },
  { "coach", NULL, NULL, "false", on_coach },
  { "explain", on_explain },
  { "explain-less", on_explain_less },
  { "explain-cell", on_explain_cell },
  { "another-step", on_another_step },
  { "list-steps", on_list_steps },
  { "easy-steps", on_easy_steps },
  { "steps-up-to", on_easy_steps, "s" },
  { "cage-help", on_cage_help },
  { "check", on_check },
  { "rewind", on_rewind },
  { "restart", on_restart },
  { "solve", on_solve },
  { "techniques", on_techniques },
  { "rules", NULL, NULL, "false", on_rules },
  { "pause", NULL, NULL, "false", on_pause },
  { "cancel", on_cancel },
};

static void
nonet_game_actions_finalize (GObject *object)
{
  NonetGameActions *self = NONET_GAME_ACTIONS (object);

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    g_action_map_remove_action (G_ACTION_MAP (self->window), entries[i].name);

  /* GTK may keep the window's actions for longer than the window, and tell it of their changes. */
  for (gsize i = 0; i < G_N_ELEMENTS (settings_keys); i++)
    g_action_map_remove_action (G_ACTION_MAP (self->window), settings_keys[i]);

  g_clear_weak_pointer (&self->to_solve);
  nonet_job_cancel (&self->cancellable);
  g_clear_object (&self->announcer);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->session);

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
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (drop_picked), self);
  g_signal_connect_object (nonet_settings_get (), "changed::digit-first", G_CALLBACK (drop_picked),
                           self, G_CONNECT_SWAPPED);
}

static void
follow_game (NonetGameActions *self)
{
  g_signal_group_set_target (self->game_signals, get_game (self));
  refresh (self);
}

static void
set_view (NonetGameActions *self, NonetGameView *view)
{
  if (self->view != NULL)
    {
      g_signal_handlers_disconnect_by_func (self->view, follow_game, self);
      g_signal_handlers_disconnect_by_func (self->view, refresh, self);
      g_signal_handlers_disconnect_by_data (self->tutor, self);
    }

  self->view = view;
  nonet_announcer_set_view (self->announcer, view);
  self->notice = nonet_game_view_get_notice (view);
  self->tutor = nonet_game_view_get_tutor (view);

  g_signal_connect_object (view, "notify::game", G_CALLBACK (follow_game), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "notify::shows-rules", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->tutor, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  follow_game (self);
}

NonetGameActions *
nonet_game_actions_new (GtkApplicationWindow *window, NonetSession *session)
{
  NonetGameActions *self = g_object_new (NONET_TYPE_GAME_ACTIONS, NULL);

  self->window = GTK_WIDGET (window);
  self->session = g_object_ref (session);
  self->announcer = nonet_announcer_new (window);

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);

  for (gsize i = 0; i < G_N_ELEMENTS (settings_keys); i++)
    {
      g_autoptr (GAction) action =
          g_settings_create_action (nonet_settings_get (), settings_keys[i]);

      g_action_map_add_action (G_ACTION_MAP (window), action);
    }

  g_signal_connect_object (session, "notify", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);

  return self;
}

static void
on_mapping (NonetGameActions *self, GtkWidget *view)
{
  set_view (self, gtk_widget_get_mapped (view) ? NONET_GAME_VIEW (view) : self->solo_view);
}

void
nonet_game_actions_add_view (NonetGameActions *self, NonetGameView *view)
{
  if (self->solo_view == NULL)
    {
      self->solo_view = view;
      set_view (self, view);
      return;
    }

  g_signal_connect_object (view, "map", G_CALLBACK (on_mapping), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (view, "unmap", G_CALLBACK (on_mapping), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

NonetGameView *
nonet_game_actions_get_view (NonetGameActions *self)
{
  return self->view;
}
