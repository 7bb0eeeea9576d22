/* NonetContinueRow: one saved game on the Continue page. It reads the save when it is given it.
 *
 * Its button emits "delete".
 */

#pragma once

#include "store/nonet-store.h"
#include "ui/widgets/nonet-puzzle-row.h"

#define NONET_TYPE_CONTINUE_ROW (nonet_continue_row_get_type ())
G_DECLARE_FINAL_TYPE (NonetContinueRow, nonet_continue_row, NONET, CONTINUE_ROW, NonetPuzzleRow)

/* For a game that is unfinished, or one that is @deleted. */
GtkWidget *nonet_continue_row_new (gboolean deleted);

void nonet_continue_row_bind (NonetContinueRow *self, NonetStore *store, NonetSavedGame *saved);
void nonet_continue_row_unbind (NonetContinueRow *self);

NonetSavedGame *nonet_continue_row_get_saved (NonetContinueRow *self);
/* NULL until the save has been read, or if it cannot be. */
const NonetGameState *nonet_continue_row_get_state (NonetContinueRow *self);
