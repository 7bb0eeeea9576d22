#include "config.h"

#include "solver/nonet-position.h"

/* A word at a time, which is quicker than NONET_FOREACH_CELL in the solver's busiest loop. */
static inline void
flip_candidates (NonetPosition *self, NonetCells cells, int digit)
{
  for (guint64 low = (guint64)cells; low != 0; low &= low - 1)
    self->candidates[__builtin_ctzll (low)] ^= nonet_digits_of (digit);

  for (guint64 high = (guint64)(cells >> 64); high != 0; high &= high - 1)
    self->candidates[64 + __builtin_ctzll (high)] ^= nonet_digits_of (digit);
}

void
nonet_position_init (NonetPosition *self, const NonetRules *rules, const guint8 grid[NONET_CELLS])
{
  NonetCells seen[NONET_SIDE + 1] = { 0 };
  NonetCells empty = 0;

  *self = (NonetPosition){ .rules = rules };
  memcpy (self->digits, grid, sizeof self->digits);

  for (int cell = NONET_CELLS - 1; cell >= 0; cell--)
    {
      empty = empty << 1 | (grid[cell] == 0);
      seen[grid[cell]] |= rules->peers[cell];
    }

  self->empty = empty;
  self->given_cells = NONET_ALL_CELLS & ~empty;

  for (int digit = 1; digit <= NONET_SIDE; digit++)
    {
      self->places[digit] = empty & ~seen[digit];
      flip_candidates (self, self->places[digit], digit);
    }
}

void
nonet_position_place (NonetPosition *self, int cell, int digit)
{
  NonetCells others = ~nonet_cells_of (cell);

  for (int candidate = 1; candidate <= NONET_SIDE; candidate++)
    self->places[candidate] &= others;

  self->empty &= others;
  self->candidates[cell] = 0;
  self->digits[cell] = digit;
  nonet_position_remove (self, self->rules->peers[cell], digit);
}

void
nonet_position_remove (NonetPosition *self, NonetCells cells, int digit)
{
  flip_candidates (self, cells & self->places[digit], digit);
  self->places[digit] &= ~cells;
}

NonetCells
nonet_position_find_blockers (const NonetPosition *self, NonetCells cells, int digit)
{
  NonetCells holders = nonet_grid_find (self->digits, digit);
  NonetCells blockers = 0;

  for (cells &= nonet_rules_get_peers (self->rules, holders); cells != 0;)
    {
      NonetCells most = 0;
      int best = 0;

      NONET_FOREACH_CELL (holder, holders)
        if (nonet_cells_count (self->rules->peers[holder] & cells) > nonet_cells_count (most))
          {
            best = holder;
            most = self->rules->peers[holder] & cells;
          }

      blockers |= nonet_cells_of (best);
      cells &= ~most;
    }

  return blockers;
}

NonetCells
nonet_position_find_linked (const NonetPosition *self, NonetCells cells, int digit)
{
  NonetCells linked = 0;

  NONET_FOREACH_CELL (cell, cells)
    NONET_FOREACH_HOUSE (house, self->rules->houses_of[cell])
      {
        NonetCells others =
            self->places[digit] & self->rules->houses[house].cells & ~nonet_cells_of (cell);

        if (!nonet_cells_are_several (others))
          linked |= others;
      }

  return linked;
}
