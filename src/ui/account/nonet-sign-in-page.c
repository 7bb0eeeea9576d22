#include "config.h"

#include "ui/account/nonet-sign-in-page.h"

#include <glib/gi18n.h>

#include "engine/nonet-job.h"
#include "protocol/nonet-wire.h"
#include "ui/account/nonet-browser-step.h"
#include "ui/compat/nonet-screen-reader.h"
#include "ui/widgets/nonet-entry-row.h"
#include "ui/widgets/nonet-settings.h"
#include "ui/widgets/nonet-spinner.h"

struct _NonetSignInPage
{
  NonetColumnPage parent_instance;

  GtkLabel *guide;
  GtkWidget *server_step;
  AdwEntryRow *server_row;
  GtkWidget *player_step;
  AdwEntryRow *nickname_row;
  GtkWidget *email_method;
  AdwEntryRow *email_row;
  GtkWidget *google_method; /* shown when the server offers Google */
  GtkWidget *google_button;
  GtkLabel *google_problem;
  GtkWidget *browser_step;
  GtkWidget *code_step;
  AdwEntryRow *code_row;
  GtkSpinner *spinner;

  NonetAccount *account;
  char *server; /* the one that was asked how to sign in */
  char *email;  /* the one that a code was last asked for */
  gboolean mail_in_folder;

  /* The request under way: the row that its failure is shown at, and what takes its answer. */
  GCancellable *cancellable;
  AdwEntryRow *subject;
  void (*answered) (NonetSignInPage *self, JsonObject *answer);
};

G_DEFINE_FINAL_TYPE (NonetSignInPage, nonet_sign_in_page, NONET_TYPE_COLUMN_PAGE)

static void
end_request (NonetSignInPage *self)
{
  nonet_job_cancel (&self->cancellable);
  nonet_spinner_set_waiting (self->spinner, FALSE);
}

static void
focus_step (NonetSignInPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (gtk_widget_get_visible (self->server_step))
    gtk_widget_grab_focus (GTK_WIDGET (self->server_row));
  else if (gtk_widget_get_visible (self->player_step))
    gtk_widget_grab_focus (GTK_WIDGET (self->nickname_row));
  else if (gtk_widget_get_visible (self->browser_step))
    gtk_widget_grab_focus (self->browser_step);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->code_row));

  nonet_compat_announce (GTK_WIDGET (self), gtk_label_get_text (self->guide));
}

static void
show_step (NonetSignInPage *self, GtkWidget *step, const char *guide)
{
  GtkWidget *steps[] = { self->server_step, self->player_step, self->code_step,
                         self->browser_step };

  end_request (self);
  gtk_label_set_text (self->guide, guide);
  gtk_widget_set_visible (GTK_WIDGET (self->google_problem), FALSE);

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    gtk_widget_set_visible (steps[i], steps[i] == step);

  focus_step (self);
}

static void
show_server_step (NonetSignInPage *self)
{
  nonet_entry_row_set_text (self->code_row, "");
  show_step (self, self->server_step,
             _ ("An account adds leaderboards, friends and sync between your computers. There is "
                "no public server: use one that you, or somebody you trust, runs."));
}

static void
show_player_step (NonetSignInPage *self)
{
  g_autofree char *guide = g_strdup_printf (
      gtk_widget_get_visible (self->email_method)
          ? _ ("You are signing in on %s. Other players see your nickname, and never your email "
               "address. An account that you already have keeps its nickname.")
          : _ ("Signing in by email is off on %s. Other players see your nickname. An account "
               "that you already have keeps its own."),
      self->server);

  show_step (self, self->player_step, guide);
}

static void
on_answered (GObject *account, GAsyncResult *result, gpointer user_data)
{
  NonetSignInPage *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) answer =
      nonet_account_call_anonymous_finish (NONET_ACCOUNT (account), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  end_request (self);

  if (answer != NULL)
    self->answered (self, answer);
  else if (g_error_matches (error, NONET_PROTOCOL_ERROR, NONET_PROTOCOL_ERROR_NO_ROUTE))
    nonet_entry_row_refuse (self->subject, _ ("This server has no accounts, only battles."));
  else
    nonet_entry_row_refuse (self->subject, error->message);
}

static void
ask (NonetSignInPage *self,
     const char *route,
     JsonObject *body,
     AdwEntryRow *subject,
     void (*answered) (NonetSignInPage *self, JsonObject *answer))
{
  end_request (self);
  self->cancellable = g_cancellable_new ();
  self->subject = subject;
  self->answered = answered;

  nonet_entry_row_clear_problem (subject);
  nonet_spinner_set_waiting (self->spinner, TRUE);
  nonet_account_call_anonymous_async (self->account, self->server, body != NULL ? "POST" : "GET",
                                      route, body, self->cancellable, on_answered, self);
}

