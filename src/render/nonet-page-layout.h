/* NonetPageLayout: where things go on a page of any size, upright or on its side. A small value. */

#pragma once

#include <cairo.h>

#include "render/nonet-paper.h"

G_BEGIN_DECLS

#define NONET_MAX_PER_PAGE 6

typedef struct
{
  cairo_rectangle_t caption;
  cairo_rectangle_t board;
  cairo_rectangle_t rule; /* of no height where the board needs the room */
} NonetSlot;

typedef struct
{
  double text_size; /* of a caption; other text is sized from it */
  cairo_rectangle_t header;
  cairo_rectangle_t footer;
  NonetSlot slots[NONET_MAX_PER_PAGE]; /* in reading order */
} NonetPageLayout;

/* Takes the rows and columns that give the largest boards. */
NonetPageLayout nonet_page_layout_fit (NonetPageSize size, int per_page);

G_END_DECLS
