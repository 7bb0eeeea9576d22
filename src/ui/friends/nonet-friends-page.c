#include "config.h"

#include "ui/friends/nonet-friends-page.h"

#include <glib/gi18n.h>

#include "engine/nonet-job.h"
#include "ui/compat/nonet-compat.h"
#include "ui/friends/nonet-battle-bar.h"
#include "ui/friends/nonet-battle-words.h"
#include "ui/friends/nonet-room-view.h"
#include "ui/friends/nonet-start-view.h"
#include "ui/game/nonet-game-view.h"
#include "ui/widgets/nonet-spinner.h"
#include "ui/widgets/nonet-toast.h"

struct _NonetFriendsPage
{
  AdwBin parent_instance;

  GtkStack *stack;
  NonetStartView *start_view;
  GtkWidget *connecting_view;
  GtkSpinner *spinner;
  GtkLabel *problem;
  NonetRoomView *room_view;
  GtkWidget *countdown_view;
  GtkLabel *countdown_title;
  GtkLabel *countdown;
  NonetGameView *game_view;
  NonetBattleBar *bar;

  const NonetServices *services;
  NonetBattle *battle;
  NonetBattlePhase phase; /* the one shown */
  gboolean interrupted;
  gboolean joining;     /* whether the seat that was last asked for goes by the form's code */
  NonetGame *to_resign; /* weak; the round that Resign last asked about */
  GCancellable *solving;
  NonetGame *solo_game; /* weak; the solo game that carries this round on */
  guint tick_source;
};

G_DEFINE_FINAL_TYPE (NonetFriendsPage, nonet_friends_page, ADW_TYPE_BIN)

static GParamSpec *game_property;

static char *
dup_rematch_state (const NonetSnapshot *room)
{
  const NonetPlayer *opponent = &room->opponent;

  if (opponent->presence == NONET_PRESENCE_LEFT)
    return g_strdup (_ ("Your friend has left."));

  if (opponent->presence == NONET_PRESENCE_OFFLINE)
    return g_strdup_printf (_ ("%s is offline."), opponent->nickname);

  if (opponent->rematch)
    return g_strdup_printf (_ ("%s wants a rematch."), opponent->nickname);

  if (room->you.rematch)
    return g_strdup_printf (_ ("Waiting for %s…"), opponent->nickname);

  /* Translators: the player's wins, then the opponent's nickname and wins */
  return g_strdup_printf (_ ("Wins: you %d, %s %d"), room->you.wins, opponent->nickname,
                          opponent->wins);
}

static gboolean
is_unsolved (NonetGame *game)
{
  return !nonet_puzzle_is_solution (nonet_game_get_puzzle (game),
                                    nonet_game_get_board (game)->digits);
}

static void
describe_end (const NonetServices *services, NonetGame *game, NonetEnding *ending)
{
  const NonetSnapshot *room = nonet_battle_get_room (services->battle);

  ending->trophy = room->outcome == NONET_OUTCOME_WON;
  ending->heading = nonet_battle_words_dup_outcome (room);
  ending->details = nonet_battle_words_dup_reason (room);
  ending->note = dup_rematch_state (room);
  ending->offers[0] = (NonetOffer){ _ ("_Rematch"), "friends.rematch" };
  ending->offers[2] = (NonetOffer){ _ ("_Leave"), "friends.leave" };
  if (is_unsolved (game))
    /* Translators: a button; solve the rest of a battle's puzzle alone */
    ending->offers[1] = (NonetOffer){ _ ("_Play On"), "friends.play-on" };
}

static const NonetGamePolicy battle_policy = { describe_end, { N_ ("Resign"), "friends.resign" } };

static void refresh (NonetFriendsPage *self);

static void
on_tick (gpointer user_data)
{
  NonetFriendsPage *self = user_data;

  self->tick_source = 0;
  refresh (self);
}

static void
tick_after (NonetFriendsPage *self, gint64 milliseconds)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->tick_source = g_timeout_add_once (milliseconds, on_tick, self);
}

