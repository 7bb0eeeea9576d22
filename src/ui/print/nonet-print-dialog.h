/* The dialog that prints puzzles or saves them as a PDF. */

#pragma once

#include <gtk/gtk.h>

#include "engine/nonet-game.h"

G_BEGIN_DECLS

/* @game may be NULL. While it is paused, the preview does not show its puzzle. If the dialog is
 * open already, it is raised.
 */
void nonet_print_dialog_show (GtkWindow *parent, NonetGame *game);

G_END_DECLS
