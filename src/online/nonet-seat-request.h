/* A request that creates or joins a room, and leaves no seat behind if the player cancels it. */

#pragma once

#include "online/nonet-http.h"
#include "protocol/nonet-wire.h"

/* Gets either a @ticket or an @error. */
typedef void (*NonetSeatRequestFunc) (gpointer data,
                                      const NonetTicket *ticket,
                                      const GError *error);

/* @func is never called once @cancellable is cancelled. The request still runs to its end, since
 * the server may have had it, and then gives up any seat that it got.
 */
void nonet_seat_request_send (const NonetHttpRequest *request,
                              GCancellable *cancellable,
                              NonetSeatRequestFunc func,
                              gpointer data);