static GtkWidget *
show_countdown (NonetFriendsPage *self)
{
  gint64 left = nonet_battle_get_countdown (self->battle);
  g_autofree char *seconds = g_strdup_printf ("%d", (int)((left + 999) / 1000));
  g_autofree char *category =
      nonet_category_dup_caption (nonet_battle_get_room (self->battle)->category);

  gtk_label_set_text (self->countdown_title,
                      nonet_battle_is_connected (self->battle) ? category : _ ("Reconnecting…"));
  gtk_label_set_text (self->countdown, left > 0 ? seconds : "…");

  if (left > 0)
    tick_after (self, left % 1000 + 1);

  return self->countdown_view;
}

/* A notice can lie over the bar, and must not hide that a player has lost the connection. */
static void
show_bar (NonetFriendsPage *self)
{
  gboolean interrupted;

  if (self->battle == NULL || nonet_battle_get_game (self->battle) == NULL)
    return;

  interrupted = !nonet_battle_is_connected (self->battle) ||
                nonet_battle_get_room (self->battle)->opponent.presence == NONET_PRESENCE_OFFLINE;
  if (interrupted && !self->interrupted)
    nonet_notice_clear (nonet_game_view_get_notice (self->game_view));

  self->interrupted = interrupted;
  nonet_battle_bar_show (self->bar, self->battle);
}

static GtkWidget *
show_board (NonetFriendsPage *self, NonetGame *game)
{
  show_bar (self);

  /* The bar counts down the time that the opponent has to return. */
  if (self->interrupted && nonet_battle_get_phase (self->battle) == NONET_BATTLE_PLAYING)
    tick_after (self, 1000);

  if (game != nonet_game_view_get_game (self->game_view))
    g_signal_connect_object (game, "changed", G_CALLBACK (show_bar), self, G_CONNECT_SWAPPED);

  nonet_game_view_set_game (self->game_view, game);

  return GTK_WIDGET (self->game_view);
}

/* Fills in the view for the present phase, and returns it. */
static GtkWidget *
show_phase (NonetFriendsPage *self)
{
  switch (nonet_battle_get_phase (self->battle))
    {
    case NONET_BATTLE_NONE:
    case NONET_BATTLE_SUSPENDED:
      nonet_start_view_show (self->start_view, self->battle);
      return GTK_WIDGET (self->start_view);
    case NONET_BATTLE_CONNECTING:
      gtk_label_set_text (self->problem, nonet_battle_get_error_message (self->battle));
      return self->connecting_view;
    case NONET_BATTLE_LOBBY:
      nonet_room_view_show (self->room_view, self->battle);
      return GTK_WIDGET (self->room_view);
    case NONET_BATTLE_COUNTDOWN:
      return show_countdown (self);
    default:
      return show_board (self, nonet_battle_get_game (self->battle));
    }
}

static void
focus_view (GtkWidget *view)
{
  if (gtk_widget_get_mapped (view) && !gtk_widget_grab_focus (view))
    gtk_widget_child_focus (view, GTK_DIR_TAB_FORWARD);
}

static void
enable_actions (GtkWidget *page, NonetBattle *battle)
{
  NonetBattlePhase phase = nonet_battle_get_phase (battle);
  const NonetSnapshot *room = nonet_battle_get_room (battle);

  gtk_widget_action_set_enabled (page, "friends.host", phase == NONET_BATTLE_NONE);
  gtk_widget_action_set_enabled (page, "friends.create", phase == NONET_BATTLE_NONE);
  gtk_widget_action_set_enabled (page, "friends.join", phase == NONET_BATTLE_NONE);
  gtk_widget_action_set_enabled (page, "friends.join-nearby", phase == NONET_BATTLE_NONE);
  gtk_widget_action_set_enabled (page, "friends.cancel", phase == NONET_BATTLE_CONNECTING);
  gtk_widget_action_set_enabled (page, "friends.reconnect", phase == NONET_BATTLE_SUSPENDED);
  gtk_widget_action_set_enabled (page, "friends.play-on", phase == NONET_BATTLE_FINISHED);
  gtk_widget_action_set_enabled (page, "friends.copy-invite", phase == NONET_BATTLE_LOBBY);
  gtk_widget_action_set_enabled (page, "friends.ready",
                                 phase == NONET_BATTLE_LOBBY && !room->you.ready);
  gtk_widget_action_set_enabled (page, "friends.resign", phase == NONET_BATTLE_PLAYING);
  gtk_widget_action_set_enabled (page, "friends.rematch",
                                 phase == NONET_BATTLE_FINISHED && !room->you.rematch &&
                                     room->opponent.presence != NONET_PRESENCE_LEFT);
}

