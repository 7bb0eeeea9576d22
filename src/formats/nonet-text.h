/* NonetText: reads plain text, in which puzzles stand as lines or grids among headers and prose. */

#pragma once

#include "formats/nonet-format.h"

G_BEGIN_DECLS

NonetText *nonet_text_new (void);
void nonet_text_free (NonetText *self);

/* Whether grids were read that must be taken before the source is read on. */
gboolean nonet_text_has_grid (const NonetText *self);
/* NULL and no error if the grid was no new puzzle. */
NonetPuzzle *nonet_text_take_grid (NonetReaderState *state, GError **error);

/* Whether @grid is taken for the solution or a position of @previous, and for no new puzzle. */
gboolean nonet_text_continues (const guint8 grid[NONET_CELLS], const guint8 previous[NONET_CELLS]);

G_END_DECLS
