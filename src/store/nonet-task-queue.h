/* NonetTaskQueue: runs tasks on one worker, by priority and then in the order they were given.
 *
 * It emits "drained" when the last task has called back. It belongs to the main thread.
 */

#pragma once

#include <gio/gio.h>

#define NONET_TYPE_TASK_QUEUE (nonet_task_queue_get_type ())
G_DECLARE_FINAL_TYPE (NonetTaskQueue, nonet_task_queue, NONET, TASK_QUEUE, GObject)

/* Tasks wait for nonet_task_queue_start(). */
NonetTaskQueue *nonet_task_queue_new (void);
void nonet_task_queue_start (NonetTaskQueue *self);

/* Without a @func, @task returns TRUE when its turn comes. A task that @is_long waits for its turn
 * too, but then leaves the queue for a thread of its own.
 */
void nonet_task_queue_push (NonetTaskQueue *self,
                            GTask *task,
                            GTaskThreadFunc func,
                            gboolean is_long);
gboolean nonet_task_queue_is_busy (NonetTaskQueue *self);
