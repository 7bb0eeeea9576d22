#include "config.h"

#include "ui/statistics/nonet-statistics-page.h"

#include <glib/gi18n.h>

#include "coach/nonet-explanation.h"
#include "engine/nonet-clock.h"
#include "store/nonet-stages.h"
#include "ui/statistics/nonet-level-table.h"
#include "ui/statistics/nonet-time-plot.h"
#include "ui/widgets/nonet-spinner.h"

#define MOST_PLOTTED 30

typedef struct
{
  GtkLabel *current;
  GtkLabel *best;
} StreakCard;

struct _NonetStatisticsPage
{
  AdwBin parent_instance;

  GtkLabel *skipped;
  GtkStack *stack;
  GtkSpinner *spinner;
  GtkBox *streak_box;
  GtkBox *mode_box;
  NonetLevelTable *table;
  GtkLabel *plot_heading;
  NonetTimePlot *plot;
  GtkLabel *summary;
  GtkLabel *variants;

  StreakCard daily_streak;
  StreakCard win_streak;
  GtkToggleButton *modes[NONET_N_MODES];
  NonetResults *results;
  gboolean outdated; /* the results have changed since the table was filled */
};

G_DEFINE_FINAL_TYPE (NonetStatisticsPage, nonet_statistics_page, ADW_TYPE_BIN)

static NonetMode
get_mode (NonetStatisticsPage *self)
{
  NonetMode mode = NONET_N_MODES - 1;

  while (mode > 0 && !gtk_toggle_button_get_active (self->modes[mode]))
    mode--;

  return mode;
}

static void
show_streak (StreakCard card, guint current, guint best)
{
  g_autofree char *current_text = g_strdup_printf ("%u", current);
  /* Translators: the longest streak so far */
  g_autofree char *best_text = g_strdup_printf (_ ("Best: %u"), best);

  gtk_label_set_text (card.current, current_text);
  gtk_label_set_text (card.best, best_text);
}

static void
show_streaks (NonetStatisticsPage *self, const NonetResult *results, guint n)
{
  NonetStreak days = nonet_stages_measure_streak (results, n);
  guint current;
  guint best;

  nonet_statistics_get_win_streak (results, n, &current, &best);
  show_streak (self->win_streak, current, best);
  show_streak (self->daily_streak, days.current, days.best);
}

/* Only a count, since setters' puzzles differ too much for their times to be compared. */
static void
show_variants (NonetStatisticsPage *self, const NonetResult *results, guint n)
{
  g_autofree char *text = NULL;
  guint n_won = 0;

  for (guint i = 0; i < n; i++)
    n_won += results[i].won && results[i].category.mode == NONET_MODE_VARIANT;

  text = g_strdup_printf (
      ngettext ("%u variant puzzle solved.", "%u variant puzzles solved.", n_won), n_won);
  gtk_label_set_text (self->variants, text);
  gtk_widget_set_visible (GTK_WIDGET (self->variants), n_won > 0);
}

/* Said here and not in a toast, since a damaged line stays in the log for good. */
static void
show_skipped (NonetStatisticsPage *self)
{
  guint n = nonet_results_get_n_skipped (self->results);
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u line of results.jsonl could not be read.",
                                 "%u lines of results.jsonl could not be read.", n),
                       n);

  gtk_label_set_text (self->skipped, text);
  gtk_widget_set_visible (GTK_WIDGET (self->skipped), n > 0);
}

static char *
dup_range (GArray *wins)
{
  gint64 least = G_MAXINT64;
  gint64 most = 0;
  g_autofree char *fastest = NULL;
  g_autofree char *slowest = NULL;
  g_autofree char *latest =
      nonet_clock_format (g_array_index (wins, NonetResult, wins->len - 1).time);

  if (wins->len == 1)
    /* Translators: %s is a time, such as 04:12 */
    return g_strdup_printf (_ ("Your first win took %s."), latest);

  for (guint i = 0; i < wins->len; i++)
    {
      least = MIN (least, g_array_index (wins, NonetResult, i).time);
      most = MAX (most, g_array_index (wins, NonetResult, i).time);
    }

  fastest = nonet_clock_format (least);
  slowest = nonet_clock_format (most);

  /* Translators: each %s is a time, such as 04:12 */
  return g_strdup_printf (ngettext ("Your last %u win took from %s to %s, and the latest %s.",
                                    "Your last %u wins took from %s to %s, and the latest %s.",
                                    wins->len),
                          wins->len, fastest, slowest, latest);
}

/* The plot in words. */
static char *
dup_summary (GArray *wins)
{
  GString *summary;
  g_autofree char *range = NULL;
  guint helped = 0;

  if (wins->len == 0)
    return g_strdup (_ ("Win a game of this kind to see its time here."));

  range = dup_range (wins);
  summary = g_string_new (range);

  for (guint i = 0; i < wins->len; i++)
    helped += g_array_index (wins, NonetResult, i).helped ? 1 : 0;

  if (helped > 0)
    {
      nonet_coach_end_sentence (summary);
      g_string_append_printf (
          summary, ngettext ("You had help in %u game.", "You had help in %u games.", helped),
          helped);
    }

  return g_string_free (summary, FALSE);
}

