#include "config.h"

#include "ui/game/nonet-game-view.h"

#include <glib/gi18n.h>

#include "engine/nonet-game.h"
#include "store/nonet-past-games.h"
#include "ui/compat/nonet-dialog.h"
#include "ui/game/nonet-advice-bar.h"
#include "ui/game/nonet-cage-help.h"
#include "ui/game/nonet-game-actions.h"
#include "ui/game/nonet-game-layout.h"
#include "ui/game/nonet-game-popover.h"
#include "ui/game/nonet-rules-panel.h"
#include "ui/game/nonet-step-list.h"
#include "ui/widgets/nonet-advice-card.h"
#include "ui/widgets/nonet-focus.h"
#include "ui/widgets/nonet-game-board.h"
#include "ui/widgets/nonet-pad.h"
#include "ui/widgets/nonet-settings.h"
#include "ui/widgets/nonet-spinner.h"
#include "ui/widgets/nonet-style.h"
#include "ui/widgets/nonet-tool-face.h"

struct _NonetGameView
{
  GtkWidget parent_instance;

  NonetStatusBar *status_bar;
  GtkWidget *board_area;
  NonetGameBoard *board;
  GtkWidget *resume_button;
  GtkSpinner *spinner;
  NonetPad *pad;
  NonetKeyGrid *tools;
  GtkWidget *corner_button;
  GtkWidget *color_button;
  GtkWidget *help_button;
  NonetToolFace *hint_face;
  NonetCageHelp *cage_help;
  GtkMenuButton *cage_button;
  NonetEndCard *end_card;
  NonetNotice *notice;
  NonetAdviceCard *advice_card;
  NonetStepList *step_list;
  NonetRulesPanel *rules_panel;
  NonetAdviceBar *advice_bar;

  const NonetServices *services;
  const NonetGamePolicy *policy;
  NonetTutor *tutor;
  NonetGame *game;
  GSignalGroup *game_signals;
  gboolean waiting;
};

G_DEFINE_FINAL_TYPE (NonetGameView, nonet_game_view, GTK_TYPE_WIDGET)

enum
{
  PROP_GAME = 1,
  PROP_SHOWS_RULES,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

/* At most one of the three is visible. */
static GtkWidget *
get_advice (NonetGameView *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->step_list)))
    return GTK_WIDGET (self->step_list);

  return nonet_game_view_shows_rules (self) ? GTK_WIDGET (self->rules_panel)
                                            : GTK_WIDGET (self->advice_card);
}

static NonetGameLayout
get_layout (NonetGameView *self)
{
  return (NonetGameLayout){
    .board = self->board_area,
    .status = GTK_WIDGET (self->status_bar),
    .pad = NONET_KEY_GRID (self->pad),
    .tools = self->tools,
    .cage_help = GTK_WIDGET (self->cage_help),
    .cage_button = GTK_WIDGET (self->cage_button),
    .end_card = GTK_WIDGET (self->end_card),
    .notice = self->notice,
    .advice = get_advice (self),
    .advice_is_list = gtk_widget_get_visible (GTK_WIDGET (self->step_list)),
    .advice_is_rules = nonet_game_view_shows_rules (self),
    .advice_bar = GTK_WIDGET (self->advice_bar),
  };
}

static void
show_keys (NonetGameView *self)
{
  int left = nonet_game_get_hints_left (self->game);
  /* Translators: a short label for a button, with the number of hints left */
  g_autofree char *counted = g_strdup_printf (_ ("Hint (%d)"), left);

  g_object_set (self->hint_face, "label", left == NONET_HINTS_UNLIMITED ? _ ("Hint") : counted,
                NULL);
  nonet_pad_show_game (self->pad, self->game);
}

