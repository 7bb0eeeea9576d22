/* NonetPaper: the two common sizes of paper. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  NONET_PAPER_A4,
  NONET_PAPER_LETTER,
} NonetPaper;

/* In points, of which an inch has 72. */
typedef struct
{
  double width, height;
} NonetPageSize;

NonetPaper nonet_paper_get_for_locale (void);
/* Upright. */
NonetPageSize nonet_paper_get_size (NonetPaper paper);

G_END_DECLS
