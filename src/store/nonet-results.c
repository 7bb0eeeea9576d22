#include "config.h"

#include "store/nonet-results.h"

#include <glib/gi18n.h>

#include "core/nonet-log.h"
#include "daily/nonet-streak.h"
#include "store/nonet-owners.h"
#include "store/nonet-result-log.h"
#include "store/nonet-store-key.h"
#include "store/nonet-text-hash.h"

#undef G_LOG_DOMAIN
#define G_LOG_DOMAIN NONET_LOG_STORAGE

#define FILE_NAME "results.jsonl"
#define OWNERS_FILE "owners.jsonl"

struct _NonetResults
{
  GObject parent_instance;

  char *path; /* constant, so any thread may read it */
  NonetDataFolder *folder;
  NonetResultLog *log; /* until it is loaded, only what was added */
  GPtrArray *waiting;  /* the tasks that wait for the load */
  gboolean loaded;

  NonetOwners *owners;
  char *owner;        /* NULL when signed out */
  gboolean all_owned; /* known to be so, which spares a search at each change */
  gboolean hides_own; /* a merge has given the owner results that are still hidden */
};

/* Belongs to the disk thread until it calls back. */
typedef struct
{
  GHashTable *lines; /* by id, those that the log lacks */
  GArray *results;   /* of the lines that can be used */
  gboolean is_last;
} Merge;

G_DEFINE_FINAL_TYPE (NonetResults, nonet_results, G_TYPE_OBJECT)

static guint changed_signal;
static guint problem_signal;
static guint claimed_signal;

static gboolean
is_hidden (const NonetResult *result, gpointer data)
{
  NonetResults *self = data;

  return self->owner != NULL && !nonet_owners_has (self->owners, self->owner, result->id);
}

static gboolean
update_hidden (NonetResults *self)
{
  self->hides_own = FALSE;

  return nonet_result_log_hide (self->log, is_hidden, self);
}

static guint
add_all (NonetResults *self, const GArray *results)
{
  return nonet_result_log_add (self->log, (gconstpointer)results->data, results->len);
}

/* Call it before the results are written, so that a crash cannot leave them without an owner. */
static void
give_to_owner (NonetResults *self, const char *const *ids)
{
  g_autoptr (JsonObject) line =
      self->owner != NULL ? nonet_owners_add (self->owners, self->owner, ids) : NULL;

  if (line != NULL)
    nonet_data_folder_append (self->folder, OWNERS_FILE, line);
}

static void
read_log (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  NonetResults *self = source;
  GError *error = NULL;
  NonetResultLog *log = nonet_result_log_read (self->path, &error);

  if (log != NULL)
    g_task_return_pointer (task, log, (GDestroyNotify)nonet_result_log_free);
  else
    g_task_return_error (task, error);
}

static void
read_owners (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  NonetOwners *owners = nonet_owners_read (path, &error);

  if (owners != NULL)
    g_task_return_pointer (task, owners, (GDestroyNotify)nonet_owners_free);
  else
    g_task_return_error (task, error);
}

/* Takes over both. */
static void
adopt (NonetResults *self, NonetResultLog *log, NonetOwners *owners)
{
  g_autoptr (NonetResultLog) added = self->log;
  g_autoptr (NonetOwners) added_owners = self->owners;

  g_debug ("Read %u results, and skipped %u lines", log->results->len, log->n_skipped);
  self->log = log;
  self->owners = owners;
  self->all_owned = FALSE;
  add_all (self, added->results);
  nonet_owners_merge (owners, added_owners);
  update_hidden (self);

  if (log->has_newer)
    g_signal_emit (self, problem_signal, 0,
                   _ ("Some results come from a newer Nonet. They are kept, but not counted."));
}

static void
report_unread (NonetResults *self, const GError *error)
{
  /* Translators: %s is a sentence that gives the cause */
  g_autofree char *problem =
      g_strdup_printf (_ ("Your earlier results could not be read. %s"), error->message);

  g_signal_emit (self, problem_signal, 0, problem);
}

