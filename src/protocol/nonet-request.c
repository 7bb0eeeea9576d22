#include "config.h"

#include "protocol/nonet-request.h"

static const char *const types[] = {
  "ping", "ready", "progress", "hint", "submit", "resign", "rematch", "leave", NULL,
};

static gboolean
has_round (const NonetRequest *self)
{
  return self->type != NONET_REQUEST_PING && self->type != NONET_REQUEST_LEAVE;
}

static gboolean
has_grid (const NonetRequest *self)
{
  return self->type == NONET_REQUEST_HINT || self->type == NONET_REQUEST_SUBMIT;
}

char *
nonet_request_write (const NonetRequest *self)
{
  g_autoptr (JsonObject) object = nonet_wire_new ();

  json_object_set_string_member (object, "type", types[self->type]);
  if (has_round (self))
    json_object_set_int_member (object, "round", self->round);
  if (has_grid (self))
    nonet_wire_set_grid (object, self->grid);
  if (self->type == NONET_REQUEST_PROGRESS)
    json_object_set_int_member (object, "filled", self->filled);
  if (self->type == NONET_REQUEST_HINT)
    json_object_set_int_member (object, "number", self->number);

  return nonet_json_print (object);
}

gboolean
nonet_request_read (NonetRequest *self, const char *text, gsize length, GError **error)
{
  g_autoptr (JsonObject) object = nonet_wire_parse (text, length, error);

  *self = (NonetRequest){ 0 };

  return object != NULL &&
         nonet_json_member_choice (object, "type", NONET_JSON_REQUIRED, types, &self->type,
                                   error) &&
         (!has_round (self) || nonet_json_member_count (object, "round", NONET_JSON_REQUIRED,
                                                        G_MAXINT, &self->round, error)) &&
         (!has_grid (self) || nonet_wire_get_grid (object, self->grid, error)) &&
         (self->type != NONET_REQUEST_PROGRESS ||
          nonet_json_member_count (object, "filled", NONET_JSON_REQUIRED, NONET_CELLS,
                                   &self->filled, error)) &&
         (self->type != NONET_REQUEST_HINT ||
          nonet_json_member_count (object, "number", NONET_JSON_REQUIRED, G_MAXINT, &self->number,
                                   error));
}
