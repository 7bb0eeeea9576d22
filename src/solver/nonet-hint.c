#include "config.h"

#include "solver/nonet-hint.h"

#include "solver/nonet-solver.h"

static int
find_fewest_candidates (const NonetPosition *position)
{
  int best = nonet_cells_first (position->empty);

  NONET_FOREACH_CELL (cell, position->empty)
    if (nonet_digits_count (position->candidates[cell]) <
        nonet_digits_count (position->candidates[best]))
      best = cell;

  return best;
}

int
nonet_hint_find_cell (const NonetRules *rules, const guint8 grid[NONET_CELLS], NonetBudget *budget)
{
  NonetPosition position;
  NonetStep step;

  nonet_position_init (&position, rules, grid);

  while (nonet_solver_find_step (&position, budget, &step))
    {
      if (step.digit != 0)
        return step.cell;

      nonet_step_apply (&step, &position);
    }

  return find_fewest_candidates (&position);
}
