/* NonetScene: what a picture of a board shows. Plain data that borrows its puzzle and board. */

#pragma once

#include "core/nonet-board.h"
#include "core/nonet-marks.h"

G_BEGIN_DECLS

typedef struct
{
  const NonetPuzzle *puzzle;
  const NonetBoard *board; /* NULL for the givens alone */

  NonetCells selected; /* tinted strongly, with a ring round their outline */
  NonetCells cursor;   /* the cell that arrows move from, marked when several are selected */
  NonetCells lit;      /* tinted faintly: what the selection sees */
  int digit;           /* its copies are tinted, in notes too; 0 for none */
  NonetCells places;   /* marked as where that digit can still go */
  NonetCells wrong;    /* in the colour of a mistake, and with a mark besides */

  const NonetMarks *marks; /* or NULL; highlights, colours and other notes make way for them */

  gboolean emblem;  /* cages and diagonals are tinted strongly, to tell the mode at any size */
  gboolean covered; /* a paused game: only the empty frame, which needs no puzzle */

  /* How strongly, from 0 to 1, a passing animation lights each cell. */
  float glow[NONET_CELLS];
} NonetScene;

G_END_DECLS
