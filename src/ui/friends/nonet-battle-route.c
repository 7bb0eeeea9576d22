#include "config.h"

#include "ui/friends/nonet-battle-route.h"

#include <glib/gi18n.h>

#include "engine/nonet-job.h"
#include "ui/compat/nonet-compat.h"
#include "ui/compat/nonet-screen-reader.h"
#include "ui/friends/nonet-battle-words.h"
#include "ui/widgets/nonet-settings.h"
#include "ui/widgets/nonet-toast.h"

#define TAB "friends"
#define MAX_KNOWN_SERVERS 20

struct _NonetBattleRoute
{
  GObject parent_instance;

  const NonetServices *services;
  GCancellable *cancellable;
  GObject *question; /* about the last invite to a new server */

  /* The battle as last seen, to tell what has changed. The copied room's puzzle may be freed. */
  NonetBattlePhase phase;
  NonetSnapshot room;
  gboolean connected;
};

G_DEFINE_FINAL_TYPE (NonetBattleRoute, nonet_battle_route, G_TYPE_OBJECT)

static char *
dup_news (NonetBattleRoute *self)
{
  const NonetSnapshot *room = nonet_battle_get_room (self->services->battle);
  gboolean connected = nonet_battle_is_connected (self->services->battle);

  if (room == NULL || self->phase < NONET_BATTLE_LOBBY)
    return NULL;

  if (connected == self->connected || room->phase != self->room.phase)
    return nonet_battle_words_dup_news (&self->room, room);

  return g_strdup (connected ? _ ("You are connected again.")
                             : _ ("The connection is lost. Reconnecting…"));
}

/* The page shows all news to the eye, so only a player who is elsewhere needs a toast. */
static void
tell (NonetBattleRoute *self, const char *news)
{
  if (nonet_navigator_is_on (self->services->navigator, TAB))
    nonet_compat_announce (GTK_WIDGET (self->services->window), news);
  else
    nonet_toast_show (GTK_WIDGET (self->services->window), news);
}

static guint
count (NonetBattleRoute *self, NonetFriendGroup group)
{
  return g_list_model_get_n_items (
      nonet_friend_list_get_group (self->services->friend_list, group));
}

static void
show_attention (NonetBattleRoute *self)
{
  gboolean asked = count (self, NONET_GROUP_RECEIVED) + count (self, NONET_GROUP_INVITES) > 0;

  nonet_navigator_set_needs_attention (
      self->services->navigator, TAB,
      self->phase == NONET_BATTLE_SUSPENDED || self->phase == NONET_BATTLE_COUNTDOWN ||
          self->phase == NONET_BATTLE_PLAYING || (self->phase == NONET_BATTLE_NONE && asked));
}

static void
on_changed (NonetBattleRoute *self)
{
  NonetBattlePhase phase = nonet_battle_get_phase (self->services->battle);
  const NonetSnapshot *room = nonet_battle_get_room (self->services->battle);
  gboolean taking_seat = self->phase == NONET_BATTLE_NONE && phase != NONET_BATTLE_NONE;
  g_autofree char *news = dup_news (self);

  /* What a toast said of the phase before no longer holds, and it would cover the keys. */
  if (phase != self->phase && phase != NONET_BATTLE_NONE)
    nonet_toast_dismiss (GTK_WIDGET (self->services->window));

  self->phase = phase;
  self->connected = nonet_battle_is_connected (self->services->battle);
  if (room != NULL)
    self->room = *room;

  show_attention (self);

  if (taking_seat)
    nonet_navigator_show_tab (self->services->navigator, TAB);

  if (news != NULL)
    tell (self, news);
}

static void
on_failed (NonetBattleRoute *self, const GError *error)
{
  nonet_toast_show (GTK_WIDGET (self->services->window), error->message);
}

static gboolean
is_known (NonetAccount *account, const char *server)
{
  g_auto (GStrv) known = g_settings_get_strv (nonet_settings_get (), "known-servers");
  g_autofree char *typed = g_settings_get_string (nonet_settings_get (), "server");
  g_autofree char *own = nonet_server_url_parse (typed, NULL);

  return g_strcmp0 (server, own) == 0 ||
         g_strcmp0 (server, nonet_account_get_server (account)) == 0 ||
         g_strv_contains ((const char *const *)known, server);
}

static void
add_known_server (const char *server)
{
  g_auto (GStrv) known = g_settings_get_strv (nonet_settings_get (), "known-servers");
  const char *latest[MAX_KNOWN_SERVERS + 1] = { server };

  for (int i = 0; i < MAX_KNOWN_SERVERS - 1 && known[i] != NULL; i++)
    latest[i + 1] = known[i];

  g_settings_set_strv (nonet_settings_get (), "known-servers", latest);
}

