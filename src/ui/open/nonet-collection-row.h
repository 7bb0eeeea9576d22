/* NonetCollectionRow: one entry in the list of a collection. It works only while it is on screen.
 */

#pragma once

#include <adwaita.h>

#include "engine/nonet-collection-item.h"
#include "store/nonet-desk.h"

G_BEGIN_DECLS

#define NONET_TYPE_COLLECTION_ROW (nonet_collection_row_get_type ())
G_DECLARE_FINAL_TYPE (NonetCollectionRow, nonet_collection_row, NONET, COLLECTION_ROW, AdwBin)

/* @desk must outlive the row. */
GtkWidget *nonet_collection_row_new (NonetDesk *desk);
/* @item may be NULL. @position counts from 0. */
void nonet_collection_row_set_item (NonetCollectionRow *self,
                                    NonetCollectionItem *item,
                                    guint position);

G_END_DECLS
