/* NonetConstraint: a rule beyond houses and cages: a kind, cells in order, and a number. A value.
 *
 * Each kind is a file in constraints/. Most are made of a primitive: relations between two cells,
 * or a sum. What is here expects a constraint that NonetRules has accepted.
 */

#pragma once

#include "core/nonet-grid.h"

/* Enough for a loop through every cell. */
#define NONET_CONSTRAINT_MAX_CELLS (NONET_CELLS + 1)
#define NONET_MAX_CIRCLE 3
/* What the digits across an X, and across a V, add up to. */
#define NONET_X_SUM 10
#define NONET_V_SUM 5

/* The comments say what the cells and the number are. A number that they do not mention is 0. */
typedef enum
{
  NONET_CONSTRAINT_CAGE,          /* one without a sum: distinct digits, in reading order */
  NONET_CONSTRAINT_ODD,           /* one cell */
  NONET_CONSTRAINT_EVEN,          /* one cell */
  NONET_CONSTRAINT_THERMOMETER,   /* from the bulb; each branch is a constraint */
  NONET_CONSTRAINT_ARROW,         /* the circle, of that number of cells, and then one shaft */
  NONET_CONSTRAINT_WHITE_DOT,     /* two neighbours, and their difference */
  NONET_CONSTRAINT_BLACK_DOT,     /* two neighbours, and their ratio */
  NONET_CONSTRAINT_XV,            /* two neighbours, and their sum: that of an X or a V */
  NONET_CONSTRAINT_WHISPER,       /* a line, and the least difference along it */
  NONET_CONSTRAINT_RENBAN,        /* a line, which may come to a cell twice, as a whisper may */
  NONET_CONSTRAINT_PALINDROME,    /* a line */
  NONET_CONSTRAINT_LITTLE_KILLER, /* the diagonal from the clue, and its sum */
  NONET_CONSTRAINT_SANDWICH,      /* the row or column from the clue, and the sum */

  /* No puzzle states these. A global rule implies them between neighbours that have no mark. */
  NONET_CONSTRAINT_NO_WHITE_DOT, /* the difference that they do not have */
  NONET_CONSTRAINT_NO_BLACK_DOT, /* the ratio that they do not have */
  NONET_CONSTRAINT_NO_XV,
} NonetConstraintKind;

#define NONET_N_STATED_KINDS 13
#define NONET_N_CONSTRAINT_KINDS 16

/* A cell, or a place in the margin: row and column run from -1 to 9. */
typedef struct
{
  int row;
  int column;
} NonetPlace;

typedef struct
{
  NonetConstraintKind kind;
  int number;
  /* Where an outside clue stands, or the cell of its circle that an arrow leaves; else 0, 0. */
  NonetPlace origin;
  int n_cells;
  guint8 cells[NONET_CONSTRAINT_MAX_CELLS];
  NonetCells area; /* the cells as a set, which NonetRules fills in */
} NonetConstraint;

/* The first primitive: the digits that two cells may hold together. */
typedef struct
{
  guint8 cells[2];
  /* By side and digit: what the other cell may hold when cells[side] has that digit. */
  NonetDigits partners[2][NONET_SIDE + 1];
} NonetRelation;

/* The second: the addends, which may repeat, make the total plus the number in the circle. */
typedef struct
{
  NonetCells addends;
  int total;
  int circle_size;
  guint8 circle[NONET_MAX_CIRCLE]; /* the highest place first */
} NonetConstraintSum;

/* What files call it, such as "little-killer". Only a stated kind is found by its id. */
const char *nonet_constraint_kind_get_id (NonetConstraintKind kind);
gboolean nonet_constraint_kind_from_id (const char *id, NonetConstraintKind *kind);
/* Whether its digits all differ, so that its cells are peers: a cage, thermometer or renban. */
gboolean nonet_constraint_kind_is_distinct (NonetConstraintKind kind);
/* Whether its clue stands in the margin. */
gboolean nonet_constraint_kind_is_outside (NonetConstraintKind kind);

/* A cage without a sum. */
NonetConstraint nonet_constraint_from_cage (NonetCells cells);
/* A clue at @origin, with the cells from there to the far edge. It has none if a step of @rows and
 * @columns does not lead into the grid.
 */
NonetConstraint nonet_constraint_from_outside (NonetConstraintKind kind,
                                               int number,
                                               NonetPlace origin,
                                               int rows,
                                               int columns);
/* Checks @self, which may come from a file, fills in its area, and puts its cells in the one order
 * that equal constraints share. Fails with a sentence that names it.
 */
gboolean nonet_constraint_normalize (NonetConstraint *self, GError **error);
/* An order by kind and then by cells, for qsort(). */
int nonet_constraint_compare (const void *self, const void *other);

/* Returns how many relations @self is made of, in order along it; 0 for any other kind. */
int nonet_constraint_list_relations (const NonetConstraint *self,
                                     NonetRelation relations[NONET_CELLS]);
/* FALSE unless @self is a sum: an arrow or a little killer. */
gboolean nonet_constraint_get_sum (const NonetConstraint *self, NonetConstraintSum *sum);

/* @grid has a digit in each of its cells. */
gboolean nonet_constraint_holds (const NonetConstraint *self, const guint8 grid[NONET_CELLS]);
/* The filled cells that leave no way to satisfy it: those that do so alone or as a pair, or else
 * all of them.
 */
NonetCells nonet_constraint_find_clashes (const NonetConstraint *self,
                                          const guint8 grid[NONET_CELLS]);
/* Takes from @candidates what @self rules out. There, a filled cell has its digit as its only
 * candidate. @peers is NonetRules.peers. FALSE if nothing satisfies @self; @candidates are then of
 * no use. It may keep a candidate that only a repeat among peers would allow.
 */
gboolean nonet_constraint_narrow (const NonetConstraint *self,
                                  const NonetCells peers[NONET_CELLS],
                                  NonetDigits candidates[NONET_CELLS]);

/* What the other cell may hold when cells[@side] has one of @digits. */
static inline NonetDigits
nonet_relation_get_partners (const NonetRelation *self, int side, NonetDigits digits)
{
  NonetDigits partners = 0;

  NONET_FOREACH_DIGIT (digit, digits)
    partners |= self->partners[side][digit];

  return partners;
}

static inline gboolean
nonet_place_is_cell (NonetPlace place)
{
  return place.row >= 0 && place.row < NONET_SIDE && place.column >= 0 && place.column < NONET_SIDE;
}

static inline NonetPlace
nonet_place_of (int cell)
{
  return (NonetPlace){ nonet_cell_row (cell), nonet_cell_column (cell) };
}
