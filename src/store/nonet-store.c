#include "config.h"

#include "store/nonet-store.h"

#include <glib/gi18n.h>

#include "formats/nonet-json-member.h"
#include "store/nonet-autosave.h"
#include "store/nonet-disk.h"
#include "store/nonet-save-file.h"

#define LAST_PLAYED "last-played"
#define LAST_PLAYED_VERSION 1

struct _NonetStore
{
  GObject parent_instance;

  char *folder;          /* never changes, so the disk's thread may read it */
  GHashTable *autosaves; /* by key, for the games that were given out */
  GHashTable *guarded;   /* the keys of unreadable files that could not be moved */
  char *last_played;
  GHashTable *failing;  /* the autosaves whose last write failed */
  GHashTable *released; /* the keys of the autosaves that stay only until they are up to date */
  gboolean told_of_failure;
};

/* Filled in on the disk's thread. */
typedef struct
{
  char *key;
  NonetProgress *progress;
  gint64 played;
  char *problem;
  gboolean in_the_way;
} Load;

G_DEFINE_FINAL_TYPE (NonetStore, nonet_store, G_TYPE_OBJECT)

static guint problem_signal;
static guint failed_signal;
static guint recovered_signal;

static void
load_free (gpointer data)
{
  Load *load = data;

  g_clear_pointer (&load->progress, nonet_progress_free);
  g_free (load->key);
  g_free (load->problem);
  g_free (load);
}

static char *
dup_path (NonetStore *self, const char *key)
{
  return g_strconcat (self->folder, G_DIR_SEPARATOR_S, key, NONET_STORE_ENDING, NULL);
}

static void
set_aside (NonetStore *self, Load *load, const char *key, const GError *cause)
{
  g_autofree char *path = dup_path (self, key);
  g_autofree char *aside = nonet_save_file_set_aside (path, NULL);
  g_autofree char *name = g_filename_display_basename (aside != NULL ? aside : path);

  load->in_the_way = aside == NULL;

  if (aside != NULL)
    /* Translators: the first %s is a file, the second a sentence that gives the cause */
    load->problem = g_strdup_printf (_ ("A saved game could not be read. It is kept as “%s”. %s"),
                                     name, cause->message);
  else
    /* Translators: the first %s is a file, the second a sentence that gives the cause */
    load->problem = g_strdup_printf (_ ("A saved game could not be read. It is kept as “%s”, so "
                                        "its puzzle will not be saved. %s"),
                                     name, cause->message);
}

static char *
read_last_played (NonetStore *self, GError **error)
{
  g_autofree char *path = dup_path (self, LAST_PLAYED);
  g_autoptr (JsonObject) object = nonet_disk_read_json (path, error);
  const char *key;

  if (object == NULL || !nonet_json_check_version (object, LAST_PLAYED_VERSION, error) ||
      !nonet_json_member_string (object, "game", NONET_JSON_REQUIRED, &key, error))
    return NULL;

  return nonet_store_is_game_key (key) ? g_strdup (key) : NULL;
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  NonetStore *self = source;
  Load *load = data;
  g_autoptr (GError) error = NULL;

  if (load->key == NULL)
    load->key = read_last_played (self, &error);

  if (load->key != NULL)
    {
      g_autofree char *path = dup_path (self, load->key);

      load->progress = nonet_save_file_read (path, &error);
      load->played = nonet_save_file_get_played (path);
    }

  if (error != NULL)
    set_aside (self, load, load->key != NULL ? load->key : LAST_PLAYED, error);

  g_task_return_boolean (task, TRUE);
}

static void
peek_in_thread (GTask *task, gpointer source, gpointer key, GCancellable *cancellable)
{
  g_autofree char *path = dup_path (source, key);

  if (!g_task_return_error_if_cancelled (task))
    g_task_return_pointer (task, nonet_save_file_read (path, NULL),
                           (GDestroyNotify)nonet_progress_free);
}

static void
list_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, nonet_saved_game_list (NONET_STORE (source)->folder),
                         (GDestroyNotify)g_ptr_array_unref);
}

/* What is only to be looked at never stands before a save. */
static void
run_behind_saves (GTask *task, GTaskThreadFunc func)
{
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  nonet_disk_run (task, func);
}

static void
list_games_in_memory (NonetStore *self, GPtrArray *games)
{
  GHashTableIter iter;
  gpointer key;
  gpointer autosave;

  for (guint i = games->len; i-- > 0;)
    if (g_hash_table_contains (self->autosaves, nonet_saved_game_get_key (games->pdata[i])))
      g_ptr_array_remove_index_fast (games, i);

  g_hash_table_iter_init (&iter, self->autosaves);
  while (g_hash_table_iter_next (&iter, &key, &autosave))
    {
      const NonetProgress *progress = nonet_game_get_progress (nonet_autosave_get_game (autosave));

      if (!nonet_progress_is_daily (progress) && !nonet_progress_is_over (progress) &&
          !nonet_progress_is_untouched (progress))
        g_ptr_array_add (games, nonet_saved_game_new (key, nonet_autosave_get_played (autosave)));
    }
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return nonet_saved_game_compare (*(gconstpointer *)a, *(gconstpointer *)b, NULL);
}

