#include "config.h"

#include "ui/shell/nonet-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "daily/nonet-calendar.h"
#include "engine/nonet-examples.h"
#include "engine/nonet-job.h"
#include "formats/nonet-url.h"
#include "solver/nonet-technique.h"
#include "store/nonet-folder-lock.h"
#include "store/nonet-session.h"
#include "ui/compat/nonet-compat.h"
#include "ui/compat/nonet-screen-reader.h"
#include "ui/shell/nonet-help.h"
#include "ui/shell/nonet-window.h"
#include "ui/widgets/nonet-settings.h"
#include "ui/widgets/nonet-style.h"

struct _NonetApplication
{
  AdwApplication parent_instance;

  NonetFolderLock *lock;
  NonetDataFolder *folder;
  NonetSession *session;
  NonetLearning *learning;
  NonetWindow *window;       /* weak */
  GtkWindow *waiting_window; /* weak; shown instead while another program has the folder */
  GtkWidget *question;       /* weak; asks whether to quit */
  guint inhibition;
  gboolean quitting; /* as soon as the folder has settled */
  gboolean restarting;
};

G_DEFINE_FINAL_TYPE (NonetApplication, nonet_application, ADW_TYPE_APPLICATION)

static void
ask_to_quit (NonetApplication *self)
{
  self->quitting = TRUE;
  self->restarting = FALSE;

  if (nonet_folder_lock_is_held (self->lock))
    nonet_data_folder_flush (self->folder);
  else
    g_application_quit (G_APPLICATION (self));
}

static void
close_question (NonetApplication *self)
{
  if (self->question != NULL && gtk_widget_get_mapped (self->question))
    nonet_compat_close (self->question);

  g_clear_weak_pointer (&self->question);
}

static void
quit (GObject *self)
{
  ask_to_quit (NONET_APPLICATION (self));
}

static void
restart (GObject *self)
{
  quit (self);
  NONET_APPLICATION (self)->restarting = TRUE;
}

static void
confirm_quit (NonetApplication *self, void (*confirmed) (GObject *self))
{
  if (self->window == NULL || !nonet_window_is_hosting_battle (self->window))
    {
      confirmed (G_OBJECT (self));
      return;
    }

  close_question (self);
  g_set_weak_pointer (
      &self->question,
      nonet_compat_confirm (GTK_WINDOW (self->window), _ ("Quit During the Battle?"),
                            _ ("You are hosting it, so it cannot end until you return."),
                            _ ("_Quit Anyway"), confirmed, G_OBJECT (self)));
}

static gboolean
on_close_request (NonetApplication *self)
{
  confirm_quit (self, quit);

  return GDK_EVENT_STOP;
}

/* It shows while another Nonet has the data folder. */
static GtkWindow *
waiting_window_new (GtkApplication *application, NonetFolderLock *lock)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/app/nonet/Nonet/shell/nonet-waiting-window.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  gtk_window_set_application (window, application);
  g_signal_connect_object (gtk_builder_get_object (builder, "button"), "clicked",
                           G_CALLBACK (nonet_folder_lock_ask), lock, G_CONNECT_SWAPPED);

  return window;
}

static void
present_waiting_window (NonetApplication *self)
{
  if (self->waiting_window == NULL)
    {
      g_set_weak_pointer (&self->waiting_window,
                          waiting_window_new (GTK_APPLICATION (self), self->lock));
      g_signal_connect_swapped (self->waiting_window, "close-request",
                                G_CALLBACK (on_close_request), self);
    }

  gtk_window_present (self->waiting_window);
}

static NonetWindow *
present_window (NonetApplication *self)
{
  if (self->window == NULL)
    {
      g_set_weak_pointer (&self->window,
                          nonet_window_new (GTK_APPLICATION (self), self->session, self->learning));
      g_signal_connect_swapped (self->window, "close-request", G_CALLBACK (on_close_request), self);
    }

  if (nonet_folder_lock_is_held (self->lock))
    gtk_window_present (GTK_WINDOW (self->window));
  else
    present_waiting_window (self);

  return self->window;
}

static void
on_lock_acquired (NonetApplication *self)
{
  nonet_data_folder_start (self->folder);

  if (self->waiting_window != NULL)
    {
      gtk_window_destroy (self->waiting_window);
      present_window (self);
    }
}

static void
quit_anyway (GObject *self)
{
  g_application_quit (G_APPLICATION (self));
}

static void
on_settled (NonetApplication *self)
{
  const char *failure = nonet_data_folder_get_failure (self->folder);
  g_autofree char *body = NULL;

  if (!self->quitting)
    return;

  self->quitting = FALSE;
  if (failure == NULL)
    {
      g_application_quit (G_APPLICATION (self));
      return;
    }

  /* Translators: %s is a sentence that gives the cause */
  body = g_strdup_printf (_ ("Your latest progress could not be saved, and would be lost. %s"),
                          failure);
  close_question (self);
  g_set_weak_pointer (&self->question,
                      nonet_compat_confirm (GTK_WINDOW (present_window (self)),
                                            _ ("Quit Without Saving?"), body, _ ("_Quit Anyway"),
                                            quit_anyway, G_OBJECT (self)));
}

