#include "config.h"

#include "server/nonet-listener.h"

#include <errno.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>

#include "protocol/nonet-protocol.h"

#define CONNECTION_KEY "nonet-connection"
#define BACKLOG 512
#define HEADER_BYTES 8192
#define SEND_BUFFER_BYTES 65536
#define SWEEP_MS 250
#define CLOSING_MS 200
/* This many connections over a limit are told why they are refused. Any more are just closed. */
#define SPARE_CONNECTIONS 16

struct _NonetListener
{
  SoupServer *server;
  NonetClients *clients;
  const NonetLimits *limits;
  GTlsCertificate *certificate;
  gboolean trust_proxy;

  GSocket *socket;
  guint accept_id;
  guint sweep_id;

  GHashTable *connections; /* each until libsoup has closed it */

  /* GLib's main loop polls every descriptor on every turn, which takes milliseconds with thousands.
   * So it gets only this one, which stands for all the connections.
   */
  int epoll_fd;
  guint epoll_id;
};

/* A connection on its way to libsoup. */
typedef struct
{
  SoupServer *server;
  NonetConnection *connection;
  GSocketAddress *local;
  GSocketAddress *remote;
} Arrival;

static gboolean
wake_connections (int fd, GIOCondition condition, gpointer data)
{
  struct epoll_event events[BACKLOG];
  int count = epoll_wait (fd, events, BACKLOG, 0);

  for (int i = 0; i < count; i++)
    nonet_connection_wake (events[i].data.ptr);

  return G_SOURCE_CONTINUE;
}

static gboolean
has_ended (gpointer connection, gpointer value, gpointer data)
{
  NonetListener *self = data;

  if (!g_input_stream_is_closed (connection))
    return FALSE;

  epoll_ctl (self->epoll_fd, EPOLL_CTL_DEL, nonet_connection_get_fd (connection), NULL);
  nonet_connection_release (connection);
  return TRUE;
}

static void
arrival_free (Arrival *arrival)
{
  g_object_unref (arrival->connection);
  g_clear_object (&arrival->local);
  g_clear_object (&arrival->remote);
  g_free (arrival);
}

static void
hand_over (Arrival *arrival)
{
  g_autoptr (GIOStream) stream = nonet_connection_dup_stream (arrival->connection);

  /* From a request, libsoup leads back only to this address. */
  g_object_set_data (G_OBJECT (arrival->remote), CONNECTION_KEY, arrival->connection);
  soup_server_accept_iostream (arrival->server, stream, arrival->local, arrival->remote, NULL);
}

NonetConnection *
nonet_listener_get_connection (SoupServerMessage *message)
{
  return g_object_get_data (G_OBJECT (soup_server_message_get_remote_address (message)),
                            CONNECTION_KEY);
}

static void
on_handshake (GObject *source, GAsyncResult *result, gpointer data)
{
  Arrival *arrival = data;

  if (g_tls_connection_handshake_finish (G_TLS_CONNECTION (source), result, NULL))
    hand_over (arrival);
  else
    g_input_stream_close (G_INPUT_STREAM (arrival->connection), NULL, NULL);

  arrival_free (arrival);
}

static NonetClient *
find_client (NonetListener *self, GSocketAddress *address)
{
  return nonet_clients_get (self->clients,
                            g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (address)));
}

static gboolean
has_space (NonetListener *self, const NonetClient *client, int spare, GError **error)
{
  if (g_hash_table_size (self->connections) > self->limits->connections + spare)
    return nonet_protocol_fail (error, NONET_PROTOCOL_ERROR_BUSY);

  return client == NULL || client->connections <= self->limits->address_connections + spare ||
         nonet_protocol_fail (error, NONET_PROTOCOL_ERROR_TOO_MANY);
}

