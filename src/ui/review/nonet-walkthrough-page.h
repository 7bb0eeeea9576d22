/* NonetWalkthroughPage: steps through the whole solution of a puzzle, forwards and back.
 *
 * It plays on a game of its own, which is never saved or counted.
 */

#pragma once

#include <gtk/gtk.h>

#include "ui/widgets/nonet-services.h"

#define NONET_TYPE_WALKTHROUGH_PAGE (nonet_walkthrough_page_get_type ())
G_DECLARE_FINAL_TYPE (NonetWalkthroughPage,
                      nonet_walkthrough_page,
                      NONET,
                      WALKTHROUGH_PAGE,
                      GtkWidget)

GtkWidget *nonet_walkthrough_page_new (const NonetServices *services);

/* Starts from the givens. */
void nonet_walkthrough_page_start (NonetWalkthroughPage *self,
                                   NonetPuzzle *puzzle,
                                   const guint8 solution[NONET_CELLS]);
