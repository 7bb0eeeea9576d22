/* NonetAccountPage: who is signed in and where, a new nickname, and signing out. */

#pragma once

#include "ui/widgets/nonet-column-page.h"
#include "ui/widgets/nonet-services.h"

#define NONET_TYPE_ACCOUNT_PAGE (nonet_account_page_get_type ())
G_DECLARE_FINAL_TYPE (NonetAccountPage, nonet_account_page, NONET, ACCOUNT_PAGE, NonetColumnPage)

GtkWidget *nonet_account_page_new (const NonetServices *services);
