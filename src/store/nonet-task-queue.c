#include "config.h"

#include "store/nonet-task-queue.h"

struct _NonetTaskQueue
{
  GObject parent_instance;

  GThreadPool *worker;
  guint n_pending; /* tasks that have not called back */
  guint64 n_pushed;
};

typedef struct
{
  NonetTaskQueue *queue;
  GTask *task;
  GTaskThreadFunc func;
  gboolean is_long;
  guint64 serial;
} Entry;

G_DEFINE_FINAL_TYPE (NonetTaskQueue, nonet_task_queue, G_TYPE_OBJECT)

static guint drained_signal;

/* Runs after the task's callback, which was scheduled first. The task is released here, so that
 * the objects it holds are never finalized on the worker.
 */
static void
end_turn (gpointer data)
{
  g_autofree Entry *entry = data;
  g_autoptr (NonetTaskQueue) self = entry->queue;

  if (entry->is_long)
    g_task_run_in_thread (entry->task, entry->func);

  g_object_unref (entry->task);
  if (--self->n_pending == 0)
    g_signal_emit (self, drained_signal, 0);
}

static void
take_turn (gpointer data, gpointer unused)
{
  Entry *entry = data;
  GTask *task = entry->task;

  if (entry->func == NULL)
    g_task_return_boolean (task, TRUE);
  else if (!entry->is_long)
    entry->func (task, g_task_get_source_object (task), g_task_get_task_data (task),
                 g_task_get_cancellable (task));

  g_idle_add_once (end_turn, entry);
}

static int
compare_entries (gconstpointer a, gconstpointer b, gpointer unused)
{
  const Entry *first = a;
  const Entry *second = b;
  int order = g_task_get_priority (first->task) - g_task_get_priority (second->task);

  if (order != 0)
    return order;

  return first->serial < second->serial ? -1 : 1;
}

static void
nonet_task_queue_finalize (GObject *object)
{
  g_thread_pool_free (NONET_TASK_QUEUE (object)->worker, FALSE, TRUE);

  G_OBJECT_CLASS (nonet_task_queue_parent_class)->finalize (object);
}

static void
nonet_task_queue_class_init (NonetTaskQueueClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nonet_task_queue_finalize;

  drained_signal = g_signal_new ("drained", NONET_TYPE_TASK_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
nonet_task_queue_init (NonetTaskQueue *self)
{
  self->worker = g_thread_pool_new (take_turn, NULL, 0, TRUE, NULL);
  g_thread_pool_set_sort_function (self->worker, compare_entries, NULL);
}

NonetTaskQueue *
nonet_task_queue_new (void)
{
  return g_object_new (NONET_TYPE_TASK_QUEUE, NULL);
}

void
nonet_task_queue_start (NonetTaskQueue *self)
{
  g_thread_pool_set_max_threads (self->worker, 1, NULL);
}

void
nonet_task_queue_push (NonetTaskQueue *self, GTask *task, GTaskThreadFunc func, gboolean is_long)
{
  Entry entry = { g_object_ref (self), g_object_ref (task), func, is_long, self->n_pushed++ };

  self->n_pending++;
  g_thread_pool_push (self->worker, g_memdup2 (&entry, sizeof entry), NULL);
}

gboolean
nonet_task_queue_is_busy (NonetTaskQueue *self)
{
  return self->n_pending > 0;
}
