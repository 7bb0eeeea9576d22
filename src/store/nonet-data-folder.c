#include "config.h"

#include "store/nonet-data-folder.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/nonet-log.h"
#include "formats/nonet-json-member.h"
#include "store/nonet-task-queue.h"

#undef G_LOG_DOMAIN
#define G_LOG_DOMAIN NONET_LOG_STORAGE

#define RETRY_SECONDS 5

struct _NonetDataFolder
{
  GObject parent_instance;

  char *path; /* constant, so any thread may read it */
  NonetTaskQueue *queue;

  GPtrArray *unsaved; /* of Change, oldest first: those under way, and those that failed */
  char *failure;
  guint retry_source;
  int sync_queued; /* atomic */

  GHashTable *in_the_way; /* the worker's: unreadable files, to be moved before any change */
};

typedef enum
{
  CHANGE_REPLACE,
  CHANGE_APPEND,
  CHANGE_DELETE,
} ChangeKind;

/* Reference-counted on the main thread. */
typedef struct
{
  ChangeKind kind;
  char *name;
  char *path;
  int version;
  NonetLargeContents contents;
  char *text;   /* the worker makes it from the contents, if it is NULL */
  int replaced; /* atomic: a later change makes this one needless */

  /* The main thread's. */
  gboolean running;
  gboolean journal_is_ahead; /* it has lines that these contents lack, and so must stay */
  char *failure;
} Change;

typedef struct
{
  char *path;
  const NonetFileFormat *format;
  gboolean sets_aside;
  Change *unsaved; /* what to read in place of the file, or NULL */
} Load;

G_DEFINE_FINAL_TYPE (NonetDataFolder, nonet_data_folder, G_TYPE_OBJECT)

enum
{
  PROBLEM,
  FLUSHING,
  SETTLED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];
static GParamSpec *failure_property;

static void retry (NonetDataFolder *self);

/* Saving */

static char *
print_file (JsonObject *object, int version)
{
  g_autofree char *json = NULL;

  json_object_set_int_member (object, "version", version);
  json = nonet_json_print (object);

  return g_strconcat (json, "\n", NULL);
}

static Change *
change_new (NonetDataFolder *self, ChangeKind kind, const char *name)
{
  Change *change = g_rc_box_new0 (Change);

  change->kind = kind;
  change->name = g_strdup (name);
  change->path = nonet_data_folder_dup_path (self, name);

  return change;
}

static void
change_clear (gpointer data)
{
  Change *change = data;

  if (change->contents.free != NULL)
    change->contents.free (change->contents.data);

  g_free (change->name);
  g_free (change->path);
  g_free (change->text);
  g_free (change->failure);
}

static void
change_unref (gpointer change)
{
  g_rc_box_release_full (change, change_clear);
}

/* For the worker only. */
static const char *
change_get_text (Change *change)
{
  if (change->text == NULL)
    {
      g_autoptr (JsonObject) object = change->contents.write (change->contents.data);

      change->text = print_file (object, change->version);
    }

  return change->text;
}

static gboolean
make_change (NonetDataFolder *self, Change *change, GError **error)
{
  if (g_hash_table_contains (self->in_the_way, change->path) &&
      g_file_test (change->path, G_FILE_TEST_EXISTS))
    {
      g_autofree char *aside = nonet_disk_set_aside (change->path, error);

      if (aside == NULL)
        return FALSE;
    }

  g_hash_table_remove (self->in_the_way, change->path);

  if (change->kind == CHANGE_DELETE)
    return nonet_disk_delete (change->path, error);

  if (change->kind == CHANGE_APPEND)
    return nonet_disk_append (change->path, change->text, TRUE, error);

  if (!nonet_disk_replace (change->path, change_get_text (change), error))
    return FALSE;

  if (change->contents.date != 0)
    nonet_disk_set_date (change->path, change->contents.date);

  return TRUE;
}

