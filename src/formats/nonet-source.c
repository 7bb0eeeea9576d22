#include "config.h"

#include "formats/nonet-source.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"

#define BUFFER_SIZE 65536
#define MAX_PUZZLE (1 << 20)
#define STRETCH 256
#define BYTE_ORDER_MARK 0xfeff
#define END_OF_FILE_MARK '\x1a'

/* No program wraps a puzzle into more, and each line costs a look at the whole word. */
#define MAX_WRAPS 500

struct _NonetSource
{
  GBufferedInputStream *stream;
  /* What is left of its buffer. The stream learns how much was taken only when it is to refill. */
  const char *bytes;
  gsize size;
  GCancellable *cancellable;
  gboolean started;
  gboolean ended;
  gboolean binary;
  gboolean failed;
  gboolean replaced; /* some bytes, which were not UTF-8 */
  gboolean after_cr; /* so a line feed that comes next ends no line */
  gboolean divided;  /* the line goes on in another piece */
  GString *line;
  gsize position; /* in the line */
  guint64 number;
};

static GBufferedInputStream *
buffer_stream (GInputStream *stream)
{
  return g_object_new (G_TYPE_BUFFERED_INPUT_STREAM, "base-stream", stream, "buffer-size",
                       BUFFER_SIZE, "close-base-stream", FALSE, NULL);
}

/* Takes @cause. The converter's own messages speak of byte sequences. */
static gboolean
fail_to_read (GError *cause, GError **error)
{
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_INVALID_DATA) ||
      g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT))
    {
      g_error_free (cause);
      cause = g_error_new (NONET_ERROR, NONET_ERROR_MALFORMED, _ ("The UTF-16 text is damaged."));
    }

  g_propagate_error (error, cause);

  return FALSE;
}

/* Buffers at least @count bytes, unless the stream ends first. */
static gboolean
fill (NonetSource *self, gsize count, GError **error)
{
  while (!self->ended && self->size < count)
    {
      gsize n_taken = g_buffered_input_stream_get_available (self->stream) - self->size;
      GError *cause = NULL;
      gssize n_read;

      g_input_stream_skip (G_INPUT_STREAM (self->stream), n_taken, NULL, NULL);
      n_read = g_buffered_input_stream_fill (self->stream, -1, self->cancellable, &cause);
      self->bytes = g_buffered_input_stream_peek_buffer (self->stream, &self->size);
      if (n_read < 0)
        return fail_to_read (cause, error);

      self->ended = n_read == 0;
    }

  return TRUE;
}

/* UTF-16 says so in its first two bytes, from which the converter takes the byte order. */
static gboolean
start (NonetSource *self, GError **error)
{
  g_autoptr (GCharsetConverter) converter = NULL;
  g_autoptr (GInputStream) converted = NULL;
  guint16 mark = 0;

  if (!fill (self, sizeof mark, error))
    return FALSE;

  self->started = TRUE;
  g_buffered_input_stream_peek (self->stream, &mark, 0, sizeof mark);
  if (mark != BYTE_ORDER_MARK && mark != GUINT16_SWAP_LE_BE (BYTE_ORDER_MARK))
    return TRUE;

  converter = g_charset_converter_new ("UTF-8", "UTF-16", error);
  if (converter == NULL)
    return FALSE;

  converted = g_converter_input_stream_new (G_INPUT_STREAM (self->stream), G_CONVERTER (converter));
  g_object_unref (self->stream);
  self->stream = buffer_stream (converted);
  self->size = 0;

  return TRUE;
}

/* Programs write whole collections in JSON or XML without a line end. */
static gboolean
can_divide (const NonetSource *self)
{
  const char *text = self->line->str;

  return self->line->len >= BUFFER_SIZE &&
         strchr ("[{<,", text[strspn (text, " \t\ufeff")]) != NULL;
}

/* Where the first of @stops is, or @size. It searches a stretch at a time, so that a stop which the
 * text lacks does not cost a pass over the whole buffer.
 */
static gsize
find_any (const char *bytes, gsize size, const char *stops)
{
  for (gsize start = 0; start < size; start += STRETCH)
    {
      gsize end = MIN (start + STRETCH, size);
      gsize first = end;

      for (const char *stop = stops; *stop != '\0'; stop++)
        {
          const char *found = memchr (bytes + start, *stop, first - start);

          if (found != NULL)
            first = found - bytes;
        }

      if (first < end)
        return first;
    }

  return size;
}