static void
show_recent_times (NonetStatisticsPage *self)
{
  NonetCategory category = { get_mode (self), nonet_level_table_get_selected (self->table) };
  guint n;
  const NonetResult *results = nonet_results_get_all (self->results, &n);
  g_autoptr (GArray) wins = nonet_statistics_dup_recent_wins (results, n, category, MOST_PLOTTED);
  g_autofree char *caption = nonet_category_dup_caption (category);
  g_autofree char *summary = dup_summary (wins);

  gtk_label_set_text (self->plot_heading, caption);
  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_visible (GTK_WIDGET (self->plot), wins->len > 0);

  if (wins->len > 0)
    nonet_time_plot_set (self->plot, wins,
                         nonet_statistics_compute (results, n, category, NULL).median_time);
}

/* Selects the level played last in the mode, which is the likeliest to have something to plot. */
static void
show_mode (NonetStatisticsPage *self)
{
  NonetMode mode = get_mode (self);
  guint n;
  const NonetResult *results = nonet_results_get_all (self->results, &n);

  nonet_level_table_fill (self->table, results, n, mode);

  while (n > 0 && results[n - 1].category.mode != mode)
    n--;

  nonet_level_table_select (self->table, n > 0 ? results[n - 1].category.level : NONET_LEVEL_EASY);
  show_recent_times (self);
}

static void
on_mode_toggled (NonetStatisticsPage *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    show_mode (self);
}

/* The player's choice of mode and level stands until the results change. */
static void
refresh (NonetStatisticsPage *self)
{
  guint n;
  const NonetResult *results = nonet_results_get_all (self->results, &n);
  NonetMode mode;

  nonet_spinner_set_waiting (self->spinner, !nonet_results_is_loaded (self->results));
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || !nonet_results_is_loaded (self->results))
    return;

  gtk_stack_set_visible_child_name (self->stack, n > 0 ? "figures" : "empty");
  show_skipped (self);
  show_variants (self, results, n);
  show_streaks (self, results, n);

  if (!self->outdated)
    return;

  self->outdated = FALSE;
  while (n > 0 && results[n - 1].category.mode == NONET_MODE_VARIANT)
    n--;

  mode = n > 0 ? results[n - 1].category.mode : NONET_CATEGORY_DEFAULT.mode;
  if (gtk_toggle_button_get_active (self->modes[mode]))
    show_mode (self);
  else
    gtk_toggle_button_set_active (self->modes[mode], TRUE);
}

static void
on_results_changed (NonetStatisticsPage *self)
{
  self->outdated = TRUE;
  refresh (self);
}

static GtkLabel *
add_label (GtkWidget *box, const char *text, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);

  return GTK_LABEL (label);
}

static StreakCard
add_streak_card (NonetStatisticsPage *self, const char *icon_name, const char *title)
{
  GtkWidget *sheet = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *texts = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "pixel-size", 24,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  StreakCard card;

  add_label (texts, title, "caption-heading");
  card.current = add_label (texts, NULL, "title-1");
  card.best = add_label (texts, NULL, "quiet");

  gtk_widget_add_css_class (icon, "accent");
  gtk_widget_add_css_class (sheet, "sheet");
  gtk_box_append (GTK_BOX (sheet), icon);
  gtk_box_append (GTK_BOX (sheet), texts);
  gtk_box_append (self->streak_box, sheet);

  return card;
}

static void
nonet_statistics_page_map (GtkWidget *widget)
{
  NonetStatisticsPage *self = NONET_STATISTICS_PAGE (widget);

  GTK_WIDGET_CLASS (nonet_statistics_page_parent_class)->map (widget);

  refresh (self);
}

static void
nonet_statistics_page_class_init (NonetStatisticsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = nonet_statistics_page_map;

  g_type_ensure (NONET_TYPE_LEVEL_TABLE);
  g_type_ensure (NONET_TYPE_TIME_PLOT);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/nonet/Nonet/statistics/nonet-statistics-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetStatisticsPage, skipped);
  gtk_widget_class_bind_template_child (widget_class, NonetStatisticsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, NonetStatisticsPage, spinner);
  gtk_widget_class_bind_template_child (widget_class, NonetStatisticsPage, streak_box);
  gtk_widget_class_bind_template_child (widget_class, NonetStatisticsPage, mode_box);
  gtk_widget_class_bind_template_child (widget_class, NonetStatisticsPage, table);
  gtk_widget_class_bind_template_child (widget_class, NonetStatisticsPage, plot_heading);
  gtk_widget_class_bind_template_child (widget_class, NonetStatisticsPage, plot);
  gtk_widget_class_bind_template_child (widget_class, NonetStatisticsPage, summary);
  gtk_widget_class_bind_template_child (widget_class, NonetStatisticsPage, variants);
  gtk_widget_class_bind_template_callback (widget_class, show_recent_times);
}

static void
nonet_statistics_page_init (NonetStatisticsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->daily_streak = add_streak_card (self, "nonet-streak-symbolic", _ ("Daily Streak"));
  self->win_streak = add_streak_card (self, "nonet-trophy-symbolic", _ ("Wins in a Row"));

  for (NonetMode mode = 0; mode < NONET_N_MODES; mode++)
    {
      self->modes[mode] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", nonet_mode_get_name (mode),
                                        "group", self->modes[0], NULL);
      g_signal_connect_swapped (self->modes[mode], "toggled", G_CALLBACK (on_mode_toggled), self);
      gtk_box_append (self->mode_box, GTK_WIDGET (self->modes[mode]));
    }
}

GtkWidget *
nonet_statistics_page_new (const NonetServices *services)
{
  NonetResults *results = nonet_session_get_results (services->session);
  NonetStatisticsPage *self = g_object_new (NONET_TYPE_STATISTICS_PAGE, NULL);

  self->results = results;
  self->outdated = TRUE;
  g_signal_connect_object (results, "changed", G_CALLBACK (on_results_changed), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
