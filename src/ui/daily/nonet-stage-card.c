#include "config.h"

#include "ui/daily/nonet-stage-card.h"

#include <glib/gi18n.h>

#include "daily/nonet-calendar.h"
#include "engine/nonet-clock.h"
#include "engine/nonet-job.h"
#include "store/nonet-stages.h"
#include "store/nonet-store-key.h"
#include "ui/widgets/nonet-thumbnail.h"

#define MIN_BOARD_SIZE 96
#define WON_OPACITY 0.3

struct _NonetStageCard
{
  GtkButton parent_instance;

  NonetThumbnail *thumbnail;
  GtkLabel *caption;
  GtkLabel *status;
  GtkWidget *check;

  NonetStore *store;
  NonetResults *results;
  NonetLevel stage;
  NonetDay day;
  NonetDay today;
  NonetPuzzle *puzzle;
  NonetGameState *state; /* NULL unless the stage is under way */
  GCancellable *peeking;
};

G_DEFINE_FINAL_TYPE (NonetStageCard, nonet_stage_card, GTK_TYPE_BUTTON)

static const NonetResult *
find_win (NonetStageCard *self)
{
  guint n;
  const NonetResult *results = nonet_results_get_all (self->results, &n);

  return nonet_stages_find_win (results, n, self->day, self->stage);
}

static char *
dup_saved_status (const NonetGameState *state, gboolean counts)
{
  const NonetTurn *turn = nonet_history_get_present (&state->history);
  g_autofree char *time = nonet_clock_format (state->elapsed - turn->restart_time);

  /* Translators: %s is the time played so far, such as 04:12 */
  return g_strdup_printf (counts ? _ ("Continue from %s") : _ ("Practice from %s"), time);
}

static char *
dup_status (NonetStageCard *self, const NonetResult *win)
{
  if (win != NULL)
    {
      g_autofree char *time = nonet_clock_format (win->time);

      /* Translators: %s is the time a stage took, such as 04:12 */
      return g_strdup_printf (win->helped ? _ ("%s with help") : _ ("Solved in %s"), time);
    }

  if (self->state != NULL)
    return dup_saved_status (self->state, self->day == self->today ||
                                              nonet_game_state_counts (self->state, self->today));

  return g_strdup (self->day == self->today ? _ ("Ready to play") : _ ("Play for practice"));
}

static void
update (NonetStageCard *self)
{
  const NonetResult *win = find_win (self);
  g_autofree char *caption = nonet_category_dup_caption (nonet_puzzle_get_category (self->puzzle));
  g_autofree char *status = dup_status (self, win);
  /* Translators: a stage and its state, such as "Killer · Hard, Ready to play" */
  g_autofree char *name = g_strdup_printf (C_ ("stage", "%s, %s"), caption, status);

  if (self->state != NULL)
    nonet_thumbnail_set_state (self->thumbnail, self->state);
  else
    nonet_thumbnail_set (self->thumbnail, self->puzzle, NULL);

  gtk_label_set_text (self->caption, caption);
  gtk_label_set_text (self->status, status);
  gtk_widget_set_visible (self->check, win != NULL);
  gtk_widget_set_opacity (GTK_WIDGET (self->thumbnail), win != NULL ? WON_OPACITY : 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
on_peeked (GObject *store, GAsyncResult *result, gpointer user_data)
{
  NonetStageCard *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (NonetGameState) saved = nonet_store_peek_finish (result, &error);

  if (error != NULL)
    return;

  g_clear_pointer (&self->state, nonet_game_state_free);
  if (saved != NULL && !nonet_game_state_is_over (saved))
    self->state = g_steal_pointer (&saved);

  update (self);
}

static void
clear_day (NonetStageCard *self)
{
  g_clear_pointer (&self->puzzle, nonet_puzzle_unref);
  g_clear_pointer (&self->state, nonet_game_state_free);
}

static GtkSizeRequestMode
get_square_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure_square (GtkWidget *widget,
                GtkOrientation orientation,
                int for_size,
                int *minimum,
                int *natural,
                int *minimum_baseline,
                int *natural_baseline)
{
  *minimum =
      orientation == GTK_ORIENTATION_VERTICAL ? MAX (for_size, MIN_BOARD_SIZE) : MIN_BOARD_SIZE;
  *natural = *minimum;
}

/* A thumbnail has no children to place. */
static void
allocate_square (GtkWidget *widget, int width, int height, int baseline)
{
}

static void
nonet_stage_card_dispose (GObject *object)
{
  NonetStageCard *self = NONET_STAGE_CARD (object);

  nonet_job_cancel (&self->peeking);
  clear_day (self);

  G_OBJECT_CLASS (nonet_stage_card_parent_class)->dispose (object);
}

static void
nonet_stage_card_class_init (NonetStageCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nonet_stage_card_dispose;

  g_type_ensure (NONET_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/daily/nonet-stage-card.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetStageCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, NonetStageCard, caption);
  gtk_widget_class_bind_template_child (widget_class, NonetStageCard, status);
  gtk_widget_class_bind_template_child (widget_class, NonetStageCard, check);
}

static void
nonet_stage_card_init (NonetStageCard *self)
{
  self->day = NONET_NO_DAY;

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (
      GTK_WIDGET (self->thumbnail),
      gtk_custom_layout_new (get_square_mode, measure_square, allocate_square));
}

NonetStageCard *
nonet_stage_card_new (NonetStore *store, NonetResults *results, NonetLevel stage)
{
  NonetStageCard *self = g_object_new (NONET_TYPE_STAGE_CARD, NULL);

  self->store = store;
  self->results = results;
  self->stage = stage;

  return self;
}

void
nonet_stage_card_show (NonetStageCard *self, NonetDay day, NonetDay today)
{
  g_autofree char *key = nonet_store_dup_stage_key (day, self->stage);

  if (day != self->day)
    {
      clear_day (self);
      self->puzzle = nonet_calendar_dup_puzzle (day, self->stage);
    }

  self->day = day;
  self->today = today;
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "(ii)", day, self->stage);
  update (self);

  nonet_job_supersede (&self->peeking);
  nonet_store_peek_async (self->store, key, self->peeking, on_peeked, self);
}
