#include "config.h"

#include "engine/nonet-game.h"

#include "coach/nonet-advice.h"
#include "core/nonet-log.h"
#include "core/nonet-move.h"
#include "engine/nonet-job.h"

#undef G_LOG_DOMAIN
#define G_LOG_DOMAIN NONET_LOG_GAME

struct _NonetGame
{
  GObject parent_instance;

  NonetGameState *state;
  NonetBoard board; /* the present one, with the automatic notes */
  NonetSelection *selection;
  GTask *wanted_hint; /* waits for the referee */

  NonetClock clock;
  guint tick_source;
  gboolean running;
  gboolean in_view;
  gboolean watched;
  gboolean shown; /* has been in view, so a change of setting is the player's doing */

  NonetInputMode input_mode;
  NonetChecking checking;
  int picked;
  gboolean limit_hints;
  gboolean auto_notes;
};

G_DEFINE_ENUM_TYPE (NonetChecking,
                    nonet_checking,
                    G_DEFINE_ENUM_VALUE (NONET_CHECKING_MISTAKES, "mistakes"),
                    G_DEFINE_ENUM_VALUE (NONET_CHECKING_CLASHES, "clashes"),
                    G_DEFINE_ENUM_VALUE (NONET_CHECKING_NOTHING, "nothing"))

G_DEFINE_ENUM_TYPE (NonetInputMode,
                    nonet_input_mode,
                    G_DEFINE_ENUM_VALUE (NONET_INPUT_DIGIT, "digit"),
                    G_DEFINE_ENUM_VALUE (NONET_INPUT_NOTE, "note"),
                    G_DEFINE_ENUM_VALUE (NONET_INPUT_CORNER, "corner"),
                    G_DEFINE_ENUM_VALUE (NONET_INPUT_COLOR, "color"))

G_DEFINE_FINAL_TYPE (NonetGame, nonet_game, G_TYPE_OBJECT)

enum
{
  PROP_STATUS = 1,
  PROP_RUNNING,
  PROP_INPUT_MODE,
  PROP_PICKED,
  PROP_CHECKING,
  PROP_LIMIT_HINTS,
  PROP_AUTO_NOTES,
  N_PROPS
};

enum
{
  CHANGED,
  TICKED,
  HOUSES_COMPLETED,
  HINT_WANTED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

/* What the board shows besides the player's own writing */

static NonetCells
find_marked (NonetGame *self, const NonetBoard *board)
{
  NonetCells wrong = nonet_game_state_find_wrong (self->state, board);
  NonetCells marked = wrong & nonet_game_state_find_exposed (self->state, board);

  if (nonet_game_get_checking (self) == NONET_CHECKING_MISTAKES)
    return wrong;

  if (nonet_game_get_checking (self) == NONET_CHECKING_CLASHES)
    marked |= nonet_rules_find_clashes (self->state->puzzle->rules, board->digits);

  return marked;
}

static NonetCells
find_distrusted (NonetGame *self, const NonetBoard *board)
{
  return find_marked (self, board) & ~self->state->puzzle->given_cells;
}

static const NonetBoard *
get_written (NonetGame *self)
{
  return &nonet_history_get_present (&self->state->history)->board;
}

static void
add_automatic_notes (NonetGame *self, NonetCells cells, NonetBoard *board)
{
  NonetMove fill = { .kind = NONET_MOVE_FILL_NOTES };

  if (!self->auto_notes)
    return;

  NONET_FOREACH_CELL (cell, cells)
    if (board->notes[cell] == 0 || board->complete[cell])
      fill.cells |= nonet_cells_of (cell);

  fill.distrusted = find_distrusted (self, board);
  nonet_move_apply (&fill, self->state->puzzle, board);
}

static void
update_board (NonetGame *self)
{
  self->board = *get_written (self);
  add_automatic_notes (self, NONET_ALL_CELLS, &self->board);
}

NonetCells
nonet_game_get_marked (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), 0);

  return find_marked (self, &self->board);
}

NonetCells
nonet_game_get_distrusted (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), 0);

  return find_distrusted (self, &self->board);
}

