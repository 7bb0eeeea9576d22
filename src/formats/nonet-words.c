#include "config.h"

#include "formats/nonet-words.h"

#include "formats/nonet-ascii.h"
#include "formats/nonet-symbols.h"

#define DELIMITERS ",;\t|&"
#define PADDING " \n\"'`\\[](){}"

/* Forum posts attach signs and letters to a group of candidates. */
#define MAX_SIGNS_ON_GROUP 4
/* In bytes. */
#define MAX_LABEL 64

static int
count_char (const char *text, const char *end, char c)
{
  int count = 0;

  for (; text < end; text++)
    count += *text == c;

  return count;
}

static char
find_delimiter (const char *text, const char *end)
{
  char best = '\0';

  for (const char *c = DELIMITERS; *c != '\0'; c++)
    if (count_char (text, end, *c) > count_char (text, end, best))
      best = *c;

  return best;
}

static NonetWord
trim (const char *start, const char *end, const char *padding)
{
  while (start < end && nonet_ascii_is_among (*start, padding))
    start++;
  while (start < end && nonet_ascii_is_among (end[-1], padding))
    end--;

  return (NonetWord){ start, (int)(end - start) };
}

/* What is outside the brackets of a list, or the frame of a table, is no field. */
static NonetWord
find_fields (const char *text, char delimiter)
{
  const char *open = strchr (text, '[');
  const char *close = strrchr (text, ']');
  NonetWord all = trim (text, text + strlen (text), " ");
  int n_bars = count_char (all.start, all.start + all.length, '|');

  if (open != NULL && close != NULL && open < close)
    return (NonetWord){ open, (int)(close - open) };

  /* Eight bars part nine cells, and four frame three boxes. */
  if (delimiter == '|' && (n_bars > NONET_SIDE || (n_bars > 4 && n_bars < NONET_SIDE - 1)))
    {
      all.length -= all.start[all.length - 1] == '|';
      if (all.start[0] == '|')
        all = (NonetWord){ all.start + 1, all.length - 1 };
    }

  return all;
}

static int
cut_fields (const char *text, NonetWord *words, int most)
{
  char delimiter = find_delimiter (text, text + strlen (text));
  NonetWord all = find_fields (text, delimiter);
  const char *end = all.start + all.length;
  int count = 0;

  if (delimiter == '\0')
    return nonet_words_cut (text, NONET_CUT_SYMBOLS, words, most);

  for (text = all.start; text <= end; count++)
    {
      const char *stop = memchr (text, delimiter, end - text);

      if (stop == NULL)
        stop = end;
      if (count < most)
        words[count] = trim (text, stop, PADDING "\t");

      /* In a list, an empty string is as plain a blank as 0. */
      if (count < most && words[count].length == 0 && *all.start == '[' &&
          memchr (text, '"', stop - text) != NULL)
        words[count] = (NonetWord){ "0", 1 };

      text = stop + 1;
    }

  return count;
}

/* The “1.” that numbers a row is one symbol. */
static gsize
measure_symbol (const char *text, gboolean is_first)
{
  if (is_first && g_ascii_isdigit (text[0]) && text[1] == '.' && text[2] == ' ')
    return 2;

  return g_utf8_next_char (text) - text;
}

int
nonet_words_cut (const char *text, NonetCut cut, NonetWord *words, int most)
{
  const char *separators = cut == NONET_CUT_GROUPS ? " \t|" : NONET_WORDS_SEPARATORS;
  int count = 0;

  if (cut == NONET_CUT_FIELDS)
    return cut_fields (text, words, most);

  for (; *(text += strspn (text, separators)) != '\0'; count++)
    {
      gsize length =
          cut == NONET_CUT_SYMBOLS ? measure_symbol (text, count == 0) : strcspn (text, separators);

      if (count < most)
        words[count] = (NonetWord){ text, (int)length };

      text += length;
    }

  return count;
}

gboolean
nonet_word_equal (NonetWord word, NonetWord other)
{
  return word.start != NULL && other.start != NULL && word.length == other.length &&
         memcmp (word.start, other.start, word.length) == 0;
}

