#include "config.h"

#include "online/nonet-outbox.h"

#include <glib/gi18n.h>

#include "daily/nonet-calendar.h"
#include "engine/nonet-job.h"
#include "online/nonet-timers.h"
#include "protocol/nonet-protocol.h"
#include "store/nonet-results.h"
#include "store/nonet-stages.h"

#define FILE_NAME "ranked/outbox.json"
#define FIRST_DELAY_MS 2000
#define LONGEST_DELAY_MS 60000

struct _NonetOutbox
{
  GObject parent_instance;

  NonetDataFolder *folder;
  NonetAccount *account;
  GPtrArray *waiting; /* of NonetSubmission, in the order of sending */
  gboolean loaded;

  NonetSubmission *sending;
  GCancellable *cancellable;
  NonetBackoff backoff;
};

/* A stage from signed-out play, while its grid is worked out. */
typedef struct
{
  NonetOutbox *outbox;
  char *owner;
  NonetResult result;
} ClaimedStage;

G_DEFINE_FINAL_TYPE (NonetOutbox, nonet_outbox, G_TYPE_OBJECT)

static const NonetFileFormat format = {
  1,
  N_ ("The results that waited for the leaderboards could not be read."),
  nonet_submissions_read,
  (GDestroyNotify)g_ptr_array_unref,
};

static void
save (NonetOutbox *self)
{
  g_autoptr (JsonObject) object = nonet_submissions_write (self->waiting);

  if (self->waiting->len > 0)
    nonet_data_folder_save (self->folder, FILE_NAME, &format, object);
  else
    nonet_data_folder_delete (self->folder, FILE_NAME);
}

static gboolean
has_id (gconstpointer submission, gconstpointer id)
{
  return g_str_equal (((const NonetSubmission *)submission)->id, id);
}

static gboolean
has_owner (gconstpointer submission, gconstpointer owner)
{
  return g_strcmp0 (((const NonetSubmission *)submission)->owner, owner) == 0;
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (NonetOutbox) self = user_data;
  g_autoptr (GPtrArray) saved = nonet_data_folder_load_finish (result, NULL);
  gboolean added_early = self->waiting->len > 0;

  while (saved != NULL && saved->len > 0)
    {
      NonetSubmission *submission = g_ptr_array_steal_index (saved, saved->len - 1);

      if (g_ptr_array_find_with_equal_func (self->waiting, submission->id, has_id, NULL))
        nonet_submission_free (submission);
      else
        g_ptr_array_insert (self->waiting, 0, submission);
    }

  self->loaded = TRUE;
  if (added_early)
    save (self);

  nonet_outbox_send (self);
}

static void
finish_sending (NonetOutbox *self, NonetRuling *ruling)
{
  NonetSubmission *submission = g_steal_pointer (&self->sending);
  g_autofree char *id = g_strdup (submission->id);

  ruling->id = id;
  ruling->daily = submission->day != NONET_NO_DAY;
  self->backoff.delay = 0;
  g_ptr_array_remove (self->waiting, submission);
  save (self);

  g_signal_emit_by_name (self, "judged", ruling);
  nonet_outbox_send (self);
}

/* Whether the server has refused the result itself, so that another try cannot help. */
static gboolean
is_final (const GError *error)
{
  return error != NULL && error->domain == NONET_PROTOCOL_ERROR &&
         (error->code == NONET_PROTOCOL_ERROR_NO_GAME ||
          error->code == NONET_PROTOCOL_ERROR_WRONG_DAY ||
          error->code == NONET_PROTOCOL_ERROR_WRONG_ANSWER ||
          error->code == NONET_PROTOCOL_ERROR_MALFORMED);
}

/* So that one which the server always fails on does not hold up the others. */
static void
send_to_back (NonetOutbox *self, NonetSubmission *submission)
{
  guint index;

  if (g_ptr_array_find (self->waiting, submission, &index))
    g_ptr_array_add (self->waiting, g_ptr_array_steal_index (self->waiting, index));
}

static void
on_answered (GObject *account, GAsyncResult *result, gpointer user_data)
{
  NonetOutbox *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) answer =
      nonet_account_call_finish (NONET_ACCOUNT (account), result, &error);
  NonetRuling ruling = { .refusal = is_final (error) ? error->message : NULL };

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (ruling.refusal != NULL ||
      (answer != NULL && nonet_submission_read_ruling (self->sending, answer, &ruling)))
    {
      finish_sending (self, &ruling);
      return;
    }

  send_to_back (self, g_steal_pointer (&self->sending));
  nonet_backoff_fail (&self->backoff);

  g_signal_emit_by_name (self, "delayed");
}

static void
on_account_deleted (NonetOutbox *self, const char *owner)
{
  nonet_job_supersede (&self->cancellable);
  self->sending = NULL;

  for (guint i = self->waiting->len; i > 0; i--)
    if (has_owner (self->waiting->pdata[i - 1], owner))
      g_ptr_array_remove_index (self->waiting, i - 1);

  save (self);
}

static void
nonet_outbox_finalize (GObject *object)
{
  NonetOutbox *self = NONET_OUTBOX (object);

  nonet_job_cancel (&self->cancellable);
  nonet_backoff_cancel (&self->backoff);
  g_clear_object (&self->account);
  g_ptr_array_unref (self->waiting);
  g_object_unref (self->folder);

  G_OBJECT_CLASS (nonet_outbox_parent_class)->finalize (object);
}

