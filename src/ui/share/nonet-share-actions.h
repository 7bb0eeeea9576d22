/* The window’s actions “share” and “copy”, for the puzzle on a desk. */

#pragma once

#include <gtk/gtk.h>

#include "store/nonet-desk.h"

G_BEGIN_DECLS

/* @desk must outlive @window. */
void nonet_share_actions_add (GtkApplicationWindow *window, NonetDesk *desk);

G_END_DECLS