static void
refresh (NonetFriendsPage *self)
{
  GtkWidget *view;

  if (self->battle == NULL)
    return;

  g_clear_handle_id (&self->tick_source, g_source_remove);
  enable_actions (GTK_WIDGET (self), self->battle);
  g_object_notify_by_pspec (G_OBJECT (self), game_property);
  view = show_phase (self);
  nonet_spinner_set_waiting (self->spinner, view == self->connecting_view);

  if (self->phase != nonet_battle_get_phase (self->battle))
    {
      self->phase = nonet_battle_get_phase (self->battle);
      gtk_stack_set_visible_child (self->stack, view);
      focus_view (view);
    }
}

static void
on_host (GtkWidget *page, const char *name, GVariant *parameter)
{
  NonetFriendsPage *self = NONET_FRIENDS_PAGE (page);
  g_autofree char *nickname = nonet_battle_words_dup_nickname (self->services->account);

  self->joining = FALSE;
  nonet_battle_host (self->battle, nonet_start_view_get_category (self->start_view), nickname);
}

static void
on_create (GtkWidget *page, const char *name, GVariant *parameter)
{
  NonetFriendsPage *self = NONET_FRIENDS_PAGE (page);
  g_autofree char *nickname = nonet_battle_words_dup_nickname (self->services->account);
  g_autofree char *server = nonet_start_view_dup_server (
      self->start_view, _ ("Enter a server’s address, or host on this computer."));

  self->joining = FALSE;
  if (server != NULL)
    nonet_battle_create (self->battle, server, nonet_start_view_get_category (self->start_view),
                         nickname);
}

static void
on_join (GtkWidget *page, const char *name, GVariant *parameter)
{
  NonetFriendsPage *self = NONET_FRIENDS_PAGE (page);
  const char *text = g_variant_get_string (parameter, NULL);
  g_autofree char *nickname = nonet_battle_words_dup_nickname (self->services->account);
  g_autofree char *server = NULL;

  self->joining = TRUE;
  if (nonet_invite_detect (text))
    {
      gtk_widget_activate_action (GTK_WIDGET (self->start_view), "app.open-text", "s", text);
      return;
    }

  server = nonet_start_view_dup_server (
      self->start_view, _ ("A code needs its server’s address, which your friend sees below it."));
  if (server != NULL)
    nonet_battle_join (self->battle, server, text, nickname);
}

static void
on_join_nearby (GtkWidget *page, const char *name, GVariant *parameter)
{
  NonetFriendsPage *self = NONET_FRIENDS_PAGE (page);
  g_autofree char *nickname = nonet_battle_words_dup_nickname (self->services->account);
  const char *server;
  const char *code;

  g_variant_get (parameter, "(&s&s)", &server, &code);
  self->joining = FALSE;
  nonet_battle_join (self->battle, server, code, nickname);
}

static void
on_cancel (GtkWidget *page, const char *name, GVariant *parameter)
{
  nonet_battle_cancel (NONET_FRIENDS_PAGE (page)->battle);
}

static void
on_reconnect (GtkWidget *page, const char *name, GVariant *parameter)
{
  nonet_battle_reconnect (NONET_FRIENDS_PAGE (page)->battle);
}

static void
on_copy_invite (GtkWidget *page, const char *name, GVariant *parameter)
{
  NonetFriendsPage *self = NONET_FRIENDS_PAGE (page);
  g_autofree char *invite = nonet_battle_dup_invite (self->battle);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->start_view)), invite);
  nonet_toast_show (GTK_WIDGET (self), _ ("The invite link was copied."));
}

