#include "config.h"

#include "ui/share/nonet-share.h"

#include <glib/gi18n.h>

#include "engine/nonet-job.h"
#include "formats/nonet-link.h"
#include "formats/nonet-marks-grid.h"
#include "formats/nonet-whole-file.h"
#include "formats/nonet-writer.h"
#include "render/nonet-document.h"
#include "ui/compat/nonet-compat.h"
#include "ui/compat/nonet-dialog.h"
#include "ui/widgets/nonet-toast.h"

#define WIDTH 420
#define HEIGHT 580
/* In characters, which take up to 4 of the 255 bytes that a file name may have. */
#define MAX_NAME 60

typedef struct
{
  const NonetFormat *format; /* NULL for a picture */
  NonetDocumentFormat picture;
} FileType;

#define NONET_TYPE_SHARE_DIALOG (nonet_share_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NonetShareDialog, nonet_share_dialog, NONET, SHARE_DIALOG, NonetDialog)

struct _NonetShareDialog
{
  NonetDialog parent_instance;

  GtkWidget *text_row;
  GtkWidget *position_group;
  GtkWidget *marks_row;
  AdwExpanderRow *formats;

  NonetPuzzle *at_position;
  NonetPuzzle *puzzle;
  FileType chosen;
  GFile *file; /* while a worker writes it, and reads the two above */
};

G_DEFINE_FINAL_TYPE (NonetShareDialog, nonet_share_dialog, NONET_TYPE_DIALOG)

static NonetShareDialog *open_dialog;

static void
copy (GtkWindow *window, const char *text, const char *news)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  nonet_toast_show (GTK_WIDGET (window), news);
}

static void
on_copy_text (NonetShareDialog *self)
{
  nonet_share_copy (nonet_dialog_get_window (NONET_DIALOG (self)), self->puzzle);
  nonet_dialog_close (GTK_WIDGET (self));
}

/* Takes over @link. */
static void
copy_link (NonetShareDialog *self, char *link)
{
  copy (nonet_dialog_get_window (NONET_DIALOG (self)), g_strchomp (link),
        _ ("The link was copied."));
  nonet_dialog_close (GTK_WIDGET (self));
  g_free (link);
}

static void
on_copy_link (NonetShareDialog *self)
{
  copy_link (self, nonet_link_from_puzzle (self->puzzle));
}

static void
on_copy_sudokupad (NonetShareDialog *self)
{
  copy_link (self, nonet_writer_write_all (&nonet_format_sudokupad, &self->puzzle, 1, NULL));
}

static void
on_copy_fpuzzles (NonetShareDialog *self)
{
  copy_link (self, nonet_writer_write_all (&nonet_format_fpuzzles, &self->puzzle, 1, NULL));
}

static void
on_copy_marks (NonetShareDialog *self)
{
  g_autofree char *grid = nonet_marks_grid_from_puzzle (self->at_position);

  copy (nonet_dialog_get_window (NONET_DIALOG (self)), grid, _ ("The position was copied."));
  nonet_dialog_close (GTK_WIDGET (self));
}

static void
on_copy_position (NonetShareDialog *self)
{
  copy_link (self, nonet_link_from_puzzle (self->at_position));
}

static GBytes *
make_contents (NonetShareDialog *self, GError **error)
{
  char *text;

  if (self->chosen.format == NULL)
    return nonet_document_draw_picture (self->puzzle, self->chosen.picture, error);

  text = nonet_writer_write_all (self->chosen.format, &self->puzzle, 1, error);

  return text != NULL ? g_bytes_new_take (text, strlen (text)) : NULL;
}

static gpointer
write_file (gpointer input, NonetBudget *budget, GError **error)
{
  NonetShareDialog *self = input;
  g_autoptr (GBytes) contents = make_contents (self, error);

  if (contents != NULL)
    nonet_whole_file_write (self->file, contents, G_FILE_CREATE_NONE, error);

  return NULL;
}

static GtkWindow *
get_root (NonetShareDialog *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

/* If saving fails, the dialog has to be there to say so. */
static void
set_saving (NonetShareDialog *self, GFile *file)
{
  g_set_object (&self->file, file);
  nonet_dialog_set_can_close (NONET_DIALOG (self), file == NULL);
}

static void
on_exported (gpointer dialog, gpointer result, const GError *error)
{
  GtkWindow *parent = nonet_dialog_get_window (dialog);

  set_saving (dialog, NULL);

  /* The dialog has gone with its window. */
  if (parent == NULL)
    return;

  if (error != NULL)
    {
      nonet_compat_tell (get_root (dialog), _ ("Could Not Export"), error->message);
      return;
    }

  nonet_toast_show (GTK_WIDGET (parent), _ ("The puzzle was exported."));
  nonet_dialog_close (dialog);
}

static void
on_file_chosen (GObject *dialog, GFile *file)
{
  static const NonetJob job = { "export", write_file, g_object_unref };

  set_saving (NONET_SHARE_DIALOG (dialog), file);
  nonet_job_start (&job, g_object_ref (dialog), NULL, on_exported, dialog);
}

static char *
dup_file_name (const NonetPuzzle *puzzle, const char *ending)
{
  const char *title = puzzle->title != NULL ? puzzle->title : "";
  g_autofree char *stem = g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MAX_NAME));

  /* Some disks refuse these, and a dot in front would hide the file. */
  for (char *c = stem; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c) || strchr ("/\\:*?\"<>|", *c) != NULL)
      *c = ' ';

  title = g_strchomp (stem + strspn (stem, ". "));

  return g_strconcat (*title != '\0' ? title : _ ("Sudoku"), ".", ending, NULL);
}