static void
end_load (NonetResults *self, const GError *error)
{
  if (error != NULL)
    report_unread (self, error);

  self->loaded = TRUE;
  g_signal_emit (self, changed_signal, 0);

  for (guint i = 0; i < self->waiting->len; i++)
    g_task_return_boolean (self->waiting->pdata[i], TRUE);
  g_ptr_array_set_size (self->waiting, 0);
}

/* Without their owners the results would pass for anybody's, so they are left unread too. */
static void
on_owners_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  NonetResults *self = NONET_RESULTS (source);
  g_autoptr (NonetResultLog) log = user_data;
  g_autoptr (GError) error = NULL;
  NonetOwners *owners = g_task_propagate_pointer (G_TASK (result), &error);

  if (owners != NULL)
    adopt (self, g_steal_pointer (&log), owners);

  end_load (self, error);
}

/* The owners wait for a turn of their own, by when the folder has told who is signed in. */
static void
on_log_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  NonetResults *self = NONET_RESULTS (source);
  g_autoptr (GError) error = NULL;
  NonetResultLog *log = g_task_propagate_pointer (G_TASK (result), &error);
  g_autoptr (GTask) reading = NULL;

  if (log == NULL)
    {
      end_load (self, error);
      return;
    }

  reading = g_task_new (self, NULL, on_owners_read, log);
  g_task_set_name (reading, "read owners");
  g_task_set_task_data (reading, nonet_data_folder_dup_path (self->folder, OWNERS_FILE), g_free);
  nonet_data_folder_run_long (self->folder, reading, read_owners);
}

static void
merge_free (gpointer data)
{
  Merge *merge = data;

  g_hash_table_unref (merge->lines);
  g_array_unref (merge->results);
  g_free (merge);
}

