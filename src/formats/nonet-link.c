#include "config.h"

#include "formats/nonet-link.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-ascii.h"
#include "formats/nonet-format.h"
#include "formats/nonet-json-member.h"
#include "formats/nonet-json-search.h"
#include "formats/nonet-json.h"
#include "formats/nonet-text.h"

#define ALPHANUMERIC G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS
#define PAYLOAD_CHARACTERS ALPHANUMERIC "+/%_-"
#define LINK_CHARACTERS PAYLOAD_CHARACTERS "=&?.,*>)"
#define PART_STARTS "/?#=&"
/* After the cells: “.html”, or the full stop of a sentence if no dot is a blank. */
#define ENDING "(?<=[0-9._*xX-]{81})\\.[a-z]{3,}|(?<=[0-9]{81})\\.$"
#define SHORTEST_PAYLOAD 16
#define MARKER_REACH 256 /* so that a long line of links takes linear time */
#define MAX_PARTS 64     /* likewise */

typedef struct
{
  const char *host;   /* or any of its subdomains */
  const char *marker; /* what a link to a puzzle has after the host, unlike one to an article */
  NonetPuzzle *(*read) (const NonetUrl *url, GError **error);
  const char *program; /* for the sites that Nonet cannot read */
} Site;

static NonetPuzzle *
read_short_link (const NonetUrl *url, GError **error)
{
  return nonet_link_refuse_short (error);
}

static const Site sites[] = {
  { "f-puzzles.com", "=", nonet_fpuzzles_read_link, NULL },
  { "sudokupad.app", "", nonet_sudokupad_read_link, NULL },
  { "sudokupad.svencodes.com", "", nonet_sudokupad_read_link, NULL },
  { "app.crackingthecryptic.com", "", nonet_sudokupad_read_link, NULL },
  { "sudokuwiki.org", "bd=", nonet_sudokuwiki_read_link, NULL },
  { "sudokuexchange.com", "s=", nonet_exchange_read_link, NULL },
  { "chiark.greenend.org.uk", "solo.html#", nonet_solo_read_link, NULL },
  { "tinyurl.com", "", read_short_link, NULL },
  { "swaroopg92.github.io", "penpa", NULL, "Penpa+" },
  { "opt-pan.github.io", "penpa", NULL, "Penpa+" },
  { "sudokumaker.app", "=", NULL, "SudokuMaker" },
  { "lisudoku.xyz", "", NULL, "lisudoku" },
  { "sudoku.coach", "/s/", NULL, "sudoku.coach" },
};

/* What a link of any site may carry, and what is also passed around bare. */
typedef enum
{
  PAYLOAD_NONE,
  PAYLOAD_FOREIGN,
  PAYLOAD_JSON, /* in base64 */
  PAYLOAD_FPUZZLES,
  PAYLOAD_SUDOKUPAD,
  PAYLOAD_CELLS,
} PayloadKind;

typedef struct
{
  const char *start;
  PayloadKind kind;
  const char *program; /* for those that Nonet cannot read */
} Payload;

static const Payload payloads[] = {
  { "SCv", PAYLOAD_FOREIGN, "sudoku.coach" },
  { "N4IgZg9g", PAYLOAD_FOREIGN, "SudokuMaker" },
  { "N4Ig", PAYLOAD_FPUZZLES, NULL },
  { "eyJ", PAYLOAD_JSON, NULL }, /* “{"” */
  { "eyA", PAYLOAD_JSON, NULL }, /* “{ ” */
  { "ewo", PAYLOAD_JSON, NULL },
  { "ew0", PAYLOAD_JSON, NULL },
  { "fpuz", PAYLOAD_SUDOKUPAD, NULL },
  { "scl", PAYLOAD_SUDOKUPAD, NULL },
  { "ctc", PAYLOAD_SUDOKUPAD, NULL },
  { "scf", PAYLOAD_SUDOKUPAD, NULL },
};

static const char *
skip_scheme (const char *link)
{
  const char *rest = nonet_ascii_skip (link, "https://");

  return rest != NULL ? rest : nonet_ascii_skip (link, "http://");
}

