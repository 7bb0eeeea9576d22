#include "config.h"

#include "ui/game/nonet-advice-bar.h"

#include <glib/gi18n.h>

#include "solver/nonet-technique.h"
#include "ui/game/nonet-game-popover.h"
#include "ui/widgets/nonet-page-link.h"
#include "ui/widgets/nonet-style.h"

struct _NonetAdviceBar
{
  AdwBin parent_instance;

  GtkWidget *close_button;
  GtkWidget *less_button;
  GtkMenuButton *menu_button;
  GtkWidget *learn_button;
  GtkWidget *more_button;
  GtkWidget *apply_button;
  GtkWidget *hint_button;
  GMenu *menu;
  GMenu *levels;

  NonetTutor *tutor;
};

G_DEFINE_FINAL_TYPE (NonetAdviceBar, nonet_advice_bar, ADW_TYPE_BIN)

/* A hint fills the cell that the coach's own choice of step leads to. */
static gboolean
can_skip (NonetTutor *tutor)
{
  const NonetAdvice *advice = nonet_tutor_get_advice (tutor);

  return nonet_tutor_get_phase (tutor) == NONET_TUTOR_OFFER ||
         (nonet_tutor_get_phase (tutor) == NONET_TUTOR_WHERE && advice->kind == NONET_ADVICE_STEP &&
          advice->steps == NULL);
}

static void
show_hints (NonetAdviceBar *self)
{
  int left =
      can_skip (self->tutor) ? nonet_game_get_hints_left (nonet_tutor_get_game (self->tutor)) : 0;
  /* Translators: a short label for a button, with the number of hints left */
  g_autofree char *counted = g_strdup_printf (_ ("Hint (%d)"), left);

  gtk_widget_set_visible (self->hint_button, left != 0);
  gtk_button_set_label (GTK_BUTTON (self->hint_button), left > 0 ? counted : _ ("Hint"));
}

static const char *
get_more_label (NonetTutorPhase phase)
{
  if (phase == NONET_TUTOR_OFFER)
    /* Translators: a short label for the button that gives the first, smallest help */
    return _ ("Nudge");

  return phase == NONET_TUTOR_ARGUMENT ? _ ("Next") : _ ("Tell More");
}

static void
refresh (NonetAdviceBar *self)
{
  NonetTutorPhase phase = nonet_tutor_get_phase (self->tutor);
  NonetTechnique technique = nonet_tutor_get_technique (self->tutor);
  gboolean has_page = nonet_technique_is_taught (technique);
  gboolean has_more = phase == NONET_TUTOR_OFFER || nonet_tutor_has_more (self->tutor);
  gboolean can_apply = nonet_tutor_can_apply (self->tutor);
  gboolean in_parts =
      phase == NONET_TUTOR_ARGUMENT && nonet_tutor_get_frame_index (self->tutor) > 0;
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), phase != NONET_TUTOR_CLOSED);
  if (phase == NONET_TUTOR_THINKING)
    return;

  gtk_widget_set_visible (self->less_button, nonet_tutor_has_less (self->tutor));
  gtk_widget_set_visible (self->more_button, has_more || in_parts);
  gtk_widget_set_sensitive (self->more_button, has_more);
  gtk_widget_set_visible (self->apply_button, can_apply);
  gtk_widget_set_visible (self->learn_button, has_page);
  show_hints (self);

  if (has_page)
    nonet_page_link_set_lesson (self->learn_button, technique);

  gtk_button_set_label (GTK_BUTTON (self->more_button), get_more_label (phase));
  nonet_style_set_class (self->more_button, "suggested-action", has_more && !can_apply);
  nonet_style_set_class (self->apply_button, "suggested-action", !has_more);

  if (had_focus && (has_more ? !nonet_tutor_has_less (self->tutor) : can_apply))
    gtk_widget_grab_focus (has_more ? self->more_button : self->apply_button);
}

static void
on_more_clicked (NonetAdviceBar *self)
{
  if (nonet_tutor_get_phase (self->tutor) == NONET_TUTOR_OFFER)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.explain", NULL);
  else
    nonet_tutor_show_more (self->tutor);
}

static void
nonet_advice_bar_dispose (GObject *object)
{
  g_clear_object (&NONET_ADVICE_BAR (object)->tutor);

  G_OBJECT_CLASS (nonet_advice_bar_parent_class)->dispose (object);
}

static void
nonet_advice_bar_class_init (NonetAdviceBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nonet_advice_bar_dispose;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/game/nonet-advice-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetAdviceBar, close_button);
  gtk_widget_class_bind_template_child (widget_class, NonetAdviceBar, less_button);
  gtk_widget_class_bind_template_child (widget_class, NonetAdviceBar, learn_button);
  gtk_widget_class_bind_template_child (widget_class, NonetAdviceBar, more_button);
  gtk_widget_class_bind_template_child (widget_class, NonetAdviceBar, apply_button);
  gtk_widget_class_bind_template_child (widget_class, NonetAdviceBar, hint_button);
  gtk_widget_class_bind_template_child (widget_class, NonetAdviceBar, menu_button);
  gtk_widget_class_bind_template_child (widget_class, NonetAdviceBar, menu);
  gtk_widget_class_bind_template_child (widget_class, NonetAdviceBar, levels);
}

static void
nonet_advice_bar_init (NonetAdviceBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Easy needs the same techniques as Medium. */
  for (NonetLevel level = NONET_LEVEL_MEDIUM; level <= NONET_LEVEL_MASTER; level++)
    {
      g_autofree char *action = g_strconcat ("win.steps-up-to::", nonet_level_get_id (level), NULL);

      g_menu_append (self->levels, nonet_level_get_name (level), action);
    }

  nonet_game_popover_defer_menu (self->menu_button, self->menu);
}

void
nonet_advice_bar_set_tutor (NonetAdviceBar *self, NonetTutor *tutor)
{
  g_return_if_fail (NONET_IS_ADVICE_BAR (self));
  g_return_if_fail (self->tutor == NULL);

  self->tutor = g_object_ref (tutor);
  g_signal_connect_swapped (self->close_button, "clicked", G_CALLBACK (nonet_tutor_close), tutor);
  g_signal_connect_swapped (self->less_button, "clicked", G_CALLBACK (nonet_tutor_show_less),
                            tutor);
  g_signal_connect_swapped (self->more_button, "clicked", G_CALLBACK (on_more_clicked), self);
  g_signal_connect_swapped (self->apply_button, "clicked", G_CALLBACK (nonet_tutor_apply), tutor);
  g_signal_connect_object (tutor, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
}
