#include "config.h"

#include "ui/shell/nonet-window.h"

#include <glib/gi18n.h>

#include "ui/game/nonet-game-actions.h"
#include "ui/game/nonet-game-popover.h"
#include "ui/open/nonet-collection-page.h"
#include "ui/open/nonet-opening.h"
#include "ui/play/nonet-game-chooser.h"
#include "ui/print/nonet-print-dialog.h"
#include "ui/share/nonet-share.h"
#include "ui/shell/nonet-help.h"
#include "ui/shell/nonet-pages.h"
#include "ui/shell/nonet-preferences.h"
#include "ui/widgets/nonet-keys.h"
#include "ui/widgets/nonet-settings.h"
#include "ui/widgets/nonet-style.h"
#include "ui/widgets/nonet-toast.h"

#if HAVE_ONLINE
#include "ui/friends/nonet-hosting.h"
#endif

/* A longer wait for a file or a paste moves to the board, which has the spinner and Cancel. */
#define LONG_WAIT_MS 700
/* What the header's buttons and the window's controls take, beside the switcher. */
#define HEADER_RESERVE 380

struct _NonetWindow
{
  AdwApplicationWindow parent_instance;

  AdwHeaderBar *header;
  GtkMenuButton *new_button;
  GtkWidget *style_button;
  GtkMenuButton *menu_button;
  GMenu *main_menu;
  NonetNavigator *navigator;
  GtkWidget *back_button;
  GtkWidget *switcher_holder;
  AdwViewSwitcher *switcher;
  GtkLabel *title;
  AdwViewSwitcherBar *bar;

  NonetServices services;
  GPtrArray *controllers;     /* from nonet_pages_start(); NULL once the window has closed */
  GSignalGroup *page_signals; /* of the page on screen */
  AdwToast *failure;          /* weak; NULL unless it is showing that saving fails */
  gboolean narrow;
  guint header_source;
  guint wait_source;
  guint prepare_source;
};

G_DEFINE_FINAL_TYPE (NonetWindow, nonet_window, ADW_TYPE_APPLICATION_WINDOW)

static void
show_style (GtkWidget *widget)
{
  NonetWindow *self = NONET_WINDOW (widget);
  gboolean dark = nonet_style_is_dark ();
  const char *label = dark ? _ ("Switch to Light Style") : _ ("Switch to Dark Style");

  gtk_button_set_icon_name (GTK_BUTTON (self->style_button),
                            dark ? "nonet-sun-symbolic" : "nonet-moon-symbolic");
  gtk_widget_set_tooltip_text (self->style_button, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->style_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  nonet_style_set_class (widget, "night", dark);
}

static void
show_header (NonetWindow *self)
{
  const char *title = nonet_navigator_get_title (self->navigator);
  gboolean on_tab = title == NULL;

  if (self->narrow)
    adw_view_switcher_bar_set_stack (self->bar, nonet_navigator_get_stack (self->navigator));

  gtk_widget_set_visible (self->back_button, !on_tab);
  gtk_widget_set_visible (GTK_WIDGET (self->new_button), on_tab);
  gtk_widget_set_visible (self->switcher_holder, on_tab && !self->narrow);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), on_tab && self->narrow);
  gtk_widget_set_visible (self->style_button, on_tab || !self->narrow);
  gtk_widget_set_visible (GTK_WIDGET (self->title), !on_tab);
  gtk_label_set_text (self->title, title);
}

static void
on_narrow_changed (gpointer user_data)
{
  NonetWindow *self = user_data;

  self->header_source = 0;
  show_header (self);
}

static NonetCollection *
get_collection_on_screen (NonetWindow *self)
{
  gpointer page = nonet_navigator_get_shown (self->navigator);

  return NONET_IS_COLLECTION_PAGE (page) ? nonet_collection_page_get_collection (page) : NULL;
}

/* A page that shows a puzzle has the property "game", and a collection has none. On any other page,
 * it is the session's game.
 */
