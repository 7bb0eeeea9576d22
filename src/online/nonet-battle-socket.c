#include "config.h"

#include "online/nonet-battle-socket.h"

#include "core/nonet-log.h"
#include "engine/nonet-job.h"
#include "online/nonet-http.h"
#include "online/nonet-limited-input.h"
#include "online/nonet-online-error.h"
#include "online/nonet-soup.h"
#include "online/nonet-timers.h"

#undef G_LOG_DOMAIN
#define G_LOG_DOMAIN NONET_LOG_NETWORK

/* In milliseconds. */
#define FIRST_DELAY 200
#define LONGEST_DELAY 5000
/* What may arrive without completing a message. libsoup reads a backlog before it parses any. */
#define BACKLOG_SIZE ((gsize)64 * NONET_EVENT_MAX_SIZE)

struct _NonetBattleSocket
{
  char *server;
  char *token;
  guint timeout;
  NonetTrust *trust;
  NonetBattleSocketFunc func;
  gpointer data;
  GCancellable *cancellable;
  NonetBackoff backoff;

  SoupWebsocketConnection *socket;
  NonetLimitedInput *input; /* the socket's */
  guint ping_id;
  guint silence_id;
};

static gboolean
is_open (SoupWebsocketConnection *socket)
{
  return socket != NULL &&
         LIBSOUP (soup_websocket_connection_get_state) (socket) == SOUP_WEBSOCKET_STATE_OPEN;
}

/* The socket lives on until it has closed, which libsoup sees to within seconds. */
static void
close_socket (NonetBattleSocket *self)
{
  SoupWebsocketConnection *socket = g_steal_pointer (&self->socket);

  g_clear_handle_id (&self->ping_id, g_source_remove);
  g_clear_handle_id (&self->silence_id, g_source_remove);

  if (socket == NULL)
    return;

  g_signal_handlers_disconnect_by_data (socket, self);

  if (LIBSOUP (soup_websocket_connection_get_state) (socket) == SOUP_WEBSOCKET_STATE_CLOSED)
    {
      g_object_unref (socket);
      return;
    }

  g_signal_connect (socket, "closed", G_CALLBACK (g_object_unref), NULL);
  if (is_open (socket))
    LIBSOUP (soup_websocket_connection_close) (socket, SOUP_WEBSOCKET_CLOSE_NORMAL, NULL);
}

/* Takes over @error. */
static void
drop (NonetBattleSocket *self, GError *error)
{
  close_socket (self);
  nonet_backoff_fail (&self->backoff);
  g_debug ("The battle's socket is down, next try within %u ms. %s", self->backoff.delay,
           error->message);

  self->func (self->data, NULL, error);
  g_error_free (error);
}

static void
on_silence (gpointer data)
{
  NonetBattleSocket *self = data;

  self->silence_id = 0;
  drop (self, nonet_online_error_new (NONET_ONLINE_ERROR_TIMED_OUT));
}

static void
expect_message (NonetBattleSocket *self)
{
  g_clear_handle_id (&self->silence_id, g_source_remove);
  self->silence_id = g_timeout_add_once (self->timeout, on_silence, self);
  nonet_limited_input_allow (self->input, BACKLOG_SIZE);
}

static gboolean
on_ping_due (gpointer self)
{
  nonet_battle_socket_send (self, &(NonetRequest){ NONET_REQUEST_PING });

  return G_SOURCE_CONTINUE;
}

static void
on_message (NonetBattleSocket *self, SoupWebsocketDataType type, GBytes *message)
{
  g_auto (NonetEvent) event = { 0 };
  g_autoptr (GError) error = NULL;
  gsize length;
  const char *text = g_bytes_get_data (message, &length);

  if (length > NONET_EVENT_MAX_SIZE)
    {
      drop (self, nonet_online_error_new (NONET_ONLINE_ERROR_TOO_LARGE));
      return;
    }

  if (!nonet_event_read (&event, text, length, &error))
    {
      drop (self, nonet_online_error_explain (error));
      return;
    }

  expect_message (self);

  /* Only a connection that has lasted resets the back-off. */
  if (event.type == NONET_EVENT_PONG)
    self->backoff.delay = 0;
  else
    self->func (self->data, &event, NULL);
}

