#include "config.h"

#include "online/nonet-host.h"

#include <arpa/inet.h>
#include <glib/gi18n.h>
#include <net/if.h>
#include <signal.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "core/nonet-log.h"
#include "formats/nonet-json-member.h"
#include "protocol/nonet-protocol.h"

#undef G_LOG_DOMAIN
#define G_LOG_DOMAIN NONET_LOG_BATTLE

#define PROGRAM "nonet-server"
#define START_SECONDS 15
#define SKIP_SIZE 1024
#define ALL_ADDRESSES "0.0.0.0"
#define FILE_NAME "host.json"

struct _NonetHost
{
  GObject parent_instance;

  char *data_folder;
  NonetDataFolder *folder;
  char *listen_address;
  guint16 port;

  GSubprocess *child; /* until it has exited, which is some time after it is stopped */
  GCancellable *watch;
  gboolean running;
  gboolean starting;
  gboolean died;   /* it exited without being stopped */
  char *last_line; /* of the log, while it starts */
  guint deadline_id;
  GQueue waiting; /* the tasks of those who want it to run */
};

G_DEFINE_FINAL_TYPE (NonetHost, nonet_host, G_TYPE_OBJECT)

enum
{
  PROP_LISTEN_ADDRESS = 1,
  PROP_RUNNING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void advance (NonetHost *self);
static void start_child (NonetHost *self);

/* The child process */

static char *
find_program (void)
{
  /* Once installed, and in a build tree. */
  static const char *const places[] = { ".", "../server" };
  g_autofree char *own = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = own != NULL ? g_path_get_dirname (own) : NULL;

  for (gsize i = 0; folder != NULL && i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *path = g_build_filename (folder, places[i], PROGRAM, NULL);

      if (g_file_test (path, G_FILE_TEST_IS_EXECUTABLE))
        return g_steal_pointer (&path);
    }

  return g_find_program_in_path (PROGRAM);
}

/* Runs in the child. The app may have died before the request was made. */
static void
exit_with_parent (gpointer parent)
{
  if (prctl (PR_SET_PDEATHSIG, SIGTERM) != 0 || getppid () != GPOINTER_TO_INT (parent))
    _exit (EXIT_FAILURE);
}

static GSubprocess *
spawn (const char *address, guint16 port, const char *folder, GError **error)
{
  g_autofree char *program = find_program ();
  g_autofree char *endpoint = g_strdup_printf ("%s:%u", address, port);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE);

  if (program == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                           _ ("Hosting needs the program nonet-server, which is not installed."));
      return NULL;
    }

  g_subprocess_launcher_set_child_setup (launcher, exit_with_parent, GINT_TO_POINTER (getpid ()),
                                         NULL);

  return g_subprocess_launcher_spawn (launcher, error, program, "--listen", endpoint, "--data",
                                      folder, NULL);
}

/* 0 unless this is the line with which the server says where it listens. */
static guint16
find_port (const char *line)
{
  if (!g_str_has_prefix (line, "Listening on http:"))
    return 0;

  return (guint16)g_ascii_strtoull (strrchr (line, ':') + 1, NULL, 10);
}

/* The rest of the log is read and dropped, or a full pipe would stall the server. */
static void
on_skipped (GObject *log, GAsyncResult *result, gpointer user_data)
{
  if (result == NULL || g_input_stream_skip_finish (G_INPUT_STREAM (log), result, NULL) > 0)
    g_input_stream_skip_async (G_INPUT_STREAM (log), SKIP_SIZE, G_PRIORITY_DEFAULT, NULL,
                               on_skipped, NULL);
}

/* Starting and stopping */

static void
set_running (NonetHost *self, gboolean running)
{
  if (self->running == running)
    return;

  self->running = running;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNNING]);
}

