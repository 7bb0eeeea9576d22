/* NonetSurvey: how hard a puzzle is, and the techniques that its explanation uses. Plain data,
 * which may be made on any thread.
 */

#pragma once

#include "core/nonet-puzzle.h"
#include "solver/nonet-solver.h"

G_BEGIN_DECLS

/* In tenths: the rating of a puzzle that the techniques cannot finish, above that of any step. */
#define NONET_RATING_UNSOLVED 120

typedef struct
{
  NonetGrade grade;
  int uses[NONET_N_TECHNIQUES]; /* how many steps each technique has */
} NonetSurvey;

/* FALSE if @budget stops the search. */
gboolean nonet_survey_init (NonetSurvey *self, const NonetPuzzle *puzzle, NonetBudget *budget);

G_END_DECLS
