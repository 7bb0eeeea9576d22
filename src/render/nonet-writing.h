/* NonetWriting: the part of the painter that draws digits, notes, corner marks and sums. */

#pragma once

#include "render/nonet-picture.h"

G_BEGIN_DECLS

typedef struct _NonetWriting NonetWriting;

NonetWriting *nonet_writing_new (const char *font_family);
void nonet_writing_free (NonetWriting *self);

/* The width that the sum of @cage takes, from the layout's sum_inset on. */
double nonet_writing_measure_sum (NonetWriting *self,
                                  const NonetPicture *picture,
                                  const NonetCage *cage);
void nonet_writing_draw (NonetWriting *self, const NonetPicture *picture);

G_END_DECLS
