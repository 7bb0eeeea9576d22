#include "config.h"

#include "coach/nonet-advice.h"

#include "coach/nonet-explainer.h"
#include "coach/nonet-path.h"
#include "core/nonet-move.h"
#include "solver/nonet-steps.h"

/* What a cage's sum rules out at a glance is gone from the start, which spares a step a cage. */
static void
read_position (NonetPosition *position, const NonetPuzzle *puzzle, const NonetBoard *board)
{
  NonetDigits allowed[NONET_CELLS];

  nonet_position_init (position, puzzle->rules, board->digits);
  position->given_cells = puzzle->given_cells;
  nonet_board_find_allowed (board, puzzle->rules, position->empty, 0, allowed);

  NONET_FOREACH_CELL (cell, position->empty)
    {
      NonetDigits kept = nonet_board_get_candidates (board, puzzle->rules, cell, 0);

      /* What a constraint has kept off a complete list needs no telling. */
      if (board->complete[cell])
        kept &= board->notes[cell] | allowed[cell];

      NONET_FOREACH_DIGIT (digit, position->candidates[cell] & ~kept)
        nonet_position_remove (position, nonet_cells_of (cell), digit);
    }
}

static NonetAdvice *
advice_new (NonetAdviceKind kind, const NonetPosition *position, NonetExplanation *explanation)
{
  NonetAdvice *self = g_new (NonetAdvice, 1);

  *self = (NonetAdvice){ kind, explanation, *position };

  return self;
}

static void
say_wrong_digit (NonetExplainer *self)
{
  int cell = self->step->cell;
  int digit = self->position->digits[cell];
  NonetCells twins = self->rules->peers[cell] & nonet_grid_find (self->position->digits, digit);

  /* Translators: a digit and its cell. */
  nonet_explainer_say (self, _ ("The %d at %s is not part of the solution."), digit,
                       nonet_name_cell (self, cell));

  if (twins != 0)
    {
      self->marks.other_cells = nonet_cells_of (nonet_cells_first (twins));
      /* Translators: a digit and its cell. */
      nonet_explainer_say (self, _ ("It clashes with the %d at %s."), digit,
                           nonet_name_cells (self, self->marks.other_cells));
    }

  nonet_explainer_say (self, _ ("Erase it before you go on."));
}

static void
say_lost_note (NonetExplainer *self)
{
  /* Translators: %s is a cell. */
  nonet_explainer_say (self, _ ("A note that was struck out at %s cannot be ruled out."),
                       nonet_name_cell (self, self->step->cell));
  nonet_explainer_say (self, _ ("Apply puts back all that were struck out there."));
}

static NonetAdvice *
advise_on_slip (NonetAdviceKind kind, const NonetPosition *position, int cell)
{
  NonetStep step = { .technique = NONET_TECHNIQUE_NONE, .cell = cell };
  NonetExplainer explainer;

  /* Where to look gives away only the cell's box or region. */
  step.houses = position->rules->houses_of[cell] & NONET_REGIONS;
  nonet_explainer_init (&explainer, position, &step);
  explainer.marks.other_cells = nonet_cells_of (cell);

  if (kind == NONET_ADVICE_WRONG_DIGIT)
    say_wrong_digit (&explainer);
  else
    say_lost_note (&explainer);

  return advice_new (kind, position, nonet_explainer_finish (&explainer));
}

/* NULL if there is no slip. */
static NonetAdvice *
find_slip (const NonetPosition *position, const guint8 solution[NONET_CELLS])
{
  NONET_FOREACH_CELL (cell, NONET_ALL_CELLS & ~position->empty)
    if (position->digits[cell] != solution[cell])
      return advise_on_slip (NONET_ADVICE_WRONG_DIGIT, position, cell);

  NONET_FOREACH_CELL (cell, position->empty)
    if (!nonet_digits_has (position->candidates[cell], solution[cell]))
      return advise_on_slip (NONET_ADVICE_LOST_NOTE, position, cell);

  return NULL;
}

static NonetAdvice *
advise_when_stuck (const NonetPosition *position,
                   const guint8 solution[NONET_CELLS],
                   NonetBudget *budget)
{
  int cell = nonet_path_find_most_useful (position, solution, budget);
  NonetStep step = { .technique = NONET_TECHNIQUE_NONE, .cell = cell };
  NonetExplainer explainer;

  if (!nonet_budget_spend (budget, 0))
    return NULL;

  if (cell == NONET_NO_CELL)
    return advice_new (NONET_ADVICE_STUCK, position, NULL);

  step.digit = solution[cell];
  nonet_explainer_init (&explainer, position, &step);

  explainer.marks.area = nonet_cells_of (step.cell);
  nonet_explainer_say (&explainer,
                       _ ("Nothing is wrong, but no technique that Nonet knows gets further."));
  /* Translators: %s is a cell. */
  nonet_explainer_say (&explainer, _ ("The digit at %s would help most, and it takes no hint."),
                       nonet_name_cell (&explainer, step.cell));
  nonet_explainer_next_frame (&explainer);

  explainer.marks.cell = step.cell;
  explainer.marks.digit = step.digit;
  /* Translators: a digit and its cell. */
  nonet_explainer_say (&explainer, _ ("The solution has %d at %s."), step.digit,
                       nonet_name_cell (&explainer, step.cell));

  return advice_new (NONET_ADVICE_STUCK, position, nonet_explainer_finish (&explainer));
}

