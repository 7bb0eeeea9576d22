#include "config.h"

#include "ui/print/nonet-print-dialog.h"

#include <glib/gi18n.h>

#include "engine/nonet-batch.h"
#include "engine/nonet-job.h"
#include "formats/nonet-whole-file.h"
#include "render/nonet-document.h"
#include "ui/compat/nonet-compat.h"
#include "ui/compat/nonet-dialog.h"
#include "ui/print/nonet-print-options.h"
#include "ui/print/nonet-print-preview.h"
#include "ui/widgets/nonet-dates.h"
#include "ui/widgets/nonet-toast.h"

#define WIDTH 780
#define HEIGHT 660
/* In a narrower window, the preview goes above the options. */
#define SIDE_BY_SIDE_WIDTH 600

#define NONET_TYPE_PRINT_DIALOG (nonet_print_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NonetPrintDialog, nonet_print_dialog, NONET, PRINT_DIALOG, NonetDialog)

struct _NonetPrintDialog
{
  NonetDialog parent_instance;

  GtkWidget *content;
  GtkOrientable *panes;
  NonetPrintPreview *preview;
  NonetPrintOptions *options;
  GtkStack *bar;
  GtkProgressBar *progress;
  GtkWidget *print;
  GtkWidget *cancel;

  NonetGame *game;
  NonetCollection *collection;
  NonetKnownPuzzles *known;
  NonetDay day;
  NonetPrintChoice choice;
  NonetBatch *batch;                        /* NULL for the current puzzle */
  void (*waiting) (NonetPrintDialog *self); /* what to do once the batch is ready */

  /* While a job runs, the dialog is insensitive, and a worker may read these and the choice. */
  NonetBooklet *booklet;
  GFile *file; /* NULL when printing */
};

G_DEFINE_FINAL_TYPE (NonetPrintDialog, nonet_print_dialog, NONET_TYPE_DIALOG)

static NonetPrintDialog *open_dialog;

static GtkWindow *
get_root (NonetPrintDialog *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static char *
dup_daily_heading (NonetDay day)
{
  /* Translators: a heading, in the format of g_date_time_format(). */
  return nonet_dates_format (day, _ ("Daily Sudoku, %B %-d, %Y"));
}

static void
add_batch (NonetBooklet *booklet, NonetBatch *batch)
{
  for (int i = 0; i < nonet_batch_get_size (batch); i++)
    {
      const NonetGameState *ready = nonet_batch_get (batch, i);

      if (ready != NULL)
        nonet_booklet_add (booklet, ready->puzzle, NULL, ready->solution);
      else
        nonet_booklet_add_frame (booklet, nonet_batch_get_category (batch, i));
    }
}

static NonetBooklet *
make_booklet (NonetPrintDialog *self, gboolean for_preview)
{
  const NonetPrintChoice *choice = &self->choice;
  g_autofree char *heading =
      choice->source == NONET_PRINT_DAILY ? dup_daily_heading (self->day) : NULL;
  NonetBooklet *booklet = nonet_booklet_new (heading, choice->per_page, choice->with_solutions);

  if (self->batch != NULL)
    add_batch (booklet, self->batch);
  else if (for_preview && nonet_game_get_status (self->game) == NONET_GAME_PAUSED)
    nonet_booklet_add_frame (booklet,
                             nonet_puzzle_get_category (nonet_game_get_puzzle (self->game)));
  else
    nonet_booklet_add (booklet, nonet_game_get_puzzle (self->game),
                       choice->with_entries ? nonet_game_get_board (self->game) : NULL,
                       nonet_game_get_state (self->game)->solution);

  return booklet;
}

static void
mark_as_known (NonetPrintDialog *self, const NonetBooklet *booklet, int first, int count)
{
  const NonetBookletEntry *entries = (gconstpointer)booklet->entries->data;

  for (int i = first; i < first + count; i++)
    if (entries[i].puzzle != NULL)
      nonet_known_puzzles_add_solution (self->known, entries[i].solution);
}

static void
begin_job (NonetPrintDialog *self)
{
  self->booklet = make_booklet (self, FALSE);
  gtk_widget_set_sensitive (self->content, FALSE);

  /* Already now, since the system's dialog has a preview too. */
  if (self->booklet->with_solutions)
    mark_as_known (self, self->booklet, 0, (int)self->booklet->entries->len);
}

/* With neither @success nor @error, the player has cancelled. */
static void
end_job (NonetPrintDialog *self, const char *success, const char *failure, const GError *error)
{
  GtkWindow *parent = nonet_dialog_get_window (NONET_DIALOG (self));

  g_clear_pointer (&self->booklet, nonet_booklet_unref);
  g_clear_object (&self->file);

  /* The dialog has closed. */
  if (parent == NULL)
    return;

  nonet_dialog_set_can_close (NONET_DIALOG (self), TRUE);
  gtk_widget_set_sensitive (self->content, TRUE);
  if (success != NULL && error == NULL)
    {
      nonet_toast_show (GTK_WIDGET (parent), success);
      nonet_dialog_close (GTK_WIDGET (self));
      return;
    }

  gtk_widget_grab_focus (self->print);
  if (error != NULL)
    nonet_compat_tell (get_root (self), failure, error->message);
}

static void
on_draw_page (GtkPrintOperation *operation,
              GtkPrintContext *context,
              int index,
              const NonetBooklet *booklet)
{
  NonetPageSize size = {
    gtk_print_context_get_width (context),
    gtk_print_context_get_height (context),
  };

  nonet_document_paint_page (gtk_print_context_get_cairo_context (context), booklet, index, size);
}

static void
on_printed (GtkPrintOperation *operation, GtkPrintOperationResult result, NonetPrintDialog *self)
{
  g_autoptr (GError) error = NULL;

  if (self->booklet == NULL)
    return;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);

  end_job (self,
           result == GTK_PRINT_OPERATION_RESULT_APPLY ? _ ("The pages were sent to print.") : NULL,
           _ ("Could Not Print"), error);
}

