#include "config.h"

#include "cli/nonet-input.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/nonet-output.h"
#include "core/nonet-error.h"
#include "formats/nonet-reader.h"
#include "solver/nonet-search.h"

typedef struct
{
  NonetInputFunc func;
  gpointer data;
  gboolean proper; /* whether each puzzle must have exactly one solution */
  NonetOutput *output;
  guint n_files;
  guint n_files_done;
} Loop;

static gboolean
is_standard_input (const char *file)
{
  return g_str_equal (file, "-");
}

/* Gives the @size of the file, or 0 if it has none, like a pipe. */
static GInputStream *
open_file (const char *file, goffset *size, GError **error)
{
  int fd = is_standard_input (file) ? STDIN_FILENO : open (file, O_RDONLY | O_CLOEXEC);
  g_autoptr (GInputStream) stream = NULL;
  struct stat status;
  int code;

  if (fd >= 0)
    stream = g_unix_input_stream_new (fd, !is_standard_input (file));

  if (fd < 0 || fstat (fd, &status) != 0)
    code = errno;
  else if (S_ISDIR (status.st_mode))
    code = EISDIR;
  else
    {
      *size = S_ISREG (status.st_mode) ? status.st_size : 0;
      return g_steal_pointer (&stream);
    }

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), "%s.", g_strerror (code));
  return NULL;
}

static double
get_fraction (const Loop *loop, GInputStream *stream, goffset size)
{
  int fd = g_unix_input_stream_get_fd (G_UNIX_INPUT_STREAM (stream));

  if (size == 0)
    return NONET_OUTPUT_UNKNOWN_FRACTION;

  return (loop->n_files_done + (double)lseek (fd, 0, SEEK_CUR) / (double)size) / loop->n_files;
}

static gboolean
fail_in_file (const char *file, GError *cause, GError **error)
{
  g_autofree char *name =
      g_filename_display_name (is_standard_input (file) ? _ ("standard input") : file);

  g_propagate_prefixed_error (error, cause, "%s: ", name);

  return FALSE;
}

static gboolean
check_proper (const NonetPuzzle *puzzle, guint number, GError **error)
{
  NonetSolutions found;

  if (!nonet_input_check_givens (puzzle, number, error))
    return FALSE;

  found = nonet_search_solve (puzzle->rules, puzzle->givens, NULL, NULL);
  if (found == NONET_SOLUTIONS_MANY)
    g_set_error (error, NONET_ERROR, NONET_ERROR_AMBIGUOUS,
                 _ ("Puzzle %u has more than one solution."), number);
  else if (found == NONET_SOLUTIONS_NONE)
    g_set_error (error, NONET_ERROR, NONET_ERROR_NO_SOLUTION, _ ("Puzzle %u has no solution."),
                 number);

  return found == NONET_SOLUTIONS_ONE;
}

static gboolean
read_file (const Loop *loop, const char *file, GError **error)
{
  GError *cause = NULL;
  goffset size = 0;
  g_autoptr (GInputStream) stream = open_file (file, &size, &cause);
  g_autoptr (NonetReader) reader = NULL;

  if (stream == NULL)
    return fail_in_file (file, cause, error);

  reader = nonet_reader_new (stream);

  for (guint number = 1;; number++)
    {
      g_autoptr (NonetPuzzle) puzzle = nonet_reader_next (reader, NULL, &cause);

      if (puzzle == NULL || (loop->proper && !check_proper (puzzle, number, &cause)) ||
          !loop->func (puzzle, loop->output->text, loop->data, &cause))
        return cause == NULL || fail_in_file (file, cause, error);

      if (!nonet_output_commit (loop->output, get_fraction (loop, stream, size), error))
        return FALSE;
    }
}

static gboolean
read_files (GStrv files, NonetInputFunc func, gpointer data, gboolean proper, GError **error)
{
  g_auto (NonetOutput) output;
  Loop loop = { func, data, proper, &output, files != NULL ? g_strv_length (files) : 1 };

  nonet_output_init (&output);

  for (; loop.n_files_done < loop.n_files; loop.n_files_done++)
    if (!read_file (&loop, files != NULL ? files[loop.n_files_done] : "-", error))
      return FALSE;

  return TRUE;
}

gboolean
nonet_input_for_each (GStrv files, NonetInputFunc func, gpointer data, GError **error)
{
  return read_files (files, func, data, FALSE, error);
}

gboolean
nonet_input_for_each_proper (GStrv files, NonetInputFunc func, gpointer data, GError **error)
{
  return read_files (files, func, data, TRUE, error);
}

gboolean
nonet_input_check_givens (const NonetPuzzle *puzzle, guint number, GError **error)
{
  NonetCells clashes = nonet_rules_find_clashes (puzzle->rules, puzzle->givens);
  g_autoptr (GString) list = NULL;

  if (clashes == 0)
    return TRUE;

  list = g_string_new (NULL);
  NONET_FOREACH_CELL (cell, clashes)
    {
      g_string_append (list, list->len > 0 ? "; " : "");
      g_string_append_printf (list, _ ("%d in row %d, column %d"), puzzle->givens[cell],
                              nonet_cell_row (cell) + 1, nonet_cell_column (cell) + 1);
    }

  g_set_error (error, NONET_ERROR, NONET_ERROR_NO_SOLUTION,
               _ ("Puzzle %u has no solution, because givens clash: %s."), number, list->str);
  return FALSE;
}
