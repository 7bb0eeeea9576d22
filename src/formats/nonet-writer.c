#include "config.h"

#include "formats/nonet-writer.h"

void
nonet_writer_clear (NonetWriter *self)
{
  g_clear_pointer (&self->first, nonet_puzzle_unref);
  g_clear_pointer (&self->previous, nonet_puzzle_unref);
}

void
nonet_writer_add (NonetWriter *self, NonetPuzzle *puzzle, const guint8 *solution, GString *text)
{
  g_return_if_fail (nonet_format_can_hold (self->format, puzzle->rules->mode));

  if (self->first != NULL && self->format->write_more != NULL)
    self->format->write_more (self, puzzle, text);
  else
    self->format->write (puzzle, solution, text);

  if (self->first == NULL)
    self->first = nonet_puzzle_ref (puzzle);

  g_clear_pointer (&self->previous, nonet_puzzle_unref);
  self->previous = nonet_puzzle_ref (puzzle);
}

const char *
nonet_writer_get_tail (const NonetWriter *self)
{
  return self->first != NULL && self->format->tail != NULL ? self->format->tail : "";
}

char *
nonet_writer_write_all (const NonetFormat *format,
                        NonetPuzzle *const *puzzles,
                        guint n_puzzles,
                        GError **error)
{
  g_auto (NonetWriter) writer = { .format = format };
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < n_puzzles; i++)
    {
      if (nonet_format_find (format->id, puzzles[i]->rules->mode, error) == NULL)
        return NULL;

      nonet_writer_add (&writer, puzzles[i], NULL, text);
    }

  g_string_append (text, nonet_writer_get_tail (&writer));

  return g_string_free (g_steal_pointer (&text), FALSE);
}
