/* NonetWindow: the header bar and the pages, and the messages that belong to no one page. */

#pragma once

#include <adwaita.h>

#include "store/nonet-desk.h"

G_BEGIN_DECLS

#define NONET_TYPE_WINDOW (nonet_window_get_type ())
G_DECLARE_FINAL_TYPE (NonetWindow, nonet_window, NONET, WINDOW, AdwApplicationWindow)

NonetWindow *nonet_window_new (GtkApplication *application, NonetDesk *desk);

void nonet_window_show_board (NonetWindow *self);

G_END_DECLS
