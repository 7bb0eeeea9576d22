#include "config.h"

#include "online/nonet-uplink.h"

#include <libsoup/soup.h>

#include "online/nonet-exchange.h"
#include "online/nonet-meter.h"
#include "online/nonet-trouble.h"
#include "protocol/nonet-event.h"

/* In milliseconds. */
#define FIRST_DELAY 200
#define LONGEST_DELAY 5000
/* What may arrive without completing a message. libsoup reads a backlog before it parses any. */
#define BACKLOG_SIZE ((gsize)64 * NONET_EVENT_MAX_SIZE)

struct _NonetUplink
{
  GObject parent_instance;

  char *server;
  char *token;
  guint timeout;
  GCancellable *cancellable;

  SoupWebsocketConnection *socket;
  NonetMeter *meter; /* the socket's */
  guint ping_id;
  guint silence_id;

  guint delay;
  guint retry_id;
};

G_DEFINE_FINAL_TYPE (NonetUplink, nonet_uplink, G_TYPE_OBJECT)

enum
{
  EVENT,
  DROPPED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void dial (NonetUplink *self);

static gboolean
is_open (SoupWebsocketConnection *socket)
{
  return socket != NULL &&
         soup_websocket_connection_get_state (socket) == SOUP_WEBSOCKET_STATE_OPEN;
}

/* The socket lives on until it has closed, which libsoup sees to within seconds. */
static void
hang_up (NonetUplink *self)
{
  SoupWebsocketConnection *socket = g_steal_pointer (&self->socket);

  g_clear_handle_id (&self->ping_id, g_source_remove);
  g_clear_handle_id (&self->silence_id, g_source_remove);
  g_clear_object (&self->meter);

  if (socket == NULL)
    return;

  g_signal_handlers_disconnect_by_data (socket, self);

  if (soup_websocket_connection_get_state (socket) == SOUP_WEBSOCKET_STATE_CLOSED)
    {
      g_object_unref (socket);
      return;
    }

  g_signal_connect (socket, "closed", G_CALLBACK (g_object_unref), NULL);
  if (is_open (socket))
    soup_websocket_connection_close (socket, SOUP_WEBSOCKET_CLOSE_NORMAL, NULL);
}

static void
on_retry (gpointer data)
{
  NonetUplink *self = data;

  self->retry_id = 0;
  dial (self);
}

/* Takes over @error. The delay is spread, so that a restarted server is not rushed. */
static void
drop (NonetUplink *self, GError *error)
{
  int delay = (int)self->delay;

  hang_up (self);
  self->retry_id = g_timeout_add_once (g_random_int_range (delay / 2, delay), on_retry, self);
  self->delay = MIN (self->delay * 2, LONGEST_DELAY);

  g_signal_emit (self, signals[DROPPED], 0, error);
  g_error_free (error);
}

static void
on_silence (gpointer data)
{
  NonetUplink *self = data;

  self->silence_id = 0;
  drop (self, nonet_trouble_new (NONET_TROUBLE_SLOW));
}

static void
expect_message (NonetUplink *self)
{
  g_clear_handle_id (&self->silence_id, g_source_remove);
  self->silence_id = g_timeout_add_once (self->timeout, on_silence, self);
  nonet_meter_allow (self->meter, BACKLOG_SIZE);
}

static gboolean
on_ping_due (gpointer self)
{
  nonet_uplink_send (self, &(NonetRequest){ NONET_REQUEST_PING });

  return G_SOURCE_CONTINUE;
}

static void
on_message (NonetUplink *self, SoupWebsocketDataType type, GBytes *message)
{
  g_auto (NonetEvent) event = { 0 };
  GError *error = NULL;
  gsize length;
  const char *text = g_bytes_get_data (message, &length);

  if (length > NONET_EVENT_MAX_SIZE)
    {
      drop (self, nonet_trouble_new (NONET_TROUBLE_TOO_LARGE));
      return;
    }

  if (!nonet_event_read (&event, text, length, &error))
    {
      drop (self, nonet_trouble_explain (error));
      return;
    }

  expect_message (self);

  /* Only a connection that has lasted earns a quick retry. */
  if (event.type == NONET_EVENT_PONG)
    self->delay = FIRST_DELAY;
  else
    g_signal_emit (self, signals[EVENT], 0, &event);
}

static void
on_closed (NonetUplink *self)
{
  drop (self, nonet_trouble_new (NONET_TROUBLE_DROPPED));
}

static void
on_error (NonetUplink *self, const GError *error)
{
  NonetTrouble code = NONET_TROUBLE_DROPPED;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE) ||
      g_error_matches (error, SOUP_WEBSOCKET_ERROR, SOUP_WEBSOCKET_CLOSE_TOO_BIG))
    code = NONET_TROUBLE_TOO_LARGE;
  else if (error->domain == SOUP_WEBSOCKET_ERROR)
    code = NONET_TROUBLE_NONSENSE;

  drop (self, nonet_trouble_new (code));
}

