/* nonet-server: reads the options, and serves or does what else they ask. */

#include "config.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "core/nonet-catalog.h"
#include "core/nonet-stdout.h"
#include "server/accounts/nonet-admission.h"
#include "server/database/nonet-backup.h"
#include "server/nonet-admin.h"
#include "server/nonet-api.h"
#include "server/nonet-secrets.h"

#define PROGRAM "nonet-server"
#define STATUS_BAD_USAGE 2
#define STOP_SECONDS 10

static struct
{
  char *listen;
  char *data;
  char *certificate;    /* NULL without TLS */
  char *key;            /* NULL if it is in the certificate's file */
  char *admission_file; /* NULL if anyone may sign in */
  gboolean trust_proxy;
  NonetLimits limits;
  NonetMailOptions mail;
  NonetIssuerOptions google;
} options;

static char *backup;
static char *restore;
static char **words; /* those that are no options, or NULL */
static gboolean version;

static const GOptionEntry entries[] = {
  { "listen", 0, 0, G_OPTION_ARG_STRING, &options.listen,
    N_ ("Where to listen; port 0 takes a free one"), N_ ("ADDRESS:PORT") },
  { "data", 0, 0, G_OPTION_ARG_FILENAME, &options.data, N_ ("Where to keep the database"),
    N_ ("FOLDER") },
  { "tls-certificate", 0, 0, G_OPTION_ARG_FILENAME, &options.certificate,
    N_ ("Serve TLS with this PEM certificate chain"), N_ ("FILE") },
  { "tls-key", 0, 0, G_OPTION_ARG_FILENAME, &options.key, N_ ("The certificate’s private key"),
    N_ ("FILE") },
  { "trust-proxy", 0, 0, G_OPTION_ARG_NONE, &options.trust_proxy,
    N_ ("Take each player’s address from X-Forwarded-For") },
  { "admit-file", 0, 0, G_OPTION_ARG_FILENAME, &options.admission_file,
    N_ ("Admit only the email addresses and domains in this file"), N_ ("FILE") },
  { "backup", 0, 0, G_OPTION_ARG_FILENAME, &backup,
    N_ ("Copy the database to a new file, and exit"), N_ ("FILE") },
  { "restore", 0, 0, G_OPTION_ARG_FILENAME, &restore,
    N_ ("Replace the database with a backup, and exit"), N_ ("FILE") },
  { "version", 0, 0, G_OPTION_ARG_NONE, &version, N_ ("Print the version and exit") },
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &words },
  G_OPTION_ENTRY_NULL,
};

static gboolean
parse_options (int argc, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("[admin COMMAND]");
  g_autofree char *commands = nonet_admin_dup_help ();

  g_option_context_set_summary (context, _ ("Runs friend battles and accounts for Nonet."));
  g_option_context_set_description (context, commands);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_add_group (context, nonet_limits_init (&options.limits));
  g_option_context_add_group (context, nonet_mail_options_init (&options.mail));
  g_option_context_add_group (context, nonet_issuer_options_init (&options.google));
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;

  if (words != NULL && !g_str_equal (words[0], "admin"))
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("“%s” is not an option."),
                 words[0]);
  else if ((words != NULL) + (backup != NULL) + (restore != NULL) > 1)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                 _ ("Give only one of admin, --backup and --restore."));
  else if (options.key != NULL && options.certificate == NULL)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                 _ ("--tls-key needs --tls-certificate."));

  if (options.listen == NULL)
    options.listen = g_strdup_printf ("127.0.0.1:%d", NONET_PROTOCOL_PORT);
  if (options.data == NULL)
    options.data = g_build_filename (g_get_user_data_dir (), "nonet", "server", NULL);

  return *error == NULL;
}

static gboolean
raise_flag (gpointer flag)
{
  *(gboolean *)flag = TRUE;
  return G_SOURCE_CONTINUE;
}

/* The usual soft limit of 1,024 descriptors is for programs that call select(). */
static void
allow_descriptors (void)
{
  struct rlimit limit;

  if (getrlimit (RLIMIT_NOFILE, &limit) == 0)
    setrlimit (RLIMIT_NOFILE, &(struct rlimit){ limit.rlim_max, limit.rlim_max });
}

static gboolean
serve_until_signal (const char *url, GError **error)
{
  gboolean signalled = FALSE;
  guint term_id = g_unix_signal_add (SIGTERM, raise_flag, &signalled);
  guint int_id = g_unix_signal_add (SIGINT, raise_flag, &signalled);
  /* Programs wait for this line, so it is not translated. */
  g_autofree char *line = g_strdup_printf ("Listening on %s\n", url);
  gboolean announced = nonet_stdout_write (line, error) && nonet_stdout_flush (error);

  while (announced && !signalled)
    g_main_context_iteration (NULL, TRUE);

  g_message ("Stopping");
  g_source_remove (term_id);
  g_source_remove (int_id);
  return announced;
}

static gboolean
is_working (NonetApi *api)
{
  return nonet_room_list_is_busy (api->rooms) || nonet_account_router_is_busy (api->router);
}

