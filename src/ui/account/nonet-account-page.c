#include "config.h"

#include "ui/account/nonet-account-page.h"

#include <glib/gi18n.h>

#include "online/nonet-account.h"
#include "ui/account/nonet-privacy-group.h"
#include "ui/compat/nonet-compat.h"
#include "ui/widgets/nonet-entry-row.h"
#include "ui/widgets/nonet-spinner.h"
#include "ui/widgets/nonet-toast.h"

struct _NonetAccountPage
{
  NonetColumnPage parent_instance;

  GtkLabel *name;
  GtkLabel *details;
  AdwEntryRow *nickname_row;
  GtkWidget *join_row;
  AdwBin *privacy;
  GtkSpinner *spinner;

  NonetAccount *account;
  NonetSync *sync;
  gboolean busy;
};

G_DEFINE_FINAL_TYPE (NonetAccountPage, nonet_account_page, NONET_TYPE_COLUMN_PAGE)

static void
refresh (NonetAccountPage *self)
{
  const char *nickname = nonet_account_get_nickname (self->account);
  const char *server = nonet_account_get_server (self->account);
  const char *email = nonet_account_get_email (self->account);
  g_autofree char *details = NULL;

  if (nickname == NULL)
    return;

  if (!g_str_equal (nickname, gtk_label_get_text (self->name)))
    nonet_entry_row_set_text (self->nickname_row, nickname);

  /* Translators: an email address, and a server’s address */
  details = *email != '\0' ? g_strdup_printf (_ ("Signed in as %s on %s"), email, server)
                           : g_strdup_printf (_ ("Signed in on %s"), server);
  gtk_label_set_text (self->name, nickname);
  gtk_label_set_text (self->details, details);
}

/* Returns FALSE if a request is under way already. */
static gboolean
begin_request (NonetAccountPage *self)
{
  if (self->busy)
    return FALSE;

  self->busy = TRUE;
  nonet_spinner_set_waiting (self->spinner, TRUE);

  return TRUE;
}

/* Returns FALSE if the window has closed, and there is nobody to tell. */
static gboolean
end_request (NonetAccountPage *self, GAsyncResult *result, GError **error)
{
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return FALSE;

  self->busy = FALSE;
  nonet_spinner_set_waiting (self->spinner, FALSE);
  nonet_account_finish (self->account, result, error);

  return TRUE;
}

static void
on_renamed (GObject *account, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (NonetAccountPage) self = user_data;
  g_autoptr (GError) error = NULL;

  if (!end_request (self, result, &error))
    return;

  if (error != NULL)
    nonet_entry_row_refuse (self->nickname_row, error->message);
  else
    nonet_toast_show (GTK_WIDGET (self), _ ("Your nickname is changed."));
}

static void
on_rename (NonetAccountPage *self)
{
  g_autofree char *nickname = nonet_entry_row_dup_text (self->nickname_row);

  nonet_entry_row_clear_problem (self->nickname_row);
  if (nonet_entry_row_check_nickname (self->nickname_row) && begin_request (self))
    nonet_account_rename_async (self->account, nickname, on_renamed, g_object_ref (self));
}

static void
on_signed_out (GObject *account, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (NonetAccountPage) self = user_data;
  g_autoptr (GError) error = NULL;

  if (end_request (self, result, &error))
    nonet_toast_show (GTK_WIDGET (self),
                      error == NULL
                          ? _ ("You are signed out.")
                          : _ ("You are signed out here, but the server could not be told."));
}

static void
on_sign_out (NonetAccountPage *self)
{
  if (begin_request (self))
    nonet_account_leave_async (self->account, NONET_LEAVE_HERE, on_signed_out, g_object_ref (self));
}

static void
on_signed_out_everywhere (GObject *account, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (NonetAccountPage) self = user_data;
  g_autoptr (GError) error = NULL;

  if (!end_request (self, result, &error))
    return;

  if (error == NULL)
    nonet_toast_show (GTK_WIDGET (self), _ ("You are signed out on every computer."));
  else
    nonet_compat_tell (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                       _ ("Could Not Sign Out Everywhere"), error->message);
}

static void
on_sign_out_everywhere (NonetAccountPage *self)
{
  if (begin_request (self))
    nonet_account_leave_async (self->account, NONET_LEAVE_EVERYWHERE, on_signed_out_everywhere,
                               g_object_ref (self));
}

static void
show_join_row (NonetAccountPage *self)
{
  gtk_widget_set_visible (self->join_row, nonet_sync_has_unowned (self->sync));
}

static void
on_join (NonetAccountPage *self)
{
  nonet_sync_set_joining (self->sync, NONET_JOINING_ASK);
}

static void
nonet_account_page_map (GtkWidget *widget)
{
  NonetAccountPage *self = NONET_ACCOUNT_PAGE (widget);

  GTK_WIDGET_CLASS (nonet_account_page_parent_class)->map (widget);

  nonet_entry_row_set_text (self->nickname_row, gtk_label_get_text (self->name));
  nonet_account_refresh_async (self->account, NULL, NULL);
}

static void
nonet_account_page_class_init (NonetAccountPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = nonet_account_page_map;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/account/nonet-account-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetAccountPage, name);
  gtk_widget_class_bind_template_child (widget_class, NonetAccountPage, details);
  gtk_widget_class_bind_template_child (widget_class, NonetAccountPage, nickname_row);
  gtk_widget_class_bind_template_child (widget_class, NonetAccountPage, join_row);
  gtk_widget_class_bind_template_child (widget_class, NonetAccountPage, privacy);
  gtk_widget_class_bind_template_child (widget_class, NonetAccountPage, spinner);
  gtk_widget_class_bind_template_callback (widget_class, on_join);
  gtk_widget_class_bind_template_callback (widget_class, on_rename);
  gtk_widget_class_bind_template_callback (widget_class, on_sign_out);
  gtk_widget_class_bind_template_callback (widget_class, on_sign_out_everywhere);
}

static void
nonet_account_page_init (NonetAccountPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
nonet_account_page_new (const NonetServices *services)
{
  NonetAccount *account = services->account;
  NonetAccountPage *self = g_object_new (NONET_TYPE_ACCOUNT_PAGE, NULL);
  AdwPreferencesGroup *privacy = nonet_privacy_group_new (account);

  adw_preferences_group_set_title (privacy, "");
  adw_bin_set_child (self->privacy, GTK_WIDGET (privacy));

  self->account = account;
  self->sync = services->sync;
  g_signal_connect_object (self->sync, "changed", G_CALLBACK (show_join_row), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (account, "notify::nickname", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  refresh (self);
  show_join_row (self);

  return GTK_WIDGET (self);
}
