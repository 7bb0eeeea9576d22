/* NonetDraftFile: brings back an editor's draft from disk, and saves it at each change.
 *
 * It emits "problem" with a sentence for the player. It belongs to the main thread.
 */

#pragma once

#include "engine/nonet-editor.h"

G_BEGIN_DECLS

#define NONET_TYPE_DRAFT_FILE (nonet_draft_file_get_type ())
G_DECLARE_FINAL_TYPE (NonetDraftFile, nonet_draft_file, NONET, DRAFT_FILE, GObject)

/* @editor must be new. It may be edited at once, while the file is still being read. */
NonetDraftFile *nonet_draft_file_new (const char *folder, NonetEditor *editor);

G_END_DECLS
