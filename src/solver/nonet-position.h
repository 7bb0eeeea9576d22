/* NonetPosition: the digits and candidates that techniques reason about. A small value. */

#pragma once

#include "core/nonet-rules.h"

/* Read the fields freely, but change them through the functions, which keep them in agreement. */
typedef struct
{
  const NonetRules *rules; /* not owned */
  NonetCells empty;
  NonetCells given_cells; /* at first, all that are filled; may be set to the puzzle's own */
  NonetCells places[NONET_SIDE + 1];   /* by digit: the empty cells that can take it */
  NonetDigits candidates[NONET_CELLS]; /* by cell; none in a filled one */
  guint8 digits[NONET_CELLS];
} NonetPosition;

/* An empty cell starts with every digit that no peer holds. Cage sums are left to techniques. */
void nonet_position_init (NonetPosition *self,
                          const NonetRules *rules,
                          const guint8 grid[NONET_CELLS]);
/* Fills an empty cell, and removes @digit from its peers. */
void nonet_position_place (NonetPosition *self, int cell, int digit);
void nonet_position_remove (NonetPosition *self, NonetCells cells, int digit);
/* A few of the cells that hold @digit, which see as many of @cells as all of them do. */
NonetCells nonet_position_find_blockers (const NonetPosition *self, NonetCells cells, int digit);

/* The far ends of the strong links from @cells, which are places of @digit: each is the one other
 * place in some house.
 */
NonetCells nonet_position_find_linked (const NonetPosition *self, NonetCells cells, int digit);

/* The candidates of @cells, taken together. */
static inline NonetDigits
nonet_position_collect (const NonetPosition *self, NonetCells cells)
{
  NonetDigits digits = 0;

  NONET_FOREACH_CELL (cell, cells)
    digits |= self->candidates[cell];

  return digits;
}

static inline int
nonet_position_count_candidates (const NonetPosition *self)
{
  int count = 0;

  for (int digit = 1; digit <= NONET_SIDE; digit++)
    count += nonet_cells_count (self->places[digit]);

  return count;
}

/* By cell, the digits that it may end with: its candidates, or the one that is placed. */
typedef struct
{
  const NonetRules *rules; /* not owned */
  NonetDigits digits[NONET_CELLS];
} NonetOptions;

/* Any cell but @cells has none. */
static inline NonetOptions
nonet_position_get_options (const NonetPosition *self, NonetCells cells)
{
  NonetOptions options = { self->rules };

  NONET_FOREACH_CELL (cell, cells)
    options.digits[cell] = self->candidates[cell] | nonet_digits_of (self->digits[cell]);

  return options;
}

/* Those of @cells that have several options. */
static inline NonetCells
nonet_options_get_open (const NonetOptions *self, NonetCells cells)
{
  NONET_FOREACH_CELL (cell, cells)
    if ((self->digits[cell] & (self->digits[cell] - 1)) == 0)
      cells &= ~nonet_cells_of (cell);

  return cells;
}

/* Those of @cells that have the same @digits as the first of them. */
static inline NonetCells
nonet_cells_find_alike (NonetCells cells, const NonetDigits digits[NONET_CELLS])
{
  int first = nonet_cells_first (cells);

  NONET_FOREACH_CELL (cell, cells)
    if (digits[cell] != digits[first])
      cells &= ~nonet_cells_of (cell);

  return cells;
}

/* The highest digit, or 0 for the empty set. */
static inline int
nonet_digits_last (NonetDigits digits)
{
  return 31 - __builtin_clz ((guint)digits << 1 | 1);
}

/* The digits from @least on, which may be any number. */
static inline NonetDigits
nonet_digits_from (int least)
{
  return (NONET_ALL_DIGITS << CLAMP (least - 1, 0, NONET_SIDE)) & NONET_ALL_DIGITS;
}
