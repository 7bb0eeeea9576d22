#include "config.h"

#include "server/nonet-api.h"

#include "core/nonet-log.h"

#undef G_LOG_DOMAIN
#define G_LOG_DOMAIN NONET_LOG_NETWORK

#define BEARER "Bearer "
/* libsoup answers only after the body, so this much of a refused one is read and thrown away. */
#define DISCARD_BYTES (1 << 20)
/* Longer than the steps of a call can wait for other servers. */
#define CALL_MS 120000
/* The slowest that a player may send a large body, or read a large answer. */
#define BYTES_PER_MS 16

typedef gboolean (*RouteFunc) (NonetApi *self, SoupServerMessage *message, GError **error);

typedef struct
{
  const char *method;
  const char *path;
  RouteFunc run;
} Route;

/* Takes @json. */
static void
respond (SoupServerMessage *message, guint status, char *json)
{
  soup_server_message_set_status (message, status, NULL);
  soup_server_message_set_response (message, "application/json", SOUP_MEMORY_TAKE, json,
                                    strlen (json));
  /* One request a connection, so that each has one client and one limit on its bytes. */
  soup_message_headers_replace (soup_server_message_get_response_headers (message), "Connection",
                                "close");
}

static void
refuse (SoupServerMessage *message, GError *error)
{
  NonetProtocolError code =
      error->domain == NONET_PROTOCOL_ERROR ? error->code : NONET_PROTOCOL_ERROR_MALFORMED;

  g_debug ("Refused a request: %s", nonet_protocol_error_get_id (code));
  respond (message, nonet_protocol_error_get_status (code),
           nonet_event_write (&(NonetEvent){ NONET_EVENT_ERROR, .error = error }));
}

static gboolean
report_health (NonetApi *self, SoupServerMessage *message, GError **error)
{
  g_autoptr (JsonObject) object = nonet_wire_new ();

  respond (message, SOUP_STATUS_OK, nonet_json_print (object));
  return TRUE;
}

static void
on_seated (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SoupServerMessage) message = data;
  g_autoptr (GError) error = NULL;
  const NonetTicket *ticket = nonet_room_list_seat_finish (result, &error);

  if (ticket != NULL)
    {
      g_autoptr (JsonObject) answer = nonet_wire_new ();

      nonet_wire_set_ticket (answer, ticket);
      respond (message, SOUP_STATUS_CREATED, nonet_json_print (answer));
    }
  else
    refuse (message, error);

  soup_server_message_unpause (message);
}

static NonetClient *
get_client (SoupServerMessage *message)
{
  return nonet_connection_get_client (nonet_listener_get_connection (message));
}

static JsonObject *
parse_body (SoupServerMessage *message, GError **error)
{
  const SoupMessageBody *body = soup_server_message_get_request_body (message);

  return nonet_wire_parse (body->data, body->length, error);
}

static gboolean
create_room (NonetApi *self, SoupServerMessage *message, GError **error)
{
  g_autoptr (JsonObject) body = parse_body (message, error);
  char nickname[NONET_NICKNAME_SIZE];
  NonetCategory category;

  if (body == NULL || !nonet_wire_get_category (body, &category, error) ||
      !nonet_wire_get_new_nickname (body, nickname, error))
    return FALSE;

  soup_server_message_pause (message);
  nonet_room_list_create_async (self->rooms, get_client (message), category, nickname, on_seated,
                                g_object_ref (message));
  return TRUE;
}

static gboolean
join_room (NonetApi *self, SoupServerMessage *message, GError **error)
{
  g_autoptr (JsonObject) body = parse_body (message, error);
  char nickname[NONET_NICKNAME_SIZE];
  NonetRoomCode code;

  if (body == NULL || !nonet_wire_get_code (body, &code, error) ||
      !nonet_wire_get_new_nickname (body, nickname, error))
    return FALSE;

  soup_server_message_pause (message);
  nonet_room_list_join_async (self->rooms, get_client (message), &code, nickname, on_seated,
                              g_object_ref (message));
  return TRUE;
}

static const char *
get_token (SoupServerMessage *message)
{
  const char *value = soup_message_headers_get_one (
      soup_server_message_get_request_headers (message), "Authorization");

  if (value == NULL || g_ascii_strncasecmp (value, BEARER, strlen (BEARER)) != 0)
    return NULL;

  return value + strlen (BEARER);
}

static NonetLiveRoom *
find_seat (NonetApi *self, SoupServerMessage *message, int *seat)
{
  const char *token = get_token (message);

  return token != NULL ? nonet_room_list_find_seat (self->rooms, token, seat) : NULL;
}

static void
on_upgraded (SoupServerMessage *message, NonetApi *self)
{
  g_autoptr (SoupServerMessage) kept = g_object_ref (message);
  g_autoptr (NonetConnection) connection = g_object_ref (nonet_listener_get_connection (message));
  g_autoptr (GIOStream) stream = soup_server_message_steal_connection (message);
  g_autoptr (SoupWebsocketConnection) socket = NULL;
  int seat;
  NonetLiveRoom *room = find_seat (self, message, &seat);

  if (room == NULL)
    return;

  socket = soup_websocket_connection_new (stream, soup_server_message_get_uri (message),
                                          SOUP_WEBSOCKET_CONNECTION_SERVER, NULL, NULL, NULL);
  nonet_live_room_connect (room, seat, socket, connection);
}

