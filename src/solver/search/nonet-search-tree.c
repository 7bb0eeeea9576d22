/* Walks the tree of guesses. See nonet-search-job.h for how this file is built. */

#include "config.h"

#include "solver/search/nonet-search-constrain.h"
#include "solver/search/nonet-search-guess.h"
#include "solver/search/nonet-search-job.h"

#ifdef NONET_SEARCH_AVX2
#define nonet_search_run nonet_search_run_avx2
#else
#define nonet_search_run nonet_search_run_portable
#endif

/* An early guess can lead into a vast subtree without a solution, so the search starts over, with
 * what it has learnt, after ever more guesses. The first round goes without derived sums, and
 * is short where there are cages: most calls end within it, sooner than those could be derived.
 */
#define FIRST_ROUND 16
#define SECOND_ROUND 512
#define ROUND_GROWTH 4

/* With less of the grid open, a wrong guess fails sooner than locked candidates would show it. */
#define LEAST_OPEN_TO_LOCK 45

typedef enum
{
  OUTCOME_EXHAUSTED, /* every solution below the node is counted */
  OUTCOME_ENOUGH,    /* the wanted number of solutions is found */
  OUTCOME_ROUND_OVER,
  OUTCOME_STOPPED, /* by the budget */
} Outcome;

typedef struct
{
  State state;
  Candidates by_cell; /* only if the search narrows */
} Node;

typedef struct
{
  const NonetSearchJob *job;
  Context context;
  Guesser guesser;
  guint64 guesses_left; /* in this round */
  int n_found;
  guint8 found[2][NONET_CELLS];
  const NonetSearchClues *clues; /* or NULL */
  gboolean narrows;              /* by sums or by clues */
  NonetSearchSums sums;
} Search;

static gboolean
narrow_changed (Search *self, Node *node)
{
  State *state = &node->state;
  Candidates *by_cell = &node->by_cell;

  if (self->clues != NULL && (!narrow_links (state, &self->context, by_cell, self->clues) ||
                              !narrow_clues (state, &self->context, by_cell, self->clues)))
    return FALSE;

  return narrow (state, &self->context, by_cell, self->sums.items, self->sums.count);
}

static inline gboolean
propagate (Search *self, Node *node)
{
  for (;;)
    {
      if (!state_place_singles (&node->state, &self->context))
        return FALSE;

      if (self->narrows)
        {
          candidates_update (&node->by_cell, &node->state, &self->context);
          if (node->by_cell.changed != 0)
            {
              if (!narrow_changed (self, node))
                return FALSE;

              node->by_cell.changed = 0;
              continue;
            }
        }

      if (nonet_cells_count (mask_get_cells (&node->state.open)) < LEAST_OPEN_TO_LOCK ||
          !state_lock (&node->state, &self->context))
        return TRUE;
    }
}

static Outcome
count_solution (Search *self)
{
  /* An earlier round may have found it. */
  if (self->n_found > 0 && memcmp (self->found[0], self->context.grid, NONET_CELLS) == 0)
    return OUTCOME_EXHAUSTED;

  memcpy (self->found[self->n_found++], self->context.grid, NONET_CELLS);

  return self->n_found == self->job->n_wanted ? OUTCOME_ENOUGH : OUTCOME_EXHAUSTED;
}

/* Takes each refuted guess out of @node, so that a later round need not try it again. */
static Outcome
explore (Search *self, Node *node)
{
  while (propagate (self, node))
    {
      Guess guess;
      Outcome outcome;
      Node child;

      if (mask_get_cells (&node->state.open) == 0)
        return count_solution (self);

      if (self->guesses_left-- == 0)
        return OUTCOME_ROUND_OVER;

      if (!nonet_budget_spend (self->job->budget, 1))
        return OUTCOME_STOPPED;

      guess = guesser_choose (&self->guesser, &node->state, &self->context);
      state_copy (&child.state, &node->state);
      if (self->narrows)
        child.by_cell = node->by_cell;

      state_place (&child.state, &self->context, guess.cell, guess.index);

      outcome = explore (self, &child);
      if (outcome != OUTCOME_EXHAUSTED)
        return outcome;

      guesser_blame (&self->guesser, nonet_cells_of (guess.cell));
      state_forbid (&node->state, &self->context, guess.cell, guess.index);

      /* This saves a pass over the singles. It also changes which contradiction is met first, and
       * so what a guesser would learn.
       */
      if (!self->guesser.learns && nonet_digits_count (guess.others) == 1)
        state_place (&node->state, &self->context, guess.cell, __builtin_ctz (guess.others));
    }

  guesser_blame (&self->guesser, self->context.conflict);

  return OUTCOME_EXHAUSTED;
}

static Outcome
explore_in_rounds (Search *self, Node *root)
{
  Outcome outcome;

  self->guesses_left = self->guesser.learns ? FIRST_ROUND : SECOND_ROUND;
  outcome = explore (self, root);
  if (outcome != OUTCOME_ROUND_OVER)
    return outcome;

  nonet_search_sums_derive (&self->sums, self->job->rules);
  self->guesser.learns = TRUE;
  root->by_cell.changed = NONET_ALL_CELLS;

  for (guint64 length = SECOND_ROUND; outcome == OUTCOME_ROUND_OVER; length *= ROUND_GROWTH)
    {
      self->guesses_left = length;
      outcome = explore (self, root);
    }

  return outcome;
}

NonetSolutions
nonet_search_run (const NonetSearchJob *job)
{
  Search self; /* not zeroed, as it is mostly room for sums */
  g_autoptr (NonetSearchClues) clues = nonet_search_clues_new (job->rules, MASK_LANES);
  Node root;

  self.job = job;
  self.n_found = 0;
  self.context.tables = tables_get (job->rules);
  if (!state_init (&root.state, &self.context, job->givens) ||
      !constrain_single_cells (&root.state, &self.context, job->givens))
    return NONET_SOLUTIONS_NONE;

  self.clues = clues;
  self.narrows = clues != NULL || job->rules->n_cages > 0;
  guesser_init (&self.guesser, job->rules, job->random, self.narrows || job->random != NULL);
  nonet_search_sums_init (&self.sums, job->rules);
  if (self.narrows)
    {
      self.context.sets = nonet_search_sets_get ();
      candidates_init (&root.by_cell);
    }

  if (explore_in_rounds (&self, &root) == OUTCOME_STOPPED)
    return NONET_SOLUTIONS_UNKNOWN;

  for (int i = 0; i < self.n_found; i++)
    if (job->solutions[i] != NULL)
      memcpy (job->solutions[i], self.found[i], NONET_CELLS);

  if (self.n_found == 0)
    return NONET_SOLUTIONS_NONE;

  return self.n_found == 1 ? NONET_SOLUTIONS_ONE : NONET_SOLUTIONS_MANY;
}