static NonetGame *
dup_game_on_screen (NonetWindow *self)
{
  GtkWidget *page = nonet_navigator_get_shown (self->navigator);
  gpointer holder = g_object_class_find_property (G_OBJECT_GET_CLASS (page), "game") != NULL
                        ? (gpointer)page
                        : self->services.session;
  NonetGame *game = NULL;

  if (get_collection_on_screen (self) == NULL)
    g_object_get (holder, "game", &game, NULL);

  return game;
}

static void
enable (gpointer actions, const char *name, gboolean enabled)
{
  if (actions != NULL)
    g_object_set (g_action_map_lookup_action (actions, name), "enabled", enabled, NULL);
}

/* Printing needs no game, since it can also deal puzzles. */
static void
update_copying (NonetWindow *self)
{
  g_autoptr (NonetGame) game = dup_game_on_screen (self);
  gboolean allowed = game != NULL && nonet_game_allows (game, NONET_AID_COPY);

  enable (self, "share", allowed);
  enable (self, "copy", allowed);
  enable (gtk_window_get_application (GTK_WINDOW (self)), "print", allowed || game == NULL);
}

static void
on_moved (NonetWindow *self)
{
  gtk_menu_button_popdown (self->new_button);
  show_header (self);
  g_signal_group_set_target (self->page_signals, nonet_navigator_get_shown (self->navigator));
  update_copying (self);
}

static void
show_failure (NonetWindow *self)
{
  const char *failure =
      nonet_data_folder_get_failure (nonet_session_get_folder (self->services.session));
  g_autofree char *text = NULL;

  if (self->failure != NULL)
    adw_toast_dismiss (self->failure);

  if (failure == NULL)
    return;

  /* Translators: %s is a sentence that gives the cause */
  text = g_strdup_printf (
      _ ("Your progress could not be saved. %s You can play on, and Nonet keeps trying."), failure);
  g_set_weak_pointer (&self->failure, nonet_toast_show_problem (GTK_WIDGET (self), text));
}

static void
add_game_chooser (GtkMenuButton *button, gpointer user_data)
{
  gtk_menu_button_set_popover (button, g_object_new (NONET_TYPE_GAME_CHOOSER, NULL));
}

static gboolean
pop_up_when_placed (GtkWidget *button, GdkFrameClock *clock, gpointer user_data)
{
  if (gtk_widget_get_mapped (button) && gtk_widget_get_width (button) == 0)
    return G_SOURCE_CONTINUE;

  if (gtk_widget_get_mapped (button))
    gtk_menu_button_popup (GTK_MENU_BUTTON (button));

  return G_SOURCE_REMOVE;
}

static void
on_choose_game (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetWindow *self = user_data;

  if (gtk_widget_get_mapped (GTK_WIDGET (self->new_button)))
    {
      gtk_menu_button_popup (self->new_button);
      return;
    }

  /* A popover can open only once its button is laid out, which happens in the next frame. */
  nonet_navigator_show_tab (self->navigator, "play");
  gtk_widget_add_tick_callback (GTK_WIDGET (self->new_button), pop_up_when_placed, NULL, NULL);
}

static void
on_share (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (NonetGame) game = dup_game_on_screen (window);

  nonet_share_dialog_show (window, game);
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (NonetGame) game = dup_game_on_screen (window);

  nonet_share_copy (window, nonet_game_get_puzzle (game));
}

static void
on_flip_style (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  nonet_style_flip ();
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  nonet_preferences_show (&NONET_WINDOW (user_data)->services);
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  nonet_help_show (user_data);
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  nonet_shortcuts_window_show (user_data);
}

static void
on_long_wait (gpointer user_data)
{
  NonetWindow *self = user_data;

  self->wait_source = 0;
  nonet_window_show_board (self);
}

static void
stop_waiting (NonetWindow *self)
{
  g_clear_handle_id (&self->wait_source, g_source_remove);
}