/* No extension is offered: a compressed message could be any size. */
static gboolean
upgrade (NonetApi *self, SoupServerMessage *message, GError **error)
{
  int seat;

  if (find_seat (self, message, &seat) == NULL)
    return nonet_protocol_fail (error, NONET_PROTOCOL_ERROR_NO_SEAT);

  if (!soup_websocket_server_check_handshake (message, NULL, NULL, NULL, error))
    return FALSE;

  soup_websocket_server_process_handshake (message, NULL, NULL, NULL, NULL);
  g_signal_connect (message, "wrote-informational", G_CALLBACK (on_upgraded), self);
  return TRUE;
}

static const Route routes[] = {
  { "GET", NONET_ROUTE_HEALTH, report_health },
  { "POST", NONET_ROUTE_CREATE, create_room },
  { "POST", NONET_ROUTE_JOIN, join_room },
  { "GET", NONET_ROUTE_PLAY, upgrade },
};

static void
on_called (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SoupServerMessage) message = SOUP_SERVER_MESSAGE (data);
  g_autoptr (GError) error = NULL;
  g_autoptr (NonetCall) call = nonet_account_router_call_finish (result, &error);
  SoupMessageHeaders *headers = soup_server_message_get_response_headers (message);

  g_debug ("%s %s", call->route->method, call->route->path);
  soup_message_headers_replace (headers, "Cache-Control", "no-store");

  if (call->reply != NULL)
    respond (message, SOUP_STATUS_OK, g_steal_pointer (&call->reply));
  else
    refuse (message, error);

  if (!g_cancellable_is_cancelled (call->cancellable))
    nonet_connection_allow_time (NONET_CONNECTION (source),
                                 call->limits->idle +
                                     soup_server_message_get_response_body (message)->length /
                                         BYTES_PER_MS);
  soup_server_message_unpause (message);
}

static gboolean
start_call (NonetApi *self,
            SoupServerMessage *message,
            const char *path,
            GHashTable *query,
            GError **error)
{
  const NonetRoute *route =
      nonet_account_router_find (soup_server_message_get_method (message), path, error);
  NonetConnection *connection = nonet_listener_get_connection (message);
  g_autoptr (GBytes) body = NULL;

  if (route == NULL)
    return FALSE;

  body = soup_message_body_flatten (soup_server_message_get_request_body (message));
  nonet_connection_allow_time (connection, CALL_MS);
  soup_server_message_pause (message);
  nonet_account_router_call_async (self->router, connection,
                                   nonet_call_new (route, get_token (message), query, body),
                                   on_called, g_object_ref (message));
  return TRUE;
}

static gboolean
route (NonetApi *self,
       SoupServerMessage *message,
       const char *path,
       GHashTable *query,
       GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (routes); i++)
    if (g_str_equal (path, routes[i].path))
      return g_str_equal (soup_server_message_get_method (message), routes[i].method)
                 ? routes[i].run (self, message, error)
                 : nonet_protocol_fail (error, NONET_PROTOCOL_ERROR_METHOD);

  return start_call (self, message, path, query, error);
}

static void
on_request (SoupServer *server,
            SoupServerMessage *message,
            const char *path,
            GHashTable *query,
            gpointer data)
{
  g_autoptr (GError) error = NULL;

  if (!route (data, message, path, query, &error))
    refuse (message, error);
}

static gint64
get_body_limit (NonetApi *self, SoupServerMessage *message, const char *path)
{
  const NonetRoute *route =
      nonet_account_router_find (soup_server_message_get_method (message), path, NULL);

  return MAX (self->limits->body, route != NULL ? route->largest_body : 0);
}

/* A body in chunks states no length, and so might be any. */
static gboolean
check_length (SoupMessageHeaders *headers, gint64 limit, GError **error)
{
  return (soup_message_headers_get_encoding (headers) != SOUP_ENCODING_CHUNKED &&
          soup_message_headers_get_content_length (headers) <= limit) ||
         nonet_protocol_fail (error, NONET_PROTOCOL_ERROR_TOO_LARGE);
}

static void
on_headers (SoupServer *server,
            SoupServerMessage *message,
            const char *path,
            GHashTable *query,
            gpointer data)
{
  NonetApi *self = data;
  NonetConnection *connection = nonet_listener_get_connection (message);
  SoupMessageHeaders *headers = soup_server_message_get_request_headers (message);
  gint64 limit = get_body_limit (self, message, path);
  g_autoptr (GError) error = NULL;

  if (nonet_listener_admit (self->listener, message, &error) &&
      check_length (headers, limit, &error))
    {
      gint64 length = soup_message_headers_get_content_length (headers);

      nonet_connection_allow_bytes (connection, limit);
      if (length > self->limits->body)
        nonet_connection_allow_time (connection, self->limits->idle + length / BYTES_PER_MS);
      return;
    }

  soup_message_body_set_accumulate (soup_server_message_get_request_body (message), FALSE);
  nonet_connection_allow_bytes (connection, DISCARD_BYTES);
  refuse (message, error);
}

void
nonet_api_serve (NonetApi *self, SoupServer *server)
{
  soup_server_add_early_handler (server, NULL, on_headers, self, NULL);
  soup_server_add_handler (server, NULL, on_request, self, NULL);
}
