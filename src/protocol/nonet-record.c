#include "config.h"

#include "protocol/nonet-record.h"

#include "protocol/nonet-wire.h"

static void
clear_record (gpointer data)
{
  NonetRecord *record = data;

  g_free (record->key);
  g_free (record->value);
}

static gboolean
is_short_line (const char *text, gsize most)
{
  for (const char *c = text; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c) && *c != '\t')
      return FALSE;

  return strlen (text) <= most && g_utf8_validate (text, -1, NULL);
}

static gboolean
read_record (GArray *records, JsonArray *items, guint index, GError **error)
{
  JsonObject *item = NULL;
  const char *key = NULL;
  const char *value = "";
  gint64 stamp = 0;

  return nonet_json_item_object (items, "records", index, &item, error) &&
         nonet_json_member_string (item, "key", NONET_JSON_REQUIRED, &key, error) &&
         nonet_json_member_int (item, "stamp", NONET_JSON_OPTIONAL, 0, NONET_RECORD_MAX_STAMP,
                                &stamp, error) &&
         nonet_json_member_string (item, "value", NONET_JSON_OPTIONAL, &value, error) &&
         (nonet_records_add (records, key, stamp, value) || nonet_json_refuse ("records", error));
}

GArray *
nonet_records_new (void)
{
  GArray *records = g_array_new (FALSE, FALSE, sizeof (NonetRecord));

  g_array_set_clear_func (records, clear_record);

  return records;
}

gboolean
nonet_records_add (GArray *records, const char *key, gint64 stamp, const char *value)
{
  NonetRecord *record;

  if (*key == '\0' || !is_short_line (key, NONET_RECORD_MAX_KEY) ||
      !is_short_line (value, NONET_RECORD_MAX_VALUE))
    return FALSE;

  g_array_set_size (records, records->len + 1);
  record = &g_array_index (records, NonetRecord, records->len - 1);
  *record = (NonetRecord){ g_strdup (key), stamp, g_strdup (value) };

  return TRUE;
}

GArray *
nonet_records_read_page (JsonObject *page, const char **cursor, GError **error)
{
  g_autoptr (GArray) records = nonet_records_new ();
  JsonArray *items = NULL;

  if (!nonet_json_member_string (page, "cursor", NONET_JSON_REQUIRED, cursor, error) ||
      !(is_short_line (*cursor, NONET_SYNC_MAX_CURSOR) || nonet_json_refuse ("cursor", error)) ||
      !nonet_json_member_array (page, "records", NONET_JSON_REQUIRED, &items, error))
    return NULL;

  if (json_array_get_length (items) > NONET_SYNC_PAGE_RECORDS)
    {
      nonet_protocol_fail (error, NONET_PROTOCOL_ERROR_TOO_LARGE);
      return NULL;
    }

  for (guint i = 0; i < json_array_get_length (items); i++)
    if (!read_record (records, items, i, error))
      return NULL;

  return g_steal_pointer (&records);
}

void
nonet_records_write_page (JsonObject *page, const char *cursor, const GArray *records)
{
  JsonArray *items = json_array_sized_new (records->len);

  for (guint i = 0; i < records->len; i++)
    {
      const NonetRecord *record = &g_array_index (records, NonetRecord, i);
      JsonObject *item = json_object_new ();

      json_object_set_string_member (item, "key", record->key);
      if (record->stamp != 0)
        json_object_set_int_member (item, "stamp", record->stamp);
      if (*record->value != '\0')
        json_object_set_string_member (item, "value", record->value);

      json_array_add_object_element (items, item);
    }

  json_object_set_string_member (page, "cursor", cursor);
  json_object_set_array_member (page, "records", items);
}
