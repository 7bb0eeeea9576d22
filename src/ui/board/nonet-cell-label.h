/* A cell in words, for a screen reader. */

#pragma once

#include "render/nonet-scene.h"

G_BEGIN_DECLS

/* Its place and content, then all else that @scene shows of it. */
char *nonet_cell_label_new (const NonetScene *scene, int cell);

G_END_DECLS
