#include "config.h"

#include "online/sync/nonet-sync-pass.h"

#include <glib/gi18n.h>

#include "core/nonet-log.h"
#include "online/nonet-online-error.h"
#include "online/sync/nonet-sync-preferences.h"
#include "protocol/nonet-wire.h"
#include "store/nonet-result-log.h"

#undef G_LOG_DOMAIN
#define G_LOG_DOMAIN NONET_LOG_SYNC

#define RESULT_PREFIX "results/"
/* Leaves room in a page for the other records. */
#define PAGE_RESULTS 500
#define HASHED_BYTES 1024
/* The state is saved this often, so a crash repeats at most so many pages. */
#define PAGES_PER_SAVE 10
/* Against a server that always claims to have more. */
#define MAX_PAGES 2000

/* A page of the results that the server may lack. They are read from the log, so each travels with
 * the members that only a later release knows, and nothing is sent that a crash could take back.
 */
typedef struct
{
  char *log_path;

  /* Where the page starts, as in the state; once it is read, where the next one does. */
  gint64 offset;
  char *tail_hash;

  GArray *results;    /* of NonetRecord */
  gboolean other_log; /* the hash did not fit, so no results were read */
  gboolean more;
  gboolean skipped;
  gboolean left_out;
} LogPage;

/* The data of the pass's task, whose one reference each step hands to the next. */
typedef struct
{
  NonetReplica *replica;
  gboolean must_ask;
  gboolean started_over;
  int n_pages;
  GHashTable *received; /* keys, so that results are not sent straight back */

  LogPage *log_page; /* what @sending was taken from, or NULL */
  GArray *sending;

  /* From the last answer. */
  JsonObject *learning; /* in the format of its file */
  char *cursor;
  gboolean more;
  gboolean full;
} Pass;

static void collect (GTask *task);
static void send_page (GTask *task);

/* Reading the log, on the thread of the data folder */

/* A missing file is an empty one. */
static gboolean
read_part (const char *path, gint64 start, char *text, gsize *length, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) failure = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &failure);

  if (stream != NULL)
    return g_seekable_seek (G_SEEKABLE (stream), start, G_SEEK_SET, NULL, error) &&
           g_input_stream_read_all (G_INPUT_STREAM (stream), text, *length, length, NULL, error);

  *length = 0;
  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&failure));

  return FALSE;
}

static char *
hash_tail (const char *text, gsize end)
{
  gsize length = MIN (end, HASHED_BYTES);

  if (length == 0)
    return g_strdup ("");

  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *)text + end - length,
                                      length);
}

static gboolean
add_line (LogPage *self, const char *text, gsize length)
{
  g_autofree char *line = g_strndup (text, length);
  g_autofree char *key = NULL;
  NonetResult result;
  const char *json = nonet_result_log_parse (line, &result);

  if (json == NULL)
    return FALSE;

  key = g_strconcat (RESULT_PREFIX, result.id, NULL);

  return nonet_records_add (self->results, key, 0, json);
}

/* Returns where it stopped. A line that the end of @text cuts is left for the next page, unless
 * it fills this one.
 */
static gsize
add_lines (LogPage *self, const char *text, gsize first, gsize length, gboolean is_cut)
{
  gsize start = first;

  while (start < length && self->results->len < PAGE_RESULTS)
    {
      gsize end = start + strcspn (text + start, "\r\n");

      if (end == length && is_cut && start > first)
        break;

      if (end > start && !add_line (self, text + start, end - start))
        self->skipped = TRUE;

      start = MIN (end + 1, length);
    }

  return start;
}

static gboolean
log_page_read (LogPage *self, GError **error)
{
  gsize first = (gsize)MIN (self->offset, HASHED_BYTES);
  gsize room = first + NONET_SYNC_PAGE_TEXT;
  gsize length = room;
  g_autofree char *text = g_malloc0 (room + 1);
  g_autofree char *tail_hash = NULL;
  gsize stop;

  if (!read_part (self->log_path, self->offset - (gint64)first, text, &length, error))
    return FALSE;

  tail_hash = hash_tail (text, first);
  self->other_log = length < first || !g_str_equal (tail_hash, self->tail_hash);
  if (self->other_log)
    return TRUE;

  stop = add_lines (self, text, first, length, length == room);
  self->more = stop < length || length == room;
  self->offset += (gint64)(stop - first);
  g_free (self->tail_hash);
  self->tail_hash = hash_tail (text, stop);

  return TRUE;
}