/* A link may lack its scheme. */
static const char *
find_host (const char *link)
{
  const char *rest = skip_scheme (link);

  return rest != NULL ? rest : link;
}

static const Site *
find_site (const char *link)
{
  const char *host = find_host (link);
  const char *end = host + strspn (host, ALPHANUMERIC ".-");

  if ((*end != '/' && *end != '?') || !g_ascii_isgraph (end[1]))
    return NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (sites); i++)
    {
      gssize start = (end - host) - (gssize)strlen (sites[i].host);

      if (start >= 0 && (start == 0 || host[start - 1] == '.') &&
          nonet_ascii_skip (host + start, sites[i].host) != NULL &&
          g_strstr_len (end, MARKER_REACH, sites[i].marker) != NULL)
        return &sites[i];
    }

  return NULL;
}

/* Where the host of a web link ends, or NULL if @link is none. Without a scheme it needs a path. */
static const char *
skip_host (const char *link)
{
  const char *host = find_host (link);
  const char *end = host + strspn (host, ALPHANUMERIC ".-");
  const char *dot = g_strrstr_len (host, end - host, ".");

  if (host != link)
    return end;

  return dot != NULL && g_ascii_isalpha (dot[1]) && g_ascii_isalpha (dot[2]) && *end == '/' ? end
                                                                                            : NULL;
}

/* The payload that starts right at @text. */
static Payload
match_payload (const char *text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (payloads); i++)
    if (g_str_has_prefix (text, payloads[i].start) &&
        strnlen (text, SHORTEST_PAYLOAD) == SHORTEST_PAYLOAD &&
        strspn (text, PAYLOAD_CHARACTERS) >= SHORTEST_PAYLOAD)
      return (Payload){ text, payloads[i].kind, payloads[i].program };

  return (Payload){ 0 };
}

/* A word of a path may start like one of SudokuPad's ids by chance, but is not as long. */
static Payload
match_part (const char *part)
{
  Payload payload = match_payload (part);
  gsize length = strspn (part, "123456789,%Cc" NONET_SYMBOLS_BLANK); /* “%2C” is a comma */

  if (length > NONET_CELLS / 2 && strcspn (part, NONET_SYMBOLS_GIVEN) < length)
    return (Payload){ part, PAYLOAD_CELLS, NULL };

  if (payload.kind == PAYLOAD_SUDOKUPAD && strcspn (part, "-_. ") < 2 * (gsize)SHORTEST_PAYLOAD)
    return (Payload){ 0 };

  return payload;
}

static Payload
find_payload (const char *link)
{
  const char *rest = nonet_ascii_skip (link, "nonet:");
  Payload payload = { 0 };

  if (rest != NULL && g_ascii_isgraph (*rest))
    return (Payload){ rest + strspn (rest, "/"), PAYLOAD_JSON, NULL };

  if ((rest = nonet_ascii_skip (link, "sudokupad://puzzle/")) != NULL)
    return (Payload){ rest, PAYLOAD_SUDOKUPAD, NULL };

  if ((rest = skip_host (link)) == NULL)
    return match_payload (link);

  for (int i = 0; i < MAX_PARTS && payload.kind == PAYLOAD_NONE; i++)
    {
      rest += strcspn (rest, PART_STARTS " \t");
      if (*rest == '\0' || g_ascii_isspace (*rest))
        break;

      payload = match_part (++rest);
    }

  return payload;
}

static gboolean
is_link (const char *text)
{
  return find_payload (text).kind != PAYLOAD_NONE || find_site (text) != NULL;
}

/* A few words may come first, but no comment sign, and nothing as long as a puzzle. */
static const char *
find_link (const char *line)
{
  const char *colon = memchr (line, ':', strnlen (line, NONET_CELLS));

  if (g_ascii_isalpha (*line) && is_link (line))
    return line;

  if (colon == NULL || *line == '#' || g_str_has_prefix (line, "//"))
    return NULL;

  for (const char *c = line + 1; *c != '\0' && c - line < NONET_CELLS; c++)
    if (!g_ascii_isalnum (c[-1]) && (skip_scheme (c) != NULL || g_str_has_prefix (c, "nonet:e")) &&
        is_link (c))
      return c;

  return NULL;
}

