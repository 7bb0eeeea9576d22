#include "config.h"

#include "ui/share/nonet-export.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-writer.h"

/* In characters, which take up to 4 of the 255 bytes that a file name may have. */
#define MAX_NAME 60

typedef struct
{
  NonetExport as;
  NonetPuzzle *puzzle;
  char *path;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  nonet_puzzle_unref (job->puzzle);
  g_free (job->path);
  g_free (job);
}

static gboolean
write_text (const Job *job, GError **error)
{
  g_autofree char *text = nonet_writer_write_all (job->as.format, &job->puzzle, 1, error);

  if (text == NULL)
    return FALSE;

  if (g_file_set_contents (job->path, text, -1, error))
    return TRUE;

  nonet_error_keep_cause (error);

  return FALSE;
}

static void
export_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;

  if (job->path == NULL)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                             _ ("Choose a folder on this computer."));
  else if (job->as.format != NULL
               ? write_text (job, &error)
               : nonet_document_save_picture (job->puzzle, job->as.picture, job->path, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

char *
nonet_export_dup_name (const NonetPuzzle *puzzle, const char *ending)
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

void
nonet_export_async (gpointer source,
                    NonetExport as,
                    NonetPuzzle *puzzle,
                    GFile *file,
                    GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = g_task_new (source, NULL, callback, NULL);
  Job *job = g_new (Job, 1);

  *job = (Job){ as, nonet_puzzle_ref (puzzle), g_file_get_path (file) };
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, export_in_thread);
}

gboolean
nonet_export_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