static void
show_end (NonetGameView *self)
{
  g_autofree char *time = nonet_clock_format (nonet_game_get_time (self->game));
  const NonetGameState *state = nonet_game_get_state (self->game);
  NonetEnding ending = { .practice = NONET_TECHNIQUE_NONE };

  if (!nonet_game_state_is_over (state))
    return;

  ending.trophy = nonet_game_get_status (self->game) == NONET_GAME_WON;
  self->policy->describe_end (self->services, self->game, &ending);

  if (nonet_past_games_accepts (state))
    /* Translators: A verb: go through the moves of the game that has ended */
    ending.offers[NONET_N_OFFERS - 1] =
        (NonetOffer){ _ ("Review"), "win.review", g_variant_new_string (state->id) };

  if (ending.heading == NULL)
    /* Translators: %s is a time, such as 04:12 */
    ending.heading = g_strdup_printf (_ ("Solved in %s"), time);

  nonet_end_card_take (self->end_card, &ending);
}

/* An open menu keeps the keys, and hands them back when it closes. */
static void
focus_board (NonetGameView *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && !nonet_focus_is_in_menu (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
show_status (NonetGameView *self)
{
  gboolean over = nonet_game_state_is_over (nonet_game_get_state (self->game));

  nonet_notice_clear (self->notice);
  gtk_menu_button_popdown (self->cage_button);
  if (over)
    nonet_game_view_show_rules (self, FALSE);

  show_end (self);
  gtk_widget_set_visible (GTK_WIDGET (self->end_card), over);
  gtk_widget_set_visible (self->resume_button,
                          nonet_game_get_status (self->game) == NONET_GAME_PAUSED);

  focus_board (self);
}

static void
show_advice (NonetGameView *self)
{
  const NonetFrame *frame = nonet_tutor_get_frame (self->tutor);
  NonetTutorPhase phase = nonet_tutor_get_phase (self->tutor);
  gboolean has_card = phase != NONET_TUTOR_CLOSED && phase != NONET_TUTOR_LIST;

  if (has_card != gtk_widget_get_visible (GTK_WIDGET (self->advice_card)) ||
      phase == NONET_TUTOR_CLOSED)
    focus_board (self);

  if (phase != NONET_TUTOR_CLOSED)
    {
      nonet_notice_clear (self->notice);
      nonet_game_view_show_rules (self, FALSE);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->advice_card), has_card);
  nonet_advice_card_show_tutor (self->advice_card, self->tutor);
  nonet_game_board_set_marks (self->board, frame != NULL ? &frame->marks : NULL);
}

static gboolean
is_on_screen (GtkWidget *widget)
{
  GdkSurface *surface;

  if (!gtk_widget_get_mapped (widget) ||
      nonet_dialog_is_open (GTK_WINDOW (gtk_widget_get_root (widget))))
    return FALSE;

  surface = gtk_native_get_surface (gtk_widget_get_native (widget));

  return (gdk_toplevel_get_state (GDK_TOPLEVEL (surface)) & GDK_TOPLEVEL_STATE_MINIMIZED) == 0;
}

/* A hidden clock in a window without the focus need not wake the computer. */
static gboolean
is_watched (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget) &&
         (gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (widget))) ||
          g_settings_get_boolean (nonet_settings_get (), "show-timer"));
}

static void
update_in_view (NonetGameView *self)
{
  if (self->game == NULL)
    return;

  nonet_game_set_in_view (self->game, is_on_screen (GTK_WIDGET (self)) && !self->waiting);
  nonet_game_set_watched (self->game, is_watched (GTK_WIDGET (self)));
}

static void
show_rule (NonetGameView *self)
{
  if (self->game != NULL && !self->waiting && gtk_widget_get_mapped (GTK_WIDGET (self)))
    nonet_rules_panel_introduce (self->rules_panel, self->notice, self->game,
                                 nonet_session_get_results (self->services->session));
}

