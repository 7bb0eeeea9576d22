/* NonetVerdictCard: shows a draft's verdict, and tells a screen reader when it is news. */

#pragma once

#include <adwaita.h>

#include "engine/nonet-verdict.h"

G_BEGIN_DECLS

#define NONET_TYPE_VERDICT_CARD (nonet_verdict_card_get_type ())
G_DECLARE_FINAL_TYPE (NonetVerdictCard, nonet_verdict_card, NONET, VERDICT_CARD, AdwBin)

/* @verdict is NULL while it is being worked out. */
void nonet_verdict_card_show (NonetVerdictCard *self, const NonetVerdict *verdict);

G_END_DECLS
