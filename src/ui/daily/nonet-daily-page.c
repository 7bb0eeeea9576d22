#include "config.h"

#include "ui/daily/nonet-daily-page.h"

#include <glib/gi18n.h>

#include "daily/nonet-calendar.h"
#include "engine/nonet-job.h"
#include "store/nonet-stages.h"
#include "store/nonet-store-key.h"
#include "ui/compat/nonet-compat.h"
#include "ui/daily/nonet-daily-layout.h"
#include "ui/daily/nonet-month-view.h"
#include "ui/daily/nonet-stage-card.h"
#include "ui/widgets/nonet-dates.h"
#include "ui/widgets/nonet-focus.h"
#include "ui/widgets/nonet-style.h"

#define SECONDS_BETWEEN_CHECKS 2

struct _NonetDailyPage
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *columns;
  GtkLabel *heading;
  GtkLabel *subheading;
  GtkWidget *today_button;
  GtkWidget *offer;
  GtkLabel *offer_label;
  GtkActionable *offer_button;
  GtkGrid *stages;
  GtkWidget *streak_box;
  GtkLabel *current_streak;
  GtkLabel *streak_note;
  GtkWidget *copy_button;
  NonetMonthView *month;
  NonetStageCard *cards[NONET_N_STAGES];

  NonetStore *store;
  NonetResults *results;
  NonetDay today;
  NonetDay day; /* the one whose stages are shown */
  guint watch_id;
  GCancellable *peeking;
};

G_DEFINE_FINAL_TYPE (NonetDailyPage, nonet_daily_page, ADW_TYPE_BIN)

static void
on_yesterday_peeked (GObject *store, GAsyncResult *result, gpointer user_data)
{
  NonetDailyPage *self = user_data;
  g_autoptr (NonetGameState) state = nonet_store_peek_finish (result, NULL);
  g_autofree char *caption = NULL;
  g_autofree char *text = NULL;

  if (state == NULL || nonet_game_state_is_over (state) ||
      !nonet_game_state_counts (state, self->today))
    return;

  caption = nonet_category_dup_caption (nonet_puzzle_get_category (state->puzzle));
  /* Translators: %s is a mode and a level, such as "Killer · Hard" */
  text = g_strdup_printf (_ ("Yesterday’s %s still counts if you finish it today."), caption);

  gtk_label_set_text (self->offer_label, text);
  gtk_actionable_set_action_target (self->offer_button, "(ii)", self->today - 1,
                                    state->puzzle->level);
  gtk_widget_set_visible (self->offer, TRUE);
}

static void
offer_yesterday (NonetDailyPage *self)
{
  nonet_job_cancel (&self->peeking);
  gtk_widget_set_visible (self->offer, FALSE);

  if (self->day < self->today - 1)
    return;

  self->peeking = g_cancellable_new ();

  for (NonetLevel stage = 0; stage < NONET_N_STAGES; stage++)
    {
      g_autofree char *key = nonet_store_dup_stage_key (self->today - 1, stage);

      nonet_store_peek_async (self->store, key, self->peeking, on_yesterday_peeked, self);
    }
}

static void
show_subheading (NonetDailyPage *self)
{
  g_autofree char *turnover = nonet_dates_dup_turnover (self->today);
  const char *text =
      self->day == self->today ? turnover : _ ("Practice: these games do not count.");

  if (!g_str_equal (text, gtk_label_get_text (self->subheading)))
    gtk_label_set_text (self->subheading, text);
}

static void
show_results (NonetDailyPage *self)
{
  guint n;
  const NonetResult *results = nonet_results_get_all (self->results, &n);
  NonetStreak streak = nonet_stages_measure_streak (results, n);
  g_autofree char *days =
      g_strdup_printf (ngettext ("%d day", "%d days", streak.current), streak.current);
  g_autofree char *best = g_strdup_printf (
      ngettext ("Your best streak is %d day.", "Your best streak is %d days.", streak.best),
      streak.best);

  gtk_label_set_text (self->current_streak, days);
  nonet_style_set_class (self->streak_box, "lit", streak.current > 0);
  gtk_label_set_text (self->streak_note, streak.best > streak.current
                                             ? best
                                             : _ ("One stage a day keeps your streak."));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->copy_button), "i", self->day);
  nonet_compat_set_button_label (GTK_BUTTON (self->copy_button), _ ("Copy Result"));
  gtk_widget_set_visible (self->copy_button, nonet_stages_count (results, n, self->day) > 0);
}

static NonetLevel
find_next_stage (NonetDailyPage *self)
{
  guint n;
  const NonetResult *results = nonet_results_get_all (self->results, &n);

  return nonet_stages_find_next (results, n, self->day, NONET_LEVEL_NONE);
}

static void
update (NonetDailyPage *self)
{
  g_autofree char *date = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  date = nonet_dates_dup_name (self->day);
  gtk_label_set_text (self->heading, date);
  gtk_widget_set_visible (self->today_button, self->day != self->today);
  gtk_widget_set_visible (self->streak_box, self->day == self->today);
  show_subheading (self);
  show_results (self);
  offer_yesterday (self);
  nonet_month_view_show (self->month, self->results, self->day, self->today);

  for (NonetLevel stage = 0; stage < NONET_N_STAGES; stage++)
    {
      nonet_stage_card_show (self->cards[stage], self->day, self->today);
      nonet_style_set_class (GTK_WIDGET (self->cards[stage]), "next",
                             self->day == self->today && stage == find_next_stage (self));
    }
}

/* A past day that the player chose stays, unless it is past no longer. */
static void
follow_today (NonetDailyPage *self)
{
  NonetDay today = nonet_day_get_today ();

  self->day = self->day == self->today ? today : MIN (self->day, today);
  self->today = today;
  update (self);
}