static void
change_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Change *change = data;
  GError *error = NULL;

  if (g_atomic_int_get (&change->replaced) || make_change (source, change, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static gboolean
on_retry_due (gpointer user_data)
{
  nonet_data_folder_flush (user_data);

  return G_SOURCE_CONTINUE;
}

static void
update_failure (NonetDataFolder *self)
{
  const char *failure = NULL;

  for (guint i = 0; i < self->unsaved->len && failure == NULL; i++)
    failure = ((Change *)self->unsaved->pdata[i])->failure;

  /* While saves keep failing, the first cause stays, so that the player is told only once. */
  if ((failure != NULL) == (self->failure != NULL))
    return;

  g_free (self->failure);
  self->failure = g_strdup (failure);

  g_clear_handle_id (&self->retry_source, g_source_remove);
  if (failure != NULL)
    self->retry_source = g_timeout_add_seconds (RETRY_SECONDS, on_retry_due, self);

  g_object_notify_by_pspec (G_OBJECT (self), failure_property);
}

static void
on_change_made (GObject *source, GAsyncResult *result, gpointer user_data)
{
  NonetDataFolder *self = NONET_DATA_FOLDER (source);
  Change *change = g_task_get_task_data (G_TASK (result));
  g_autofree char *journal = nonet_disk_dup_journal_path (change->path);
  g_autoptr (GError) error = NULL;

  change->running = FALSE;
  if (g_atomic_int_get (&change->replaced))
    return;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    {
      g_debug ("%s %s", change->kind == CHANGE_DELETE ? "Deleted" : "Wrote", change->name);

      /* Only the main thread adds to the journal, so only it can remove that without a race. */
      if (!change->journal_is_ahead)
        g_unlink (journal);

      g_ptr_array_remove (self->unsaved, change);
      retry (self);
    }
  else
    {
      g_debug ("Could not write %s: %s", change->name, error->message);
      g_free (change->failure);
      change->failure = g_strdup (error->message);
    }

  update_failure (self);
}

static void
run_change (NonetDataFolder *self, Change *change)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_change_made, NULL);

  g_task_set_name (task, "write file");
  change->running = TRUE;
  g_task_set_task_data (task, g_rc_box_acquire (change), change_unref);
  nonet_data_folder_run (self, task, change_in_thread);
}

static void
retry (NonetDataFolder *self)
{
  for (guint i = 0; i < self->unsaved->len; i++)
    if (!((Change *)self->unsaved->pdata[i])->running)
      run_change (self, self->unsaved->pdata[i]);
}

/* The change that is to replace or delete the file, or NULL. */
static Change *
find_unsaved (NonetDataFolder *self, const char *name)
{
  for (guint i = 0; i < self->unsaved->len; i++)
    {
      Change *change = self->unsaved->pdata[i];

      if (change->kind != CHANGE_APPEND && g_str_equal (change->name, name))
        return change;
    }

  return NULL;
}

static void
add_change (NonetDataFolder *self, Change *change)
{
  Change *earlier = find_unsaved (self, change->name);

  if (earlier != NULL)
    {
      change->failure = g_steal_pointer (&earlier->failure);
      g_atomic_int_set (&earlier->replaced, TRUE);
      g_ptr_array_remove (self->unsaved, earlier);
    }

  g_ptr_array_add (self->unsaved, change);
  run_change (self, change);
}

void
nonet_data_folder_save (NonetDataFolder *self,
                        const char *name,
                        const NonetFileFormat *format,
                        JsonObject *object)
{
  Change *change = change_new (self, CHANGE_REPLACE, name);

  change->text = print_file (object, format->version);
  add_change (self, change);
}

void
nonet_data_folder_save_large (NonetDataFolder *self,
                              const char *name,
                              const NonetFileFormat *format,
                              NonetLargeContents contents)
{
  Change *change = change_new (self, CHANGE_REPLACE, name);

  change->version = format->version;
  change->contents = contents;
  add_change (self, change);
}

void
nonet_data_folder_delete (NonetDataFolder *self, const char *name)
{
  add_change (self, change_new (self, CHANGE_DELETE, name));
}

void
nonet_data_folder_append (NonetDataFolder *self, const char *name, JsonObject *line)
{
  Change *change = change_new (self, CHANGE_APPEND, name);

  change->text = nonet_json_print (line);
  add_change (self, change);
}

static void
sync_in_thread (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  g_atomic_int_set (&NONET_DATA_FOLDER (source)->sync_queued, FALSE);
  nonet_disk_sync_journal (path);
  g_task_return_boolean (task, TRUE);
}

gboolean
nonet_data_folder_journal (NonetDataFolder *self,
                           const char *name,
                           JsonObject *line,
                           gboolean durable)
{
  g_autofree char *path = nonet_data_folder_dup_path (self, name);
  g_autofree char *journal = nonet_disk_dup_journal_path (path);
  g_autofree char *text = nonet_json_print (line);
  Change *unsaved = find_unsaved (self, name);
  g_autoptr (GError) error = NULL;

  if (!nonet_disk_append (journal, text, FALSE, &error))
    {
      g_debug ("Could not add to the journal of %s: %s", name, error->message);
      return FALSE;
    }

  if (unsaved != NULL)
    unsaved->journal_is_ahead = TRUE;

  /* A sync that is still queued covers this line too, so none pile up on a slow disk. */
  if (durable && g_atomic_int_compare_and_exchange (&self->sync_queued, FALSE, TRUE))
    {
      g_autoptr (GTask) task = g_task_new (self, NULL, NULL, NULL);

      g_task_set_name (task, "sync journal");
      g_task_set_task_data (task, g_steal_pointer (&path), g_free);
      nonet_data_folder_run (self, task, sync_in_thread);
    }

  return TRUE;
}

