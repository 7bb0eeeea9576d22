#include "config.h"

#include "formats/nonet-reader.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-format.h"
#include "formats/nonet-text.h"
#include "formats/nonet-xml.h"

struct _NonetReader
{
  NonetReaderState state;
  gboolean ended;
};

static void
check_end (NonetReader *self, GError **error)
{
  if (self->state.in_array)
    nonet_error_malformed (error, _ ("The JSON array is cut short."));
  else if (self->state.xml != NULL)
    nonet_error_malformed (error, _ ("The XML is cut short."));
}

/* Reads on a little, which may or may not add to the finds. */
static void
advance (NonetReader *self)
{
  NonetReaderState *state = &self->state;
  NonetPuzzle *puzzle = NULL;
  GError *error = NULL;
  const char *text = NULL;
  gsize length;
  gboolean peeked = nonet_source_peek (state->source, &text, &length, &error);

  state->after_bare_line = FALSE;
  state->line = peeked && text == NULL ? 0 : nonet_source_get_line (state->source);
  if (peeked && text == NULL)
    check_end (self, &error);
  else if (peeked)
    puzzle = nonet_format_recognize (state, text)->read (state, text, &error);

  if (puzzle != NULL)
    nonet_finds_add_puzzle (state->finds, puzzle);
  if (error != NULL)
    nonet_finds_add_error (state->finds, error, state->line);

  self->ended = text == NULL || state->lost || nonet_source_has_failed (state->source);
  if (self->ended)
    nonet_finds_end (state->finds);
}

NonetReader *
nonet_reader_new (GInputStream *stream)
{
  NonetReader *self;

  g_return_val_if_fail (G_IS_INPUT_STREAM (stream), NULL);

  self = g_new0 (NonetReader, 1);
  self->state.source = nonet_source_new (stream);
  self->state.classic = nonet_rules_new_classic ();
  self->state.finds = nonet_finds_new (self->state.source);
  self->state.text = nonet_text_new ();

  return self;
}

void
nonet_reader_free (NonetReader *self)
{
  nonet_finds_free (self->state.finds);
  nonet_source_free (self->state.source);
  nonet_rules_unref (self->state.classic);
  nonet_text_free (self->state.text);
  g_clear_pointer (&self->state.xml, nonet_xml_free);
  g_free (self);
}

gboolean
nonet_reader_next_bare (NonetReader *self, guint8 givens[NONET_CELLS])
{
  NonetReaderState *state = &self->state;
  guint8 next[NONET_CELLS];

  /* After one such line, another changes nothing for any format. */
  if (!state->after_bare_line || !nonet_source_peek_grid (state->source, next) ||
      !nonet_finds_exchange (state->finds, next, givens))
    return FALSE;

  nonet_source_skip_grid (state->source);

  return TRUE;
}

NonetPuzzle *
nonet_reader_next (NonetReader *self, GCancellable *cancellable, GError **error)
{
  NonetReaderState *state = &self->state;
  NonetPuzzle *puzzle = NULL;
  guint8 givens[NONET_CELLS];

  if (!g_cancellable_is_cancelled (cancellable) && nonet_reader_next_bare (self, givens))
    return nonet_puzzle_new (state->classic, givens, NONET_LEVEL_NONE);

  nonet_source_set_cancellable (state->source, cancellable);

  while (!nonet_finds_take (state->finds, &puzzle, error) && !self->ended)
    if (nonet_text_has_grid (state->text))
      nonet_text_take_grid (state->text, state->finds);
    /* A program may wait for the answer to one line before it writes the next. */
    else if (state->after_line && !nonet_source_has_more (state->source))
      {
        nonet_finds_close (state->finds);
        state->after_line = FALSE;
      }
    else
      advance (self);

  return puzzle;
}
