#include "config.h"

#include "formats/nonet-wrapped.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"

/* No program wraps a puzzle into more, and each line costs a look at the whole word. */
#define MAX_LINES 500

gboolean
nonet_wrapped_join (NonetSource *source,
                    GString *word,
                    const char *characters,
                    NonetWrappedFunc goes_on,
                    GCancellable *cancellable,
                    GError **error)
{
  for (int i = 0; i < MAX_LINES; i++)
    {
      guint8 grid[NONET_CELLS];
      const char *line;
      gsize length;

      if (!nonet_wrapped_check_length (word->len, error) ||
          !nonet_source_peek (source, &line, &length, cancellable, error))
        return FALSE;

      if (line == NULL)
        break;

      length = strspn (line, characters);
      if (line[length + strspn (line + length, " \t")] != '\0' ||
          nonet_grid_from_text (grid, line) || !goes_on (word, line))
        break;

      g_string_append_len (word, line, (gssize)length);
      nonet_source_skip_line (source);
    }

  return TRUE;
}

gboolean
nonet_wrapped_check_length (gsize length, GError **error)
{
  if (length <= NONET_WRAPPED_MAX_LENGTH)
    return TRUE;

  g_set_error (error, NONET_ERROR, NONET_ERROR_TOO_LARGE,
               _ ("The puzzle is larger than the limit of %d MiB."),
               NONET_WRAPPED_MAX_LENGTH >> 20);
  return FALSE;
}

gsize
nonet_wrapped_count (const char *text, const char *marks)
{
  gsize count = 0;

  for (; (text = strpbrk (text, marks)) != NULL; text++)
    count++;

  return count;
}
