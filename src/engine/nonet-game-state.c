#include "config.h"

#include "engine/nonet-game-state.h"

G_DEFINE_ENUM_TYPE (NonetGameStatus,
                    nonet_game_status,
                    G_DEFINE_ENUM_VALUE (NONET_GAME_PLAYING, "playing"),
                    G_DEFINE_ENUM_VALUE (NONET_GAME_PAUSED, "paused"),
                    G_DEFINE_ENUM_VALUE (NONET_GAME_WON, "won"),
                    G_DEFINE_ENUM_VALUE (NONET_GAME_REVEALED, "revealed"),
                    G_DEFINE_ENUM_VALUE (NONET_GAME_STOPPED, "stopped"))

NonetGameState *
nonet_game_state_new (NonetPuzzle *puzzle, const guint8 solution[NONET_CELLS])
{
  NonetGameState *self = g_new0 (NonetGameState, 1);

  self->id = g_uuid_string_random ();
  self->puzzle = nonet_puzzle_ref (puzzle);
  memcpy (self->solution, solution, sizeof self->solution);
  self->day = NONET_NO_DAY;
  self->played = g_get_real_time ();
  self->explained = NONET_TECHNIQUE_NONE;
  nonet_history_init (&self->history, puzzle);
  self->cursor = MAX (nonet_cells_first (nonet_grid_find (puzzle->givens, 0)), 0);
  self->timeline = nonet_timeline_new ();
  nonet_game_state_begin_timeline (self);

  return self;
}

NonetGameState *
nonet_game_state_new_refereed (NonetPuzzle *puzzle)
{
  static const guint8 unknown[NONET_CELLS];
  NonetGameState *self = nonet_game_state_new (puzzle, unknown);

  self->refereed = TRUE;

  return self;
}

NonetGameState *
nonet_game_state_copy (const NonetGameState *self)
{
  NonetGameState *copy = g_memdup2 (self, sizeof *self);

  copy->id = g_strdup (self->id);
  copy->puzzle = nonet_puzzle_ref (self->puzzle);
  copy->history.turns = g_array_copy (self->history.turns);
  copy->timeline = g_array_copy (self->timeline);

  return copy;
}

void
nonet_game_state_free (NonetGameState *self)
{
  g_free (self->id);
  nonet_puzzle_unref (self->puzzle);
  nonet_history_clear (&self->history);
  g_array_unref (self->timeline);
  g_free (self);
}

void
nonet_game_state_begin_timeline (NonetGameState *self)
{
  NonetMoment start = { nonet_history_get_present (&self->history)->board, NONET_CAUSE_MOVE,
                        self->elapsed, self->hints + self->helps };

  g_array_set_size (self->timeline, 0);
  g_array_append_val (self->timeline, start);
}

gboolean
nonet_game_state_is_over (const NonetGameState *self)
{
  return self->status != NONET_GAME_PLAYING && self->status != NONET_GAME_PAUSED;
}

gboolean
nonet_game_state_is_daily (const NonetGameState *self)
{
  return self->day != NONET_NO_DAY;
}

gboolean
nonet_game_state_is_from_review (const NonetGameState *self)
{
  return self->uncounted && !nonet_game_state_is_daily (self);
}

gboolean
nonet_game_state_counts (const NonetGameState *self, NonetDay today)
{
  NonetDay end =
      nonet_game_state_is_over (self) ? (NonetDay)(self->played / G_TIME_SPAN_DAY) : today;

  return !self->uncounted && (!nonet_game_state_is_daily (self) || end <= self->day + 1);
}

gboolean
nonet_game_state_is_untouched (const NonetGameState *self)
{
  /* A game that was begun from a review has a history from the start. */
  const GArray *boards =
      nonet_game_state_is_from_review (self) ? self->timeline : self->history.turns;

  return boards->len == 1 && self->hints == 0 && self->helps == 0;
}

gboolean
nonet_game_state_was_helped (const NonetGameState *self)
{
  return self->hints > 0 || self->helps > 0 || self->known ||
         nonet_history_get_present (&self->history)->restart_time > 0;
}

NonetCells
nonet_game_state_find_exposed (const NonetGameState *self, const NonetBoard *board)
{
  return NONET_ALL_CELLS & ~nonet_grid_find (self->exposed, 0) &
         ~nonet_grid_diff (self->exposed, board->digits);
}

NonetCells
nonet_game_state_find_wrong (const NonetGameState *self, const NonetBoard *board)
{
  return self->refereed ? nonet_game_state_find_exposed (self, board)
                        : nonet_grid_diff (board->digits, self->solution);
}
