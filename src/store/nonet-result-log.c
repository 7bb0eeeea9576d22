#include "config.h"

#include "store/nonet-result-log.h"

#include "core/nonet-error.h"
#include "formats/nonet-json-member.h"
#include "store/nonet-disk.h"
#include "store/nonet-text-hash.h"

/* A result of one of the four modes is written at the first, which every release counts. */
#define FIRST_VERSION 1
#define FORMAT_VERSION 2
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
/* The end of the year 9999, beyond which GDateTime has no dates. */
#define LAST_SECOND G_GINT64_CONSTANT (253402300799)
#define MAX_UTC_OFFSET (18 * G_TIME_SPAN_HOUR / G_TIME_SPAN_SECOND)

static gboolean
read_names (JsonObject *object, NonetResult *result)
{
  const char *id = NULL;
  const char *mode = NULL;
  const char *level = NULL;
  const char *day = NULL;
  const char *key = "";

  return nonet_json_member_string (object, "id", NONET_JSON_REQUIRED, &id, NULL) &&
         nonet_json_member_string (object, "mode", NONET_JSON_REQUIRED, &mode, NULL) &&
         nonet_json_member_string (object, "level", NONET_JSON_OPTIONAL, &level, NULL) &&
         nonet_json_member_string (object, "day", NONET_JSON_OPTIONAL, &day, NULL) &&
         nonet_json_member_string (object, "puzzle", NONET_JSON_OPTIONAL, &key, NULL) &&
         *id != '\0' &&
         g_strlcpy (result->puzzle, key, sizeof result->puzzle) < sizeof result->puzzle &&
         g_strlcpy (result->id, id, sizeof result->id) < sizeof result->id &&
         nonet_mode_from_any_id (mode, &result->category.mode) &&
         (level == NULL || nonet_level_from_id (level, &result->category.level)) &&
         (day == NULL || (level != NULL && nonet_day_from_id (day, &result->day)));
}

/* A result is worth keeping without it. */
static void
read_utc_offset (JsonObject *object, NonetResult *result)
{
  gint64 value = 0;

  result->has_utc_offset = nonet_json_member_int (object, "utc-offset", NONET_JSON_REQUIRED,
                                                  -MAX_UTC_OFFSET, MAX_UTC_OFFSET, &value, NULL);
  result->utc_offset = (int)value;
}

static gboolean
read_outcome (JsonObject *object, NonetResult *result)
{
  gboolean won;
  gboolean helped;

  if (!nonet_json_member_boolean (object, "won", NONET_JSON_REQUIRED, &won, NULL) ||
      !nonet_json_member_boolean (object, "helped", NONET_JSON_REQUIRED, &helped, NULL))
    return FALSE;

  result->won = won;
  result->helped = helped;

  return TRUE;
}

static gboolean
read_result (JsonObject *object, NonetResult *result)
{
  *result = (NonetResult){ .category.level = NONET_LEVEL_NONE, .day = NONET_NO_DAY };
  read_utc_offset (object, result);

  return read_names (object, result) &&
         nonet_json_member_int (object, "ended", NONET_JSON_REQUIRED, 0, LAST_SECOND,
                                &result->ended, NULL) &&
         nonet_json_member_int (object, "time", NONET_JSON_REQUIRED, 0, LAST_SECOND, &result->time,
                                NULL) &&
         read_outcome (object, result) &&
         nonet_json_member_count (object, "mistakes", NONET_JSON_OPTIONAL, G_MAXINT,
                                  &result->mistakes, NULL) &&
         nonet_json_member_count (object, "hints", NONET_JSON_OPTIONAL, G_MAXINT, &result->hints,
                                  NULL);
}

/* Logs that were joined after passing through an editor can have such a mark on any line. */
static const char *
skip_byte_order_mark (const char *line)
{
  return g_str_has_prefix (line, BYTE_ORDER_MARK) ? line + strlen (BYTE_ORDER_MARK) : line;
}

static gboolean
parse_line (const char *line, NonetResult *result, gboolean *has_newer)
{
  g_autoptr (JsonObject) object = nonet_disk_parse (line, strlen (line), NULL);
  g_autoptr (GError) error = NULL;

  if (object == NULL)
    return FALSE;

  if (!nonet_json_check_version (object, FORMAT_VERSION, &error))
    {
      *has_newer |= g_error_matches (error, NONET_ERROR, NONET_ERROR_TOO_NEW);
      return FALSE;
    }

  return read_result (object, result);
}

static void
index_puzzle (NonetResultLog *self, const NonetResult *result)
{
  gpointer key = nonet_text_hash (result->puzzle);

  if (!g_hash_table_lookup (self->puzzles, key))
    g_hash_table_insert (self->puzzles, key, GINT_TO_POINTER (result->won));
}

/* Appends @result to @results, unless the log has its id already. */
static void
take_if_new (NonetResultLog *self, const NonetResult *result, GArray *results)
{
  if (!g_hash_table_add (self->ids, nonet_text_hash (result->id)))
    return;

  index_puzzle (self, result);
  g_array_append_vals (results, result, 1);
}

