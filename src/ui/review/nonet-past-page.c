#include "config.h"

#include "ui/review/nonet-past-page.h"

#include <glib/gi18n.h>

#include "engine/nonet-clock.h"
#include "engine/nonet-job.h"
#include "store/nonet-past-games.h"
#include "ui/widgets/nonet-dates.h"
#include "ui/widgets/nonet-page-link.h"
#include "ui/widgets/nonet-spinner.h"

#define MAX_OBSTACLES 3
/* Making all the rows at once would hold up the window. */
#define ROWS_AT_ONCE 12

struct _NonetPastPage
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkSpinner *spinner;

  NonetDataFolder *folder;
  NonetResults *results;
  GCancellable *listing;
  GArray *games; /* those on the page, or NULL */
  AdwPreferencesGroup *game_group;
  guint n_rows;
  guint row_source;
};

G_DEFINE_FINAL_TYPE (NonetPastPage, nonet_past_page, ADW_TYPE_BIN)

static GtkWidget *
make_obstacle_row (const NonetObstacle *obstacle)
{
  g_autofree char *time = nonet_clock_format (obstacle->time);
  g_autofree char *title =
      g_strdup_printf (_ ("Practice %s"), nonet_coach_get_name (obstacle->technique));
  g_autofree char *cost = NULL;
  GtkWidget *row;

  /* Translators: how often a technique held the player up; %s is a time, such as 07:30 */
  cost =
      g_strdup_printf (ngettext ("%d stall, %s in all", "%d stalls, %s in all", obstacle->n_stalls),
                       obstacle->n_stalls, time);
  row = nonet_page_link_row_new (title, cost);
  nonet_page_link_set_practice (row, obstacle->technique);

  return row;
}

static GtkWidget *
make_game_row (const NonetPastGame *game)
{
  g_autofree char *date = nonet_dates_dup_short (game->ended);
  g_autofree char *caption = nonet_category_dup_caption (game->category);
  g_autofree char *time = nonet_clock_format (game->time);
  g_autofree char *detail = NULL;
  GtkWidget *row;

  /* Translators: said of a past game, in the place of its time */
  detail = g_strjoin (" · ", game->won ? time : _ ("Not solved"), date,
                      game->practice ? _ ("Practice") : NULL, NULL);
  row = nonet_page_link_row_new (caption, detail);
  nonet_page_link_set (row, "win.review", game->id);

  return row;
}

static AdwPreferencesGroup *
add_group (GtkWidget *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);

  return group;
}

static gboolean
add_game_rows (gpointer user_data)
{
  NonetPastPage *self = user_data;
  guint end = MIN (self->n_rows + ROWS_AT_ONCE, self->games->len);

  for (; self->n_rows < end; self->n_rows++)
    adw_preferences_group_add (self->game_group, make_game_row (&g_array_index (
                                                     self->games, NonetPastGame, self->n_rows)));

  if (end == self->games->len)
    g_clear_handle_id (&self->row_source, g_source_remove);

  return G_SOURCE_CONTINUE;
}

static GtkWidget *
make_lists (NonetPastPage *self)
{
  g_autoptr (GArray) obstacles = nonet_past_games_rank_obstacles (self->games);
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *group = add_group (page, _ ("What Holds You Up"));

  if (obstacles->len == 0)
    adw_preferences_group_set_description (group, _ ("No technique has stalled you twice."));

  for (guint i = 0; i < MIN (obstacles->len, MAX_OBSTACLES); i++)
    adw_preferences_group_add (group,
                               make_obstacle_row (&g_array_index (obstacles, NonetObstacle, i)));

  self->game_group = add_group (page, _ ("Review a Game"));
  self->n_rows = 0;
  if (self->row_source == 0)
    self->row_source = g_idle_add (add_game_rows, self);
  add_game_rows (self);

  return page;
}

static gboolean
is_shown (NonetPastPage *self, const GArray *games)
{
  if (self->games == NULL || self->games->len != games->len)
    return FALSE;

  for (guint i = 0; i < games->len; i++)
    if (!g_str_equal (g_array_index (games, NonetPastGame, i).id,
                      g_array_index (self->games, NonetPastGame, i).id))
      return FALSE;

  return TRUE;
}

static void
drop_games_of_others (NonetPastPage *self, GArray *games)
{
  if (nonet_results_get_owner (self->results) == NULL)
    return;

  for (guint i = games->len; i > 0; i--)
    if (nonet_results_get_ownership (
            self->results, g_array_index (games, NonetPastGame, i - 1).id) == NONET_OWNED_BY_OTHER)
      g_array_remove_index (games, i - 1);
}

/* Unchanged lists stay, so that Back returns to the same place in them. */
static void
on_listed (GObject *folder, GAsyncResult *result, gpointer user_data)
{
  NonetPastPage *self = user_data;
  g_autoptr (GArray) games = nonet_past_games_list_finish (result);
  GtkWidget *old;

  if (games == NULL)
    return;

  drop_games_of_others (self, games);
  if (is_shown (self, games))
    return;

  g_clear_pointer (&self->games, g_array_unref);
  self->games = g_array_ref (games);

  old = gtk_stack_get_child_by_name (self->stack, "lists");
  if (old != NULL)
    gtk_stack_remove (self->stack, old);

  gtk_stack_add_named (self->stack, make_lists (self), "lists");
  gtk_stack_set_visible_child_name (self->stack, games->len > 0 ? "lists" : "empty");
  nonet_spinner_set_waiting (self->spinner, FALSE);
  gtk_widget_child_focus (GTK_WIDGET (self->stack), GTK_DIR_TAB_FORWARD);
}

static void
nonet_past_page_map (GtkWidget *widget)
{
  NonetPastPage *self = NONET_PAST_PAGE (widget);

  GTK_WIDGET_CLASS (nonet_past_page_parent_class)->map (widget);

  nonet_spinner_set_waiting (self->spinner, self->games == NULL);
  nonet_past_games_list_async (self->folder, nonet_job_supersede (&self->listing), on_listed, self);
}

static void
nonet_past_page_unmap (GtkWidget *widget)
{
  NonetPastPage *self = NONET_PAST_PAGE (widget);

  nonet_job_cancel (&self->listing);
  nonet_spinner_set_waiting (self->spinner, FALSE);

  GTK_WIDGET_CLASS (nonet_past_page_parent_class)->unmap (widget);
}

static void
nonet_past_page_dispose (GObject *object)
{
  NonetPastPage *self = NONET_PAST_PAGE (object);

  g_clear_handle_id (&self->row_source, g_source_remove);
  g_clear_pointer (&self->games, g_array_unref);

  G_OBJECT_CLASS (nonet_past_page_parent_class)->dispose (object);
}

static void
nonet_past_page_class_init (NonetPastPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nonet_past_page_dispose;
  widget_class->map = nonet_past_page_map;
  widget_class->unmap = nonet_past_page_unmap;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/review/nonet-past-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetPastPage, stack);
  gtk_widget_class_bind_template_child (widget_class, NonetPastPage, spinner);
}

static void
nonet_past_page_init (NonetPastPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
nonet_past_page_new (const NonetServices *services)
{
  NonetPastPage *self = g_object_new (NONET_TYPE_PAST_PAGE, NULL);

  self->folder = nonet_session_get_folder (services->session);
  self->results = nonet_session_get_results (services->session);

  return GTK_WIDGET (self);
}
