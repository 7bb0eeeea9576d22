/* nonet-cli print: puzzles laid out on pages, in a PDF, SVG or PNG file. */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/nonet-command.h"
#include "cli/nonet-input.h"
#include "core/nonet-error.h"
#include "formats/nonet-whole-file.h"
#include "render/nonet-document.h"
#include "solver/nonet-search.h"

static gboolean
parse_output (const char *path, NonetDocumentFormat *format, GError **error)
{
  return (path != NULL && nonet_document_format_from_path (path, format)) ||
         nonet_command_refuse (error,
                               _ ("--output needs a file name that ends in .pdf, .svg or .png."));
}

static gboolean
parse_per_page (const char *text, int *per_page, GError **error)
{
  if (text == NULL)
    return TRUE;

  *per_page = g_ascii_digit_value (text[0]);

  return g_strv_contains ((const char *const[]){ "1", "2", "4", "6", NULL }, text) ||
         nonet_command_refuse (error, _ ("--per-page needs 1, 2, 4 or 6."));
}

static gboolean
parse_paper (const char *text, NonetPaper *paper, GError **error)
{
  if (text == NULL)
    return TRUE;

  if (g_ascii_strcasecmp (text, "a4") == 0)
    *paper = NONET_PAPER_A4;
  else if (g_ascii_strcasecmp (text, "letter") == 0)
    *paper = NONET_PAPER_LETTER;
  else
    return nonet_command_refuse (error, _ ("--paper needs a4 or letter."));

  return TRUE;
}

static gboolean
add_puzzle (NonetPipelineTask *task, gpointer data, GError **error)
{
  NonetBooklet *booklet = data;
  guint number = (guint)task->number;
  guint8 solution[NONET_CELLS] = { 0 };
  NonetSolutions found = NONET_SOLUTIONS_ONE;

  if (booklet->with_solutions && !nonet_input_check_givens (task, error))
    return FALSE;

  if (booklet->with_solutions)
    found = nonet_search_solve (task->rules, task->givens, NULL, solution);

  if (found == NONET_SOLUTIONS_ONE)
    nonet_booklet_add (booklet, nonet_input_get_puzzle (task), NULL, solution);
  else if (found == NONET_SOLUTIONS_MANY)
    g_set_error (error, NONET_ERROR, NONET_ERROR_AMBIGUOUS,
                 _ ("Puzzle %u has more than one solution. Print it without --solutions."), number);
  else
    g_set_error (error, NONET_ERROR, NONET_ERROR_NO_SOLUTION,
                 _ ("Puzzle %u has no solution. Print it without --solutions."), number);

  return found == NONET_SOLUTIONS_ONE;
}

gboolean
nonet_command_print (const NonetCommand *self, char **argv, GError **error)
{
  g_autofree char *output = NULL;
  g_autofree char *output_name = NULL;
  g_autofree char *per_page_text = NULL;
  g_autofree char *paper_text = NULL;
  g_auto (GStrv) files = NULL;
  g_autoptr (NonetBooklet) booklet = NULL;
  g_autoptr (GBytes) document = NULL;
  NonetDocumentFormat format = NONET_DOCUMENT_PDF;
  NonetPaper paper = nonet_paper_get_for_locale ();
  int per_page = 1;
  gboolean solutions = FALSE;
  const GOptionEntry entries[] = {
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("The file to write, ending in .pdf, .svg or .png"), N_ ("FILE") },
    { "per-page", 0, 0, G_OPTION_ARG_STRING, &per_page_text,
      N_ ("1 (the default), 2, 4 or 6 puzzles to a page"), N_ ("NUMBER") },
    { "solutions", 0, 0, G_OPTION_ARG_NONE, &solutions, N_ ("Add pages of solutions at the end") },
    { "paper", 0, 0, G_OPTION_ARG_STRING, &paper_text,
      N_ ("a4 or letter; the default follows the locale"), N_ ("SIZE") },
    G_OPTION_ENTRY_NULL,
  };

  if (!nonet_command_parse (self, argv, entries, NULL, &files, error) ||
      !parse_output (output, &format, error) || !parse_per_page (per_page_text, &per_page, error) ||
      !parse_paper (paper_text, &paper, error))
    return FALSE;

  booklet = nonet_booklet_new (NULL, per_page, solutions);
  if (!nonet_input_for_each (
          files, output, &(NonetPipelineFuncs){ .collect = add_puzzle, .data = booklet }, error))
    return FALSE;

  document = nonet_document_draw (booklet, paper, format, error);
  if (document != NULL && nonet_whole_file_write_path (output, document, G_FILE_CREATE_NONE, error))
    return TRUE;

  output_name = g_filename_display_name (output);
  g_prefix_error (error, _ ("Cannot write “%s”: "), output_name);
  return FALSE;
}