static gboolean
may_be_blank (NonetWord word)
{
  for (int i = 0; i < word.length; i++)
    if (nonet_symbol_is_given (word.start[i]))
      return nonet_word_equal (word, (NonetWord){ "-1", 2 });

  return TRUE;
}

/* Boyer and Moore's vote finds the only word that can have a majority. */
NonetWord
nonet_words_find_blank (const NonetWord *words, int count)
{
  NonetWord leader = { 0 };
  int lead = 0;
  int n_voters = 0;
  int n_votes = 0;

  for (int i = 0; i < count; i++)
    if (may_be_blank (words[i]))
      {
        if (lead == 0)
          leader = words[i];

        lead += nonet_word_equal (words[i], leader) ? 1 : -1;
        n_voters++;
      }

  for (int i = 0; i < count; i++)
    n_votes += nonet_word_equal (words[i], leader);

  return n_votes >= 2 && 2 * n_votes > n_voters ? leader : (NonetWord){ 0 };
}

/* A spreadsheet may write 5 as “5.0”, and NumPy as “5.” or “5.000e+00”. */
static gboolean
is_decimal (NonetWord word)
{
  const char *end = word.start + word.length;
  const char *rest;

  if (word.length < 2 || !g_ascii_isdigit (word.start[0]) || strchr (".eE", word.start[1]) == NULL)
    return FALSE;

  rest = word.start + 1;
  if (*rest == '.')
    rest += 1 + strspn (rest + 1, "0");
  if (g_ascii_strncasecmp (rest, "e+0", 3) == 0)
    rest += 2 + strspn (rest + 2, "0");

  return rest == end;
}

int
nonet_word_get_digit (NonetWord word, NonetWord blank)
{
  if ((word.length == 1 && nonet_symbol_is_cell (word.start[0])) || is_decimal (word))
    return nonet_symbol_get_digit (word.start[0]);

  /* No slip of the finger makes one of these. */
  if (nonet_word_equal (word, (NonetWord){ "null", 4 }) ||
      nonet_word_equal (word, (NonetWord){ "None", 4 }))
    return 0;

  return nonet_word_equal (word, blank) ? 0 : -1;
}

NonetDigits
nonet_word_get_group (NonetWord word)
{
  NonetDigits digits = 0;

  /* Nine cells are a row. */
  if (word.length == NONET_SIDE && strspn (word.start, NONET_SYMBOLS_CELL) >= NONET_SIDE &&
      !g_str_has_prefix (word.start, "123456789"))
    return 0;

  for (int i = 0; i < word.length; i++)
    {
      int digit = nonet_symbol_get_digit (word.start[i]);

      if (word.start[i] == '0' || word.start[i] == '.' || nonet_digits_has (digits, digit))
        return 0;

      digits |= nonet_digits_of (digit);
    }

  return word.length - nonet_digits_count (digits) <= MAX_SIGNS_ON_GROUP ? digits : 0;
}

int
nonet_words_count_cells (const NonetWord *words, int count)
{
  NonetWord blank = nonet_words_find_blank (words, count);
  int n_cells = 0;

  for (int i = 0; i < count; i++)
    n_cells += words[i].length == 0 || nonet_word_get_digit (words[i], blank) >= 0 ||
               nonet_word_get_group (words[i]) != 0;

  return n_cells;
}

/* Whether two different letters stand together anywhere before @end, as they do in no cell. */
static gboolean
has_prose (const char *text, const char *end)
{
  for (; text < end; text = g_utf8_next_char (text))
    {
      const char *next = g_utf8_next_char (text);

      if (next < end && nonet_ascii_is_letter (*text) && nonet_ascii_is_letter (*next) &&
          g_unichar_tolower (g_utf8_get_char (text)) != g_unichar_tolower (g_utf8_get_char (next)))
        return TRUE;
    }

  return FALSE;
}