/* Returns whether any of the tasks had not been cancelled. */
static gboolean
answer_waiting (NonetHost *self, const GError *error)
{
  GQueue tasks = self->waiting;
  gboolean wanted = FALSE;

  g_queue_init (&self->waiting);

  while (!g_queue_is_empty (&tasks))
    {
      g_autoptr (GTask) task = g_queue_pop_head (&tasks);

      wanted |= !g_cancellable_is_cancelled (g_task_get_cancellable (task));
      if (error != NULL)
        g_task_return_error (task, g_error_copy (error));
      else
        g_task_return_boolean (task, TRUE);
    }

  return wanted;
}

static gpointer
read_port (JsonObject *object, GError **error)
{
  gint64 port;

  if (!nonet_json_member_int (object, "port", NONET_JSON_REQUIRED, 0, G_MAXUINT16, &port, error))
    return NULL;

  return g_memdup2 (&port, sizeof port);
}

/* The port is only a preference, so the player need not hear of trouble with its file. */
static const NonetFileFormat format = { 1, NULL, read_port, g_free };

static void
save_port (NonetHost *self)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, "port", self->port);
  nonet_data_folder_save (self->folder, FILE_NAME, &format, object);
}

static void
on_exited (GObject *child, GAsyncResult *result, gpointer user_data)
{
  NonetHost *self = user_data;

  if (!g_subprocess_wait_finish (G_SUBPROCESS (child), result, NULL))
    return;

  g_debug ("The hosted server has exited");
  g_clear_object (&self->child);
  self->died = self->running;
  set_running (self, FALSE);
  advance (self);
}

/* Unless it tries again, it drops the reference that advance() took. */
static void
end_start (NonetHost *self, const GError *error)
{
  g_clear_handle_id (&self->deadline_id, g_source_remove);

  /* The port may be taken. */
  if (error != NULL && self->port != 0)
    {
      self->port = 0;
      start_child (self);
      return;
    }

  g_debug ("Hosting on port %u. %s", self->port, error != NULL ? error->message : "");
  self->starting = FALSE;

  if (error == NULL)
    {
      g_subprocess_wait_async (self->child, self->watch, on_exited, self);
      save_port (self);
      set_running (self, TRUE);
    }

  if (!answer_waiting (self, error))
    nonet_host_stop (self);

  g_object_unref (self);
}

static void
on_line (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GDataInputStream *log = G_DATA_INPUT_STREAM (source);
  NonetHost *self = user_data;
  g_autofree char *line = g_data_input_stream_read_line_finish (log, result, NULL, NULL);
  g_autofree char *last_line = g_steal_pointer (&self->last_line);
  g_autoptr (GError) error = NULL;

  if (line == NULL)
    {
      g_clear_object (&self->child);
      g_set_error (&error, G_IO_ERROR, G_IO_ERROR_FAILED,
                   /* Translators: %s is the server's own account of the cause */
                   _ ("The server did not start. %s"), last_line != NULL ? last_line : "");
      end_start (self, error);
    }
  else if (find_port (line) != 0)
    {
      self->port = find_port (line);
      on_skipped (source, NULL, NULL);
      end_start (self, NULL);
    }
  else
    {
      self->last_line = g_utf8_make_valid (line, -1);
      g_data_input_stream_read_line_async (log, G_PRIORITY_DEFAULT, NULL, on_line, self);
    }
}

static void
on_deadline (gpointer data)
{
  NonetHost *self = data;

  self->deadline_id = 0;
  g_subprocess_force_exit (self->child);
}

static void
on_spawn_failed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  end_start (user_data, error);
}

static void
start_child (NonetHost *self)
{
  g_autoptr (GDataInputStream) log = NULL;
  GError *error = NULL;

  self->child = spawn (self->listen_address, self->port, self->data_folder, &error);
  if (self->child == NULL)
    {
      g_task_report_error (NULL, on_spawn_failed, self, NULL, error);
      return;
    }

  self->deadline_id = g_timeout_add_once (START_SECONDS * 1000, on_deadline, self);
  log = g_data_input_stream_new (g_subprocess_get_stdout_pipe (self->child));
  g_data_input_stream_read_line_async (log, G_PRIORITY_DEFAULT, NULL, on_line, self);
}

