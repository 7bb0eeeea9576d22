#include "config.h"

#include "core/nonet-board.h"

#include "core/nonet-combinations.h"

void
nonet_board_init (NonetBoard *self, const NonetPuzzle *puzzle)
{
  *self = (NonetBoard){ 0 };
  memcpy (self->digits, puzzle->givens, sizeof self->digits);
}

gboolean
nonet_board_equal (const NonetBoard *self, const NonetBoard *other)
{
  return nonet_board_diff (self, other) == 0;
}

NonetCells
nonet_board_diff (const NonetBoard *self, const NonetBoard *other)
{
  NonetCells cells = 0;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    if (self->digits[cell] != other->digits[cell] || self->colors[cell] != other->colors[cell] ||
        self->notes[cell] != other->notes[cell] || self->corners[cell] != other->corners[cell] ||
        self->struck[cell] != other->struck[cell])
      cells |= nonet_cells_of (cell);

  return cells;
}

NonetDigits
nonet_board_get_candidates (const NonetBoard *self,
                            const NonetRules *rules,
                            int cell,
                            NonetCells ignored)
{
  NonetCells seen = rules->peers[cell] & ~ignored;
  NonetDigits unseen = NONET_ALL_DIGITS & ~nonet_grid_collect (self->digits, seen);
  const NonetCage *cage = nonet_rules_get_cage (rules, cell);
  const NonetCombinations *combinations;
  NonetDigits placed;
  NonetDigits fitting = 0;

  if (cage == NULL)
    return unseen;

  combinations = nonet_combinations_get (nonet_cells_count (cage->cells), cage->sum);
  placed = nonet_grid_collect (self->digits, cage->cells & seen);

  for (int i = 0; i < combinations->count; i++)
    if ((combinations->sets[i] & placed) == placed)
      fitting |= combinations->sets[i];

  return unseen & fitting;
}

NonetCells
nonet_board_find_places (const NonetBoard *self,
                         const NonetRules *rules,
                         int digit,
                         NonetCells ignored)
{
  NonetCells places = 0;

  NONET_FOREACH_CELL (cell, nonet_grid_find (self->digits, 0))
    if (nonet_digits_has (nonet_board_get_candidates (self, rules, cell, ignored), digit))
      places |= nonet_cells_of (cell);

  return places;
}
