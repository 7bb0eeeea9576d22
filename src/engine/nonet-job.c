#include "config.h"

#include "engine/nonet-job.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "core/nonet-log.h"
#include "daily/nonet-calendar.h"
#include "engine/nonet-examples.h"
#include "generator/nonet-generator.h"
#include "solver/nonet-search.h"

#undef G_LOG_DOMAIN
#define G_LOG_DOMAIN NONET_LOG_GAME

typedef struct
{
  const NonetJob *job;
  gpointer input;
  NonetJobDone done;
  gpointer owner;
} Run;

typedef struct
{
  NonetCategory category; /* with a technique, only its mode counts */
  NonetTechnique technique;
} DealRequest;

typedef struct
{
  NonetDay day;
  NonetLevel level;
} Stage;

static gboolean
is_cancelled (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

NonetBudget
nonet_job_make_budget (GCancellable *cancellable)
{
  return (NonetBudget){ .should_stop = is_cancelled, .data = cancellable };
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Run *run = data;
  NonetBudget budget = nonet_job_make_budget (cancellable);
  GError *error = NULL;
  gint64 start = g_get_monotonic_time ();
  gpointer result = run->job->run (run->input, &budget, &error);

  g_debug ("Job '%s' took %" G_GINT64_FORMAT " ms. %s", run->job->name,
           (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND,
           error != NULL ? error->message : "");

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, result, result != NULL ? run->job->free_result : NULL);
}

static void
on_finished (GObject *source, GAsyncResult *task, gpointer data)
{
  g_autofree Run *run = data;
  g_autoptr (GError) error = NULL;
  gpointer result = g_task_propagate_pointer (G_TASK (task), &error);

  if (!g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (task))) && run->done != NULL)
    run->done (run->owner, result, error);

  if (run->job->free_input != NULL)
    run->job->free_input (run->input);
}

void
nonet_job_start (const NonetJob *job,
                 gpointer input,
                 GCancellable *cancellable,
                 NonetJobDone done,
                 gpointer owner)
{
  Run *run = g_new (Run, 1);
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_finished, run);

  *run = (Run){ job, input, done, owner };
  g_task_set_name (task, job->name);
  g_task_set_priority (task, job->priority);
  g_task_set_task_data (task, run, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

void
nonet_job_cancel (GCancellable **cancellable)
{
  g_autoptr (GCancellable) old = g_steal_pointer (cancellable);

  g_cancellable_cancel (old);
}

GCancellable *
nonet_job_supersede (GCancellable **cancellable)
{
  nonet_job_cancel (cancellable);
  *cancellable = g_cancellable_new ();

  return *cancellable;
}

static gpointer
deal (gpointer input, NonetBudget *budget, GError **error)
{
  const DealRequest *request = input;
  NonetCategory category = request->category;
  NonetRandom random = nonet_random_from_system ();
  guint8 solution[NONET_CELLS];
  g_autoptr (NonetPuzzle) puzzle =
      request->technique == NONET_TECHNIQUE_NONE
          ? nonet_generator_deal (category.mode, category.level, &random, budget, solution)
          : nonet_examples_deal_common (request->technique, category.mode, &random, budget,
                                        solution);

  return puzzle != NULL ? nonet_game_state_new (puzzle, solution) : NULL;
}

static const NonetJob deal_job = { "deal", deal, g_free, (GDestroyNotify)nonet_game_state_free };

void
nonet_job_deal (NonetCategory category,
                GCancellable *cancellable,
                NonetJobDone done,
                gpointer owner)
{
  DealRequest request = { category, NONET_TECHNIQUE_NONE };

  nonet_job_start (&deal_job, g_memdup2 (&request, sizeof request), cancellable, done, owner);
}

void
nonet_job_deal_with (NonetMode mode,
                     NonetTechnique technique,
                     GCancellable *cancellable,
                     NonetJobDone done,
                     gpointer owner)
{
  DealRequest request = { { mode }, technique };

  nonet_job_start (&deal_job, g_memdup2 (&request, sizeof request), cancellable, done, owner);
}

static gboolean
check_givens (const NonetPuzzle *puzzle, GError **error)
{
  int clash = nonet_cells_first (nonet_rules_find_clashes (puzzle->rules, puzzle->givens));

  if (clash != NONET_NO_CELL)
    g_set_error (error, NONET_ERROR, NONET_ERROR_NO_SOLUTION,
                 _ ("This puzzle has no solution: the %d in row %d, column %d breaks a rule."),
                 puzzle->givens[clash], nonet_cell_row (clash) + 1, nonet_cell_column (clash) + 1);
  else if (puzzle->given_cells == NONET_ALL_CELLS)
    g_set_error_literal (error, NONET_ERROR, NONET_ERROR_MALFORMED,
                         _ ("This puzzle has no empty cell to fill."));
  else
    return TRUE;

  return FALSE;
}

static gpointer
solve (gpointer input, NonetBudget *budget, GError **error)
{
  /* A position belongs in a game's history, not in its puzzle. */
  g_autoptr (NonetPuzzle) puzzle = nonet_puzzle_copy_at (input, NULL);
  guint8 solution[NONET_CELLS];

  if (!check_givens (puzzle, error))
    return NULL;

  switch (nonet_search_solve (puzzle->rules, puzzle->givens, budget, solution))
    {
    case NONET_SOLUTIONS_ONE:
      return nonet_game_state_new (puzzle, solution);

    case NONET_SOLUTIONS_NONE:
      g_set_error_literal (error, NONET_ERROR, NONET_ERROR_NO_SOLUTION,
                           _ ("This puzzle has no solution."));
      break;

    case NONET_SOLUTIONS_MANY:
      g_set_error_literal (error, NONET_ERROR, NONET_ERROR_AMBIGUOUS,
                           puzzle->description == NULL
                               ? _ ("This puzzle has more than one solution.")
                               : _ ("This puzzle has more than one solution. Its text may state a "
                                    "rule that Nonet cannot read."));
      break;

    case NONET_SOLUTIONS_UNKNOWN: /* cancelled */
      break;
    }

  return NULL;
}

void
nonet_job_solve (NonetPuzzle *puzzle, GCancellable *cancellable, NonetJobDone done, gpointer owner)
{
  static const NonetJob job = { "solve", solve, (GDestroyNotify)nonet_puzzle_unref,
                                (GDestroyNotify)nonet_game_state_free };

  nonet_job_start (&job, nonet_puzzle_ref (puzzle), cancellable, done, owner);
}

static gpointer
load_stage (gpointer input, NonetBudget *budget, GError **error)
{
  const Stage *stage = input;
  g_autoptr (NonetPuzzle) puzzle = nonet_calendar_dup_puzzle (stage->day, stage->level);
  NonetGameState *state = solve (puzzle, budget, error);

  if (state != NULL)
    state->day = stage->day;

  return state;
}

void
nonet_job_load_stage (NonetDay day,
                      NonetLevel stage,
                      GCancellable *cancellable,
                      NonetJobDone done,
                      gpointer owner)
{
  static const NonetJob job = { "load stage", load_stage, g_free,
                                (GDestroyNotify)nonet_game_state_free };
  Stage wanted = { day, stage };

  nonet_job_start (&job, g_memdup2 (&wanted, sizeof wanted), cancellable, done, owner);
}