static gboolean on_check_due (gpointer user_data);

/* A timer set for midnight would miss it after sleep or a change of the clock, and no portable
 * signal tells of those. So it is used only while the window lacks the focus; with the focus,
 * the date is checked every few seconds.
 */
static void
watch_clock (NonetDailyPage *self)
{
  g_autoptr (GDateTime) start = nonet_day_dup_start (self->today);
  gint64 left = g_date_time_to_unix (start) * G_USEC_PER_SEC + G_TIME_SPAN_DAY - g_get_real_time ();
  guint seconds = CLAMP (left, 0, G_TIME_SPAN_DAY) / G_USEC_PER_SEC + 1;

  if (gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))))
    seconds = SECONDS_BETWEEN_CHECKS;

  g_clear_handle_id (&self->watch_id, g_source_remove);
  self->watch_id = g_timeout_add_seconds (seconds, on_check_due, self);
}

static void
check_date (NonetDailyPage *self)
{
  if (nonet_day_get_today () != self->today)
    follow_today (self);
  else
    show_subheading (self);

  watch_clock (self);
}

static gboolean
on_check_due (gpointer user_data)
{
  NonetDailyPage *self = user_data;

  self->watch_id = 0;
  check_date (self);

  return G_SOURCE_REMOVE;
}

static void
on_day_chosen (NonetDailyPage *self, NonetDay day)
{
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);

  self->day = day;
  update (self);

  /* In a narrow window the stages are out of sight above the month. */
  if (gtk_adjustment_get_value (scroll) > 0)
    {
      gtk_adjustment_set_value (scroll, 0);
      gtk_widget_grab_focus (GTK_WIDGET (self));
    }
}

static void
on_today_clicked (NonetDailyPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->cards[0]));
  on_day_chosen (self, self->today);
}

static void
on_copy_clicked (GtkButton *button)
{
  nonet_compat_set_button_label (button, _ ("Copied"));
}

/* The first stage that is not finished. */
static gboolean
nonet_daily_page_grab_focus (GtkWidget *widget)
{
  NonetDailyPage *self = NONET_DAILY_PAGE (widget);
  NonetLevel next = find_next_stage (self);

  return gtk_widget_grab_focus (GTK_WIDGET (self->cards[next == NONET_LEVEL_NONE ? 0 : next]));
}

static void
nonet_daily_page_map (GtkWidget *widget)
{
  NonetDailyPage *self = NONET_DAILY_PAGE (widget);

  GTK_WIDGET_CLASS (nonet_daily_page_parent_class)->map (widget);

  follow_today (self);
  watch_clock (self);
  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::is-active",
                            G_CALLBACK (check_date), self);
}

static void
nonet_daily_page_unmap (GtkWidget *widget)
{
  NonetDailyPage *self = NONET_DAILY_PAGE (widget);

  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), check_date, self);
  g_clear_handle_id (&self->watch_id, g_source_remove);
  nonet_job_cancel (&self->peeking);

  GTK_WIDGET_CLASS (nonet_daily_page_parent_class)->unmap (widget);
}

static void
nonet_daily_page_class_init (NonetDailyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = nonet_focus_move_in_bin;
  widget_class->grab_focus = nonet_daily_page_grab_focus;
  widget_class->map = nonet_daily_page_map;
  widget_class->unmap = nonet_daily_page_unmap;

  g_type_ensure (NONET_TYPE_MONTH_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/daily/nonet-daily-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetDailyPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, NonetDailyPage, columns);
  gtk_widget_class_bind_template_child (widget_class, NonetDailyPage, heading);
  gtk_widget_class_bind_template_child (widget_class, NonetDailyPage, subheading);
  gtk_widget_class_bind_template_child (widget_class, NonetDailyPage, today_button);
  gtk_widget_class_bind_template_child (widget_class, NonetDailyPage, offer);
  gtk_widget_class_bind_template_child (widget_class, NonetDailyPage, offer_label);
  gtk_widget_class_bind_template_child (widget_class, NonetDailyPage, offer_button);
  gtk_widget_class_bind_template_child (widget_class, NonetDailyPage, stages);
  gtk_widget_class_bind_template_child (widget_class, NonetDailyPage, current_streak);
  gtk_widget_class_bind_template_child (widget_class, NonetDailyPage, streak_box);
  gtk_widget_class_bind_template_child (widget_class, NonetDailyPage, streak_note);
  gtk_widget_class_bind_template_child (widget_class, NonetDailyPage, copy_button);
  gtk_widget_class_bind_template_child (widget_class, NonetDailyPage, month);
  gtk_widget_class_bind_template_callback (widget_class, on_day_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_today_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_clicked);
}

static void
nonet_daily_page_init (NonetDailyPage *self)
{
  self->today = nonet_day_get_today ();
  self->day = self->today;

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->columns, nonet_daily_layout_new ());
}

GtkWidget *
nonet_daily_page_new (const NonetServices *services)
{
  NonetStore *store = nonet_session_get_store (services->session);
  NonetResults *results = nonet_session_get_results (services->session);
  NonetDailyPage *self = g_object_new (NONET_TYPE_DAILY_PAGE, NULL);

  self->store = store;
  self->results = results;
  g_signal_connect_object (results, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);

  for (NonetLevel stage = 0; stage < NONET_N_STAGES; stage++)
    {
      self->cards[stage] = nonet_stage_card_new (store, results, stage);
      gtk_grid_attach (self->stages, GTK_WIDGET (self->cards[stage]), stage % 2, stage / 2, 1, 1);
    }

  return GTK_WIDGET (self);
}