static GIOStream *
open_stream (NonetListener *self, GSocket *socket)
{
  g_autoptr (GIOStream) plain =
      G_IO_STREAM (g_socket_connection_factory_create_connection (socket));

  g_socket_set_option (socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  g_socket_set_option (socket, SOL_SOCKET, SO_SNDBUF, SEND_BUFFER_BYTES, NULL);

  return self->certificate != NULL ? g_tls_server_connection_new (plain, self->certificate, NULL)
                                   : g_steal_pointer (&plain);
}

static void
watch (NonetListener *self, NonetConnection *connection)
{
  struct epoll_event event = { EPOLLIN | EPOLLET, { .ptr = connection } };

  if (epoll_ctl (self->epoll_fd, EPOLL_CTL_ADD, nonet_connection_get_fd (connection), &event) != 0)
    nonet_connection_shut_down (connection);
}

static void
add_connection (NonetListener *self, GSocket *socket)
{
  g_autoptr (GSocketAddress) remote = g_socket_get_remote_address (socket, NULL);
  g_autoptr (GIOStream) stream = NULL;
  NonetClient *client;
  Arrival *arrival;

  if (remote == NULL)
    return;

  client = self->trust_proxy ? NULL : find_client (self, remote);
  stream =
      has_space (self, client, SPARE_CONNECTIONS - 1, NULL) ? open_stream (self, socket) : NULL;
  if (stream == NULL)
    return;

  arrival = g_new (Arrival, 1);
  *arrival = (Arrival){ self->server, nonet_connection_new (socket, stream),
                        g_socket_get_local_address (socket, NULL), g_steal_pointer (&remote) };
  nonet_connection_set_client (arrival->connection, client);
  nonet_connection_allow_time (arrival->connection, self->limits->idle);
  nonet_connection_allow_bytes (arrival->connection, HEADER_BYTES);
  g_hash_table_add (self->connections, g_object_ref (arrival->connection));
  watch (self, arrival->connection);

  if (self->certificate != NULL)
    {
      g_tls_connection_handshake_async (G_TLS_CONNECTION (stream), G_PRIORITY_DEFAULT, NULL,
                                        on_handshake, arrival);
      return;
    }

  hand_over (arrival);
  arrival_free (arrival);
}

static gboolean
on_incoming (GSocket *listening, GIOCondition condition, gpointer data)
{
  NonetListener *self = data;
  g_autoptr (GError) error = NULL;

  g_hash_table_foreach_remove (self->connections, has_ended, self);

  for (int i = 0; i < BACKLOG && error == NULL; i++)
    {
      g_autoptr (GSocket) socket = g_socket_accept (listening, NULL, &error);

      if (socket != NULL)
        add_connection (self, socket);
    }

  if (error == NULL || error->code == G_IO_ERROR_WOULD_BLOCK)
    return G_SOURCE_CONTINUE;

  /* Out of descriptors, most likely. Trying again at once would only spin. */
  self->accept_id = 0;
  return G_SOURCE_REMOVE;
}

static void
start_accepting (NonetListener *self)
{
  g_autoptr (GSource) source = g_socket_create_source (self->socket, G_IO_IN, NULL);

  g_source_set_callback (source, G_SOURCE_FUNC (on_incoming), self, NULL);
  self->accept_id = g_source_attach (source, NULL);
}

static void
shut_down_if_overdue (gpointer connection, gpointer value, gpointer data)
{
  if (nonet_connection_is_overdue (connection))
    nonet_connection_shut_down (connection);
}

static gboolean
sweep (gpointer data)
{
  NonetListener *self = data;

  g_hash_table_foreach_remove (self->connections, has_ended, self);
  g_hash_table_foreach (self->connections, shut_down_if_overdue, NULL);
  nonet_clients_sweep (self->clients);

  if (self->socket != NULL && self->accept_id == 0)
    start_accepting (self);

  return G_SOURCE_CONTINUE;
}

NonetListener *
nonet_listener_new (SoupServer *server,
                    NonetClients *clients,
                    const NonetLimits *limits,
                    GTlsCertificate *certificate,
                    gboolean trust_proxy)
{
  NonetListener *self = g_new (NonetListener, 1);

  *self = (NonetListener){ server, clients, limits, certificate, trust_proxy };
  self->connections = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);
  self->epoll_fd = epoll_create1 (EPOLL_CLOEXEC);
  if (self->epoll_fd < 0)
    g_error ("Cannot watch connections: %s", g_strerror (errno));

  self->epoll_id = g_unix_fd_add (self->epoll_fd, G_IO_IN, wake_connections, NULL);
  self->sweep_id = g_timeout_add (SWEEP_MS, sweep, self);
  return self;
}

