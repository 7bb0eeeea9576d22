#include "config.h"

#include "ui/friends/nonet-friend-list-page.h"

#include <glib/gi18n.h>

#include "engine/nonet-job.h"
#include "ui/friends/nonet-battle-words.h"
#include "ui/friends/nonet-category-group.h"
#include "ui/friends/nonet-contact-list.h"
#include "ui/widgets/nonet-entry-row.h"
#include "ui/widgets/nonet-toast.h"

struct _NonetFriendListPage
{
  NonetColumnPage parent_instance;

  GtkLabel *code;
  GtkWidget *copy_button;
  GtkLabel *problem;
  AdwEntryRow *entry;
  NonetContactList *invites;
  NonetContactList *received;
  NonetContactList *friends;
  NonetContactList *sent;
  NonetContactList *blocked;
  NonetCategoryGroup *category;
  GtkWidget *nobody;

  NonetFriendList *friend_list;
  GCancellable *adding; /* NULL unless a request is on its way */
};

G_DEFINE_FINAL_TYPE (NonetFriendListPage, nonet_friend_list_page, NONET_TYPE_COLUMN_PAGE)

static char *
dup_own_code (NonetFriendListPage *self)
{
  const char *code = nonet_account_get_code (nonet_friend_list_get_account (self->friend_list));

  return nonet_friend_code_dup_caption (code != NULL ? code : "");
}

static void
show_code (NonetFriendListPage *self)
{
  g_autofree char *code = dup_own_code (self);
  g_autofree char *spelled = nonet_battle_words_spell (code);
  g_autofree char *name = g_strdup_printf (_ ("Friend code %s"), spelled);

  gtk_label_set_text (self->code, code);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->code), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->copy_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, name, -1);
}

static void
show_list (NonetFriendListPage *self)
{
  const char *problem = nonet_friend_list_get_error_message (self->friend_list);
  gboolean alone = !gtk_widget_get_visible (GTK_WIDGET (self->friends));

  gtk_label_set_text (self->problem, problem);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->category), !alone);
  gtk_widget_set_visible (self->nobody, alone && nonet_friend_list_is_known (self->friend_list));
}

static void
on_copy (NonetFriendListPage *self)
{
  g_autofree char *code = dup_own_code (self);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), code);
  nonet_toast_show (GTK_WIDGET (self), _ ("Your friend code was copied."));
}

static NonetContact *
find_typed (NonetFriendListPage *self, NonetFriendGroup group)
{
  NonetFriendCode code;

  return nonet_friend_code_parse (gtk_editable_get_text (GTK_EDITABLE (self->entry)), &code, NULL)
             ? nonet_friend_list_find (self->friend_list, group, code.text)
             : NULL;
}

static void
on_added (GObject *friend_list, GAsyncResult *result, gpointer user_data)
{
  NonetFriendListPage *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *news = NULL;
  NonetContact *asked;

  nonet_friend_list_change_finish (NONET_FRIEND_LIST (friend_list), result, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&self->adding);
  if (error != NULL)
    {
      nonet_entry_row_refuse (self->entry, error->message);
      return;
    }

  /* If the other had asked too they are friends by now, which is news from the friend list. */
  asked = find_typed (self, NONET_GROUP_SENT);
  if (asked != NULL)
    {
      news =
          g_strdup_printf (_ ("Your request was sent to %s."), nonet_contact_get_nickname (asked));
      nonet_toast_show (GTK_WIDGET (self), news);
    }

  nonet_entry_row_set_text (self->entry, "");
}

static void
on_add (NonetFriendListPage *self)
{
  if (self->adding != NULL)
    return;

  if (find_typed (self, NONET_GROUP_FRIENDS) != NULL)
    {
      nonet_entry_row_refuse (self->entry, _ ("You are friends already."));
      return;
    }

  self->adding = g_cancellable_new ();
  nonet_friend_list_change_async (self->friend_list, NONET_ROUTE_FRIENDS_REQUEST,
                                  gtk_editable_get_text (GTK_EDITABLE (self->entry)), NULL,
                                  self->adding, on_added, self);
}

static void
nonet_friend_list_page_dispose (GObject *object)
{
  NonetFriendListPage *self = NONET_FRIEND_LIST_PAGE (object);

  nonet_job_cancel (&self->adding);

  G_OBJECT_CLASS (nonet_friend_list_page_parent_class)->dispose (object);
}

static void
nonet_friend_list_page_class_init (NonetFriendListPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nonet_friend_list_page_dispose;

  g_type_ensure (NONET_TYPE_CONTACT_LIST);
  g_type_ensure (NONET_TYPE_CATEGORY_GROUP);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/nonet/Nonet/friends/nonet-friend-list-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetFriendListPage, code);
  gtk_widget_class_bind_template_child (widget_class, NonetFriendListPage, copy_button);
  gtk_widget_class_bind_template_child (widget_class, NonetFriendListPage, problem);
  gtk_widget_class_bind_template_child (widget_class, NonetFriendListPage, entry);
  gtk_widget_class_bind_template_child (widget_class, NonetFriendListPage, invites);
  gtk_widget_class_bind_template_child (widget_class, NonetFriendListPage, received);
  gtk_widget_class_bind_template_child (widget_class, NonetFriendListPage, friends);
  gtk_widget_class_bind_template_child (widget_class, NonetFriendListPage, sent);
  gtk_widget_class_bind_template_child (widget_class, NonetFriendListPage, blocked);
  gtk_widget_class_bind_template_child (widget_class, NonetFriendListPage, category);
  gtk_widget_class_bind_template_child (widget_class, NonetFriendListPage, nobody);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
}

static void
nonet_friend_list_page_init (NonetFriendListPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
nonet_friend_list_page_new (const NonetServices *services)
{
  NonetFriendList *friend_list = services->friend_list;
  NonetFriendListPage *self = g_object_new (NONET_TYPE_FRIEND_LIST_PAGE, NULL);

  self->friend_list = friend_list;
  nonet_contact_list_bind (self->invites, friend_list, NONET_GROUP_INVITES);
  nonet_contact_list_bind (self->received, friend_list, NONET_GROUP_RECEIVED);
  nonet_contact_list_bind (self->friends, friend_list, NONET_GROUP_FRIENDS);
  nonet_contact_list_bind (self->sent, friend_list, NONET_GROUP_SENT);
  nonet_contact_list_bind (self->blocked, friend_list, NONET_GROUP_BLOCKED);

  g_signal_connect_object (friend_list, "changed", G_CALLBACK (show_list), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (nonet_friend_list_get_account (friend_list), "notify::code",
                           G_CALLBACK (show_code), self, G_CONNECT_SWAPPED);
  show_code (self);
  show_list (self);

  return GTK_WIDGET (self);
}

NonetCategory
nonet_friend_list_page_get_category (NonetFriendListPage *self)
{
  g_return_val_if_fail (NONET_IS_FRIEND_LIST_PAGE (self), NONET_CATEGORY_DEFAULT);

  return nonet_category_group_get_category (self->category);
}
