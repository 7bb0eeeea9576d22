/* The player's preferences. */

#pragma once

#include <gio/gio.h>

#include "core/nonet-kind.h"

G_BEGIN_DECLS

/* The one GSettings of the program. It finds its schema under any prefix. */
GSettings *nonet_settings_get (void);

NonetKind nonet_settings_get_last_kind (void);

G_END_DECLS
