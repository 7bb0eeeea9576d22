#include "config.h"

#include "ui/friends/nonet-account-section.h"

#include <glib/gi18n.h>

#include "ui/widgets/nonet-page-link.h"

struct _NonetAccountSection
{
  AdwBin parent_instance;

  const NonetServices *services;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (NonetAccountSection, nonet_account_section, ADW_TYPE_BIN)

static void
leave_pages (NonetAccountSection *self)
{
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->list)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (nonet_navigator_is_on (self->services->navigator, gtk_widget_get_name (row)))
      {
        nonet_navigator_show_tab (self->services->navigator, "friends");
        gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
      }
}

static void
append (NonetAccountSection *self, gpointer row, GBindingFlags flags)
{
  g_object_bind_property (self->services->account, "signed-in", row, "visible",
                          G_BINDING_SYNC_CREATE | flags);
  gtk_list_box_append (self->list, row);
}

/* The row has the name of its page. */
static AdwActionRow *
link_row_new (const char *page, const char *title)
{
  GtkWidget *row = nonet_page_link_row_new (title, "");

  gtk_widget_set_name (row, page);
  nonet_page_link_set (row, "win.show-page", page);

  return ADW_ACTION_ROW (row);
}

static void
show_friends (AdwActionRow *row, NonetFriendList *friend_list)
{
  guint n =
      g_list_model_get_n_items (nonet_friend_list_get_group (friend_list, NONET_GROUP_FRIENDS));
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u friend to invite", "%u friends to invite", n), n);

  adw_action_row_set_subtitle (row, n > 0 ? count : _ ("Add friends by their codes"));
}

/* A date and a time, unlike “a minute ago”, stay true without a timer. */
static char *
dup_sync_state (NonetSync *sync)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (nonet_sync_get_time (sync) / 1000);
  const GError *failure = nonet_sync_get_failure (sync);

  if (nonet_sync_is_busy (sync))
    return g_strdup (_ ("Syncing…"));

  if (failure != NULL)
    /* Translators: %s is a sentence that gives the cause */
    return g_strdup_printf (_ ("Could not sync. %s"), failure->message);

  if (time == NULL || nonet_sync_get_time (sync) == 0)
    return g_strdup (_ ("Not synced yet"));

  /* Translators: in the codes of g_date_time_format(), as in “Synced on Dec 25 at 15:40” */
  /* xgettext:no-c-format */
  return g_date_time_format (time, _ ("Synced on %b %-d at %H:%M"));
}

static void
show_sync_state (AdwActionRow *row, NonetSync *sync)
{
  g_autofree char *state = dup_sync_state (sync);

  adw_action_row_set_subtitle (row, state);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, state,
                                  -1);
}

static GtkWidget *
sync_row_new (NonetSync *sync)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _ ("Sync"),
                                    "activatable", FALSE, NULL);
  GtkWidget *button = gtk_button_new_with_label (_ ("Sync Now"));

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (row, button);

  g_signal_connect_object (button, "clicked", G_CALLBACK (nonet_sync_now), sync, G_CONNECT_SWAPPED);
  g_signal_connect_object (sync, "changed", G_CALLBACK (show_sync_state), row, G_CONNECT_SWAPPED);
  show_sync_state (row, sync);

  return GTK_WIDGET (row);
}

static void
nonet_account_section_class_init (NonetAccountSectionClass *klass)
{
}

static void
nonet_account_section_init (NonetAccountSection *self)
{
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("With an Account"), -1);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}

GtkWidget *
nonet_account_section_new (const NonetServices *services)
{
  NonetAccountSection *self = g_object_new (NONET_TYPE_ACCOUNT_SECTION, NULL);
  AdwActionRow *sign_in = link_row_new ("sign-in", _ ("Sign In"));
  AdwActionRow *account = link_row_new ("account", _ ("Account"));
  AdwActionRow *friends = link_row_new ("friend-list", _ ("Friend List"));

  self->services = services;
  append (self, sign_in, G_BINDING_INVERT_BOOLEAN);
  append (self, account, G_BINDING_DEFAULT);
  append (self, sync_row_new (services->sync), G_BINDING_DEFAULT);
  append (self, link_row_new ("leaderboards", _ ("Leaderboards")), G_BINDING_DEFAULT);
  append (self, friends, G_BINDING_DEFAULT);

  adw_action_row_set_subtitle (sign_in, _ ("Optional, for leaderboards, friends and sync"));
  g_object_bind_property (services->account, "nickname", account, "subtitle",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (services->friend_list, "changed", G_CALLBACK (show_friends), friends,
                           G_CONNECT_SWAPPED);
  show_friends (friends, services->friend_list);

  g_signal_connect_object (services->account, "signed-in", G_CALLBACK (leave_pages), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (services->account, "signed-out", G_CALLBACK (leave_pages), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
