#include "config.h"

#include "ui/leaderboards/nonet-leaderboard-page.h"

#include <glib/gi18n.h>

#include "engine/nonet-job.h"
#include "ui/compat/nonet-compat.h"
#include "ui/leaderboards/nonet-standing-row.h"
#include "ui/widgets/nonet-focus.h"
#include "ui/widgets/nonet-settings.h"
#include "ui/widgets/nonet-spinner.h"

#define ROWS_IN_SIGHT 5 /* in the smallest window */

struct _NonetLeaderboardPage
{
  AdwBin parent_instance;

  GtkToggleButton *time_button;
  GtkToggleButton *daily_button;
  GtkToggleButton *friends_button;
  GtkDropDown *mode;
  GtkDropDown *level;
  GtkWidget *pager;
  GtkWidget *previous_button;
  GtkLabel *page_label;
  GtkWidget *next_button;
  GtkStack *stack;
  GtkSpinner *spinner;
  AdwStatusPage *status;
  GtkWidget *retry_button;
  GtkScrolledWindow *scroller;
  GtkListBox *list;
  GtkListBox *own_list;
  GtkLabel *waiting;
  GtkButton *play_button;

  NonetAccount *account;
  NonetRanked *ranked;
  NonetStandingsQuery query;
  GCancellable *loading; /* a callback that finds it cancelled must not touch the page */
};

G_DEFINE_FINAL_TYPE (NonetLeaderboardPage, nonet_leaderboard_page, ADW_TYPE_BIN)

static void load (NonetLeaderboardPage *self);

static void
show_view (NonetLeaderboardPage *self, gpointer view)
{
  nonet_spinner_set_waiting (self->spinner, view == self->spinner);
  gtk_stack_set_visible_child (self->stack, view);
}

static void
show_status (NonetLeaderboardPage *self, const char *title, const char *text, gboolean failed)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_status_page_set_title (self->status, title);
  adw_status_page_set_description (self->status, markup);
  gtk_widget_set_visible (self->retry_button, failed);
  show_view (self, self->status);
}

static void
empty_list (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

static void
show_pager (NonetLeaderboardPage *self, int n_pages)
{
  /* Translators: keep it short; a page of a leaderboard, and how many it has */
  g_autofree char *text = g_strdup_printf (C_ ("pages", "%d of %d"), self->query.page + 1, n_pages);

  gtk_label_set_text (self->page_label, text);
  gtk_widget_set_visible (self->pager, n_pages > 1);
  nonet_focus_enable_pair (self->previous_button, self->query.page > 0, self->next_button,
                           self->query.page + 1 < n_pages);
}

/* The player's rank is pinned below the list, unless a short list has it in sight already. */
static gboolean
needs_own_row (const NonetStandings *standings)
{
  if (standings->entries->len > ROWS_IN_SIGHT)
    return TRUE;

  for (guint i = 0; i < standings->entries->len; i++)
    if (g_array_index (standings->entries, NonetStanding, i).you)
      return FALSE;

  return standings->entries->len > 0;
}

static void
show_standings (NonetLeaderboardPage *self, const NonetStandings *standings)
{
  static const char *const invitations[] = {
    [NONET_CONTEST_TIME] = N_ ("Solve a ranked game of this mode and level to be the first."),
    [NONET_CONTEST_DAILY] = N_ ("Finish a stage of today’s daily to be the first."),
    [NONET_CONTEST_STREAK] = N_ ("Finish a daily stage to start a streak."),
  };
  NonetContest contest = self->query.contest;

  empty_list (self->list);
  empty_list (self->own_list);

  for (guint i = 0; i < standings->entries->len; i++)
    gtk_list_box_append (
        self->list,
        nonet_standing_row_new (&g_array_index (standings->entries, NonetStanding, i), contest));

  gtk_list_box_append (self->own_list, nonet_standing_row_new (&standings->you, contest));
  gtk_widget_set_visible (GTK_WIDGET (self->own_list), needs_own_row (standings));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  show_pager (self, standings->n_pages);

  if (standings->entries->len > 0)
    show_view (self, self->scroller);
  else
    show_status (self, _ ("Nobody Here Yet"), _ (invitations[contest]), FALSE);
}

static void
on_loaded (GObject *account, GAsyncResult *result, gpointer user_data)
{
  NonetLeaderboardPage *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) answer =
      nonet_account_call_finish (NONET_ACCOUNT (account), result, &error);
  g_autoptr (NonetStandings) standings =
      answer != NULL ? nonet_standings_read (answer, &error) : NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (standings == NULL)
    {
      show_status (self, _ ("No Leaderboard"), error->message, TRUE);
      return;
    }

  /* The server is in reach, so a result that waits need not wait longer. */
  nonet_outbox_send (nonet_ranked_get_outbox (self->ranked));

  /* A board can shrink, as the daily's does at midnight. */
  if (self->query.page > 0 && self->query.page >= standings->n_pages)
    {
      self->query.page = 0;
      load (self);
      return;
    }

  show_standings (self, standings);
}