static void
on_agreed (GObject *question)
{
  const char *server = g_object_get_data (question, "server");
  NonetBattle *battle = g_object_get_data (question, "battle");

  add_known_server (server);
  if (nonet_battle_get_phase (battle) == NONET_BATTLE_NONE)
    nonet_battle_join (battle, server, g_object_get_data (question, "code"),
                       g_object_get_data (question, "nickname"));
}

/* Each question has an object of its own, so that a yes never goes to another invite's server. */
static void
ask (NonetBattleRoute *self, const char *server, const char *code)
{
  GObject *question = g_object_new (G_TYPE_OBJECT, NULL);
  g_autofree char *nickname = nonet_battle_words_dup_nickname (self->services->account);
  g_autofree char *body =
      g_strdup_printf (_ ("The invite leads to a server that you have not used before:\n\n%s\n\nIt "
                          "will see your network address, your nickname “%s” and how you play."),
                       server, nickname);

  g_object_set_data (question, "battle", self->services->battle);
  g_object_set_data_full (question, "server", g_strdup (server), g_free);
  g_object_set_data_full (question, "code", g_strdup (code), g_free);
  g_object_set_data_full (question, "nickname", g_strdup (nickname), g_free);
  g_clear_object (&self->question);
  self->question = question;

  nonet_compat_ask (self->services->window, _ ("Connect to a New Server?"), body, _ ("_Cancel"),
                    _ ("C_onnect"), NULL, on_agreed, question);
}

static void
follow_invite (NonetBattleRoute *self, const char *link)
{
  GtkWindow *window = self->services->window;
  NonetBattle *battle = self->services->battle;
  g_autoptr (GError) error = NULL;
  NonetRoomCode code;
  g_autofree char *server = nonet_invite_read (link, &code, &error);
  g_autofree char *nickname = nonet_battle_words_dup_nickname (self->services->account);

  if (server == NULL)
    nonet_compat_tell (window, _ ("Could Not Use the Invite"), error->message);
  else if (nonet_battle_get_phase (battle) != NONET_BATTLE_NONE)
    nonet_toast_show (GTK_WIDGET (window), _ ("Leave this room before you join another."));
  else if (is_known (self->services->account, server) ||
           nonet_host_serves (nonet_battle_get_host (battle), server))
    nonet_battle_join (battle, server, code.text, nickname);
  else
    ask (self, server, code.text);
}

static void
on_disk_idle (GObject *source, GAsyncResult *result, gpointer user_data)
{
  NonetBattleRoute *self = user_data;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  nonet_navigator_show_tab (self->services->navigator, TAB);
  follow_invite (self, g_task_get_task_data (G_TASK (result)));
}

static void
pass_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, TRUE);
}

/* A saved seat may still be on its way from the disk, and joining now would lose it. */
static void
on_follow (GSimpleAction *action, GVariant *link, gpointer user_data)
{
  NonetBattleRoute *self = user_data;
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_disk_idle, self);

  g_task_set_name (task, "wait for the disk");
  g_task_set_task_data (task, g_variant_dup_string (link, NULL), g_free);
  nonet_data_folder_run (nonet_session_get_folder (self->services->session), task, pass_in_thread);
}

static void
nonet_battle_route_finalize (GObject *object)
{
  NonetBattleRoute *self = NONET_BATTLE_ROUTE (object);

  gtk_widget_insert_action_group (GTK_WIDGET (self->services->window), "invite", NULL);
  nonet_job_cancel (&self->cancellable);
  g_clear_object (&self->question);

  G_OBJECT_CLASS (nonet_battle_route_parent_class)->finalize (object);
}

static void
nonet_battle_route_class_init (NonetBattleRouteClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nonet_battle_route_finalize;
}

static void
nonet_battle_route_init (NonetBattleRoute *self)
{
  self->cancellable = g_cancellable_new ();
}

GObject *
nonet_battle_route_new (const NonetServices *services)
{
  static const GActionEntry entries[] = { { "follow", on_follow, "s" } };
  NonetBattleRoute *self = g_object_new (NONET_TYPE_BATTLE_ROUTE, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->services = services;
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (services->window), "invite",
                                  G_ACTION_GROUP (actions));

  g_signal_connect_object (services->friend_list, "changed", G_CALLBACK (show_attention), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (services->battle, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (services->battle, "failed", G_CALLBACK (on_failed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  nonet_battle_resume (services->battle);

  return G_OBJECT (self);
}
