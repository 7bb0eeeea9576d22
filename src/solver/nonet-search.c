#include "config.h"

#include "solver/nonet-search.h"

#include "solver/nonet-search-guess.h"
#include "solver/nonet-search-narrow.h"

/* An early guess can lead into a vast subtree without a solution, so the search starts over, with
 * what it has learnt, after ever more guesses. The first round is short and goes without derived
 * sums: most calls end within it, sooner than the sums could be derived.
 */
#define FIRST_ROUND 16
#define SECOND_ROUND 512
#define ROUND_GROWTH 4

typedef enum
{
  OUTCOME_EXHAUSTED, /* every solution below the node is counted */
  OUTCOME_ENOUGH,    /* the wanted number of solutions is found */
  OUTCOME_ROUND_OVER,
  OUTCOME_STOPPED, /* by the budget */
} Outcome;

typedef struct
{
  NonetSearchState state;
  NonetCells scanned[NONET_SIDE];
  NonetSearchView view;
} Node;

typedef struct
{
  const NonetRules *rules;
  NonetBudget *budget;
  NonetSearchGuesser guesser;
  guint64 guesses_left; /* in this round */
  int n_wanted;
  int n_found;
  NonetSearchState first; /* the first solution */
  guint8 *second;         /* where to write the second, or NULL */
  NonetSearchSums sums;
} Search;

static gboolean
propagate (const Search *self, Node *node)
{
  NonetSearchState *state = &node->state;

  do
    {
      if (!nonet_search_state_place_singles (state, self->rules, node->scanned))
        return FALSE;

      if (self->sums.count == 0)
        return TRUE;

      if (!nonet_search_narrow (state, &node->view, self->rules, &self->sums))
        return FALSE;
    }
  while (memcmp (node->scanned, state->places, sizeof state->places) != 0);

  return TRUE;
}

static Outcome
count_solution (Search *self, const NonetSearchState *state)
{
  if (self->n_found == 0)
    self->first = *state;
  else if (memcmp (self->first.places, state->places, sizeof state->places) == 0)
    return OUTCOME_EXHAUSTED; /* an earlier round found it */
  else if (self->second != NULL)
    nonet_search_state_to_grid (state, self->second);

  return ++self->n_found == self->n_wanted ? OUTCOME_ENOUGH : OUTCOME_EXHAUSTED;
}

/* Takes each refuted guess out of @node, so that a later round need not try it again. */
static Outcome
explore (Search *self, Node *node)
{
  while (propagate (self, node))
    {
      NonetSearchGuess guess;
      Outcome outcome;
      Node child;

      if (node->state.open == 0)
        return count_solution (self, &node->state);

      if (self->guesses_left-- == 0)
        return OUTCOME_ROUND_OVER;

      if (!nonet_budget_spend (self->budget, 1))
        return OUTCOME_STOPPED;

      guess = nonet_search_guesser_choose (&self->guesser, &node->state);
      child = *node;
      nonet_search_state_assume (&child.state, guess.cell, guess.digit);

      outcome = explore (self, &child);
      if (outcome != OUTCOME_EXHAUSTED)
        return outcome;

      nonet_search_guesser_blame (&self->guesser, nonet_cells_of (guess.cell));
      node->state.places[guess.digit - 1] &= ~nonet_cells_of (guess.cell);
    }

  nonet_search_guesser_blame (&self->guesser, node->state.culprits);

  return OUTCOME_EXHAUSTED;
}

static Outcome
explore_in_rounds (Search *self, Node *root)
{
  Outcome outcome;

  self->guesses_left = FIRST_ROUND;
  outcome = explore (self, root);
  if (outcome != OUTCOME_ROUND_OVER)
    return outcome;

  nonet_search_sums_derive (&self->sums, self->rules);
  root->view.changed = NONET_ALL_CELLS;

  for (guint64 length = SECOND_ROUND; outcome == OUTCOME_ROUND_OVER; length *= ROUND_GROWTH)
    {
      self->guesses_left = length;
      outcome = explore (self, root);
    }

  return outcome;
}

/* Counts solutions up to @n_wanted, which is 1 or 2. */
static NonetSolutions
search (const NonetRules *rules,
        const guint8 givens[NONET_CELLS],
        int n_wanted,
        NonetRandom *random,
        NonetBudget *budget,
        guint8 *solution,
        guint8 *second)
{
  Search self; /* not zeroed, as it is mostly room for sums */
  Node root = { 0 };

  if (!nonet_search_state_init (&root.state, rules, givens))
    return NONET_SOLUTIONS_NONE;

  self.rules = rules;
  self.budget = budget;
  self.n_wanted = n_wanted;
  self.n_found = 0;
  self.second = second;
  nonet_search_guesser_init (&self.guesser, random);
  nonet_search_sums_init (&self.sums, rules);
  nonet_search_view_init (&root.view);

  if (explore_in_rounds (&self, &root) == OUTCOME_STOPPED)
    return NONET_SOLUTIONS_UNKNOWN;

  if (self.n_found == 0)
    return NONET_SOLUTIONS_NONE;

  if (solution != NULL)
    nonet_search_state_to_grid (&self.first, solution);

  return self.n_found == 1 ? NONET_SOLUTIONS_ONE : NONET_SOLUTIONS_MANY;
}

NonetSolutions
nonet_search_solve (const NonetRules *rules,
                    const guint8 givens[NONET_CELLS],
                    NonetBudget *budget,
                    guint8 *solution)
{
  return search (rules, givens, 2, NULL, budget, solution, NULL);
}

NonetSolutions
nonet_search_solve_twice (const NonetRules *rules,
                          const guint8 givens[NONET_CELLS],
                          NonetBudget *budget,
                          guint8 solution[NONET_CELLS],
                          guint8 second[NONET_CELLS])
{
  return search (rules, givens, 2, NULL, budget, solution, second);
}

gboolean
nonet_search_fill (const NonetRules *rules,
                   NonetRandom *random,
                   NonetBudget *budget,
                   guint8 solution[NONET_CELLS])
{
  static const guint8 empty[NONET_CELLS];

  return search (rules, empty, 1, random, budget, solution, NULL) == NONET_SOLUTIONS_ONE;
}
