/* The shortened notation in which SudokuPad writes JSON before compressing it. */

#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* Takes plain JSON too. In the notation, numbers come back as strings. */
JsonNode *nonet_sudokupad_notation_parse (const char *text, GError **error);

G_END_DECLS
