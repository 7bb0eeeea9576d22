#include "config.h"

#include "engine/nonet-game-private.h"

G_DEFINE_ENUM_TYPE (NonetChecking,
                    nonet_checking,
                    G_DEFINE_ENUM_VALUE (NONET_CHECKING_MISTAKES, "mistakes"),
                    G_DEFINE_ENUM_VALUE (NONET_CHECKING_CLASHES, "clashes"),
                    G_DEFINE_ENUM_VALUE (NONET_CHECKING_NOTHING, "nothing"))

G_DEFINE_ENUM_TYPE (NonetInputMode,
                    nonet_input_mode,
                    G_DEFINE_ENUM_VALUE (NONET_INPUT_DIGIT, "digit"),
                    G_DEFINE_ENUM_VALUE (NONET_INPUT_NOTE, "note"))

G_DEFINE_FINAL_TYPE (NonetGame, nonet_game, G_TYPE_OBJECT)

enum
{
  PROP_STATE = 1,
  PROP_RUNNING,
  PROP_INPUT_MODE,
  PROP_CHECKING,
  PROP_LIMIT_HINTS,
  N_PROPS
};

enum
{
  CHANGED,
  TICKED,
  HOUSES_COMPLETED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
make_revision (NonetGame *self)
{
  self->progress->revision++;
  self->progress->elapsed = nonet_clock_read (&self->clock);
  self->progress->cursor = nonet_selection_get_cursor (self->selection);
}

/* Brings the clock in line with the state, and commits. Notifications wait for the commit, so
 * that their handlers find the progress up to date.
 */
static void
change_state (NonetGame *self, NonetState state)
{
  gboolean running = self->in_view && state == NONET_STATE_PLAYING;

  g_object_freeze_notify (G_OBJECT (self));

  if (self->clock.running != running)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNNING]);
  if (self->progress->state != state)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATE]);

  nonet_clock_set_running (&self->clock, running);
  self->progress->state = state;
  nonet_game_commit (self);

  g_object_thaw_notify (G_OBJECT (self));
}

static NonetCells
find_marked (NonetGame *self, const NonetBoard *board)
{
  NonetCells wrong = nonet_progress_find_wrong (self->progress, board);
  NonetCells marked = 0;

  if (self->checking == NONET_CHECKING_MISTAKES)
    return wrong;

  NONET_FOREACH_CELL (cell, wrong)
    if (self->progress->exposed[cell] == board->digits[cell])
      marked |= nonet_cells_of (cell);

  if (self->checking == NONET_CHECKING_CLASHES)
    marked |= nonet_rules_find_clashes (self->progress->puzzle->rules, board->digits);

  return marked;
}

static NonetHouses
find_complete_houses (NonetGame *self)
{
  const NonetRules *rules = self->progress->puzzle->rules;
  NonetCells open = nonet_grid_find (nonet_game_get_board (self)->digits, 0);
  NonetHouses houses = 0;

  open |= nonet_game_get_marked (self);

  for (int i = 0; i < rules->n_houses; i++)
    if ((rules->houses[i].cells & open) == 0)
      houses |= 1U << i;

  return houses;
}

static void
push_turn (NonetGame *self, NonetTurn *turn)
{
  turn->revision = self->progress->revision + 1;
  nonet_history_push (&self->progress->history, turn);
}

/* Shows an undo or a redo where it happens. */
static void
go_to_turn (NonetGame *self, guint position)
{
  const NonetBoard *from = nonet_game_get_board (self);
  const NonetBoard *to = &nonet_history_get (&self->progress->history, position)->board;
  NonetCells changed = nonet_board_diff (from, to);
  NonetCells written = 0;

  NONET_FOREACH_CELL (cell, changed)
    if (from->digits[cell] != to->digits[cell])
      written |= nonet_cells_of (cell);

  if (written != 0)
    changed = written;

  self->progress->history.position = position;

  if (nonet_cells_count (changed) == 1)
    nonet_selection_set (self->selection, nonet_cells_first (changed), 0);

  nonet_game_commit (self);
}

/* Switching marks on tells which of the digits entered without them are right, which is help. */
static void
set_checking (NonetGame *self, NonetChecking checking)
{
  const guint8 *digits = nonet_game_get_board (self)->digits;

  self->checking = checking;

  if (checking == NONET_CHECKING_MISTAKES && self->in_view &&
      !nonet_progress_is_over (self->progress) &&
      memcmp (digits, self->progress->puzzle->givens, NONET_CELLS) != 0)
    {
      self->progress->helps++;
      nonet_game_commit (self);
    }
}

static void
nonet_game_finalize (GObject *object)
{
  NonetGame *self = NONET_GAME (object);

  g_clear_pointer (&self->progress, nonet_progress_free);
  g_clear_object (&self->selection);

  G_OBJECT_CLASS (nonet_game_parent_class)->finalize (object);
}

