#include "config.h"

#include "ui/play/nonet-continue-page.h"

#include <glib/gi18n.h>

#include "engine/nonet-job.h"
#include "ui/play/nonet-continue-row.h"
#include "ui/widgets/nonet-toast.h"

/* A GtkListView makes rows for its first 200 items or so. All at once would hold up the window. */
#define MOST_ROWS 205
#define ROWS_AT_ONCE 12

struct _NonetContinuePage
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkListView *list;
  GtkWidget *deleted_button;
  GtkWidget *deleted_note;
  GtkWidget *empty;

  NonetSession *session;
  gboolean shows_deleted;
  GListStore *games;
  GPtrArray *pending; /* the games that are listed, and not yet shown */
  guint pending_source;
  GCancellable *listing;
  GPtrArray *deleted; /* of NonetGameState: all that the toast offers to bring back */
  AdwToast *toast;
};

G_DEFINE_FINAL_TYPE (NonetContinuePage, nonet_continue_page, ADW_TYPE_BIN)

static void
show_games (NonetContinuePage *self)
{
  gboolean empty = g_list_model_get_n_items (G_LIST_MODEL (self->games)) == 0;

  gtk_stack_set_visible_child_name (self->stack, empty ? "empty" : "games");
  gtk_widget_set_visible (self->deleted_note, self->shows_deleted && !empty);

  /* The page's keys need the focus to be in it. */
  gtk_widget_set_focusable (GTK_WIDGET (self), empty);

  if (empty)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  else if (gtk_widget_get_focus_child (GTK_WIDGET (self->list)) == NULL)
    gtk_widget_child_focus (GTK_WIDGET (self->list), GTK_DIR_TAB_FORWARD);
}

static void
drop_pending (NonetContinuePage *self)
{
  g_clear_handle_id (&self->pending_source, g_source_remove);
  g_clear_pointer (&self->pending, g_ptr_array_unref);
}

static gboolean
show_pending (gpointer user_data)
{
  NonetContinuePage *self = user_data;
  guint n_shown = g_list_model_get_n_items (G_LIST_MODEL (self->games));
  guint n = n_shown < MOST_ROWS ? MIN (self->pending->len, ROWS_AT_ONCE) : self->pending->len;

  g_list_store_splice (self->games, n_shown, 0, self->pending->pdata, n);
  g_ptr_array_remove_range (self->pending, 0, n);
  if (self->pending->len == 0)
    drop_pending (self);

  return G_SOURCE_CONTINUE;
}

static void
on_listed (GObject *store, GAsyncResult *result, gpointer user_data)
{
  NonetContinuePage *self = user_data;
  g_autoptr (GPtrArray) games = nonet_store_list_finish (NONET_STORE (store), result, NULL);

  if (games == NULL)
    return;

  self->pending = g_steal_pointer (&games);
  self->pending_source = g_idle_add (show_pending, self);
  show_pending (self);
  show_games (self);
}

static void
on_deleted_listed (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GPtrArray) games = nonet_store_list_finish (NONET_STORE (store), result, NULL);

  if (games != NULL)
    gtk_widget_set_visible (NONET_CONTINUE_PAGE (user_data)->deleted_button, games->len > 0);
}

static void
offer_deleted (NonetContinuePage *self)
{
  nonet_store_list_async (nonet_session_get_store (self->session), TRUE, self->listing,
                          on_deleted_listed, self);
}

static void
show_deleted (GtkWidget *self)
{
  gtk_widget_activate_action (self, "win.show-page", "s", "deleted");
}

static void
on_restored (NonetContinuePage *self, NonetSavedGame *saved)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (self->shows_deleted)
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "win.continue-game", "s",
                                  nonet_saved_game_get_key (saved));
      return;
    }

  g_list_store_insert_sorted (self->games, saved, nonet_saved_game_compare, NULL);
  show_games (self);
  offer_deleted (self);
}

static void
take_down_toast (NonetContinuePage *self)
{
  g_autoptr (AdwToast) toast = g_steal_pointer (&self->toast);

  if (toast == NULL)
    return;

  g_signal_handlers_disconnect_by_data (toast, self);
  adw_toast_dismiss (toast);
}

static void
on_toast_dismissed (NonetContinuePage *self)
{
  g_signal_handlers_disconnect_by_data (self->toast, self);
  g_clear_object (&self->toast);
}

static void
undo (NonetContinuePage *self)
{
  for (guint i = 0; i < self->deleted->len; i++)
    nonet_session_restore (self->session, self->deleted->pdata[i]);

  g_ptr_array_set_size (self->deleted, 0);
}

/* A passing toast would be dismissed when the next game replaces the deleted one. */
static void
offer_undo (NonetContinuePage *self)
{
  guint count = self->deleted->len;
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u game was deleted.", "%u games were deleted.", count), count);

  take_down_toast (self);
  self->toast = g_object_ref (nonet_toast_show_problem (GTK_WIDGET (self), text));
  adw_toast_set_button_label (self->toast, _ ("_Undo"));
  g_signal_connect_swapped (self->toast, "button-clicked", G_CALLBACK (undo), self);
  g_signal_connect_swapped (self->toast, "dismissed", G_CALLBACK (on_toast_dismissed), self);
}

static void
delete_row (NonetContinuePage *self, NonetContinueRow *row)
{
  const NonetGameState *state = nonet_continue_row_get_state (row);
  guint position;

  if (state == NULL || self->shows_deleted ||
      !g_list_store_find (self->games, nonet_continue_row_get_saved (row), &position))
    return;

  if (self->toast == NULL)
    g_ptr_array_set_size (self->deleted, 0);

  g_ptr_array_add (self->deleted, nonet_game_state_copy (state));
  nonet_session_delete (self->session, state);
  g_list_store_remove (self->games, position);
  show_games (self);
  offer_undo (self);
  offer_deleted (self);
}

