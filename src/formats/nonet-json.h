/* A puzzle as Nonet's own JSON object. */

#pragma once

#include <json-glib/json-glib.h>

#include "core/nonet-puzzle.h"

G_BEGIN_DECLS

NonetPuzzle *nonet_json_to_puzzle (JsonNode *node, GError **error);
/* @solution may be NULL. */
JsonNode *nonet_json_from_puzzle (const NonetPuzzle *puzzle, const guint8 *solution);

G_END_DECLS
