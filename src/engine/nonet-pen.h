/* NonetPen: turns keys and strokes into edits of a draft, at a selection. */

#pragma once

#include "engine/nonet-editor.h"
#include "engine/nonet-selection.h"

G_BEGIN_DECLS

typedef enum
{
  NONET_TOOL_GIVENS,
  NONET_TOOL_REGIONS,
  NONET_TOOL_CAGES,
} NonetTool;

typedef struct
{
  NonetEditor *editor; /* both are borrowed */
  NonetSelection *selection;
  NonetTool tool;
  NonetCage begun; /* the cage whose sum has had its first digit only */
} NonetPen;

/* Writes a given or a region's number, or for 0 a blank, and moves on from a single cell. With
 * the cage tool it is the next digit of a sum.
 */
void nonet_pen_type (NonetPen *self, int digit);
void nonet_pen_erase (NonetPen *self);
/* Erases, but from a single cell that holds nothing it first steps back. */
void nonet_pen_backspace (NonetPen *self);
/* With the region tool, adds the selection to the region of @start or else to a new one. */
void nonet_pen_end_stroke (NonetPen *self, int start);

G_END_DECLS