/* Logging out leaves no time to ask "Quit Without Saving?", so the desktop is told to ask. */
static void
on_failure_changed (NonetApplication *self)
{
  GtkApplication *application = GTK_APPLICATION (self);

  if (self->inhibition != 0)
    gtk_application_uninhibit (application, self->inhibition);

  close_question (self);
  self->inhibition = 0;
  if (nonet_data_folder_get_failure (self->folder) != NULL)
    self->inhibition = gtk_application_inhibit (application, NULL, GTK_APPLICATION_INHIBIT_LOGOUT,
                                                _ ("A game could not be saved"));
}

static void
on_new_game (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetApplication *self = user_data;
  const char *id = g_variant_get_string (parameter, NULL);
  NonetCategory category;

  if (!nonet_category_from_id (id, &category))
    {
      g_message ("“%s” is not a mode and a level, such as “killer-hard”", id);
      return;
    }

  g_settings_set_string (nonet_settings_get (), "last-kind", id);
  nonet_session_deal (self->session, category);
  nonet_window_show_board (present_window (self));
}

static void
on_new_game_with (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetApplication *self = user_data;
  const char *id = g_variant_get_string (parameter, NULL);
  g_auto (GStrv) parts = g_strsplit (id, "-", 2);
  NonetTechnique technique;
  NonetMode mode;

  if (g_strv_length (parts) != 2 || !nonet_mode_from_id (parts[0], &mode) ||
      !nonet_technique_from_id (parts[1], &technique) ||
      !nonet_examples_is_common (technique, mode))
    {
      g_message (
          "“%s” is not a mode and a technique that New Game offers, such as “classic-x-wing”", id);
      return;
    }

  nonet_session_deal_with (self->session, mode, technique);
  nonet_window_show_board (present_window (self));
}

static void
on_open_text (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetApplication *self = user_data;
  const char *text = g_variant_get_string (parameter, NULL);

  if (nonet_window_follow_invite (present_window (self), text))
    {
      nonet_session_resume (self->session);
      return;
    }

  nonet_session_open_text (self->session, text);
  nonet_window_await_puzzle (self->window);
}

static void
on_open_picture (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetApplication *self = user_data;
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (parameter);

  nonet_session_open_bytes (self->session, bytes, _ ("Picture"));
  nonet_window_await_puzzle (present_window (self));
}

static void
on_daily (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetApplication *self = user_data;

  present_window (self);
  nonet_session_play_daily (self->session);
}

static void
on_daily_stage (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetApplication *self = user_data;
  const char *id = g_variant_get_string (parameter, NULL);
  NonetLevel stage;

  if (!nonet_level_from_id (id, &stage) || stage >= NONET_N_STAGES)
    {
      g_message ("“%s” is not a daily stage: easy, medium, hard or expert", id);
      return;
    }

  present_window (self);
  nonet_session_play_stage (self->session, nonet_day_get_today (), stage);
}

static void
on_print (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetApplication *self = user_data;

  nonet_window_print (present_window (self));
  nonet_session_resume (self->session);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  nonet_about_show (GTK_WINDOW (present_window (user_data)));
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  confirm_quit (user_data, quit);
}

/* Logging out ends the program with a signal, and the clock should be saved then too. */
static gboolean
on_signal (gpointer user_data)
{
  NONET_APPLICATION (user_data)->restarting = FALSE;
  g_application_quit (user_data);

  return G_SOURCE_CONTINUE;
}

static void
open_data_folder (NonetApplication *self)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "nonet", NULL);

  self->lock = nonet_folder_lock_new (path);
  self->folder = nonet_data_folder_new (path);

  g_signal_connect_swapped (self->lock, "acquired", G_CALLBACK (on_lock_acquired), self);
  g_signal_connect_swapped (self->lock, "wanted", G_CALLBACK (ask_to_quit), self);
  g_signal_connect_swapped (self->folder, "settled", G_CALLBACK (on_settled), self);
  g_signal_connect_swapped (self->folder, "notify::failure", G_CALLBACK (on_failure_changed), self);

  if (nonet_folder_lock_is_held (self->lock))
    on_lock_acquired (self);
}

/* The first lookup reads the whole theme, which takes as long as building the window. GTK allows
 * lookups on any thread.
 */
static gpointer
read_icon_theme (gpointer theme, NonetBudget *budget, GError **error)
{
  gtk_icon_theme_has_icon (theme, APP_ID);

  return NULL;
}

