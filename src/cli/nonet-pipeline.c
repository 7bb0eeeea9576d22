#include "config.h"

#include "cli/nonet-pipeline.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "core/nonet-stdout.h"

#define MAX_JOBS 256
#define TASKS_PER_JOB 512
/* Each may hold a whole explanation while the output is blocked. */
#define MAX_TASKS 4096
/* Waking a thread takes longer than solving an easy puzzle, so tasks are handed out together. */
#define TASKS_HANDED_OUT 32
/* A worker claims one such share of the tasks that wait: many at first, and single ones at last. */
#define SHARES_PER_JOB 16
/* The longest that a result waits for later ones before it is printed. */
#define MAX_DELAY (20 * G_TIME_SPAN_MILLISECOND)

#define BAR_WIDTH 30
#define BAR_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)
#define NEVER G_MAXINT64
#define ERASE_LINE "\r\033[K"

typedef struct
{
  NonetPipelineTask task;
  GError *error;
  gboolean done; /* atomic */
} Entry;

struct _NonetPipeline
{
  NonetPipelineFuncs funcs;
  GThreadPool *pool;
  Entry *entries; /* a ring, since allocating each would add a tenth to solving */
  guint n_entries;
  guint64 n_pushed;
  guint64 n_printed;
  GError *error;

  /* The progress bar, on standard error if that is a terminal. */
  gint64 next_draw; /* in monotonic time */
  gboolean bar_shown;
  gboolean bar_in_the_way; /* results go to a terminal too */

  /* Shared with the workers. */
  gboolean stopped; /* atomic */
  Entry *awaited;   /* atomic */
  GCond awaited_done;
  GMutex mutex; /* for that, and for the counts below */
  guint64 n_handed_out;
  guint64 n_claimed;
  guint n_workers;
};

static Entry *
get_entry (NonetPipeline *self, guint64 index)
{
  return &self->entries[index % self->n_entries];
}

static gboolean
is_done (NonetPipeline *self, guint64 index)
{
  return g_atomic_int_get (&get_entry (self, index)->done);
}

static gboolean
is_stopped (gpointer data)
{
  NonetPipeline *self = data;

  return g_atomic_int_get (&self->stopped);
}

static void
work_on (NonetPipeline *self, Entry *entry)
{
  NonetBudget budget = { .should_stop = is_stopped, .data = self };

  self->funcs.work (&entry->task, &budget, self->funcs.data, &entry->error);

  g_atomic_int_set (&entry->done, TRUE);
  if (entry != g_atomic_pointer_get (&self->awaited))
    return;

  g_mutex_lock (&self->mutex);
  g_cond_signal (&self->awaited_done);
  g_mutex_unlock (&self->mutex);
}

/* Gives the tasks from @first to before @end. FALSE if there are none, and the worker is to end. */
static gboolean
claim (NonetPipeline *self, guint64 *first, guint64 *end)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  guint64 n_shares = self->funcs.n_jobs * SHARES_PER_JOB;

  *first = self->n_claimed;
  self->n_claimed += (self->n_handed_out - self->n_claimed + n_shares - 1) / n_shares;
  *end = self->n_claimed;
  self->n_workers -= *first == *end;

  return *first < *end;
}

static void
run_worker (gpointer item, gpointer data)
{
  NonetPipeline *self = item;
  guint64 index;
  guint64 end;

  while (claim (self, &index, &end))
    for (; index < end && !is_stopped (self); index++)
      work_on (self, get_entry (self, index));
}

/* If the system refuses a further thread, those that there are do the work. */
static void
hand_out (NonetPipeline *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  guint64 n_waiting = self->funcs.work != NULL ? self->n_pushed - self->n_claimed : 0;

  self->n_handed_out = self->n_pushed;
  for (; self->error == NULL && self->n_workers < MIN (self->funcs.n_jobs, n_waiting);
       self->n_workers++)
    g_thread_pool_push (self->pool, self,
                        g_thread_pool_get_num_threads (self->pool) == 0 ? &self->error : NULL);
}

static void
await (NonetPipeline *self, guint64 index)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  g_atomic_pointer_set (&self->awaited, get_entry (self, index));
  if (!is_done (self, index))
    g_cond_wait_until (&self->awaited_done, &self->mutex, g_get_monotonic_time () + MAX_DELAY);
}

static void
erase_bar (NonetPipeline *self)
{
  if (self->bar_shown)
    g_printerr (ERASE_LINE);

  self->bar_shown = FALSE;
}

