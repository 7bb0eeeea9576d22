/* nonet-cli rate: the level, rating and hardest technique of each puzzle. */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/nonet-command.h"
#include "cli/nonet-input.h"
#include "generator/nonet-recipe.h"

static gboolean
rate_puzzle (NonetPipelineTask *task, NonetBudget *budget, gpointer data, GError **error)
{
  NonetGrade grade;
  gboolean has_hardest;
  int rating;

  if (!nonet_input_check_proper (task, budget, error))
    return FALSE;

  grade = nonet_solver_grade (task->rules, task->givens, budget);
  rating = grade.solved ? grade.rating : NONET_RATING_UNSOLVED;
  has_hardest = grade.solved && grade.hardest != NONET_TECHNIQUE_NONE;

  g_string_append_printf (task->text, "%s\t%d.%d\t%s\n",
                          nonet_level_get_id (nonet_recipe_find_level (task->rules->mode, &grade)),
                          rating / 10, rating % 10,
                          has_hardest ? nonet_technique_get_id (grade.hardest) : "none");

  return TRUE;
}

gboolean
nonet_command_rate (const NonetCommand *self, char **argv, GError **error)
{
  NonetPipelineFuncs funcs = { .work = rate_puzzle };
  g_auto (GStrv) files = NULL;

  return nonet_command_parse (self, argv, NULL, &funcs.n_jobs, &files, error) &&
         nonet_input_for_each (files, NULL, &funcs, error);
}