static void
load (NonetLeaderboardPage *self)
{
  g_autofree char *route = nonet_standings_dup_route (&self->query);

  nonet_job_cancel (&self->loading);
  if (self->account == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->loading = g_cancellable_new ();
  show_view (self, self->spinner);
  gtk_widget_set_visible (GTK_WIDGET (self->own_list), FALSE);
  nonet_account_call_async (self->account, "GET", route, NULL, self->loading, on_loaded, self);
}

static void
show_ranked (NonetLeaderboardPage *self)
{
  gboolean playing = nonet_ranked_is_playing (self->ranked);
  int n_waiting = (int)nonet_outbox_count (nonet_ranked_get_outbox (self->ranked));
  g_autofree char *waiting =
      g_strdup_printf (ngettext ("%d result of yours is waiting to be sent.",
                                 "%d results of yours are waiting to be sent.", n_waiting),
                       n_waiting);

  if (nonet_ranked_is_busy (self->ranked))
    nonet_compat_set_button_label (self->play_button, _ ("Preparing the puzzle…"));
  else
    nonet_compat_set_button_label (self->play_button, playing ? _ ("_Continue Ranked Game")
                                                              : _ ("_Play a Ranked Game"));

  gtk_widget_set_visible (GTK_WIDGET (self->play_button),
                          playing || self->query.contest == NONET_CONTEST_TIME);
  gtk_label_set_text (self->waiting, waiting);
  gtk_widget_set_visible (GTK_WIDGET (self->waiting), n_waiting > 0);
}

static NonetContest
get_contest (NonetLeaderboardPage *self)
{
  if (gtk_toggle_button_get_active (self->time_button))
    return NONET_CONTEST_TIME;

  return gtk_toggle_button_get_active (self->daily_button) ? NONET_CONTEST_DAILY
                                                           : NONET_CONTEST_STREAK;
}

static void
on_chosen (NonetLeaderboardPage *self)
{
  if (self->ranked == NULL)
    return;

  self->query = (NonetStandingsQuery){
    get_contest (self),
    { gtk_drop_down_get_selected (self->mode), gtk_drop_down_get_selected (self->level) },
    gtk_toggle_button_get_active (self->friends_button),
  };

  gtk_widget_set_visible (self->pager, FALSE);
  show_ranked (self);
  load (self);
}

/* One button of a group goes off before the next comes on. */
static void
on_toggled (NonetLeaderboardPage *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    on_chosen (self);
}

static void
on_page_turned (NonetLeaderboardPage *self, GtkWidget *button)
{
  self->query.page = MAX (self->query.page + (button == self->next_button ? 1 : -1), 0);
  load (self);
}

static void
on_play (NonetLeaderboardPage *self)
{
  g_autofree char *category = nonet_category_dup_id (self->query.category);

  gtk_widget_activate_action (GTK_WIDGET (self), "ranked.play", "s", category);
}

static void
nonet_leaderboard_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nonet_leaderboard_page_parent_class)->map (widget);

  on_chosen (NONET_LEADERBOARD_PAGE (widget));
}

