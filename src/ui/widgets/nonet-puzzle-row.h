/* NonetPuzzleRow: the base of a row that shows a thumbnail beside some lines of plain text.
 *
 * It must be the child of a GtkListItem. The lines become the name of that item, and are kept from
 * screen readers, which would read them again after it.
 */

#pragma once

#include <adwaita.h>

#include "ui/widgets/nonet-thumbnail.h"

#define NONET_TYPE_PUZZLE_ROW (nonet_puzzle_row_get_type ())
G_DECLARE_DERIVABLE_TYPE (NonetPuzzleRow, nonet_puzzle_row, NONET, PUZZLE_ROW, AdwBin)

struct _NonetPuzzleRowClass
{
  AdwBinClass parent_class;
};

NonetThumbnail *nonet_puzzle_row_get_thumbnail (NonetPuzzleRow *self);
void nonet_puzzle_row_add_suffix (NonetPuzzleRow *self, GtkWidget *suffix);
/* A line that is NULL is left out. */
void nonet_puzzle_row_set_lines (NonetPuzzleRow *self,
                                 const char *title,
                                 const char *detail,
                                 const char *note,
                                 const char *status);