static void
prepare_next (gpointer user_data)
{
  NonetWindow *self = user_data;
  const NonetPuzzle *puzzle =
      nonet_game_get_puzzle (nonet_session_get_game (self->services.session));

  self->prepare_source = 0;
  if (!nonet_session_has_daily (self->services.session))
    nonet_session_prepare (self->services.session, nonet_settings_get_next_category (puzzle));
}

/* An idle that is added during a frame runs after that is painted. */
static gboolean
prepare_after_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  NonetWindow *self = NONET_WINDOW (widget);

  if (self->prepare_source == 0 && nonet_session_get_game (self->services.session) != NULL)
    self->prepare_source = g_idle_add_once (prepare_next, self);

  return G_SOURCE_REMOVE;
}

static void
on_game_replaced (NonetWindow *self)
{
  update_copying (self);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), prepare_after_frame, NULL, NULL);
}

#if HAVE_ONLINE

/* Failed requests are tried again by a timer only while the player is there. */
static void
update_attended (NonetWindow *self)
{
  NonetGame *game =
      nonet_game_view_get_game (nonet_game_actions_get_view (self->services.game_actions));
  gboolean attended = gtk_window_is_active (GTK_WINDOW (self)) &&
                      (game == NULL || nonet_game_get_status (game) != NONET_GAME_PAUSED);

  nonet_sync_set_attended (self->services.sync, attended);
  nonet_outbox_set_attended (nonet_ranked_get_outbox (self->services.ranked), attended);
}

static void
on_account_failed (GtkWidget *window, const GError *error)
{
  nonet_toast_show (window, error->message);
}

/* Not before it is needed, which keeps it out of the program's start. */
static void
add_hosting_button (NonetWindow *self, GParamSpec *pspec, NonetHost *host)
{
  GtkWidget *button = nonet_hosting_button_new (host);

  nonet_game_popover_adopt (GTK_MENU_BUTTON (button));
  g_signal_handlers_disconnect_by_func (host, add_hosting_button, self);
  adw_header_bar_pack_end (self->header, button);
}

static void
start_online (NonetWindow *self)
{
  NonetServices *services = &self->services;
  NonetDataFolder *folder = nonet_session_get_folder (services->session);
  NonetResults *results = nonet_session_get_results (services->session);
  NonetKnownPuzzles *known = nonet_session_get_known_puzzles (services->session);

  services->trust = nonet_trust_new (folder);
  services->account = nonet_account_new (folder);
  services->sync = nonet_sync_new (folder, services->account, results, services->learning,
                                   nonet_settings_get ());
  services->ranked = nonet_ranked_new (services->account, results, known, folder);
  services->battle = nonet_battle_new (folder, known);
  services->friend_list = nonet_friend_list_new (services->account);

  nonet_account_set_trust (services->account, services->trust);
  nonet_battle_set_trust (services->battle, services->trust);

  g_signal_connect_object (nonet_battle_get_host (services->battle), "notify::running",
                           G_CALLBACK (add_hosting_button), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (services->account, "failed", G_CALLBACK (on_account_failed), self);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (update_attended), NULL);
  g_signal_connect (self, "action-state-changed::pause", G_CALLBACK (update_attended), NULL);
}

#endif

/* A closed window may still be referenced for a while, and must no longer react to anything. */
static void
stop_listening (NonetWindow *self)
{
  if (self->controllers == NULL)
    return;

#if HAVE_ONLINE
  g_signal_handlers_disconnect_by_func (self, update_attended, NULL);
  g_signal_handlers_disconnect_by_data (self->services.account, self);
  nonet_sync_close (self->services.sync);
#endif

  nonet_pages_stop (&self->services, g_steal_pointer (&self->controllers));
  g_signal_group_set_target (self->page_signals, NULL);
  g_signal_handlers_disconnect_by_data (nonet_session_get_folder (self->services.session), self);
  g_signal_handlers_disconnect_by_data (nonet_session_get_results (self->services.session), self);
  g_signal_handlers_disconnect_by_data (self->services.session, self);
  stop_waiting (self);
  g_clear_handle_id (&self->prepare_source, g_source_remove);
  g_clear_handle_id (&self->header_source, g_source_remove);
}

