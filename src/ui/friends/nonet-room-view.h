/* NonetRoomView: a room before its battle, with its code and who is ready. */

#pragma once

#include "online/nonet-battle.h"
#include "ui/widgets/nonet-column-page.h"

#define NONET_TYPE_ROOM_VIEW (nonet_room_view_get_type ())
G_DECLARE_FINAL_TYPE (NonetRoomView, nonet_room_view, NONET, ROOM_VIEW, NonetColumnPage)

/* @battle must know its room. */
void nonet_room_view_show (NonetRoomView *self, NonetBattle *battle);
