/* Hands a puzzle to others: through the clipboard, or as a file. */

#pragma once

#include <adwaita.h>

#include "engine/nonet-game.h"

/* The dialog never shows the puzzle, whose game may be paused. */
void nonet_share_dialog_show (GtkWindow *parent, NonetGame *game);
/* Copies @puzzle as text, and says so in a toast. */
void nonet_share_copy (GtkWindow *window, NonetPuzzle *puzzle);
