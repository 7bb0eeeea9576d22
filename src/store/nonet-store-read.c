/* The reading side of NonetStore: loading a game, looking at one, and listing them. */

#include "config.h"

#include <glib/gi18n.h>

#include "store/nonet-last-played.h"
#include "store/nonet-save-file.h"
#include "store/nonet-store-private.h"

/* Filled in on the disk's thread. */
typedef struct
{
  char *key;
  NonetProgress *progress;
  gint64 played;
  char *problem;
  gboolean in_the_way;
} Load;

static void
load_free (gpointer data)
{
  Load *load = data;

  g_clear_pointer (&load->progress, nonet_progress_free);
  g_free (load->key);
  g_free (load->problem);
  g_free (load);
}

static void
set_aside (NonetStore *self, Load *load, const char *key, const GError *cause)
{
  g_autofree char *path = nonet_store_dup_path (self, key);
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

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  NonetStore *self = source;
  Load *load = data;
  g_autoptr (GError) error = NULL;

  if (load->key == NULL)
    {
      g_autofree char *path = nonet_store_dup_path (self, NONET_LAST_PLAYED);

      load->key = nonet_last_played_read (path, &error);
    }

  if (load->key != NULL)
    {
      g_autofree char *path = nonet_store_dup_path (self, load->key);

      load->progress = nonet_save_file_read (path, &error);
      load->played = nonet_save_file_get_played (path);
    }

  if (error != NULL)
    set_aside (self, load, load->key != NULL ? load->key : NONET_LAST_PLAYED, error);

  g_task_return_boolean (task, TRUE);
}

static void
peek_in_thread (GTask *task, gpointer source, gpointer key, GCancellable *cancellable)
{
  g_autofree char *path = nonet_store_dup_path (source, key);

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
    g_hash_table_add (self->guarded, g_strdup (load->key != NULL ? load->key : NONET_LAST_PLAYED));
  if (load->problem != NULL)
    g_signal_emit_by_name (self, "problem", load->problem);

  if (!g_task_propagate_boolean (G_TASK (result), error) || load->key == NULL)
    return NULL;

  /* A game in memory is never behind its file, and is ahead of it while saving fails. */
  autosave = g_hash_table_lookup (self->autosaves, load->key);
  g_hash_table_remove (self->released, load->key);
  if (autosave != NULL)
    return g_object_ref (nonet_autosave_get_game (autosave));

  if (load->progress == NULL)
    return NULL;

  return nonet_store_keep (self, load->key, g_steal_pointer (&load->progress), load->played);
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