static gboolean
on_delete_key (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  NonetContinuePage *self = NONET_CONTINUE_PAGE (widget);
  GtkWidget *item = gtk_widget_get_focus_child (GTK_WIDGET (self->list));

  if (item != NULL)
    delete_row (self, NONET_CONTINUE_ROW (gtk_widget_get_first_child (item)));

  return TRUE;
}

static gboolean
on_undo_key (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  NonetContinuePage *self = NONET_CONTINUE_PAGE (widget);

  take_down_toast (self);
  undo (self);

  return TRUE;
}

static void
on_deleted_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (NonetGameState) state = nonet_store_peek_finish (result, NULL);

  if (state != NULL)
    nonet_session_restore (NONET_CONTINUE_PAGE (user_data)->session, state);
}

static void
on_activate (NonetContinuePage *self, guint position)
{
  g_autoptr (NonetSavedGame) saved = g_list_model_get_item (G_LIST_MODEL (self->games), position);
  const char *key = nonet_saved_game_get_key (saved);

  if (self->shows_deleted)
    nonet_store_peek_async (nonet_session_get_store (self->session), key, self->listing,
                            on_deleted_read, self);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.continue-game", "s", key);
}

static void
on_setup (NonetContinuePage *self, GtkListItem *item)
{
  GtkWidget *row = nonet_continue_row_new (self->shows_deleted);

  g_signal_connect_swapped (row, "delete", G_CALLBACK (delete_row), self);
  gtk_list_item_set_child (item, row);
}

static void
on_bind (NonetContinuePage *self, GtkListItem *item)
{
  nonet_continue_row_bind (NONET_CONTINUE_ROW (gtk_list_item_get_child (item)),
                           nonet_session_get_store (self->session), gtk_list_item_get_item (item));
}

static void
on_unbind (GtkListItemFactory *factory, GtkListItem *item)
{
  nonet_continue_row_unbind (NONET_CONTINUE_ROW (gtk_list_item_get_child (item)));
}

/* The old range would last until the next layout, and GTK warns of a scroll to a row that is gone.
 */
static void
clear_list (NonetContinuePage *self)
{
  GtkAdjustment *range = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list));

  gtk_adjustment_set_value (range, 0);
  gtk_adjustment_set_upper (range, 0);
  g_list_store_remove_all (self->games);
}

static void
nonet_continue_page_map (GtkWidget *widget)
{
  NonetContinuePage *self = NONET_CONTINUE_PAGE (widget);

  clear_list (self);
  gtk_stack_set_visible_child_name (self->stack, "games");

  GTK_WIDGET_CLASS (nonet_continue_page_parent_class)->map (widget);

  self->listing = g_cancellable_new ();
  nonet_store_list_async (nonet_session_get_store (self->session), self->shows_deleted,
                          self->listing, on_listed, self);
  if (!self->shows_deleted)
    offer_deleted (self);
}

static void
nonet_continue_page_unmap (GtkWidget *widget)
{
  NonetContinuePage *self = NONET_CONTINUE_PAGE (widget);

  nonet_job_cancel (&self->listing);
  drop_pending (self);
  take_down_toast (self);
  g_ptr_array_set_size (self->deleted, 0);

  GTK_WIDGET_CLASS (nonet_continue_page_parent_class)->unmap (widget);
}

static void
nonet_continue_page_finalize (GObject *object)
{
  NonetContinuePage *self = NONET_CONTINUE_PAGE (object);

  g_ptr_array_unref (self->deleted);
  g_object_unref (self->games);

  G_OBJECT_CLASS (nonet_continue_page_parent_class)->finalize (object);
}

static void
nonet_continue_page_class_init (NonetContinuePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nonet_continue_page_finalize;
  widget_class->map = nonet_continue_page_map;
  widget_class->unmap = nonet_continue_page_unmap;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, on_delete_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Delete, 0, on_delete_key, NULL);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, on_undo_key, NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/play/nonet-continue-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetContinuePage, stack);
  gtk_widget_class_bind_template_child (widget_class, NonetContinuePage, list);
  gtk_widget_class_bind_template_child (widget_class, NonetContinuePage, deleted_button);
  gtk_widget_class_bind_template_child (widget_class, NonetContinuePage, deleted_note);
  gtk_widget_class_bind_template_child (widget_class, NonetContinuePage, empty);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, show_deleted);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
nonet_continue_page_init (NonetContinuePage *self)
{
  g_autoptr (GtkSelectionModel) model = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));

  self->deleted = g_ptr_array_new_with_free_func ((GDestroyNotify)nonet_game_state_free);

  self->games = g_list_store_new (NONET_TYPE_SAVED_GAME);
  model = GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->games))));
  gtk_list_view_set_model (self->list, model);
}

static GtkWidget *
page_new (NonetSession *session, gboolean deleted)
{
  NonetContinuePage *self = g_object_new (NONET_TYPE_CONTINUE_PAGE, NULL);
  const char *name = deleted ? C_ ("page", "Recently Deleted") : _ ("Unfinished Games");

  self->session = session;
  self->shows_deleted = deleted;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  g_signal_connect_object (session, "restored", G_CALLBACK (on_restored), self, G_CONNECT_SWAPPED);

  if (deleted)
    g_object_set (self->empty, "icon-name", "user-trash-symbolic", "title", _ ("No Deleted Games"),
                  "description", NULL, NULL);

  return GTK_WIDGET (self);
}

GtkWidget *
nonet_continue_page_new (const NonetServices *services)
{
  return page_new (services->session, FALSE);
}

GtkWidget *
nonet_continue_page_new_deleted (const NonetServices *services)
{
  return page_new (services->session, TRUE);
}