static void
draw_bar (NonetPipeline *self, double fraction)
{
  g_autoptr (GString) bar = g_string_new (ERASE_LINE);

  if (fraction >= 0)
    {
      g_string_append_c (bar, '[');
      for (int i = 0; i < BAR_WIDTH; i++)
        g_string_append_c (bar, i < fraction * BAR_WIDTH ? '#' : '-');
      g_string_append (bar, "] ");
    }

  g_string_append_printf (bar, ngettext ("%llu puzzle", "%llu puzzles", self->n_printed),
                          (unsigned long long)self->n_printed);
  g_printerr ("%s", bar->str);

  self->bar_shown = TRUE;
  self->next_draw = g_get_monotonic_time () + BAR_INTERVAL;
}

static void
print_next (NonetPipeline *self)
{
  Entry *entry = get_entry (self, self->n_printed++);
  NonetPipelineTask *task = &entry->task;

  self->error = g_steal_pointer (&entry->error);
  if (self->error == NULL && self->funcs.collect != NULL)
    self->funcs.collect (task, self->funcs.data, &self->error);

  if (self->bar_in_the_way)
    erase_bar (self);

  if (self->error == NULL)
    nonet_stdout_write (task->text->str, &self->error);
  else if (task->origin != NULL)
    g_prefix_error (&self->error, "%s: ", task->origin);

  if (self->next_draw != NEVER && g_get_monotonic_time () >= self->next_draw)
    draw_bar (self, task->fraction);

  g_clear_pointer (&task->puzzle, nonet_puzzle_unref);
}

/* Prints results as they come, until only @n_left are to come. It waits for the last that it needs,
 * so as not to wake for each.
 */
static void
print_all_but (NonetPipeline *self, guint n_left)
{
  guint64 end = self->n_pushed - n_left;

  hand_out (self);

  while (self->error == NULL && self->n_printed < end)
    {
      await (self, is_done (self, end - 1) ? self->n_printed : end - 1);

      while (self->error == NULL && self->n_printed < end && is_done (self, self->n_printed))
        print_next (self);

      if (self->error == NULL)
        nonet_stdout_flush (&self->error);
    }
}

NonetPipeline *
nonet_pipeline_new (const NonetPipelineFuncs *funcs)
{
  NonetPipeline *self = g_new0 (NonetPipeline, 1);

  self->funcs = *funcs;
  self->funcs.n_jobs = CLAMP (funcs->n_jobs, 1, MAX_JOBS);
  self->n_entries = MIN (self->funcs.n_jobs * TASKS_PER_JOB, MAX_TASKS);
  self->entries = g_new0 (Entry, self->n_entries);
  self->pool = g_thread_pool_new (run_worker, NULL, (int)self->funcs.n_jobs, FALSE, NULL);

  self->next_draw = isatty (STDERR_FILENO) ? g_get_monotonic_time () + BAR_INTERVAL : NEVER;
  self->bar_in_the_way = isatty (STDOUT_FILENO);
  g_mutex_init (&self->mutex);
  g_cond_init (&self->awaited_done);

  return self;
}

void
nonet_pipeline_free (NonetPipeline *self)
{
  g_atomic_int_set (&self->stopped, TRUE);
  g_thread_pool_free (self->pool, FALSE, TRUE);

  for (guint i = 0; i < MIN (self->n_entries, self->n_pushed); i++)
    {
      g_clear_pointer (&self->entries[i].task.puzzle, nonet_puzzle_unref);
      g_string_free (self->entries[i].task.text, TRUE);
      g_clear_error (&self->entries[i].error);
    }

  erase_bar (self);
  g_free (self->entries);
  g_cond_clear (&self->awaited_done);
  g_mutex_clear (&self->mutex);
  g_clear_error (&self->error);
  g_free (self);
}

gboolean
nonet_pipeline_push (NonetPipeline *self, const NonetPipelineTask *task)
{
  Entry *entry = get_entry (self, self->n_pushed);
  GString *text = entry->task.text;

  /* A worker may then still have this entry. */
  if (self->error != NULL)
    {
      if (task->puzzle != NULL)
        nonet_puzzle_unref (task->puzzle);

      return FALSE;
    }

  *entry = (Entry){ .task = *task, .done = self->funcs.work == NULL };
  entry->task.text = text != NULL ? g_string_truncate (text, 0) : g_string_new (NULL);
  self->n_pushed++;
  if (self->n_pushed % TASKS_HANDED_OUT == 0)
    hand_out (self);

  /* The workers go on with one half of the tasks while the other is printed and replaced. */
  if (self->n_pushed - self->n_printed == self->n_entries)
    print_all_but (self, self->n_entries / 2);

  return self->error == NULL;
}

gboolean
nonet_pipeline_drain (NonetPipeline *self, GError **error)
{
  print_all_but (self, 0);

  if (self->error != NULL)
    g_propagate_error (error, g_error_copy (self->error));

  return self->error == NULL;
}