int
nonet_game_count_missing (NonetGame *self, int digit)
{
  NonetCells copies;

  g_return_val_if_fail (NONET_IS_GAME (self), 0);

  copies = nonet_grid_find (self->board.digits, digit);
  copies &= ~nonet_game_get_distrusted (self);

  return MAX (NONET_SIDE - nonet_cells_count (copies), 0);
}

gboolean
nonet_game_is_full_but_wrong (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), FALSE);

  return !nonet_game_state_is_over (self->state) && nonet_grid_find (self->board.digits, 0) == 0 &&
         !nonet_puzzle_is_solution (self->state->puzzle, self->board.digits);
}

/* Revisions and the clock */

static void
make_revision (NonetGame *self)
{
  self->state->revision++;
  self->state->elapsed = nonet_clock_read (&self->clock);
  self->state->cursor = nonet_selection_get_cursor (self->selection);
}

static void tick (gpointer user_data);

/* Wakes just after each second turns. */
static void
plan_tick (NonetGame *self)
{
  g_clear_handle_id (&self->tick_source, g_source_remove);

  if (self->clock.running && self->watched)
    self->tick_source = g_timeout_add_once (1000 - nonet_game_get_time (self) % 1000, tick, self);
}

static void
tick (gpointer user_data)
{
  NonetGame *self = user_data;

  make_revision (self);
  plan_tick (self);
  g_signal_emit (self, signals[TICKED], 0);
}

/* Makes a revision of what has changed in the state. */
static void
commit (NonetGame *self)
{
  make_revision (self);
  update_board (self);
  plan_tick (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
log_status (NonetGame *self)
{
  g_autofree char *status = g_enum_to_string (NONET_TYPE_GAME_STATUS, self->state->status);

  g_debug ("Game %s: %s, %s view, with %d hints and %d other helps", self->state->id, status,
           self->in_view ? "in" : "out of", self->state->hints, self->state->helps);
}

/* Notifications wait for the commit, so that their handlers find the state up to date. */
static void
change_status (NonetGame *self, NonetGameStatus status)
{
  gboolean running = self->in_view && status == NONET_GAME_PLAYING;

  g_object_freeze_notify (G_OBJECT (self));

  if (self->running != running)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNNING]);
  if (self->state->status != status)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATUS]);

  if (!self->state->refereed)
    nonet_clock_set_running (&self->clock, running);

  self->running = running;
  self->state->status = status;
  log_status (self);
  commit (self);

  g_object_thaw_notify (G_OBJECT (self));
}

/* The object and its properties */

/* Without a digit of the player's, being told that none is wrong is no help. */
static gboolean
has_entries (NonetGame *self)
{
  return memcmp (self->board.digits, self->state->puzzle->givens, NONET_CELLS) != 0;
}

/* Switching marks on tells which of the digits entered without them are right, which is help. */
static void
set_checking (NonetGame *self, NonetChecking checking)
{
  self->checking = checking;

  if (nonet_game_get_checking (self) == NONET_CHECKING_MISTAKES && self->shown &&
      !nonet_game_state_is_over (self->state) && has_entries (self))
    nonet_game_count_help (self);
}

static void
nonet_game_finalize (GObject *object)
{
  NonetGame *self = NONET_GAME (object);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  g_clear_pointer (&self->state, nonet_game_state_free);
  g_clear_object (&self->selection);

  G_OBJECT_CLASS (nonet_game_parent_class)->finalize (object);
}

