/* Checked reading of JSON: whatever the text holds, the result is a value or a GError. */

#pragma once

#include <json-glib/json-glib.h>

/* An optional member that is absent or null succeeds and leaves the value as it was. */
typedef enum
{
  NONET_JSON_REQUIRED,
  NONET_JSON_OPTIONAL,
} NonetJsonPresence;

/* Finds where an object or array ends, and bounds its nesting: json-glib can neither take one value
 * from a stream nor limit its own recursion. Start with a zeroed one.
 */
typedef struct
{
  gboolean takes_apostrophes; /* as quotes, which is how Python prints */
  int depth;
  char quote;       /* the one that opened the string, or 0 outside */
  gboolean in_word; /* a number, true, false or null */
  gboolean after_leading_zero;
  gboolean done;
} NonetJsonScanner;

/* Scans more whole lines of valid UTF-8, up to the end of the value, and tells how much it @used.
 */
gboolean nonet_json_scanner_feed (NonetJsonScanner *self,
                                  const char *text,
                                  gsize length,
                                  gsize *used,
                                  GError **error);
/* Fails if the value has not ended. */
gboolean nonet_json_scanner_finish (const NonetJsonScanner *self, GError **error);

/* Parses one object or array. @text need not end in a zero byte. */
JsonNode *nonet_json_parse (const char *text, gsize length, GError **error);
/* On one line. */
char *nonet_json_print (JsonObject *object);

/* Strings, arrays and objects still belong to @object. */
gboolean nonet_json_member_int (JsonObject *object,
                                const char *name,
                                NonetJsonPresence presence,
                                gint64 least,
                                gint64 most,
                                gint64 *value,
                                GError **error);
/* A whole number from 0 to @most. */
gboolean nonet_json_member_count (JsonObject *object,
                                  const char *name,
                                  NonetJsonPresence presence,
                                  int most,
                                  int *value,
                                  GError **error);
/* A string among @ids, which end in NULL, as its index. */
gboolean nonet_json_member_choice (JsonObject *object,
                                   const char *name,
                                   NonetJsonPresence presence,
                                   const char *const *ids,
                                   guint *value,
                                   GError **error);
gboolean nonet_json_member_boolean (JsonObject *object,
                                    const char *name,
                                    NonetJsonPresence presence,
                                    gboolean *value,
                                    GError **error);
gboolean nonet_json_member_string (JsonObject *object,
                                   const char *name,
                                   NonetJsonPresence presence,
                                   const char **value,
                                   GError **error);
gboolean nonet_json_member_array (JsonObject *object,
                                  const char *name,
                                  NonetJsonPresence presence,
                                  JsonArray **value,
                                  GError **error);
gboolean nonet_json_member_object (JsonObject *object,
                                   const char *name,
                                   NonetJsonPresence presence,
                                   JsonObject **value,
                                   GError **error);

/* Says that the member @name has a value that it cannot have, and returns FALSE. */
gboolean nonet_json_refuse (const char *name, GError **error);

/* For the items of an array, whose @name goes into the message. */
gboolean nonet_json_item_int (JsonArray *array,
                              const char *name,
                              guint index,
                              gint64 least,
                              gint64 most,
                              gint64 *value,
                              GError **error);
gboolean nonet_json_item_object (JsonArray *array,
                                 const char *name,
                                 guint index,
                                 JsonObject **value,
                                 GError **error);
/* For an item whose cells are wrong. Returns FALSE. */
gboolean nonet_json_refuse_item (const char *name, guint index, GError **error);

/* Refuses a “version” above @newest with NONET_ERROR_TOO_NEW. An absent one counts as 1. */
gboolean nonet_json_check_version (JsonObject *object, int newest, GError **error);
