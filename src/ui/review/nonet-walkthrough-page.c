#include "config.h"

#include "ui/review/nonet-walkthrough-page.h"

#include <glib/gi18n.h>

#include "engine/nonet-game.h"
#include "ui/widgets/nonet-advice-card.h"
#include "ui/widgets/nonet-game-board.h"
#include "ui/widgets/nonet-study-layout.h"

struct _NonetWalkthroughPage
{
  GtkWidget parent_instance;

  NonetGameBoard *board;
  NonetAdviceCard *card;
  GtkLabel *counter;
  GtkWidget *next_button;

  NonetGame *game;
  NonetTutor *tutor;
};

G_DEFINE_FINAL_TYPE (NonetWalkthroughPage, nonet_walkthrough_page, GTK_TYPE_WIDGET)

static GParamSpec *game_property;

static void
refresh (NonetWalkthroughPage *self)
{
  const NonetGameState *state = nonet_game_get_state (self->game);
  NonetTutorPhase phase = nonet_tutor_get_phase (self->tutor);
  const NonetFrame *frame = nonet_tutor_get_frame (self->tutor);
  gboolean over = nonet_game_state_is_over (state);
  /* Translators: counts the steps of a solution */
  g_autofree char *counter = g_strdup_printf (_ ("Step %u"), state->history.position + 1);

  nonet_game_board_set_marks (self->board, frame != NULL ? &frame->marks : NULL);
  gtk_label_set_text (self->counter, over ? "" : counter);

  if (over)
    nonet_advice_card_show (self->card, _ ("Solved"), _ ("That was the last step."));
  else if (phase != NONET_TUTOR_CLOSED)
    nonet_advice_card_show_tutor (self->card, self->tutor);
}

static void
explain_next (NonetWalkthroughPage *self)
{
  nonet_tutor_open (self->tutor, NONET_TUTOR_ARGUMENT);
  refresh (self);
}

static void
set_game (NonetWalkthroughPage *self, NonetGameState *state)
{
  g_autoptr (NonetGame) game = nonet_game_new (state);

  g_set_object (&self->game, game);
  nonet_game_board_set_game (self->board, game);
  nonet_tutor_set_game (self->tutor, game);
  g_object_notify_by_pspec (G_OBJECT (self), game_property);
  explain_next (self);
}

static void
on_next_clicked (NonetWalkthroughPage *self)
{
  if (nonet_tutor_has_more (self->tutor))
    {
      nonet_tutor_show_more (self->tutor);
    }
  else if (nonet_tutor_can_apply (self->tutor))
    {
      nonet_tutor_apply (self->tutor);
      explain_next (self);
    }
}

/* A finished game takes no undo, so each step back starts one from the earlier board. */
static void
on_previous_clicked (NonetWalkthroughPage *self)
{
  const NonetGameState *state = nonet_game_get_state (self->game);
  NonetGameState *earlier;

  if (nonet_tutor_get_frame_index (self->tutor) > 0)
    {
      nonet_tutor_show_less (self->tutor);
    }
  else if (nonet_history_can_undo (&state->history))
    {
      earlier = nonet_game_state_copy (state);
      earlier->status = NONET_GAME_PLAYING;
      earlier->history.position--;
      set_game (self, earlier);
    }
}

static void
nonet_walkthrough_page_map (GtkWidget *widget)
{
  NonetWalkthroughPage *self = NONET_WALKTHROUGH_PAGE (widget);

  GTK_WIDGET_CLASS (nonet_walkthrough_page_parent_class)->map (widget);

  if (self->game != NULL)
    explain_next (self);

  gtk_widget_grab_focus (self->next_button);
}

static void
nonet_walkthrough_page_unmap (GtkWidget *widget)
{
  NonetWalkthroughPage *self = NONET_WALKTHROUGH_PAGE (widget);

  nonet_tutor_close (self->tutor);
  nonet_advice_card_show (self->card, NULL, "");

  GTK_WIDGET_CLASS (nonet_walkthrough_page_parent_class)->unmap (widget);
}

static void
nonet_walkthrough_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, NONET_WALKTHROUGH_PAGE (object)->game);
}

static void
nonet_walkthrough_page_dispose (GObject *object)
{
  NonetWalkthroughPage *self = NONET_WALKTHROUGH_PAGE (object);

  g_clear_object (&self->tutor);
  g_clear_object (&self->game);
  gtk_widget_dispose_template (GTK_WIDGET (self), NONET_TYPE_WALKTHROUGH_PAGE);

  G_OBJECT_CLASS (nonet_walkthrough_page_parent_class)->dispose (object);
}

static void
nonet_walkthrough_page_class_init (NonetWalkthroughPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nonet_walkthrough_page_dispose;
  G_OBJECT_CLASS (klass)->get_property = nonet_walkthrough_page_get_property;
  widget_class->map = nonet_walkthrough_page_map;
  widget_class->unmap = nonet_walkthrough_page_unmap;

  game_property = g_param_spec_object ("game", NULL, NULL, NONET_TYPE_GAME,
                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, game_property);

  g_type_ensure (NONET_TYPE_ADVICE_CARD);
  g_type_ensure (NONET_TYPE_GAME_BOARD);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_layout_manager_type (widget_class, NONET_TYPE_STUDY_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/review/nonet-walkthrough-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetWalkthroughPage, board);
  gtk_widget_class_bind_template_child_full (widget_class, "words", FALSE, 0);
  gtk_widget_class_bind_template_child (widget_class, NonetWalkthroughPage, card);
  gtk_widget_class_bind_template_child (widget_class, NonetWalkthroughPage, counter);
  gtk_widget_class_bind_template_child (widget_class, NonetWalkthroughPage, next_button);
  gtk_widget_class_bind_template_callback (widget_class, on_previous_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_next_clicked);
}

static void
nonet_walkthrough_page_init (NonetWalkthroughPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->tutor = nonet_tutor_new ();
  g_signal_connect_swapped (self->tutor, "changed", G_CALLBACK (refresh), self);
}

GtkWidget *
nonet_walkthrough_page_new (const NonetServices *services)
{
  return g_object_new (NONET_TYPE_WALKTHROUGH_PAGE, NULL);
}

void
nonet_walkthrough_page_start (NonetWalkthroughPage *self,
                              NonetPuzzle *puzzle,
                              const guint8 solution[NONET_CELLS])
{
  set_game (self, nonet_game_state_new (puzzle, solution));
}