static void
nonet_game_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  NonetGame *self = NONET_GAME (object);

  switch (prop_id)
    {
    case PROP_STATUS:
      g_value_set_enum (value, self->state->status);
      break;
    case PROP_RUNNING:
      g_value_set_boolean (value, self->running);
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
    case PROP_PICKED:
      g_value_set_int (value, self->picked);
      break;
    case PROP_AUTO_NOTES:
      g_value_set_boolean (value, self->auto_notes);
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
    case PROP_PICKED:
      self->picked = g_value_get_int (value);
      break;
    case PROP_AUTO_NOTES:
      self->auto_notes = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }

  update_board (self);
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

  properties[PROP_STATUS] = g_param_spec_enum ("status", NULL, NULL, NONET_TYPE_GAME_STATUS,
                                               NONET_GAME_PLAYING, readable);
  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE, readable);
  properties[PROP_INPUT_MODE] = g_param_spec_enum ("input-mode", NULL, NULL, NONET_TYPE_INPUT_MODE,
                                                   NONET_INPUT_DIGIT, writable);
  properties[PROP_CHECKING] = g_param_spec_enum ("checking", NULL, NULL, NONET_TYPE_CHECKING,
                                                 NONET_CHECKING_MISTAKES, writable);
  properties[PROP_LIMIT_HINTS] = g_param_spec_boolean ("limit-hints", NULL, NULL, TRUE, writable);
  properties[PROP_PICKED] = g_param_spec_int ("picked", NULL, NULL, 0, NONET_SIDE, 0, writable);
  properties[PROP_AUTO_NOTES] = g_param_spec_boolean ("auto-notes", NULL, NULL, FALSE, writable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = g_signal_new ("changed", NONET_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[TICKED] = g_signal_new ("ticked", NONET_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
  signals[HOUSES_COMPLETED] = g_signal_new ("houses-completed", NONET_TYPE_GAME, G_SIGNAL_RUN_LAST,
                                            0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT64);
  signals[HINT_WANTED] = g_signal_new ("hint-wanted", NONET_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
}

static void
nonet_game_init (NonetGame *self)
{
  self->limit_hints = TRUE;
}

NonetGame *
nonet_game_new (NonetGameState *state)
{
  NonetGame *self;

  g_return_val_if_fail (state != NULL, NULL);

  self = g_object_new (NONET_TYPE_GAME, NULL);
  self->state = state;
  self->selection = nonet_selection_new (state->cursor);
  self->clock.banked = state->elapsed;
  update_board (self);

  return self;
}

const NonetGameState *
nonet_game_get_state (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), NULL);

  return self->state;
}

NonetPuzzle *
nonet_game_get_puzzle (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), NULL);

  return self->state->puzzle;
}

const NonetBoard *
nonet_game_get_board (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), NULL);

  return &self->board;
}

NonetSelection *
nonet_game_get_selection (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), NULL);

  return self->selection;
}

NonetGameStatus
nonet_game_get_status (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), NONET_GAME_PAUSED);

  return self->state->status;
}

gboolean
nonet_game_allows (NonetGame *self, NonetAid aid)
{
  g_return_val_if_fail (NONET_IS_GAME (self), FALSE);

  /* The solution of a daily stage that counts could be copied into a second try. */
  if (aid == NONET_AID_SOLVE && nonet_game_state_is_daily (self->state))
    return !nonet_game_state_counts (self->state, nonet_day_get_today ());

  return !self->state->refereed;
}

NonetChecking
nonet_game_get_checking (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), NONET_CHECKING_NOTHING);

  if (self->state->refereed && self->checking == NONET_CHECKING_MISTAKES)
    return NONET_CHECKING_CLASHES;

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

int
nonet_game_get_picked (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), 0);

  return self->picked;
}

void
nonet_game_set_picked (NonetGame *self, int digit)
{
  g_object_set (self, "picked", digit, NULL);
}

int
nonet_game_get_mistakes (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), 0);

  return self->state->mistakes -
         nonet_history_get_present (&self->state->history)->restart_mistakes;
}

gint64
nonet_game_get_time (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), 0);

  return nonet_clock_read (&self->clock) -
         nonet_history_get_present (&self->state->history)->restart_time;
}

gboolean
nonet_game_is_running (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), FALSE);

  return self->running;
}

void
nonet_game_set_in_view (NonetGame *self, gboolean in_view)
{
  g_return_if_fail (NONET_IS_GAME (self));

  if (self->in_view == !!in_view)
    return;

  self->in_view = !!in_view;
  self->shown |= self->in_view;

  if (self->state->status == NONET_GAME_PLAYING)
    change_status (self, NONET_GAME_PLAYING);
}

void
nonet_game_set_paused (NonetGame *self, gboolean paused)
{
  NonetGameStatus status = paused ? NONET_GAME_PAUSED : NONET_GAME_PLAYING;

  g_return_if_fail (NONET_IS_GAME (self));

  if (nonet_game_allows (self, NONET_AID_PAUSE) && !nonet_game_state_is_over (self->state) &&
      self->state->status != status)
    change_status (self, status);
}

