/* A Classic puzzle on one line, as 81 cells among any other fields. */

#pragma once

#include "formats/nonet-table.h"

/* FALSE without an error if nothing in @text is meant as a puzzle. */
gboolean nonet_puzzle_line_parse (const char *text, NonetTable *table, GError **error);
/* Whether one of the fields is a map of regions. */
gboolean nonet_puzzle_line_find_map (const char *text, NonetTable *map);
