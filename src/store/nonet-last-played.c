#include "config.h"

#include "store/nonet-last-played.h"

#include "formats/nonet-json-member.h"
#include "store/nonet-disk.h"
#include "store/nonet-store-key.h"

#define FORMAT_VERSION 1

char *
nonet_last_played_read (const char *path, GError **error)
{
  g_autoptr (JsonObject) object = nonet_disk_read_json (path, error);
  const char *key;

  if (object == NULL || !nonet_json_check_version (object, FORMAT_VERSION, error) ||
      !nonet_json_member_string (object, "game", NONET_JSON_REQUIRED, &key, error))
    return NULL;

  return nonet_store_is_game_key (key) ? g_strdup (key) : NULL;
}

gboolean
nonet_last_played_write (const char *path, const char *key)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, "version", FORMAT_VERSION);
  json_object_set_string_member (object, "game", key);

  return nonet_disk_write_json (path, object, NULL);
}
