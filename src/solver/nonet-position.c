#include "config.h"

#include "solver/nonet-position.h"

void
nonet_position_init (NonetPosition *self, const NonetRules *rules, const guint8 grid[NONET_CELLS])
{
  NonetCells seen[NONET_SIDE + 1] = { 0 };

  *self = (NonetPosition){ .rules = rules, .empty = nonet_grid_find (grid, 0) };
  memcpy (self->digits, grid, sizeof self->digits);

  NONET_FOREACH_CELL (cell, NONET_ALL_CELLS & ~self->empty)
    seen[grid[cell]] |= rules->peers[cell];

  for (int digit = 1; digit <= NONET_SIDE; digit++)
    {
      self->places[digit] = self->empty & ~seen[digit];

      NONET_FOREACH_CELL (cell, self->places[digit])
        self->candidates[cell] |= nonet_digits_of (digit);
    }
}

void
nonet_position_place (NonetPosition *self, int cell, int digit)
{
  NonetCells others = ~nonet_cells_of (cell);

  NONET_FOREACH_DIGIT (candidate, self->candidates[cell])
    self->places[candidate] &= others;

  self->empty &= others;
  self->candidates[cell] = 0;
  self->digits[cell] = digit;
  nonet_position_remove (self, self->rules->peers[cell], digit);
}

void
nonet_position_remove (NonetPosition *self, NonetCells cells, int digit)
{
  NONET_FOREACH_CELL (cell, cells & self->places[digit])
    self->candidates[cell] &= ~nonet_digits_of (digit);

  self->places[digit] &= ~cells;
}
