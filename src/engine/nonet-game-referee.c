#include "config.h"

#include "engine/nonet-game-referee.h"

#include "engine/nonet-game-hint.h"
#include "engine/nonet-game-private.h"

static void
answer (NonetGame *self, NonetHint hint)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->wanted_hint);

  if (task != NULL)
    g_task_return_int (task, hint);
}

void
nonet_game_set_time (NonetGame *self, gint64 milliseconds)
{
  g_return_if_fail (NONET_IS_GAME (self) && self->progress->refereed);

  self->referee_clock = (NonetClock){ .banked = milliseconds };
  nonet_clock_set_running (&self->referee_clock, !nonet_progress_is_over (self->progress));
}

void
nonet_game_give_hint (NonetGame *self, int cell, int digit, gboolean wrong)
{
  gint64 revision;

  g_return_if_fail (NONET_IS_GAME (self) && self->progress->refereed);
  g_return_if_fail (cell >= 0 && cell < NONET_CELLS && digit >= 1 && digit <= NONET_SIDE);

  revision = self->progress->revision;
  self->progress->hints++;
  nonet_selection_set (self->selection, cell, 0);

  /* The player may have entered the digit meanwhile, and a second time would take it out. */
  if (wrong)
    self->progress->exposed[cell] = (guint8)digit;
  else if (self->board.digits[cell] != digit)
    nonet_game_play (self, (NonetMove){ NONET_MOVE_DIGIT, digit, nonet_cells_of (cell) });

  if (self->progress->revision == revision)
    nonet_game_commit (self);

  answer (self, wrong ? NONET_HINT_WRONG : NONET_HINT_FILLED);
}

void
nonet_game_refuse_hint (NonetGame *self)
{
  g_return_if_fail (NONET_IS_GAME (self));

  answer (self, NONET_HINT_NONE);
}

void
nonet_game_end (NonetGame *self, gboolean solved)
{
  g_return_if_fail (NONET_IS_GAME (self) && self->progress->refereed);

  if (nonet_progress_is_over (self->progress))
    return;

  nonet_clock_set_running (&self->referee_clock, FALSE);
  nonet_game_change_state (self, solved ? NONET_STATE_WON : NONET_STATE_STOPPED);
  answer (self, NONET_HINT_NONE);
}