static NonetAdvice *
advise_on_cell (const NonetPosition *position, int cell, gboolean others_first)
{
  NonetStep step = { .technique = NONET_TECHNIQUE_NONE, .cell = cell };
  NonetExplainer explainer;

  nonet_explainer_init (&explainer, position, &step);
  explainer.marks.other_cells = nonet_cells_of (cell);
  nonet_explainer_show (&explainer, nonet_cells_of (cell), NONET_ALL_DIGITS);
  nonet_explain_missing (&explainer, NONET_ALL_DIGITS & ~position->candidates[cell]);
  nonet_explainer_say (&explainer,
                       /* Translators: a cell, and digits such as "2, 5 or 7". */
                       others_first ? _ ("%s can be %s. Easier steps elsewhere come first.")
                                    : _ ("%s can be %s, and no step narrows that down yet."),
                       nonet_name_cell (&explainer, cell),
                       nonet_name_any_digit (&explainer, position->candidates[cell]));

  return advice_new (NONET_ADVICE_CELL, position, nonet_explainer_finish (&explainer));
}

static NonetAdvice *
advise_on_first (const NonetPosition *position, GArray *steps)
{
  return advice_new (NONET_ADVICE_STEP, position,
                     nonet_explanation_new (position, &g_array_index (steps, NonetStep, 0)));
}

NonetAdvice *
nonet_advice_new (const NonetPuzzle *puzzle,
                  const guint8 solution[NONET_CELLS],
                  const NonetBoard *board,
                  NonetBudget *budget)
{
  g_autoptr (GArray) steps = NULL;
  NonetPosition position;
  NonetAdvice *slip;

  read_position (&position, puzzle, board);
  slip = find_slip (&position, solution);
  if (slip != NULL)
    return slip;

  steps = nonet_path_find (&position, budget);

  return steps->len > 0 ? advise_on_first (&position, steps)
                        : advise_when_stuck (&position, solution, budget);
}

NonetAdvice *
nonet_advice_new_with_steps (const NonetPuzzle *puzzle,
                             const guint8 solution[NONET_CELLS],
                             const NonetBoard *board,
                             int cell,
                             NonetBudget *budget)
{
  gboolean one_cell = cell != NONET_NO_CELL;
  g_autoptr (GArray) steps = NULL;
  gboolean spares_chains;
  NonetPosition position;
  NonetAdvice *self;
  NonetStep easiest;

  read_position (&position, puzzle, board);
  self = find_slip (&position, solution);
  if (self != NULL)
    return self;

  /* Some long chain settles almost any cell, but no teacher would show it before a single. */
  spares_chains =
      one_cell && nonet_steps_find_easiest (&position, NONET_MAX_TIER - 1, budget, &easiest);
  steps = nonet_steps_list (&position, one_cell ? nonet_cells_of (cell) : NONET_ALL_CELLS,
                            spares_chains ? NONET_MAX_TIER - 1 : NONET_MAX_TIER, budget);
  if (steps == NULL)
    return NULL;

  if (steps->len == 0)
    return one_cell ? advise_on_cell (&position, cell, spares_chains)
                    : advise_when_stuck (&position, solution, budget);

  self = advise_on_first (&position, steps);
  self->steps = g_steal_pointer (&steps);

  return self;
}

void
nonet_advice_free (NonetAdvice *self)
{
  g_clear_pointer (&self->explanation, nonet_explanation_free);
  g_clear_pointer (&self->steps, g_array_unref);
  g_free (self);
}

void
nonet_advice_choose (NonetAdvice *self, guint index)
{
  g_return_if_fail (self->steps != NULL && index < self->steps->len);

  nonet_explanation_free (self->explanation);
  self->explanation =
      nonet_explanation_new (&self->position, &g_array_index (self->steps, NonetStep, index));
  self->chosen = index;
}

