#include "config.h"

#include "ui/account/nonet-privacy-group.h"

#include <glib/gi18n.h>

#include "online/nonet-account.h"
#include "ui/compat/nonet-compat.h"
#include "ui/compat/nonet-dialog.h"
#include "ui/widgets/nonet-toast.h"

struct _NonetPrivacyGroup
{
  AdwPreferencesGroup parent_instance;

  NonetAccount *account; /* the main window's, which outlives its dialog */
};

G_DEFINE_FINAL_TYPE (NonetPrivacyGroup, nonet_privacy_group, ADW_TYPE_PREFERENCES_GROUP)

/* NULL once it has closed. */
static GtkWindow *
get_main_window (void)
{
  return gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));
}

static void
tell (GObject *account, GAsyncResult *result, const char *done, const char *failed)
{
  GtkWindow *window = get_main_window ();
  g_autoptr (GError) error = NULL;

  if (window == NULL)
    return;

  if (nonet_account_finish (NONET_ACCOUNT (account), result, &error))
    nonet_toast_show (GTK_WIDGET (window), done);
  else
    nonet_compat_tell (window, failed, error->message);
}

/* If the group is in Preferences, that closes, since it would cover the outcome. */
static GObject *
close_preferences (NonetPrivacyGroup *self)
{
  GObject *account = G_OBJECT (self->account);

  if (gtk_widget_get_ancestor (GTK_WIDGET (self), NONET_TYPE_DIALOG) != NULL)
    nonet_dialog_close (GTK_WIDGET (self));

  return account;
}

static void
on_exported (GObject *account, GAsyncResult *result, gpointer user_data)
{
  tell (account, result, _ ("Your data is exported."), _ ("Could Not Export Your Data"));
}

static void
on_file_chosen (GObject *account, GFile *file)
{
  nonet_toast_show (GTK_WIDGET (get_main_window ()), _ ("Exporting your data…"));
  nonet_account_export_async (NONET_ACCOUNT (account), file, on_exported, NULL);
}

static void
on_export (NonetPrivacyGroup *self)
{
  GObject *account = close_preferences (self);

  nonet_compat_choose_file (get_main_window (), _ ("Export My Data"),
                            /* Translators: a file name */
                            _ ("Nonet account.json"), on_file_chosen, account);
}

static void
on_deleted (GObject *account, GAsyncResult *result, gpointer user_data)
{
  tell (account, result, _ ("Your account is deleted. Your games are still here."),
        _ ("Could Not Delete Your Account"));
}

static void
on_confirmed (GObject *account)
{
  nonet_account_leave_async (NONET_ACCOUNT (account), NONET_LEAVE_FOR_GOOD, on_deleted, NULL);
}

static void
on_delete (NonetPrivacyGroup *self)
{
  NonetAccount *account = NONET_ACCOUNT (close_preferences (self));
  /* Translators: a nickname, and a server’s address */
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” will be removed from %s, with its rankings, its friends and all that was synced. "
         "This cannot be undone.\n\nThe games and statistics on this computer stay."),
      nonet_account_get_nickname (account), nonet_account_get_server (account));

  nonet_compat_confirm (get_main_window (), _ ("Delete Your Account?"), body, _ ("_Delete"),
                        on_confirmed, G_OBJECT (account));
}

static void
nonet_privacy_group_class_init (NonetPrivacyGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/account/nonet-privacy-group.ui");
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_bind_template_callback (widget_class, on_delete);
}

static void
nonet_privacy_group_init (NonetPrivacyGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdwPreferencesGroup *
nonet_privacy_group_new (NonetAccount *account)
{
  NonetPrivacyGroup *self = g_object_new (NONET_TYPE_PRIVACY_GROUP, NULL);

  self->account = account;
  g_object_bind_property (account, "signed-in", self, "visible", G_BINDING_SYNC_CREATE);

  return ADW_PREFERENCES_GROUP (self);
}
