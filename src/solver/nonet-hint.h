/* Chooses the cell for a hint. */

#pragma once

#include "core/nonet-budget.h"
#include "core/nonet-rules.h"

G_BEGIN_DECLS

/* The empty cell that the easiest steps fill next; where no technique applies, the one with the
 * fewest candidates. Every digit in @grid must be right. NONET_NO_CELL for a full grid.
 */
int nonet_hint_find_cell (const NonetRules *rules,
                          const guint8 grid[NONET_CELLS],
                          NonetBudget *budget);

G_END_DECLS