static void
nonet_leaderboard_page_unmap (GtkWidget *widget)
{
  nonet_job_cancel (&NONET_LEADERBOARD_PAGE (widget)->loading);

  GTK_WIDGET_CLASS (nonet_leaderboard_page_parent_class)->unmap (widget);
}

static void
nonet_leaderboard_page_class_init (NonetLeaderboardPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = nonet_leaderboard_page_map;
  widget_class->unmap = nonet_leaderboard_page_unmap;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/nonet/Nonet/leaderboards/nonet-leaderboard-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetLeaderboardPage, time_button);
  gtk_widget_class_bind_template_child (widget_class, NonetLeaderboardPage, daily_button);
  gtk_widget_class_bind_template_child (widget_class, NonetLeaderboardPage, friends_button);
  gtk_widget_class_bind_template_child (widget_class, NonetLeaderboardPage, mode);
  gtk_widget_class_bind_template_child (widget_class, NonetLeaderboardPage, level);
  gtk_widget_class_bind_template_child (widget_class, NonetLeaderboardPage, pager);
  gtk_widget_class_bind_template_child (widget_class, NonetLeaderboardPage, previous_button);
  gtk_widget_class_bind_template_child (widget_class, NonetLeaderboardPage, page_label);
  gtk_widget_class_bind_template_child (widget_class, NonetLeaderboardPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, NonetLeaderboardPage, stack);
  gtk_widget_class_bind_template_child (widget_class, NonetLeaderboardPage, spinner);
  gtk_widget_class_bind_template_child (widget_class, NonetLeaderboardPage, status);
  gtk_widget_class_bind_template_child (widget_class, NonetLeaderboardPage, retry_button);
  gtk_widget_class_bind_template_child (widget_class, NonetLeaderboardPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, NonetLeaderboardPage, list);
  gtk_widget_class_bind_template_child (widget_class, NonetLeaderboardPage, own_list);
  gtk_widget_class_bind_template_child (widget_class, NonetLeaderboardPage, waiting);
  gtk_widget_class_bind_template_child (widget_class, NonetLeaderboardPage, play_button);
  gtk_widget_class_bind_template_callback (widget_class, load);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_page_turned);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
}

static void
add_choice (GtkDropDown *drop_down, const char *name)
{
  gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (drop_down)), name);
}

/* A drop-down does not pass its name on to its button, which is what takes the focus. */
static void
name_button (GtkWidget *drop_down)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (drop_down)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_widget_get_tooltip_text (drop_down), -1);
}

static void
nonet_leaderboard_page_init (NonetLeaderboardPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (NonetMode mode = 0; mode < NONET_N_MODES; mode++)
    add_choice (self->mode, nonet_mode_get_name (mode));

  for (NonetLevel level = 0; level < NONET_N_LEVELS; level++)
    add_choice (self->level, nonet_level_get_name (level));

  name_button (GTK_WIDGET (self->mode));
  name_button (GTK_WIDGET (self->level));
  nonet_leaderboard_page_choose (self, nonet_settings_get_last_category ());
}

GtkWidget *
nonet_leaderboard_page_new (const NonetServices *services)
{
  NonetRanked *ranked = services->ranked;
  NonetLeaderboardPage *self = g_object_new (NONET_TYPE_LEADERBOARD_PAGE, NULL);

  self->account = services->account;
  self->ranked = ranked;
  g_signal_connect_object (ranked, "changed", G_CALLBACK (show_ranked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (nonet_ranked_get_outbox (ranked), "judged", G_CALLBACK (load), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

void
nonet_leaderboard_page_choose (NonetLeaderboardPage *self, NonetCategory category)
{
  g_return_if_fail (NONET_IS_LEADERBOARD_PAGE (self));

  gtk_drop_down_set_selected (self->mode, category.mode);
  gtk_drop_down_set_selected (self->level, category.level);
  gtk_toggle_button_set_active (self->time_button, TRUE);
}
