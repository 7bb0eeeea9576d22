/* The slow ways to come by a puzzle, run on a worker thread. Each gives a fresh NonetProgress. */

#pragma once

#include <gio/gio.h>

#include "core/nonet-budget.h"
#include "engine/nonet-progress.h"

G_BEGIN_DECLS

/* An unbounded budget that @cancellable stops. */
NonetBudget nonet_jobs_get_budget (GCancellable *cancellable);

void nonet_jobs_deal_async (NonetKind kind,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
/* Reads the first puzzle of @file, which must have exactly one solution. */
void nonet_jobs_open_async (GFile *file,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
void nonet_jobs_stage_async (NonetDay day,
                             NonetLevel stage,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
NonetProgress *nonet_jobs_finish (GAsyncResult *result, GError **error);

G_END_DECLS