static LogPage *
log_page_new (const char *log_path, const NonetSyncState *state)
{
  LogPage *self = g_new0 (LogPage, 1);

  self->log_path = g_strdup (log_path);
  self->offset = state->offset;
  self->tail_hash = g_strdup (state->tail_hash);
  self->results = nonet_records_new ();

  return self;
}

static void
log_page_free (LogPage *self)
{
  g_free (self->log_path);
  g_free (self->tail_hash);
  g_array_unref (self->results);
  g_free (self);
}

/* The steps of a pass */

static void
drop_page (Pass *pass)
{
  g_clear_pointer (&pass->log_page, log_page_free);
  g_array_set_size (pass->sending, 0);
}

static void
pass_free (gpointer data)
{
  Pass *pass = data;

  drop_page (pass);
  g_array_unref (pass->sending);
  g_hash_table_unref (pass->received);
  g_clear_pointer (&pass->learning, json_object_unref);
  g_free (pass->cursor);
  g_free (pass);
}

/* Takes @error, which is NULL for success. */
static void
end_pass (GTask *task, GError *error)
{
  Pass *pass = g_task_get_task_data (task);
  NonetSyncState *state = pass->replica->state;

  if (error == NULL && pass->n_pages > 0)
    {
      state->synced = g_get_real_time () / 1000;
      state->unsaved = TRUE;
    }

  nonet_sync_state_save (state, pass->replica->folder);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);

  g_object_unref (task);
}

static void
start_over (GTask *task)
{
  Pass *pass = g_task_get_task_data (task);

  g_debug ("Starting over, since one side may lack what the other has");
  nonet_sync_state_start_over (pass->replica->state);
  g_hash_table_remove_all (pass->received);
  pass->started_over = TRUE;
  pass->must_ask = TRUE;
  collect (task);
}

static void
mark_page_sent (Pass *pass)
{
  NonetSyncState *state = pass->replica->state;

  for (guint i = 0; i < pass->sending->len; i++)
    {
      const NonetRecord *record = &g_array_index (pass->sending, NonetRecord, i);

      if (record->stamp > 0)
        nonet_sync_state_raise_server_stamp (state, record->key, record->stamp);
    }

  if (pass->log_page == NULL || pass->log_page->offset == state->offset)
    return;

  g_free (state->tail_hash);
  state->tail_hash = g_strdup (pass->log_page->tail_hash);
  state->offset = pass->log_page->offset;
  state->skipped |= pass->log_page->skipped;
  state->left_out |= pass->log_page->left_out;
  state->unsaved = TRUE;
}

static void
import_learning (const Pass *pass)
{
  g_autoptr (JsonObject) stamps = nonet_learning_format_flatten (pass->learning);
  g_autoptr (GList) keys = json_object_get_members (stamps);

  if (keys != NULL)
    nonet_learning_merge (pass->replica->learning, pass->learning);

  for (const GList *key = keys; key != NULL; key = key->next)
    nonet_sync_state_raise_server_stamp (pass->replica->state, key->data,
                                         json_object_get_int_member (stamps, key->data));
}

static void
on_imported (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GTask *task = user_data;
  Pass *pass = g_task_get_task_data (task);
  NonetSyncState *state = pass->replica->state;
  GError *error = NULL;

  state->skipped |= nonet_results_merge_finish (NONET_RESULTS (source), result, &error) > 0;

  /* Another account may have signed in meanwhile. */
  if (g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    {
      end_pass (task, error);
      return;
    }

  import_learning (pass);

  if (error != NULL)
    {
      g_autoptr (GError) cause = error;

      error = g_error_new (cause->domain, cause->code,
                           /* Translators: %s is a sentence that gives the cause */
                           _ ("The results from your other computers could not be saved. %s"),
                           cause->message);
      end_pass (task, error);
      return;
    }

  g_free (state->cursor);
  state->cursor = g_steal_pointer (&pass->cursor);
  state->unsaved = TRUE;
  pass->must_ask = FALSE;

  if (!pass->full)
    mark_page_sent (pass);
  drop_page (pass);

  if (pass->n_pages % PAGES_PER_SAVE == 0)
    nonet_sync_state_save (state, pass->replica->folder);

  /* Fetching comes first, so that the server need not echo what is sent afterwards. */
  if (pass->more)
    send_page (task);
  else if (pass->full)
    end_pass (task, g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NO_SPACE,
                                         _ ("Your space on the server is full. What is new stays "
                                            "on this computer.")));
  else
    collect (task);
}