static void
choose_file (NonetShareDialog *self, FileType as, const char *ending)
{
  g_autofree char *name = dup_file_name (self->puzzle, ending);

  if (self->file != NULL)
    return;

  self->chosen = as;
  nonet_compat_choose_file (get_root (self), _ ("Export Puzzle"), name, on_file_chosen,
                            G_OBJECT (self));
}

static void
on_png (NonetShareDialog *self)
{
  choose_file (self, (FileType){ .picture = NONET_DOCUMENT_PNG }, "png");
}

static void
on_svg (NonetShareDialog *self)
{
  choose_file (self, (FileType){ .picture = NONET_DOCUMENT_SVG }, "svg");
}

static void
on_format (GtkWidget *row, const NonetFormat *format)
{
  choose_file (NONET_SHARE_DIALOG (gtk_widget_get_ancestor (row, NONET_TYPE_SHARE_DIALOG)),
               (FileType){ .format = format }, format->ending);
}

/* Those that can hold the puzzle, less the links. */
static void
add_formats (NonetShareDialog *self)
{
  const NonetFormat *format;

  for (guint i = 0; (format = nonet_format_get_writable (i)) != NULL; i++)
    if (nonet_format_can_hold (format, self->puzzle->rules->mode) &&
        format != &nonet_format_sudokupad && format != &nonet_format_fpuzzles)
      {
        g_autofree char *ending = g_strconcat (".", format->ending, NULL);
        AdwActionRow *row =
            g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title",
                          nonet_format_get_name (format), "activatable", TRUE, NULL);

        adw_action_row_add_suffix (row, gtk_label_new (ending));
        g_signal_connect (row, "activated", G_CALLBACK (on_format), (gpointer)format);
        adw_expander_row_add_row (self->formats, GTK_WIDGET (row));
      }
}

/* A grid of marks cannot tell the rules of another mode. */
static void
offer_position (NonetShareDialog *self, NonetGame *game)
{
  self->at_position = nonet_board_dup_position (nonet_game_get_board (game), self->puzzle,
                                                nonet_game_get_distrusted (game));

  gtk_widget_set_visible (self->position_group,
                          self->at_position->position != NULL &&
                              !nonet_game_state_is_over (nonet_game_get_state (game)));
  gtk_widget_set_visible (self->marks_row, self->puzzle->rules->mode == NONET_MODE_CLASSIC);
}

static void
on_unrealize (NonetShareDialog *self)
{
  open_dialog = NULL;
}

static void
nonet_share_dialog_finalize (GObject *object)
{
  g_clear_pointer (&NONET_SHARE_DIALOG (object)->puzzle, nonet_puzzle_unref);
  g_clear_pointer (&NONET_SHARE_DIALOG (object)->at_position, nonet_puzzle_unref);

  G_OBJECT_CLASS (nonet_share_dialog_parent_class)->finalize (object);
}

static void
nonet_share_dialog_class_init (NonetShareDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nonet_share_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/share/nonet-share.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetShareDialog, text_row);
  gtk_widget_class_bind_template_child (widget_class, NonetShareDialog, formats);
  gtk_widget_class_bind_template_child (widget_class, NonetShareDialog, position_group);
  gtk_widget_class_bind_template_child (widget_class, NonetShareDialog, marks_row);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_marks);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_position);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_text);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_link);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_sudokupad);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_fpuzzles);
  gtk_widget_class_bind_template_callback (widget_class, on_png);
  gtk_widget_class_bind_template_callback (widget_class, on_svg);
  gtk_widget_class_bind_template_callback (widget_class, on_unrealize);
}

static void
nonet_share_dialog_init (NonetShareDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
nonet_share_dialog_show (GtkWindow *parent, NonetGame *game)
{
  if (open_dialog != NULL)
    return;

  open_dialog = g_object_new (NONET_TYPE_SHARE_DIALOG, NULL);
  open_dialog->puzzle = nonet_puzzle_ref (nonet_game_get_puzzle (game));
  offer_position (open_dialog, game);
  add_formats (open_dialog);
  nonet_dialog_present (NONET_DIALOG (open_dialog), parent, open_dialog->text_row, WIDTH, HEIGHT);
}

void
nonet_share_copy (GtkWindow *window, NonetPuzzle *puzzle)
{
  gboolean plain = nonet_format_can_hold (&nonet_format_line, puzzle->rules->mode);
  g_autofree char *text =
      nonet_writer_write_all (plain ? &nonet_format_line : &nonet_format_json, &puzzle, 1, NULL);

  copy (window, g_strchomp (text), _ ("The puzzle was copied."));
}