static void
stop (NonetApi *api)
{
  gboolean late = FALSE;
  guint late_id = g_timeout_add_seconds (STOP_SECONDS, raise_flag, &late);

  nonet_room_list_stop (api->rooms);
  nonet_account_router_stop (api->router);
  nonet_listener_stop (api->listener);

  while (!late && (is_working (api) || nonet_listener_is_busy (api->listener)))
    g_main_context_iteration (NULL, TRUE);

  g_source_remove (late_id);

  /* A thread is stuck on the disk, and cannot be joined. */
  if (is_working (api))
    {
      g_message ("Stopped without saving changes that no player had been told of");
      _Exit (EXIT_FAILURE);
    }
}

static gboolean
load_certificate (GTlsCertificate **certificate, GError **error)
{
  if (options.certificate == NULL)
    return TRUE;

  *certificate = g_tls_certificate_new_from_files (
      options.certificate, options.key != NULL ? options.key : options.certificate, error);
  g_prefix_error (error, _ ("Cannot use the certificate “%s”: "), options.certificate);
  return *certificate != NULL;
}

/* Returns after SIGTERM or SIGINT. */
static gboolean
serve (GError **error)
{
  g_autoptr (GHashTable) clients = nonet_clients_new ();
  g_autoptr (GTlsCertificate) certificate = NULL;
  g_autoptr (SoupServer) server = soup_server_new (NULL, NULL);
  g_autoptr (NonetDatabase) database = NULL;
  g_autoptr (NonetOutages) outages = NULL;
  g_autoptr (NonetMailer) mailer = NULL;
  g_autoptr (NonetIssuer) google = NULL;
  g_autofree char *url = NULL;
  NonetAccountServices services = { &options.limits, .admission_file = options.admission_file };
  NonetApi api = { &options.limits };
  gboolean served = FALSE;

  if (!load_certificate (&certificate, error) ||
      (options.admission_file != NULL &&
       !nonet_admission_check_file (options.admission_file, error)))
    return FALSE;

  services.mailer = mailer = nonet_mailer_new (&options.mail, error);
  if (mailer == NULL || !nonet_issuer_open (&options.google, &google, error))
    return FALSE;

  services.google = google;
  database = nonet_database_open (options.data, error);
  api.rooms = database != NULL ? nonet_room_list_open (database, api.limits, error) : NULL;
  g_prefix_error (error, _ ("Cannot use the folder “%s”: "), options.data);
  if (api.rooms == NULL)
    return FALSE;

  allow_descriptors ();
  nonet_secrets_generate_token (services.key);
  outages = nonet_outages_new (options.data);
  services.outages = outages;
  api.router = nonet_account_router_new (database, &services);
  api.listener = nonet_listener_new (server, clients, api.limits, certificate, options.trust_proxy);
  nonet_api_serve (&api, server);

  url = nonet_listener_listen (api.listener, options.listen, error);
  g_prefix_error (error, _ ("Cannot listen on “%s”: "), options.listen);
  if (url != NULL)
    {
      nonet_mailer_start (mailer, nonet_listener_is_private (api.listener) ? options.data : NULL);
      served = serve_until_signal (url, error);
    }

  stop (&api);
  nonet_listener_free (api.listener);
  nonet_account_router_free (api.router);
  nonet_room_list_free (api.rooms);
  return served;
}

static void
restore_backup (GError **error)
{
  g_autofree char *replaced = NULL;

  if (!nonet_backup_restore (options.data, restore, &replaced, error))
    g_prefix_error (error, _ ("Cannot restore “%s” to “%s”: "), restore, options.data);
  else if (replaced != NULL)
    g_print (_ ("Restored. Deleted accounts stay deleted. The database from before is now “%s”.\n"),
             replaced);
  else
    g_print (_ (
        "Restored. The folder had no database, so accounts deleted since the backup are back.\n"));
}

static void
run (GError **error)
{
  if (version)
    g_print ("%s %s\n", PROGRAM, PACKAGE_VERSION);
  else if (words != NULL)
    nonet_admin_run (options.data, words + 1, error);
  else if (restore != NULL)
    restore_backup (error);
  else if (backup == NULL)
    serve (error);
  else if (!nonet_backup_write (options.data, backup, error))
    g_prefix_error (error, _ ("Cannot back up “%s” to “%s”: "), options.data, backup);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  (void)setlocale (LC_ALL, "");
  nonet_catalog_bind ();
  nonet_stdout_guard (PROGRAM);
  g_log_writer_default_set_use_stderr (TRUE);

  /* The database and its backups hold email addresses and the solutions of running battles. */
  umask (S_IRWXG | S_IRWXO);

  if (parse_options (argc, argv, &error))
    run (&error);
  if (error == NULL)
    return EXIT_SUCCESS;

  (void)fprintf (stderr, "%s: %s\n", PROGRAM, error->message);
  return error->domain == G_OPTION_ERROR ? STATUS_BAD_USAGE : EXIT_FAILURE;
}
