/* NonetPipeline: works on puzzles on several threads, and prints the results in order, with a
 * progress bar on a terminal.
 *
 * It holds a bounded number of tasks, and belongs to the thread that made it. The first task to
 * fail, in that order, ends it, so nothing that is printed depends on the number of threads.
 */

#pragma once

#include "core/nonet-budget.h"
#include "core/nonet-puzzle.h"

typedef struct _NonetPipeline NonetPipeline;

typedef struct
{
  NonetPuzzle *puzzle; /* owned; NULL until the work sets it, or if the next two say it all */
  NonetRules *rules;   /* borrowed */
  guint8 givens[NONET_CELLS];
  guint8 solution[NONET_CELLS];
  guint64 number;
  const char *origin; /* stands before the message of an error; may be NULL */
  double fraction;    /* of all the work, once this is done; negative if unknown */
  GString *text;      /* what is to be printed; the pipeline provides it */
} NonetPipelineTask;

typedef gboolean (*NonetPipelineWork) (NonetPipelineTask *task,
                                       NonetBudget *budget,
                                       gpointer data,
                                       GError **error);

/* Either function may be NULL. */
typedef struct
{
  /* Runs on any thread. If @budget stops it, its result is not used. */
  NonetPipelineWork work;
  /* Runs after that, in order, on the pipeline's own thread. */
  gboolean (*collect) (NonetPipelineTask *task, gpointer data, GError **error);
  gpointer data;
  guint64 n_jobs; /* the most threads to work on */
} NonetPipelineFuncs;

NonetPipeline *nonet_pipeline_new (const NonetPipelineFuncs *funcs);
/* Stops any work that is left. */
void nonet_pipeline_free (NonetPipeline *self);

/* Takes the puzzle of @task, and waits if there is no room. FALSE once the pipeline has failed. */
gboolean nonet_pipeline_push (NonetPipeline *self, const NonetPipelineTask *task);
/* Waits until every result is written. Once the pipeline has failed, it tells why at each call. */
gboolean nonet_pipeline_drain (NonetPipeline *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetPipeline, nonet_pipeline_free)
