#include "config.h"

#include "ui/pages/nonet-finish-card.h"

#include <glib/gi18n.h>

#include "engine/nonet-clock.h"
#include "ui/nonet-settings.h"

struct _NonetFinishCard
{
  AdwBin parent_instance;

  GtkWidget *trophy;
  GtkLabel *heading;
  GtkLabel *details;
  GtkWidget *next_button;
};

G_DEFINE_FINAL_TYPE (NonetFinishCard, nonet_finish_card, ADW_TYPE_BIN)

static char *
dup_details (NonetGame *game)
{
  const NonetProgress *progress = nonet_game_get_progress (game);
  int mistakes = nonet_game_get_mistakes (game);
  int hints = progress->hints;

  if (progress->state == NONET_STATE_REVEALED)
    return g_strdup (_ ("This game does not count as a win."));

  if (hints > 0)
    return g_strdup_printf (ngettext ("You used %d hint.", "You used %d hints.", hints), hints);

  if (progress->helps > 0)
    return g_strdup (_ ("You had some help."));

  if (nonet_progress_was_helped (progress))
    return g_strdup (_ ("You got there after a restart."));

  if (mistakes > 0)
    return g_strdup_printf (ngettext ("You needed no help, and made %d mistake.",
                                      "You needed no help, and made %d mistakes.", mistakes),
                            mistakes);

  return g_strdup (_ ("You needed no help at all."));
}

static void
offer_next (NonetFinishCard *self, NonetGame *game)
{
  NonetKind kind = nonet_puzzle_get_kind (nonet_game_get_puzzle (game));
  g_autofree char *id = NULL;

  if (kind.level == NONET_LEVEL_NONE)
    kind.level = nonet_settings_get_last_kind ().level;

  id = nonet_kind_dup_id (kind);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->next_button), "s", id);
}

static gboolean
nonet_finish_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (NONET_FINISH_CARD (widget)->next_button);
}

static void
nonet_finish_card_class_init (NonetFinishCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = nonet_finish_card_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/pages/nonet-finish-card.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetFinishCard, trophy);
  gtk_widget_class_bind_template_child (widget_class, NonetFinishCard, heading);
  gtk_widget_class_bind_template_child (widget_class, NonetFinishCard, details);
  gtk_widget_class_bind_template_child (widget_class, NonetFinishCard, next_button);
}

static void
nonet_finish_card_init (NonetFinishCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
nonet_finish_card_show (NonetFinishCard *self, NonetGame *game)
{
  gboolean won = nonet_game_get_state (game) == NONET_STATE_WON;
  g_autofree char *time = nonet_clock_format (nonet_game_get_time (game));
  /* Translators: %s is a time, such as 04:12 */
  g_autofree char *solved = g_strdup_printf (_ ("Solved in %s"), time);
  g_autofree char *details = dup_details (game);

  gtk_widget_set_visible (self->trophy, won);
  gtk_label_set_text (self->heading, won ? solved : _ ("Solution Shown"));
  gtk_label_set_text (self->details, details);
  offer_next (self, game);
}
