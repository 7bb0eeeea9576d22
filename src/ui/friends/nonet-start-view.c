#include "config.h"

#include "ui/friends/nonet-start-view.h"

#include <glib/gi18n.h>

#include "ui/friends/nonet-account-section.h"
#include "ui/friends/nonet-category-group.h"
#include "ui/friends/nonet-contact-list.h"
#include "ui/friends/nonet-nearby-list.h"
#include "ui/widgets/nonet-entry-row.h"
#include "ui/widgets/nonet-focus.h"
#include "ui/widgets/nonet-settings.h"

struct _NonetStartView
{
  NonetColumnPage parent_instance;

  NonetContactList *invites;
  NonetContactList *requests;
  GtkWidget *suspension;
  GtkLabel *suspension_details;
  GtkWidget *reconnect_button;
  GtkWidget *choice;
  GtkToggleButton *host_toggle;
  GtkToggleButton *join_toggle;
  GtkWidget *nickname_group;
  GtkEditable *nickname;
  NonetCategoryGroup *category;
  GtkExpander *server_expander;
  AdwEntryRow *host_server;
  AdwEntryRow *code;
  AdwEntryRow *join_server;
};

G_DEFINE_FINAL_TYPE (NonetStartView, nonet_start_view, NONET_TYPE_COLUMN_PAGE)

static void
on_join (NonetStartView *self)
{
  nonet_entry_row_clear_problem (self->code);
  gtk_widget_activate_action (GTK_WIDGET (self), "friends.join", "s",
                              gtk_editable_get_text (GTK_EDITABLE (self->code)));
}

/* They are no group, since a second click should close the form again. */
static void
on_toggled (NonetStartView *self, GtkToggleButton *toggle)
{
  if (gtk_toggle_button_get_active (toggle))
    gtk_toggle_button_set_active (
        toggle == self->host_toggle ? self->join_toggle : self->host_toggle, FALSE);

  gtk_widget_set_visible (self->nickname_group,
                          gtk_toggle_button_get_active (self->host_toggle) ||
                              gtk_toggle_button_get_active (self->join_toggle));
}

static void
on_create (GtkWidget *self)
{
  gtk_widget_activate_action (self, "friends.create", NULL);
}

/* Not to a text field, which would swallow an invite link that the player pastes. */
static gboolean
nonet_start_view_grab_focus (GtkWidget *widget)
{
  NonetStartView *self = NONET_START_VIEW (widget);
  GtkToggleButton *toggle =
      gtk_toggle_button_get_active (self->join_toggle) ? self->join_toggle : self->host_toggle;

  if (gtk_widget_get_visible (self->suspension))
    return gtk_widget_grab_focus (self->reconnect_button);

  return gtk_widget_child_focus (GTK_WIDGET (self->invites), GTK_DIR_TAB_FORWARD) ||
         gtk_widget_child_focus (GTK_WIDGET (self->requests), GTK_DIR_TAB_FORWARD) ||
         gtk_widget_grab_focus (GTK_WIDGET (toggle));
}

static void
nonet_start_view_class_init (NonetStartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = nonet_focus_move_in_bin;
  widget_class->grab_focus = nonet_start_view_grab_focus;

  g_type_ensure (NONET_TYPE_CONTACT_LIST);
  g_type_ensure (NONET_TYPE_NEARBY_LIST);
  g_type_ensure (NONET_TYPE_CATEGORY_GROUP);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/friends/nonet-start-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetStartView, invites);
  gtk_widget_class_bind_template_child (widget_class, NonetStartView, requests);
  gtk_widget_class_bind_template_child (widget_class, NonetStartView, suspension);
  gtk_widget_class_bind_template_child (widget_class, NonetStartView, suspension_details);
  gtk_widget_class_bind_template_child (widget_class, NonetStartView, reconnect_button);
  gtk_widget_class_bind_template_child (widget_class, NonetStartView, choice);
  gtk_widget_class_bind_template_child (widget_class, NonetStartView, host_toggle);
  gtk_widget_class_bind_template_child (widget_class, NonetStartView, join_toggle);
  gtk_widget_class_bind_template_child (widget_class, NonetStartView, nickname_group);
  gtk_widget_class_bind_template_child (widget_class, NonetStartView, server_expander);
  gtk_widget_class_bind_template_child (widget_class, NonetStartView, host_server);
  gtk_widget_class_bind_template_child (widget_class, NonetStartView, nickname);
  gtk_widget_class_bind_template_child (widget_class, NonetStartView, category);
  gtk_widget_class_bind_template_child (widget_class, NonetStartView, code);
  gtk_widget_class_bind_template_child (widget_class, NonetStartView, join_server);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_create);
  gtk_widget_class_bind_template_callback (widget_class, on_join);
}

