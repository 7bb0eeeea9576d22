/* NonetDealCache: one puzzle that is dealt ahead, so that the player need not wait for the next.
 *
 * It is never stored, and belongs to the main thread.
 */

#pragma once

#include "engine/nonet-job.h"

typedef struct _NonetDealCache NonetDealCache;

NonetDealCache *nonet_deal_cache_new (void);
/* Drops the puzzle, or stops dealing it. */
void nonet_deal_cache_clear (NonetDealCache *self);
void nonet_deal_cache_free (NonetDealCache *self);

/* Takes the place of a puzzle of another category, unless a deal is waiting for that. */
void nonet_deal_cache_prepare (NonetDealCache *self, NonetCategory category);
/* As nonet_job_deal(), but @done is called at once if the puzzle is ready. Cancel each deal before
 * the next. The puzzle that a cancelled one waited for is kept.
 */
void nonet_deal_cache_deal (NonetDealCache *self,
                            NonetCategory category,
                            GCancellable *cancellable,
                            NonetJobDone done,
                            gpointer owner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetDealCache, nonet_deal_cache_free)