void
nonet_game_set_watched (NonetGame *self, gboolean watched)
{
  g_return_if_fail (NONET_IS_GAME (self));

  if (self->watched == !!watched)
    return;

  self->watched = !!watched;
  if (self->clock.running)
    tick (self);
}

void
nonet_game_set_known (NonetGame *self)
{
  g_return_if_fail (NONET_IS_GAME (self));

  self->state->known = TRUE;
  commit (self);
}

void
nonet_game_make_counted (NonetGame *self)
{
  g_return_if_fail (NONET_IS_GAME (self));

  self->state->uncounted = FALSE;
  commit (self);
}

/* Moves */

static const NonetMoveKind move_of_mode[] = {
  [NONET_INPUT_DIGIT] = NONET_MOVE_DIGIT,           [NONET_INPUT_NOTE] = NONET_MOVE_NOTE,
  [NONET_INPUT_CORNER] = NONET_MOVE_CORNER,         [NONET_INPUT_COLOR] = NONET_MOVE_COLOR,
  [NONET_INPUT_NOTE_COLOR] = NONET_MOVE_NOTE_COLOR,
};

static NonetHouses
find_complete_houses (NonetGame *self)
{
  const NonetRules *rules = self->state->puzzle->rules;
  NonetCells open = nonet_grid_find (self->board.digits, 0);
  NonetHouses houses = 0;

  open |= nonet_game_get_marked (self);

  for (int i = 0; i < rules->n_houses; i++)
    if ((rules->houses[i].cells & open) == 0)
      houses |= nonet_houses_of (i);

  return houses;
}

/* For the next revision, once the history has its new present. A referee may set the clock back. */
static void
add_moment (NonetGame *self, NonetCause cause)
{
  NonetGameState *state = self->state;
  gint64 earliest = nonet_timeline_get (state->timeline, state->timeline->len - 1)->time;
  gint64 now = nonet_clock_read (&self->clock);
  NonetMoment moment = { *get_written (self), cause, MAX (now, earliest),
                         state->hints + state->helps, state->revision + 1 };

  state->played = g_get_real_time ();
  g_array_append_val (state->timeline, moment);
}

static void
push_turn (NonetGame *self, NonetTurn *turn, NonetCause cause)
{
  turn->revision = self->state->revision + 1;
  nonet_history_push (&self->state->history, turn);
  add_moment (self, cause);
}

void
nonet_game_push_board (NonetGame *self, const NonetBoard *board)
{
  NonetTurn turn = *nonet_history_get_present (&self->state->history);
  NonetHouses complete = find_complete_houses (self);

  turn.board = *board;
  push_turn (self, &turn, NONET_CAUSE_MOVE);

  if (!self->state->refereed && memcmp (turn.board.digits, self->state->solution, NONET_CELLS) == 0)
    {
      change_status (self, NONET_GAME_WON);
      return;
    }

  commit (self);

  complete = find_complete_houses (self) & ~complete;
  if (complete != 0)
    g_signal_emit (self, signals[HOUSES_COMPLETED], 0, complete);
}

/* A note that is taken straight out again was typed by mistake, and is no removal, even if it
 * happened to complete the list.
 */
static void
ignore_retracted_notes (NonetGame *self, NonetCells cells, NonetBoard *board)
{
  const NonetHistory *history = &self->state->history;
  const NonetBoard *earlier = &nonet_history_get (history, MAX (history->position, 1) - 1)->board;

  NONET_FOREACH_CELL (cell, cells)
    if (board->notes[cell] == earlier->notes[cell] && !earlier->complete[cell])
      {
        board->complete[cell] = FALSE;
        board->removed[cell] = 0;
      }
}

static gboolean
looks_the_same (NonetGame *self, const NonetBoard *board)
{
  NonetBoard shown = *board;

  add_automatic_notes (self, NONET_ALL_CELLS, &shown);

  return nonet_board_equal (&shown, &self->board);
}

/* Does nothing if @move would change nothing. It is tried on a copy first, since a digit that turns
 * out to be marked as wrong must not remove notes.
 */