void
nonet_game_view_set_game (NonetGameView *self, NonetGame *game)
{
  g_return_if_fail (NONET_IS_GAME_VIEW (self));
  g_return_if_fail (NONET_IS_GAME (game));

  if (game == self->game)
    {
      show_end (self);
      return;
    }

  if (self->game != NULL)
    {
      nonet_game_set_in_view (self->game, FALSE);
      nonet_game_set_watched (self->game, FALSE);
    }

  g_settings_bind (nonet_settings_get (), "checking", game, "checking", G_SETTINGS_BIND_GET);
  g_settings_bind (nonet_settings_get (), "limit-hints", game, "limit-hints", G_SETTINGS_BIND_GET);
  g_settings_bind (nonet_settings_get (), "auto-notes", game, "auto-notes", G_SETTINGS_BIND_GET);

  g_signal_group_set_target (self->game_signals, game);
  g_set_object (&self->game, game);
  nonet_game_view_show_rules (self, FALSE);
  nonet_tutor_set_game (self->tutor, game);
  nonet_status_bar_set_game (self->status_bar, game);
  nonet_game_board_set_game (self->board, game);
  gtk_widget_set_visible (self->help_button, nonet_game_allows (game, NONET_AID_EXPLAIN));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);

  update_in_view (self);
  show_keys (self);
  show_status (self);
  show_rule (self);
}

static void
add_cage_popover (GtkMenuButton *button, gpointer self)
{
  GtkWidget *help = g_object_new (NONET_TYPE_CAGE_HELP, NULL);

  g_object_bind_property (self, "game", help, "game", G_BINDING_SYNC_CREATE);
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", help, NULL));
}

static void
on_notes_held (NonetGameView *self, double x, double y, GtkGesture *gesture)
{
  /* Claiming the press keeps the button from toggling when it is let go. */
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.fill-notes", NULL);
}

static void
on_rules_toggled (NonetGameView *self)
{
  focus_board (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOWS_RULES]);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *args, gpointer user_data)
{
  return gtk_widget_get_focus_child (widget) == GTK_WIDGET (NONET_GAME_VIEW (widget)->cage_help) &&
         gtk_widget_grab_focus (widget);
}

static gboolean
nonet_game_view_grab_focus (GtkWidget *widget)
{
  NonetGameView *self = NONET_GAME_VIEW (widget);

  if (gtk_widget_get_visible (GTK_WIDGET (self->end_card)))
    return gtk_widget_grab_focus (GTK_WIDGET (self->end_card));

  if (gtk_widget_get_visible (self->resume_button) && gtk_widget_grab_focus (self->resume_button))
    return TRUE;

  return gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

/* Tab follows the template's order, where GTK would go by place and by grab_focus(). */
static gboolean
nonet_game_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean forward = direction == GTK_DIR_TAB_FORWARD;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (!forward && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (nonet_game_view_parent_class)->focus (widget, direction);

  if (child == NULL)
    child = forward ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);

  while (child != NULL &&
         !(gtk_widget_get_mapped (child) && gtk_widget_child_focus (child, direction)))
    child = forward ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);

  return child != NULL;
}

static void
nonet_game_view_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nonet_game_view_parent_class)->realize (widget);

  g_signal_connect_object (gtk_native_get_surface (gtk_widget_get_native (widget)), "notify::state",
                           G_CALLBACK (update_in_view), widget, G_CONNECT_SWAPPED);

  /* A dialog either takes the focus from the window or, on newer versions, opens inside it. */
  g_signal_connect_object (gtk_widget_get_root (widget), "notify::is-active",
                           G_CALLBACK (update_in_view), widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_root (widget), "notify::visible-dialog",
                           G_CALLBACK (update_in_view), widget, G_CONNECT_SWAPPED);
}

static void
nonet_game_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nonet_game_view_parent_class)->map (widget);

  update_in_view (NONET_GAME_VIEW (widget));
  show_rule (NONET_GAME_VIEW (widget));
  gtk_widget_grab_focus (widget);
}

static void
nonet_game_view_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nonet_game_view_parent_class)->unmap (widget);

  update_in_view (NONET_GAME_VIEW (widget));
}