/* In the buffer, after the rest of a line end. */
static gsize
find_line_start (const NonetSource *self)
{
  return self->after_cr && self->size > 0 && self->bytes[0] == '\n';
}

static void
drop_buffered (NonetSource *self, gsize count)
{
  self->after_cr = count > 0 && self->bytes[count - 1] == '\r';
  self->bytes += count;
  self->size -= count;
}

/* Moves buffered bytes into the line, up to its end, and tells whether that was among them. */
static gboolean
take_buffered (NonetSource *self)
{
  const char *bytes = self->bytes;
  gsize size = self->size;
  gsize first = find_line_start (self);
  gsize end = first + find_any (bytes + first, size - first, can_divide (self) ? "\n\r,<" : "\n\r");

  self->divided = end < size && (bytes[end] == ',' || bytes[end] == '<');
  g_string_append_len (self->line, bytes + first, (gssize)(end - first));
  drop_buffered (self, MIN (end + !self->divided, size));

  return end < size;
}

static gboolean
at_end (const NonetSource *self)
{
  return self->ended && self->size == 0;
}

static gboolean
read_raw_line (NonetSource *self, GError **error)
{
  for (gboolean complete = FALSE; !complete;)
    {
      gsize checked = self->line->len;

      if (!fill (self, 1, error))
        return FALSE;

      complete = at_end (self) || take_buffered (self);

      if (memchr (self->line->str + checked, 0, self->line->len - checked) != NULL)
        {
          self->binary = TRUE;
          nonet_error_malformed (error, _ ("This is binary data, not text."));
          return FALSE;
        }

      if (self->line->len > NONET_SOURCE_MAX_LINE)
        {
          g_set_error (error, NONET_ERROR, NONET_ERROR_TOO_LARGE,
                       _ ("The line is longer than the limit of %d MiB."),
                       NONET_SOURCE_MAX_LINE >> 20);
          return FALSE;
        }
    }

  return TRUE;
}

static void
make_utf8 (NonetSource *self)
{
  g_autofree char *text = NULL;

  if (g_utf8_validate_len (self->line->str, self->line->len, NULL))
    return;

  text = g_utf8_make_valid (self->line->str, (gssize)self->line->len);
  g_string_assign (self->line, text);
  self->replaced = TRUE;
}

/* Files that were joined have byte order marks and end-of-file marks in the middle. */
static gboolean
is_blank (gunichar c)
{
  return g_unichar_isspace (c) || c == BYTE_ORDER_MARK || c == END_OF_FILE_MARK;
}

/* A row of nine empty cells: fields between tabs, or spaces with or without more between them. */
static gboolean
is_empty_row (const char *text)
{
  gsize length = strspn (text, " \t");
  int n_tabs = 0;

  if (length == 0 || text[length] != '\0')
    return FALSE;

  for (; *text != '\0'; text++)
    n_tabs += *text == '\t';

  return n_tabs == NONET_SIDE - 1 ||
         (n_tabs == 0 && (length == NONET_SIDE || length == 2 * NONET_SIDE - 1));
}

NonetSource *
nonet_source_new (GInputStream *stream)
{
  NonetSource *self = g_new0 (NonetSource, 1);

  self->stream = buffer_stream (stream);
  self->line = g_string_new (NULL);

  return self;
}

void
nonet_source_free (NonetSource *self)
{
  g_object_unref (self->stream);
  g_string_free (self->line, TRUE);
  g_free (self);
}

void
nonet_source_set_cancellable (NonetSource *self, GCancellable *cancellable)
{
  self->cancellable = cancellable;
}