static void
release (gpointer object, GClosure *closure)
{
  g_object_unref (object);
}

static void
set_paper (GtkPrintOperation *operation, NonetPaper paper)
{
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPaperSize) size =
      gtk_paper_size_new (paper == NONET_PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);

  gtk_page_setup_set_paper_size_and_default_margins (setup, size);
  gtk_print_operation_set_default_page_setup (operation, setup);
}

/* In the system's dialog the player may choose other paper. */
static void
print (NonetPrintDialog *self)
{
  g_autoptr (GtkPrintOperation) operation = NULL;
  GtkPrintOperationResult result;

  begin_job (self);

  /* A page has margins of its own, so it takes the full sheet. */
  operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", self->booklet->heading, "n-pages",
                    nonet_booklet_count_pages (self->booklet), "unit", GTK_UNIT_POINTS,
                    "use-full-page", TRUE, "embed-page-setup", TRUE, "allow-async", TRUE, NULL);
  set_paper (operation, self->choice.paper);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), self->booklet);
  g_signal_connect_data (operation, "done", G_CALLBACK (on_printed), g_object_ref (self), release,
                         0);

  /* Not every way of ending at once emits "done". */
  result = gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                                    get_root (self), NULL);
  if (result != GTK_PRINT_OPERATION_RESULT_IN_PROGRESS)
    on_printed (operation, result, self);
}

static gpointer
write_pdf (gpointer input, NonetBudget *budget, GError **error)
{
  NonetPrintDialog *self = input;
  g_autoptr (GBytes) pdf =
      nonet_document_draw (self->booklet, self->choice.paper, NONET_DOCUMENT_PDF, error);

  if (pdf != NULL)
    nonet_whole_file_write (self->file, pdf, G_FILE_CREATE_NONE, error);

  return NULL;
}

static void
on_saved (gpointer self, gpointer result, const GError *error)
{
  end_job (self, _ ("The PDF was saved."), _ ("Could Not Save the PDF"), error);
}

static void
on_file_chosen (GObject *dialog, GFile *file)
{
  static const NonetJob job = { "write PDF", write_pdf, g_object_unref };
  NonetPrintDialog *self = NONET_PRINT_DIALOG (dialog);

  begin_job (self);
  self->file = g_object_ref (file);
  /* If saving fails, the dialog has to be there to say so. */
  nonet_dialog_set_can_close (NONET_DIALOG (self), FALSE);
  nonet_job_start (&job, g_object_ref (self), NULL, on_saved, self);
}

static void
save (NonetPrintDialog *self)
{
  /* Translators: the name of a file. */
  const char *name = _ ("Sudoku.pdf");

  nonet_compat_choose_file (get_root (self), _ ("Save as PDF"), name, on_file_chosen,
                            G_OBJECT (self));
}

static void
set_waiting (NonetPrintDialog *self, void (*waiting) (NonetPrintDialog *self))
{
  /* The focus moves first, since a number that is being typed counts only once it has left. */
  gtk_stack_set_visible_child_name (self->bar, waiting != NULL ? "progress" : "buttons");
  gtk_widget_grab_focus (waiting != NULL ? self->cancel : self->print);
  gtk_widget_set_sensitive (GTK_WIDGET (self->options), waiting == NULL);
  self->waiting = waiting;
}

/* Shows how far the batch has come, and tells whether it is ready. */
static gboolean
show_progress (NonetPrintDialog *self)
{
  int ready = nonet_batch_count_ready (self->batch);
  int size = nonet_batch_get_size (self->batch);
  g_autofree char *text = g_strdup_printf (
      ngettext ("%d of %d puzzle dealt", "%d of %d puzzles dealt", size), ready, size);

  gtk_progress_bar_set_fraction (self->progress, (double)ready / size);
  gtk_progress_bar_set_text (self->progress, text);

  return ready == size;
}

static void
refresh (NonetPrintDialog *self)
{
  g_autoptr (NonetBooklet) booklet = make_booklet (self, TRUE);
  void (*waiting) (NonetPrintDialog *) = self->waiting;

  nonet_print_preview_show (self->preview, booklet, self->choice.paper);

  if (waiting != NULL && (self->batch == NULL || show_progress (self)))
    {
      set_waiting (self, NULL);
      waiting (self);
    }
}

