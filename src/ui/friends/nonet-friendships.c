#include "config.h"

#include "ui/friends/nonet-friendships.h"

#include <glib/gi18n.h>

#include "engine/nonet-job.h"
#include "ui/compat/nonet-compat.h"
#include "ui/compat/nonet-screen-reader.h"
#include "ui/friends/nonet-friend-list-page.h"
#include "ui/widgets/nonet-toast.h"

/* Seconds between two requests. A server's limit on them is for all who share an address. */
#define LEAST_GAP 1
#define WATCHING_GAP 4
#define PLAYING_GAP 30
/* Long enough to finish a move first. */
#define OFFER_SECONDS 15

struct _NonetFriendships
{
  GObject parent_instance;

  const NonetServices *services;
  gint64 asked; /* in monotonic time */
  guint poll_source;
  AdwToast *offer; /* the last toast that offered to join or accept */

  GCancellable *cancellable;
  NonetContact *guest;   /* to be invited once the room is there */
  NonetContact *invited; /* the last who was */

  /* The removal or block that the player is asked about. */
  NonetContact *question_contact;
  const char *question_route;
};

G_DEFINE_FINAL_TYPE (NonetFriendships, nonet_friendships, G_TYPE_OBJECT)

static NonetContact *
find (NonetFriendships *self, NonetFriendGroup group, GVariant *code)
{
  return nonet_friend_list_find (self->services->friend_list, group,
                                 g_variant_get_string (code, NULL));
}

/* When to ask the server */

static gboolean
may_ask (NonetFriendships *self)
{
  NonetBattlePhase phase = nonet_battle_get_phase (self->services->battle);

  return nonet_account_is_signed_in (self->services->account) &&
         gtk_window_is_active (self->services->window) && phase != NONET_BATTLE_COUNTDOWN &&
         phase != NONET_BATTLE_PLAYING;
}

static gboolean
is_watching (NonetFriendships *self)
{
  NonetNavigator *navigator = self->services->navigator;

  return may_ask (self) && (nonet_navigator_is_on (navigator, "friends") ||
                            nonet_navigator_is_on (navigator, "friend-list"));
}

static void
ask (NonetFriendships *self, int gap)
{
  gint64 now = g_get_monotonic_time ();

  if (!may_ask (self) || now - self->asked < gap * G_TIME_SPAN_SECOND)
    return;

  self->asked = now;
  nonet_friend_list_refresh (self->services->friend_list);
}

/* A server in trouble is not helped by being asked more often. */
static gboolean
on_tick (gpointer user_data)
{
  NonetFriendships *self = user_data;

  ask (self, nonet_friend_list_get_error_message (self->services->friend_list) != NULL ? PLAYING_GAP
                                                                                       : LEAST_GAP);
  return G_SOURCE_CONTINUE;
}

static void
update_timer (NonetFriendships *self)
{
  if (!is_watching (self))
    g_clear_handle_id (&self->poll_source, g_source_remove);
  else if (self->poll_source == 0)
    self->poll_source = g_timeout_add_seconds (WATCHING_GAP, on_tick, self);
}

static void
on_return (NonetFriendships *self)
{
  update_timer (self);
  ask (self, LEAST_GAP);
}

static void
on_moved (NonetFriendships *self)
{
  update_timer (self);
  ask (self, is_watching (self) ? LEAST_GAP : PLAYING_GAP);
}

static gboolean
on_event (NonetFriendships *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_KEY_PRESS || type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    ask (self, PLAYING_GAP);

  return GDK_EVENT_PROPAGATE;
}

/* News */

static void
withdraw_offer (NonetFriendships *self)
{
  g_autoptr (AdwToast) toast = g_steal_pointer (&self->offer);

  if (toast != NULL)
    adw_toast_dismiss (toast);
}