static void
on_port_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  NonetHost *self = user_data;
  g_autofree gint64 *port = nonet_data_folder_load_finish (result, NULL);

  self->port = port != NULL ? (guint16)*port : NONET_PROTOCOL_PORT;
  start_child (self);
}

/* A new server waits for the old one to let go of the port and the database. */
static void
advance (NonetHost *self)
{
  if (self->running)
    answer_waiting (self, NULL);
  else if (self->child == NULL && !self->starting && !g_queue_is_empty (&self->waiting))
    {
      self->starting = TRUE;
      nonet_data_folder_load_async (self->folder, FILE_NAME, &format, NULL, on_port_read,
                                    g_object_ref (self));
    }
}

static char *
format_url (NonetHost *self, const char *host)
{
  return g_uri_join (G_URI_FLAGS_NONE, "http", NULL, host, self->port, "", NULL, NULL);
}

static void
nonet_host_finalize (GObject *object)
{
  NonetHost *self = NONET_HOST (object);

  if (self->running)
    g_subprocess_send_signal (self->child, SIGTERM);

  g_cancellable_cancel (self->watch);
  g_clear_object (&self->watch);
  g_clear_object (&self->child);
  g_free (self->data_folder);
  g_object_unref (self->folder);
  g_free (self->listen_address);

  G_OBJECT_CLASS (nonet_host_parent_class)->finalize (object);
}

static void
nonet_host_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  NonetHost *self = NONET_HOST (object);

  if (prop_id == PROP_LISTEN_ADDRESS)
    g_value_set_string (value, self->listen_address);
  else if (prop_id == PROP_RUNNING)
    g_value_set_boolean (value, self->running);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
nonet_host_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  NonetHost *self = NONET_HOST (object);

  if (prop_id != PROP_LISTEN_ADDRESS)
    {
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
      return;
    }

  g_free (self->listen_address);
  self->listen_address = g_value_dup_string (value);
}

static void
nonet_host_class_init (NonetHostClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = nonet_host_finalize;
  object_class->get_property = nonet_host_get_property;
  object_class->set_property = nonet_host_set_property;

  properties[PROP_LISTEN_ADDRESS] = g_param_spec_string (
      "listen-address", NULL, NULL, ALL_ADDRESSES, readable | G_PARAM_WRITABLE | G_PARAM_CONSTRUCT);
  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
nonet_host_init (NonetHost *self)
{
  self->watch = g_cancellable_new ();
}

NonetHost *
nonet_host_new (NonetDataFolder *folder)
{
  NonetHost *self = g_object_new (NONET_TYPE_HOST, NULL);

  self->data_folder = nonet_data_folder_dup_path (folder, "host");
  self->folder = g_object_ref (folder);

  return self;
}

void
nonet_host_start_async (NonetHost *self,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  GTask *task;

  g_return_if_fail (NONET_IS_HOST (self));

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_name (task, "start host");
  g_queue_push_tail (&self->waiting, task);
  advance (self);
}

gboolean
nonet_host_start_finish (NonetHost *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

void
nonet_host_revive (NonetHost *self, GCancellable *cancellable)
{
  g_return_if_fail (NONET_IS_HOST (self));

  if (self->died && !self->running)
    nonet_host_start_async (self, cancellable, NULL, NULL);
}

void
nonet_host_stop (NonetHost *self)
{
  g_autoptr (GError) error =
      g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CLOSED, _ ("Hosting was stopped."));

  g_return_if_fail (NONET_IS_HOST (self));

  if (self->running)
    g_subprocess_send_signal (self->child, SIGTERM);

  self->died = FALSE;
  set_running (self, FALSE);
  answer_waiting (self, error);
}

gboolean
nonet_host_is_running (NonetHost *self)
{
  g_return_val_if_fail (NONET_IS_HOST (self), FALSE);

  return self->running;
}

char *
nonet_host_dup_own_url (NonetHost *self)
{
  g_return_val_if_fail (NONET_IS_HOST (self), NULL);

  return format_url (
      self, g_str_equal (self->listen_address, ALL_ADDRESSES) ? "127.0.0.1" : self->listen_address);
}

/* The addresses of this computer */

static gboolean
is_usable (const struct ifaddrs *entry)
{
  return entry->ifa_addr != NULL && entry->ifa_addr->sa_family == AF_INET &&
         (entry->ifa_flags & (IFF_UP | IFF_RUNNING | IFF_LOOPBACK)) == (IFF_UP | IFF_RUNNING);
}

/* Ethernet and Wi-Fi, as against tunnels and the bridges of containers. */
static gboolean
is_physical (const struct ifaddrs *entry)
{
  return g_regex_match_simple ("^(en|eth|wl)", entry->ifa_name, 0, 0);
}

static void
add_addresses (GStrvBuilder *builder, const struct ifaddrs *interfaces, gboolean physical)
{
  char text[INET_ADDRSTRLEN];

  for (const struct ifaddrs *entry = interfaces; entry != NULL; entry = entry->ifa_next)
    if (is_usable (entry) && is_physical (entry) == physical)
      {
        const struct sockaddr_in *address = (const struct sockaddr_in *)entry->ifa_addr;

        g_strv_builder_add (builder, inet_ntop (AF_INET, &address->sin_addr, text, sizeof text));
      }
}

GStrv
nonet_host_pick_addresses (const struct ifaddrs *interfaces)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  add_addresses (builder, interfaces, TRUE);
  add_addresses (builder, interfaces, FALSE);

  return g_strv_builder_end (builder);
}

