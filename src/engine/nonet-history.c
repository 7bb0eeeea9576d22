#include "config.h"

#include "engine/nonet-history.h"

void
nonet_history_init (NonetHistory *self, const NonetPuzzle *puzzle)
{
  NonetTurn start = { 0 };

  nonet_board_init (&start.board, puzzle);
  self->turns = g_array_new (FALSE, FALSE, sizeof (NonetTurn));
  self->position = 0;
  g_array_append_val (self->turns, start);
}

void
nonet_history_clear (NonetHistory *self)
{
  g_clear_pointer (&self->turns, g_array_unref);
}

const NonetTurn *
nonet_history_get (const NonetHistory *self, guint position)
{
  g_assert (position < self->turns->len);

  return &g_array_index (self->turns, NonetTurn, position);
}

const NonetTurn *
nonet_history_get_present (const NonetHistory *self)
{
  return nonet_history_get (self, self->position);
}

void
nonet_history_push (NonetHistory *self, const NonetTurn *turn)
{
  g_array_set_size (self->turns, ++self->position);
  g_array_append_vals (self->turns, turn, 1);
}

gboolean
nonet_history_can_undo (const NonetHistory *self)
{
  return self->position > 0;
}

gboolean
nonet_history_can_redo (const NonetHistory *self)
{
  return self->position + 1 < self->turns->len;
}