static void
nonet_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "new-game", on_new_game, "s" },
    { "new-game-with", on_new_game_with, "s" },
    { "open-text", on_open_text, "s" },
    { "open-picture", on_open_picture, "ay" },
    { "daily", on_daily },
    { "daily-stage", on_daily_stage, "s" },
    { "print", on_print },
    { "about", on_about },
    { "quit", on_quit },
  };
  static const NonetJob icon_job = { "read the icon theme", read_icon_theme, g_object_unref };
  NonetApplication *self = NONET_APPLICATION (application);
  g_autoptr (GAction) scheme = g_settings_create_action (nonet_settings_get (), "color-scheme");

  G_APPLICATION_CLASS (nonet_application_parent_class)->startup (application);

  nonet_job_start (&icon_job,
                   g_object_ref (gtk_icon_theme_get_for_display (gdk_display_get_default ())), NULL,
                   NULL, NULL);
  g_set_application_name (_ ("Nonet"));
  gtk_window_set_default_icon_name (APP_ID);
  nonet_style_follow_settings ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (self), scheme);
  nonet_compat_mend_names ();
  g_unix_signal_add (SIGTERM, on_signal, self);
  g_unix_signal_add (SIGINT, on_signal, self);

  open_data_folder (self);
  self->session = nonet_session_new (self->folder, nonet_settings_get_last_category ());
  self->learning = nonet_learning_new (self->folder);
}

static void
nonet_application_shutdown (GApplication *application)
{
  NonetApplication *self = NONET_APPLICATION (application);

  g_clear_weak_pointer (&self->question);
  if (self->window != NULL)
    gtk_window_destroy (GTK_WINDOW (self->window));

  g_clear_weak_pointer (&self->window);
  g_signal_handlers_disconnect_by_data (self->lock, self);
  g_signal_handlers_disconnect_by_data (self->folder, self);
  nonet_session_close (self->session);

  if (nonet_folder_lock_is_held (self->lock))
    nonet_data_folder_flush_sync (self->folder);

  g_clear_object (&self->session);
  g_clear_object (&self->learning);
  g_clear_object (&self->folder);
  g_clear_object (&self->lock);

  G_APPLICATION_CLASS (nonet_application_parent_class)->shutdown (application);
}

static void
nonet_application_activate (GApplication *application)
{
  NonetApplication *self = NONET_APPLICATION (application);

  /* The game is read while the window is built. */
  nonet_session_launch (self->session);
  present_window (self);
}

static void
nonet_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  NonetApplication *self = NONET_APPLICATION (application);
  g_autoptr (GMountOperation) mounting = gtk_mount_operation_new (NULL);

  nonet_session_open (self->session, files[0], mounting);
  nonet_window_await_puzzle (present_window (self));
  gtk_mount_operation_set_parent (GTK_MOUNT_OPERATION (mounting), GTK_WINDOW (self->window));
}

/* A GFile would alter a link, and take a line of digits for a path. Anything else counts as a
 * file even if there is none, so that the player is told that it is missing.
 */
static gboolean
is_text (const char *argument)
{
  if (g_file_test (argument, G_FILE_TEST_EXISTS) || g_path_is_absolute (argument) ||
      nonet_url_names_file (argument))
    return FALSE;

  return strchr (argument, ':') != NULL || strlen (argument) >= NONET_CELLS ||
         argument[strspn (argument, ".0123456789")] == '\0';
}

/* Hands the argument to the instance that is running, and gives the exit status. */
static int
open_argument (GApplication *application, const char *const *arguments)
{
  g_autoptr (GError) error = NULL;

  if (arguments[1] != NULL)
    {
      g_printerr ("%s\n", _ ("Give one file or link at a time."));
      return EXIT_FAILURE;
    }

  if (!g_application_register (application, NULL, &error))
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }

  if (is_text (arguments[0]))
    g_action_group_activate_action (
        G_ACTION_GROUP (application), "open-text",
        g_variant_new_take_string (g_utf8_make_valid (arguments[0], -1)));
  else
    {
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (arguments[0]);

      g_application_open (application, &file, 1, "");
    }

  return EXIT_SUCCESS;
}

static int
nonet_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autofree const char **arguments = NULL;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("nonet %s\n", PACKAGE_VERSION);
      return EXIT_SUCCESS;
    }

  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &arguments))
    return open_argument (application, arguments);

  if (g_variant_dict_contains (options, "daily") &&
      g_application_register (application, NULL, NULL))
    g_action_group_activate_action (G_ACTION_GROUP (application), "daily", NULL);

  return -1;
}

static void
nonet_application_class_init (NonetApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = nonet_application_startup;
  application_class->shutdown = nonet_application_shutdown;
  application_class->activate = nonet_application_activate;
  application_class->open = nonet_application_open;
  application_class->handle_local_options = nonet_application_handle_local_options;
}

static void
nonet_application_init (NonetApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_set_option_context_summary (application, _ ("Play Sudoku."));
  g_application_add_main_option (application, G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_FILENAME_ARRAY, "", _ ("[FILE|LINK]"));
  g_application_add_main_option (application, "daily", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Open today’s first unfinished stage"), NULL);
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Print the version and exit"), NULL);
}

NonetApplication *
nonet_application_new (void)
{
  return g_object_new (NONET_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

void
nonet_application_restart (NonetApplication *self)
{
  confirm_quit (self, restart);
}

gboolean
nonet_application_get_restarting (NonetApplication *self)
{
  return self->restarting;
}