static void
withdraw_outdated_offer (NonetFriendships *self)
{
  NonetFriendGroup group;

  if (self->offer == NULL)
    return;

  group = g_str_equal (adw_toast_get_action_name (self->offer), "friendships.join")
              ? NONET_GROUP_INVITES
              : NONET_GROUP_RECEIVED;
  if (find (self, group, adw_toast_get_action_target_value (self->offer)) == NULL)
    withdraw_offer (self);
}

/* Whether the page on screen has a row for each invitation and request. */
static gboolean
shows_offers (NonetFriendships *self)
{
  NonetNavigator *navigator = self->services->navigator;

  return nonet_navigator_is_on (navigator, "friend-list") ||
         (nonet_navigator_is_on (navigator, "friends") &&
          nonet_battle_get_phase (self->services->battle) == NONET_BATTLE_NONE);
}

static void
withdraw_shown_offer (NonetFriendships *self)
{
  if (shows_offers (self))
    withdraw_offer (self);
}

/* Unlike a passing toast it outlasts a change of game, and gives way only to the next offer. */
static void
offer (NonetFriendships *self,
       const char *news,
       const char *verb,
       const char *action,
       const char *code)
{
  if (shows_offers (self))
    {
      nonet_compat_announce (GTK_WIDGET (self->services->window), news);
      return;
    }

  withdraw_offer (self);
  self->offer = g_object_ref (
      nonet_toast_show_offer (GTK_WIDGET (self->services->window), news, OFFER_SECONDS));
  adw_toast_set_action_target (self->offer, "s", code);
  adw_toast_set_action_name (self->offer, action);
  adw_toast_set_button_label (self->offer, verb);
}

static void
tell_news (NonetFriendships *self, NonetFriendGroup group, NonetContact *contact)
{
  GtkWidget *window = GTK_WIDGET (self->services->window);
  const char *nickname = nonet_contact_get_nickname (contact);
  const char *code = nonet_contact_get_code (contact);
  const NonetSnapshot *room = nonet_battle_get_room (self->services->battle);
  gboolean here = room != NULL && g_str_equal (room->code.text, nonet_contact_get_room (contact));
  g_autofree char *category = nonet_category_dup_caption (nonet_contact_get_category (contact));
  g_autofree char *news = NULL;

  if (group == NONET_GROUP_INVITES && !here)
    {
      /* Translators: a nickname, then a mode and level such as "Killer · Hard" */
      news = g_strdup_printf (_ ("%s invites you to a battle: %s"), nickname, category);
      offer (self, news, _ ("Join"), "friendships.join", code);
    }
  else if (group == NONET_GROUP_RECEIVED)
    {
      news = g_strdup_printf (_ ("%s wants to be your friend."), nickname);
      offer (self, news, _ ("Accept"), "friendships.accept", code);
    }
  else if (group == NONET_GROUP_FRIENDS)
    {
      news = g_strdup_printf (_ ("You and %s are now friends."), nickname);
      nonet_toast_show (window, news);
    }
  else if (group == NONET_GROUP_DECLINED && here)
    {
      news = g_strdup_printf (_ ("%s declined your invitation."), nickname);
      nonet_toast_show_offer (window, news, OFFER_SECONDS);
    }
}

/* Actions */

static gboolean
finish_change (NonetFriendships *self, GObject *friend_list, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;

  if (nonet_friend_list_change_finish (NONET_FRIEND_LIST (friend_list), result, &error))
    return TRUE;

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    nonet_toast_show (GTK_WIDGET (self->services->window), error->message);

  return FALSE;
}

static void
on_change_done (GObject *friend_list, GAsyncResult *result, gpointer user_data)
{
  finish_change (user_data, friend_list, result);
}

static void
change (NonetFriendships *self, const char *route, const char *code)
{
  nonet_friend_list_change_async (self->services->friend_list, route, code, NULL, self->cancellable,
                                  on_change_done, self);
}

