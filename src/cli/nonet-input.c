#include "config.h"

#include "cli/nonet-input.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/nonet-error.h"
#include "formats/nonet-reader.h"
#include "pictures/nonet-picture.h"
#include "solver/nonet-search.h"

/* A file or standard input. Whoever is at the other end of a pipe may wait for a result before
 * sending more, so it drains the pipeline before it waits. If that fails, so does the reading.
 */
#define NONET_TYPE_INPUT (nonet_input_get_type ())
G_DECLARE_FINAL_TYPE (NonetInput, nonet_input, NONET, INPUT, GInputStream)

struct _NonetInput
{
  GInputStream parent_instance;

  GInputStream *base;
  NonetPipeline *pipeline;
  goffset size; /* 0 for none */
  goffset n_read;
  /* Bytes to give again. A GBufferedInputStream would wait for more after them. */
  GByteArray *peeked;
  gboolean ended; /* while peeking; a terminal says so only once */
};

G_DEFINE_FINAL_TYPE (NonetInput, nonet_input, G_TYPE_INPUT_STREAM)

static gssize
nonet_input_read (GInputStream *stream,
                  void *buffer,
                  gsize count,
                  GCancellable *cancellable,
                  GError **error)
{
  NonetInput *self = NONET_INPUT (stream);
  gssize n_read;

  if (self->peeked->len > 0)
    {
      count = MIN (count, self->peeked->len);
      memcpy (buffer, self->peeked->data, count);
      g_byte_array_remove_range (self->peeked, 0, count);
      return (gssize)count;
    }

  if (self->ended)
    return 0;

  if (!g_pollable_input_stream_is_readable (G_POLLABLE_INPUT_STREAM (self->base)) &&
      !nonet_pipeline_drain (self->pipeline, error))
    return -1;

  n_read = g_input_stream_read (self->base, buffer, count, cancellable, error);
  self->n_read += MAX (n_read, 0);

  return n_read;
}

static void
nonet_input_finalize (GObject *object)
{
  g_object_unref (NONET_INPUT (object)->base);
  g_byte_array_unref (NONET_INPUT (object)->peeked);

  G_OBJECT_CLASS (nonet_input_parent_class)->finalize (object);
}

static void
nonet_input_class_init (NonetInputClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nonet_input_finalize;
  G_INPUT_STREAM_CLASS (klass)->read_fn = nonet_input_read;
}

static void
nonet_input_init (NonetInput *self)
{
  self->peeked = g_byte_array_new ();
}

static gboolean
look_at (const char *path, int standard_fd, struct stat *status)
{
  return (path != NULL ? stat (path, status) : fstat (standard_fd, status)) == 0;
}

static NonetInput *
fail_to_open (int code, GError **error)
{
  nonet_error_from_errno (error, code);

  return NULL;
}

/* @pipeline must outlive the stream. */
static NonetInput *
open_input (const char *path, NonetPipeline *pipeline, GError **error)
{
  struct stat status;
  NonetInput *self;
  int fd;

  if (!look_at (path, STDIN_FILENO, &status))
    return fail_to_open (errno, error);

  if (S_ISDIR (status.st_mode))
    return fail_to_open (EISDIR, error);

  /* Opening a named pipe waits for its other end. */
  if (S_ISFIFO (status.st_mode) && !nonet_pipeline_drain (pipeline, error))
    return NULL;

  fd = path != NULL ? open (path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
  if (fd < 0)
    return fail_to_open (errno, error);

  self = g_object_new (NONET_TYPE_INPUT, NULL);
  self->base = g_unix_input_stream_new (fd, path != NULL);
  self->pipeline = pipeline;
  self->size = S_ISREG (status.st_mode) ? status.st_size : 0;

  return self;
}

/* NULL for standard input. */
static const char *
get_path (GStrv files, guint index)
{
  return files == NULL || g_str_equal (files[index], "-") ? NULL : files[index];
}

static char *
dup_name (const char *path)
{
  return g_filename_display_name (path != NULL ? path : _ ("standard input"));
}

/* A terminal or a socket may be both, since it does not give back what was written to it. */
static gboolean
is_output (const char *path, const char *output)
{
  struct stat in;
  struct stat out;

  return look_at (path, STDIN_FILENO, &in) && look_at (output, STDOUT_FILENO, &out) &&
         in.st_dev == out.st_dev && in.st_ino == out.st_ino &&
         (S_ISREG (in.st_mode) || S_ISFIFO (in.st_mode));
}

static gboolean
check_apart (GStrv files, guint n_files, const char *output, GError **error)
{
  for (guint i = 0; i < n_files; i++)
    if (is_output (get_path (files, i), output))
      {
        g_autofree char *name = dup_name (get_path (files, i));

        g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                     /* Translators: %s is a file’s name, or “standard input” */
                     _ ("%s: The input is also the output. Write to another file."), name);
        return FALSE;
      }

  return TRUE;
}

/* Takes @puzzle, which may be NULL. */
static gboolean
set_puzzle (NonetPipelineTask *task, NonetPuzzle *puzzle)
{
  if (puzzle == NULL)
    return FALSE;

  task->puzzle = puzzle;
  task->rules = puzzle->rules;
  memcpy (task->givens, puzzle->givens, sizeof task->givens);

  return TRUE;
}

static gboolean
read_next (NonetReader *reader, NonetRules *classic, NonetPipelineTask *task, GError **error)
{
  task->puzzle = NULL;
  task->rules = classic;

  return nonet_reader_next_bare (reader, task->givens) ||
         set_puzzle (task, nonet_reader_next (reader, NULL, error));
}