static void
on_ready (GtkWidget *page, const char *name, GVariant *parameter)
{
  nonet_battle_ready (NONET_FRIENDS_PAGE (page)->battle);
}

/* The next round may have begun meanwhile. */
static void
resign (GObject *page)
{
  NonetFriendsPage *self = NONET_FRIENDS_PAGE (page);

  if (self->to_resign != NULL && self->to_resign == nonet_battle_get_game (self->battle))
    nonet_battle_resign (self->battle);
}

static void
leave (GObject *battle)
{
  nonet_battle_leave (NONET_BATTLE (battle));
}

static void
on_resign (GtkWidget *page, const char *name, GVariant *parameter)
{
  NonetFriendsPage *self = NONET_FRIENDS_PAGE (page);

  /* A resignation would wait for a server that may never come back. */
  if (!nonet_battle_is_connected (self->battle))
    {
      nonet_compat_confirm (self->services->window, _ ("Leave This Battle?"),
                            _ ("The server cannot be reached. If you leave, you cannot come back."),
                            _ ("_Leave"), leave, G_OBJECT (self->battle));
      return;
    }

  g_set_weak_pointer (&self->to_resign, nonet_battle_get_game (self->battle));
  nonet_compat_confirm (self->services->window, _ ("Resign This Battle?"),
                        _ ("Your friend wins. You can still ask for a rematch."), _ ("_Resign"),
                        resign, G_OBJECT (self));
}

static void
on_rematch (GtkWidget *page, const char *name, GVariant *parameter)
{
  nonet_battle_rematch (NONET_FRIENDS_PAGE (page)->battle);
}

/* Like a game from a review, it is practice, and takes the place of no other. */
static void
on_solved (gpointer owner, gpointer result, const GError *error)
{
  NonetFriendsPage *self = owner;
  NonetGameState *state = result;
  const NonetGameState *ended = nonet_game_get_state (nonet_battle_get_game (self->battle));

  if (state == NULL)
    {
      nonet_toast_show (GTK_WIDGET (self), error->message);
      return;
    }

  for (guint i = 1; i <= ended->history.position; i++)
    nonet_history_push (&state->history,
                        &(NonetTurn){ nonet_history_get (&ended->history, i)->board });

  state->uncounted = TRUE;
  state->known = TRUE;
  state->cursor = ended->cursor;
  nonet_game_state_begin_timeline (state);

  nonet_navigator_show_tab (self->services->navigator, "play");
  nonet_session_start (self->services->session, state);
  g_set_weak_pointer (&self->solo_game, nonet_session_get_game (self->services->session));
}

static void
on_play_on (GtkWidget *page, const char *name, GVariant *parameter)
{
  NonetFriendsPage *self = NONET_FRIENDS_PAGE (page);

  if (self->solo_game != NULL &&
      self->solo_game == nonet_session_get_game (self->services->session))
    nonet_navigator_show_tab (self->services->navigator, "play");
  else
    nonet_job_solve (nonet_game_get_puzzle (nonet_battle_get_game (self->battle)),
                     nonet_job_supersede (&self->solving), on_solved, self);
}

static void
on_leave (GtkWidget *page, const char *name, GVariant *parameter)
{
  nonet_battle_leave (NONET_FRIENDS_PAGE (page)->battle);
}

static void
on_phase_changed (NonetFriendsPage *self)
{
  nonet_job_cancel (&self->solving);
  g_clear_weak_pointer (&self->solo_game);

  if (nonet_battle_get_room (self->battle) == NULL)
    return;

  self->joining = FALSE;
  nonet_start_view_reset (self->start_view);
}

/* A failure that the form shows needs no toast, which a later handler would give it. */
static void
on_failed (NonetFriendsPage *self, const GError *error)
{
  if (self->joining && gtk_widget_get_mapped (GTK_WIDGET (self->start_view)))
    {
      nonet_start_view_refuse_code (self->start_view, error->message);
      g_signal_stop_emission_by_name (self->battle, "failed");
    }

  self->joining = FALSE;
}

