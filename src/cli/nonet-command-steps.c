/* nonet-cli steps: the steps available at each position, in words or as JSON. */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/nonet-command.h"
#include "cli/nonet-input.h"
#include "cli/nonet-step-writer.h"
#include "core/nonet-board.h"
#include "core/nonet-error.h"
#include "solver/nonet-steps.h"

/* Steps from a position that has lost the solution would be wrong. */
static gboolean
check_board (const NonetPipelineTask *task, const NonetBoard *board, GError **error)
{
  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      int digit = task->solution[cell];
      gboolean is_wrong = board->digits[cell] != 0 && board->digits[cell] != digit;

      if (is_wrong || (board->notes[cell] != 0 && !nonet_digits_has (board->notes[cell], digit)))
        {
          g_set_error (error, NONET_ERROR, NONET_ERROR_NO_SOLUTION,
                       is_wrong ? _ ("Puzzle %u has a wrong entry at row %d, column %d.")
                                : _ ("Puzzle %u lacks the true candidate at row %d, column %d."),
                       (guint)task->number, nonet_cell_row (cell) + 1,
                       nonet_cell_column (cell) + 1);
          return FALSE;
        }
    }

  return TRUE;
}

static void
read_position (NonetPosition *position, const NonetPipelineTask *task, const NonetBoard *board)
{
  nonet_position_init (position, task->rules, task->givens);

  NONET_FOREACH_CELL (cell, position->empty)
    if (board->digits[cell] != 0)
      nonet_position_place (position, cell, board->digits[cell]);
    else if (board->notes[cell] != 0)
      NONET_FOREACH_DIGIT (digit, position->candidates[cell] & ~board->notes[cell])
        nonet_position_remove (position, nonet_cells_of (cell), digit);
}

static gboolean
list_steps (NonetPipelineTask *task, NonetBudget *budget, gpointer data, GError **error)
{
  const gboolean *json = data;
  g_autoptr (GArray) steps = NULL;
  NonetStepWriter writer;
  NonetPosition position;
  NonetBoard board;

  nonet_board_init_at_position (&board, nonet_input_get_puzzle (task));
  if (!nonet_input_check_proper (task, budget, error) || !check_board (task, &board, error))
    return FALSE;

  read_position (&position, task, &board);
  steps = nonet_steps_list (&position, NONET_ALL_CELLS, NONET_MAX_TIER, budget);
  if (steps == NULL)
    return FALSE;

  writer = nonet_step_writer_start (task->text, *json);

  for (guint i = 0; i < steps->len; i++)
    nonet_step_writer_add (&writer, &position, &g_array_index (steps, NonetStep, i));

  if (steps->len == 0)
    nonet_step_writer_add_end (&writer, &position, task->solution, budget);

  nonet_step_writer_finish (&writer);

  return TRUE;
}

gboolean
nonet_command_steps (const NonetCommand *self, char **argv, GError **error)
{
  return nonet_step_writer_run (self, argv, list_steps, error);
}
