/* Every technique by level, each leading to its entry. */

#pragma once

#include <adwaita.h>

#include "ui/widgets/nonet-services.h"

GtkWidget *nonet_reference_page_new (const NonetServices *services);
