/* The arrows of an argument, and the bands that bind the cells of a group. */

#pragma once

#include "render/nonet-picture.h"

G_BEGIN_DECLS

void nonet_arrows_draw (const NonetPicture *picture);

G_END_DECLS
