/* The popovers of the header and the game. When one closes, keys go back to the game on screen,
 * or on another page to where they went before, not to the button that opened it.
 */

#pragma once

#include <gtk/gtk.h>

/* Calls @fill to give @button its popover when it is first opened, which keeps that out of the
 * program's start.
 */
void nonet_game_popover_defer (GtkMenuButton *button,
                               GtkMenuButtonCreatePopupFunc fill,
                               gpointer data);
/* The same for @menu, whose items then show their keys. It must outlive @button. */
void nonet_game_popover_defer_menu (GtkMenuButton *button, GMenu *menu);

/* For a button that has its popover already. */
void nonet_game_popover_adopt (GtkMenuButton *button);
