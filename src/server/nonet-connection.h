/* NonetConnection: the input of one client's socket, with a limit on its bytes and a deadline.
 *
 * libsoup bounds neither the time that a peer may take nor a message that comes in fragments. It
 * reads through this stream, so the bounds hold before anything is buffered.
 */

#pragma once

#include "server/nonet-clients.h"

#define NONET_TYPE_CONNECTION (nonet_connection_get_type ())

G_DECLARE_FINAL_TYPE (NonetConnection, nonet_connection, NONET, CONNECTION, GFilterInputStream)

/* @stream is @socket's own, or TLS over it. */
NonetConnection *nonet_connection_new (GSocket *socket, GIOStream *stream);
/* Reads through @self, and writes straight to the socket. */
GIOStream *nonet_connection_dup_stream (NonetConnection *self);

/* A connection does not watch its own descriptor: it has to be woken when input comes. */
int nonet_connection_get_fd (NonetConnection *self);
void nonet_connection_wake (NonetConnection *self);
/* Once it is closed, lets go of its client and of the sources that would keep it alive. */
void nonet_connection_release (NonetConnection *self);

/* Counts the connection among the connections of @client, which may be NULL. */
void nonet_connection_set_client (NonetConnection *self, NonetClient *client);
NonetClient *nonet_connection_get_client (NonetConnection *self);

/* Each replaces what was allowed before. */
void nonet_connection_allow_bytes (NonetConnection *self, gint64 bytes);
void nonet_connection_allow_time (NonetConnection *self, gint64 milliseconds);

gboolean nonet_connection_is_overdue (NonetConnection *self);
/* Whether the peer has stopped reading what it is sent. */
gboolean nonet_connection_is_write_blocked (NonetConnection *self);
/* Whoever reads the connection then finds its end, and lets go of it. */
void nonet_connection_shut_down (NonetConnection *self);
