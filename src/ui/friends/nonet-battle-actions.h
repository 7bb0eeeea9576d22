/* The actions of the Friends page's buttons, and which of them are enabled. */

#pragma once

#include "ui/friends/nonet-start-view.h"

G_BEGIN_DECLS

/* @form must live for as long as the actions can be fired. */
GSimpleActionGroup *nonet_battle_actions_new (NonetBattle *battle, NonetStartView *form);

G_END_DECLS
