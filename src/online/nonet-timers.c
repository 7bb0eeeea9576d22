#include "config.h"

#include "online/nonet-timers.h"

static gboolean
on_deadline (gpointer stop)
{
  g_cancellable_cancel (stop);

  return G_SOURCE_REMOVE;
}

void
nonet_deadline_add (GTask *task, guint timeout, GCancellable *stop)
{
  g_autoptr (GSource) cancelled = g_cancellable_source_new (g_task_get_cancellable (task));
  GSource *timer = g_timeout_source_new (timeout);

  g_source_set_dummy_callback (cancelled);
  g_source_add_child_source (timer, cancelled);
  g_source_set_callback (timer, on_deadline, g_object_ref (stop), g_object_unref);
  g_source_attach (timer, NULL);
  g_signal_connect_data (task, "notify::completed", G_CALLBACK (g_source_destroy), timer,
                         (GClosureNotify)(GCallback)g_source_unref, G_CONNECT_SWAPPED);
}

static void
on_retry_due (gpointer data)
{
  NonetBackoff *self = data;

  self->source = 0;
  self->retry (self->data);
}

/* The wait is cut by up to half at random, so that clients do not all come back at once. */
void
nonet_backoff_fail (NonetBackoff *self)
{
  int delay = (int)CLAMP (self->delay * 2, self->first, self->longest);

  nonet_backoff_cancel (self);
  self->delay = delay;
  if (self->paused)
    return;

  self->source = g_timeout_add_once (g_random_int_range (delay / 2, delay), on_retry_due, self);
  g_source_set_name_by_id (self->source, "back-off");
}

void
nonet_backoff_cancel (NonetBackoff *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
}