static void
play (NonetGame *self, NonetMove move)
{
  gboolean edits_notes = move.kind == NONET_MOVE_NOTE || move.kind == NONET_MOVE_NOTE_COLOR;
  NonetGameState *state = self->state;
  NonetBoard board = *get_written (self);
  NonetBoard trial = board;

  if (state->status != NONET_GAME_PLAYING)
    return;

  nonet_move_apply (&move, state->puzzle, &trial);
  move.distrusted = find_distrusted (self, &trial);

  /* Automatic notes become the player's own where they are edited. */
  add_automatic_notes (self, edits_notes ? move.cells : 0, &board);
  nonet_move_apply (&move, state->puzzle, &board);

  if (move.kind == NONET_MOVE_NOTE && !self->auto_notes)
    ignore_retracted_notes (self, move.cells, &board);

  if (edits_notes ? looks_the_same (self, &board) : nonet_board_equal (&board, get_written (self)))
    return;

  if (move.kind == NONET_MOVE_DIGIT && nonet_game_get_checking (self) == NONET_CHECKING_MISTAKES &&
      (move.cells & move.distrusted) != 0)
    state->mistakes++;

  nonet_game_push_board (self, &board);
}

/* If that changes one cell, the cursor goes there, so that the player sees it. */
static void
go_to_turn (NonetGame *self, guint position)
{
  const NonetBoard *from = get_written (self);
  const NonetBoard *to = &nonet_history_get (&self->state->history, position)->board;
  guint present = self->state->history.position;
  NonetCells changed = nonet_board_diff (from, to);
  NonetCells written =
      nonet_grid_diff (from->digits, to->digits) | nonet_grid_diff (to->digits, from->digits);

  if (written != 0)
    changed = written;

  self->state->history.position = position;
  if (position != present)
    add_moment (self, position < present ? NONET_CAUSE_UNDO : NONET_CAUSE_REDO);

  if (nonet_cells_count (changed) == 1)
    nonet_selection_set (self->selection, nonet_cells_first (changed), 0);

  commit (self);
}

void
nonet_game_enter (NonetGame *self, int digit, NonetInputMode mode)
{
  NonetCells cells;

  g_return_if_fail (NONET_IS_GAME (self));
  g_return_if_fail (digit >= 1 && digit <= NONET_SIDE);

  cells = nonet_selection_get_cells (self->selection);

  /* One digit in several cells is far more often meant as a note than as several answers. */
  if (mode == NONET_INPUT_DIGIT && nonet_cells_count (cells) > 1)
    mode = NONET_INPUT_NOTE;

  if (mode != NONET_INPUT_COLOR || digit <= NONET_N_COLORS)
    play (self, (NonetMove){ move_of_mode[mode], digit, cells });
}

void
nonet_game_erase (NonetGame *self)
{
  NonetMoveKind kind;

  g_return_if_fail (NONET_IS_GAME (self));

  kind = self->input_mode == NONET_INPUT_COLOR ? NONET_MOVE_COLOR : NONET_MOVE_ERASE;
  play (self, (NonetMove){ kind, 0, nonet_selection_get_cells (self->selection) });
}

void
nonet_game_strike (NonetGame *self, const NonetCage *cage, int combination)
{
  g_return_if_fail (NONET_IS_GAME (self));

  play (self, (NonetMove){ NONET_MOVE_STRIKE, combination, cage->cells });
}

void
nonet_game_fill_notes (NonetGame *self)
{
  g_return_if_fail (NONET_IS_GAME (self));

  play (self, (NonetMove){ .kind = NONET_MOVE_FILL_NOTES, .cells = NONET_ALL_CELLS });
}

void
nonet_game_undo (NonetGame *self)
{
  g_return_if_fail (NONET_IS_GAME (self));

  if (self->state->status == NONET_GAME_PLAYING && nonet_history_can_undo (&self->state->history))
    go_to_turn (self, self->state->history.position - 1);
}

void
nonet_game_redo (NonetGame *self)
{
  g_return_if_fail (NONET_IS_GAME (self));

  if (self->state->status == NONET_GAME_PLAYING && nonet_history_can_redo (&self->state->history))
    go_to_turn (self, self->state->history.position + 1);
}

void
nonet_game_restart (NonetGame *self)
{
  NonetTurn turn = { 0 };

  g_return_if_fail (NONET_IS_GAME (self));

  if (self->state->status != NONET_GAME_PLAYING || !nonet_game_allows (self, NONET_AID_RESTART))
    return;

  nonet_board_init (&turn.board, self->state->puzzle);
  turn.restart_time = nonet_clock_read (&self->clock);
  turn.restart_mistakes = self->state->mistakes;
  push_turn (self, &turn, NONET_CAUSE_RESTART);
  commit (self);
}

