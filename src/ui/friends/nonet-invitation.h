/* Follows an invite link, after asking if it leads to a server that is new to the player. */

#pragma once

#include <gtk/gtk.h>

#include "online/nonet-battle.h"

G_BEGIN_DECLS

void nonet_invitation_follow (GtkWindow *window, NonetBattle *battle, const char *link);

G_END_DECLS