static void
nonet_game_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  NonetGame *self = NONET_GAME (object);

  switch (prop_id)
    {
    case PROP_STATE:
      g_value_set_enum (value, self->progress->state);
      break;
    case PROP_RUNNING:
      g_value_set_boolean (value, self->clock.running);
      break;
    case PROP_INPUT_MODE:
      g_value_set_enum (value, self->input_mode);
      break;
    case PROP_CHECKING:
      g_value_set_enum (value, self->checking);
      break;
    case PROP_LIMIT_HINTS:
      g_value_set_boolean (value, self->limit_hints);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
nonet_game_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  NonetGame *self = NONET_GAME (object);
  g_auto (GValue) old = G_VALUE_INIT;

  g_object_get_property (object, pspec->name, &old);
  if (g_param_values_cmp (pspec, &old, value) == 0)
    return;

  switch (prop_id)
    {
    case PROP_INPUT_MODE:
      self->input_mode = g_value_get_enum (value);
      break;
    case PROP_CHECKING:
      set_checking (self, g_value_get_enum (value));
      break;
    case PROP_LIMIT_HINTS:
      self->limit_hints = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }

  g_object_notify_by_pspec (object, pspec);
}

static void
nonet_game_class_init (NonetGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

  object_class->finalize = nonet_game_finalize;
  object_class->get_property = nonet_game_get_property;
  object_class->set_property = nonet_game_set_property;

  properties[PROP_STATE] =
      g_param_spec_enum ("state", NULL, NULL, NONET_TYPE_STATE, NONET_STATE_PLAYING, readable);
  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE, readable);
  properties[PROP_INPUT_MODE] = g_param_spec_enum ("input-mode", NULL, NULL, NONET_TYPE_INPUT_MODE,
                                                   NONET_INPUT_DIGIT, writable);
  properties[PROP_CHECKING] = g_param_spec_enum ("checking", NULL, NULL, NONET_TYPE_CHECKING,
                                                 NONET_CHECKING_MISTAKES, writable);
  properties[PROP_LIMIT_HINTS] = g_param_spec_boolean ("limit-hints", NULL, NULL, TRUE, writable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = g_signal_new ("changed", NONET_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[TICKED] = g_signal_new ("ticked", NONET_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
  signals[HOUSES_COMPLETED] = g_signal_new ("houses-completed", NONET_TYPE_GAME, G_SIGNAL_RUN_LAST,
                                            0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
nonet_game_init (NonetGame *self)
{
  self->limit_hints = TRUE;
}

void
nonet_game_commit (NonetGame *self)
{
  make_revision (self);

  g_signal_emit (self, signals[CHANGED], 0);
}

void
nonet_game_play (NonetGame *self, NonetMove move)
{
  NonetProgress *progress = self->progress;
  NonetTurn turn = *nonet_history_get_present (&progress->history);
  NonetBoard trial = turn.board;
  NonetHouses complete = find_complete_houses (self);

  if (progress->state != NONET_STATE_PLAYING)
    return;

  nonet_move_apply (&move, progress->puzzle, &trial);
  move.distrusted = find_marked (self, &trial) & ~progress->puzzle->given_cells;
  nonet_move_apply (&move, progress->puzzle, &turn.board);

  if (nonet_board_equal (&turn.board, nonet_game_get_board (self)))
    return;

  if (move.kind == NONET_MOVE_DIGIT && self->checking == NONET_CHECKING_MISTAKES &&
      (move.cells & move.distrusted) != 0)
    progress->mistakes++;

  push_turn (self, &turn);

  if (memcmp (turn.board.digits, progress->solution, NONET_CELLS) == 0)
    {
      change_state (self, NONET_STATE_WON);
      return;
    }

  nonet_game_commit (self);

  complete = find_complete_houses (self) & ~complete;
  if (complete != 0)
    g_signal_emit (self, signals[HOUSES_COMPLETED], 0, complete);
}

NonetGame *
nonet_game_new (NonetProgress *progress)
{
  NonetGame *self;

  g_return_val_if_fail (progress != NULL, NULL);

  self = g_object_new (NONET_TYPE_GAME, NULL);
  self->progress = progress;
  self->selection = nonet_selection_new (progress->cursor);
  self->clock.banked = progress->elapsed;

  return self;
}

const NonetProgress *
nonet_game_get_progress (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), NULL);

  return self->progress;
}

NonetPuzzle *
nonet_game_get_puzzle (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), NULL);

  return self->progress->puzzle;
}

const NonetBoard *
nonet_game_get_board (NonetGame *self)
{
  return &nonet_history_get_present (&self->progress->history)->board;
}

NonetSelection *
nonet_game_get_selection (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), NULL);

  return self->selection;
}

NonetState
nonet_game_get_state (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), NONET_STATE_PAUSED);

  return self->progress->state;
}

NonetChecking
nonet_game_get_checking (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), NONET_CHECKING_NOTHING);

  return self->checking;
}

