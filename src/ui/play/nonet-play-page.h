/* The page that hosts the session's game: an ordinary one, or a daily stage. */

#pragma once

#include "ui/widgets/nonet-services.h"

/* It is a NonetGameView. */
GtkWidget *nonet_play_page_new (const NonetServices *services);
