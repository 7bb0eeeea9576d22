/* nonet-cli solve: the solution of each puzzle, or why there is no single one. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "cli/nonet-command.h"
#include "cli/nonet-input.h"
#include "cli/nonet-option.h"
#include "solver/nonet-search.h"

static double
get_seconds (void)
{
  return (double)g_get_monotonic_time () / G_USEC_PER_SEC;
}

static gboolean
is_past (gpointer deadline)
{
  return get_seconds () > *(double *)deadline;
}

static gboolean
solve_puzzle (NonetPuzzle *puzzle, GString *text, gpointer timeout, GError **error)
{
  double deadline = get_seconds () + *(double *)timeout;
  NonetBudget budget = { .should_stop = isinf (deadline) ? NULL : is_past, .data = &deadline };
  guint8 solution[NONET_CELLS] = { 0 };
  char digits[NONET_CELLS + 1];
  const char *const answers[] = {
    [NONET_SOLUTIONS_NONE] = "none",
    [NONET_SOLUTIONS_ONE] = digits,
    [NONET_SOLUTIONS_MANY] = "multiple",
    [NONET_SOLUTIONS_UNKNOWN] = "timeout",
  };
  NonetSolutions found = nonet_search_solve (puzzle->rules, puzzle->givens, &budget, solution);

  nonet_grid_to_text (solution, digits);
  g_string_append (text, answers[found]);
  g_string_append_c (text, '\n');

  return TRUE;
}

static gboolean
solve_run (const NonetCommand *self, char **argv, GError **error)
{
  g_autofree char *timeout_text = NULL;
  g_auto (GStrv) files = NULL;
  double timeout = INFINITY;
  const GOptionEntry entries[] = {
    { "timeout", 0, 0, G_OPTION_ARG_STRING, &timeout_text,
      N_ ("Give up on a puzzle after this long"), N_ ("SECONDS") },
    G_OPTION_ENTRY_NULL,
  };

  return nonet_command_parse (self, argv, entries, &files, error) &&
         nonet_option_parse_seconds ("--timeout", timeout_text, &timeout, error) &&
         nonet_input_for_each (files, solve_puzzle, &timeout, error);
}

const NonetCommand nonet_command_solve = {
  .name = "solve",
  .summary = N_ ("Print the solution of each puzzle"),
  .run = solve_run,
};
