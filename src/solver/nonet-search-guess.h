/* NonetSearchGuesser: chooses where exact search guesses, and learns from its contradictions.
 *
 * Guessing where rules keep breaking finds the hard core of a puzzle, which is then not refuted
 * again under every unrelated guess.
 */

#pragma once

#include "core/nonet-random.h"
#include "solver/nonet-search-state.h"

G_BEGIN_DECLS

typedef struct
{
  NonetRandom *random; /* NULL to guess the same way each time */
  float blame[NONET_CELLS];
  float step; /* what the next contradiction weighs */
} NonetSearchGuesser;

typedef struct
{
  int cell;
  int digit;
} NonetSearchGuess;

void nonet_search_guesser_init (NonetSearchGuesser *self, NonetRandom *random);
/* Shares the blame for one contradiction among @cells. */
void nonet_search_guesser_blame (NonetSearchGuesser *self, NonetCells cells);
/* @state has open cells, each with several candidates. */
NonetSearchGuess nonet_search_guesser_choose (NonetSearchGuesser *self,
                                              const NonetSearchState *state);

G_END_DECLS
