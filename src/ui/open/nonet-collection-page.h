/* NonetCollectionPage: the list of a collection. It emits "chosen" with a puzzle’s position. */

#pragma once

#include <adwaita.h>

#include "engine/nonet-collection.h"
#include "store/nonet-desk.h"

G_BEGIN_DECLS

#define NONET_TYPE_COLLECTION_PAGE (nonet_collection_page_get_type ())
G_DECLARE_FINAL_TYPE (NonetCollectionPage, nonet_collection_page, NONET, COLLECTION_PAGE, AdwBin)

/* @desk must outlive the page. */
GtkWidget *nonet_collection_page_new (NonetDesk *desk, NonetCollection *collection);

G_END_DECLS
