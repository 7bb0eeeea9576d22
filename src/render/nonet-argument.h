/* The part that NonetMarks play in a picture: what makes way for them, and the shapes that are
 * drawn for them. Their digits are written with all the others.
 */

#pragma once

#include "render/nonet-picture.h"

G_BEGIN_DECLS

/* Takes out of @scene whatever would compete with its marks. Its board becomes @board, a copy
 * whose notes are the small digits to write. Returns whether those are the argument's own.
 */
gboolean nonet_argument_clear_stage (NonetScene *scene, NonetBoard *board);

/* The hatching of the other area, which goes straight onto the backgrounds. */
void nonet_argument_draw_hatching (const NonetPicture *picture);
void nonet_argument_draw_outlines (const NonetPicture *picture);

G_END_DECLS
