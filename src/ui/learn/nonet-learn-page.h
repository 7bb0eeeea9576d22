/* NonetLearnPage: where to go on, and the lessons and practice of each level. */

#pragma once

#include <adwaita.h>

#include "store/nonet-learning.h"
#include "ui/widgets/nonet-services.h"

#define NONET_TYPE_LEARN_PAGE (nonet_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (NonetLearnPage, nonet_learn_page, NONET, LEARN_PAGE, AdwPreferencesPage)

GtkWidget *nonet_learn_page_new (const NonetServices *services);
