/* nonet-cli solve: the solution of each puzzle, or why there is no single one. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>
#include <time.h>

#include "cli/nonet-command.h"
#include "cli/nonet-input.h"
#include "solver/nonet-search.h"

/* A limit on the processor time of one thread, so that other jobs do not use it up. */
typedef struct
{
  NonetBudget *outer;
  double end;        /* on the clock of the thread */
  double next_check; /* on the monotonic clock, which is far quicker to read and never slower */
} Deadline;

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);

  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static gboolean
is_past (gpointer data)
{
  Deadline *deadline = data;
  double now = read_clock (CLOCK_MONOTONIC);

  if (now > deadline->next_check)
    deadline->next_check = now + deadline->end - read_clock (CLOCK_THREAD_CPUTIME_ID);

  return now > deadline->next_check || !nonet_budget_spend (deadline->outer, 0);
}

static NonetSolutions
solve_within (NonetPipelineTask *task, NonetBudget *budget, double seconds)
{
  Deadline deadline = { budget };
  NonetBudget timed = { .should_stop = is_past, .data = &deadline };

  if (!isinf (seconds))
    {
      deadline.end = read_clock (CLOCK_THREAD_CPUTIME_ID) + seconds;
      budget = &timed;
    }

  return nonet_search_solve (task->rules, task->givens, budget, task->solution);
}

static gboolean
solve_puzzle (NonetPipelineTask *task, NonetBudget *budget, gpointer timeout, GError **error)
{
  char digits[NONET_CELLS + 1];
  const char *const answers[] = {
    [NONET_SOLUTIONS_NONE] = "none",
    [NONET_SOLUTIONS_ONE] = digits,
    [NONET_SOLUTIONS_MANY] = "multiple",
    [NONET_SOLUTIONS_UNKNOWN] = "timeout",
  };
  NonetSolutions found = solve_within (task, budget, *(double *)timeout);

  nonet_grid_to_text (task->solution, digits);
  g_string_append (task->text, answers[found]);
  g_string_append_c (task->text, '\n');

  return TRUE;
}

static gboolean
parse_timeout (const char *text, double *seconds, GError **error)
{
  char *end;

  if (text == NULL)
    return TRUE;

  *seconds = g_ascii_strtod (text, &end);

  return (*end == '\0' && *seconds > 0) ||
         nonet_command_refuse (error,
                               _ ("%s needs a number of seconds above 0, such as 2.5, not “%s”."),
                               "--timeout", text);
}

gboolean
nonet_command_solve (const NonetCommand *self, char **argv, GError **error)
{
  g_autofree char *timeout_text = NULL;
  g_auto (GStrv) files = NULL;
  double timeout = INFINITY;
  NonetPipelineFuncs funcs = { .work = solve_puzzle, .data = &timeout };
  const GOptionEntry entries[] = {
    { "timeout", 0, 0, G_OPTION_ARG_STRING, &timeout_text,
      N_ ("Give up on a puzzle after this long"), N_ ("SECONDS") },
    G_OPTION_ENTRY_NULL,
  };

  return nonet_command_parse (self, argv, entries, &funcs.n_jobs, &files, error) &&
         parse_timeout (timeout_text, &timeout, error) &&
         nonet_input_for_each (files, NULL, &funcs, error);
}
