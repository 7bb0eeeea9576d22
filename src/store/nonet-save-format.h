/* A game's progress as JSON, whole or as a patch. data/docs/storage.md describes both. */

#pragma once

#include <json-glib/json-glib.h>

#include "engine/nonet-progress.h"

G_BEGIN_DECLS

#define NONET_SAVE_VERSION 1

JsonObject *nonet_save_format_write (const NonetProgress *progress);
NonetProgress *nonet_save_format_read (JsonObject *save, GError **error);
/* The save of a refereed game has no solution, and is always “playing”: the rest is its referee's.
 */
NonetProgress *nonet_save_format_read_refereed (JsonObject *save, GError **error);

/* What brings a save of the revision before up to @progress. */
JsonObject *nonet_save_format_write_patch (const NonetProgress *progress);
/* Does nothing unless @patch is whole and follows straight on from @progress. */
void nonet_save_format_apply_patch (NonetProgress *progress, JsonObject *patch);

G_END_DECLS
