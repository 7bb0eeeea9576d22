/* NonetLearnRow: a row that leads to a page of Learn. All its text is plain. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define NONET_TYPE_LEARN_ROW (nonet_learn_row_get_type ())
G_DECLARE_FINAL_TYPE (NonetLearnRow, nonet_learn_row, NONET, LEARN_ROW, GtkListBoxRow)

GtkWidget *nonet_learn_row_new (const char *title, const char *summary);

/* These two show how things stand, which a screen reader hears as @spoken. */
void nonet_learn_row_show_icon (NonetLearnRow *self, const char *icon_name, const char *spoken);
void nonet_learn_row_show_figure (NonetLearnRow *self, const char *figure, const char *spoken);

G_END_DECLS
