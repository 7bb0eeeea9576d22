/* NonetSearchState: where each digit may still go, at one node of exact search. Copied to guess. */

#pragma once

#include "core/nonet-rules.h"

G_BEGIN_DECLS

/* The arrays are indexed by digit - 1. */
typedef struct
{
  NonetCells places[NONET_SIDE];   /* the cells that hold the digit or still could */
  NonetCells open;                 /* the cells that hold no digit yet */
  NonetCells culprits;             /* after a contradiction, the cells of the broken rule */
  NonetHouses lacking[NONET_SIDE]; /* the houses that do not hold the digit yet */
} NonetSearchState;

/* FALSE if two of @givens clash. */
gboolean nonet_search_state_init (NonetSearchState *self,
                                  const NonetRules *rules,
                                  const guint8 givens[NONET_CELLS]);
/* Leaves @digit as the only candidate of @cell, for the next pass to place. */
void nonet_search_state_assume (NonetSearchState *self, int cell, int digit);
/* Places singles until none is left, or returns FALSE at a contradiction. @scanned holds the places
 * when this last returned, or zeros, and is brought up to date.
 */
gboolean nonet_search_state_place_singles (NonetSearchState *self,
                                           const NonetRules *rules,
                                           NonetCells scanned[NONET_SIDE]);

NonetDigits nonet_search_state_get_candidates (const NonetSearchState *self, int cell);
/* Writes the solution, once no cell is open. */
void nonet_search_state_to_grid (const NonetSearchState *self, guint8 grid[NONET_CELLS]);

G_END_DECLS