#if HAVE_PICTURES
/* It waits for no more than a line, as whoever writes to a pipe may wait for the answer to that. */
static gboolean
peek_for_picture (NonetInput *self, gboolean *is_picture, GError **error)
{
  guint8 start[NONET_PICTURE_START_SIZE];
  gssize n_read;
  gsize size = 0;

  do
    {
      n_read = g_input_stream_read (G_INPUT_STREAM (self), start + size, sizeof start - size, NULL,
                                    error);
      size += MAX (n_read, 0);
    }
  while (n_read > 0 && size < sizeof start && memchr (start, '\n', size) == NULL &&
         memchr (start, '\r', size) == NULL);

  g_byte_array_append (self->peeked, start, size);
  self->ended = n_read == 0;
  *is_picture = nonet_picture_recognize (start, size);

  return n_read >= 0;
}

static gboolean
read_picture (NonetPipeline *pipeline, GInputStream *stream, const char *name, GError **error)
{
  g_autoptr (NonetPicture) picture = nonet_picture_read (stream, NULL, error);
  NonetPipelineTask task = { .origin = name, .number = 1, .fraction = -1 };

  return picture != NULL && set_puzzle (&task, nonet_picture_to_puzzle (picture, error)) &&
         nonet_pipeline_push (pipeline, &task);
}
#endif

/* Reads file number @index of @n_files. Leaves @error unset if it is the pipeline that fails. */
static gboolean
read_file (NonetPipeline *pipeline,
           const char *path,
           const char *name,
           guint index,
           guint n_files,
           GError **error)
{
  g_autoptr (NonetInput) input = open_input (path, pipeline, error);
  g_autoptr (NonetReader) reader = NULL;
  g_autoptr (NonetRules) classic = nonet_rules_new_classic (); /* which are never freed */
  NonetPipelineTask task = { .origin = name, .fraction = -1 };

  if (input == NULL)
    return FALSE;

#if HAVE_PICTURES
  gboolean is_picture;

  if (!peek_for_picture (input, &is_picture, error))
    return FALSE;

  if (is_picture)
    return read_picture (pipeline, G_INPUT_STREAM (input), name, error);
#endif

  reader = nonet_reader_new (G_INPUT_STREAM (input));

  while (read_next (reader, classic, &task, error))
    {
      task.number++;
      if (input->size > 0)
        task.fraction = (index + (double)input->n_read / (double)input->size) / n_files;

      if (!nonet_pipeline_push (pipeline, &task))
        return FALSE;
    }

  return *error == NULL;
}

gboolean
nonet_input_for_each (GStrv files,
                      const char *output,
                      const NonetPipelineFuncs *funcs,
                      GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (NonetPipeline) pipeline = nonet_pipeline_new (funcs);
  g_autoptr (GError) cause = NULL;
  guint n_files = files != NULL ? g_strv_length (files) : 1;
  char *name = NULL;

  if (!check_apart (files, n_files, output, error))
    return FALSE;

  for (guint i = 0; i < n_files; i++)
    {
      const char *path = get_path (files, i);

      name = dup_name (path);
      g_ptr_array_add (names, name);
      if (!read_file (pipeline, path, name, i, n_files, &cause))
        break;
    }

  /* The reading is ahead of the results, so an error among those comes first. */
  if (!nonet_pipeline_drain (pipeline, error))
    return FALSE;

  if (cause == NULL)
    return TRUE;

  g_propagate_prefixed_error (error, g_steal_pointer (&cause), "%s: ", name);
  return FALSE;
}

NonetPuzzle *
nonet_input_get_puzzle (NonetPipelineTask *task)
{
  if (task->puzzle == NULL)
    task->puzzle = nonet_puzzle_new (task->rules, task->givens, NONET_LEVEL_NONE);

  return task->puzzle;
}

gboolean
nonet_input_check_proper (NonetPipelineTask *task, NonetBudget *budget, GError **error)
{
  NonetSolutions found = nonet_search_solve (task->rules, task->givens, budget, task->solution);
  guint number = (guint)task->number;

  if (found == NONET_SOLUTIONS_MANY)
    g_set_error (error, NONET_ERROR, NONET_ERROR_AMBIGUOUS,
                 _ ("Puzzle %u has more than one solution."), number);
  else if (found == NONET_SOLUTIONS_NONE && nonet_input_check_givens (task, error))
    g_set_error (error, NONET_ERROR, NONET_ERROR_NO_SOLUTION, _ ("Puzzle %u has no solution."),
                 number);

  return found == NONET_SOLUTIONS_ONE;
}

gboolean
nonet_input_check_givens (const NonetPipelineTask *task, GError **error)
{
  NonetCells clashes = nonet_rules_find_clashes (task->rules, task->givens);
  g_autoptr (GString) list = NULL;

  if (clashes == 0)
    return TRUE;

  list = g_string_new (NULL);
  NONET_FOREACH_CELL (cell, clashes)
    {
      g_string_append (list, list->len > 0 ? "; " : "");
      g_string_append_printf (list, _ ("%d in row %d, column %d"), task->givens[cell],
                              nonet_cell_row (cell) + 1, nonet_cell_column (cell) + 1);
    }

  g_set_error (error, NONET_ERROR, NONET_ERROR_NO_SOLUTION,
               _ ("Puzzle %u has no solution, because givens clash: %s."), (guint)task->number,
               list->str);
  return FALSE;
}