static void
nonet_game_view_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  NonetGameLayout layout = get_layout (NONET_GAME_VIEW (widget));

  *minimum = *natural = nonet_game_layout_get_minimum (&layout, orientation);
}

static void
nonet_game_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NonetGameLayout layout = get_layout (NONET_GAME_VIEW (widget));

  nonet_style_set_class (widget, "zoomed", nonet_game_layout_allocate (&layout, width, height) > 1);
}

static void
nonet_game_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_GAME)
    g_value_set_object (value, NONET_GAME_VIEW (object)->game);
  else
    g_value_set_boolean (value, nonet_game_view_shows_rules (NONET_GAME_VIEW (object)));
}

static void
nonet_game_view_dispose (GObject *object)
{
  NonetGameView *self = NONET_GAME_VIEW (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->tutor);
  g_clear_object (&self->game);
  gtk_widget_dispose_template (GTK_WIDGET (self), NONET_TYPE_GAME_VIEW);

  while (gtk_widget_get_first_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (GTK_WIDGET (self)));

  G_OBJECT_CLASS (nonet_game_view_parent_class)->dispose (object);
}

static void
nonet_game_view_class_init (NonetGameViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nonet_game_view_dispose;
  G_OBJECT_CLASS (klass)->get_property = nonet_game_view_get_property;
  widget_class->grab_focus = nonet_game_view_grab_focus;
  widget_class->focus = nonet_game_view_focus;
  widget_class->realize = nonet_game_view_realize;
  widget_class->map = nonet_game_view_map;
  widget_class->unmap = nonet_game_view_unmap;
  widget_class->measure = nonet_game_view_measure;
  widget_class->size_allocate = nonet_game_view_size_allocate;

  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, NONET_TYPE_GAME,
                                               G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_SHOWS_RULES] = g_param_spec_boolean ("shows-rules", NULL, NULL, FALSE,
                                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);

  g_type_ensure (NONET_TYPE_ADVICE_BAR);
  g_type_ensure (NONET_TYPE_ADVICE_CARD);
  g_type_ensure (NONET_TYPE_GAME_BOARD);
  g_type_ensure (NONET_TYPE_CAGE_HELP);
  g_type_ensure (NONET_TYPE_END_CARD);
  g_type_ensure (NONET_TYPE_KEY_GRID);
  g_type_ensure (NONET_TYPE_NOTICE);
  g_type_ensure (NONET_TYPE_PAD);
  g_type_ensure (NONET_TYPE_RULES_PANEL);
  g_type_ensure (NONET_TYPE_STATUS_BAR);
  g_type_ensure (NONET_TYPE_STEP_LIST);
  g_type_ensure (NONET_TYPE_TOOL_FACE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/game/nonet-game-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetGameView, status_bar);
  gtk_widget_class_bind_template_child (widget_class, NonetGameView, board_area);
  gtk_widget_class_bind_template_child (widget_class, NonetGameView, board);
  gtk_widget_class_bind_template_child (widget_class, NonetGameView, resume_button);
  gtk_widget_class_bind_template_child (widget_class, NonetGameView, spinner);
  gtk_widget_class_bind_template_child (widget_class, NonetGameView, pad);
  gtk_widget_class_bind_template_child (widget_class, NonetGameView, tools);
  gtk_widget_class_bind_template_child (widget_class, NonetGameView, corner_button);
  gtk_widget_class_bind_template_child (widget_class, NonetGameView, color_button);
  gtk_widget_class_bind_template_child (widget_class, NonetGameView, help_button);
  gtk_widget_class_bind_template_child (widget_class, NonetGameView, hint_face);
  gtk_widget_class_bind_template_child (widget_class, NonetGameView, cage_help);
  gtk_widget_class_bind_template_child (widget_class, NonetGameView, cage_button);
  gtk_widget_class_bind_template_child (widget_class, NonetGameView, end_card);
  gtk_widget_class_bind_template_child (widget_class, NonetGameView, notice);
  gtk_widget_class_bind_template_child (widget_class, NonetGameView, advice_card);
  gtk_widget_class_bind_template_child (widget_class, NonetGameView, advice_bar);
  gtk_widget_class_bind_template_child (widget_class, NonetGameView, step_list);
  gtk_widget_class_bind_template_child (widget_class, NonetGameView, rules_panel);
  gtk_widget_class_bind_template_callback (widget_class, on_rules_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_notes_held);
}

