/* NonetChannel: a player's WebSocket. It lets through only sound requests, within the limits. */

#pragma once

#include <libsoup/soup.h>

#include "protocol/nonet-event.h"
#include "protocol/nonet-request.h"
#include "server/nonet-limits.h"
#include "server/nonet-line.h"

G_BEGIN_DECLS

typedef struct _NonetChannel NonetChannel;

/* @request is NULL when the channel has ended, and should be freed. */
typedef void (*NonetChannelFunc) (const NonetRequest *request, gpointer data);

NonetChannel *nonet_channel_new (SoupWebsocketConnection *socket,
                                 NonetLine *line,
                                 const NonetLimits *limits,
                                 NonetChannelFunc func,
                                 gpointer data);
/* Closes the socket, once what was sent has gone. */
void nonet_channel_free (NonetChannel *self);

/* These never call back. */
void nonet_channel_send (NonetChannel *self, const NonetEvent *event);
void nonet_channel_send_error (NonetChannel *self, NonetProtocolError code);

G_END_DECLS