gboolean
nonet_source_peek (NonetSource *self, const char **text, gsize *length, GError **error)
{
  self->failed = !self->started && !start (self, error);
  if (self->failed)
    return FALSE;

  for (;;)
    {
      const char *rest = self->line->str + self->position;
      gboolean keep_spaces = self->position == 0 && is_empty_row (rest);

      while (!keep_spaces && is_blank (g_utf8_get_char (rest)))
        rest = g_utf8_next_char (rest);

      self->position = rest - self->line->str;
      *length = self->line->len - self->position;
      *text = *length > 0 ? rest : NULL;
      if (*length > 0 || at_end (self))
        return TRUE;

      g_string_truncate (self->line, 0);
      self->position = 0;
      self->number += !self->divided;
      self->divided = FALSE;

      self->failed = g_cancellable_set_error_if_cancelled (self->cancellable, error) ||
                     !read_raw_line (self, error);
      if (self->failed)
        return FALSE;

      make_utf8 (self);
    }
}

const char *
nonet_source_get_indented (const NonetSource *self)
{
  const char *text = self->line->str + self->position;

  while (text > self->line->str && (text[-1] == ' ' || text[-1] == '\t'))
    text--;

  return text;
}

gboolean
nonet_source_has_more (const NonetSource *self)
{
  const char *bytes = self->bytes;
  gsize size = self->size;
  gsize start = 0;

  if (self->position < self->line->len)
    return TRUE;

  while (start < size && g_ascii_isspace (bytes[start]))
    start++;

  if (start + find_any (bytes + start, size - start, "\n\r") < size)
    return TRUE;

  /* The last line of a file may lack its end, and the buffer may end anywhere. */
  return start < size && g_ascii_isalnum (bytes[start]) &&
         memchr (bytes + start, '.', size - start) == NULL;
}

gboolean
nonet_source_peek_grid (const NonetSource *self, guint8 grid[NONET_CELLS])
{
  gsize start = find_line_start (self);
  gsize end = start + NONET_CELLS;

  return nonet_source_is_at_line_end (self) && end < self->size &&
         (self->bytes[end] == '\n' || self->bytes[end] == '\r') &&
         nonet_grid_from_bytes (grid, self->bytes + start);
}

void
nonet_source_skip_grid (NonetSource *self)
{
  drop_buffered (self, find_line_start (self) + NONET_CELLS + 1);
  self->number++;
}

void
nonet_source_skip (NonetSource *self, gsize length)
{
  g_return_if_fail (length <= self->line->len - self->position);

  self->position += length;
}

void
nonet_source_skip_line (NonetSource *self)
{
  self->position = self->line->len;
}

gboolean
nonet_source_join_wrapped (NonetSource *self,
                           GString *word,
                           const char *characters,
                           NonetWrappedFunc goes_on,
                           GError **error)
{
  for (int i = 0; i < MAX_WRAPS; i++)
    {
      guint8 grid[NONET_CELLS];
      const char *line;
      gsize length;

      if (!nonet_source_check_length (word->len, error) ||
          !nonet_source_peek (self, &line, &length, error))
        return FALSE;

      if (line == NULL)
        break;

      length = strspn (line, characters);
      if (line[length + strspn (line + length, " \t")] != '\0' ||
          nonet_grid_from_text (grid, line) || !goes_on (word, line))
        break;

      g_string_append_len (word, line, (gssize)length);
      nonet_source_skip_line (self);
    }

  return TRUE;
}

gboolean
nonet_source_check_length (gsize length, GError **error)
{
  if (length <= MAX_PUZZLE)
    return TRUE;

  g_set_error (error, NONET_ERROR, NONET_ERROR_TOO_LARGE,
               _ ("The puzzle is larger than the limit of %d MiB."), MAX_PUZZLE >> 20);
  return FALSE;
}

gboolean
nonet_source_is_at_line_end (const NonetSource *self)
{
  return self->position == self->line->len && !self->divided;
}

gboolean
nonet_source_has_failed (const NonetSource *self)
{
  return self->failed;
}

void
nonet_source_describe_error (const NonetSource *self, guint64 line, GError **error)
{
  char *message = (*error)->message;

  if (self->binary)
    return;

  if (self->replaced)
    {
      /* Translators: %s is a whole sentence that says what is wrong with a puzzle. */
      (*error)->message = g_strdup_printf (
          _ ("%s The text is not in UTF-8, so some characters were lost."), message);
      g_free (message);
    }

  if (line > 0)
    /* Translators: this stands before a whole sentence that says what is wrong on the line. */
    g_prefix_error (error, _ ("Line %llu: "), (unsigned long long)line);
}

guint64
nonet_source_get_line (const NonetSource *self)
{
  return self->number;
}