/* A record that this release cannot use is skipped, and stays on the server. */
static void
import_records (GTask *task, const GArray *records)
{
  Pass *pass = g_task_get_task_data (task);
  NonetReplica *replica = pass->replica;
  g_autoptr (GHashTable) lines = g_hash_table_new (g_str_hash, g_str_equal);

  g_clear_pointer (&pass->learning, json_object_unref);
  pass->learning = nonet_learning_format_new ();

  for (guint i = 0; i < records->len; i++)
    {
      const NonetRecord *record = &g_array_index (records, NonetRecord, i);
      gboolean usable = TRUE;

      if (g_str_has_prefix (record->key, RESULT_PREFIX))
        g_hash_table_insert (lines, record->key + strlen (RESULT_PREFIX), record->value);
      else if (g_str_has_prefix (record->key, NONET_PREFERENCE_PREFIX))
        usable = nonet_sync_preferences_take (replica->state, replica->settings, record);
      else
        usable = nonet_learning_format_raise (pass->learning, record->key, record->stamp);

      g_hash_table_add (pass->received, g_strdup (record->key));
      replica->state->skipped |= !usable;
    }

  nonet_results_merge_async (replica->results, lines, !pass->more, on_imported, task);
}

static GArray *
read_answer (Pass *pass, JsonObject *answer, gboolean *reset)
{
  const char *cursor = NULL;
  g_autoptr (GArray) records = nonet_records_read_page (answer, &cursor, NULL);
  gboolean full = FALSE;

  if (records == NULL ||
      !nonet_json_member_boolean (answer, "more", NONET_JSON_REQUIRED, &pass->more, NULL) ||
      !nonet_json_member_boolean (answer, "full", NONET_JSON_OPTIONAL, &full, NULL) ||
      !nonet_json_member_boolean (answer, "reset", NONET_JSON_OPTIONAL, reset, NULL) ||
      (pass->more && g_str_equal (cursor, pass->replica->state->cursor)) ||
      (*reset && *pass->replica->state->cursor == '\0'))
    return NULL;

  pass->full |= full;
  g_free (pass->cursor);
  pass->cursor = g_strdup (cursor);

  return g_steal_pointer (&records);
}

static void
on_answer (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GTask *task = user_data;
  Pass *pass = g_task_get_task_data (task);
  GError *error = NULL;
  g_autoptr (JsonObject) answer =
      nonet_account_call_finish (NONET_ACCOUNT (source), result, &error);
  gboolean reset = FALSE;
  g_autoptr (GArray) records = answer != NULL ? read_answer (pass, answer, &reset) : NULL;

  if (records == NULL)
    {
      end_pass (task,
                error != NULL ? error : nonet_online_error_new (NONET_ONLINE_ERROR_MALFORMED));
      return;
    }

  g_debug ("Page %d: sent %u records, received %u", pass->n_pages, pass->sending->len,
           records->len);

  if (reset)
    start_over (task);
  else
    import_records (task, records);
}

static void
send_page (GTask *task)
{
  Pass *pass = g_task_get_task_data (task);
  g_autoptr (JsonObject) page = nonet_wire_new ();
  GError *error = NULL;

  if (g_cancellable_set_error_if_cancelled (g_task_get_cancellable (task), &error) ||
      pass->n_pages++ == MAX_PAGES)
    {
      end_pass (task,
                error != NULL ? error : nonet_online_error_new (NONET_ONLINE_ERROR_TOO_LARGE));
      return;
    }

  nonet_records_write_page (page, pass->replica->state->cursor, pass->sending);
  nonet_account_call_async (g_task_get_source_object (task), "POST", NONET_ROUTE_SYNC, page,
                            g_task_get_cancellable (task), on_answer, task);
}