/* Loading */

static void
load_free (gpointer data)
{
  g_autofree Load *load = data;

  g_clear_pointer (&load->unsaved, change_unref);
  g_free (load->path);
}

static void
on_problem (GObject *self, GAsyncResult *result, gpointer user_data)
{
  g_autofree char *problem = g_task_propagate_pointer (G_TASK (result), NULL);

  g_signal_emit (self, signals[PROBLEM], 0, problem);
}

/* A file that the system refused may be sound, and readable next time, so it stays for now. */
static void
set_aside (NonetDataFolder *self, const Load *load, const GError *cause)
{
  g_autofree char *aside =
      cause->domain != G_FILE_ERROR ? nonet_disk_set_aside (load->path, NULL) : NULL;
  g_autofree char *name = g_filename_display_basename (aside != NULL ? aside : load->path);
  g_autoptr (GTask) telling = NULL;

  g_debug ("Could not read %s: %s", load->path, cause->message);
  if (aside == NULL)
    g_hash_table_add (self->in_the_way, g_strdup (load->path));

  if (load->format->unreadable == NULL)
    return;

  telling = g_task_new (self, NULL, on_problem, NULL);
  g_task_set_name (telling, "report problem");
  g_task_return_pointer (telling,
                         /* Translators: a sentence on what could not be read, the name of a
                          * file, and a sentence that gives the cause */
                         g_strdup_printf (_ ("%s It is kept as “%s”. %s"),
                                          _ (load->format->unreadable), name, cause->message),
                         g_free);
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Load *load = data;
  g_autoptr (GError) error = NULL;
  gpointer value = NULL;

  if (g_task_return_error_if_cancelled (task))
    return;

  if (load->unsaved == NULL)
    value = nonet_disk_read (load->path, NULL, load->format, &error);
  else if (load->unsaved->kind == CHANGE_REPLACE)
    value = nonet_disk_read (load->path, change_get_text (load->unsaved), load->format, NULL);

  if (value != NULL)
    g_debug ("Read %s", load->path);

  if (value != NULL && load->sets_aside && load->unsaved == NULL)
    g_hash_table_remove (NONET_DATA_FOLDER (source)->in_the_way, load->path);

  if (error != NULL && load->sets_aside)
    set_aside (source, load, error);

  g_task_return_pointer (task, value, value != NULL ? load->format->free : NULL);
}

static void
start_load (NonetDataFolder *self,
            const char *name,
            const NonetFileFormat *format,
            gboolean peeking,
            GCancellable *cancellable,
            GAsyncReadyCallback callback,
            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  Change *unsaved = find_unsaved (self, name);
  Load load = { nonet_data_folder_dup_path (self, name), format, !peeking,
                unsaved != NULL ? g_rc_box_acquire (unsaved) : NULL };

  g_task_set_name (task, "load file");
  g_task_set_priority (task, peeking ? G_PRIORITY_DEFAULT_IDLE : G_PRIORITY_DEFAULT);
  g_task_set_task_data (task, g_memdup2 (&load, sizeof load), load_free);
  nonet_data_folder_run (self, task, load_in_thread);
}

void
nonet_data_folder_load_async (NonetDataFolder *self,
                              const char *name,
                              const NonetFileFormat *format,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  start_load (self, name, format, FALSE, cancellable, callback, user_data);
}

void
nonet_data_folder_peek_async (NonetDataFolder *self,
                              const char *name,
                              const NonetFileFormat *format,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  start_load (self, name, format, TRUE, cancellable, callback, user_data);
}

gpointer
nonet_data_folder_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
list_file (GHashTable *files, const char *name, gint64 date)
{
  g_hash_table_insert (files, g_strdup (name), g_memdup2 (&date, sizeof date));
}