static void
read_line (const char *line, gpointer data)
{
  NonetResultLog *self = data;
  NonetResult result;

  if (parse_line (skip_byte_order_mark (line), &result, &self->has_newer))
    take_if_new (self, &result, self->results);
  else
    self->n_skipped++;
}

static int
compare_endings (gconstpointer a, gconstpointer b, gpointer unused)
{
  const NonetResult *first = a;
  const NonetResult *second = b;

  return (first->ended > second->ended) - (first->ended < second->ended);
}

NonetResultLog *
nonet_result_log_new (void)
{
  NonetResultLog *self = g_new0 (NonetResultLog, 1);

  self->results = g_array_new (FALSE, FALSE, sizeof (NonetResult));
  self->ids = g_hash_table_new (NULL, NULL);
  self->puzzles = g_hash_table_new (NULL, NULL);

  return self;
}

void
nonet_result_log_free (NonetResultLog *self)
{
  g_array_unref (self->results);
  g_hash_table_unref (self->ids);
  g_hash_table_unref (self->puzzles);
  g_free (self);
}

gboolean
nonet_result_log_has (const NonetResultLog *self, const char *id)
{
  return g_hash_table_contains (self->ids, nonet_text_hash (id));
}

/* From the back, so that each result that is there moves once. */
guint
nonet_result_log_add (NonetResultLog *self, const NonetResult *results, guint n)
{
  g_autoptr (GArray) fresh = g_array_new (FALSE, FALSE, sizeof (NonetResult));
  guint n_old = self->results->len;
  NonetResult *all;

  for (guint i = 0; i < n; i++)
    take_if_new (self, &results[i], fresh);

  g_array_sort_with_data (fresh, compare_endings, NULL);
  g_array_set_size (self->results, n_old + fresh->len);
  all = (gpointer)self->results->data;

  for (guint n_fresh = fresh->len; n_fresh > 0; n_fresh--)
    {
      const NonetResult *latest = &g_array_index (fresh, NonetResult, n_fresh - 1);

      for (; n_old > self->n_hidden && all[n_old - 1].ended > latest->ended; n_old--)
        all[n_old + n_fresh - 1] = all[n_old - 1];
      all[n_old + n_fresh - 1] = *latest;
    }

  return fresh->len;
}

gboolean
nonet_result_log_hide (NonetResultLog *self, NonetResultFilter hides, gpointer data)
{
  NonetResult *all = (gpointer)self->results->data;
  guint n_hidden = self->results->len;
  gboolean changed = FALSE;

  for (guint i = self->results->len; i-- > 0;)
    {
      NonetResult result = all[i];
      gboolean hidden = hides (&result, data);

      changed |= hidden != (i < self->n_hidden);
      if (!hidden)
        {
          all[i] = all[--n_hidden];
          all[n_hidden] = result;
        }
    }

  if (!changed)
    return FALSE;

  self->n_hidden = n_hidden;
  g_qsort_with_data (all, (int)n_hidden, sizeof *all, compare_endings, NULL);
  g_qsort_with_data (all + n_hidden, (int)(self->results->len - n_hidden), sizeof *all,
                     compare_endings, NULL);

  g_hash_table_remove_all (self->puzzles);
  for (guint i = n_hidden; i < self->results->len; i++)
    index_puzzle (self, &all[i]);

  return TRUE;
}

const char *
nonet_result_log_parse (const char *line, NonetResult *result)
{
  gboolean has_newer = FALSE;

  line = skip_byte_order_mark (line);

  return strpbrk (line, "\r\n") == NULL && parse_line (line, result, &has_newer) ? line : NULL;
}

NonetResultLog *
nonet_result_log_read (const char *path, GError **error)
{
  g_autoptr (NonetResultLog) self = nonet_result_log_new ();

  if (!nonet_disk_read_lines (path, read_line, self, error))
    return NULL;

  g_array_sort_with_data (self->results, compare_endings, NULL);

  return g_steal_pointer (&self);
}

JsonObject *
nonet_result_log_write_line (const NonetResult *result)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "version",
                              result->category.mode == NONET_MODE_VARIANT ? FORMAT_VERSION
                                                                          : FIRST_VERSION);
  json_object_set_string_member (object, "id", result->id);
  json_object_set_int_member (object, "ended", result->ended);
  json_object_set_string_member (object, "mode", nonet_mode_get_id (result->category.mode));
  if (result->category.level != NONET_LEVEL_NONE)
    json_object_set_string_member (object, "level", nonet_level_get_id (result->category.level));
  json_object_set_int_member (object, "time", result->time);
  json_object_set_boolean_member (object, "won", result->won);
  json_object_set_boolean_member (object, "helped", result->helped);
  json_object_set_int_member (object, "mistakes", result->mistakes);
  json_object_set_int_member (object, "hints", result->hints);

  if (*result->puzzle != '\0')
    json_object_set_string_member (object, "puzzle", result->puzzle);

  if (result->day != NONET_NO_DAY)
    {
      g_autofree char *day = nonet_day_dup_id (result->day);

      json_object_set_string_member (object, "day", day);
    }

  if (result->has_utc_offset)
    json_object_set_int_member (object, "utc-offset", result->utc_offset);

  return object;
}
