#include "config.h"

#include "engine/nonet-editor.h"

#include "engine/nonet-jobs.h"

struct _NonetEditor
{
  GObject parent_instance;

  GPtrArray *history; /* of NonetVersion */
  guint position;
  gboolean naming; /* the last step changed the title or author */

  NonetSketch judged; /* what the verdict, or the job under way, is about */
  NonetVerdict *verdict;
  GCancellable *judging;
};

G_DEFINE_FINAL_TYPE (NonetEditor, nonet_editor, G_TYPE_OBJECT)

static guint changed_signal;
static guint judged_signal;

NonetVersion *
nonet_version_new (const NonetSketch *sketch, const char *title, const char *author)
{
  NonetVersion *self = g_new0 (NonetVersion, 1);

  self->sketch = *sketch;
  self->title = g_strdup (title != NULL ? title : "");
  self->author = g_strdup (author != NULL ? author : "");

  return self;
}

void
nonet_version_free (NonetVersion *self)
{
  g_free (self->title);
  g_free (self->author);
  g_free (self->description);
  g_free (self);
}

static NonetVersion *
get_present (NonetEditor *self)
{
  return g_ptr_array_index (self->history, self->position);
}

static void
judge_in_thread (GTask *task, gpointer source, gpointer sketch, GCancellable *cancellable)
{
  NonetBudget budget = nonet_jobs_get_budget (cancellable);

  g_task_return_pointer (task, nonet_verdict_new (sketch, &budget),
                         (GDestroyNotify)nonet_verdict_free);
}

/* A cancelled job has no result, and its editor may be gone. */
static void
on_judged (GObject *source, GAsyncResult *result, gpointer user_data)
{
  NonetVerdict *verdict = g_task_propagate_pointer (G_TASK (result), NULL);
  NonetEditor *self = user_data;

  if (verdict == NULL)
    return;

  self->verdict = verdict;
  g_signal_emit (self, judged_signal, 0);
}

static void
drop_verdict (NonetEditor *self)
{
  g_cancellable_cancel (self->judging);
  g_clear_object (&self->judging);
  g_clear_pointer (&self->verdict, nonet_verdict_free);
}

static void
judge (NonetEditor *self)
{
  g_autoptr (GTask) task = NULL;

  drop_verdict (self);
  self->judging = g_cancellable_new ();
  self->judged = get_present (self)->sketch;

  task = g_task_new (NULL, self->judging, on_judged, self);
  g_task_set_task_data (task, g_memdup2 (&self->judged, sizeof self->judged), g_free);
  g_task_run_in_thread (task, judge_in_thread);
}

static void
move_to (NonetEditor *self, guint position)
{
  self->position = position;
  self->naming = FALSE;

  if (!nonet_sketch_equal (&self->judged, &get_present (self)->sketch))
    judge (self);

  g_signal_emit (self, changed_signal, 0);
}

typedef enum
{
  STEP_EDIT,
  STEP_AMEND,
  STEP_REPLACE,
} Step;

/* FALSE if that would change nothing. */
static gboolean
add_version (NonetEditor *self,
             Step step,
             const NonetSketch *sketch,
             const char *title,
             const char *author,
             const char *description)
{
  NonetVersion *version = nonet_version_new (sketch, title, author);
  NonetVersion *present = get_present (self);
  gboolean amend = step == STEP_AMEND && self->position > 0;

  version->description = g_strdup (description);

  if (nonet_sketch_equal (sketch, &present->sketch) &&
      g_str_equal (version->title, present->title) &&
      g_str_equal (version->author, present->author) &&
      g_strcmp0 (description, present->description) == 0)
    {
      nonet_version_free (version);
      return FALSE;
    }

  present->replaced = step == STEP_REPLACE;
  g_ptr_array_set_size (self->history, (int)self->position + (amend ? 0 : 1));
  g_ptr_array_add (self->history, version);
  move_to (self, self->history->len - 1);

  return TRUE;
}

static void
nonet_editor_finalize (GObject *object)
{
  NonetEditor *self = NONET_EDITOR (object);

  drop_verdict (self);
  g_ptr_array_unref (self->history);

  G_OBJECT_CLASS (nonet_editor_parent_class)->finalize (object);
}

