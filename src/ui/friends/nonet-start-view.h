/* NonetStartView: the choice between Host and Join, and the form of each. A suspended battle takes
 * their place.
 */

#pragma once

#include "ui/widgets/nonet-column-page.h"
#include "ui/widgets/nonet-services.h"

#define NONET_TYPE_START_VIEW (nonet_start_view_get_type ())
G_DECLARE_FINAL_TYPE (NonetStartView, nonet_start_view, NONET, START_VIEW, NonetColumnPage)

/* Shows the invitations and requests that wait, and the rows of the account. */
void nonet_start_view_set_services (NonetStartView *self, const NonetServices *services);
void nonet_start_view_show (NonetStartView *self, NonetBattle *battle);
NonetCategory nonet_start_view_get_category (NonetStartView *self);
/* NULL if the address is bad or missing, which the form then says. */
char *nonet_start_view_dup_server (NonetStartView *self, const char *if_missing);
/* Shows @reason by the code until the player changes it or tries again. */
void nonet_start_view_refuse_code (NonetStartView *self, const char *reason);
/* Goes back to the two choices, and clears the code. */
void nonet_start_view_reset (NonetStartView *self);