static void
nonet_game_view_init (NonetGameView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nonet_game_popover_defer (self->cage_button, add_cage_popover, self);
  g_settings_bind (nonet_settings_get (), "more-tools", self->corner_button, "visible",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (nonet_settings_get (), "more-tools", self->color_button, "visible",
                   G_SETTINGS_BIND_GET);

  g_signal_connect_object (nonet_settings_get (), "changed::show-timer",
                           G_CALLBACK (update_in_view), self, G_CONNECT_SWAPPED);

  self->tutor = nonet_tutor_new ();
  g_signal_connect_object (self->tutor, "changed", G_CALLBACK (show_advice), self,
                           G_CONNECT_SWAPPED);
  nonet_advice_bar_set_tutor (self->advice_bar, self->tutor);
  nonet_step_list_set_tutor (self->step_list, self->tutor);

  self->game_signals = g_signal_group_new (NONET_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (show_keys), self);
  g_signal_group_connect_swapped (self->game_signals, "notify", G_CALLBACK (show_keys), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::status", G_CALLBACK (show_status),
                                  self);
}

NonetGameView *
nonet_game_view_new (const NonetServices *services,
                     const NonetGamePolicy *policy,
                     GtkWidget *summary)
{
  NonetGameView *self = g_object_new (NONET_TYPE_GAME_VIEW, NULL);

  self->services = services;
  self->policy = policy;
  nonet_status_bar_set_up (self->status_bar, &policy->status, summary);
  nonet_game_actions_add_view (services->game_actions, self);

  return self;
}

const NonetServices *
nonet_game_view_get_services (NonetGameView *self)
{
  return self->services;
}

void
nonet_game_view_set_waiting (NonetGameView *self, gboolean waiting)
{
  self->waiting = waiting;
  nonet_spinner_set_waiting (self->spinner, waiting);
  update_in_view (self);
  show_rule (self);
}

NonetGame *
nonet_game_view_get_game (NonetGameView *self)
{
  g_return_val_if_fail (NONET_IS_GAME_VIEW (self), NULL);

  return self->game;
}

NonetNotice *
nonet_game_view_get_notice (NonetGameView *self)
{
  g_return_val_if_fail (NONET_IS_GAME_VIEW (self), NULL);

  return self->notice;
}

void
nonet_game_view_open_cage_help (NonetGameView *self)
{
  g_return_if_fail (NONET_IS_GAME_VIEW (self));

  if (gtk_widget_get_mapped (GTK_WIDGET (self->cage_button)))
    gtk_menu_button_popup (self->cage_button);
  else if (gtk_widget_get_mapped (GTK_WIDGET (self->cage_help)))
    gtk_widget_child_focus (GTK_WIDGET (self->cage_help), GTK_DIR_TAB_FORWARD);
}

gboolean
nonet_game_view_shows_rules (NonetGameView *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->rules_panel));
}

void
nonet_game_view_show_rules (NonetGameView *self, gboolean shown)
{
  if (!shown)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->rules_panel), FALSE);
      return;
    }

  nonet_tutor_close (self->tutor);
  nonet_rules_panel_open (self->rules_panel, nonet_game_get_puzzle (self->game));
}

NonetTutor *
nonet_game_view_get_tutor (NonetGameView *self)
{
  g_return_val_if_fail (NONET_IS_GAME_VIEW (self), NULL);

  return self->tutor;
}
