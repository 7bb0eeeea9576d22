/* NonetTierView: the lessons of one tier with their medals, and practice for their techniques. */

#pragma once

#include <adwaita.h>

#include "coach/nonet-lesson.h"
#include "store/nonet-learning.h"

G_BEGIN_DECLS

#define NONET_TYPE_TIER_VIEW (nonet_tier_view_get_type ())
G_DECLARE_FINAL_TYPE (NonetTierView, nonet_tier_view, NONET, TIER_VIEW, GtkBox)

GtkWidget *nonet_tier_view_new (NonetLessonTier tier, NonetLearning *learning);

G_END_DECLS
