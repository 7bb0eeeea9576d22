#include "config.h"

#include "ui/friends/nonet-battle-bar.h"

#include <glib/gi18n.h>

#include "ui/widgets/nonet-style.h"

struct _NonetBattleBar
{
  AdwBin parent_instance;

  GtkLabel *their_name;
  GtkStack *their_stack;
  GtkProgressBar *their_bar;
  GtkLabel *their_state;
  GtkStack *your_stack;
  GtkProgressBar *your_bar;
  GtkLabel *your_state;
};

G_DEFINE_FINAL_TYPE (NonetBattleBar, nonet_battle_bar, ADW_TYPE_BIN)

static int
count_empty (const guint8 digits[NONET_CELLS])
{
  return nonet_cells_count (nonet_grid_find (digits, 0));
}

static void
show_progress (GtkProgressBar *bar, const char *player, int filled, int total)
{
  /* Translators: for a screen reader, a nickname and that player's progress */
  g_autofree char *name = g_strdup_printf (
      ngettext ("%s: %d of %d cell", "%s: %d of %d cells", total), player, filled, total);

  if (g_strcmp0 (gtk_progress_bar_get_text (bar), name) == 0)
    return;

  gtk_progress_bar_set_text (bar, name);
  gtk_progress_bar_set_fraction (bar, (double)filled / MAX (total, 1));
  gtk_widget_set_tooltip_text (GTK_WIDGET (bar), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (bar), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* A problem with a connection takes the place of that player's bar, so that nothing moves. */
static void
show_bar_or_problem (GtkStack *stack, GtkProgressBar *bar, GtkLabel *label, const char *problem)
{
  gtk_label_set_text (label, problem);
  gtk_stack_set_visible_child (stack, problem != NULL ? GTK_WIDGET (label) : GTK_WIDGET (bar));
}

static char *
dup_absence (NonetBattle *battle)
{
  g_autofree char *time = nonet_clock_format (nonet_battle_get_opponent_allowance (battle));

  if (nonet_battle_get_phase (battle) != NONET_BATTLE_PLAYING ||
      !nonet_battle_is_connected (battle) ||
      nonet_battle_get_room (battle)->opponent.presence != NONET_PRESENCE_OFFLINE)
    return NULL;

  /* Translators: keep it short; %s is the time that an opponent has to return, such as 01:45 */
  return g_strdup_printf (_ ("Offline, %s left"), time);
}

/* After an outage, the server holds a solution until the opponent has had time to come back. */
static const char *
get_own_state (NonetBattle *battle)
{
  NonetGame *game = nonet_battle_get_game (battle);

  if (!nonet_battle_is_connected (battle))
    return _ ("Reconnecting…");

  if (nonet_battle_get_phase (battle) == NONET_BATTLE_PLAYING &&
      nonet_puzzle_is_solution (nonet_game_get_puzzle (game), nonet_game_get_board (game)->digits))
    /* Translators: keep it short; the player has finished, and the battle's result is due */
    return _ ("Awaiting result…");

  return NULL;
}

static void
nonet_battle_bar_class_init (NonetBattleBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/friends/nonet-battle-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetBattleBar, their_name);
  gtk_widget_class_bind_template_child (widget_class, NonetBattleBar, their_stack);
  gtk_widget_class_bind_template_child (widget_class, NonetBattleBar, their_bar);
  gtk_widget_class_bind_template_child (widget_class, NonetBattleBar, their_state);
  gtk_widget_class_bind_template_child (widget_class, NonetBattleBar, your_stack);
  gtk_widget_class_bind_template_child (widget_class, NonetBattleBar, your_bar);
  gtk_widget_class_bind_template_child (widget_class, NonetBattleBar, your_state);
}

static void
nonet_battle_bar_init (NonetBattleBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
nonet_battle_bar_show (NonetBattleBar *self, NonetBattle *battle)
{
  const NonetPlayer *opponent = &nonet_battle_get_room (battle)->opponent;
  NonetGame *game = nonet_battle_get_game (battle);
  int total = count_empty (nonet_game_get_puzzle (game)->givens);
  g_autofree char *absence = dup_absence (battle);

  gtk_label_set_text (self->their_name, opponent->nickname);
  show_progress (self->their_bar, opponent->nickname, MIN (opponent->filled, total), total);
  show_progress (self->your_bar, _ ("You"),
                 total - count_empty (nonet_game_get_board (game)->digits), total);
  show_bar_or_problem (self->their_stack, self->their_bar, self->their_state, absence);
  show_bar_or_problem (self->your_stack, self->your_bar, self->your_state, get_own_state (battle));
  nonet_style_set_class (GTK_WIDGET (self->your_state), "error",
                         !nonet_battle_is_connected (battle));
}