NonetInputMode
nonet_game_get_input_mode (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), NONET_INPUT_DIGIT);

  return self->input_mode;
}

void
nonet_game_set_input_mode (NonetGame *self, NonetInputMode mode)
{
  g_object_set (self, "input-mode", mode, NULL);
}

NonetCells
nonet_game_get_marked (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), 0);

  return find_marked (self, nonet_game_get_board (self));
}

int
nonet_game_count_missing (NonetGame *self, int digit)
{
  NonetCells copies;

  g_return_val_if_fail (NONET_IS_GAME (self), 0);

  copies = nonet_grid_find (nonet_game_get_board (self)->digits, digit);
  copies &= ~nonet_game_get_marked (self) | self->progress->puzzle->given_cells;

  return MAX (NONET_SIDE - nonet_cells_count (copies), 0);
}

gboolean
nonet_game_is_full_but_wrong (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), FALSE);

  return !nonet_progress_is_over (self->progress) &&
         nonet_grid_find (nonet_game_get_board (self)->digits, 0) == 0;
}

int
nonet_game_get_mistakes (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), 0);

  return self->progress->mistakes -
         nonet_history_get_present (&self->progress->history)->restart_mistakes;
}

gint64
nonet_game_get_time (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), 0);

  return nonet_clock_read (&self->clock) -
         nonet_history_get_present (&self->progress->history)->restart_time;
}

gboolean
nonet_game_is_running (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), FALSE);

  return self->clock.running;
}

void
nonet_game_set_in_view (NonetGame *self, gboolean in_view)
{
  g_return_if_fail (NONET_IS_GAME (self));

  if (self->in_view == !!in_view)
    return;

  self->in_view = !!in_view;

  if (self->progress->state == NONET_STATE_PLAYING)
    change_state (self, NONET_STATE_PLAYING);
}

void
nonet_game_set_paused (NonetGame *self, gboolean paused)
{
  NonetState state = paused ? NONET_STATE_PAUSED : NONET_STATE_PLAYING;

  g_return_if_fail (NONET_IS_GAME (self));

  if (!nonet_progress_is_over (self->progress) && self->progress->state != state)
    change_state (self, state);
}

void
nonet_game_record_time (NonetGame *self)
{
  g_return_if_fail (NONET_IS_GAME (self));

  if (!self->clock.running)
    return;

  make_revision (self);
  g_signal_emit (self, signals[TICKED], 0);
}

void
nonet_game_enter (NonetGame *self, int digit, NonetInputMode mode)
{
  NonetMoveKind kind = mode == NONET_INPUT_NOTE ? NONET_MOVE_NOTE : NONET_MOVE_DIGIT;

  g_return_if_fail (NONET_IS_GAME (self));
  g_return_if_fail (digit >= 1 && digit <= NONET_SIDE);

  nonet_game_play (self, (NonetMove){ kind, digit, nonet_selection_get_cells (self->selection) });
}

void
nonet_game_erase (NonetGame *self)
{
  g_return_if_fail (NONET_IS_GAME (self));

  nonet_game_play (self, (NonetMove){ .kind = NONET_MOVE_ERASE,
                                      .cells = nonet_selection_get_cells (self->selection) });
}

void
nonet_game_fill_notes (NonetGame *self)
{
  g_return_if_fail (NONET_IS_GAME (self));

  nonet_game_play (self, (NonetMove){ .kind = NONET_MOVE_FILL_NOTES, .cells = NONET_ALL_CELLS });
}

void
nonet_game_undo (NonetGame *self)
{
  g_return_if_fail (NONET_IS_GAME (self));

  if (self->progress->state == NONET_STATE_PLAYING &&
      nonet_history_can_undo (&self->progress->history))
    go_to_turn (self, self->progress->history.position - 1);
}

void
nonet_game_redo (NonetGame *self)
{
  g_return_if_fail (NONET_IS_GAME (self));

  if (self->progress->state == NONET_STATE_PLAYING &&
      nonet_history_can_redo (&self->progress->history))
    go_to_turn (self, self->progress->history.position + 1);
}

void
nonet_game_restart (NonetGame *self)
{
  NonetTurn turn = { 0 };

  g_return_if_fail (NONET_IS_GAME (self));

  if (self->progress->state != NONET_STATE_PLAYING)
    return;

  nonet_board_init (&turn.board, self->progress->puzzle);
  turn.restart_time = nonet_clock_read (&self->clock);
  turn.restart_mistakes = self->progress->mistakes;
  push_turn (self, &turn);
  nonet_game_commit (self);
}

void
nonet_game_reveal (NonetGame *self)
{
  NonetTurn turn;

  g_return_if_fail (NONET_IS_GAME (self));

  if (self->progress->state != NONET_STATE_PLAYING)
    return;

  turn = *nonet_history_get_present (&self->progress->history);
  memcpy (turn.board.digits, self->progress->solution, NONET_CELLS);
  push_turn (self, &turn);
  change_state (self, NONET_STATE_REVEALED);
}
