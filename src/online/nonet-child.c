#include "config.h"

#include "online/nonet-child.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <sys/prctl.h>
#include <unistd.h>

#define PROGRAM "nonet-server"
#define START_SECONDS 15
#define SKIP_SIZE 1024

typedef struct
{
  GSubprocess *process;
  char *last_line;
  guint deadline_id;
} Start;

static void
start_free (gpointer data)
{
  Start *start = data;

  g_clear_handle_id (&start->deadline_id, g_source_remove);
  g_clear_object (&start->process);
  g_free (start->last_line);
  g_free (start);
}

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
tie_to_parent (gpointer parent)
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

  g_subprocess_launcher_set_child_setup (launcher, tie_to_parent, GINT_TO_POINTER (getpid ()),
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

static void
on_line (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GDataInputStream *log = G_DATA_INPUT_STREAM (source);
  g_autoptr (GTask) task = user_data;
  Start *start = g_task_get_task_data (task);
  g_autofree char *line = g_data_input_stream_read_line_finish (log, result, NULL, NULL);

  if (line == NULL)
    {
      g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_FAILED,
                               /* Translators: %s is the server's own account of the cause */
                               _ ("The server did not start. %s"), start->last_line);
    }
  else if (find_port (line) != 0)
    {
      g_clear_handle_id (&start->deadline_id, g_source_remove);
      on_skipped (source, NULL, NULL);
      g_task_return_int (task, find_port (line));
    }
  else
    {
      g_free (start->last_line);
      start->last_line = g_utf8_make_valid (line, -1);
      g_data_input_stream_read_line_async (log, G_PRIORITY_DEFAULT, NULL, on_line,
                                           g_steal_pointer (&task));
    }
}

static void
on_deadline (gpointer data)
{
  Start *start = data;

  start->deadline_id = 0;
  g_subprocess_force_exit (start->process);
}

void
nonet_child_start_async (const char *address,
                         guint16 port,
                         const char *folder,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  g_autoptr (GDataInputStream) log = NULL;
  Start *start = g_new0 (Start, 1);
  GError *error = NULL;

  g_task_set_task_data (task, start, start_free);
  start->last_line = g_strdup ("");
  start->process = spawn (address, port, folder, &error);

  if (start->process == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  start->deadline_id = g_timeout_add_once (START_SECONDS * 1000, on_deadline, start);
  log = g_data_input_stream_new (g_subprocess_get_stdout_pipe (start->process));
  g_data_input_stream_read_line_async (log, G_PRIORITY_DEFAULT, NULL, on_line,
                                       g_steal_pointer (&task));
}

GSubprocess *
nonet_child_start_finish (GAsyncResult *result, guint16 *port, GError **error)
{
  Start *start = g_task_get_task_data (G_TASK (result));
  gssize found = g_task_propagate_int (G_TASK (result), error);

  if (found < 0)
    return NULL;

  *port = (guint16)found;

  return g_object_ref (start->process);
}
