/* NonetPrivacyGroup: Export My Data and Delete Account, shown while signed in. */

#pragma once

#include <adwaita.h>

#include "online/nonet-account.h"

#define NONET_TYPE_PRIVACY_GROUP (nonet_privacy_group_get_type ())
G_DECLARE_FINAL_TYPE (NonetPrivacyGroup,
                      nonet_privacy_group,
                      NONET,
                      PRIVACY_GROUP,
                      AdwPreferencesGroup)

/* The outcome of either is told in the main window, even after Preferences has closed. */
AdwPreferencesGroup *nonet_privacy_group_new (NonetAccount *account);
