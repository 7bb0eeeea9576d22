#include "config.h"

#include "ui/play/nonet-continue-row.h"

#include <glib/gi18n.h>

#include "engine/nonet-clock.h"
#include "engine/nonet-job.h"

#define RECENT_DAYS 30

struct _NonetContinueRow
{
  NonetPuzzleRow parent_instance;

  GtkWidget *delete_button;

  gboolean deleted;
  NonetSavedGame *saved;
  NonetGameState *state;
  GCancellable *reading;
};

G_DEFINE_FINAL_TYPE (NonetContinueRow, nonet_continue_row, NONET_TYPE_PUZZLE_ROW)

static guint delete_signal;

static int
get_local_day (GDateTime *time)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_time_t (&date, g_date_time_to_unix (time));

  return (int)g_date_get_julian (&date);
}

static char *
dup_deleted (int days)
{
  if (days == 0)
    return g_strdup (_ ("Deleted today"));

  if (days == 1)
    return g_strdup (_ ("Deleted yesterday"));

  return g_strdup_printf (ngettext ("Deleted %d day ago", "Deleted %d days ago", days), days);
}

static char *
dup_played (NonetContinueRow *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  gint64 seconds = nonet_saved_game_get_played (self->saved) / G_TIME_SPAN_SECOND;
  g_autoptr (GDateTime) then =
      g_date_time_new_from_unix_local (CLAMP (seconds, 0, g_date_time_to_unix (now)));
  int days = get_local_day (now) - get_local_day (then);

  if (self->deleted)
    return dup_deleted (days);

  if (days == 0)
    return g_strdup (_ ("Played today"));

  if (days == 1)
    return g_strdup (_ ("Played yesterday"));

  if (days <= RECENT_DAYS)
    return g_strdup_printf (ngettext ("Played %d day ago", "Played %d days ago", days), days);

  /* Translators: in the codes of g_date_time_format() */
  return g_date_time_format (then, _ ("Played on %b %-d, %Y"));
}

static char *
dup_detail (const NonetGameState *state)
{
  const NonetTurn *present = nonet_history_get_present (&state->history);
  g_autofree char *time = nonet_clock_format (state->elapsed - present->restart_time);
  int n_open = 0;
  int n_filled = 0;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    if (state->puzzle->givens[cell] == 0)
      {
        n_open++;
        n_filled += present->board.digits[cell] != 0;
      }

  /* Translators: the time played, then how many cells the player has filled, out of how many */
  return g_strdup_printf (ngettext ("%s · %d of %d filled", "%s · %d of %d filled", n_filled), time,
                          n_filled, n_open);
}

static void
show_text (NonetContinueRow *self, const char *title, const char *detail)
{
  g_autofree char *played = dup_played (self);

  nonet_puzzle_row_set_lines (NONET_PUZZLE_ROW (self), title, detail, played, NULL);
}

static void
show_state (NonetContinueRow *self)
{
  NonetPuzzle *puzzle = self->state->puzzle;
  g_autofree char *caption = nonet_category_dup_caption (nonet_puzzle_get_category (puzzle));
  g_autofree char *detail = dup_detail (self->state);
  const char *name = puzzle->title != NULL ? puzzle->title : caption;
  g_autofree char *practice = g_strdup_printf (_ ("Practice: %s"), name);

  show_text (self, nonet_game_state_is_from_review (self->state) ? practice : name, detail);
  nonet_thumbnail_set_state (nonet_puzzle_row_get_thumbnail (NONET_PUZZLE_ROW (self)), self->state);
  gtk_widget_set_visible (self->delete_button, !self->deleted);
}

static void
on_read (GObject *store, GAsyncResult *result, gpointer user_data)
{
  NonetContinueRow *self = user_data;
  g_autoptr (GError) error = NULL;
  NonetGameState *state = nonet_store_peek_finish (result, &error);

  if (error != NULL)
    return;

  self->state = state;

  if (state != NULL)
    show_state (self);
  else
    show_text (self, _ ("Unreadable Game"), _ ("Damaged, or from a newer Nonet"));
}

static void
on_delete_clicked (NonetContinueRow *self)
{
  g_signal_emit (self, delete_signal, 0);
}

static void
nonet_continue_row_dispose (GObject *object)
{
  nonet_continue_row_unbind (NONET_CONTINUE_ROW (object));

  G_OBJECT_CLASS (nonet_continue_row_parent_class)->dispose (object);
}

static void
nonet_continue_row_class_init (NonetContinueRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nonet_continue_row_dispose;

  delete_signal = g_signal_new ("delete", NONET_TYPE_CONTINUE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
nonet_continue_row_init (NonetContinueRow *self)
{
  /* A row hands the focus to its button, where Enter would delete. The keyboard has Delete. */
  self->delete_button =
      g_object_new (GTK_TYPE_BUTTON, "can-focus", FALSE, "has-frame", FALSE, "icon-name",
                    "user-trash-symbolic", "tooltip-text", _ ("Delete Game"), NULL);

  gtk_widget_add_css_class (self->delete_button, "circular");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->delete_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Delete Game"),
                                  GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS, "Delete", -1);
  g_signal_connect_swapped (self->delete_button, "clicked", G_CALLBACK (on_delete_clicked), self);
  nonet_puzzle_row_add_suffix (NONET_PUZZLE_ROW (self), self->delete_button);
}

GtkWidget *
nonet_continue_row_new (gboolean deleted)
{
  NonetContinueRow *self = g_object_new (NONET_TYPE_CONTINUE_ROW, NULL);

  self->deleted = deleted;

  return GTK_WIDGET (self);
}

void
nonet_continue_row_bind (NonetContinueRow *self, NonetStore *store, NonetSavedGame *saved)
{
  g_return_if_fail (NONET_IS_CONTINUE_ROW (self));
  g_return_if_fail (self->saved == NULL);

  nonet_puzzle_row_set_lines (NONET_PUZZLE_ROW (self), NULL, NULL, NULL, NULL);
  nonet_thumbnail_set (nonet_puzzle_row_get_thumbnail (NONET_PUZZLE_ROW (self)), NULL, NULL);
  gtk_widget_set_visible (self->delete_button, FALSE);

  self->saved = g_object_ref (saved);
  self->reading = g_cancellable_new ();
  nonet_store_peek_async (store, nonet_saved_game_get_key (saved), self->reading, on_read, self);
}

void
nonet_continue_row_unbind (NonetContinueRow *self)
{
  g_return_if_fail (NONET_IS_CONTINUE_ROW (self));

  nonet_job_cancel (&self->reading);
  g_clear_object (&self->saved);
  g_clear_pointer (&self->state, nonet_game_state_free);
}

NonetSavedGame *
nonet_continue_row_get_saved (NonetContinueRow *self)
{
  g_return_val_if_fail (NONET_IS_CONTINUE_ROW (self), NULL);

  return self->saved;
}

const NonetGameState *
nonet_continue_row_get_state (NonetContinueRow *self)
{
  g_return_val_if_fail (NONET_IS_CONTINUE_ROW (self), NULL);

  return self->state;
}