gboolean
nonet_word_starts_remark (NonetWord word, NonetWord blank)
{
  const char *rest = word.start + word.length;

  if (word.length == 0 || g_ascii_isdigit (word.start[0]) ||
      !nonet_ascii_is_among (word.start[-1], NONET_WORDS_SEPARATORS) || word.start[0] == '.' ||
      nonet_word_equal (word, blank) ||
      (word.length > 1 && nonet_word_get_digit (word, blank) == 0))
    return FALSE;

  return has_prose (word.start, rest + strlen (rest)) ||
         (nonet_ascii_has_only (rest, NONET_WORDS_SEPARATORS) && may_be_blank (word) &&
          nonet_word_get_digit (word, blank) < 0);
}

static gboolean
opens_remark (const char *text)
{
  static const char *const signs[] = { "//", "/*", "<-", "<=", "←", "% ", "\\\\" };

  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++)
    if (g_str_has_prefix (text, signs[i]))
      return text[0] != '%' || nonet_ascii_is_letter (text[2]);

  /* As in “(4 givens)”. */
  if (text[0] == '(' && g_ascii_isdigit (text[1]) && text[2] == ' ')
    return g_ascii_islower (text[3]) && g_ascii_islower (text[4]) && text[3] != 'n';

  /* “#12” is a group of candidates. */
  return text[0] == '#' && !nonet_symbol_is_given (text[1]);
}

gboolean
nonet_words_has_hash_blanks (const char *text)
{
  const char *hash = strchr (text, '#');
  const char *after_label = text + (*text != '\0');

  return hash != NULL && (hash != text || strchr (after_label, '#') != NULL) &&
         nonet_ascii_has_only (after_label, "#123456789" NONET_WORDS_SEPARATORS);
}

void
nonet_words_drop_remark (char *text)
{
  if (nonet_words_has_hash_blanks (text))
    return;

  for (char *c = text; *(c += strcspn (c, "#/<%(\\\xe2")) != '\0'; c++)
    if ((c == text || *c == '#' || nonet_ascii_is_among (c[-1], NONET_WORDS_SEPARATORS)) &&
        opens_remark (c))
      {
        *c = '\0';
        return;
      }
}

/* A name up to the sign that gives it a value, as in “int grid[9][9] =” or “np.array(”. */
static const char *
skip_name (const char *text)
{
  gsize reach = strnlen (text, MAX_LABEL);
  const char *sign = memchr (text, '=', reach);
  int n_symbols = 0;

  for (const char *c = text; sign == NULL && c < text + reach; c++)
    if (nonet_ascii_is_among (*c, ":([{"))
      sign = c;

  if (sign == NULL || (!has_prose (text, sign) && *sign != '='))
    return text;

  for (const char *c = text; c < sign; c++)
    n_symbols += g_ascii_isdigit (*c) || nonet_ascii_is_among (*c, ".,|");

  return n_symbols <= 4 ? sign + 1 : text;
}

/* The number of “Row 1” or “r1” stays, to be checked against those of the other rows. */
static const char *
skip_word (const char *text)
{
  const char *end = text;
  g_autofree char *word = NULL;

  while (nonet_ascii_is_letter (*end))
    end++;

  if (g_ascii_tolower (*text) == 'r' && g_ascii_isdigit (text[1]))
    return end;

  if (!has_prose (text, end) || end - text > MAX_LABEL)
    return text;

  /* A word that comes again, or is one of nine, may be a blank. */
  word = g_strndup (text, end - text);
  if (strstr (end, word) != NULL || nonet_words_cut (text, NONET_CUT_WORDS, NULL, 0) == NONET_SIDE)
    return text;

  return end;
}

const char *
nonet_words_skip_label (const char *text)
{
  const char *start = text;

  while (text - start < MAX_LABEL)
    {
      const char *first = text + strspn (text, " \t\"'{|*$>");
      const char *rest = nonet_ascii_is_letter (*first) ? skip_name (first) : first;

      if (rest == first && (first == text || first[-1] != '{'))
        rest = skip_word (first);
      if (rest == first)
        break;

      text = rest;
    }

  return text;
}