static void
take_methods (NonetSignInPage *self, JsonObject *answer)
{
  const char *email = "off";
  gboolean google = FALSE;

  nonet_json_member_string (answer, "email", NONET_JSON_OPTIONAL, &email, NULL);
  nonet_json_member_boolean (answer, "google", NONET_JSON_OPTIONAL, &google, NULL);

  self->mail_in_folder = g_str_equal (email, "folder");
  gtk_widget_set_visible (self->email_method, !g_str_equal (email, "off"));
  gtk_widget_set_visible (self->google_method, google);

  if (google || gtk_widget_get_visible (self->email_method))
    show_player_step (self);
  else
    nonet_entry_row_refuse (self->server_row,
                            _ ("Signing in is off on this server. Whoever runs it must first give "
                               "it a way to send email."));
}

static void
on_continue (NonetSignInPage *self)
{
  g_autofree char *text = nonet_entry_row_dup_text (self->server_row);
  g_autoptr (GError) error = NULL;

  end_request (self);
  g_free (self->server);
  self->server = nonet_server_url_parse (text, &error);

  if (*text == '\0')
    nonet_entry_row_refuse (self->server_row, _ ("Enter the address of a Nonet server."));
  else if (self->server == NULL)
    nonet_entry_row_refuse (self->server_row, error->message);
  else
    ask (self, "/v1/sign-in", NULL, self->server_row, take_methods);
}

static void
on_trusted (NonetSignInPage *self, const char *server)
{
  if (gtk_widget_get_mapped (self->server_step) && g_strcmp0 (server, self->server) == 0)
    on_continue (self);
}

static char *
dup_code_guide (NonetSignInPage *self, gboolean again)
{
  if (!self->mail_in_folder)
    return g_strdup_printf (
        again ? _ ("A new code is on its way to %s.")
              : _ ("A code is on its way to %s. It works once, and not for long."),
        self->email);

  return g_strdup_printf (
      again ? _ ("This server has written a new message for %s to its folder “mail”.")
            : _ ("This server sends no email. It has written the message for %s, "
                 "with the code, to the folder “mail” among its data."),
      self->email);
}

static void
show_code_step (NonetSignInPage *self, JsonObject *answer)
{
  g_autofree char *guide = dup_code_guide (self, self->subject == self->code_row);

  nonet_entry_row_set_text (self->code_row, "");
  show_step (self, self->code_step, guide);
}

static void
ask_for_code (NonetSignInPage *self, AdwEntryRow *subject)
{
  g_autoptr (JsonObject) body = nonet_wire_new ();

  json_object_set_string_member (body, "email", self->email);
  ask (self, "/v1/sign-in/email", body, subject, show_code_step);
}

static void
on_nickname_entered (NonetSignInPage *self)
{
  if (nonet_entry_row_check_nickname (self->nickname_row))
    gtk_widget_child_focus (self->player_step, GTK_DIR_TAB_FORWARD);
}

static void
on_send (NonetSignInPage *self)
{
  if (self->cancellable != NULL || !nonet_entry_row_check_nickname (self->nickname_row))
    return;

  g_free (self->email);
  self->email = nonet_entry_row_dup_text (self->email_row);

  if (strchr (self->email, '@') != NULL)
    ask_for_code (self, self->email_row);
  else
    nonet_entry_row_refuse (self->email_row,
                            _ ("Enter an email address, such as name@example.org."));
}

static void
on_resend (NonetSignInPage *self)
{
  if (self->cancellable == NULL)
    ask_for_code (self, self->code_row);
}

static void
take_token (NonetSignInPage *self, JsonObject *answer)
{
  g_autoptr (GError) error = NULL;

  if (!nonet_account_sign_in (self->account, self->server, answer, &error))
    nonet_entry_row_refuse (self->code_row, error->message);
}

static void
on_sign_in (NonetSignInPage *self)
{
  g_autofree char *text = nonet_entry_row_dup_text (self->code_row);
  g_autofree char *nickname = nonet_entry_row_dup_text (self->nickname_row);
  g_auto (GStrv) groups = g_strsplit_set (text, " -", -1);
  g_autofree char *code = g_strjoinv ("", groups);
  g_autoptr (JsonObject) body = nonet_wire_new ();

  if (self->cancellable != NULL)
    return;

  json_object_set_string_member (body, "email", self->email);
  json_object_set_string_member (body, "code", code);
  json_object_set_string_member (body, "nickname", nickname);

  /* A slip of the finger should not use up a try. */
  if (g_regex_match_simple ("^[0-9]{8}$", code, 0, 0))
    ask (self, "/v1/sign-in/code", body, self->code_row, take_token);
  else
    nonet_entry_row_refuse (self->code_row, _ ("The code has eight digits."));
}

