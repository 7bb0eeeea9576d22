#include "config.h"

#include "protocol/nonet-wire.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-json.h"
#include "protocol/nonet-nickname.h"

/* The largest whole number that every reader of JSON holds exactly. */
#define TIME_MAX (G_GINT64_CONSTANT (1) << 53)

JsonObject *
nonet_wire_new (void)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "version", NONET_PROTOCOL_VERSION);
  return object;
}

JsonObject *
nonet_wire_parse (const char *text, gsize length, GError **error)
{
  g_autoptr (JsonNode) node = nonet_json_parse (length > 0 ? text : "", length, error);
  gint64 version = NONET_PROTOCOL_VERSION;

  if (node == NULL)
    return NULL;

  if (!JSON_NODE_HOLDS_OBJECT (node))
    {
      nonet_error_malformed (error, _ ("A message must be a JSON object."));
      return NULL;
    }

  if (!nonet_json_member_int (json_node_get_object (node), "version", NONET_JSON_OPTIONAL, 0,
                              G_MAXINT, &version, error))
    return NULL;

  if (version != NONET_PROTOCOL_VERSION)
    {
      nonet_protocol_fail (error, NONET_PROTOCOL_ERROR_VERSION);
      return NULL;
    }

  return json_node_dup_object (node);
}

gboolean
nonet_wire_get_time (JsonObject *object, const char *name, gint64 *value, GError **error)
{
  return nonet_json_member_int (object, name, NONET_JSON_REQUIRED, 0, TIME_MAX, value, error);
}

static const char *
get_string (JsonObject *object, const char *name, GError **error)
{
  const char *text = NULL;

  return nonet_json_member_string (object, name, NONET_JSON_REQUIRED, &text, error) ? text : NULL;
}

gboolean
nonet_wire_get_grid (JsonObject *object, guint8 grid[NONET_CELLS], GError **error)
{
  const char *text = get_string (object, "grid", error);

  return text != NULL && (nonet_grid_from_text (grid, text) || nonet_json_refuse ("grid", error));
}

gboolean
nonet_wire_get_category (JsonObject *object, NonetCategory *category, GError **error)
{
  const char *mode = get_string (object, "mode", error);
  const char *level = mode != NULL ? get_string (object, "level", error) : NULL;

  return level != NULL &&
         (nonet_mode_from_id (mode, &category->mode) || nonet_json_refuse ("mode", error)) &&
         (nonet_level_from_id (level, &category->level) || nonet_json_refuse ("level", error));
}

gboolean
nonet_wire_get_code (JsonObject *object, NonetRoomCode *code, GError **error)
{
  const char *text = get_string (object, "code", error);

  return text != NULL && nonet_room_code_parse (text, code, error);
}

gboolean
nonet_wire_get_nickname (JsonObject *object, char nickname[NONET_NICKNAME_SIZE], GError **error)
{
  const char *text = get_string (object, "nickname", error);

  if (text == NULL)
    return FALSE;

  if (!nonet_nickname_fits (text))
    return nonet_json_refuse ("nickname", error);

  g_strlcpy (nickname, text, NONET_NICKNAME_SIZE);
  return TRUE;
}

gboolean
nonet_wire_get_new_nickname (JsonObject *object, char nickname[NONET_NICKNAME_SIZE], GError **error)
{
  return nonet_wire_get_nickname (object, nickname, error) &&
         nonet_nickname_check (nickname, error);
}

gboolean
nonet_wire_get_token (JsonObject *object, char token[NONET_TOKEN_LENGTH + 1], GError **error)
{
  const char *text = get_string (object, "token", error);

  if (text == NULL)
    return FALSE;

  g_strlcpy (token, text, NONET_TOKEN_LENGTH + 1);
  return nonet_token_is_valid (text) || nonet_json_refuse ("token", error);
}

gboolean
nonet_wire_get_ticket (JsonObject *object, NonetTicket *ticket, GError **error)
{
  return nonet_wire_get_code (object, &ticket->code, error) &&
         nonet_wire_get_token (object, ticket->token, error);
}

void
nonet_wire_set_ticket (JsonObject *object, const NonetTicket *ticket)
{
  json_object_set_string_member (object, "code", ticket->code.text);
  json_object_set_string_member (object, "token", ticket->token);
}

void
nonet_wire_set_grid (JsonObject *object, const guint8 grid[NONET_CELLS])
{
  nonet_json_set_grid (object, "grid", grid);
}

void
nonet_wire_set_category (JsonObject *object, NonetCategory category)
{
  json_object_set_string_member (object, "mode", nonet_mode_get_id (category.mode));
  json_object_set_string_member (object, "level", nonet_level_get_id (category.level));
}
