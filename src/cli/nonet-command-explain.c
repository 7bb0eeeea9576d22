/* nonet-cli explain: every step of each puzzle, in words or as JSON. */

#include "config.h"

#include "cli/nonet-command.h"
#include "cli/nonet-input.h"
#include "cli/nonet-step-writer.h"
#include "coach/nonet-path.h"

typedef struct
{
  NonetStepWriter writer;
  NonetPosition end; /* after the steps so far */
} Walk;

static void
add_step (const NonetPosition *position, const NonetStep *step, gpointer data)
{
  Walk *walk = data;

  nonet_step_writer_add (&walk->writer, position, step);
  nonet_step_apply (step, &walk->end);
}

static gboolean
explain_puzzle (NonetPipelineTask *task, NonetBudget *budget, gpointer data, GError **error)
{
  const gboolean *json = data;
  gboolean solved;
  Walk walk;

  if (!nonet_input_check_proper (task, budget, error))
    return FALSE;

  walk.writer = nonet_step_writer_start (task->text, *json);
  nonet_position_init (&walk.end, task->rules, task->givens);
  solved = nonet_path_walk (task->rules, task->givens, budget, add_step, &walk);

  if (*json)
    json_object_set_boolean_member (walk.writer.object, "solved", solved);

  nonet_step_writer_add_end (&walk.writer, &walk.end, task->solution, budget);
  nonet_step_writer_finish (&walk.writer);

  return TRUE;
}

gboolean
nonet_command_explain (const NonetCommand *self, char **argv, GError **error)
{
  return nonet_step_writer_run (self, argv, explain_puzzle, error);
}