GStrv
nonet_host_list_urls (NonetHost *self)
{
  g_autoptr (GStrvBuilder) urls = g_strv_builder_new ();
  g_auto (GStrv) addresses = NULL;
  struct ifaddrs *interfaces;

  if (nonet_host_is_running (self) && !g_str_equal (self->listen_address, ALL_ADDRESSES))
    addresses = g_strdupv ((char *[]){ self->listen_address, NULL });
  else if (self->running && getifaddrs (&interfaces) == 0)
    {
      addresses = nonet_host_pick_addresses (interfaces);
      freeifaddrs (interfaces);
    }

  for (int i = 0; addresses != NULL && addresses[i] != NULL; i++)
    {
      g_autofree char *url = format_url (self, addresses[i]);

      g_strv_builder_add (urls, url);
    }

  return g_strv_builder_end (urls);
}

gboolean
nonet_host_serves (NonetHost *self, const char *server)
{
  g_auto (GStrv) shared = nonet_host_list_urls (self);
  g_autofree char *own = nonet_host_dup_own_url (self);

  return self->running &&
         (g_str_equal (server, own) || g_strv_contains ((const char *const *)shared, server));
}

guint16
nonet_host_get_port (NonetHost *self)
{
  g_return_val_if_fail (NONET_IS_HOST (self), 0);

  return self->port;
}

int
nonet_host_get_interface (NonetHost *self)
{
  struct ifaddrs *interfaces;
  guint index = 0;

  g_return_val_if_fail (NONET_IS_HOST (self), 0);

  if (g_str_equal (self->listen_address, ALL_ADDRESSES))
    return -1;

  if (getifaddrs (&interfaces) != 0)
    return 0;

  for (const struct ifaddrs *entry = interfaces; entry != NULL; entry = entry->ifa_next)
    if (entry->ifa_addr != NULL && entry->ifa_addr->sa_family == AF_INET &&
        ((const struct sockaddr_in *)entry->ifa_addr)->sin_addr.s_addr ==
            inet_addr (self->listen_address))
      index = if_nametoindex (entry->ifa_name);

  freeifaddrs (interfaces);

  return (int)index;
}
