#include "config.h"

#include "generator/nonet-draft.h"

#include "solver/nonet-solver.h"

void
nonet_draft_start (const NonetDraft *self, NonetCells cells, NonetPosition *position)
{
  guint8 grid[NONET_CELLS] = { 0 };

  NONET_FOREACH_CELL (cell, cells)
    grid[cell] = self->solution[cell];

  nonet_position_init (position, self->rules, grid);
}

gboolean
nonet_draft_is_too_easy (const NonetDraft *self)
{
  NonetPosition position;

  nonet_draft_start (self, self->given_cells, &position);

  return nonet_solver_reach (&position, NONET_ALL_CELLS, self->recipe->tier - 1,
                             NONET_READING_BROAD, self->budget);
}