void
nonet_game_reveal (NonetGame *self)
{
  NonetTurn turn;

  g_return_if_fail (NONET_IS_GAME (self));

  if (self->state->status != NONET_GAME_PLAYING || self->state->refereed)
    return;

  turn = *nonet_history_get_present (&self->state->history);
  memcpy (turn.board.digits, self->state->solution, NONET_CELLS);
  push_turn (self, &turn, NONET_CAUSE_REVEAL);
  change_status (self, NONET_GAME_REVEALED);
}

/* Help */

void
nonet_game_count_help (NonetGame *self)
{
  g_return_if_fail (NONET_IS_GAME (self));

  self->state->helps++;
  commit (self);
}

void
nonet_game_set_explained (NonetGame *self, NonetTechnique technique)
{
  g_return_if_fail (NONET_IS_GAME (self));

  self->state->explained = technique;
  commit (self);
}

int
nonet_game_check (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), 0);
  g_return_val_if_fail (self->state->status == NONET_GAME_PLAYING, 0);
  g_return_val_if_fail (nonet_game_allows (self, NONET_AID_CHECK), 0);

  if (has_entries (self))
    nonet_game_count_help (self);

  return nonet_cells_count (nonet_game_state_find_wrong (self->state, &self->board));
}

int
nonet_game_rewind (NonetGame *self)
{
  const NonetHistory *history;
  guint position;
  int n_undone;

  g_return_val_if_fail (NONET_IS_GAME (self), 0);
  g_return_val_if_fail (self->state->status == NONET_GAME_PLAYING, 0);
  g_return_val_if_fail (nonet_game_allows (self, NONET_AID_REWIND), 0);

  if (!has_entries (self))
    return 0;

  history = &self->state->history;
  position = history->position;

  /* The start has no wrong digit, so this ends. */
  while (nonet_game_state_find_wrong (self->state, &nonet_history_get (history, position)->board) !=
         0)
    position--;

  n_undone = (int)(history->position - position);
  self->state->helps++;
  go_to_turn (self, position);

  return n_undone;
}

static gboolean
can_hint (NonetGame *self)
{
  return self->state->status == NONET_GAME_PLAYING && nonet_game_get_hints_left (self) != 0 &&
         self->wanted_hint == NULL;
}

/* Counts a hint. With @wrong it marks @digit in @cell, and otherwise enters it. */
static void
take_hint (NonetGame *self, int cell, int digit, gboolean wrong)
{
  gint64 revision = self->state->revision;

  self->state->hints++;
  nonet_selection_set (self->selection, cell, 0);

  /* The player may have entered the digit meanwhile, and a second time would take it out. */
  if (wrong)
    self->state->exposed[cell] = (guint8)digit;
  else if (self->board.digits[cell] != digit)
    play (self, (NonetMove){ NONET_MOVE_DIGIT, digit, nonet_cells_of (cell) });

  if (self->state->revision == revision)
    commit (self);
}

/* A digit that the player knows to be wrong is chosen first, at no cost. Were the cells taken in
 * plain order, such a free hint would give away that the guesses before it are right.
 */
static void
point_at_wrong_digit (NonetGame *self, NonetCells wrong)
{
  NonetCells known = self->checking == NONET_CHECKING_MISTAKES
                         ? wrong
                         : wrong & nonet_game_state_find_exposed (self->state, &self->board);
  int cell = nonet_cells_first (known != 0 ? known : wrong);

  if (known != 0)
    nonet_selection_set (self->selection, cell, 0);
  else
    take_hint (self, cell, self->board.digits[cell], TRUE);
}

/* The worker has its own copy of the board, which nothing can change under it. */
typedef struct
{
  NonetPuzzle *puzzle;
  guint8 solution[NONET_CELLS];
  NonetBoard board;
  GTask *task;
  NonetHint hint;
} HintSearch;

static gpointer
find_cell (gpointer input, NonetBudget *budget, GError **error)
{
  const HintSearch *search = input;

  return GINT_TO_POINTER (
      nonet_advice_find_next_cell (search->puzzle, search->solution, &search->board, budget));
}