/* A space may be a “+” of the payload, so it ends a link only before the next one. */
static gsize
measure_link (const char *link)
{
  const char *end = link;

  while (*(end += strcspn (end, "<>\"\t ")) == ' ' && skip_scheme (end + 1) == NULL)
    end++;

  while (end[-1] == ' ')
    end--;

  return end - link;
}

/* Reads either alphabet, with or without padding, up to the first other character. */
static NonetPuzzle *
read_base64 (NonetReaderState *state, const char *payload, GError **error)
{
  g_autoptr (GString) base64 = g_string_new (NULL);
  g_autoptr (JsonNode) node = NULL;
  g_autofree char *bytes = NULL;
  NonetJsonScanner scanner = { 0 };
  const char *end;
  gsize length;

  for (; nonet_ascii_is_among (*payload, ALPHANUMERIC "+/-_ "); payload++)
    g_string_append_c (base64, *payload);

  g_strdelimit (base64->str, "- ", '+');
  g_strdelimit (base64->str, "_", '/');
  g_string_append (base64, "AAA");
  bytes = (char *)g_base64_decode (base64->str, &length);

  /* That filling, and any words after the link, decode to noise after the object. */
  g_utf8_validate_len (bytes, length, &end);
  if (!nonet_json_scanner_feed (&scanner, bytes, end - bytes, &length, error))
    return NULL;

  node = nonet_json_parse (bytes, length, error);

  return node != NULL ? nonet_format_read_any_json (state, node, error) : NULL;
}

/* Cells between commas make a line of their own, without the other parts. */
static gboolean
read_parts (NonetReaderState *state, char *line, GError **error)
{
  char *comma = strchr (line, ',');

  if (comma != NULL && strcspn (comma + 1, ", ") <= 1)
    {
      comma[strcspn (comma, " ")] = '\0';
      while (comma > line && comma[-1] != ' ')
        comma--;

      line = comma;
    }

  return nonet_text_read_line (state, line, error);
}

/* The other parts may be its solution or its regions, or name rules that it cannot hold. */
static NonetPuzzle *
read_cells (NonetReaderState *state, const char *link, GError **error)
{
  g_autofree char *parts = nonet_url_decode (skip_host (link));
  g_autoptr (GRegex) ending = g_regex_new (ENDING, 0, 0, NULL);
  g_autofree char *line = NULL;

  g_strdelimit (parts, " ", '\0');
  line =
      g_regex_replace_literal (ending, g_strdelimit (parts, PART_STARTS, ' '), -1, 0, "", 0, NULL);

  if (nonet_json_search_check_name (parts, error) && !read_parts (state, line, error) &&
      *error == NULL)
    nonet_link_refuse_any (link, error);

  return NULL;
}

static NonetPuzzle *
read_link (NonetReaderState *state, const char *link, GError **error)
{
  g_auto (NonetUrl) url = { 0 };
  g_autofree char *decoded = NULL;
  const Site *site = find_site (link);
  Payload payload = find_payload (link);

  if (site != NULL && site->read != NULL)
    {
      nonet_url_init (&url, find_host (link));
      return site->read (&url, error);
    }

  if (payload.kind == PAYLOAD_CELLS)
    return read_cells (state, link, error);

  if (site != NULL || payload.kind == PAYLOAD_FOREIGN)
    return nonet_link_refuse_program (site != NULL ? site->program : payload.program, error);

  decoded = nonet_url_decode (payload.start != NULL ? payload.start : link);
  if (payload.kind == PAYLOAD_JSON)
    return read_base64 (state, decoded, error);

  g_strdelimit (decoded, "?&#", '\0');

  return payload.kind == PAYLOAD_SUDOKUPAD ? nonet_sudokupad_read_id (decoded, error)
                                           : nonet_fpuzzles_read_payload (decoded, error);
}

