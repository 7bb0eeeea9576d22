#include "config.h"

#include "generator/nonet-minimal.h"

#include "generator/nonet-generator.h"
#include "generator/nonet-pick.h"
#include "solver/nonet-search.h"

NonetPuzzle *
nonet_minimal_deal (NonetMode mode, NonetRandom *random)
{
  g_autoptr (NonetPuzzle) easy = nonet_generator_deal (mode, NONET_LEVEL_EASY, random, NULL, NULL);
  NonetCells untried = easy->given_cells;
  guint8 givens[NONET_CELLS];

  memcpy (givens, easy->givens, sizeof givens);

  while (untried != 0)
    {
      int cell = nonet_pick_cell (random, untried);

      untried &= ~nonet_cells_of (cell);
      givens[cell] = 0;
      if (nonet_search_solve (easy->rules, givens, NULL, NULL) != NONET_SOLUTIONS_ONE)
        givens[cell] = easy->givens[cell];
    }

  return nonet_puzzle_new (easy->rules, givens, NONET_LEVEL_NONE);
}
