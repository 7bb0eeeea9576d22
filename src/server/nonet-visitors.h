/* NonetVisitors: what each address is using, to hold it to its limits. Nothing of it is stored. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Counts events over a period that starts with the first of them. Start with a zeroed one. */
typedef struct
{
  gint64 end;
  gint64 count;
} NonetTally;

/* Adds @events, and returns the count of this period. */
gint64 nonet_tally_add (NonetTally *self, int events, GTimeSpan period);

/* It lasts while it has a connection or a room, or a tally runs. */
typedef struct
{
  int connections;
  int rooms;
  NonetTally requests;
  NonetTally wrong_codes;
} NonetVisitor;

typedef GHashTable NonetVisitors;

NonetVisitors *nonet_visitors_new (void);
NonetVisitor *nonet_visitors_get (NonetVisitors *self, GInetAddress *address);
void nonet_visitors_sweep (NonetVisitors *self);

G_END_DECLS
