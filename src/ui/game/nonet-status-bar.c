#include "config.h"

#include "ui/game/nonet-status-bar.h"

#include <glib/gi18n.h>

#include "engine/nonet-job.h"
#include "generator/nonet-recipe.h"
#include "render/nonet-legend.h"
#include "ui/game/nonet-game-popover.h"
#include "ui/widgets/nonet-settings.h"

struct _NonetStatusBar
{
  AdwBin parent_instance;

  GtkBox *row;
  GtkWidget *summary;
  GtkLabel *title;
  GtkLabel *credit;
  GtkLabel *subtitle;
  GtkLabel *timer;
  GMenu *menu;

  const NonetStatusStyle *style;
  NonetGame *game;
  GSignalGroup *game_signals;
  GCancellable *grading;
};

G_DEFINE_FINAL_TYPE (NonetStatusBar, nonet_status_bar, ADW_TYPE_BIN)

static void
set_text (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

static void
show_time (NonetStatusBar *self)
{
  g_autofree char *text = nonet_clock_format (nonet_game_get_time (self->game));

  set_text (self->timer, text);
}

static char *
dup_subtitle (NonetGame *game)
{
  int mistakes = nonet_game_get_mistakes (game);

  if (nonet_game_get_status (game) == NONET_GAME_PAUSED)
    return g_strdup (_ ("Paused"));

  if (nonet_game_is_full_but_wrong (game))
    return g_strdup (_ ("Full, but not right"));

  if (nonet_game_get_checking (game) != NONET_CHECKING_MISTAKES)
    return g_strdup ("");

  return g_strdup_printf (ngettext ("%d mistake", "%d mistakes", mistakes), mistakes);
}

static void
show_credit (NonetStatusBar *self, const NonetPuzzle *puzzle)
{
  g_autofree char *credit = nonet_legend_dup_credit (puzzle);

  gtk_label_set_text (self->credit, credit);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->credit), credit);
  gtk_widget_set_visible (GTK_WIDGET (self->credit), credit != NULL);
}

static void
refresh (NonetStatusBar *self)
{
  g_autofree char *subtitle = self->style->get_badge != NULL
                                  ? g_strdup (self->style->get_badge (self->game))
                                  : dup_subtitle (self->game);

  set_text (self->subtitle, subtitle);
  show_time (self);
}

static void
show_title (NonetStatusBar *self, NonetLevel level)
{
  NonetCategory category = { nonet_game_get_puzzle (self->game)->rules->mode, level };
  g_autofree char *caption = nonet_category_dup_caption (category);
  gboolean practice = nonet_game_state_is_from_review (nonet_game_get_state (self->game));

  /* Translators: a noun; the title of a game that goes on from a review, and does not count */
  gtk_label_set_text (self->title, practice ? C_ ("game", "Practice") : caption);
}

static gpointer
find_level (gpointer data, NonetBudget *budget, GError **error)
{
  const NonetPuzzle *puzzle = data;
  NonetGrade grade = nonet_solver_grade (puzzle->rules, puzzle->givens, budget);

  return GINT_TO_POINTER (nonet_recipe_find_level (puzzle->rules->mode, &grade));
}

static void
on_level_found (gpointer self, gpointer level, const GError *error)
{
  show_title (self, GPOINTER_TO_INT (level));
}

/* A puzzle from elsewhere may state no level. */
static void
show_level (NonetStatusBar *self, NonetPuzzle *puzzle)
{
  static const NonetJob job = { "find level", find_level, (GDestroyNotify)nonet_puzzle_unref };

  nonet_job_cancel (&self->grading);
  show_title (self, puzzle->level);

  /* The levels are those of the puzzles that Nonet deals. */
  if (puzzle->level == NONET_LEVEL_NONE && puzzle->rules->mode != NONET_MODE_VARIANT)
    nonet_job_start (&job, nonet_puzzle_ref (puzzle), nonet_job_supersede (&self->grading),
                     on_level_found, self);
}

static void
nonet_status_bar_dispose (GObject *object)
{
  NonetStatusBar *self = NONET_STATUS_BAR (object);

  nonet_job_cancel (&self->grading);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (nonet_status_bar_parent_class)->dispose (object);
}

static void
nonet_status_bar_class_init (NonetStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nonet_status_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/game/nonet-status-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetStatusBar, title);
  gtk_widget_class_bind_template_child (widget_class, NonetStatusBar, credit);
  gtk_widget_class_bind_template_child (widget_class, NonetStatusBar, subtitle);
  gtk_widget_class_bind_template_child (widget_class, NonetStatusBar, timer);
  gtk_widget_class_bind_template_child (widget_class, NonetStatusBar, row);
  gtk_widget_class_bind_template_child (widget_class, NonetStatusBar, summary);
  gtk_widget_class_bind_template_child (widget_class, NonetStatusBar, menu);
}

static void
nonet_status_bar_init (NonetStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->game_signals = g_signal_group_new (NONET_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (refresh), self);
  g_signal_group_connect_swapped (self->game_signals, "notify", G_CALLBACK (refresh), self);
  g_signal_group_connect_swapped (self->game_signals, "ticked", G_CALLBACK (show_time), self);

  g_settings_bind (nonet_settings_get (), "show-timer", self->timer, "visible",
                   G_SETTINGS_BIND_GET);
}

static gpointer
add_button (NonetStatusBar *self, GType type, const char *icon, const char *label)
{
  GtkWidget *button =
      g_object_new (type, "icon-name", icon, "tooltip-text", label, "has-frame", FALSE,
                    "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (button, "circular");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  gtk_box_append (self->row, button);

  return button;
}

void
nonet_status_bar_set_up (NonetStatusBar *self, const NonetStatusStyle *style, GtkWidget *summary)
{
  self->style = style;

  if (style->resign_action != NULL)
    gtk_actionable_set_action_name (
        add_button (self, GTK_TYPE_BUTTON, "nonet-resign-symbolic", _ (style->resign_label)),
        style->resign_action);
  else
    {
      gtk_actionable_set_action_name (
          add_button (self, GTK_TYPE_TOGGLE_BUTTON, "media-playback-pause-symbolic", _ ("Pause")),
          "win.pause");
      nonet_game_popover_defer_menu (
          add_button (self, GTK_TYPE_MENU_BUTTON, "view-more-symbolic", _ ("Game Menu")),
          self->menu);
    }

  if (style->get_badge != NULL)
    gtk_widget_set_css_classes (GTK_WIDGET (self->subtitle),
                                (const char *[]){ "heading", "accent", NULL });

  if (summary != NULL)
    {
      gtk_widget_set_visible (self->summary, FALSE);
      gtk_box_prepend (self->row, summary);
    }
}

void
nonet_status_bar_set_game (NonetStatusBar *self, NonetGame *game)
{
  NonetPuzzle *puzzle = nonet_game_get_puzzle (game);

  g_signal_group_set_target (self->game_signals, game);
  g_set_object (&self->game, game);
  show_level (self, puzzle);
  show_credit (self, puzzle);
  refresh (self);
}

int
nonet_status_bar_get_summary_width (NonetStatusBar *self)
{
  return gtk_widget_get_margin_start (GTK_WIDGET (self->row)) +
         gtk_widget_get_width (gtk_widget_get_first_child (GTK_WIDGET (self->row)));
}
