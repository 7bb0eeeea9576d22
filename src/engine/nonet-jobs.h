/* Slow work on puzzles, run on a worker thread. */

#pragma once

#include <gio/gio.h>

#include "coach/nonet-survey.h"
#include "core/nonet-budget.h"
#include "engine/nonet-progress.h"

G_BEGIN_DECLS

/* An unbounded budget that @cancellable stops. */
NonetBudget nonet_jobs_get_budget (GCancellable *cancellable);

/* Three ways to come by a puzzle. Each finishes with a fresh NonetProgress. */
void nonet_jobs_deal_async (NonetKind kind,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
/* Fails unless @puzzle has an empty cell and exactly one solution. */
void nonet_jobs_solve_async (NonetPuzzle *puzzle,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
void nonet_jobs_stage_async (NonetDay day,
                             NonetLevel stage,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
NonetProgress *nonet_jobs_finish (GAsyncResult *result, GError **error);

void nonet_jobs_survey_async (NonetPuzzle *puzzle,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
/* Free it with g_free(). NULL if cancelled. */
NonetSurvey *nonet_jobs_survey_finish (GAsyncResult *result);

G_END_DECLS