/* Files that were deleted or put back from a backup lack what the state says they have. */
static gboolean
has_lost_data (const Pass *pass)
{
  NonetSyncState *state = pass->replica->state;
  g_autoptr (JsonObject) learning = nonet_learning_flatten (pass->replica->learning);
  g_autoptr (GList) keys = json_object_get_members (state->server_stamps);

  for (const GList *key = keys; key != NULL; key = key->next)
    if (!g_str_has_prefix (key->data, NONET_PREFERENCE_PREFIX) &&
        json_object_get_int_member_with_default (learning, key->data, 0) <
            nonet_sync_state_get_server_stamp (state, key->data))
      return TRUE;

  return pass->log_page->other_log;
}

static gboolean
has_claimed_results (const Pass *pass)
{
  return pass->replica->state->left_out && !nonet_results_has_unowned (pass->replica->results);
}

static void
fill_page (Pass *pass)
{
  NonetSyncState *state = pass->replica->state;
  LogPage *log_page = pass->log_page;
  g_autoptr (JsonObject) learning = nonet_learning_flatten (pass->replica->learning);
  g_autoptr (GList) keys = json_object_get_members (learning);

  nonet_sync_preferences_collect (state, pass->sending);

  for (const GList *key = keys;
       key != NULL && pass->sending->len < NONET_SYNC_PAGE_RECORDS - PAGE_RESULTS; key = key->next)
    {
      gint64 stamp = json_object_get_int_member (learning, key->data);

      if (stamp > nonet_sync_state_get_server_stamp (state, key->data))
        nonet_records_add (pass->sending, key->data, stamp, "");
    }

  for (guint i = 0; i < log_page->results->len; i++)
    {
      const NonetRecord *record = &g_array_index (log_page->results, NonetRecord, i);
      NonetOwnership ownership = nonet_results_get_ownership (pass->replica->results,
                                                              record->key + strlen (RESULT_PREFIX));

      log_page->left_out |= ownership == NONET_OWNED_BY_NOBODY;
      if (ownership == NONET_OWNED_BY_PLAYER &&
          !g_hash_table_contains (pass->received, record->key))
        nonet_records_add (pass->sending, record->key, record->stamp, record->value);
    }
}

static void
on_collected (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GTask *task = user_data;
  Pass *pass = g_task_get_task_data (task);
  GError *error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      end_pass (task, error);
      return;
    }

  if (!pass->started_over && (has_lost_data (pass) || has_claimed_results (pass)))
    {
      start_over (task);
      return;
    }

  fill_page (pass);
  if (pass->sending->len > 0 || pass->must_ask)
    {
      send_page (task);
      return;
    }

  mark_page_sent (pass);
  if (pass->log_page->more)
    collect (task);
  else
    end_pass (task, NULL);
}

static void
read_log_in_thread (GTask *task, gpointer source, gpointer log_page, GCancellable *cancellable)
{
  GError *error = NULL;

  if (log_page_read (log_page, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* On the disk thread, and so after the write of whatever set the pass off. */
static void
collect (GTask *task)
{
  Pass *pass = g_task_get_task_data (task);
  const NonetReplica *replica = pass->replica;
  g_autoptr (GTask) reading = g_task_new (NULL, g_task_get_cancellable (task), on_collected, task);

  g_task_set_name (reading, "collect results");
  drop_page (pass);
  pass->log_page = log_page_new (nonet_results_get_path (replica->results), replica->state);

  g_task_set_task_data (reading, pass->log_page, NULL);
  nonet_data_folder_run (replica->folder, reading, read_log_in_thread);
}

static void
on_results_loaded (GObject *source, GAsyncResult *result, gpointer task)
{
  GError *error = NULL;

  if (nonet_results_wait_finish (NONET_RESULTS (source), result, &error))
    collect (task);
  else
    end_pass (task, error);
}

void
nonet_sync_pass_run_async (NonetReplica *replica,
                           NonetAccount *account,
                           gboolean must_ask,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  GTask *task = g_task_new (account, cancellable, callback, user_data);
  Pass *pass = g_new0 (Pass, 1);

  g_task_set_name (task, "sync pass");
  pass->replica = replica;
  pass->must_ask = must_ask;
  pass->received = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  pass->sending = nonet_records_new ();

  g_task_set_task_data (task, pass, pass_free);
  nonet_results_wait_async (replica->results, cancellable, on_results_loaded, task);
}

gboolean
nonet_sync_pass_run_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (G_IS_TASK (result), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
