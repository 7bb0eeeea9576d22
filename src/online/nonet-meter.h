/* NonetMeter: the input of a connection, which fails with G_IO_ERROR_MESSAGE_TOO_LARGE once more
 * has been read than was allowed. It is for reading without blocking.
 */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define NONET_TYPE_METER (nonet_meter_get_type ())
G_DECLARE_FINAL_TYPE (NonetMeter, nonet_meter, NONET, METER, GInputStream)

NonetMeter *nonet_meter_new (GIOStream *connection);
/* From now on, in the place of what was left. */
void nonet_meter_allow (NonetMeter *self, gsize size);

G_END_DECLS
