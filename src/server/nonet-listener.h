/* NonetListener: accepts connections, with TLS or without, and hands them to libsoup. */

#pragma once

#include <libsoup/soup.h>

#include "server/nonet-connection.h"
#include "server/nonet-limits.h"

typedef struct _NonetListener NonetListener;

/* @certificate may be NULL. With @trust_proxy, X-Forwarded-For tells whom a request is from. */
NonetListener *nonet_listener_new (SoupServer *server,
                                   NonetClients *clients,
                                   const NonetLimits *limits,
                                   GTlsCertificate *certificate,
                                   gboolean trust_proxy);
void nonet_listener_free (NonetListener *self);

/* Takes "ADDRESS:PORT", and returns the URL with the port that it got. */
char *nonet_listener_listen (NonetListener *self, const char *address, GError **error);
/* Whether only this computer can reach it: it listens on loopback, and for no proxy. */
gboolean nonet_listener_is_private (NonetListener *self);
/* Accepts no more, and gives the connections a moment to end. */
void nonet_listener_stop (NonetListener *self);
gboolean nonet_listener_is_busy (NonetListener *self);

/* Holds a request whose headers have come to the limits of its address and of the server. */
gboolean nonet_listener_admit (NonetListener *self, SoupServerMessage *message, GError **error);
NonetConnection *nonet_listener_get_connection (SoupServerMessage *message);