static void
on_change (GSimpleAction *action, GVariant *code, gpointer self)
{
  static const char *const routes[][2] = {
    { "accept", NONET_ROUTE_FRIENDS_ACCEPT },          { "decline", NONET_ROUTE_FRIENDS_DECLINE },
    { "withdraw", NONET_ROUTE_FRIENDS_WITHDRAW },      { "unblock", NONET_ROUTE_FRIENDS_UNBLOCK },
    { "decline-invite", NONET_ROUTE_INVITES_DECLINE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (routes); i++)
    if (g_str_equal (routes[i][0], g_action_get_name (G_ACTION (action))))
      change (self, routes[i][1], g_variant_get_string (code, NULL));
}

static void
on_confirmed (GObject *object)
{
  NonetFriendships *self = NONET_FRIENDSHIPS (object);

  change (self, self->question_route, nonet_contact_get_code (self->question_contact));
}

/* There can be no undo, since a friendship takes the other's consent. */
static void
on_remove (GSimpleAction *action, GVariant *code, gpointer user_data)
{
  NonetFriendships *self = user_data;
  NonetContact *friend = find (self, NONET_GROUP_FRIENDS, code);
  g_autofree char *body = NULL;

  if (friend == NULL)
    return;

  body = g_strdup_printf (_ ("You and %s will leave each other’s friend lists."),
                          nonet_contact_get_nickname (friend));
  g_set_object (&self->question_contact, friend);
  self->question_route = NONET_ROUTE_FRIENDS_REMOVE;
  nonet_compat_confirm (self->services->window, _ ("Remove This Friend?"), body, _ ("_Remove"),
                        on_confirmed, G_OBJECT (self));
}

static void
on_block (GSimpleAction *action, GVariant *code, gpointer user_data)
{
  NonetFriendships *self = user_data;
  NonetContact *other = find (self, NONET_GROUP_FRIENDS, code);
  g_autofree char *body = NULL;

  if (other == NULL)
    other = find (self, NONET_GROUP_RECEIVED, code);
  if (other == NULL)
    return;

  body = g_strdup_printf (_ ("%s will not be your friend, and cannot ask again until you unblock "
                             "them in the friend list. They are not told."),
                          nonet_contact_get_nickname (other));
  g_set_object (&self->question_contact, other);
  self->question_route = NONET_ROUTE_FRIENDS_BLOCK;
  nonet_compat_confirm (self->services->window, _ ("Block This Player?"), body, _ ("_Block"),
                        on_confirmed, G_OBJECT (self));
}

static gboolean
may_take_seat (NonetFriendships *self)
{
  if (nonet_battle_get_phase (self->services->battle) == NONET_BATTLE_NONE)
    return TRUE;

  nonet_toast_show (GTK_WIDGET (self->services->window),
                    _ ("Leave this room before you join another."));
  return FALSE;
}

static void
on_invited (GObject *friend_list, GAsyncResult *result, gpointer user_data)
{
  NonetFriendships *self = user_data;
  g_autofree char *news = NULL;

  if (!finish_change (self, friend_list, result))
    return;

  news = g_strdup_printf (_ ("Your invitation was sent to %s."),
                          nonet_contact_get_nickname (self->invited));
  nonet_toast_show (GTK_WIDGET (self->services->window), news);
}

static void
on_phase_changed (NonetFriendships *self)
{
  const NonetSnapshot *room = nonet_battle_get_room (self->services->battle);
  g_autoptr (NonetContact) guest = NULL;

  on_moved (self);

  /* The toast would cover the keys. */
  if (nonet_battle_get_phase (self->services->battle) != NONET_BATTLE_NONE)
    withdraw_offer (self);

  if (nonet_battle_get_phase (self->services->battle) == NONET_BATTLE_CONNECTING)
    return;

  guest = g_steal_pointer (&self->guest);
  if (guest == NULL || room == NULL)
    return;

  g_set_object (&self->invited, guest);
  nonet_friend_list_change_async (self->services->friend_list, NONET_ROUTE_INVITES,
                                  nonet_contact_get_code (guest), room->code.text,
                                  self->cancellable, on_invited, self);
}

/* Between friends a battle goes by the account's nickname, which is the one that they know. */
static void
on_invite (GSimpleAction *action, GVariant *code, gpointer user_data)
{
  NonetFriendships *self = user_data;
  NonetAccount *account = self->services->account;
  NonetContact *friend = find (self, NONET_GROUP_FRIENDS, code);
  GtkWidget *page;

  if (friend == NULL || !may_take_seat (self))
    return;

  page = nonet_navigator_get_page (self->services->navigator, "friend-list");
  nonet_battle_create (self->services->battle, nonet_account_get_server (account),
                       nonet_friend_list_page_get_category (NONET_FRIEND_LIST_PAGE (page)),
                       nonet_account_get_nickname (account));

  if (nonet_battle_get_phase (self->services->battle) == NONET_BATTLE_CONNECTING)
    g_set_object (&self->guest, friend);
}

static void
on_join (GSimpleAction *action, GVariant *code, gpointer user_data)
{
  NonetFriendships *self = user_data;
  NonetAccount *account = self->services->account;
  NonetContact *host = find (self, NONET_GROUP_INVITES, code);

  if (host == NULL)
    nonet_toast_show (GTK_WIDGET (self->services->window), _ ("That invitation has ended."));
  else if (may_take_seat (self))
    nonet_battle_join (self->services->battle, nonet_account_get_server (account),
                       nonet_contact_get_room (host), nonet_account_get_nickname (account));
}

static void
nonet_friendships_finalize (GObject *object)
{
  NonetFriendships *self = NONET_FRIENDSHIPS (object);

  gtk_widget_insert_action_group (GTK_WIDGET (self->services->window), "friendships", NULL);
  nonet_job_cancel (&self->cancellable);
  g_clear_handle_id (&self->poll_source, g_source_remove);
  g_clear_object (&self->offer);
  g_clear_object (&self->guest);
  g_clear_object (&self->invited);
  g_clear_object (&self->question_contact);

  G_OBJECT_CLASS (nonet_friendships_parent_class)->finalize (object);
}

static void
nonet_friendships_class_init (NonetFriendshipsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nonet_friendships_finalize;
}

static void
nonet_friendships_init (NonetFriendships *self)
{
  self->cancellable = g_cancellable_new ();
  self->asked = g_get_monotonic_time () - PLAYING_GAP * G_TIME_SPAN_SECOND;
}

static void
follow (NonetFriendships *self, gpointer instance, const char *signal, GCallback callback)
{
  g_signal_connect_object (instance, signal, callback, self, G_CONNECT_SWAPPED);
}

GObject *
nonet_friendships_new (const NonetServices *services)
{
  static const GActionEntry entries[] = {
    { "accept", on_change, "s" },         { "decline", on_change, "s" },
    { "withdraw", on_change, "s" },       { "remove", on_remove, "s" },
    { "block", on_block, "s" },           { "unblock", on_change, "s" },
    { "invite", on_invite, "s" },         { "join", on_join, "s" },
    { "decline-invite", on_change, "s" },
  };
  NonetFriendships *self = g_object_new (NONET_TYPE_FRIENDSHIPS, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkEventController *input = gtk_event_controller_legacy_new ();

  self->services = services;
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (services->window), "friendships",
                                  G_ACTION_GROUP (actions));
  gtk_event_controller_set_propagation_phase (input, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (services->window), input);

  follow (self, input, "event", G_CALLBACK (on_event));
  follow (self, services->window, "notify::is-active", G_CALLBACK (on_return));
  follow (self, services->account, "notify::signed-in", G_CALLBACK (on_return));
  follow (self, services->navigator, "moved", G_CALLBACK (on_moved));
  follow (self, services->navigator, "moved", G_CALLBACK (withdraw_shown_offer));
  follow (self, services->battle, "notify::phase", G_CALLBACK (on_phase_changed));
  follow (self, services->friend_list, "changed", G_CALLBACK (withdraw_outdated_offer));
  follow (self, services->friend_list, "arrived", G_CALLBACK (tell_news));

  return G_OBJECT (self);
}
