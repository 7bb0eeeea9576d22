#include "config.h"

#include "coach/nonet-survey.h"

#include "coach/nonet-path.h"

static void
count_step (const NonetPosition *position, const NonetStep *step, gpointer survey)
{
  ((NonetSurvey *)survey)->uses[step->technique]++;
}

gboolean
nonet_survey_init (NonetSurvey *self, const NonetPuzzle *puzzle, NonetBudget *budget)
{
  *self = (NonetSurvey){ .grade = nonet_solver_grade (puzzle->rules, puzzle->givens, budget) };
  nonet_path_walk (puzzle->rules, puzzle->givens, budget, count_step, self);

  return nonet_budget_spend (budget, 0);
}
