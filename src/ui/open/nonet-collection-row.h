/* NonetCollectionRow: one entry in the list of a collection. */

#pragma once

#include "engine/nonet-collection-item.h"
#include "store/nonet-session.h"
#include "ui/widgets/nonet-puzzle-row.h"

#define NONET_TYPE_COLLECTION_ROW (nonet_collection_row_get_type ())
G_DECLARE_FINAL_TYPE (NonetCollectionRow,
                      nonet_collection_row,
                      NONET,
                      COLLECTION_ROW,
                      NonetPuzzleRow)

/* @session must outlive the row. */
GtkWidget *nonet_collection_row_new (NonetSession *session);
/* @item may be NULL. @position counts from 0. */
void nonet_collection_row_set_item (NonetCollectionRow *self,
                                    NonetCollectionItem *item,
                                    guint position);
/* Rating runs only while the row is in view. */
void nonet_collection_row_set_in_view (NonetCollectionRow *self, gboolean in_view);
