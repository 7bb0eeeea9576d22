/* The part of the painter that draws the NonetMarks of an explanation. */

#pragma once

#include "render/nonet-painting.h"

/* Takes out of @scene whatever would compete with its marks. Its board becomes @board, a copy
 * whose notes are the small digits to draw. Returns whether those come from the marks.
 */
gboolean nonet_marks_painter_prepare (NonetScene *scene, NonetBoard *board);

/* The hatching of the other area, which goes straight onto the backgrounds. */
void nonet_marks_painter_draw_hatching (const NonetPainting *painting);
void nonet_marks_painter_draw_outlines (const NonetPainting *painting);
/* Also the bands that bind the cells of a group. */
void nonet_marks_painter_draw_arrows (const NonetPainting *painting);
/* The small digits of an empty @cell, each on a token: a shape that tells its part in the step. */
void nonet_marks_painter_draw_tokens (const NonetPainting *painting, int cell);
/* Strokes the outlines of their digits, with the current line. */
void nonet_marks_painter_draw_token_rims (const NonetPainting *painting, int cell);
/* The numbers of the rows and the columns, on tabs that stick out of the frame. They keep clear of
 * outside clues: on the far side if that has none, or else by leaving a gap.
 */
void nonet_marks_painter_draw_coordinates (const NonetPainting *painting);