static void
nonet_friends_page_map (GtkWidget *widget)
{
  NonetFriendsPage *self = NONET_FRIENDS_PAGE (widget);

  GTK_WIDGET_CLASS (nonet_friends_page_parent_class)->map (widget);

  refresh (self);
  focus_view (gtk_stack_get_visible_child (self->stack));
}

static void
nonet_friends_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NonetBattle *battle = NONET_FRIENDS_PAGE (object)->battle;

  g_value_set_object (value, battle != NULL ? nonet_battle_get_game (battle) : NULL);
}

static void
nonet_friends_page_dispose (GObject *object)
{
  NonetFriendsPage *self = NONET_FRIENDS_PAGE (object);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  g_clear_weak_pointer (&self->to_resign);
  g_clear_weak_pointer (&self->solo_game);
  nonet_job_cancel (&self->solving);

  G_OBJECT_CLASS (nonet_friends_page_parent_class)->dispose (object);
}

static void
nonet_friends_page_class_init (NonetFriendsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nonet_friends_page_dispose;
  G_OBJECT_CLASS (klass)->get_property = nonet_friends_page_get_property;
  widget_class->map = nonet_friends_page_map;

  game_property = g_param_spec_object ("game", NULL, NULL, NONET_TYPE_GAME,
                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, game_property);

  gtk_widget_class_install_action (widget_class, "friends.host", NULL, on_host);
  gtk_widget_class_install_action (widget_class, "friends.create", NULL, on_create);
  gtk_widget_class_install_action (widget_class, "friends.join", "s", on_join);
  gtk_widget_class_install_action (widget_class, "friends.join-nearby", "(ss)", on_join_nearby);
  gtk_widget_class_install_action (widget_class, "friends.cancel", NULL, on_cancel);
  gtk_widget_class_install_action (widget_class, "friends.reconnect", NULL, on_reconnect);
  gtk_widget_class_install_action (widget_class, "friends.play-on", NULL, on_play_on);
  gtk_widget_class_install_action (widget_class, "friends.copy-invite", NULL, on_copy_invite);
  gtk_widget_class_install_action (widget_class, "friends.ready", NULL, on_ready);
  gtk_widget_class_install_action (widget_class, "friends.resign", NULL, on_resign);
  gtk_widget_class_install_action (widget_class, "friends.rematch", NULL, on_rematch);
  gtk_widget_class_install_action (widget_class, "friends.leave", NULL, on_leave);

  g_type_ensure (NONET_TYPE_ROOM_VIEW);
  g_type_ensure (NONET_TYPE_START_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/friends/nonet-friends-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetFriendsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, NonetFriendsPage, start_view);
  gtk_widget_class_bind_template_child (widget_class, NonetFriendsPage, connecting_view);
  gtk_widget_class_bind_template_child (widget_class, NonetFriendsPage, spinner);
  gtk_widget_class_bind_template_child (widget_class, NonetFriendsPage, problem);
  gtk_widget_class_bind_template_child (widget_class, NonetFriendsPage, room_view);
  gtk_widget_class_bind_template_child (widget_class, NonetFriendsPage, countdown_view);
  gtk_widget_class_bind_template_child (widget_class, NonetFriendsPage, countdown_title);
  gtk_widget_class_bind_template_child (widget_class, NonetFriendsPage, countdown);
}

static void
nonet_friends_page_init (NonetFriendsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
nonet_friends_page_new (const NonetServices *services)
{
  NonetFriendsPage *self = g_object_new (NONET_TYPE_FRIENDS_PAGE, NULL);
  NonetBattle *battle = services->battle;

  self->services = services;
  self->battle = battle;
  self->bar = g_object_new (NONET_TYPE_BATTLE_BAR, NULL);
  self->game_view = nonet_game_view_new (services, &battle_policy, GTK_WIDGET (self->bar));
  gtk_stack_add_child (self->stack, GTK_WIDGET (self->game_view));
  nonet_start_view_set_services (self->start_view, services);

  g_signal_connect_object (battle, "notify::phase", G_CALLBACK (on_phase_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (battle, "failed", G_CALLBACK (on_failed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (battle, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (nonet_battle_get_host (battle), "notify::running", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
  refresh (self);

  return GTK_WIDGET (self);
}
