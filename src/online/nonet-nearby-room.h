/* NonetNearbyRoom: a room that somebody announces on the local network. It never changes.
 *
 * Anybody can announce anything, so it may be false. It is well formed, and its text is plain.
 */

#pragma once

#include "protocol/nonet-wire.h"

#define NONET_TYPE_NEARBY_ROOM (nonet_nearby_room_get_type ())
G_DECLARE_FINAL_TYPE (NonetNearbyRoom, nonet_nearby_room, NONET, NEARBY_ROOM, GObject)

/* From the address, port and TXT records ("aay") of a service. NULL unless they describe a room. */
NonetNearbyRoom *nonet_nearby_room_new (const char *address, guint16 port, GVariant *texts);

const char *nonet_nearby_room_get_server (NonetNearbyRoom *self);
const char *nonet_nearby_room_get_code (NonetNearbyRoom *self);
const char *nonet_nearby_room_get_nickname (NonetNearbyRoom *self);
NonetCategory nonet_nearby_room_get_category (NonetNearbyRoom *self);