static void
on_closed (NonetBattleSocket *self)
{
  drop (self, nonet_online_error_new (NONET_ONLINE_ERROR_DROPPED));
}

static void
on_error (NonetBattleSocket *self, const GError *error)
{
  drop (self, nonet_online_error_explain (error));
}

static void
on_upgraded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  NonetBattleSocket *self = user_data;
  g_autoptr (GError) error = NULL;
  SoupWebsocketConnection *socket = nonet_http_upgrade_finish (result, &error);

  if (socket == NULL)
    {
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        drop (self, g_steal_pointer (&error));
      return;
    }

  self->socket = socket;
  self->input = nonet_limited_input_insert (socket);
  g_signal_connect_swapped (socket, "message", G_CALLBACK (on_message), self);
  g_signal_connect_swapped (socket, "error", G_CALLBACK (on_error), self);
  g_signal_connect_swapped (socket, "closed", G_CALLBACK (on_closed), self);

  self->ping_id =
      g_timeout_add (MIN (NONET_PING_SECONDS * 1000, self->timeout / 2), on_ping_due, self);
  expect_message (self);
}

static void
connect_to_server (gpointer data)
{
  NonetBattleSocket *self = data;
  NonetHttpRequest request = {
    self->server,         "GET",         NONET_ROUTE_PLAY, self->token, NULL,
    NONET_EVENT_MAX_SIZE, self->timeout, self->trust,
  };

  nonet_http_upgrade_async (&request, self->cancellable, on_upgraded, self);
}

NonetBattleSocket *
nonet_battle_socket_new (const char *server,
                         const char *token,
                         guint timeout,
                         NonetTrust *trust,
                         NonetBattleSocketFunc func,
                         gpointer data)
{
  NonetBattleSocket *self = g_new (NonetBattleSocket, 1);

  *self = (NonetBattleSocket){ g_strdup (server), g_strdup (token), timeout, NULL, func, data };
  g_set_object (&self->trust, trust);
  self->cancellable = g_cancellable_new ();
  self->backoff = (NonetBackoff){ FIRST_DELAY, LONGEST_DELAY, connect_to_server, self };
  connect_to_server (self);

  return self;
}

void
nonet_battle_socket_free (NonetBattleSocket *self)
{
  nonet_job_cancel (&self->cancellable);
  nonet_backoff_cancel (&self->backoff);
  close_socket (self);
  g_clear_object (&self->trust);
  g_free (self->server);
  g_free (self->token);
  g_free (self);
}

static void
send_leave (gpointer self, NonetEvent *event, const GError *error)
{
  nonet_battle_socket_send (self, &(NonetRequest){ NONET_REQUEST_LEAVE });
  nonet_battle_socket_free (self);
}

void
nonet_battle_socket_leave (NonetBattleSocket *self)
{
  self->func = send_leave;
  self->data = self;

  if (is_open (self->socket))
    send_leave (self, NULL, NULL);
}

void
nonet_battle_socket_send (NonetBattleSocket *self, const NonetRequest *request)
{
  g_autofree char *text = nonet_request_write (request);
  g_autoptr (SoupWebsocketConnection) socket = NULL;

  if (!is_open (self->socket))
    return;

  /* A failed write is signalled at once. The caller hears of it later, when the socket closes. */
  socket = g_object_ref (self->socket);
  g_signal_handlers_block_by_func (socket, on_error, self);
  LIBSOUP (soup_websocket_connection_send_text) (socket, text);
  g_signal_handlers_unblock_by_func (socket, on_error, self);
}
