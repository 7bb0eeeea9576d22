#include "config.h"

#include "server/nonet-hint-request.h"

static gboolean
is_valid (const NonetHintRequest *self)
{
  return nonet_grid_diff (self->puzzle->givens, self->grid) == 0 &&
         self->number == self->n_given + 1 && self->number <= NONET_BATTLE_HINTS;
}

static gboolean
holds_digit_shown_wrong (const NonetHintRequest *self)
{
  for (int i = 0; i < self->n_given; i++)
    if (self->given[i].wrong && self->grid[self->given[i].cell] == self->given[i].digit)
      return TRUE;

  return FALSE;
}

gboolean
nonet_hint_request_needs_cell (const NonetHintRequest *self)
{
  return is_valid (self) && nonet_grid_diff (self->grid, self->solution) == 0;
}

/* A grid that still holds a digit shown to be wrong gets no hint, whatever else it holds. A refusal
 * costs nothing, so one that depended on the other digits would let a player test guesses.
 */
gboolean
nonet_hint_request_answer (const NonetHintRequest *self,
                           int cell,
                           NonetBattleHint *hint,
                           GError **error)
{
  NonetCells wrong = nonet_grid_diff (self->grid, self->solution);

  if (!is_valid (self) || holds_digit_shown_wrong (self) || (wrong == 0 && cell == NONET_NO_CELL))
    return nonet_protocol_fail (error, NONET_PROTOCOL_ERROR_NO_HINT);

  if (wrong != 0)
    cell = nonet_cells_first (wrong);

  *hint =
      (NonetBattleHint){ cell, wrong != 0 ? self->grid[cell] : self->solution[cell], wrong != 0 };
  return TRUE;
}
