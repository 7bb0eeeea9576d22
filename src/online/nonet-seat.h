/* NonetSeat: what is kept of a battle, so that it can carry on after the app restarts.
 *
 * Its file holds the token, so only the user can read it. data/docs/storage.md describes it.
 */

#pragma once

#include "engine/nonet-progress.h"
#include "protocol/nonet-seating.h"

G_BEGIN_DECLS

typedef struct
{
  char *server;
  gboolean hosted; /* by this computer */
  NonetTicket ticket;
  int round;               /* the one that the progress belongs to */
  NonetProgress *progress; /* may be NULL */
} NonetSeat;

NonetSeat *nonet_seat_new (const char *server, gboolean hosted);
void nonet_seat_free (NonetSeat *self);

/* These block. Reading gives NULL without an error if no seat is kept, and sets a file that it
 * cannot read aside.
 */
NonetSeat *nonet_seat_read (const char *path, GError **error);
gboolean nonet_seat_write (const NonetSeat *self, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetSeat, nonet_seat_free)

G_END_DECLS