static void
open_socket (NonetUplink *self, GIOStream *stream)
{
  g_autoptr (GUri) uri = g_uri_parse (self->server, SOUP_HTTP_URI_FLAGS, NULL);
  g_autoptr (GIOStream) metered = NULL;

  self->meter = nonet_meter_new (stream);
  metered =
      g_simple_io_stream_new (G_INPUT_STREAM (self->meter), g_io_stream_get_output_stream (stream));
  self->socket = soup_websocket_connection_new (metered, uri, SOUP_WEBSOCKET_CONNECTION_CLIENT,
                                                NULL, NULL, NULL);

  g_signal_connect_swapped (self->socket, "message", G_CALLBACK (on_message), self);
  g_signal_connect_swapped (self->socket, "error", G_CALLBACK (on_error), self);
  g_signal_connect_swapped (self->socket, "closed", G_CALLBACK (on_closed), self);

  self->ping_id =
      g_timeout_add (MIN (NONET_PING_SECONDS * 1000, self->timeout / 2), on_ping_due, self);
  expect_message (self);
}

static void
on_upgraded (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GIOStream) stream = nonet_exchange_upgrade_finish (result, &error);

  if (stream != NULL)
    open_socket (self, stream);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    drop (self, g_steal_pointer (&error));
}

static void
dial (NonetUplink *self)
{
  nonet_exchange_upgrade_async (self->server, self->token, self->timeout, self->cancellable,
                                on_upgraded, self);
}

static void
nonet_uplink_finalize (GObject *object)
{
  NonetUplink *self = NONET_UPLINK (object);

  g_free (self->server);
  g_free (self->token);
  g_object_unref (self->cancellable);

  G_OBJECT_CLASS (nonet_uplink_parent_class)->finalize (object);
}

static void
nonet_uplink_class_init (NonetUplinkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nonet_uplink_finalize;

  signals[EVENT] = g_signal_new ("event", NONET_TYPE_UPLINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[DROPPED] = g_signal_new ("dropped", NONET_TYPE_UPLINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
nonet_uplink_init (NonetUplink *self)
{
  self->cancellable = g_cancellable_new ();
  self->delay = FIRST_DELAY;
}

NonetUplink *
nonet_uplink_new (const char *server, const char *token, guint timeout)
{
  NonetUplink *self = g_object_new (NONET_TYPE_UPLINK, NULL);

  self->server = g_strdup (server);
  self->token = g_strdup (token);
  self->timeout = timeout;
  dial (self);

  return self;
}

void
nonet_uplink_send (NonetUplink *self, const NonetRequest *request)
{
  g_autofree char *text = nonet_request_write (request);
  g_autoptr (SoupWebsocketConnection) socket = NULL;

  g_return_if_fail (NONET_IS_UPLINK (self));

  if (!is_open (self->socket))
    return;

  /* A failed write is signalled at once. The caller hears of it later, when the socket closes. */
  socket = g_object_ref (self->socket);
  g_signal_handlers_block_by_func (socket, on_error, self);
  soup_websocket_connection_send_text (socket, text);
  g_signal_handlers_unblock_by_func (socket, on_error, self);
}

void
nonet_uplink_close (NonetUplink *self)
{
  g_return_if_fail (NONET_IS_UPLINK (self));

  g_cancellable_cancel (self->cancellable);
  g_clear_handle_id (&self->retry_id, g_source_remove);
  hang_up (self);
  g_object_unref (self);
}