static GSocketAddress *
parse_address (const char *text, GError **error)
{
  g_autoptr (GSocketConnectable) parsed = g_network_address_parse (text, NONET_PROTOCOL_PORT, NULL);
  GSocketAddress *address = NULL;

  if (parsed != NULL)
    {
      const char *host = g_network_address_get_hostname (G_NETWORK_ADDRESS (parsed));

      address = g_inet_socket_address_new_from_string (
          g_str_equal (host, "localhost") ? "127.0.0.1" : host,
          g_network_address_get_port (G_NETWORK_ADDRESS (parsed)));
    }

  if (address == NULL)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("It is not an IP address and a port."));

  return address;
}

char *
nonet_listener_listen (NonetListener *self, const char *address, GError **error)
{
  g_autoptr (GSocketAddress) wanted = parse_address (address, error);
  g_autoptr (GSocketAddress) bound = NULL;
  g_autofree char *name = NULL;

  if (wanted != NULL)
    self->socket = g_socket_new (g_socket_address_get_family (wanted), G_SOCKET_TYPE_STREAM,
                                 G_SOCKET_PROTOCOL_TCP, error);
  if (self->socket == NULL)
    return NULL;

  g_socket_set_blocking (self->socket, FALSE);
  g_socket_set_listen_backlog (self->socket, BACKLOG);
  if (g_socket_bind (self->socket, wanted, TRUE, error) && g_socket_listen (self->socket, error))
    bound = g_socket_get_local_address (self->socket, error);
  if (bound == NULL)
    return NULL;

  start_accepting (self);
  name = g_socket_connectable_to_string (G_SOCKET_CONNECTABLE (bound));
  return g_strconcat (self->certificate != NULL ? "https://" : "http://", name, NULL);
}

gboolean
nonet_listener_is_private (NonetListener *self)
{
  g_autoptr (GSocketAddress) bound = g_socket_get_local_address (self->socket, NULL);

  return !self->trust_proxy && bound != NULL &&
         g_inet_address_get_is_loopback (
             g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (bound)));
}

/* Only the last entry is the proxy's own. Whatever precedes it came from the client. */
static NonetClient *
find_forwarded (NonetListener *self, SoupServerMessage *message)
{
  const char *list = soup_message_headers_get_list (
      soup_server_message_get_request_headers (message), "X-Forwarded-For");
  g_autoptr (GInetAddress) address = NULL;

  if (list != NULL)
    {
      const char *comma = strrchr (list, ',');
      g_autofree char *last = g_strdup (comma != NULL ? comma + 1 : list);

      address = g_inet_address_new_from_string (g_strstrip (last));
    }

  return address != NULL ? nonet_clients_get (self->clients, address)
                         : find_client (self, soup_server_message_get_remote_address (message));
}

gboolean
nonet_listener_admit (NonetListener *self, SoupServerMessage *message, GError **error)
{
  NonetConnection *connection = nonet_listener_get_connection (message);
  NonetClient *client;

  if (self->trust_proxy)
    nonet_connection_set_client (connection, find_forwarded (self, message));

  client = nonet_connection_get_client (connection);
  if (nonet_rate_counter_add (&client->requests, 1, G_TIME_SPAN_MINUTE) >
      self->limits->request_rate)
    return nonet_protocol_fail (error, NONET_PROTOCOL_ERROR_TOO_FAST);

  if (self->socket == NULL)
    return nonet_protocol_fail (error, NONET_PROTOCOL_ERROR_BUSY);

  return has_space (self, client, 0, error);
}

static void
shorten_deadline (gpointer connection, gpointer value, gpointer data)
{
  nonet_connection_allow_time (connection, CLOSING_MS);
}

void
nonet_listener_stop (NonetListener *self)
{
  g_clear_handle_id (&self->accept_id, g_source_remove);
  g_clear_object (&self->socket);
  g_hash_table_foreach (self->connections, shorten_deadline, NULL);
}

gboolean
nonet_listener_is_busy (NonetListener *self)
{
  g_hash_table_foreach_remove (self->connections, has_ended, self);
  return g_hash_table_size (self->connections) > 0;
}

void
nonet_listener_free (NonetListener *self)
{
  nonet_listener_stop (self);
  g_source_remove (self->sweep_id);
  g_source_remove (self->epoll_id);
  close (self->epoll_fd);
  g_hash_table_unref (self->connections);
  g_free (self);
}