static gboolean
link_goes_on (const GString *link, const char *line)
{
  return !is_link (line);
}

/* Only a link that makes no sense on its own is taken to go on in the next lines. */
static NonetPuzzle *
read_wrapped_link (NonetReaderState *state, GString *link, GError **error)
{
  g_autoptr (GError) failure = NULL;
  NonetPuzzle *puzzle = read_link (state, link->str, &failure);
  gsize length = link->len;

  if (g_error_matches (failure, NONET_ERROR, NONET_ERROR_MALFORMED) &&
      !nonet_source_join_wrapped (state->source, link, LINK_CHARACTERS, link_goes_on, error))
    return NULL;

  if (link->len > length)
    return read_link (state, link->str, error);

  if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));

  return puzzle;
}

static gboolean
link_recognize (const NonetReaderState *state, const char *text)
{
  return find_link (text) != NULL;
}

/* If reading on fails, that replaces @error. */
static gboolean
is_at_end (NonetSource *source, GError **error)
{
  GError *failure = NULL;
  const char *text;
  gsize length;

  if (nonet_source_has_failed (source))
    return FALSE;

  if (nonet_source_peek (source, &text, &length, &failure))
    return text == NULL;

  g_clear_error (error);
  g_propagate_error (error, failure);

  return FALSE;
}

static NonetPuzzle *
link_read (NonetReaderState *state, const char *text, GError **error)
{
  const char *start = find_link (text);
  gsize length = measure_link (start);
  g_autoptr (GString) link = NULL;
  NonetPuzzle *puzzle;

  if (!nonet_source_check_length (length, error))
    {
      nonet_source_skip_line (state->source);
      return NULL;
    }

  link = g_string_new_len (start, (gssize)length);
  nonet_source_skip (state->source, start + length - text);

  puzzle = read_wrapped_link (state, link, error);

  /* A link that is all there is needs no line number. */
  if (*error != NULL && state->line == 1 && is_at_end (state->source, error))
    state->line = 0;

  return puzzle;
}

char *
nonet_link_from_puzzle (const NonetPuzzle *puzzle)
{
  g_autoptr (JsonNode) node = nonet_json_from_puzzle (puzzle, NULL);
  g_autofree char *json = json_to_string (node, FALSE);
  g_autofree char *payload = g_base64_encode ((const guchar *)json, strlen (json));

  /* The alphabet for addresses, without padding, needs no escapes. */
  g_strdelimit (payload, "+", '-');
  g_strdelimit (payload, "/", '_');
  g_strdelimit (payload, "=", '\0');

  return g_strconcat ("nonet:", payload, NULL);
}

NonetPuzzle *
nonet_link_refuse_short (GError **error)
{
  nonet_error_malformed (error,
                         _ ("This short link does not hold its puzzle, which would have to "
                            "be fetched from the network. Use the long link, which has the whole "
                            "puzzle in its address and runs to hundreds of characters."));
  return NULL;
}

NonetPuzzle *
nonet_link_refuse_program (const char *program, GError **error)
{
  nonet_error_malformed (error,
                         _ ("Nonet cannot read this link of %s. Export the puzzle there as 81 "
                            "digits, or as an f-puzzles or SudokuPad link."),
                         program);
  return NULL;
}

gboolean
nonet_link_refuse_any (const char *text, GError **error)
{
  const char *link = strstr (text, "://") != NULL ? strstr (text, "http") : text;
  const char *end = link != NULL ? skip_host (link) : NULL;
  g_autofree char *host = NULL;
  g_autofree char *shown = NULL;

  if (end == NULL || end == find_host (link))
    return FALSE;

  host = g_ascii_strdown (find_host (link), end - find_host (link));
  shown = nonet_error_dup_quoted (host);
  nonet_link_refuse_program (strstr (end, "penpa") != NULL ? "Penpa+" : shown, error);

  return TRUE;
}

const NonetFormat nonet_format_link = {
  .recognize = link_recognize,
  .read = link_read,
};
