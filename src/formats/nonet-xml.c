#include "config.h"

#include "formats/nonet-xml.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"

static const NonetXmlDialect *const dialects[] = { &nonet_xml_opensudoku, &nonet_xml_ksudoku };

struct _NonetXml
{
  GMarkupParseContext *context;
  const NonetXmlDialect *dialect; /* NULL before the root */
  gpointer data;
  GString *text;
  int depth;
  gsize stretch;

  /* What the last tag gave. */
  NonetPuzzle *puzzle;
  GError *refusal;
};

static gboolean
choose_dialect (NonetXml *self, const char *root, GError **error)
{
  g_autofree char *shown = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (dialects); i++)
    if (g_strv_contains (dialects[i]->roots, root))
      {
        self->dialect = dialects[i];
        self->data = g_malloc0 (dialects[i]->size);
        return TRUE;
      }

  shown = nonet_error_dup_quoted (root);
  nonet_error_malformed (
      error, _ ("This is XML of the kind “%s”, not an OpenSudoku file or a KSudoku game."), shown);
  return FALSE;
}

static void
on_start (GMarkupParseContext *context,
          const char *name,
          const char **attribute_names,
          const char **attribute_values,
          gpointer data,
          GError **error)
{
  NonetXml *self = data;
  NonetXmlTag tag = { name, attribute_names, attribute_values };

  self->stretch = 0;
  g_string_truncate (self->text, 0);

  if (++self->depth > NONET_XML_MAX_DEPTH)
    g_set_error (error, NONET_ERROR, NONET_ERROR_TOO_LARGE,
                 _ ("The XML is nested deeper than the limit of %d."), NONET_XML_MAX_DEPTH);
  else if (self->dialect != NULL || choose_dialect (self, name, error))
    self->puzzle = self->dialect->open (self->data, &tag, &self->refusal);
}

static void
on_end (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  NonetXml *self = data;

  /* An empty element opens and closes with one tag. */
  if (self->puzzle == NULL && self->refusal == NULL)
    self->puzzle = self->dialect->close (self->data, name, self->text->str, &self->refusal);

  self->depth--;
  self->stretch = 0;
  g_string_truncate (self->text, 0);
}

static void
on_text (GMarkupParseContext *context,
         const char *text,
         gsize length,
         gpointer data,
         GError **error)
{
  NonetXml *self = data;

  g_string_append_len (self->text, text, (gssize)length);
}

static NonetXml *
xml_new (void)
{
  static const GMarkupParser parser = { .start_element = on_start,
                                        .end_element = on_end,
                                        .text = on_text };
  NonetXml *self = g_new0 (NonetXml, 1);

  self->context = g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, self, NULL);
  self->text = g_string_new (NULL);

  return self;
}

/* GMarkup starts with a position, which is wrong because it never sees blank lines. */
static void
reword (GError **error)
{
  g_autoptr (GError) cause = g_steal_pointer (error);
  const char *colon = strstr (cause->message, ": ");
  g_autofree char *reason = g_utf8_make_valid (colon != NULL ? colon + 2 : cause->message, -1);
  g_autofree char *shown = g_utf8_substring (reason, 0, MIN (g_utf8_strlen (reason, -1), 200));

  nonet_error_malformed (error, _ ("The XML is not valid: %s"), shown);
}

static gboolean
feed (NonetXml *self, const char *text, gsize length, GError **error)
{
  self->stretch += length;
  if (self->stretch > NONET_XML_MAX_STRETCH)
    g_set_error (error, NONET_ERROR, NONET_ERROR_TOO_LARGE,
                 _ ("A tag or text of the XML is larger than the limit of %d MiB."),
                 NONET_XML_MAX_STRETCH >> 20);
  else if (!g_markup_parse_context_parse (self->context, text, (gssize)length, error) &&
           (*error)->domain != NONET_ERROR)
    reword (error);

  return *error == NULL;
}

/* Feeds up to the end of the next tag at most, so that no second puzzle can come of it. */
static gboolean
feed_tag (NonetReaderState *state, GError **error)
{
  const char *text;
  const char *end;
  gsize length;
  gsize used;

  if (!nonet_source_peek (state->source, &text, &length, error))
    return FALSE;

  if (text == NULL)
    return nonet_error_malformed (error, _ ("The XML is cut short."));

  /* The source would drop white space after the tag, which may be part of a text. */
  end = memchr (text, '>', length);
  used = end != NULL ? (gsize)(end + 1 - text) + strspn (end + 1, " \t") : length;
  state->line = nonet_source_get_line (state->source);
  nonet_source_skip (state->source, used);

  return feed (state->xml, text, used, error) &&
         (!nonet_source_is_at_line_end (state->source) || feed (state->xml, "\n", 1, error));
}

static gboolean
is_complete (const NonetXml *self)
{
  return self->dialect != NULL && self->depth == 0;
}

/* Such as “<b>Monday</b>”: words among tags, too short to hold a puzzle, and no root that we know.
 */
static gboolean
is_title (const char *text)
{
  if (!g_ascii_isalpha (text[1]) || strlen (text) >= NONET_CELLS)
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (dialects); i++)
    if (g_str_has_prefix (text + 1, dialects[i]->roots[0]))
      return FALSE;

  return g_regex_match_simple (">\\s*[^<\\s]", text, 0, 0);
}

static gboolean
xml_recognize (const NonetReaderState *state, const char *text)
{
  /* Mail puts links in angle brackets. */
  gboolean link = g_str_has_prefix (text, "<http") || g_str_has_prefix (text, "<nonet:");

  return state->xml != NULL ||
         (text[0] == '<' && !link &&
          (g_ascii_isalpha (text[1]) || text[1] == '?' || text[1] == '!') && !is_title (text));
}

static NonetPuzzle *
xml_read (NonetReaderState *state, const char *text, GError **error)
{
  NonetXml *self = state->xml != NULL ? state->xml : xml_new ();
  NonetPuzzle *puzzle;

  state->xml = self;

  while (self->puzzle == NULL && self->refusal == NULL && !is_complete (self))
    if (!feed_tag (state, error))
      {
        state->lost = TRUE;
        return NULL;
      }

  if (self->refusal != NULL)
    g_propagate_error (error, g_steal_pointer (&self->refusal));

  puzzle = g_steal_pointer (&self->puzzle);
  if (is_complete (self))
    g_clear_pointer (&state->xml, nonet_xml_free);

  return puzzle;
}

const NonetFormat nonet_format_xml = {
  .recognize = xml_recognize,
  .read = xml_read,
};

void
nonet_xml_free (NonetXml *self)
{
  if (self->dialect != NULL && self->dialect->clear != NULL)
    self->dialect->clear (self->data);

  g_markup_parse_context_free (self->context);
  g_string_free (self->text, TRUE);
  g_clear_pointer (&self->puzzle, nonet_puzzle_unref);
  g_clear_error (&self->refusal);
  g_free (self->data);
  g_free (self);
}

const char *
nonet_xml_tag_get (const NonetXmlTag *tag, const char *name)
{
  for (int i = 0; tag->attribute_names[i] != NULL; i++)
    if (g_str_equal (tag->attribute_names[i], name))
      return tag->attribute_values[i];

  return NULL;
}
