#include "config.h"

#include "store/nonet-autosave.h"

#include "store/nonet-disk.h"
#include "store/nonet-save-file.h"

/* The clock alone is not worth a wait for the disk, until it has made the journal this long. */
#define MAX_TICKS 120

struct _NonetAutosave
{
  GObject parent_instance;

  char *path; /* never changes, so the disk's thread may read it */
  NonetGame *game;
  NonetBoard board; /* as the last move left it */
  gint64 played;
  gint64 saved_revision;
  gboolean writing;
  gboolean stopped;
};

typedef struct
{
  NonetProgress *progress;
  gint64 played;
} Write;

G_DEFINE_FINAL_TYPE (NonetAutosave, nonet_autosave, G_TYPE_OBJECT)

static guint written_signal;

static void
write_free (gpointer data)
{
  g_autofree Write *write = data;

  nonet_progress_free (write->progress);
}

static const NonetBoard *
get_board (NonetAutosave *self)
{
  return &nonet_history_get_present (&nonet_game_get_progress (self->game)->history)->board;
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const char *path = NONET_AUTOSAVE (source)->path;
  const Write *write = data;
  GError *error = NULL;

  if (!nonet_save_file_write (path, write->progress, &error))
    {
      g_task_return_error (task, error);
      return;
    }

  nonet_save_file_set_played (path, write->played);
  g_task_return_boolean (task, TRUE);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  NonetAutosave *self = NONET_AUTOSAVE (source);
  const Write *write = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  self->writing = FALSE;
  if (g_task_propagate_boolean (G_TASK (result), &error))
    self->saved_revision = write->progress->revision;

  if (self->stopped)
    return;

  if (nonet_autosave_is_up_to_date (self))
    nonet_save_file_drop_journal (self->path);
  else if (error == NULL)
    nonet_autosave_catch_up (self);

  g_signal_emit (self, written_signal, 0, error);
}

static void
on_game_changed (NonetAutosave *self)
{
  if (!nonet_board_equal (&self->board, get_board (self)))
    {
      self->board = *get_board (self);
      self->played = g_get_real_time ();
    }

  nonet_save_file_journal (self->path, nonet_game_get_progress (self->game));
  nonet_autosave_catch_up (self);
}

static void
on_game_ticked (NonetAutosave *self)
{
  const NonetProgress *progress = nonet_game_get_progress (self->game);

  nonet_save_file_journal (self->path, progress);

  if ((progress->revision - self->saved_revision) % MAX_TICKS == 0)
    nonet_autosave_catch_up (self);
}

static void
nonet_autosave_dispose (GObject *object)
{
  NonetAutosave *self = NONET_AUTOSAVE (object);

  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);

  g_clear_object (&self->game);

  G_OBJECT_CLASS (nonet_autosave_parent_class)->dispose (object);
}

static void
nonet_autosave_finalize (GObject *object)
{
  g_free (NONET_AUTOSAVE (object)->path);

  G_OBJECT_CLASS (nonet_autosave_parent_class)->finalize (object);
}

static void
nonet_autosave_class_init (NonetAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nonet_autosave_dispose;
  G_OBJECT_CLASS (klass)->finalize = nonet_autosave_finalize;

  written_signal = g_signal_new ("written", NONET_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
nonet_autosave_init (NonetAutosave *self)
{
  self->saved_revision = -1;
}

NonetAutosave *
nonet_autosave_new (NonetGame *game, const char *path, gint64 played)
{
  NonetAutosave *self = g_object_new (NONET_TYPE_AUTOSAVE, NULL);

  self->game = g_object_ref (game);
  self->path = g_strdup (path);
  self->board = *get_board (self);
  self->played = played;

  g_signal_connect_swapped (game, "changed", G_CALLBACK (on_game_changed), self);
  g_signal_connect_swapped (game, "ticked", G_CALLBACK (on_game_ticked), self);
  nonet_autosave_catch_up (self);

  return self;
}

NonetGame *
nonet_autosave_get_game (NonetAutosave *self)
{
  g_return_val_if_fail (NONET_IS_AUTOSAVE (self), NULL);

  return self->game;
}

gint64
nonet_autosave_get_played (NonetAutosave *self)
{
  g_return_val_if_fail (NONET_IS_AUTOSAVE (self), 0);

  return self->played;
}

gboolean
nonet_autosave_is_up_to_date (NonetAutosave *self)
{
  g_return_val_if_fail (NONET_IS_AUTOSAVE (self), FALSE);

  return self->saved_revision == nonet_game_get_progress (self->game)->revision;
}

void
nonet_autosave_catch_up (NonetAutosave *self)
{
  g_autoptr (GTask) task = NULL;
  Write *write;

  g_return_if_fail (NONET_IS_AUTOSAVE (self));

  if (self->writing || self->stopped || nonet_autosave_is_up_to_date (self))
    return;

  self->writing = TRUE;
  task = g_task_new (self, NULL, on_written, NULL);
  write = g_new (Write, 1);
  *write = (Write){ nonet_progress_copy (nonet_game_get_progress (self->game)), self->played };
  g_task_set_task_data (task, write, write_free);
  nonet_disk_run (task, write_in_thread);
}

void
nonet_autosave_stop (NonetAutosave *self)
{
  g_return_if_fail (NONET_IS_AUTOSAVE (self));

  self->stopped = TRUE;
  g_signal_handlers_disconnect_by_data (self->game, self);
}
