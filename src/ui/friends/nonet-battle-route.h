/* NonetBattleRoute: leads into a battle, saved or by invite, and tells its news on any page.
 *
 * Its action "invite.follow" joins by a link, after asking if that leads to a new server.
 */

#pragma once

#include "ui/widgets/nonet-services.h"

#define NONET_TYPE_BATTLE_ROUTE (nonet_battle_route_get_type ())
G_DECLARE_FINAL_TYPE (NonetBattleRoute, nonet_battle_route, NONET, BATTLE_ROUTE, GObject)

GObject *nonet_battle_route_new (const NonetServices *services);
