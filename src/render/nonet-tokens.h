/* NonetTokens: the small digits of an argument, each on a token whose shape tells its part, and the
 * digit that the argument proposes.
 */

#pragma once

#include "render/nonet-picture.h"

G_BEGIN_DECLS

typedef struct _NonetTokens NonetTokens;

NonetTokens *nonet_tokens_new (const char *font_family);
void nonet_tokens_free (NonetTokens *self);

/* Draws the notes of @cell, which is empty, as the scene's marks have them. */
void nonet_tokens_draw (NonetTokens *self, const NonetPicture *picture, int cell);

G_END_DECLS
