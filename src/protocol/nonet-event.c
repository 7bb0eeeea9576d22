#include "config.h"

#include "protocol/nonet-event.h"

static const char *const types[] = { "pong", "room", "progress", "error", NULL };

void
nonet_event_clear (NonetEvent *self)
{
  nonet_snapshot_clear (&self->room);
  g_clear_error (&self->error);
}

static JsonObject *
write_error (const GError *error)
{
  JsonObject *object = json_object_new ();
  NonetProtocolError code =
      error->domain == NONET_PROTOCOL_ERROR ? error->code : NONET_PROTOCOL_ERROR_MALFORMED;

  json_object_set_string_member (object, "code", nonet_protocol_error_get_id (code));
  json_object_set_string_member (object, "message", error->message);
  return object;
}

char *
nonet_event_write (const NonetEvent *self)
{
  g_autoptr (JsonObject) object = nonet_wire_new ();

  json_object_set_string_member (object, "type", types[self->type]);
  if (self->type == NONET_EVENT_ROOM)
    nonet_snapshot_write (&self->room, object);
  else if (self->type == NONET_EVENT_PROGRESS)
    json_object_set_int_member (object, "filled", self->filled);
  else if (self->type == NONET_EVENT_ERROR)
    json_object_set_object_member (object, "error", write_error (self->error));

  return nonet_json_print (object);
}

static gboolean
read_error (NonetEvent *self, JsonObject *event, GError **error)
{
  JsonObject *object = NULL;
  const char *id = NULL;

  if (!nonet_json_member_object (event, "error", NONET_JSON_REQUIRED, &object, error) ||
      !nonet_json_member_string (object, "code", NONET_JSON_REQUIRED, &id, error))
    return FALSE;

  self->type = NONET_EVENT_ERROR;
  nonet_protocol_fail (&self->error, nonet_protocol_error_from_id (id));
  return TRUE;
}

gboolean
nonet_event_read (NonetEvent *self, const char *text, gsize length, GError **error)
{
  g_autoptr (JsonObject) object = nonet_wire_parse (text, length, error);

  if (object == NULL)
    return FALSE;

  if (json_object_has_member (object, "error"))
    return read_error (self, object, error);

  if (!nonet_json_member_choice (object, "type", NONET_JSON_REQUIRED, types, &self->type, error))
    return FALSE;

  switch (self->type)
    {
    case NONET_EVENT_ROOM:
      return nonet_snapshot_read (&self->room, object, error);
    case NONET_EVENT_PROGRESS:
      return nonet_json_member_count (object, "filled", NONET_JSON_REQUIRED, NONET_CELLS,
                                      &self->filled, error);
    case NONET_EVENT_ERROR:
      return nonet_json_refuse ("error", error);
    default:
      return TRUE;
    }
}
