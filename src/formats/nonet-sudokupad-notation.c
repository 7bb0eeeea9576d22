#include "config.h"

#include "formats/nonet-sudokupad-notation.h"

#include "formats/nonet-json-member.h"
#include "formats/nonet-lz-string.h"

#define SPACE " \t\r\n"
#define PUNCTUATION "{}[],:"

typedef struct
{
  const char *word;
  const char *json;
} Abbreviation;

/* The other short keys only say how things are drawn. */
static const Abbreviation keys[] = {
  { "a", "\"arrows\"" },     { "ca", "\"cages\"" },   { "ce", "\"cells\"" },
  { "cs", "\"cellSize\"" },  { "d", "\"duration\"" }, { "l", "\"lines\"" },
  { "o", "\"overlays\"" },   { "re", "\"regions\"" }, { "t", "\"title\"" },
  { "u", "\"underlays\"" },  { "v", "\"value\"" },    { "vd", "\"videos\"" },
  { "wp", "\"wayPoints\"" }, { NULL, NULL },
};

static const Abbreviation values[] = {
  { "t", "true" },      { "f", "false" },   { "true", "true" },
  { "false", "false" }, { "null", "null" }, { NULL, NULL },
};

/* Each of these returns the text that follows what it has expanded. */
static const char *
expand_word (const char *text, GString *json)
{
  g_autofree char *word = g_strndup (text, strcspn (text, SPACE PUNCTUATION "'\""));
  const char *rest = text + strlen (word);
  const Abbreviation *known = rest[strspn (rest, SPACE)] == ':' ? keys : values;

  while (known->word != NULL && !g_str_equal (known->word, word))
    known++;

  if (known->word != NULL)
    g_string_append (json, known->json);
  else
    g_string_append_printf (json, "\"%s\"", word);

  return rest;
}

static const char *
expand_string (const char *text, GString *json)
{
  char quote = *text++;

  g_string_append_c (json, '"');
  for (; *text != quote; text++)
    {
      gboolean escaped = text[0] == '\\' && text[1] != '\0';

      if (*text == '\0')
        return text;

      text += escaped;
      if (*text == '"' || (escaped && *text != '\''))
        g_string_append_c (json, '\\');

      g_string_append_c (json, *text);
    }

  g_string_append_c (json, '"');

  return text + 1;
}

static const char *
expand_punctuation (const char *text, GString *json)
{
  const char *last = json->len > 0 ? &json->str[json->len - 1] : "";

  /* An empty place in an array is an empty object. */
  if ((*text == ',' && *last == '[') || ((*text == ',' || *text == ']') && *last == ','))
    g_string_append (json, "{}");

  g_string_append_c (json, *text);

  return text + 1;
}

JsonNode *
nonet_sudokupad_notation_parse (const char *text, GError **error)
{
  JsonNode *plain = nonet_json_parse (text, strlen (text), NULL);
  g_autoptr (GString) json = NULL;

  if (plain != NULL)
    return plain;

  json = g_string_new (NULL);
  while (*(text += strspn (text, SPACE)) != '\0')
    if (strchr (PUNCTUATION, *text) != NULL)
      text = expand_punctuation (text, json);
    else if (*text == '\'' || *text == '"')
      text = expand_string (text, json);
    else
      text = expand_word (text, json);

  return nonet_lz_string_check_length (json->len, error)
             ? nonet_json_parse (json->str, json->len, error)
             : NULL;
}
