/* Starts nonet-server as a child process, which the kernel ends when the app does. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* For the main thread, whose end is what ends the child. With a @port of 0 any free one is taken.
 * The child is ended if it does not listen within seconds.
 */
void nonet_child_start_async (const char *address,
                              guint16 port,
                              const char *folder,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
/* Gives the child once it listens, and its @port. */
GSubprocess *nonet_child_start_finish (GAsyncResult *result, guint16 *port, GError **error);

G_END_DECLS