static void
on_google (NonetSignInPage *self)
{
  g_autofree char *nickname = nonet_entry_row_dup_text (self->nickname_row);

  if (!nonet_entry_row_check_nickname (self->nickname_row))
    return;

  show_step (self, self->browser_step,
             _ ("Choose a Google account in your browser. The server learns its id and email "
                "address. Signing in by email leads to a separate account."));
  nonet_browser_step_start (NONET_BROWSER_STEP (self->browser_step), self->account, self->server,
                            nickname);
}

static void
on_google_ended (NonetSignInPage *self, const char *failure)
{
  if (!gtk_widget_get_visible (self->browser_step))
    return;

  show_player_step (self);
  gtk_label_set_text (self->google_problem, failure);
  gtk_widget_set_visible (GTK_WIDGET (self->google_problem), failure != NULL);

  if (gtk_widget_get_mapped (self->google_button))
    gtk_widget_grab_focus (self->google_button);
  if (failure != NULL)
    nonet_compat_announce (GTK_WIDGET (self), failure);
}

static void
nonet_sign_in_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nonet_sign_in_page_parent_class)->map (widget);

  focus_step (NONET_SIGN_IN_PAGE (widget));
}

static void
nonet_sign_in_page_dispose (GObject *object)
{
  NonetSignInPage *self = NONET_SIGN_IN_PAGE (object);

  nonet_job_cancel (&self->cancellable);
  g_clear_pointer (&self->server, g_free);
  g_clear_pointer (&self->email, g_free);

  G_OBJECT_CLASS (nonet_sign_in_page_parent_class)->dispose (object);
}

static void
nonet_sign_in_page_class_init (NonetSignInPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nonet_sign_in_page_dispose;
  widget_class->map = nonet_sign_in_page_map;

  g_type_ensure (NONET_TYPE_BROWSER_STEP);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/account/nonet-sign-in-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetSignInPage, guide);
  gtk_widget_class_bind_template_child (widget_class, NonetSignInPage, server_step);
  gtk_widget_class_bind_template_child (widget_class, NonetSignInPage, server_row);
  gtk_widget_class_bind_template_child (widget_class, NonetSignInPage, player_step);
  gtk_widget_class_bind_template_child (widget_class, NonetSignInPage, nickname_row);
  gtk_widget_class_bind_template_child (widget_class, NonetSignInPage, email_method);
  gtk_widget_class_bind_template_child (widget_class, NonetSignInPage, email_row);
  gtk_widget_class_bind_template_child (widget_class, NonetSignInPage, google_method);
  gtk_widget_class_bind_template_child (widget_class, NonetSignInPage, google_button);
  gtk_widget_class_bind_template_child (widget_class, NonetSignInPage, google_problem);
  gtk_widget_class_bind_template_child (widget_class, NonetSignInPage, browser_step);
  gtk_widget_class_bind_template_child (widget_class, NonetSignInPage, code_step);
  gtk_widget_class_bind_template_child (widget_class, NonetSignInPage, code_row);
  gtk_widget_class_bind_template_child (widget_class, NonetSignInPage, spinner);
  gtk_widget_class_bind_template_callback (widget_class, on_continue);
  gtk_widget_class_bind_template_callback (widget_class, on_nickname_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_send);
  gtk_widget_class_bind_template_callback (widget_class, on_google);
  gtk_widget_class_bind_template_callback (widget_class, on_google_ended);
  gtk_widget_class_bind_template_callback (widget_class, show_server_step);
  gtk_widget_class_bind_template_callback (widget_class, on_sign_in);
  gtk_widget_class_bind_template_callback (widget_class, on_resend);
  gtk_widget_class_bind_template_callback (widget_class, show_player_step);
}

static void
nonet_sign_in_page_init (NonetSignInPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The next to come here may be someone else. */
static void
on_signed_in (NonetSignInPage *self)
{
  nonet_entry_row_set_text (self->nickname_row, "");
  nonet_entry_row_set_text (self->email_row, "");
  show_server_step (self);
}

GtkWidget *
nonet_sign_in_page_new (const NonetServices *services)
{
  NonetAccount *account = services->account;
  NonetSignInPage *self = g_object_new (NONET_TYPE_SIGN_IN_PAGE, NULL);
  g_autofree char *server = g_settings_get_string (nonet_settings_get (), "server");
  g_autofree char *nickname = g_settings_get_string (nonet_settings_get (), "nickname");

  self->account = account;
  g_signal_connect_object (account, "signed-in", G_CALLBACK (on_signed_in), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (services->trust, "accepted", G_CALLBACK (on_trusted), self,
                           G_CONNECT_SWAPPED);
  nonet_entry_row_set_text (self->server_row, server);
  nonet_entry_row_set_text (self->nickname_row, nickname);
  show_server_step (self);

  return GTK_WIDGET (self);
}
