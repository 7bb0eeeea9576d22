/* A Classic puzzle on one line, as 81 cells among any other fields. */

#pragma once

#include "core/nonet-grid.h"

G_BEGIN_DECLS

/* FALSE without an error if nothing in @text is meant as a puzzle. */
gboolean nonet_line_parse (const char *text, guint8 givens[NONET_CELLS], GError **error);

G_END_DECLS
