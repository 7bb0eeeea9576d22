/* NonetTable: a room at work, with its players' channels and its jobs.
 *
 * Players hear of a change only once it is on the disk, so a crash takes back nothing that they
 * were told. Progress alone goes straight across.
 */

#pragma once

#include "server/database/nonet-archive.h"
#include "server/nonet-channel.h"
#include "server/nonet-dealer.h"

G_BEGIN_DECLS

/* What the tables share. */
typedef struct
{
  const NonetLimits *limits;
  NonetArchive *archive;
  NonetDealer *dealer;
  gint64 (*get_time) (gpointer data);
  gpointer data;
} NonetTableServices;

typedef struct _NonetTable NonetTable;

/* Takes @room. It counts among the rooms of @creator, which may be NULL, until it is freed. */
NonetTable *nonet_table_new (const NonetTableServices *services,
                             NonetRoom *room,
                             NonetVisitor *creator);
/* Only while it is not busy. */
void nonet_table_free (NonetTable *self);

NonetRoom *nonet_table_get_room (NonetTable *self);
gboolean nonet_table_is_busy (NonetTable *self);

/* Saves the room, and returns TRUE to @task, which it takes, once that is done. */
void nonet_table_save (NonetTable *self, GTask *task);
/* Sends away whoever is still connected to @seat. */
void nonet_table_vacate (NonetTable *self, int seat);
/* Replaces the seat's earlier socket, if it has one. */
void nonet_table_connect (NonetTable *self,
                          int seat,
                          SoupWebsocketConnection *socket,
                          NonetLine *line);
void nonet_table_tick (NonetTable *self);
/* Sends the players away and saves the room as it stands. */
void nonet_table_stop (NonetTable *self);

G_END_DECLS
