#include "config.h"

#include "server/nonet-connection.h"

struct _NonetConnection
{
  GFilterInputStream parent_instance;

  GSocket *socket;
  GIOStream *stream;
  NonetClient *client;
  gint64 bytes;
  gint64 deadline;

  gboolean drained;   /* the last read found nothing, and nothing has come since */
  GPtrArray *sources; /* ready unless drained */
};

static void pollable_init (GPollableInputStreamInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NonetConnection,
                               nonet_connection,
                               G_TYPE_FILTER_INPUT_STREAM,
                               G_IMPLEMENT_INTERFACE (G_TYPE_POLLABLE_INPUT_STREAM, pollable_init))

static GPollableInputStream *
get_base (gpointer self)
{
  return G_POLLABLE_INPUT_STREAM (G_FILTER_INPUT_STREAM (self)->base_stream);
}

static void
set_drained (NonetConnection *self, gboolean drained)
{
  self->drained = drained;

  for (guint i = self->sources->len; i > 0; i--)
    if (g_source_is_destroyed (self->sources->pdata[i - 1]))
      g_ptr_array_remove_index_fast (self->sources, i - 1);
    else
      g_source_set_ready_time (self->sources->pdata[i - 1], drained ? -1 : 0);
}

static gssize
read_nonblocking (GPollableInputStream *stream, void *buffer, gsize count, GError **error)
{
  NonetConnection *self = NONET_CONNECTION (stream);
  GError *cause = NULL;
  gssize got;

  if (self->bytes == 0)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE, "Too much input");
      nonet_connection_allow_time (self, 0);
      return -1;
    }

  got = g_pollable_input_stream_read_nonblocking (get_base (self), buffer,
                                                  MIN (count, (gsize)self->bytes), NULL, &cause);
  self->bytes -= MAX (got, 0);
  set_drained (self, g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK));
  if (cause != NULL)
    g_propagate_error (error, cause);

  return got;
}

static gboolean
is_readable (GPollableInputStream *stream)
{
  return g_pollable_input_stream_is_readable (get_base (stream));
}

static GSource *
create_source (GPollableInputStream *stream, GCancellable *cancellable)
{
  NonetConnection *self = NONET_CONNECTION (stream);
  GSource *source = g_pollable_source_new_full (stream, NULL, cancellable);

  g_ptr_array_add (self->sources, g_source_ref (source));
  set_drained (self, self->drained);
  return source;
}

static void
pollable_init (GPollableInputStreamInterface *iface)
{
  iface->read_nonblocking = read_nonblocking;
  iface->is_readable = is_readable;
  iface->create_source = create_source;
}

/* libsoup has written all that it will. Without the shutdown, closing TLS could wait for the peer.
 */
static gboolean
nonet_connection_close (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  nonet_connection_shut_down (NONET_CONNECTION (stream));
  return TRUE;
}

static void
nonet_connection_finalize (GObject *object)
{
  NonetConnection *self = NONET_CONNECTION (object);

  g_ptr_array_unref (self->sources);
  g_object_unref (self->stream);
  g_object_unref (self->socket);

  G_OBJECT_CLASS (nonet_connection_parent_class)->finalize (object);
}

static void
nonet_connection_class_init (NonetConnectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nonet_connection_finalize;
  G_INPUT_STREAM_CLASS (klass)->close_fn = nonet_connection_close;
}

static void
nonet_connection_init (NonetConnection *self)
{
  self->sources = g_ptr_array_new_with_free_func ((GDestroyNotify)g_source_unref);
}

NonetConnection *
nonet_connection_new (GSocket *socket, GIOStream *stream)
{
  NonetConnection *self = g_object_new (NONET_TYPE_CONNECTION, "base-stream",
                                        g_io_stream_get_input_stream (stream), NULL);

  self->socket = g_object_ref (socket);
  self->stream = g_object_ref (stream);
  return self;
}

GIOStream *
nonet_connection_dup_stream (NonetConnection *self)
{
  return g_simple_io_stream_new (G_INPUT_STREAM (self),
                                 g_io_stream_get_output_stream (self->stream));
}

int
nonet_connection_get_fd (NonetConnection *self)
{
  return g_socket_get_fd (self->socket);
}

void
nonet_connection_wake (NonetConnection *self)
{
  set_drained (self, FALSE);
}

void
nonet_connection_release (NonetConnection *self)
{
  nonet_connection_set_client (self, NULL);
  g_ptr_array_set_size (self->sources, 0);
}

void
nonet_connection_set_client (NonetConnection *self, NonetClient *client)
{
  if (self->client != NULL)
    self->client->connections--;
  if (client != NULL)
    client->connections++;

  self->client = client;
}

NonetClient *
nonet_connection_get_client (NonetConnection *self)
{
  return self->client;
}

void
nonet_connection_allow_bytes (NonetConnection *self, gint64 bytes)
{
  self->bytes = bytes;
}

void
nonet_connection_allow_time (NonetConnection *self, gint64 milliseconds)
{
  self->deadline = g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND;
}

gboolean
nonet_connection_is_overdue (NonetConnection *self)
{
  return g_get_monotonic_time () >= self->deadline;
}

gboolean
nonet_connection_is_write_blocked (NonetConnection *self)
{
  return (g_socket_condition_check (self->socket, G_IO_OUT) & G_IO_OUT) == 0;
}

void
nonet_connection_shut_down (NonetConnection *self)
{
  g_socket_shutdown (self->socket, TRUE, TRUE, NULL);
}
