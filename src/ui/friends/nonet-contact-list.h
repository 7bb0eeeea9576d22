/* NonetContactList: one group of the friend list under its title, with buttons for the
 * "friendships" actions. It is hidden while it is empty.
 */

#pragma once

#include <adwaita.h>

#include "online/nonet-friend-list.h"

#define NONET_TYPE_CONTACT_LIST (nonet_contact_list_get_type ())
G_DECLARE_FINAL_TYPE (NonetContactList, nonet_contact_list, NONET, CONTACT_LIST, AdwBin)

void nonet_contact_list_bind (NonetContactList *self,
                              NonetFriendList *friend_list,
                              NonetFriendGroup which);
