#include "config.h"

#include "core/nonet-error.h"
#include "engine/nonet-deal-cache.h"
#include "engine/nonet-job.h"
#include "engine/play.h"
#include "engine/scratch.h"

typedef struct
{
  gboolean done;
  NonetGameState *state;
  GError *error;
} Outcome;

static void
keep_outcome (gpointer outcome, gpointer state, const GError *error)
{
  *(Outcome *)outcome = (Outcome){ TRUE, state, error != NULL ? g_error_copy (error) : NULL };
}

static NonetGameState *
finish (Outcome *outcome, GError **error)
{
  wait_until (outcome->done);
  if (outcome->error != NULL)
    g_propagate_error (error, outcome->error);

  return outcome->state;
}

/* Opens the line that starts with @start and is empty after it. */
static NonetGameState *
open_line (const char *start, GError **error)
{
  g_autofree char *line = g_strnfill (NONET_CELLS, '.');
  g_autoptr (NonetRules) rules = nonet_rules_new_classic ();
  g_autoptr (NonetPuzzle) puzzle = NULL;
  guint8 givens[NONET_CELLS];
  Outcome outcome = { 0 };

  for (int i = 0; start[i] != '\0'; i++)
    line[i] = start[i];

  g_assert_true (nonet_grid_from_text (givens, line));
  puzzle = nonet_puzzle_new (rules, givens, NONET_LEVEL_NONE);
  nonet_job_solve (puzzle, NULL, keep_outcome, &outcome);

  return finish (&outcome, error);
}

static void
assert_refused (const char *start, NonetError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (open_line (start, &error));
  g_assert_error (error, NONET_ERROR, (int)code);
}

static void
test_open (void)
{
  g_autoptr (NonetGameState) sample = sample_state_new (NONET_MODE_CLASSIC);
  g_autoptr (NonetGameState) opened = NULL;
  char text[NONET_CELLS + 1];

  nonet_grid_to_text (sample->puzzle->givens, text);
  opened = open_line (text, NULL);
  g_assert_cmpmem (opened->solution, NONET_CELLS, sample->solution, NONET_CELLS);

  nonet_grid_to_text (sample->solution, text);
  assert_refused (text, NONET_ERROR_MALFORMED);
  assert_refused ("11", NONET_ERROR_NO_SOLUTION);
  assert_refused ("12345678.........9", NONET_ERROR_NO_SOLUTION);
  assert_refused ("1", NONET_ERROR_AMBIGUOUS);
}

static void
test_deal (void)
{
  Outcome outcome = { 0 };
  g_autoptr (NonetGameState) dealt = NULL;

  nonet_job_deal ((NonetCategory){ NONET_MODE_DIAGONAL, NONET_LEVEL_EASY }, NULL, keep_outcome,
                  &outcome);
  dealt = finish (&outcome, NULL);
  g_assert_cmpint (dealt->puzzle->rules->mode, ==, NONET_MODE_DIAGONAL);
  g_assert_cmpint (dealt->puzzle->level, ==, NONET_LEVEL_EASY);
  g_assert_true (nonet_puzzle_is_solution (dealt->puzzle, dealt->solution));
}

/* A deal that would have to wait is cancelled. */
static gboolean
deal_at_once (NonetDealCache *cache, NonetCategory category, Outcome *outcome)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_assert_false (outcome->done);
  nonet_deal_cache_deal (cache, category, cancellable, keep_outcome, outcome);
  g_cancellable_cancel (cancellable);

  return outcome->done;
}

static void
test_a_prepared_puzzle_is_dealt_once (void)
{
  NonetCategory classic = { NONET_MODE_CLASSIC, NONET_LEVEL_EASY };
  NonetCategory diagonal = { NONET_MODE_DIAGONAL, NONET_LEVEL_EASY };
  g_autoptr (NonetDealCache) cache = nonet_deal_cache_new ();
  g_autoptr (NonetGameState) dealt = NULL;
  Outcome outcome = { 0 };

  nonet_deal_cache_prepare (cache, classic);
  nonet_deal_cache_prepare (cache, diagonal);
  g_assert_false (deal_at_once (cache, classic, &outcome));

  wait_until (deal_at_once (cache, diagonal, &outcome));
  dealt = outcome.state;
  g_assert_cmpint (dealt->puzzle->rules->mode, ==, NONET_MODE_DIAGONAL);

  outcome.done = FALSE;
  g_assert_false (deal_at_once (cache, diagonal, &outcome));
}

static gpointer
work_until_stopped (gpointer freed, NonetBudget *budget, GError **error)
{
  while (nonet_budget_spend (budget, 1))
    g_thread_yield ();

  return freed;
}

static void
count_freed (gpointer freed)
{
  g_atomic_int_inc ((int *)freed);
}

static void
test_cancel (void)
{
  static const NonetJob job = { "endless", work_until_stopped, count_freed, count_freed };
  GCancellable *cancellable = NULL;
  Outcome outcome = { 0 };
  int freed = 0;

  nonet_job_start (&job, &freed, nonet_job_supersede (&cancellable), keep_outcome, &outcome);
  nonet_job_start (&job, &freed, nonet_job_supersede (&cancellable), keep_outcome, &outcome);
  nonet_job_cancel (&cancellable);

  wait_until (g_atomic_int_get (&freed) == 4);
  g_assert_null (cancellable);
  g_assert_false (outcome.done);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/job/open", test_open);
  g_test_add_func ("/job/deal", test_deal);
  g_test_add_func ("/job/a-prepared-puzzle-is-dealt-once", test_a_prepared_puzzle_is_dealt_once);
  g_test_add_func ("/job/cancel", test_cancel);

  return g_test_run ();
}
