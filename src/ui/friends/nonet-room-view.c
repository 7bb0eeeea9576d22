#include "config.h"

#include "ui/friends/nonet-room-view.h"

#include <glib/gi18n.h>

#include "ui/friends/nonet-battle-words.h"
#include "ui/friends/nonet-host-card.h"
#include "ui/widgets/nonet-focus.h"
#include "ui/widgets/nonet-style.h"

struct _NonetRoomView
{
  NonetColumnPage parent_instance;

  GtkLabel *category;
  GtkLabel *code;
  GtkLabel *server;
  GtkWidget *copy_button;
  GtkLabel *your_name;
  GtkLabel *your_state;
  GtkLabel *their_name;
  GtkLabel *their_state;
  GtkLabel *problem;
  GtkWidget *ready_button;
  NonetHostCard *host_card;
};

G_DEFINE_FINAL_TYPE (NonetRoomView, nonet_room_view, NONET_TYPE_COLUMN_PAGE)

static gboolean
is_seated (const NonetPlayer *player)
{
  return player->presence == NONET_PRESENCE_ONLINE || player->presence == NONET_PRESENCE_OFFLINE;
}

static void
show_state (GtkLabel *label, const NonetPlayer *player, gboolean online)
{
  const char *state = player->ready ? C_ ("player", "Ready") : C_ ("player", "Not ready");

  gtk_label_set_text (label, online ? state : C_ ("player", "Offline"));
  gtk_widget_set_visible (GTK_WIDGET (label), is_seated (player));
  nonet_style_set_class (GTK_WIDGET (label), "accent", online && player->ready);
  nonet_style_set_class (GTK_WIDGET (label), "error", !online);
}

static void
show_players (NonetRoomView *self, const NonetSnapshot *room, gboolean connected)
{
  const NonetPlayer *opponent = &room->opponent;
  /* Translators: %s is the player's own nickname */
  g_autofree char *you = g_strdup_printf (_ ("%s (you)"), room->you.nickname);

  gtk_label_set_text (self->your_name, you);
  gtk_label_set_text (self->their_name,
                      is_seated (opponent) ? opponent->nickname : _ ("Waiting for a friend…"));
  nonet_style_set_class (GTK_WIDGET (self->their_name), "heading", is_seated (opponent));
  show_state (self->your_state, &room->you, connected);
  show_state (self->their_state, opponent, opponent->presence == NONET_PRESENCE_ONLINE);
}

static void
show_code (NonetRoomView *self, const NonetRoomCode *code)
{
  g_autofree char *spelled = nonet_battle_words_spell (code->text);
  g_autofree char *name = g_strdup_printf (_ ("Room code %s"), spelled);

  gtk_label_set_text (self->code, code->text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->code), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->copy_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, name, -1);
}

static gboolean
nonet_room_view_grab_focus (GtkWidget *widget)
{
  NonetRoomView *self = NONET_ROOM_VIEW (widget);

  return (gtk_widget_get_visible (GTK_WIDGET (self->their_state)) &&
          gtk_widget_grab_focus (self->ready_button)) ||
         gtk_widget_grab_focus (self->copy_button);
}

static void
nonet_room_view_class_init (NonetRoomViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = nonet_focus_move_in_bin;
  widget_class->grab_focus = nonet_room_view_grab_focus;

  g_type_ensure (NONET_TYPE_HOST_CARD);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/friends/nonet-room-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetRoomView, category);
  gtk_widget_class_bind_template_child (widget_class, NonetRoomView, code);
  gtk_widget_class_bind_template_child (widget_class, NonetRoomView, server);
  gtk_widget_class_bind_template_child (widget_class, NonetRoomView, copy_button);
  gtk_widget_class_bind_template_child (widget_class, NonetRoomView, your_name);
  gtk_widget_class_bind_template_child (widget_class, NonetRoomView, your_state);
  gtk_widget_class_bind_template_child (widget_class, NonetRoomView, their_name);
  gtk_widget_class_bind_template_child (widget_class, NonetRoomView, their_state);
  gtk_widget_class_bind_template_child (widget_class, NonetRoomView, problem);
  gtk_widget_class_bind_template_child (widget_class, NonetRoomView, ready_button);
  gtk_widget_class_bind_template_child (widget_class, NonetRoomView, host_card);
}

static void
nonet_room_view_init (NonetRoomView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
nonet_room_view_show (NonetRoomView *self, NonetBattle *battle)
{
  const NonetSnapshot *room = nonet_battle_get_room (battle);
  const char *problem = nonet_battle_get_error_message (battle);
  g_autofree char *category = nonet_category_dup_caption (room->category);
  g_autofree char *address = nonet_battle_dup_server (battle);
  /* Translators: under a room's code; %s is an address */
  g_autofree char *server = g_strdup_printf (_ ("Server: %s"), address);

  gtk_label_set_text (self->category, category);
  gtk_label_set_text (self->server, server);
  gtk_label_set_text (self->problem, problem);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
  show_code (self, &room->code);
  show_players (self, room, nonet_battle_is_connected (battle));
  nonet_host_card_show (self->host_card, nonet_battle_get_host (battle));
}
