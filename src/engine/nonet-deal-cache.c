#include "config.h"

#include "engine/nonet-deal-cache.h"

struct _NonetDealCache
{
  NonetCategory category;
  GCancellable *preparing;
  NonetGameState *ready;

  /* The deal that waits for the puzzle. */
  GCancellable *waiting;
  NonetJobDone done;
  gpointer owner;
};

static gboolean
has_category (NonetDealCache *self, NonetCategory category)
{
  return (self->ready != NULL || self->preparing != NULL) &&
         nonet_category_equal (self->category, category);
}

static gboolean
is_awaited (NonetDealCache *self)
{
  return self->waiting != NULL && !g_cancellable_is_cancelled (self->waiting);
}

static void
hand_over (NonetDealCache *self)
{
  if (self->ready == NULL || !is_awaited (self))
    return;

  g_clear_object (&self->waiting);
  self->done (self->owner, g_steal_pointer (&self->ready), NULL);
}

static void
on_prepared (gpointer owner, gpointer state, const GError *error)
{
  NonetDealCache *self = owner;

  g_clear_object (&self->preparing);
  self->ready = state;
  hand_over (self);
}

NonetDealCache *
nonet_deal_cache_new (void)
{
  return g_new0 (NonetDealCache, 1);
}

void
nonet_deal_cache_clear (NonetDealCache *self)
{
  nonet_job_cancel (&self->preparing);
  g_clear_pointer (&self->ready, nonet_game_state_free);
}

void
nonet_deal_cache_free (NonetDealCache *self)
{
  nonet_deal_cache_clear (self);
  g_clear_object (&self->waiting);
  g_free (self);
}

void
nonet_deal_cache_prepare (NonetDealCache *self, NonetCategory category)
{
  if (is_awaited (self) || has_category (self, category))
    return;

  nonet_deal_cache_clear (self);
  self->category = category;
  nonet_job_deal (category, nonet_job_supersede (&self->preparing), on_prepared, self);
}

void
nonet_deal_cache_deal (NonetDealCache *self,
                       NonetCategory category,
                       GCancellable *cancellable,
                       NonetJobDone done,
                       gpointer owner)
{
  if (!has_category (self, category))
    {
      nonet_job_deal (category, cancellable, done, owner);
      return;
    }

  g_set_object (&self->waiting, cancellable);
  self->done = done;
  self->owner = owner;
  hand_over (self);
}
