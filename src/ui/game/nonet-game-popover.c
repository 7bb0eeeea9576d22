#include "config.h"

#include "ui/game/nonet-game-popover.h"

#include "ui/game/nonet-game-view.h"
#include "ui/widgets/nonet-focus.h"
#include "ui/widgets/nonet-keys.h"

static void
on_closed (GtkWidget *popover)
{
  GtkWidget *view =
      nonet_focus_find_on_screen (GTK_WIDGET (gtk_widget_get_root (popover)), NONET_TYPE_GAME_VIEW);

  if (view != NULL)
    nonet_focus_take_back (view);
}

void
nonet_game_popover_adopt (GtkMenuButton *button)
{
  g_signal_connect (gtk_menu_button_get_popover (button), "closed", G_CALLBACK (on_closed), NULL);
}

static void
on_filled (GtkMenuButton *button)
{
  g_signal_handlers_disconnect_by_func (button, on_filled, NULL);
  gtk_menu_button_set_create_popup_func (button, NULL, NULL, NULL);
  nonet_game_popover_adopt (button);
}

void
nonet_game_popover_defer (GtkMenuButton *button, GtkMenuButtonCreatePopupFunc fill, gpointer data)
{
  gtk_menu_button_set_create_popup_func (button, fill, data, NULL);
  g_signal_connect (button, "notify::popover", G_CALLBACK (on_filled), NULL);
}

static void
fill_with_menu (GtkMenuButton *button, gpointer menu)
{
  nonet_keys_label_menu (menu);
  gtk_menu_button_set_menu_model (button, menu);
}

void
nonet_game_popover_defer_menu (GtkMenuButton *button, GMenu *menu)
{
  nonet_game_popover_defer (button, fill_with_menu, menu);
}
