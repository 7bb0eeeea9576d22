/* NonetCageHelp: the combinations left for the cage under the cursor, and the selection's sum.
 *
 * It is visible only while its "game" has cages and is being played. Its property "summary" is the
 * one sum that matters most, short enough for a button.
 */

#pragma once

#include <gtk/gtk.h>

#define NONET_TYPE_CAGE_HELP (nonet_cage_help_get_type ())
G_DECLARE_FINAL_TYPE (NonetCageHelp, nonet_cage_help, NONET, CAGE_HELP, GtkBox)
