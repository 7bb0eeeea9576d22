#include "config.h"

#include "ui/game/nonet-game-popover.h"

#include "ui/game/nonet-game-view.h"
#include "ui/widgets/nonet-focus.h"
#include "ui/widgets/nonet-keys.h"

#define EARLIER_FOCUS "nonet-earlier-focus"

/* NULL if it is on @button or in its popover. */
static GtkWidget *
get_focus_elsewhere (GtkWidget *button)
{
  GtkRoot *root = gtk_widget_get_root (button);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && !gtk_widget_is_ancestor (focus, button) ? focus : NULL;
}

static void
remember_focus (GtkMenuButton *button, gpointer user_data)
{
  GtkWidget *focus = get_focus_elsewhere (GTK_WIDGET (button));

  if (focus != NULL)
    g_object_set_data_full (G_OBJECT (button), EARLIER_FOCUS, g_object_ref (focus), g_object_unref);
}

static void
on_closed (GtkWidget *button)
{
  g_autoptr (GtkWidget) earlier = g_object_steal_data (G_OBJECT (button), EARLIER_FOCUS);
  /* A page that the popover led to has chosen its focus, though the game may still be mapped. */
  GtkWidget *target = get_focus_elsewhere (button);

  if (target == NULL)
    target = nonet_focus_find_on_screen (GTK_WIDGET (gtk_widget_get_root (button)),
                                         NONET_TYPE_GAME_VIEW);

  if (target == NULL)
    target = earlier;

  if (target != NULL)
    nonet_focus_take_back (target);
}

void
nonet_game_popover_adopt (GtkMenuButton *button)
{
  /* GTK calls this before each opening, while the focus is still where it was. */
  gtk_menu_button_set_create_popup_func (button, remember_focus, NULL, NULL);
  g_signal_connect_swapped (gtk_menu_button_get_popover (button), "closed", G_CALLBACK (on_closed),
                            button);
}

static void
on_filled (GtkMenuButton *button)
{
  g_signal_handlers_disconnect_by_func (button, on_filled, NULL);
  nonet_game_popover_adopt (button);
  remember_focus (button, NULL);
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
