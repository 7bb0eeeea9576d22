/* Rooms as rows of the database. */

#pragma once

#include "server/database/nonet-database.h"
#include "server/nonet-room.h"

G_BEGIN_DECLS

/* Replaces the room's rows, or removes them if it has closed. */
gboolean nonet_room_rows_write (NonetDatabase *database, const NonetRoom *room, GError **error);
/* Every NonetRoom by its code, with nobody online. */
GHashTable *nonet_room_rows_read (NonetDatabase *database, GError **error);

G_END_DECLS
