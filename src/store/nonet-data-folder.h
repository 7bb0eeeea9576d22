/* NonetDataFolder: the player's files, and the one way in which they are loaded and saved.
 *
 * Files are named relative to the folder. One worker does the jobs in the order they were given.
 * A load sees every save before it, also one that has failed: that is kept in memory and tried
 * again until it succeeds or a later save replaces it.
 *
 * Properties:
 *   failure  the cause, as a sentence, while any save is failing; otherwise NULL
 *
 * Signals:
 *   problem   a file could not be read; with sentences for the player
 *   flushing  whoever has put off a save should ask for it now
 *   settled   no job is left; nonet_data_folder_is_saved() tells whether all succeeded
 *
 * It belongs to the main thread.
 */

#pragma once

#include "store/nonet-disk.h"

#define NONET_TYPE_DATA_FOLDER (nonet_data_folder_get_type ())
G_DECLARE_FINAL_TYPE (NonetDataFolder, nonet_data_folder, NONET, DATA_FOLDER, GObject)

/* Jobs wait for nonet_data_folder_start(), since another program may still have the folder. */
NonetDataFolder *nonet_data_folder_new (const char *path);
void nonet_data_folder_start (NonetDataFolder *self);

/* Any thread may ask. */
char *nonet_data_folder_dup_path (NonetDataFolder *self, const char *name);

/* Finishing gives NULL if there is no such file, or with an error if cancelled. Loading emits
 * "problem" for an unreadable file, and sets it aside: a damaged one at once, and one that the
 * system refused only before it is written. Peeking does neither, and lets other jobs go first.
 */
void nonet_data_folder_load_async (NonetDataFolder *self,
                                   const char *name,
                                   const NonetFileFormat *format,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
void nonet_data_folder_peek_async (NonetDataFolder *self,
                                   const char *name,
                                   const NonetFileFormat *format,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
gpointer nonet_data_folder_load_finish (GAsyncResult *result, GError **error);

/* The files in @subfolder: a table from each name, as for loading, to its date as a gint64. */
void nonet_data_folder_list_async (NonetDataFolder *self,
                                   const char *subfolder,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
GHashTable *nonet_data_folder_list_finish (GAsyncResult *result, GError **error);

/* Contents that are too large to turn into JSON on the main thread. */
typedef struct
{
  JsonObject *(*write) (gconstpointer data);
  gpointer data;
  GDestroyNotify free;
  gint64 date; /* for the file, in microseconds since 1970 */
} NonetLargeContents;

/* These add the format's version. They remove the file's journal, unless it has grown since. */
void nonet_data_folder_save (NonetDataFolder *self,
                             const char *name,
                             const NonetFileFormat *format,
                             JsonObject *object);
void nonet_data_folder_save_large (NonetDataFolder *self,
                                   const char *name,
                                   const NonetFileFormat *format,
                                   NonetLargeContents contents);
void nonet_data_folder_delete (NonetDataFolder *self, const char *name);
/* For a log. A retry can write @line twice, so its reader must allow for that. */
void nonet_data_folder_append (NonetDataFolder *self, const char *name, JsonObject *line);

/* Adds to the journal of @name before it returns, so that a kill cannot lose @line. If @durable,
 * the worker then syncs it. After FALSE the caller must save the whole file.
 */
gboolean nonet_data_folder_journal (NonetDataFolder *self,
                                    const char *name,
                                    JsonObject *line,
                                    gboolean durable);

/* Any other job, which takes its turn as nonet_task_queue_push() describes. */
void nonet_data_folder_run (NonetDataFolder *self, GTask *task, GTaskThreadFunc func);
void nonet_data_folder_run_long (NonetDataFolder *self, GTask *task, GTaskThreadFunc func);

/* Emits "flushing" and tries again what has failed. "settled" follows. */
void nonet_data_folder_flush (NonetDataFolder *self);
/* The same, but runs the main loop until then. */
void nonet_data_folder_flush_sync (NonetDataFolder *self);
gboolean nonet_data_folder_is_saved (NonetDataFolder *self);
const char *nonet_data_folder_get_failure (NonetDataFolder *self);