static void
nonet_start_view_init (NonetStartView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (self->nickname)),
                           NONET_NICKNAME_MAX);

  g_settings_bind (nonet_settings_get (), "nickname", self->nickname, "text",
                   G_SETTINGS_BIND_DEFAULT);
  g_signal_connect (self->code, "unmap", G_CALLBACK (nonet_entry_row_clear_problem), NULL);
  nonet_entry_row_bind_server (self->host_server);
  nonet_entry_row_bind_server (self->join_server);
  gtk_expander_set_expanded (self->server_expander,
                             *gtk_editable_get_text (GTK_EDITABLE (self->host_server)) != '\0');
}

static void
show_account (NonetStartView *self, GParamSpec *pspec, NonetAccount *account)
{
  const char *usual = nonet_account_get_nickname (account);
  g_autofree char *title = usual != NULL ? g_strdup_printf (_ ("Your Nickname, If Not “%s”"), usual)
                                         : g_strdup (_ ("Your Nickname"));

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->nickname), title);
}

void
nonet_start_view_set_services (NonetStartView *self, const NonetServices *services)
{
  NonetAccount *account = services->account;

  g_return_if_fail (NONET_IS_START_VIEW (self));

  nonet_contact_list_bind (self->invites, services->friend_list, NONET_GROUP_INVITES);
  nonet_contact_list_bind (self->requests, services->friend_list, NONET_GROUP_RECEIVED);
  g_signal_connect_object (account, "notify::nickname", G_CALLBACK (show_account), self,
                           G_CONNECT_SWAPPED);
  show_account (self, NULL, account);

  gtk_box_append (GTK_BOX (gtk_widget_get_parent (self->choice)),
                  nonet_account_section_new (services));
}

static void
show_suspension (NonetStartView *self, NonetBattle *battle)
{
  g_autofree char *address = nonet_battle_dup_server (battle);
  g_autofree char *server = g_strdup_printf (_ ("Server: %s"), address);

  gtk_label_set_text (self->suspension_details,
                      nonet_battle_is_hosted (battle)
                          ? _ ("Returning to it starts hosting on this computer again.")
                          : server);
}

void
nonet_start_view_show (NonetStartView *self, NonetBattle *battle)
{
  gboolean suspended = nonet_battle_get_phase (battle) == NONET_BATTLE_SUSPENDED;

  g_return_if_fail (NONET_IS_START_VIEW (self));

  if (suspended)
    show_suspension (self, battle);

  gtk_widget_set_visible (self->suspension, suspended);
  gtk_widget_set_visible (self->choice, !suspended);
}

NonetCategory
nonet_start_view_get_category (NonetStartView *self)
{
  g_return_val_if_fail (NONET_IS_START_VIEW (self), NONET_CATEGORY_DEFAULT);

  return nonet_category_group_get_category (self->category);
}

char *
nonet_start_view_dup_server (NonetStartView *self, const char *if_missing)
{
  AdwEntryRow *row =
      gtk_toggle_button_get_active (self->join_toggle) ? self->join_server : self->host_server;
  g_autofree char *typed = nonet_entry_row_dup_text (row);
  g_autoptr (GError) error = NULL;
  char *server = nonet_server_url_parse (typed, &error);

  if (server == NULL)
    nonet_entry_row_refuse (row, *typed == '\0' ? if_missing : error->message);

  return server;
}

void
nonet_start_view_refuse_code (NonetStartView *self, const char *reason)
{
  g_return_if_fail (NONET_IS_START_VIEW (self));

  nonet_entry_row_refuse (self->code, reason);
}

void
nonet_start_view_reset (NonetStartView *self)
{
  g_return_if_fail (NONET_IS_START_VIEW (self));

  nonet_entry_row_set_text (self->code, "");
  gtk_toggle_button_set_active (self->host_toggle, FALSE);
  gtk_toggle_button_set_active (self->join_toggle, FALSE);
}
