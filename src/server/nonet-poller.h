/* NonetPoller: wakes the lines that have input, through one descriptor.
 *
 * GLib's main loop polls every descriptor on every turn, which takes milliseconds with thousands.
 */

#pragma once

#include "server/nonet-line.h"

G_BEGIN_DECLS

typedef struct _NonetPoller NonetPoller;

NonetPoller *nonet_poller_new (void);
void nonet_poller_free (NonetPoller *self);

/* Takes no reference. */
void nonet_poller_add (NonetPoller *self, NonetLine *line);
void nonet_poller_remove (NonetPoller *self, NonetLine *line);

G_END_DECLS
