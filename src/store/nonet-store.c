#include "config.h"

#include "store/nonet-store-private.h"

#include <glib/gi18n.h>

#include "store/nonet-last-played.h"
#include "store/nonet-save-file.h"

G_DEFINE_FINAL_TYPE (NonetStore, nonet_store, G_TYPE_OBJECT)

static guint problem_signal;
static guint failed_signal;
static guint recovered_signal;

char *
nonet_store_dup_path (NonetStore *self, const char *key)
{
  return g_strconcat (self->folder, G_DIR_SEPARATOR_S, key, NONET_STORE_ENDING, NULL);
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
  g_autofree char *path = nonet_store_dup_path (source, NONET_LAST_PLAYED);

  /* If this fails so does the game's own save, which tells the player. */
  g_task_return_boolean (task, nonet_last_played_write (path, key));
}

static void
write_last_played (NonetStore *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->last_played == NULL || g_hash_table_contains (self->guarded, NONET_LAST_PLAYED))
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

NonetGame *
nonet_store_keep (NonetStore *self, const char *key, NonetProgress *progress, gint64 played)
{
  g_autofree char *path = nonet_store_dup_path (self, key);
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

  g_task_set_task_data (task, nonet_store_dup_path (self, key), g_free);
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

const char *
nonet_store_get_folder (NonetStore *self)
{
  return self->folder;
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

  return nonet_store_keep (self, key, progress, played);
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
