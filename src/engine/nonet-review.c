#include "config.h"

#include "engine/nonet-review.h"

/* In milliseconds. A move that comes this soon after the last is writing, not thinking. */
#define MAX_WRITING_GAP 4000
/* A stall is at least this long, and this many times the game's usual wait for progress. */
#define MIN_STALL 20000
#define STALL_FACTOR 2
/* The way to a digit is followed for no more steps than this. */
#define MAX_STEPS_AHEAD 16

/* The thinking that led to a new right digit or a removal. */
typedef struct
{
  gint64 length;
  gint64 longest_gap;
  guint moment; /* at which that gap began */
} Wait;

static const NonetBoard *
get_board (const NonetReview *self, guint moment)
{
  return &nonet_timeline_get (self->timeline, moment)->board;
}

static gboolean
is_solved (const NonetReview *self, guint moment)
{
  return memcmp (get_board (self, moment)->digits, self->solution, NONET_CELLS) == 0;
}

NonetCells
nonet_review_find_wrong (const NonetReview *self, const NonetBoard *board)
{
  return nonet_grid_diff (board->digits, self->solution);
}

static NonetCells
find_lost_notes (const NonetReview *self, const NonetBoard *board)
{
  NonetCells lost = 0;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    if (nonet_digits_has (board->removed[cell], self->solution[cell]))
      lost |= nonet_cells_of (cell);

  return lost;
}

/* Stalls */

/* Adds what is right on @board to @ruled_out, and tells whether any of it is new. */
static gboolean
record_progress (const NonetReview *self,
                 const NonetBoard *board,
                 NonetDigits ruled_out[NONET_CELLS])
{
  gboolean progress = FALSE;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      NonetDigits truth = nonet_digits_of (self->solution[cell]);
      NonetDigits known = board->digits[cell] == self->solution[cell]
                              ? NONET_ALL_DIGITS
                              : board->removed[cell] & ~truth;

      progress |= (known & ~ruled_out[cell]) != 0;
      ruled_out[cell] |= known;
    }

  return progress;
}

static GArray *
find_waits (const NonetReview *self, gint64 end)
{
  GArray *waits = g_array_new (FALSE, FALSE, sizeof (Wait));
  NonetDigits ruled_out[NONET_CELLS] = { 0 };
  Wait wait = { 0 };

  record_progress (self, get_board (self, 0), ruled_out);

  for (guint i = 0; i < self->timeline->len; i++)
    {
      const NonetMoment *next =
          i + 1 < self->timeline->len ? nonet_timeline_get (self->timeline, i + 1) : NULL;
      gint64 gap = (next != NULL ? next->time : end) - nonet_timeline_get (self->timeline, i)->time;

      /* A referee's clock can run on after the last digit. */
      if (is_solved (self, i))
        gap = 0;

      if (gap > MAX_WRITING_GAP)
        wait.length += gap;

      if (gap > wait.longest_gap)
        wait = (Wait){ wait.length, gap, i };

      if (next != NULL && next->cause == NONET_CAUSE_RESTART)
        memset (ruled_out, 0, sizeof ruled_out);

      if (next == NULL || record_progress (self, &next->board, ruled_out))
        {
          g_array_append_val (waits, wait);
          wait = (Wait){ 0 };
        }
    }

  return waits;
}

static int
compare_waits (gconstpointer a, gconstpointer b)
{
  const Wait *first = a;
  const Wait *second = b;

  return (first->length < second->length) - (first->length > second->length);
}

/* The longest waits, if they stand out. */
static GArray *
find_stalls (const NonetReview *self, gint64 end)
{
  GArray *waits = find_waits (self, end);
  gint64 least;
  guint count = 0;

  g_array_sort (waits, compare_waits);
  least = MAX (MIN_STALL, STALL_FACTOR * g_array_index (waits, Wait, waits->len / 2).length);

  while (count < MIN (waits->len, NONET_MAX_STALLS) &&
         g_array_index (waits, Wait, count).length >= least)
    count++;

  return g_array_set_size (waits, count);
}

/* Entries */

static void
describe_move (const NonetReview *self,
               const NonetBoard *from,
               const NonetBoard *to,
               NonetReviewEntry *entry)
{
  NonetCells lost = find_lost_notes (self, to) & ~find_lost_notes (self, from);
  NonetCells written = nonet_grid_diff (to->digits, from->digits);
  NonetCells erased = nonet_grid_diff (from->digits, to->digits);
  const guint8 *digits = self->solution;

  if (written != 0)
    {
      entry->kind = NONET_ENTRY_DIGITS;
      entry->cells = written;
      entry->mistake = (written & nonet_review_find_wrong (self, to)) != 0;
      digits = to->digits;
    }
  else if (erased != 0)
    {
      entry->kind = NONET_ENTRY_ERASE;
      entry->cells = erased;
      digits = from->digits;
    }
  else if (lost != 0)
    {
      entry->kind = NONET_ENTRY_LOST_NOTE;
      entry->cells = lost;
      entry->mistake = TRUE;
    }
  else
    {
      entry->moment++;
      return;
    }

  entry->digit = digits[nonet_cells_first (entry->cells)];
}

