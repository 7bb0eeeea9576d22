/* NonetUplink: the WebSocket of one seat. It pings, notices silence, and connects again after
 * every failure, more slowly each time, until it is closed.
 *
 * Signals:
 *   event     with a NonetEvent that has been validated; the handler may take what it owns
 *   dropped   with a GError: the connection, or a try at one, failed
 */

#pragma once

#include <glib-object.h>

#include "protocol/nonet-request.h"

G_BEGIN_DECLS

#define NONET_TYPE_UPLINK (nonet_uplink_get_type ())
G_DECLARE_FINAL_TYPE (NonetUplink, nonet_uplink, NONET, UPLINK, GObject)

/* @timeout is how many milliseconds the server may stay silent. */
NonetUplink *nonet_uplink_new (const char *server, const char *token, guint timeout);
/* Does nothing while there is no connection. */
void nonet_uplink_send (NonetUplink *self, const NonetRequest *request);
/* Lets what was sent go out, emits nothing more, and drops the caller's reference. */
void nonet_uplink_close (NonetUplink *self);

G_END_DECLS
