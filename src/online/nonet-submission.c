#include "config.h"

#include "online/nonet-submission.h"

#include <glib/gi18n.h>

#include "protocol/nonet-wire.h"

static NonetSubmission *
submission_new (const char *id, const char *owner, NonetDay day, JsonObject *request)
{
  NonetSubmission *self = g_new (NonetSubmission, 1);

  *self = (NonetSubmission){ g_strdup (id), g_strdup (owner), day, json_object_ref (request) };

  return self;
}

static const char *
explain_refusal (const char *reason)
{
  static const char *const refusals[][2] = {
    { "clock", N_ ("The time on this computer does not fit the server’s clock.") },
    { "hint-count", N_ ("The server counted another number of hints.") },
    { "hinted", N_ ("Only games without a hint rank.") },
    { "too-fast", N_ ("The time is too short for the server to believe.") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    if (g_str_equal (reason, refusals[i][0]))
      return _ (refusals[i][1]);

  return _ ("The server did not accept the result.");
}

static NonetSubmission *
read_submission (JsonArray *array, guint index, GError **error)
{
  NonetDay day = NONET_NO_DAY;
  const char *date = NULL;
  const char *id;
  const char *owner;
  JsonObject *object;
  JsonObject *request;

  if (!nonet_json_item_object (array, "waiting", index, &object, error) ||
      !nonet_json_member_string (object, "id", NONET_JSON_REQUIRED, &id, error) ||
      !nonet_json_member_string (object, "owner", NONET_JSON_REQUIRED, &owner, error) ||
      !nonet_json_member_object (object, "request", NONET_JSON_REQUIRED, &request, error) ||
      !nonet_json_member_string (request, "day", NONET_JSON_OPTIONAL, &date, error) ||
      !(date == NULL || nonet_day_from_id (date, &day) || nonet_json_refuse ("day", error)))
    return NULL;

  return submission_new (id, owner, day, request);
}

NonetSubmission *
nonet_submission_new_ranked (const NonetGameState *state, const char *owner, JsonNode *ticket)
{
  g_autoptr (JsonObject) request = nonet_wire_new ();

  nonet_wire_set_grid (request, nonet_history_get_present (&state->history)->board.digits);
  json_object_set_member (request, "game", json_node_copy (ticket));
  json_object_set_int_member (request, "time", state->elapsed);
  json_object_set_int_member (request, "hints", state->hints);

  return submission_new (state->id, owner, NONET_NO_DAY, request);
}

NonetSubmission *
nonet_submission_new_stage (const NonetResult *result,
                            const guint8 grid[NONET_CELLS],
                            const char *owner)
{
  g_autoptr (JsonObject) request = nonet_wire_new ();
  g_autofree char *day = nonet_day_dup_id (result->day);

  nonet_wire_set_grid (request, grid);
  json_object_set_string_member (request, "day", day);
  json_object_set_string_member (request, "level", nonet_level_get_id (result->category.level));
  json_object_set_boolean_member (request, "helped", result->helped);
  json_object_set_int_member (request, "ended", result->ended * 1000);
  json_object_set_int_member (request, "utc_offset", (gint64)result->utc_offset * 1000);

  return submission_new (result->id, owner, result->day, request);
}

void
nonet_submission_free (NonetSubmission *self)
{
  g_free (self->id);
  g_free (self->owner);
  json_object_unref (self->request);
  g_free (self);
}

const char *
nonet_submission_get_route (const NonetSubmission *self)
{
  return self->day != NONET_NO_DAY ? "/v1/daily" : "/v1/ranked/submit";
}

gboolean
nonet_submission_is_stale (const NonetSubmission *self)
{
  return self->day != NONET_NO_DAY && self->day < nonet_day_get_today () - 1;
}

gboolean
nonet_submission_read_ruling (const NonetSubmission *self, JsonObject *answer, NonetRuling *ruling)
{
  const char *reason = "";
  gboolean ranked;
  int stages;

  if (self->day != NONET_NO_DAY)
    return nonet_json_member_count (answer, "stages", NONET_JSON_REQUIRED, G_MAXINT, &stages, NULL);

  if (!nonet_json_member_boolean (answer, "ranked", NONET_JSON_REQUIRED, &ranked, NULL))
    return FALSE;

  if (ranked)
    return nonet_json_member_count (answer, "rank", NONET_JSON_REQUIRED, G_MAXINT, &ruling->rank,
                                    NULL) &&
           nonet_wire_get_time (answer, "time", &ruling->time, NULL) &&
           nonet_wire_get_time (answer, "best", &ruling->best, NULL);

  nonet_json_member_string (answer, "reason", NONET_JSON_OPTIONAL, &reason, NULL);
  ruling->refusal = explain_refusal (reason);

  return TRUE;
}

JsonObject *
nonet_submissions_write (GPtrArray *submissions)
{
  JsonObject *object = json_object_new ();
  JsonArray *waiting = json_array_new ();

  for (guint i = 0; i < submissions->len; i++)
    {
      const NonetSubmission *submission = submissions->pdata[i];
      JsonObject *item = json_object_new ();

      json_object_set_string_member (item, "id", submission->id);
      json_object_set_string_member (item, "owner", submission->owner);
      json_object_set_object_member (item, "request", json_object_ref (submission->request));
      json_array_add_object_element (waiting, item);
    }

  json_object_set_array_member (object, "waiting", waiting);

  return object;
}

gpointer
nonet_submissions_read (JsonObject *object, GError **error)
{
  g_autoptr (GPtrArray) all =
      g_ptr_array_new_with_free_func ((GDestroyNotify)nonet_submission_free);
  JsonArray *waiting;

  if (!nonet_json_member_array (object, "waiting", NONET_JSON_REQUIRED, &waiting, error))
    return NULL;

  for (guint i = 0; i < json_array_get_length (waiting); i++)
    {
      NonetSubmission *submission = read_submission (waiting, i, error);

      if (submission == NULL)
        return NULL;

      g_ptr_array_add (all, submission);
    }

  return g_steal_pointer (&all);
}