/* What led from @moment to the next. */
static NonetReviewEntry
describe (const NonetReview *self, guint moment)
{
  static const NonetReviewEntryKind kinds[] = {
    [NONET_CAUSE_MOVE] = NONET_ENTRY_NOTES,    [NONET_CAUSE_UNDO] = NONET_ENTRY_UNDO,
    [NONET_CAUSE_REDO] = NONET_ENTRY_REDO,     [NONET_CAUSE_RESTART] = NONET_ENTRY_RESTART,
    [NONET_CAUSE_REVEAL] = NONET_ENTRY_REVEAL,
  };
  const NonetMoment *from = nonet_timeline_get (self->timeline, moment);
  const NonetMoment *to = nonet_timeline_get (self->timeline, moment + 1);
  NonetReviewEntry entry = { kinds[to->cause], moment, to->time,
                             .helped = to->helps > from->helps };

  if (to->cause == NONET_CAUSE_MOVE)
    describe_move (self, &from->board, &to->board, &entry);

  return entry;
}

static void
add_entry (GArray *entries, NonetReviewEntry entry)
{
  NonetReviewEntry *last =
      entries->len > 0 ? &g_array_index (entries, NonetReviewEntry, entries->len - 1) : NULL;
  gboolean makes_runs = entry.kind == NONET_ENTRY_NOTES || entry.kind == NONET_ENTRY_UNDO ||
                        entry.kind == NONET_ENTRY_REDO;

  if (!makes_runs || entry.helped || last == NULL || last->kind != entry.kind)
    g_array_append_val (entries, entry);
  else if (entry.kind == NONET_ENTRY_NOTES)
    last->moment = entry.moment;
}

static void
list_entries (NonetReview *self, const GArray *stalls)
{
  for (guint moment = 0; moment < self->timeline->len; moment++)
    {
      gint64 time = nonet_timeline_get (self->timeline, moment)->time;

      for (guint i = 0; i < stalls->len; i++)
        if (g_array_index (stalls, Wait, i).moment == moment)
          add_entry (self->entries, (NonetReviewEntry){ NONET_ENTRY_STALL, moment, time,
                                                        g_array_index (stalls, Wait, i).length });

      if (moment + 1 < self->timeline->len)
        add_entry (self->entries, describe (self, moment));
    }
}

NonetReview *
nonet_review_new (NonetPuzzle *puzzle,
                  const guint8 solution[NONET_CELLS],
                  GArray *timeline,
                  gint64 end)
{
  NonetReview *self = g_atomic_rc_box_new0 (NonetReview);
  g_autoptr (GArray) stalls = NULL;

  self->puzzle = nonet_puzzle_ref (puzzle);
  memcpy (self->solution, solution, sizeof self->solution);
  self->timeline = g_array_ref (timeline);
  self->entries = g_array_new (FALSE, FALSE, sizeof (NonetReviewEntry));

  stalls = find_stalls (self, end);
  list_entries (self, stalls);

  return self;
}

NonetReview *
nonet_review_ref (NonetReview *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
review_clear (gpointer data)
{
  NonetReview *self = data;

  nonet_puzzle_unref (self->puzzle);
  g_array_unref (self->timeline);
  g_array_unref (self->entries);
}

void
nonet_review_unref (NonetReview *self)
{
  g_atomic_rc_box_release_full (self, review_clear);
}

/* What the coach would have said */

NonetAdvice *
nonet_review_advise (const NonetReview *self, guint moment, NonetBudget *budget)
{
  NonetBoard board = *get_board (self, moment);

  if (is_solved (self, moment))
    return NULL;

  NONET_FOREACH_CELL (cell, nonet_review_find_wrong (self, &board))
    board.digits[cell] = 0;

  NONET_FOREACH_CELL (cell, find_lost_notes (self, &board))
    board.removed[cell] = 0;

  return nonet_advice_new (self->puzzle, self->solution, &board, budget);
}

NonetTechnique
nonet_review_find_obstacle (const NonetReview *self, guint moment, NonetBudget *budget)
{
  NonetBoard board = *get_board (self, moment);
  NonetTechnique hardest = NONET_TECHNIQUE_NONE;

  for (int i = 0; i < MAX_STEPS_AHEAD; i++)
    {
      g_autoptr (NonetAdvice) advice =
          nonet_advice_new (self->puzzle, self->solution, &board, budget);

      if (advice == NULL || advice->kind != NONET_ADVICE_STEP)
        break;

      hardest = MAX (hardest, advice->explanation->step.technique);
      if (advice->explanation->step.digit != 0)
        break;

      nonet_advice_apply (advice, self->puzzle, &board);
    }

  return hardest;
}

NonetGameState *
nonet_review_branch (const NonetReview *self, guint moment)
{
  NonetGameState *state = nonet_game_state_new (self->puzzle, self->solution);

  for (guint i = 0; i <= moment; i++)
    if (!nonet_board_equal (get_board (self, i),
                            &nonet_history_get_present (&state->history)->board))
      nonet_history_push (&state->history, &(NonetTurn){ *get_board (self, i) });

  state->uncounted = TRUE;
  state->known = TRUE;
  state->cursor =
      MAX (nonet_cells_first (nonet_grid_find (get_board (self, moment)->digits, 0)), 0);
  nonet_game_state_begin_timeline (state);

  return state;
}