NonetExplanation *
nonet_advice_sum_up (const NonetAdvice *self, guint index)
{
  const NonetStep *step = &g_array_index (self->steps, NonetStep, index);
  NonetExplainer explainer;

  nonet_explainer_init (&explainer, &self->position, step);

  if (step->digit != 0)
    /* Translators: what a step does; a digit and a cell. */
    nonet_explainer_say (&explainer, _ ("Puts %d at %s"), step->digit,
                         nonet_name_cell (&explainer, step->cell));
  else
    /* Translators: what a step does; digits, such as "2 and 5", and cells. */
    nonet_explainer_say (&explainer, _ ("Removes %s from %s"),
                         nonet_name_digits (&explainer, step->removed),
                         nonet_name_cells (&explainer, nonet_step_get_changed (step)));

  return nonet_explainer_finish (&explainer);
}

/* The empty cells of @board that have lost a candidate in @position. */
static NonetCells
find_narrowed (const NonetPosition *position, const NonetBoard *board)
{
  NonetCells cells = 0;

  NONET_FOREACH_CELL (cell, position->empty)
    if ((nonet_board_get_candidates (board, position->rules, cell, 0) &
         ~position->candidates[cell]) != 0)
      cells |= nonet_cells_of (cell);

  return cells;
}

static void
write_lists (const NonetPosition *position, NonetCells cells, NonetBoard *board)
{
  NONET_FOREACH_CELL (cell, cells)
    {
      nonet_board_set_list (board, position->rules, cell, position->candidates[cell]);
      board->corners[cell] &= ~board->removed[cell];
    }
}

void
nonet_advice_apply (const NonetAdvice *self, const NonetPuzzle *puzzle, NonetBoard *board)
{
  const NonetStep *step = &self->explanation->step;
  NonetMove move = { NONET_MOVE_DIGIT, step->digit, nonet_cells_of (step->cell) };
  NonetPosition after = self->position;

  if (step->removed != 0)
    {
      nonet_step_apply (step, &after);
      write_lists (&after, find_narrowed (&after, board), board);
      return;
    }

  if (self->kind == NONET_ADVICE_WRONG_DIGIT)
    move.kind = NONET_MOVE_ERASE;
  else if (self->kind == NONET_ADVICE_LOST_NOTE)
    {
      board->removed[step->cell] = 0;
      move.kind = NONET_MOVE_FILL_NOTES;
    }

  nonet_move_apply (&move, puzzle, board);
}

/* The highest tier short of the one that finishes the puzzle, and short of chains. */
static int
find_easy_tier (NonetPosition position, NonetBudget *budget)
{
  int tier = 1;

  while (tier + 1 < NONET_MAX_TIER &&
         !nonet_solver_reach (&position, NONET_ALL_CELLS, tier + 1, NONET_SCOPE_BROAD, budget))
    tier++;

  return tier;
}

gboolean
nonet_advice_apply_easy_steps (const NonetPuzzle *puzzle,
                               const guint8 solution[NONET_CELLS],
                               NonetBoard *board,
                               int tier,
                               NonetBudget *budget)
{
  NonetCells filled = nonet_grid_find (board->digits, 0);
  g_autoptr (NonetAdvice) slip = NULL;
  NonetPosition position;
  NonetCells narrowed;

  read_position (&position, puzzle, board);
  slip = find_slip (&position, solution);
  if (slip != NULL)
    return FALSE;

  if (tier == 0)
    tier = find_easy_tier (position, budget);

  /* A game that has ended takes no undo. */
  if (nonet_solver_reach (&position, NONET_ALL_CELLS, tier, NONET_SCOPE_BROAD, budget))
    filled &= filled - 1;

  filled &= ~position.empty;
  NONET_FOREACH_CELL (cell, filled)
    nonet_move_apply (
        &(NonetMove){ NONET_MOVE_DIGIT, position.digits[cell], nonet_cells_of (cell) }, puzzle,
        board);

  /* Singles need no notes. Once a removal has to be shown, the next step will need them all. */
  narrowed = find_narrowed (&position, board);
  NONET_FOREACH_CELL (cell, position.empty)
    if (board->complete[cell] || nonet_cells_has (narrowed, cell) ||
        (narrowed != 0 && board->notes[cell] == 0))
      write_lists (&position, nonet_cells_of (cell), board);

  return (filled | narrowed) != 0;
}

int
nonet_advice_find_next_cell (const NonetPuzzle *puzzle,
                             const guint8 solution[NONET_CELLS],
                             const NonetBoard *board,
                             NonetBudget *budget)
{
  NonetBoard mended = *board;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    mended.removed[cell] &= ~nonet_digits_of (solution[cell]);

  for (;;)
    {
      g_autoptr (NonetAdvice) advice = nonet_advice_new (puzzle, solution, &mended, budget);

      if (advice == NULL || advice->explanation == NULL)
        return NONET_NO_CELL;

      if (advice->explanation->step.removed == 0)
        return advice->explanation->step.cell;

      nonet_advice_apply (advice, puzzle, &mended);
    }
}