static void
nonet_editor_class_init (NonetEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nonet_editor_finalize;

  changed_signal = g_signal_new ("changed", NONET_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  judged_signal = g_signal_new ("judged", NONET_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
nonet_editor_init (NonetEditor *self)
{
  self->history = g_ptr_array_new_with_free_func ((GDestroyNotify)nonet_version_free);
  g_ptr_array_add (self->history, nonet_version_new (&(NonetSketch){ 0 }, NULL, NULL));
  judge (self);
}

NonetEditor *
nonet_editor_new (void)
{
  return g_object_new (NONET_TYPE_EDITOR, NULL);
}

const NonetVersion *
nonet_editor_get_version (NonetEditor *self)
{
  return get_present (self);
}

const NonetVerdict *
nonet_editor_get_verdict (NonetEditor *self)
{
  return self->verdict;
}

NonetPuzzle *
nonet_editor_dup_puzzle (NonetEditor *self)
{
  const NonetVersion *present = get_present (self);
  g_autoptr (NonetRules) rules = NULL;

  if (self->verdict == NULL || self->verdict->kind != NONET_VERDICT_ONE)
    return NULL;

  rules = nonet_sketch_make_rules (&present->sketch, NULL);

  return nonet_puzzle_new_full (rules, present->sketch.givens, self->verdict->level,
                                *present->title != '\0' ? present->title : NULL,
                                *present->author != '\0' ? present->author : NULL);
}

void
nonet_editor_set_sketch (NonetEditor *self, const NonetSketch *sketch, gboolean amend)
{
  add_version (self, amend ? STEP_AMEND : STEP_EDIT, sketch, get_present (self)->title,
               get_present (self)->author, get_present (self)->description);
}

void
nonet_editor_set_texts (NonetEditor *self, const char *title, const char *author)
{
  if (add_version (self, self->naming ? STEP_AMEND : STEP_EDIT, &get_present (self)->sketch, title,
                   author, get_present (self)->description))
    self->naming = TRUE;
}

void
nonet_editor_load (NonetEditor *self, const NonetPuzzle *puzzle)
{
  NonetSketch sketch = nonet_sketch_from_puzzle (puzzle);

  add_version (self, STEP_REPLACE, &sketch, puzzle->title, puzzle->author, puzzle->description);
}

void
nonet_editor_clear (NonetEditor *self)
{
  add_version (self, STEP_REPLACE, &(NonetSketch){ .mode = get_present (self)->sketch.mode }, NULL,
               NULL, NULL);
}

gboolean
nonet_editor_can_undo (NonetEditor *self)
{
  return self->position > 0;
}

gboolean
nonet_editor_can_redo (NonetEditor *self)
{
  return self->position + 1 < self->history->len;
}

void
nonet_editor_undo (NonetEditor *self)
{
  if (nonet_editor_can_undo (self))
    move_to (self, self->position - 1);
}

void
nonet_editor_redo (NonetEditor *self)
{
  if (nonet_editor_can_redo (self))
    move_to (self, self->position + 1);
}

GPtrArray *
nonet_editor_list_drafts (NonetEditor *self, guint most)
{
  GPtrArray *drafts = g_ptr_array_new ();

  for (guint i = self->position; i > 0 && drafts->len < most; i--)
    {
      NonetVersion *version = g_ptr_array_index (self->history, i - 1);

      if (version->replaced && !nonet_sketch_is_blank (&version->sketch))
        g_ptr_array_insert (drafts, 0, version);
    }

  g_ptr_array_add (drafts, get_present (self));

  return drafts;
}

void
nonet_editor_restore (NonetEditor *self, const GPtrArray *drafts)
{
  if (drafts->len == 0)
    return;

  /* They take the place of the blank that every history starts with. */
  g_ptr_array_remove_index (self->history, 0);

  for (guint i = 0; i < drafts->len; i++)
    {
      const NonetVersion *draft = g_ptr_array_index (drafts, i);
      NonetVersion *copy = nonet_version_new (&draft->sketch, draft->title, draft->author);

      copy->replaced = TRUE;
      g_ptr_array_insert (self->history, (int)i, copy);
    }

  move_to (self, self->position + drafts->len - 1);
}
