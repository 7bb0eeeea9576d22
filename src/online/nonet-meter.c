#include "config.h"

#include "online/nonet-meter.h"

struct _NonetMeter
{
  GInputStream parent_instance;

  GIOStream *connection;
  gsize allowed;
  gboolean was_read;
};

static void pollable_init (GPollableInputStreamInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NonetMeter,
                               nonet_meter,
                               G_TYPE_INPUT_STREAM,
                               G_IMPLEMENT_INTERFACE (G_TYPE_POLLABLE_INPUT_STREAM, pollable_init))

static GPollableInputStream *
get_base (GPollableInputStream *stream)
{
  return G_POLLABLE_INPUT_STREAM (g_io_stream_get_input_stream (NONET_METER (stream)->connection));
}

static gboolean
is_readable (GPollableInputStream *stream)
{
  return g_pollable_input_stream_is_readable (get_base (stream));
}

/* Until the first read it is ready at once: TLS may hold bytes that came with the handshake's
 * answer, and its own source wakes only for new ones.
 */
static GSource *
create_source (GPollableInputStream *stream, GCancellable *cancellable)
{
  g_autoptr (GSource) base = NONET_METER (stream)->was_read
                                 ? g_pollable_input_stream_create_source (get_base (stream), NULL)
                                 : g_timeout_source_new (0);

  return g_pollable_source_new_full (stream, base, cancellable);
}

static gssize
read_nonblocking (GPollableInputStream *stream, void *buffer, gsize count, GError **error)
{
  NonetMeter *self = NONET_METER (stream);
  gssize length;

  self->was_read = TRUE;

  if (self->allowed == 0)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE, "Over the allowance");
      return -1;
    }

  length = g_pollable_input_stream_read_nonblocking (get_base (stream), buffer,
                                                     MIN (count, self->allowed), NULL, error);
  if (length > 0)
    self->allowed -= length;

  return length;
}

static void
pollable_init (GPollableInputStreamInterface *iface)
{
  iface->is_readable = is_readable;
  iface->create_source = create_source;
  iface->read_nonblocking = read_nonblocking;
}

static void
nonet_meter_finalize (GObject *object)
{
  g_object_unref (NONET_METER (object)->connection);

  G_OBJECT_CLASS (nonet_meter_parent_class)->finalize (object);
}

static void
nonet_meter_class_init (NonetMeterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nonet_meter_finalize;
}

static void
nonet_meter_init (NonetMeter *self)
{
}

NonetMeter *
nonet_meter_new (GIOStream *connection)
{
  NonetMeter *self = g_object_new (NONET_TYPE_METER, NULL);

  self->connection = g_object_ref (connection);

  return self;
}

void
nonet_meter_allow (NonetMeter *self, gsize size)
{
  g_return_if_fail (NONET_IS_METER (self));

  self->allowed = size;
}
