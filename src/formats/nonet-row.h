/* NonetRow: what one line of grid text is, judged without the lines around it. */

#pragma once

#include "core/nonet-grid.h"

G_BEGIN_DECLS

typedef enum
{
  NONET_ROW_OTHER,   /* prose, or a whole puzzle */
  NONET_ROW_BORDER,  /* or other decoration */
  NONET_ROW_CELLS,   /* of any number */
  NONET_ROW_MARKS,   /* nine groups of candidates */
  NONET_ROW_VOID,    /* a ruling or empty fields: a row if the grid writes its blanks so */
  NONET_ROW_FOREIGN, /* with the letters or numbers of a larger size, unless it is prose */
} NonetRowKind;

typedef struct
{
  NonetRowKind kind;
  int width;
  char blank; /* the symbol of its blanks if that also makes rulings; a space for empty fields */
  NonetDigits cells[NONET_SIDE];
  guint placed; /* bit n is set if a player filled the cell n */
} NonetRow;

NonetRow nonet_row_parse (const char *text);

G_END_DECLS
