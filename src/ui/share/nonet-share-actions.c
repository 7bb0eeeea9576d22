#include "config.h"

#include "ui/share/nonet-share-actions.h"

#include <glib/gi18n.h>

#include "ui/share/nonet-share.h"

/* NULL until the first game has come. */
static NonetPuzzle *
get_puzzle (GObject *window)
{
  NonetGame *game = nonet_desk_get_game (g_object_get_data (window, "shared-desk"));

  return game != NULL ? nonet_game_get_puzzle (game) : NULL;
}

static void
on_share (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (get_puzzle (window) != NULL)
    nonet_share_dialog_show (window, get_puzzle (window));
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (get_puzzle (window) != NULL)
    g_object_set (nonet_share_copy (window, get_puzzle (window)), "button-label", _ ("_Share…"),
                  "action-name", "win.share", NULL);
}

void
nonet_share_actions_add (GtkApplicationWindow *window, NonetDesk *desk)
{
  static const GActionEntry actions[] = { { "share", on_share }, { "copy", on_copy } };

  g_object_set_data (G_OBJECT (window), "shared-desk", desk);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
}
