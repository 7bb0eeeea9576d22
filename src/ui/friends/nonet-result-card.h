/* NonetResultCard: who won a battle and why, with Rematch. */

#pragma once

#include <adwaita.h>

#include "online/nonet-battle.h"

G_BEGIN_DECLS

#define NONET_TYPE_RESULT_CARD (nonet_result_card_get_type ())
G_DECLARE_FINAL_TYPE (NonetResultCard, nonet_result_card, NONET, RESULT_CARD, AdwBin)

/* The round of @room must be finished. */
void nonet_result_card_show (NonetResultCard *self, const NonetSnapshot *room);

G_END_DECLS
