/* NonetEditorBoard: shows a draft with its faults, and moves the pen over it. One Tab stop. */

#pragma once

#include <gtk/gtk.h>

#include "engine/nonet-pen.h"
#include "render/nonet-scene.h"

G_BEGIN_DECLS

#define NONET_TYPE_EDITOR_BOARD (nonet_editor_board_get_type ())
G_DECLARE_FINAL_TYPE (NonetEditorBoard, nonet_editor_board, NONET, EDITOR_BOARD, GtkWidget)

/* Call it once, before the board is shown. @pen must outlive the board. */
void nonet_editor_board_set_pen (NonetEditorBoard *self, NonetPen *pen);
/* Catches up with the pen's draft, verdict, selection and tool. */
void nonet_editor_board_refresh (NonetEditorBoard *self);
const NonetScene *nonet_editor_board_get_scene (NonetEditorBoard *self);

G_END_DECLS
