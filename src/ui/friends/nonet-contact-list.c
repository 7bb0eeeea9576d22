#include "config.h"

#include "ui/friends/nonet-contact-list.h"

#include <glib/gi18n.h>

#define AVATAR_SIZE 32

typedef struct
{
  const char *action;
  const char *label; /* the tooltip, if there is an icon */
  const char *name;  /* for screen readers, with the nickname */
  const char *icon;
  const char *style;
} Button;

typedef struct
{
  const char *title;
  const Button *buttons[3];
} Look;

static const Button join = { "friendships.join", N_ ("Join"), N_ ("Join %s"), NULL,
                             "suggested-action" };
static const Button decline_invite = { "friendships.decline-invite", N_ ("Decline"),
                                       N_ ("Decline the Invitation from %s"),
                                       "window-close-symbolic", "flat" };
static const Button accept_request = { "friendships.accept", N_ ("Accept"), N_ ("Accept %s"), NULL,
                                       "suggested-action" };
static const Button decline = { "friendships.decline", N_ ("Decline"),
                                N_ ("Decline the Request from %s"), "window-close-symbolic",
                                "flat" };
static const Button invite = { "friendships.invite", N_ ("Invite"), N_ ("Invite %s") };
static const Button remove_friend = { "friendships.remove", N_ ("Remove"), N_ ("Remove %s"),
                                      "user-trash-symbolic", "flat" };
static const Button withdraw = { "friendships.withdraw", N_ ("Withdraw"),
                                 N_ ("Withdraw the Request to %s") };
static const Button block = { "friendships.block", N_ ("Block Player"), N_ ("Block %s"),
                              "action-unavailable-symbolic", "flat" };
static const Button unblock = { "friendships.unblock", N_ ("Unblock"), N_ ("Unblock %s") };

static const Look looks[NONET_N_FRIEND_GROUPS] = {
  [NONET_GROUP_INVITES] = { N_ ("Invitations"), { &join, &decline_invite } },
  [NONET_GROUP_RECEIVED] = { N_ ("Friend Requests"), { &accept_request, &decline, &block } },
  [NONET_GROUP_FRIENDS] = { N_ ("Your Friends"), { &invite, &remove_friend, &block } },
  [NONET_GROUP_SENT] = { N_ ("Waiting for an Answer"), { &withdraw } },
  [NONET_GROUP_BLOCKED] = { N_ ("Blocked Players"), { &unblock } },
};

struct _NonetContactList
{
  AdwBin parent_instance;

  const Look *look;
  GtkWidget *rows;
  gboolean lost_focus;
};

G_DEFINE_FINAL_TYPE (NonetContactList, nonet_contact_list, ADW_TYPE_BIN)

static GtkWidget *
button_new (const Button *look, NonetContact *contact)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  g_autoptr (GString) name = g_string_new (_ (look->name));

  if (look->icon != NULL)
    g_object_set (button, "icon-name", look->icon, "tooltip-text", _ (look->label), NULL);
  else
    gtk_button_set_child (GTK_BUTTON (button), gtk_label_new (_ (look->label)));

  if (look->style != NULL)
    gtk_widget_add_css_class (button, look->style);

  g_string_replace (name, "%s", nonet_contact_get_nickname (contact), 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name->str,
                                  -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", nonet_contact_get_code (contact));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), look->action);

  return button;
}

/* Nicknames can look alike, so a row shows the code too. */
static GtkWidget *
row_new (gpointer contact, gpointer user_data)
{
  const Look *look = NONET_CONTACT_LIST (user_data)->look;
  const char *nickname = nonet_contact_get_nickname (contact);
  g_autofree char *detail = *nonet_contact_get_room (contact) != '\0'
                                ? nonet_category_dup_caption (nonet_contact_get_category (contact))
                                : nonet_friend_code_dup_caption (nonet_contact_get_code (contact));
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1,
                                    "focusable", FALSE, NULL);

  g_object_set (row, "title", nickname, "subtitle", detail, NULL);
  adw_action_row_add_prefix (row, g_object_new (ADW_TYPE_AVATAR, "size", AVATAR_SIZE, "text",
                                                nickname, "show-initials", TRUE, "accessible-role",
                                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (look->buttons) && look->buttons[i] != NULL; i++)
    adw_action_row_add_suffix (row, button_new (look->buttons[i], contact));

  return GTK_WIDGET (row);
}

/* GTK 4.8 goes on pointing at a list whose focused row was removed, and Tab then skips the page. */
static void
release_focus (NonetContactList *self, guint position, guint n_removed)
{
  GtkWidget *row = gtk_widget_get_focus_child (self->rows);
  guint index = row != NULL ? (guint)gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)) : 0;

  self->lost_focus = row != NULL && gtk_widget_get_mapped (row) && index >= position &&
                     index < position + n_removed;
  if (self->lost_focus)
    gtk_root_set_focus (gtk_widget_get_root (row), NULL);
}

static void
restore_focus (NonetContactList *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (self->lost_focus && !gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD))
    gtk_widget_child_focus (gtk_widget_get_parent (widget), GTK_DIR_TAB_FORWARD);
}

static void
nonet_contact_list_class_init (NonetContactListClass *klass)
{
}

static void
nonet_contact_list_init (NonetContactList *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
nonet_contact_list_bind (NonetContactList *self,
                         NonetFriendList *friend_list,
                         NonetFriendGroup which)
{
  GListModel *model = nonet_friend_list_get_group (friend_list, which);
  GtkWidget *group;
  GtkWidget *rows;

  g_return_if_fail (NONET_IS_CONTACT_LIST (self));
  g_return_if_fail (looks[which].title != NULL);

  self->look = &looks[which];
  group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (self->look->title), NULL);
  rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (rows, "boxed-list");
  gtk_accessible_update_property (GTK_ACCESSIBLE (rows), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (self->look->title), -1);
  self->rows = rows;
  g_signal_connect_object (model, "items-changed", G_CALLBACK (release_focus), self,
                           G_CONNECT_SWAPPED);
  gtk_list_box_bind_model (GTK_LIST_BOX (rows), model, row_new, self, NULL);
  g_signal_connect_object (model, "items-changed", G_CALLBACK (restore_focus), self,
                           G_CONNECT_SWAPPED);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), rows);
  adw_bin_set_child (ADW_BIN (self), group);

  g_object_bind_property (model, "n-items", self, "visible", G_BINDING_SYNC_CREATE);
}