static void
on_cell_found (gpointer owner, gpointer result, const GError *error)
{
  HintSearch *search = owner;
  NonetGame *self = g_task_get_source_object (search->task);
  int cell = GPOINTER_TO_INT (result);

  if (cell < 0 || !can_hint (self) ||
      memcmp (search->board.digits, self->board.digits, NONET_CELLS) != 0)
    return;

  search->hint = NONET_HINT_FILLED;
  take_hint (self, cell, self->state->solution[cell], FALSE);
}

static void
end_search (gpointer input)
{
  g_autofree HintSearch *search = input;

  g_task_return_int (search->task, search->hint);
  g_object_unref (search->task);
  nonet_puzzle_unref (search->puzzle);
}

static void
search_for_hint (NonetGame *self, GTask *task)
{
  static const NonetJob job = { "find hint", find_cell, end_search };
  HintSearch *search = g_new0 (HintSearch, 1);

  search->puzzle = nonet_puzzle_ref (self->state->puzzle);
  memcpy (search->solution, self->state->solution, NONET_CELLS);
  search->board = self->board;
  search->task = g_object_ref (task);
  nonet_job_start (&job, search, g_task_get_cancellable (task), on_cell_found, search);
}

int
nonet_game_get_hints_left (NonetGame *self)
{
  g_return_val_if_fail (NONET_IS_GAME (self), 0);

  if (!self->limit_hints && !self->state->refereed)
    return NONET_HINTS_UNLIMITED;

  return MAX (NONET_HINTS_PER_GAME - self->state->hints, 0);
}

void
nonet_game_hint_async (NonetGame *self,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  NonetCells wrong = nonet_game_state_find_wrong (self->state, &self->board);

  g_task_set_name (task, "hint");

  if (!can_hint (self))
    g_task_return_int (task, NONET_HINT_NONE);
  else if (wrong != 0)
    {
      point_at_wrong_digit (self, wrong);
      g_task_return_int (task, NONET_HINT_WRONG);
    }
  else if (self->state->refereed)
    {
      self->wanted_hint = g_steal_pointer (&task);
      g_signal_emit (self, signals[HINT_WANTED], 0);
    }
  else
    search_for_hint (self, task);
}

NonetHint
nonet_game_hint_finish (NonetGame *self, GAsyncResult *result)
{
  gssize hint;

  g_return_val_if_fail (g_task_is_valid (result, self), NONET_HINT_NONE);

  hint = g_task_propagate_int (G_TASK (result), NULL);

  return hint < 0 ? NONET_HINT_NONE : (NonetHint)hint;
}

/* The referee's side */

static void
answer_hint (NonetGame *self, NonetHint hint)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->wanted_hint);

  if (task != NULL)
    g_task_return_int (task, hint);
}

void
nonet_game_set_time (NonetGame *self, gint64 milliseconds)
{
  g_return_if_fail (NONET_IS_GAME (self) && self->state->refereed);

  self->clock = (NonetClock){ .banked = milliseconds };
  nonet_clock_set_running (&self->clock, !nonet_game_state_is_over (self->state));
  plan_tick (self);
}

void
nonet_game_give_hint (NonetGame *self, int cell, int digit, gboolean wrong)
{
  g_return_if_fail (NONET_IS_GAME (self) && self->state->refereed);
  g_return_if_fail (cell >= 0 && cell < NONET_CELLS && digit >= 1 && digit <= NONET_SIDE);

  take_hint (self, cell, digit, wrong);
  answer_hint (self, wrong ? NONET_HINT_WRONG : NONET_HINT_FILLED);
}

void
nonet_game_refuse_hint (NonetGame *self)
{
  g_return_if_fail (NONET_IS_GAME (self));

  answer_hint (self, NONET_HINT_NONE);
}

void
nonet_game_end (NonetGame *self, gboolean solved)
{
  g_return_if_fail (NONET_IS_GAME (self) && self->state->refereed);

  if (nonet_game_state_is_over (self->state))
    return;

  nonet_clock_set_running (&self->clock, FALSE);
  change_status (self, solved ? NONET_GAME_WON : NONET_GAME_STOPPED);
  answer_hint (self, NONET_HINT_NONE);
}