static void
catch_up (NonetStore *self)
{
  GHashTableIter iter;
  gpointer autosave;

  g_hash_table_iter_init (&iter, self->autosaves);
  while (g_hash_table_iter_next (&iter, NULL, &autosave))
    nonet_autosave_catch_up (autosave);
}

static void
write_last_played_in_thread (GTask *task, gpointer source, gpointer key, GCancellable *cancellable)
{
  g_autofree char *path = dup_path (source, LAST_PLAYED);
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, "version", LAST_PLAYED_VERSION);
  json_object_set_string_member (object, "game", key);

  /* If this fails so does the game's own save, which tells the player. */
  g_task_return_boolean (task, nonet_disk_write_json (path, object, NULL));
}

static void
write_last_played (NonetStore *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->last_played == NULL || g_hash_table_contains (self->guarded, LAST_PLAYED))
    return;

  task = g_task_new (self, NULL, NULL, NULL);
  g_task_set_task_data (task, g_strdup (self->last_played), g_free);
  nonet_disk_run (task, write_last_played_in_thread);
}

static gboolean
drop_if_saved (gpointer key, gpointer value, gpointer user_data)
{
  NonetStore *self = user_data;

  return nonet_autosave_is_up_to_date (g_hash_table_lookup (self->autosaves, key)) &&
         g_hash_table_remove (self->autosaves, key);
}

static void
on_write_succeeded (NonetStore *self, NonetAutosave *autosave)
{
  /* What was in the way has gone, perhaps for the other files too. */
  if (g_hash_table_remove (self->failing, autosave))
    {
      write_last_played (self);
      catch_up (self);
    }

  g_hash_table_foreach_remove (self->released, drop_if_saved, self);

  if (self->told_of_failure && g_hash_table_size (self->failing) == 0)
    {
      self->told_of_failure = FALSE;
      g_signal_emit (self, recovered_signal, 0);
    }
}

/* The player hears of a failure once, not at every move. */
static void
on_written (NonetStore *self, const GError *error, NonetAutosave *autosave)
{
  g_autofree char *problem = NULL;

  if (error == NULL)
    {
      on_write_succeeded (self, autosave);
      return;
    }

  g_hash_table_add (self->failing, autosave);
  if (self->told_of_failure)
    return;

  /* Translators: %s is a cause, such as "No space left on device" */
  problem = g_strdup_printf (
      _ ("The game could not be saved: %s. You can play on; each move tries again."),
      error->message);
  self->told_of_failure = TRUE;
  g_signal_emit (self, failed_signal, 0, problem);
}

static NonetGame *
keep (NonetStore *self, const char *key, NonetProgress *progress, gint64 played)
{
  g_autofree char *path = dup_path (self, key);
  NonetGame *game = nonet_game_new (progress);
  NonetAutosave *autosave;

  if (g_hash_table_contains (self->guarded, key))
    return game;

  autosave = nonet_autosave_new (game, path, played);
  g_signal_connect_object (autosave, "written", G_CALLBACK (on_written), self, G_CONNECT_SWAPPED);
  g_hash_table_insert (self->autosaves, g_strdup (key), autosave);

  return game;
}

