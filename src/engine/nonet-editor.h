/* NonetEditor: the draft of a puzzle, with its history and a verdict that follows each edit.
 *
 * It emits "changed" for the draft, and "judged" when the verdict has come. It belongs to the main
 * thread.
 */

#pragma once

#include <glib-object.h>

#include "engine/nonet-verdict.h"

G_BEGIN_DECLS

/* The draft at one moment. */
typedef struct
{
  NonetSketch sketch;
  char *title; /* neither is NULL */
  char *author;
  char *description; /* of the puzzle that was loaded, or NULL */
  gboolean replaced; /* the next version is another puzzle */
} NonetVersion;

NonetVersion *nonet_version_new (const NonetSketch *sketch, const char *title, const char *author);
void nonet_version_free (NonetVersion *self);

#define NONET_TYPE_EDITOR (nonet_editor_get_type ())
G_DECLARE_FINAL_TYPE (NonetEditor, nonet_editor, NONET, EDITOR, GObject)

NonetEditor *nonet_editor_new (void);

/* Each is valid until the next change. The verdict is NULL while it is being worked out. */
const NonetVersion *nonet_editor_get_version (NonetEditor *self);
const NonetVerdict *nonet_editor_get_verdict (NonetEditor *self);
/* NULL unless the verdict is one solution. */
NonetPuzzle *nonet_editor_dup_puzzle (NonetEditor *self);

/* To @amend is to make the edit part of the last step of the history. */
void nonet_editor_set_sketch (NonetEditor *self, const NonetSketch *sketch, gboolean amend);
/* A run of these is one step. */
void nonet_editor_set_texts (NonetEditor *self, const char *title, const char *author);
/* Both put another puzzle in the draft's place, as a step that can be undone. */
void nonet_editor_load (NonetEditor *self, const NonetPuzzle *puzzle);
void nonet_editor_clear (NonetEditor *self);

gboolean nonet_editor_can_undo (NonetEditor *self);
gboolean nonet_editor_can_redo (NonetEditor *self);
void nonet_editor_undo (NonetEditor *self);
void nonet_editor_redo (NonetEditor *self);

/* What is worth keeping, oldest first: up to @most replaced drafts, then the present one. The
 * array borrows its versions.
 */
GPtrArray *nonet_editor_list_drafts (NonetEditor *self, guint most);
/* Copies such a list to the start of the history. Edits that were made already stay on top. */
void nonet_editor_restore (NonetEditor *self, const GPtrArray *drafts);

G_END_DECLS