static void
restore_size (GtkWindow *window)
{
  int width;
  int height;

  g_settings_get (nonet_settings_get (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, CLAMP (width, 1, G_MAXINT16), CLAMP (height, 1, G_MAXINT16));

  if (g_settings_get_boolean (nonet_settings_get (), "window-maximized"))
    gtk_window_maximize (window);
}

static void
nonet_window_unmap (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (widget);
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (nonet_settings_get (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (nonet_settings_get (), "window-maximized",
                          gtk_window_is_maximized (window));

  GTK_WIDGET_CLASS (nonet_window_parent_class)->unmap (widget);
}

static void
nonet_window_unrealize (GtkWidget *widget)
{
  stop_listening (NONET_WINDOW (widget));

  GTK_WIDGET_CLASS (nonet_window_parent_class)->unrealize (widget);
}

/* The switcher moves to the bottom when the header has no room for it. */
static void
nonet_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NonetWindow *self = NONET_WINDOW (widget);
  int switcher_width;

  GTK_WIDGET_CLASS (nonet_window_parent_class)->size_allocate (widget, width, height, baseline);
  gtk_widget_measure (GTK_WIDGET (self->switcher), GTK_ORIENTATION_HORIZONTAL, -1, NULL,
                      &switcher_width, NULL, NULL);

  if (self->narrow == (width < switcher_width + HEADER_RESERVE))
    return;

  /* Widgets may not be shown or hidden in the middle of a layout. */
  self->narrow = !self->narrow;
  if (self->header_source == 0)
    self->header_source = g_idle_add_once (on_narrow_changed, self);
}

static void
nonet_window_dispose (GObject *object)
{
  NonetWindow *self = NONET_WINDOW (object);

  stop_listening (self);
  g_clear_weak_pointer (&self->failure);
  g_clear_object (&self->page_signals);
  g_clear_object (&self->services.game_actions);

  G_OBJECT_CLASS (nonet_window_parent_class)->dispose (object);
}

static void
nonet_window_finalize (GObject *object)
{
  NonetServices *services = &NONET_WINDOW (object)->services;

#if HAVE_ONLINE
  g_clear_object (&services->friend_list);
  g_clear_object (&services->battle);
  g_clear_object (&services->ranked);
  g_clear_object (&services->sync);
  g_clear_object (&services->account);
  g_clear_object (&services->trust);
#endif
  g_clear_object (&services->learning);
  g_clear_object (&services->session);

  G_OBJECT_CLASS (nonet_window_parent_class)->finalize (object);
}

static void
nonet_window_class_init (NonetWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nonet_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = nonet_window_finalize;
  widget_class->unmap = nonet_window_unmap;
  widget_class->unrealize = nonet_window_unrealize;
  widget_class->size_allocate = nonet_window_size_allocate;

  g_type_ensure (NONET_TYPE_NAVIGATOR);
  g_type_ensure (NONET_TYPE_TOAST_STACK);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/shell/nonet-window.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, header);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, new_button);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, style_button);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, navigator);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, switcher_holder);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, title);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, bar);
}