static void
delete_in_thread (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;

  if (nonet_disk_delete (path, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_deleted (GObject *self, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *problem = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    return;

  /* Translators: %s is a cause, such as "Read-only file system" */
  problem = g_strdup_printf (_ ("The game could not be deleted: %s."), error->message);
  g_signal_emit (self, problem_signal, 0, problem);
}

static void
discard (NonetStore *self, const char *key, GAsyncReadyCallback callback)
{
  NonetAutosave *autosave = g_hash_table_lookup (self->autosaves, key);
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, NULL);

  if (autosave != NULL)
    nonet_autosave_stop (autosave);

  g_task_set_task_data (task, dup_path (self, key), g_free);
  nonet_save_file_drop_journal (g_task_get_task_data (task));
  nonet_disk_run (task, delete_in_thread);

  g_hash_table_remove (self->failing, autosave);
  g_hash_table_remove (self->released, key);
  g_hash_table_remove (self->autosaves, key);
}

/* NULL if @game has lost its place in the store. */
static char *
dup_kept_key (NonetStore *self, NonetGame *game)
{
  g_autofree char *key = nonet_store_dup_key (nonet_game_get_progress (game));
  NonetAutosave *autosave = g_hash_table_lookup (self->autosaves, key);

  if (autosave == NULL || nonet_autosave_get_game (autosave) != game)
    return NULL;

  return g_steal_pointer (&key);
}

static void
nonet_store_finalize (GObject *object)
{
  NonetStore *self = NONET_STORE (object);

  g_hash_table_unref (self->autosaves);
  g_hash_table_unref (self->guarded);
  g_hash_table_unref (self->failing);
  g_hash_table_unref (self->released);
  g_free (self->last_played);
  g_free (self->folder);

  G_OBJECT_CLASS (nonet_store_parent_class)->finalize (object);
}

static void
nonet_store_class_init (NonetStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nonet_store_finalize;

  problem_signal = g_signal_new ("problem", NONET_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  failed_signal = g_signal_new ("saving-failed", NONET_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  recovered_signal = g_signal_new ("saving-recovered", NONET_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
nonet_store_init (NonetStore *self)
{
  self->autosaves = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->failing = g_hash_table_new (NULL, NULL);
  self->released = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->guarded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

NonetStore *
nonet_store_new (const char *folder)
{
  NonetStore *self = g_object_new (NONET_TYPE_STORE, NULL);

  self->folder = g_strdup (folder);

  return self;
}

void
nonet_store_load_async (NonetStore *self,
                        const char *key,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Load *load;

  g_return_if_fail (NONET_IS_STORE (self));

  load = g_new0 (Load, 1);
  load->key = g_strdup (key != NULL ? key : self->last_played);

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_task_data (task, load, load_free);
  nonet_disk_run (task, load_in_thread);
}

NonetGame *
nonet_store_load_finish (NonetStore *self, GAsyncResult *result, GError **error)
{
  NonetAutosave *autosave;
  Load *load;

  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  load = g_task_get_task_data (G_TASK (result));

  if (load->in_the_way)
    g_hash_table_add (self->guarded, g_strdup (load->key != NULL ? load->key : LAST_PLAYED));
  if (load->problem != NULL)
    g_signal_emit (self, problem_signal, 0, load->problem);

  if (!g_task_propagate_boolean (G_TASK (result), error) || load->key == NULL)
    return NULL;

  /* A game in memory is never behind its file, and is ahead of it while saving fails. */
  autosave = g_hash_table_lookup (self->autosaves, load->key);
  g_hash_table_remove (self->released, load->key);
  if (autosave != NULL)
    return g_object_ref (nonet_autosave_get_game (autosave));

  if (load->progress == NULL)
    return NULL;

  return keep (self, load->key, g_steal_pointer (&load->progress), load->played);
}

void
nonet_store_peek_async (NonetStore *self,
                        const char *key,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  NonetAutosave *autosave = g_hash_table_lookup (self->autosaves, key);

  if (autosave != NULL)
    {
      NonetGame *game = nonet_autosave_get_game (autosave);

      g_task_return_pointer (task, nonet_progress_copy (nonet_game_get_progress (game)),
                             (GDestroyNotify)nonet_progress_free);
      return;
    }

  g_task_set_task_data (task, g_strdup (key), g_free);
  run_behind_saves (task, peek_in_thread);
}

NonetProgress *
nonet_store_peek_finish (NonetStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

void
nonet_store_list_async (NonetStore *self,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  run_behind_saves (task, list_in_thread);
}

GPtrArray *
nonet_store_list_finish (NonetStore *self, GAsyncResult *result, GError **error)
{
  GPtrArray *games;

  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  games = g_task_propagate_pointer (G_TASK (result), error);
  if (games == NULL)
    return NULL;

  list_games_in_memory (self, games);
  g_ptr_array_sort (games, compare_entries);

  return games;
}

NonetGame *
nonet_store_add (NonetStore *self, NonetProgress *progress)
{
  return nonet_store_restore (self, progress, g_get_real_time ());
}

NonetGame *
nonet_store_restore (NonetStore *self, NonetProgress *progress, gint64 played)
{
  g_autofree char *key = nonet_store_dup_key (progress);

  if (g_hash_table_contains (self->autosaves, key))
    discard (self, key, NULL);

  return keep (self, key, progress, played);
}

void
nonet_store_release (NonetStore *self, NonetGame *game)
{
  g_autofree char *key = dup_kept_key (self, game);

  /* A finished game stays to be removed, once its result is logged. */
  if (key == NULL || nonet_progress_is_over (nonet_game_get_progress (game)))
    return;

  nonet_autosave_catch_up (g_hash_table_lookup (self->autosaves, key));
  g_hash_table_add (self->released, g_steal_pointer (&key));
  g_hash_table_foreach_remove (self->released, drop_if_saved, self);
}

void
nonet_store_remove (NonetStore *self, NonetGame *game)
{
  g_autofree char *key = dup_kept_key (self, game);

  if (key != NULL)
    discard (self, key, NULL);
}

void
nonet_store_delete (NonetStore *self, const char *key)
{
  g_return_if_fail (NONET_IS_STORE (self));

  discard (self, key, on_deleted);
}

void
nonet_store_set_last_played (NonetStore *self, NonetGame *game)
{
  g_return_if_fail (NONET_IS_STORE (self));

  g_free (self->last_played);
  self->last_played = nonet_store_dup_key (nonet_game_get_progress (game));
  write_last_played (self);
}

void
nonet_store_flush (NonetStore *self)
{
  g_return_if_fail (NONET_IS_STORE (self));

  nonet_disk_drain ();
  catch_up (self);
  nonet_disk_drain ();
}
