#include "config.h"

#include "store/nonet-result-log.h"

#include "core/nonet-error.h"
#include "formats/nonet-json-member.h"
#include "store/nonet-disk.h"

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
read_result (JsonObject *object, NonetResult *result)
{
  *result = (NonetResult){ .category.level = NONET_LEVEL_NONE, .day = NONET_NO_DAY };
  read_utc_offset (object, result);

  return read_names (object, result) &&
         nonet_json_member_int (object, "ended", NONET_JSON_REQUIRED, 0, LAST_SECOND,
                                &result->ended, NULL) &&
         nonet_json_member_int (object, "time", NONET_JSON_REQUIRED, 0, LAST_SECOND, &result->time,
                                NULL) &&
         nonet_json_member_boolean (object, "won", NONET_JSON_REQUIRED, &result->won, NULL) &&
         nonet_json_member_boolean (object, "helped", NONET_JSON_REQUIRED, &result->helped, NULL) &&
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
  g_autoptr (JsonNode) node = nonet_json_parse (line, strlen (line), NULL);
  g_autoptr (GError) error = NULL;

  if (node == NULL || !JSON_NODE_HOLDS_OBJECT (node))
    return FALSE;

  if (!nonet_json_check_version (json_node_get_object (node), FORMAT_VERSION, &error))
    {
      *has_newer |= g_error_matches (error, NONET_ERROR, NONET_ERROR_TOO_NEW);
      return FALSE;
    }

  return read_result (json_node_get_object (node), result);
}

/* FALSE if the id is there already. */
static gboolean
index_result (NonetResultLog *self, const NonetResult *result)
{
  if (g_hash_table_contains (self->ids, result->id))
    return FALSE;

  g_hash_table_insert (self->ids, g_strdup (result->id), GSIZE_TO_POINTER (result->ended));
  if (!g_hash_table_lookup (self->puzzles, result->puzzle))
    g_hash_table_insert (self->puzzles, g_strdup (result->puzzle), GINT_TO_POINTER (result->won));

  return TRUE;
}

static gboolean
read_line (NonetResultLog *self, const char *line)
{
  NonetResult result;

  if (!parse_line (skip_byte_order_mark (line), &result, &self->has_newer))
    return FALSE;

  if (index_result (self, &result))
    g_array_append_val (self->results, result);

  return TRUE;
}

static int
compare_endings (gconstpointer a, gconstpointer b)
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
  self->ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->puzzles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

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

const NonetResult *
nonet_result_log_find (const NonetResultLog *self, const char *id)
{
  const NonetResult *all = (gconstpointer)self->results->data;
  guint first = 0;
  gpointer ended;

  if (!g_hash_table_lookup_extended (self->ids, id, NULL, &ended))
    return NULL;

  for (guint end = self->results->len; first < end;)
    {
      guint middle = first + (end - first) / 2;

      if (all[middle].ended < (gint64)GPOINTER_TO_SIZE (ended))
        first = middle + 1;
      else
        end = middle;
    }

  while (!g_str_equal (all[first].id, id))
    first++;

  return &all[first];
}

gboolean
nonet_result_log_add (NonetResultLog *self, const NonetResult *result)
{
  guint place = self->results->len;

  if (!index_result (self, result))
    return FALSE;

  while (place > 0 && g_array_index (self->results, NonetResult, place - 1).ended > result->ended)
    place--;

  g_array_insert_vals (self->results, place, result, 1);

  return TRUE;
}

/* From the back, so that each result that is there moves once. */
guint
nonet_result_log_merge (NonetResultLog *self, const GArray *results)
{
  g_autoptr (GArray) fresh = g_array_new (FALSE, FALSE, sizeof (NonetResult));
  guint n_old = self->results->len;
  NonetResult *all;

  for (guint i = 0; i < results->len; i++)
    if (index_result (self, &g_array_index (results, NonetResult, i)))
      g_array_append_vals (fresh, &g_array_index (results, NonetResult, i), 1);

  g_array_sort (fresh, compare_endings);
  g_array_set_size (self->results, n_old + fresh->len);
  all = (gpointer)self->results->data;

  for (guint n_fresh = fresh->len; n_fresh > 0; n_fresh--)
    {
      const NonetResult *latest = &g_array_index (fresh, NonetResult, n_fresh - 1);

      for (; n_old > 0 && all[n_old - 1].ended > latest->ended; n_old--)
        all[n_old + n_fresh - 1] = all[n_old - 1];
      all[n_old + n_fresh - 1] = *latest;
    }

  return fresh->len;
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
  g_autoptr (GError) failure = NULL;
  gsize length = 0;
  g_autofree char *text = nonet_disk_read_text (path, &length, &failure);

  if (failure != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }

  for (gsize start = 0, end = 0; start < length; start = ++end)
    {
      /* A power cut can leave zero bytes, which end a line too. */
      while (text[end] != '\0' && text[end] != '\n' && text[end] != '\r')
        end++;
      text[end] = '\0';

      if (end > start && !read_line (self, text + start))
        self->n_skipped++;
    }

  g_array_sort (self->results, compare_endings);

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
