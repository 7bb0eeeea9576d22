/* NonetText: reads plain text, in which puzzles stand as lines or grids among headers and prose. */

#pragma once

#include "formats/nonet-format.h"

G_BEGIN_DECLS

NonetText *nonet_text_new (void);
void nonet_text_free (NonetText *self);

/* Whether @grid is taken for the solution or a position of @previous, and for no new puzzle. */
gboolean nonet_text_continues (const guint8 grid[NONET_CELLS], const guint8 previous[NONET_CELLS]);

G_END_DECLS