static void
nonet_window_init (NonetWindow *self)
{
  static const GActionEntry actions[] = {
    { "choose-game", on_choose_game },
    { "share", on_share },
    { "copy", on_copy },
    { "flip-style", on_flip_style },
    { "preferences", on_preferences },
    { "shortcuts", on_shortcuts },
    { "help", on_help },
  };

  gtk_widget_init_template (GTK_WIDGET (self));

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_widget_add_controller (GTK_WIDGET (self), nonet_keys_controller_new ());
  gtk_widget_add_controller (GTK_WIDGET (self), nonet_keys_repeat_filter_new ());
  nonet_game_popover_defer (self->new_button, add_game_chooser, NULL);
  nonet_game_popover_defer_menu (self->menu_button, self->main_menu);
  nonet_style_watch (GTK_WIDGET (self), show_style);

  self->page_signals = g_signal_group_new (GTK_TYPE_WIDGET);
  g_signal_group_connect_swapped (self->page_signals, "notify::game", G_CALLBACK (update_copying),
                                  self);
  g_signal_connect_swapped (self->navigator, "moved", G_CALLBACK (on_moved), self);
}

NonetWindow *
nonet_window_new (GtkApplication *application, NonetSession *session, NonetLearning *learning)
{
  NonetWindow *self = g_object_new (NONET_TYPE_WINDOW, "application", application, NULL);
  NonetDataFolder *folder = nonet_session_get_folder (session);

  /* Not in init, after which construction resets "maximized". */
  restore_size (GTK_WINDOW (self));

  self->services = (NonetServices){
    .window = GTK_WINDOW (self),
    .navigator = self->navigator,
    .game_actions = nonet_game_actions_new (GTK_APPLICATION_WINDOW (self), session),
    .session = g_object_ref (session),
    .learning = g_object_ref (learning),
  };
#if HAVE_ONLINE
  start_online (self);
#endif
  self->controllers = nonet_pages_start (&self->services);
  nonet_opening_set_up (GTK_APPLICATION_WINDOW (self), session);

  /* Not sooner, since a switcher makes all its buttons again for each tab that is added. */
  adw_view_switcher_set_stack (self->switcher, nonet_navigator_get_stack (self->navigator));

  g_signal_connect_swapped (session, "notify::game", G_CALLBACK (on_game_replaced), self);
  g_signal_connect_swapped (session, "notify::busy", G_CALLBACK (stop_waiting), self);
  g_signal_connect_swapped (session, "puzzle-opened", G_CALLBACK (nonet_window_show_board), self);
  g_signal_connect_swapped (nonet_session_get_results (session), "problem",
                            G_CALLBACK (nonet_toast_show_problem), self);
  g_signal_connect_swapped (folder, "problem", G_CALLBACK (nonet_toast_show_problem), self);
  g_signal_connect_swapped (folder, "notify::failure", G_CALLBACK (show_failure), self);

  return self;
}

void
nonet_window_show_board (NonetWindow *self)
{
  g_return_if_fail (NONET_IS_WINDOW (self));

  /* A daily stage keeps its place until the next game has come. */
  if (!nonet_session_has_daily (self->services.session))
    nonet_navigator_show_tab (self->navigator, "play");
  else if (!nonet_navigator_is_on (self->navigator, "play"))
    nonet_navigator_go_back (self->navigator);
}

void
nonet_window_await_puzzle (NonetWindow *self)
{
  g_return_if_fail (NONET_IS_WINDOW (self));

  stop_waiting (self);
  self->wait_source = g_timeout_add_once (LONG_WAIT_MS, on_long_wait, self);
}

gboolean
nonet_window_follow_invite (NonetWindow *self, const char *text)
{
#if HAVE_ONLINE
  return nonet_invite_detect (text) &&
         gtk_widget_activate_action (GTK_WIDGET (self), "invite.follow", "s", text);
#else
  return FALSE;
#endif
}

gboolean
nonet_window_is_hosting_battle (NonetWindow *self)
{
#if HAVE_ONLINE
  return nonet_hosting_is_needed (self->services.battle);
#else
  return FALSE;
#endif
}

void
nonet_window_print (NonetWindow *self)
{
  g_autoptr (NonetGame) game = dup_game_on_screen (self);

  nonet_print_dialog_show (GTK_WINDOW (self), game, get_collection_on_screen (self),
                           nonet_session_get_known_puzzles (self->services.session));
}