static void
list_in_thread (GTask *task, gpointer source, gpointer prefix, GCancellable *cancellable)
{
  g_autofree char *folder = nonet_data_folder_dup_path (source, prefix);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GHashTable *files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  const char *base;

  while (dir != NULL && (base = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *name = g_strconcat (prefix, base, NULL);
      g_autofree char *path = g_build_filename (folder, base, NULL);

      list_file (files, name, nonet_disk_get_date (path));
    }

  g_task_return_pointer (task, files, (GDestroyNotify)g_hash_table_unref);
}

void
nonet_data_folder_list_async (NonetDataFolder *self,
                              const char *subfolder,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_name (task, "list files");
  g_task_set_task_data (task, g_strconcat (subfolder, "/", NULL), g_free);
  nonet_data_folder_run (self, task, list_in_thread);
}

GHashTable *
nonet_data_folder_list_finish (GAsyncResult *result, GError **error)
{
  NonetDataFolder *self = g_task_get_source_object (G_TASK (result));
  GHashTable *files = g_task_propagate_pointer (G_TASK (result), error);

  for (guint i = 0; files != NULL && i < self->unsaved->len; i++)
    {
      const Change *change = self->unsaved->pdata[i];

      if (change->kind == CHANGE_DELETE)
        g_hash_table_remove (files, change->name);
      else if (g_str_has_prefix (change->name, g_task_get_task_data (G_TASK (result))))
        list_file (files, change->name, change->contents.date);
    }

  return files;
}

/* The object */

static void
emit_settled (NonetDataFolder *self)
{
  g_signal_emit (self, signals[SETTLED], 0);
}

static void
nonet_data_folder_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, NONET_DATA_FOLDER (object)->failure);
}

static void
nonet_data_folder_finalize (GObject *object)
{
  NonetDataFolder *self = NONET_DATA_FOLDER (object);

  g_clear_handle_id (&self->retry_source, g_source_remove);
  g_object_unref (self->queue);
  g_ptr_array_unref (self->unsaved);
  g_hash_table_unref (self->in_the_way);
  g_free (self->failure);
  g_free (self->path);

  G_OBJECT_CLASS (nonet_data_folder_parent_class)->finalize (object);
}

static void
nonet_data_folder_class_init (NonetDataFolderClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nonet_data_folder_get_property;
  object_class->finalize = nonet_data_folder_finalize;

  failure_property =
      g_param_spec_string ("failure", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, failure_property);

  signals[PROBLEM] = g_signal_new ("problem", NONET_TYPE_DATA_FOLDER, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[FLUSHING] = g_signal_new ("flushing", NONET_TYPE_DATA_FOLDER, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
  signals[SETTLED] = g_signal_new ("settled", NONET_TYPE_DATA_FOLDER, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
nonet_data_folder_init (NonetDataFolder *self)
{
  self->queue = nonet_task_queue_new ();
  self->unsaved = g_ptr_array_new_with_free_func (change_unref);
  self->in_the_way = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_signal_connect_object (self->queue, "drained", G_CALLBACK (emit_settled), self,
                           G_CONNECT_SWAPPED);
}

NonetDataFolder *
nonet_data_folder_new (const char *path)
{
  NonetDataFolder *self = g_object_new (NONET_TYPE_DATA_FOLDER, NULL);

  self->path = g_strdup (path);

  return self;
}

void
nonet_data_folder_start (NonetDataFolder *self)
{
  nonet_task_queue_start (self->queue);
}

char *
nonet_data_folder_dup_path (NonetDataFolder *self, const char *name)
{
  return g_build_filename (self->path, name, NULL);
}

void
nonet_data_folder_run (NonetDataFolder *self, GTask *task, GTaskThreadFunc func)
{
  nonet_task_queue_push (self->queue, task, func, FALSE);
}

void
nonet_data_folder_run_long (NonetDataFolder *self, GTask *task, GTaskThreadFunc func)
{
  nonet_task_queue_push (self->queue, task, func, TRUE);
}

void
nonet_data_folder_flush (NonetDataFolder *self)
{
  g_autoptr (GTask) last = g_task_new (self, NULL, NULL, NULL);

  g_task_set_name (last, "flush");
  g_signal_emit (self, signals[FLUSHING], 0);
  retry (self);
  nonet_data_folder_run (self, last, NULL);
}

void
nonet_data_folder_flush_sync (NonetDataFolder *self)
{
  nonet_data_folder_flush (self);

  while (nonet_task_queue_is_busy (self->queue))
    g_main_context_iteration (NULL, TRUE);
}

gboolean
nonet_data_folder_is_saved (NonetDataFolder *self)
{
  return self->unsaved->len == 0;
}

const char *
nonet_data_folder_get_failure (NonetDataFolder *self)
{
  return self->failure;
}
