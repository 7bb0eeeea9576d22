/* NonetFriendListPage: the player's friend code, their friends, and the form for adding one. */

#pragma once

#include "ui/widgets/nonet-column-page.h"
#include "ui/widgets/nonet-services.h"

#define NONET_TYPE_FRIEND_LIST_PAGE (nonet_friend_list_page_get_type ())
G_DECLARE_FINAL_TYPE (NonetFriendListPage,
                      nonet_friend_list_page,
                      NONET,
                      FRIEND_LIST_PAGE,
                      NonetColumnPage)

GtkWidget *nonet_friend_list_page_new (const NonetServices *services);
/* What the player has chosen to invite friends to. */
NonetCategory nonet_friend_list_page_get_category (NonetFriendListPage *self);
