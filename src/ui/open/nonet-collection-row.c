#include "config.h"

#include "ui/open/nonet-collection-row.h"

#include <glib/gi18n.h>

#include "engine/nonet-embargo.h"

#define BADGE_SIZE 24

struct _NonetCollectionRow
{
  NonetPuzzleRow parent_instance;

  GtkWidget *badge;

  NonetSession *session;
  NonetCollectionItem *item;
  guint position;

  /* Only while a puzzle is mapped. */
  NonetPuzzle *puzzle;
  char *key;
  gboolean begun;
  GCancellable *work;
  GCancellable *rating;
};

G_DEFINE_FINAL_TYPE (NonetCollectionRow, nonet_collection_row, NONET_TYPE_PUZZLE_ROW)

static char *
dup_detail (NonetCollectionRow *self)
{
  NonetAppraisal appraisal = nonet_collection_item_get_appraisal (self->item);

  if (nonet_embargo_covers (self->puzzle, NULL))
    return g_strdup (_ ("Ranked game"));

  if (appraisal.solutions == NONET_SOLUTIONS_NONE)
    return g_strdup (_ ("No solution"));

  if (appraisal.solutions == NONET_SOLUTIONS_MANY)
    return g_strdup (_ ("More than one solution"));

  return nonet_category_dup_caption ((NonetCategory){ self->puzzle->rules->mode, appraisal.level });
}

static void
show_badge (NonetCollectionRow *self, const char *icon_name, const char *style)
{
  gtk_image_set_from_icon_name (GTK_IMAGE (self->badge), icon_name);
  gtk_widget_set_css_classes (self->badge, (const char *[]){ style, NULL });
  gtk_widget_set_visible (self->badge, icon_name != NULL);
}

/* What is known without unpacking the puzzle. */
static void
show_outline (NonetCollectionRow *self)
{
  const char *problem = nonet_collection_item_get_problem (self->item);
  g_autofree char *title = g_strdup_printf (
      problem == NULL ? _ ("Puzzle %u") : _ ("Puzzle %u Is Unreadable"), self->position + 1);

  nonet_puzzle_row_set_lines (NONET_PUZZLE_ROW (self), title, problem, NULL, NULL);
  gtk_widget_set_visible (GTK_WIDGET (nonet_puzzle_row_get_thumbnail (NONET_PUZZLE_ROW (self))),
                          problem == NULL);
  show_badge (self, problem != NULL ? "dialog-warning-symbolic" : NULL, "warning");
}

static void
show_findings (NonetCollectionRow *self)
{
  g_autofree char *number = g_strdup_printf (_ ("Puzzle %u"), self->position + 1);
  g_autofree char *detail = NULL;
  const char *status = NULL;
  gboolean solved;

  if (self->puzzle == NULL)
    return;

  detail = dup_detail (self);
  solved = nonet_results_has_won (nonet_session_get_results (self->session), self->key);
  if (self->begun || solved)
    status = self->begun ? _ ("In progress") : C_ ("puzzle", "Solved");

  nonet_puzzle_row_set_lines (NONET_PUZZLE_ROW (self),
                              self->puzzle->title != NULL ? self->puzzle->title : number, detail,
                              self->puzzle->author, status);
  show_badge (self, solved ? "nonet-trophy-symbolic" : NULL, "trophy");
}

static void
on_rated (gpointer owner, gpointer result, const GError *error)
{
  NonetCollectionRow *self = owner;
  g_autofree NonetAppraisal *appraisal = result;

  nonet_collection_item_set_appraisal (self->item, *appraisal);
  show_findings (self);
}

static void
on_save_read (GObject *store, GAsyncResult *result, gpointer user_data)
{
  NonetCollectionRow *self = user_data;
  g_autoptr (NonetGameState) state = nonet_store_peek_finish (result, NULL);

  if (state == NULL || nonet_game_state_is_untouched (state) || nonet_game_state_is_over (state))
    return;

  self->begun = TRUE;
  nonet_thumbnail_set_state (nonet_puzzle_row_get_thumbnail (NONET_PUZZLE_ROW (self)), state);
  show_findings (self);
}

static void
show_puzzle (NonetCollectionRow *self)
{
  self->puzzle = nonet_collection_item_dup_puzzle (self->item);
  self->key = nonet_store_dup_puzzle_key (self->puzzle);
  self->work = g_cancellable_new ();

  nonet_thumbnail_set (nonet_puzzle_row_get_thumbnail (NONET_PUZZLE_ROW (self)), self->puzzle,
                       NULL);
  show_findings (self);
  nonet_store_peek_async (nonet_session_get_store (self->session), self->key, self->work,
                          on_save_read, self);
}

static void
start_work (NonetCollectionRow *self)
{
  if (self->item != NULL && nonet_collection_item_get_problem (self->item) == NULL)
    show_puzzle (self);
}

static void
stop_work (NonetCollectionRow *self)
{
  nonet_collection_row_set_in_view (self, FALSE);
  nonet_job_cancel (&self->work);
  g_clear_pointer (&self->puzzle, nonet_puzzle_unref);
  g_clear_pointer (&self->key, g_free);
  self->begun = FALSE;
}

static void
nonet_collection_row_dispose (GObject *object)
{
  nonet_collection_row_set_item (NONET_COLLECTION_ROW (object), NULL, 0);

  G_OBJECT_CLASS (nonet_collection_row_parent_class)->dispose (object);
}

static void
nonet_collection_row_class_init (NonetCollectionRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nonet_collection_row_dispose;
}

static void
nonet_collection_row_init (NonetCollectionRow *self)
{
  self->badge = g_object_new (GTK_TYPE_IMAGE, "pixel-size", BADGE_SIZE, "margin-end", 6,
                              "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  nonet_puzzle_row_add_suffix (NONET_PUZZLE_ROW (self), self->badge);

  g_signal_connect (self, "map", G_CALLBACK (start_work), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (stop_work), NULL);
}

GtkWidget *
nonet_collection_row_new (NonetSession *session)
{
  NonetCollectionRow *self = g_object_new (NONET_TYPE_COLLECTION_ROW, NULL);

  self->session = session;
  g_signal_connect_object (nonet_session_get_results (session), "changed",
                           G_CALLBACK (show_findings), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

void
nonet_collection_row_set_item (NonetCollectionRow *self, NonetCollectionItem *item, guint position)
{
  g_return_if_fail (NONET_IS_COLLECTION_ROW (self));

  stop_work (self);
  g_set_object (&self->item, item);
  self->position = position;

  if (item != NULL)
    show_outline (self);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    start_work (self);
}

void
nonet_collection_row_set_in_view (NonetCollectionRow *self, gboolean in_view)
{
  g_return_if_fail (NONET_IS_COLLECTION_ROW (self));

  if (!in_view)
    {
      nonet_job_cancel (&self->rating);
    }
  else if (self->puzzle != NULL && self->rating == NULL &&
           nonet_collection_item_get_appraisal (self->item).solutions == NONET_SOLUTIONS_UNKNOWN)
    {
      self->rating = g_cancellable_new ();
      nonet_collection_item_rate (self->item, self->rating, on_rated, self);
    }
}