static void
write_lines (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  NonetResults *self = source;
  Merge *merge = data;
  g_autoptr (GString) text = g_string_new (NULL);
  GError *error = NULL;
  GHashTableIter iter;
  gpointer id;
  gpointer line;

  g_hash_table_iter_init (&iter, merge->lines);
  while (g_hash_table_iter_next (&iter, &id, &line))
    {
      NonetResult result;
      const char *json = nonet_result_log_parse (line, &result);

      if (json == NULL || !g_str_equal (result.id, id))
        continue;

      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", json);
      g_array_append_val (merge->results, result);
    }

  if (text->len == 0 || nonet_disk_append (self->path, text->str, TRUE, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_lines_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  NonetResults *self = NONET_RESULTS (source);
  g_autoptr (GTask) task = user_data;
  const Merge *merge = g_task_get_task_data (G_TASK (result));
  gboolean must_filter = self->hides_own && merge->is_last;
  GError *error = NULL;
  guint n_new;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      g_task_return_error (task, error);
      return;
    }

  /* Another account may have signed in meanwhile. */
  for (guint i = 0; i < merge->results->len; i++)
    {
      const NonetResult *added = &g_array_index (merge->results, NonetResult, i);

      self->all_owned &= nonet_owners_has_any (self->owners, added->id);
      must_filter |= is_hidden (added, self);
    }

  /* Filtering goes through the whole log, and a sync brings many pages. */
  n_new = add_all (self, merge->results);
  if ((must_filter && update_hidden (self)) || n_new > 0)
    g_signal_emit (self, changed_signal, 0);

  g_task_return_int (task, g_hash_table_size (merge->lines) - merge->results->len);
}

static void
nonet_results_finalize (GObject *object)
{
  NonetResults *self = NONET_RESULTS (object);

  g_free (self->path);
  g_object_unref (self->folder);
  nonet_result_log_free (self->log);
  g_ptr_array_unref (self->waiting);
  nonet_owners_free (self->owners);
  g_free (self->owner);

  G_OBJECT_CLASS (nonet_results_parent_class)->finalize (object);
}

static void
nonet_results_class_init (NonetResultsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nonet_results_finalize;

  changed_signal = g_signal_new ("changed", NONET_TYPE_RESULTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  problem_signal = g_signal_new ("problem", NONET_TYPE_RESULTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  claimed_signal = g_signal_new ("claimed", NONET_TYPE_RESULTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_ARRAY);
}

static void
nonet_results_init (NonetResults *self)
{
  self->log = nonet_result_log_new ();
  self->owners = nonet_owners_new ();
  self->waiting = g_ptr_array_new_with_free_func (g_object_unref);
}

/* A long log must not hold up saving and quitting. The read may miss a line that is being
 * appended, but that result is in memory.
 */
NonetResults *
nonet_results_new (NonetDataFolder *folder)
{
  NonetResults *self = g_object_new (NONET_TYPE_RESULTS, NULL);
  g_autoptr (GTask) reading = g_task_new (self, NULL, on_log_read, NULL);

  g_task_set_name (reading, "read results");
  self->folder = g_object_ref (folder);
  self->path = nonet_data_folder_dup_path (folder, FILE_NAME);
  nonet_data_folder_run_long (folder, reading, read_log);

  return self;
}

void
nonet_results_wait_async (NonetResults *self,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_name (task, "wait for results");
  if (self->loaded)
    g_task_return_boolean (task, TRUE);
  else
    g_ptr_array_add (self->waiting, g_steal_pointer (&task));
}

gboolean
nonet_results_wait_finish (NonetResults *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

gboolean
nonet_results_is_loaded (NonetResults *self)
{
  return self->loaded;
}

const NonetResult *
nonet_results_get_all (NonetResults *self, guint *n_results)
{
  const NonetResultLog *log = self->log;

  *n_results = log->results->len - log->n_hidden;

  return *n_results > 0 ? &g_array_index (log->results, NonetResult, log->n_hidden) : NULL;
}

gboolean
nonet_results_has_played (NonetResults *self, const char *key)
{
  return g_hash_table_contains (self->log->puzzles, nonet_text_hash (key));
}

gboolean
nonet_results_has_won (NonetResults *self, const char *key)
{
  return g_hash_table_lookup (self->log->puzzles, nonet_text_hash (key)) != NULL;
}

guint
nonet_results_get_n_skipped (NonetResults *self)
{
  return self->log->n_skipped;
}

void
nonet_results_add (NonetResults *self, const NonetResult *result)
{
  g_autoptr (JsonObject) line = nonet_result_log_write_line (result);

  if (nonet_result_log_add (self->log, result, 1) == 0)
    return;

  self->all_owned &= self->owner != NULL;

  give_to_owner (self, (const char *const[]){ result->id, NULL });
  nonet_data_folder_append (self->folder, FILE_NAME, line);
  g_signal_emit (self, changed_signal, 0);
}

NonetResult
nonet_results_make (const NonetGameState *state)
{
  const NonetTurn *last = nonet_history_get_present (&state->history);
  g_autofree char *key = nonet_store_dup_puzzle_key (state->puzzle);
  g_autoptr (GTimeZone) zone = g_time_zone_new_local ();
  NonetLocalTime ended = nonet_local_time_in (zone, state->played / G_TIME_SPAN_SECOND);
  NonetResult result = {
    .ended = ended.time,
    .time = state->elapsed - last->restart_time,
    .category = nonet_puzzle_get_category (state->puzzle),
    .won = state->status == NONET_GAME_WON,
    .helped = nonet_game_state_was_helped (state),
    .mistakes = state->mistakes - last->restart_mistakes,
    .hints = state->hints,
    .day = state->day,
    .has_utc_offset = nonet_game_state_is_daily (state),
    .utc_offset = ended.utc_offset,
  };

  g_strlcpy (result.id, state->id, sizeof result.id);
  g_strlcpy (result.puzzle, key, sizeof result.puzzle);

  return result;
}

void
nonet_results_add_game (NonetResults *self, const NonetGameState *state)
{
  NonetResult result = nonet_results_make (state);

  nonet_results_add (self, &result);
}

void
nonet_results_merge_async (NonetResults *self,
                           GHashTable *lines,
                           gboolean is_last,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autofree gpointer *ids = g_hash_table_get_keys_as_array (lines, NULL);
  g_autoptr (GTask) writing = NULL;
  GHashTableIter iter;
  gpointer id;
  gpointer line;
  Merge *merge;
  GTask *task;

  g_return_if_fail (self->loaded);

  merge = g_new0 (Merge, 1);
  merge->is_last = is_last;
  merge->lines = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  merge->results = g_array_new (FALSE, FALSE, sizeof (NonetResult));

  g_hash_table_iter_init (&iter, lines);
  while (g_hash_table_iter_next (&iter, &id, &line))
    if (!nonet_result_log_has (self->log, id))
      g_hash_table_insert (merge->lines, g_strdup (id), g_strdup (line));
    else if (self->owner != NULL && !nonet_owners_has (self->owners, self->owner, id))
      self->hides_own = TRUE;

  give_to_owner (self, (const char *const *)ids);

  task = g_task_new (self, NULL, callback, user_data);
  g_task_set_name (task, "merge results");
  writing = g_task_new (self, NULL, on_lines_written, task);
  g_task_set_name (writing, "append results");
  g_task_set_task_data (writing, merge, merge_free);
  nonet_data_folder_run (self->folder, writing, write_lines);
}

int
nonet_results_merge_finish (NonetResults *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), -1);

  return (int)g_task_propagate_int (G_TASK (result), error);
}

const char *
nonet_results_get_path (NonetResults *self)
{
  return self->path;
}

void
nonet_results_set_owner (NonetResults *self, const char *owner)
{
  if (g_strcmp0 (self->owner, owner) == 0)
    return;

  g_free (self->owner);
  self->owner = g_strdup (owner);

  update_hidden (self);
  g_signal_emit (self, changed_signal, 0);
}

const char *
nonet_results_get_owner (NonetResults *self)
{
  return self->owner;
}

NonetOwnership
nonet_results_get_ownership (NonetResults *self, const char *id)
{
  if (self->owner != NULL && nonet_owners_has (self->owners, self->owner, id))
    return NONET_OWNED_BY_PLAYER;

  return nonet_owners_has_any (self->owners, id) ? NONET_OWNED_BY_OTHER : NONET_OWNED_BY_NOBODY;
}

gboolean
nonet_results_has_unowned (NonetResults *self)
{
  for (guint i = 0; !self->all_owned && i < self->log->results->len; i++)
    if (!nonet_owners_has_any (self->owners, g_array_index (self->log->results, NonetResult, i).id))
      return TRUE;

  self->all_owned = TRUE;

  return FALSE;
}

void
nonet_results_claim (NonetResults *self)
{
  g_autoptr (GArray) unowned = g_array_new (FALSE, FALSE, sizeof (NonetResult));
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  if (self->owner == NULL || !nonet_results_has_unowned (self))
    return;

  for (guint i = 0; i < self->log->results->len; i++)
    {
      NonetResult *result = &g_array_index (self->log->results, NonetResult, i);

      if (!nonet_owners_has_any (self->owners, result->id))
        {
          g_array_append_vals (unowned, result, 1);
          g_ptr_array_add (ids, result->id);
        }
    }

  give_to_owner (self, (const char *const *)ids->pdata);
  update_hidden (self);
  g_signal_emit (self, claimed_signal, 0, unowned);
  g_signal_emit (self, changed_signal, 0);
}

void
nonet_results_disown (NonetResults *self, const char *owner)
{
  g_autoptr (JsonObject) line = nonet_owners_remove (self->owners, owner);

  self->all_owned = FALSE;
  nonet_data_folder_append (self->folder, OWNERS_FILE, line);
}
