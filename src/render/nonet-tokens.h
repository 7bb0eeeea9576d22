/* The small digits of an argument, each on a token whose shape tells its part, and the digit that
 * the argument proposes.
 */

#pragma once

#include "render/nonet-lettering.h"
#include "render/nonet-picture.h"

G_BEGIN_DECLS

/* Draws the notes of the empty @cell, in @small. @large is for the proposed digit. */
void nonet_tokens_draw (const NonetPicture *picture,
                        int cell,
                        NonetLettering *small,
                        NonetLettering *large);

G_END_DECLS
