#include "config.h"

#include "formats/nonet-reader.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-format.h"

struct _NonetReader
{
  NonetReading reading;
  gboolean found_any;
  gboolean failed;
};

static void
name_line (GError **error, guint64 line)
{
  /* Translators: this stands before a whole sentence that says what is wrong on the line. */
  g_prefix_error (error, _ ("Line %llu: "), (unsigned long long)line);
}

static void
check_end (NonetReader *self, GError **error)
{
  if (self->reading.in_array)
    g_set_error (error, NONET_ERROR, NONET_ERROR_MALFORMED, _ ("The JSON array is cut short."));
  else if (!self->found_any)
    g_set_error (error, NONET_ERROR, NONET_ERROR_MALFORMED,
                 _ ("No puzzle was found. Nonet reads its own JSON, and lines of 81 cells."));
}

static NonetPuzzle *
read_puzzle (NonetReader *self, GCancellable *cancellable, GError **error)
{
  NonetReading *reading = &self->reading;
  NonetPuzzle *puzzle = NULL;

  while (puzzle == NULL && *error == NULL)
    {
      const char *text = NULL;
      gsize length;
      gboolean peeked = nonet_source_peek (reading->source, &text, &length, cancellable, error);
      guint64 line = nonet_source_get_line (reading->source);

      if (peeked && text == NULL)
        {
          check_end (self, error);
          break;
        }

      if (peeked)
        puzzle = nonet_format_recognize (reading, text)->read (reading, text, cancellable, error);

      if (*error != NULL && line > 0)
        name_line (error, line);
    }

  return puzzle;
}

NonetReader *
nonet_reader_new (GInputStream *stream)
{
  NonetReader *self;

  g_return_val_if_fail (G_IS_INPUT_STREAM (stream), NULL);

  self = g_new0 (NonetReader, 1);
  self->reading.source = nonet_source_new (stream);
  self->reading.classic = nonet_rules_new_classic ();

  return self;
}

void
nonet_reader_free (NonetReader *self)
{
  nonet_source_free (self->reading.source);
  nonet_rules_unref (self->reading.classic);
  g_free (self);
}

NonetPuzzle *
nonet_reader_next (NonetReader *self, GCancellable *cancellable, GError **error)
{
  GError *failure = NULL;
  NonetPuzzle *puzzle;

  if (self->failed)
    return NULL;

  puzzle = read_puzzle (self, cancellable, &failure);
  self->found_any |= puzzle != NULL;
  self->failed = failure != NULL;
  if (failure != NULL)
    g_propagate_error (error, failure);

  return puzzle;
}