static void
run_when_ready (NonetPrintDialog *self, void (*job) (NonetPrintDialog *self))
{
  if (self->batch != NULL)
    nonet_batch_resume (self->batch);

  set_waiting (self, job);
  refresh (self);
}

static void
on_print (NonetPrintDialog *self)
{
  run_when_ready (self, print);
}

static void
on_save (NonetPrintDialog *self)
{
  run_when_ready (self, save);
}

static void
on_cancel (NonetPrintDialog *self)
{
  if (self->batch != NULL)
    nonet_batch_stop (self->batch);

  set_waiting (self, NULL);
}

/* Dealing starts with the choice, so that the preview shows the very puzzles that will print. */
static void
start_batch (NonetPrintDialog *self)
{
  g_clear_object (&self->batch);

  if (self->choice.source == NONET_PRINT_CURRENT)
    return;

  if (self->choice.source == NONET_PRINT_DAILY)
    self->batch = nonet_batch_new_daily (self->day);
  else if (self->choice.source == NONET_PRINT_COLLECTION)
    self->batch = nonet_batch_new_for_collection (self->collection);
  else
    self->batch = nonet_batch_new (self->choice.modes, self->choice.levels, self->choice.count);

  g_signal_connect_swapped (self->batch, "changed", G_CALLBACK (refresh), self);
}

static void
on_options_changed (NonetPrintDialog *self)
{
  NonetPrintChoice old = self->choice;

  self->choice = nonet_print_options_get_choice (self->options);
  if (old.source != self->choice.source || old.modes != self->choice.modes ||
      old.levels != self->choice.levels || old.count != self->choice.count)
    start_batch (self);

  refresh (self);
}

/* Not in dispose, which any reference to the closed dialog would put off. */
static void
nonet_print_dialog_unrealize (GtkWidget *widget)
{
  NonetPrintDialog *self = NONET_PRINT_DIALOG (widget);

  open_dialog = NULL;
  g_signal_handlers_disconnect_by_data (self->options, self);
  g_clear_object (&self->batch);
  g_clear_object (&self->game);
  g_clear_object (&self->collection);
  g_clear_object (&self->known);

  GTK_WIDGET_CLASS (nonet_print_dialog_parent_class)->unrealize (widget);
}

static void
nonet_print_dialog_class_init (NonetPrintDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unrealize = nonet_print_dialog_unrealize;

  g_type_ensure (NONET_TYPE_PRINT_OPTIONS);
  g_type_ensure (NONET_TYPE_PRINT_PREVIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/print/nonet-print-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetPrintDialog, content);
  gtk_widget_class_bind_template_child (widget_class, NonetPrintDialog, panes);
  gtk_widget_class_bind_template_child (widget_class, NonetPrintDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, NonetPrintDialog, options);
  gtk_widget_class_bind_template_child (widget_class, NonetPrintDialog, bar);
  gtk_widget_class_bind_template_child (widget_class, NonetPrintDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, NonetPrintDialog, print);
  gtk_widget_class_bind_template_child (widget_class, NonetPrintDialog, cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
}

static void
nonet_print_dialog_init (NonetPrintDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->day = nonet_day_get_today ();
}

static void
offer_collection (NonetPrintDialog *self)
{
  /* Translators: as many as can be printed of a larger collection; the number is 2000 */
  g_autofree char *part = g_strdup_printf (_ ("The First %d"), NONET_BATCH_MAX_SIZE);
  gboolean whole = nonet_collection_get_n_puzzles (self->collection) <= NONET_BATCH_MAX_SIZE;

  nonet_print_options_offer (self->options, NONET_PRINT_COLLECTION,
                             whole ? _ ("Collection") : part);
}

void
nonet_print_dialog_show (GtkWindow *parent,
                         NonetGame *game,
                         NonetCollection *collection,
                         NonetKnownPuzzles *known)
{
  NonetPrintDialog *self;

  if (open_dialog != NULL)
    return;

  self = g_object_new (NONET_TYPE_PRINT_DIALOG, NULL);
  open_dialog = self;
  self->known = g_object_ref (known);
  g_signal_connect_swapped (self->preview, "solutions-shown", G_CALLBACK (mark_as_known), self);

  if (g_set_object (&self->game, game))
    nonet_print_options_offer (self->options, NONET_PRINT_CURRENT, _ ("Current Puzzle"));
  else if (g_set_object (&self->collection, collection))
    offer_collection (self);

  g_signal_connect_swapped (self->options, "changed", G_CALLBACK (on_options_changed), self);
  on_options_changed (self);

  if (gtk_widget_get_width (GTK_WIDGET (parent)) < SIDE_BY_SIDE_WIDTH)
    {
      gtk_orientable_set_orientation (self->panes, GTK_ORIENTATION_VERTICAL);
      gtk_widget_set_vexpand (GTK_WIDGET (self->preview), FALSE);
    }

  nonet_dialog_present (NONET_DIALOG (self), parent, self->print, WIDTH, HEIGHT);
}
