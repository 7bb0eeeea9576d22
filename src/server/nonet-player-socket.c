#include "config.h"

#include "server/nonet-player-socket.h"

/* For the headers of frames, control frames, and what libsoup reads ahead. */
#define FRAMING_BYTES 2048
#define CLOSING_MS 1000

struct _NonetPlayerSocket
{
  SoupWebsocketConnection *socket;
  NonetConnection *connection;
  const NonetLimits *limits;
  NonetPlayerSocketFunc func;
  gpointer data;
  NonetRateCounter messages;
  guint end_id;
};

static gboolean
is_open (SoupWebsocketConnection *socket)
{
  return soup_websocket_connection_get_state (socket) == SOUP_WEBSOCKET_STATE_OPEN;
}

void
nonet_player_socket_send (NonetPlayerSocket *self, const NonetEvent *event)
{
  g_autofree char *text = nonet_event_write (event);

  if (is_open (self->socket))
    soup_websocket_connection_send_text (self->socket, text);
}

void
nonet_player_socket_send_error (NonetPlayerSocket *self, NonetProtocolError code)
{
  g_auto (NonetEvent) event = { NONET_EVENT_ERROR };

  nonet_protocol_fail (&event.error, code);
  nonet_player_socket_send (self, &event);
}

static void
report_end (gpointer data)
{
  NonetPlayerSocket *self = data;

  self->end_id = 0;
  self->func (NULL, self->data);
}

/* Reported later, since libsoup can find the end in the middle of a send. */
static void
end (NonetPlayerSocket *self)
{
  g_signal_handlers_disconnect_by_data (self->socket, self);
  self->end_id = g_timeout_add_once (0, report_end, self);
}

static void
expect_message (NonetPlayerSocket *self)
{
  nonet_connection_allow_bytes (self->connection, self->limits->message + FRAMING_BYTES);
  nonet_connection_allow_time (self->connection, self->limits->idle);
}

static gboolean
admit (NonetPlayerSocket *self, gsize length)
{
  if ((gint64)length > self->limits->message)
    nonet_player_socket_send_error (self, NONET_PROTOCOL_ERROR_TOO_LARGE);
  else if (nonet_rate_counter_add (&self->messages, 1, G_TIME_SPAN_SECOND) >
           self->limits->message_rate)
    nonet_player_socket_send_error (self, NONET_PROTOCOL_ERROR_TOO_FAST);
  else
    return !nonet_connection_is_write_blocked (self->connection);

  return FALSE;
}

static void
on_message (NonetPlayerSocket *self, SoupWebsocketDataType type, GBytes *message)
{
  g_auto (NonetEvent) refusal = { NONET_EVENT_ERROR };
  gsize length;
  const char *text = g_bytes_get_data (message, &length);
  NonetRequest request;

  if (!admit (self, length))
    {
      if (self->end_id == 0)
        end (self);
      return;
    }

  expect_message (self);
  if (!nonet_request_read (&request, text, length, &refusal.error))
    {
      nonet_player_socket_send (self, &refusal);
      return;
    }

  if (request.type == NONET_REQUEST_PING)
    nonet_player_socket_send (self, &(NonetEvent){ NONET_EVENT_PONG });

  self->func (&request, self->data);
}

static void
on_error (NonetPlayerSocket *self, const GError *error)
{
  end (self);

  if (g_error_matches (error, SOUP_WEBSOCKET_ERROR, SOUP_WEBSOCKET_CLOSE_TOO_BIG) ||
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE))
    nonet_player_socket_send_error (self, NONET_PROTOCOL_ERROR_TOO_LARGE);
  else if (error->domain == SOUP_WEBSOCKET_ERROR)
    nonet_player_socket_send_error (self, NONET_PROTOCOL_ERROR_MALFORMED);
}

NonetPlayerSocket *
nonet_player_socket_new (SoupWebsocketConnection *socket,
                         NonetConnection *connection,
                         const NonetLimits *limits,
                         NonetPlayerSocketFunc func,
                         gpointer data)
{
  NonetPlayerSocket *self = g_new (NonetPlayerSocket, 1);

  *self =
      (NonetPlayerSocket){ g_object_ref (socket), g_object_ref (connection), limits, func, data };
  expect_message (self);
  soup_websocket_connection_set_max_incoming_payload_size (socket, limits->message + 1);
  g_signal_connect_swapped (socket, "message", G_CALLBACK (on_message), self);
  g_signal_connect_swapped (socket, "error", G_CALLBACK (on_error), self);
  g_signal_connect_swapped (socket, "closing", G_CALLBACK (end), self);
  g_signal_connect_swapped (socket, "closed", G_CALLBACK (end), self);
  return self;
}

void
nonet_player_socket_free (NonetPlayerSocket *self)
{
  g_signal_handlers_disconnect_by_data (self->socket, self);
  g_clear_handle_id (&self->end_id, g_source_remove);
  nonet_connection_allow_time (self->connection, CLOSING_MS);

  if (soup_websocket_connection_get_state (self->socket) != SOUP_WEBSOCKET_STATE_CLOSED)
    g_signal_connect (g_object_ref (self->socket), "closed", G_CALLBACK (g_object_unref), NULL);
  if (is_open (self->socket))
    soup_websocket_connection_close (self->socket, SOUP_WEBSOCKET_CLOSE_NORMAL, NULL);

  g_object_unref (self->socket);
  g_object_unref (self->connection);
  g_free (self);
}
