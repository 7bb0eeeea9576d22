/* Cases for test-techniques.c: a position where a technique must fire, and a near miss where it
 * must not. Each list of cases ends with an empty one.
 *
 * A position is an empty grid and a list of edits. An edit is rows, a slash, columns, a sign and
 * digits: "12/3-45" takes 4 and 5 out of column 3 in rows 1 and 2, "=" leaves only those digits,
 * "!" places one, and "+" makes the cells a cage with that sum. A comma joins blocks of cells.
 * An edit of 81 digits and dots places a whole grid.
 */

#pragma once

#include "core/nonet-mode.h"

G_BEGIN_DECLS

typedef struct
{
  const char *id;
  NonetMode mode;
  const char *position;
  const char *effect;
  const char *near_miss;
  const char *cells; /* the evidence of the first step, if it has any */
  int sum;
  gboolean broad_only;
} Case;

#define CLASSIC NONET_MODE_CLASSIC
#define JIGSAW NONET_MODE_JIGSAW
#define DIAGONAL NONET_MODE_DIAGONAL
#define KILLER NONET_MODE_KILLER

extern const Case chain_cases[];
extern const Case pattern_cases[];
extern const Case total_cases[];

G_END_DECLS
