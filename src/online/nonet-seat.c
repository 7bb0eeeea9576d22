#include "config.h"

#include "online/nonet-seat.h"

#include <glib/gi18n.h>

#include "store/nonet-save-format.h"

#define FILE_NAME "battle.json"

static gboolean
read_game (JsonObject *object, NonetSeat *self, GError **error)
{
  JsonObject *game = NULL;

  if (!nonet_json_member_object (object, "game", NONET_JSON_OPTIONAL, &game, error))
    return FALSE;

  if (game == NULL)
    return TRUE;

  self->state = nonet_save_format_read_refereed (game, error);

  return self->state != NULL && nonet_json_member_count (object, "round", NONET_JSON_REQUIRED,
                                                         G_MAXINT, &self->round, error);
}

static gpointer
read_seat (JsonObject *object, GError **error)
{
  g_autoptr (NonetSeat) self = nonet_seat_new (NULL, FALSE);
  const char *server;

  if (!nonet_json_member_string (object, "server", NONET_JSON_REQUIRED, &server, error) ||
      !nonet_json_member_boolean (object, "hosted", NONET_JSON_REQUIRED, &self->hosted, error) ||
      !nonet_wire_get_ticket (object, &self->ticket, error) || !read_game (object, self, error))
    return NULL;

  self->server = nonet_server_url_parse (server, error);

  return self->server != NULL ? g_steal_pointer (&self) : NULL;
}

static void
complete_seat (gpointer data, const char *path)
{
  NonetSeat *self = data;

  if (self->state != NULL)
    nonet_save_format_complete (self->state, path);
}

static const NonetFileFormat format = {
  1,
  N_ ("The last battle could not be read."),
  read_seat,
  (GDestroyNotify)nonet_seat_free,
  complete_seat,
};

static JsonObject *
write_seat (const NonetSeat *self)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "server", self->server);
  json_object_set_boolean_member (object, "hosted", self->hosted);
  nonet_wire_set_ticket (object, &self->ticket);
  json_object_set_int_member (object, "round", self->round);

  return object;
}

NonetSeat *
nonet_seat_new (const char *server, gboolean hosted)
{
  NonetSeat *self = g_new0 (NonetSeat, 1);

  self->server = g_strdup (server);
  self->hosted = hosted;

  return self;
}

void
nonet_seat_free (NonetSeat *self)
{
  g_free (self->server);
  g_clear_pointer (&self->state, nonet_game_state_free);
  g_free (self);
}

void
nonet_seat_load_async (NonetDataFolder *folder,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  nonet_data_folder_load_async (folder, FILE_NAME, &format, cancellable, callback, user_data);
}

void
nonet_seat_save (const NonetSeat *self, NonetDataFolder *folder)
{
  g_autoptr (JsonObject) object = write_seat (self);

  nonet_data_folder_save (folder, FILE_NAME, &format, object);
}

NonetAutosave *
nonet_seat_save_game (const NonetSeat *self, NonetDataFolder *folder, NonetGame *game)
{
  g_autoptr (JsonObject) object = write_seat (self);

  return nonet_autosave_new (game, folder, FILE_NAME, &format, object);
}

void
nonet_seat_delete (NonetDataFolder *folder)
{
  nonet_data_folder_delete (folder, FILE_NAME);
}