static void
nonet_outbox_class_init (NonetOutboxClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nonet_outbox_finalize;

  g_signal_new ("judged", NONET_TYPE_OUTBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
  g_signal_new ("delayed", NONET_TYPE_OUTBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
nonet_outbox_init (NonetOutbox *self)
{
  self->waiting = g_ptr_array_new_with_free_func ((GDestroyNotify)nonet_submission_free);
  self->cancellable = g_cancellable_new ();
  self->backoff =
      (NonetBackoff){ FIRST_DELAY_MS, LONGEST_DELAY_MS, (GSourceOnceFunc)nonet_outbox_send, self };
}

NonetOutbox *
nonet_outbox_new (NonetAccount *account, NonetDataFolder *folder)
{
  NonetOutbox *self = g_object_new (NONET_TYPE_OUTBOX, NULL);

  self->account = g_object_ref (account);
  self->folder = g_object_ref (folder);
  g_signal_connect_object (account, "notify::signed-in", G_CALLBACK (nonet_outbox_send), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (account, "deleted", G_CALLBACK (on_account_deleted), self,
                           G_CONNECT_SWAPPED);
  nonet_data_folder_load_async (folder, FILE_NAME, &format, NULL, on_loaded, g_object_ref (self));

  return self;
}

void
nonet_outbox_add (NonetOutbox *self, NonetSubmission *submission)
{
  g_return_if_fail (NONET_IS_OUTBOX (self));

  if (g_ptr_array_find_with_equal_func (self->waiting, submission->id, has_id, NULL))
    {
      nonet_submission_free (submission);
      return;
    }

  g_ptr_array_add (self->waiting, submission);
  if (self->loaded)
    save (self);

  nonet_outbox_send (self);
}

void
nonet_outbox_offer_stage (NonetOutbox *self, const NonetGameState *state)
{
  g_autofree char *owner = nonet_account_dup_owner (self->account);
  NonetResult result = nonet_results_make (state);

  if (owner != NULL && state->status == NONET_GAME_WON && nonet_game_state_is_daily (state) &&
      nonet_game_state_counts (state, nonet_day_get_today ()))
    nonet_outbox_add (self, nonet_submission_new_stage (&result, state->solution, owner));
}

static void
on_stage_solved (gpointer data, gpointer solved, const GError *error)
{
  g_autofree ClaimedStage *claim = data;
  g_autofree char *owner = claim->owner;
  g_autoptr (NonetOutbox) self = claim->outbox;
  g_autoptr (NonetGameState) state = solved;

  nonet_outbox_add (self, nonet_submission_new_stage (&claim->result, state->solution, owner));
}

/* A result does not keep its grid, so the stage is solved again. */
void
nonet_outbox_offer_results (NonetOutbox *self, const GArray *results)
{
  const NonetResult *all = (gconstpointer)results->data;
  NonetDay today = nonet_day_get_today ();

  g_return_if_fail (nonet_account_is_signed_in (self->account));

  for (NonetDay day = today - 1; day <= today; day++)
    for (NonetLevel stage = 0; stage < NONET_N_STAGES; stage++)
      {
        const NonetResult *win = nonet_stages_find_win (all, results->len, day, stage);
        ClaimedStage *claim;

        if (win == NULL)
          continue;

        claim = g_new (ClaimedStage, 1);
        *claim =
            (ClaimedStage){ g_object_ref (self), nonet_account_dup_owner (self->account), *win };
        nonet_job_load_stage (day, stage, NULL, on_stage_solved, claim);
      }
}

void
nonet_outbox_send (NonetOutbox *self)
{
  g_autofree char *owner = nonet_account_dup_owner (self->account);
  guint index;

  nonet_backoff_cancel (&self->backoff);

  if (!self->loaded || self->sending != NULL ||
      !g_ptr_array_find_with_equal_func (self->waiting, owner, has_owner, &index))
    return;

  self->sending = self->waiting->pdata[index];

  if (nonet_submission_is_stale (self->sending))
    finish_sending (self,
                    &(NonetRuling){ .refusal = _ ("Its day had ended before it could be sent.") });
  else
    nonet_account_call_async (self->account, "POST", nonet_submission_get_route (self->sending),
                              self->sending->request, self->cancellable, on_answered, self);
}

void
nonet_outbox_set_attended (NonetOutbox *self, gboolean attended)
{
  g_return_if_fail (NONET_IS_OUTBOX (self));

  if (self->backoff.paused == !attended)
    return;

  self->backoff.paused = !attended;

  if (attended)
    nonet_outbox_send (self);
  else
    nonet_backoff_cancel (&self->backoff);
}

guint
nonet_outbox_count (NonetOutbox *self)
{
  g_autofree char *owner = nonet_account_dup_owner (self->account);
  guint count = 0;

  for (guint i = 0; i < self->waiting->len; i++)
    count += has_owner (self->waiting->pdata[i], owner);

  return count;
}

gboolean
nonet_outbox_is_delayed (NonetOutbox *self)
{
  g_return_val_if_fail (NONET_IS_OUTBOX (self), FALSE);

  return self->backoff.delay > 0;
}
