/* How a NonetBattle keeps its seat, on the disk's thread. */

#include "config.h"

#include "online/nonet-battle-private.h"

#include <glib/gi18n.h>

#include "store/nonet-disk.h"

typedef struct
{
  char *path;
  NonetSeat *seat; /* NULL to delete the file */
  int number;
  int *n_writes;
} Write;

static void
write_free (gpointer data)
{
  Write *write = data;

  g_free (write->path);
  g_clear_pointer (&write->seat, nonet_seat_free);
  g_atomic_rc_box_release (write->n_writes);
  g_free (write);
}

/* A write that a newer one has overtaken is skipped, so that a slow disk never falls behind. */
static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Write *write = data;
  GError *error = NULL;

  if (write->number != g_atomic_int_get (write->n_writes))
    g_task_return_boolean (task, FALSE);
  else if (write->seat != NULL ? nonet_seat_write (write->seat, write->path, &error)
                               : nonet_disk_delete (write->path, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  NonetBattle *self = NONET_BATTLE (source);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &cause))
    self->write_failed = FALSE;

  if (cause == NULL || self->write_failed)
    return;

  self->write_failed = TRUE;
  /* Translators: %s is the cause, such as “No space left on device” */
  error = g_error_new (cause->domain, cause->code, _ ("The battle could not be saved: %s"),
                       cause->message);
  nonet_battle_warn (self, error);
}

static void
start_write (NonetBattle *self, NonetSeat *seat)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_written, NULL);
  Write *write = g_new (Write, 1);

  write->path = g_strdup (self->path);
  write->seat = seat;
  write->number = g_atomic_int_add (self->n_writes, 1) + 1;
  write->n_writes = g_atomic_rc_box_acquire (self->n_writes);

  g_task_set_task_data (task, write, write_free);
  nonet_disk_run (task, write_in_thread);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  g_autoptr (GError) cause = NULL;
  NonetSeat *seat = nonet_seat_read (path, &cause);

  if (cause == NULL)
    g_task_return_pointer (task, seat, seat != NULL ? (GDestroyNotify)nonet_seat_free : NULL);
  else
    g_task_return_new_error (task, cause->domain, cause->code,
                             /* Translators: %s is a sentence that gives the cause */
                             _ ("The last battle cannot be continued. %s"), cause->message);
}

void
nonet_battle_keep (NonetBattle *self)
{
  NonetSeat *copy = nonet_seat_new (self->seat->server, self->seat->hosted);

  copy->ticket = self->seat->ticket;
  copy->round = self->room.round;
  if (self->now.game != NULL)
    copy->progress = nonet_progress_copy (nonet_game_get_progress (self->now.game));

  start_write (self, copy);
}

void
nonet_battle_forget (NonetBattle *self)
{
  start_write (self, NULL);
}

void
nonet_battle_recall (NonetBattle *self, GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, callback, self);

  g_task_set_task_data (task, g_strdup (self->path), g_free);
  nonet_disk_run (task, read_in_thread);
}
