/* NonetSignInPage: asks for a server, then for an email address and a nickname, then for the code
 * that was sent. It connects only when the player goes on from a step.
 */

#pragma once

#include "ui/widgets/nonet-column-page.h"
#include "ui/widgets/nonet-services.h"

#define NONET_TYPE_SIGN_IN_PAGE (nonet_sign_in_page_get_type ())
G_DECLARE_FINAL_TYPE (NonetSignInPage, nonet_sign_in_page, NONET, SIGN_IN_PAGE, NonetColumnPage)

GtkWidget *nonet_sign_in_page_new (const NonetServices *services);
