/* Removes the candidates that the sums of exact search rule out. */

#pragma once

#include "solver/nonet-search-state.h"
#include "solver/nonet-search-sums.h"

G_BEGIN_DECLS

/* The same candidates as a state's, by cell, which is how sums read them. It may lag behind. */
typedef struct
{
  NonetCells places[NONET_SIDE];
  NonetDigits candidates[NONET_CELLS];
  NonetCells changed; /* the cells whose sums are due another look */
} NonetSearchView;

void nonet_search_view_init (NonetSearchView *self);

/* Looks once at each of @sums in which a cell has changed. FALSE at a contradiction. */
gboolean nonet_search_narrow (NonetSearchState *state,
                              NonetSearchView *view,
                              const NonetRules *rules,
                              const NonetSearchSums *sums);

G_END_DECLS
