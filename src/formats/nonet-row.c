#include "config.h"

#include "formats/nonet-row.h"

#include "formats/nonet-ascii.h"
#include "formats/nonet-symbols.h"
#include "formats/nonet-words.h"

#define PLAIN_SEPARATORS " \t|,;\"[]!"
#define RULING_BLANKS "-*_~#" /* which also underline titles */

/* With this many cells, a line is taken for a whole puzzle. */
#define MIN_CELLS_OF_PUZZLE 16
/* With fewer, a line that has anything else is taken for prose. */
#define MIN_CELLS_AMONG_PROSE 7
#define LARGEST_SIDE 25

/* A line as one cut sees it. */
typedef struct
{
  NonetWord words[MIN_CELLS_OF_PUZZLE];
  int width;   /* up to a remark */
  int n_cells; /* among those */
} View;

static View
look (const char *text, NonetCut cut)
{
  View view;
  int count = nonet_words_cut (text, cut, view.words, MIN_CELLS_OF_PUZZLE);
  int n_stored = MIN (count, MIN_CELLS_OF_PUZZLE);
  NonetWord blank = nonet_words_find_blank (view.words, MIN (count, NONET_SIDE + 1));

  view.width = count;
  for (int i = MIN (n_stored - 1, NONET_SIDE + 1); i >= NONET_SIDE; i--)
    if (nonet_word_starts_remark (view.words[i], blank))
      view.width = i;

  view.n_cells = nonet_words_count_cells (view.words, MIN (view.width, n_stored));

  return view;
}

static int
measure_misfit (const View *view)
{
  return ABS (view->width - NONET_SIDE) + 2 * (view->width - view->n_cells);
}

/* Cut into symbols, each “-1” would be two cells. */
static gboolean
has_minus_one (const char *text)
{
  View view = look (text, NONET_CUT_WORDS);

  for (int i = 0; i < MIN (view.width, MIN_CELLS_OF_PUZZLE) && view.n_cells + 1 >= view.width; i++)
    if (nonet_word_equal (view.words[i], (NonetWord){ "-1", 2 }))
      return TRUE;

  return FALSE;
}

/* The cut that comes nearest to nine cells. */
static View
look_closest (const char *text)
{
  View best = look (text, NONET_CUT_SYMBOLS);

  if (strstr (text, "-1") != NULL && has_minus_one (text))
    return look (text, NONET_CUT_WORDS);

  for (NonetCut cut = NONET_CUT_WORDS; cut < NONET_N_CUTS && measure_misfit (&best) > 0; cut++)
    {
      View view = look (text, cut);

      if (measure_misfit (&view) < measure_misfit (&best))
        best = view;
    }

  return best;
}

/* The number in a word such as “3” or “c3”, or else -1. */
static int
get_number (NonetWord word)
{
  gboolean is_named = word.length > 1 && g_ascii_isalpha (word.start[word.length - 2]);

  if (is_named)
    return g_ascii_digit_value (word.start[word.length - 1]);

  return word.length > 0 && g_ascii_isdigit (word.start[0])
             ? nonet_word_get_digit (word, (NonetWord){ 0 })
             : -1;
}

static gboolean
counts_up (const View *view)
{
  const NonetWord *last_nine = view->words + CLAMP (view->width - NONET_SIDE, 0, 1);
  int first = view->width >= NONET_SIDE ? get_number (last_nine[0]) : -1;

  for (int i = 0; i < NONET_SIDE; i++)
    if (first < 0 || get_number (last_nine[i]) != first + i)
      return FALSE;

  return TRUE;
}

static gboolean
is_larger_side (int width)
{
  return width == 12 || width == 16 || width == LARGEST_SIDE;
}

/* Larger sizes go on from 9 with letters, or with numbers that stand apart. */
static gboolean
parse_foreign (const char *text, NonetRow *row)
{
  int n_symbols = 0;
  int n_letters = 0;
  int n_words = 0;
  int length = 0;
  int longest = 0;
  int width;

  for (; *text != '\0'; text++)
    {
      gboolean is_symbol = g_ascii_isalpha (*text) || nonet_symbol_is_cell (*text);

      if ((!is_symbol && strchr (PLAIN_SEPARATORS, *text) == NULL) || n_symbols > 2 * LARGEST_SIDE)
        return FALSE;

      length = is_symbol ? length + 1 : 0;
      longest = MAX (longest, length);
      n_symbols += is_symbol;
      n_letters += is_symbol && !nonet_symbol_is_cell (*text);
      n_words += length == 1;
    }

  width = longest == 2 ? n_words : n_symbols;
  if (!is_larger_side (width) || (longest != 2 && n_letters == 0 && width < MIN_CELLS_OF_PUZZLE))
    return FALSE;

  /* A row with neither can only go on with a square that has begun. */
  row->kind = longest == 2 || n_letters > 0 ? NONET_ROW_FOREIGN : NONET_ROW_OTHER;
  row->width = width;

  return TRUE;
}

static gboolean
is_date (const char *text)
{
  return (g_pattern_match_simple ("20?\?-?\?-??", text) && strspn (text, G_CSET_DIGITS) == 4) ||
         g_pattern_match_simple ("??.??.20??", text);
}

/* A map may name its regions A to I. Nine different letters name the columns. */
static gboolean
parse_letters (NonetRow *row)
{
  NonetWord words[NONET_SIDE];
  gboolean repeats = FALSE;

  if (!nonet_ascii_has_only (row->text, "ABCDEFGHIabcdefghi" NONET_WORDS_SEPARATORS) ||
      nonet_words_cut (row->text, NONET_CUT_SYMBOLS, words, NONET_SIDE) != NONET_SIDE)
    return FALSE;

  for (int i = 1; i < NONET_SIDE; i++)
    repeats |= nonet_word_equal (words[i], words[i - 1]);

  row->kind = repeats ? NONET_ROW_CELLS : NONET_ROW_OTHER;
  row->width = NONET_SIDE;

  return TRUE;
}

/* Digits whose blanks are spaces, perhaps after a letter that names the row. */
static gboolean
is_spaced_out (const char *text, const View *view)
{
  const char *cells = text + strspn (text, " ");
  gboolean has_letter = g_ascii_isalpha (cells[0]) && strchr (cells, '|') != NULL;

  /* A bar after each cell makes a table, whose width is plain. */
  if (g_pattern_match_simple ("*|*|*|*|*|*", text) && strstr (text, "||") == NULL)
    return FALSE;

  return view->width < NONET_SIDE && nonet_ascii_has_only (cells + has_letter, "123456789 |") &&
         (strstr (text, "  ") != NULL || strlen (text) == NONET_SIDE ||
          g_pattern_match_simple ("*|???|*", text));
}

static gboolean
has_empty_field (const View *view)
{
  for (int i = 0; i < MIN (view->width, MIN_CELLS_OF_PUZZLE); i++)
    if (view->words[i].length == 0)
      return TRUE;

  return FALSE;
}

static char
find_blank (const char *text, const View *view)
{
  const char *ruling = strpbrk (text, RULING_BLANKS);

  if (nonet_ascii_has_only (text, NONET_WORDS_SEPARATORS) || has_empty_field (view))
    return ' ';

  return *(ruling != NULL ? ruling : "");
}

/* A line without a digit or a dot is decoration, unless the grid writes its blanks so. */
static gboolean
parse_ruling (NonetRow *row, const View *view)
{
  const char *text = row->text;
  gboolean has_label = view->width == NONET_SIDE + 1 && view->words[0].length == 1 &&
                       g_ascii_isalpha (*view->words[0].start);

  if (strpbrk (text, G_CSET_DIGITS) != NULL || has_label ||
      (strstr (text, "---") == NULL &&
       !nonet_ascii_has_only (text, "+=" RULING_BLANKS NONET_WORDS_SEPARATORS)))
    return FALSE;

  row->kind = NONET_ROW_BORDER;
  row->blank = find_blank (text, view);

  if (row->blank == ' ' ? view->width >= NONET_SIDE || is_spaced_out (text, view)
                        : view->width == NONET_SIDE && strpbrk (text, "+=") == NULL &&
                              (strstr (text, "---") == NULL || strchr (text, '|') == NULL ||
                               strstr (text, " | ") != NULL))
    {
      /* No one decorates with a list. */
      row->kind = strchr (text, '[') != NULL && view->width == NONET_SIDE ? NONET_ROW_CELLS
                                                                          : NONET_ROW_VOID;
      row->width = view->width >= NONET_SIDE ? view->width : 0;
    }

  return TRUE;
}

static int
count_letters (const char *text)
{
  int count = 0;

  for (; *text != '\0'; text++)
    count += nonet_ascii_is_letter (*text);

  return count;
}

static void
parse_cells (NonetRow *row, const char *bare)
{
  View view = look_closest (row->text);
  gboolean is_about_nine =
      view.width >= NONET_SIDE && view.width <= NONET_SIDE + 2 && view.n_cells >= NONET_SIDE - 1;

  if (parse_ruling (row, &view) || (!is_about_nine && parse_foreign (bare, row)))
    return;

  /* A title in a spreadsheet. */
  if (has_empty_field (&view) && strpbrk (row->text, G_CSET_DIGITS) == NULL &&
      count_letters (row->text) > 1)
    return;

  if (is_spaced_out (row->text, &view))
    {
      row->kind = NONET_ROW_CELLS;
      row->blank = ' ';
      row->is_plain = FALSE;
    }
  else if (view.width < MIN_CELLS_OF_PUZZLE && view.width - view.n_cells <= 3 &&
           (row->is_plain || view.n_cells >= MIN_CELLS_AMONG_PROSE))
    {
      row->kind = NONET_ROW_CELLS;
      row->width = view.width;
      row->blank = find_blank (row->text, &view);
      row->counts_up = counts_up (&view);
    }
}

/* Whether @text has too many cells in a stretch, or too many commas, to be a row of any size. */
static gboolean
is_too_long (const char *text)
{
  int n_commas = 0;
  int stretch = 0;

  for (; *text != '\0' && stretch <= LARGEST_SIDE && n_commas <= LARGEST_SIDE; text++)
    {
      stretch = *text == '.' || g_ascii_isdigit (*text) ? stretch + 1 : 0;
      n_commas += *text == ',';
    }

  return *text != '\0';
}

/* Large collections are made of such rows, which need none of the care that others do. */
static gboolean
parse_bare (const char *line, NonetRow *row)
{
  if (strspn (line, "." G_CSET_DIGITS) != NONET_SIDE || line[NONET_SIDE] != '\0')
    return FALSE;

  row->kind = NONET_ROW_CELLS;
  row->width = NONET_SIDE;
  row->is_plain = TRUE;
  row->is_number = strchr (line, '.') == NULL;
  row->counts_up = strstr (G_CSET_DIGITS, line) != NULL;
  g_strlcpy (row->text, line, sizeof row->text);

  return TRUE;
}

static void
erase (char *text, const char *part)
{
  char *found = strstr (text, part);

  if (found != NULL)
    memmove (found, found + strlen (part), strlen (found + strlen (part)) + 1);
}

NonetRow
nonet_row_parse (const char *line)
{
  NonetRow row = { .kind = NONET_ROW_OTHER };
  char whole[NONET_ROW_MAX_TEXT];
  const char *bare;
  const char *rest;

  if (parse_bare (line, &row) || strnlen (line, sizeof whole) == sizeof whole || is_too_long (line))
    return row;

  g_strlcpy (whole, line, sizeof whole);
  memset (whole, ' ', whole[0] == '>' ? strspn (whole, "> ") : 0); /* as mail quotes */
  erase (whole, "[code]");                                         /* as forums quote */
  erase (whole, "[/code]");
  nonet_words_drop_remark (whole);
  bare = whole + strspn (whole, " \t");
  g_strlcpy (row.text, whole, sizeof row.text);
  if ((*bare == '\0' && strcmp (whole, line) != 0 && strchr (whole, '\t') == NULL) ||
      is_date (bare) || parse_letters (&row))
    return row;

  rest = nonet_words_skip_label (whole);
  if (rest != whole && strpbrk (rest, "." G_CSET_DIGITS) == NULL && strchr (whole, '[') == NULL)
    {
      parse_foreign (bare, &row);
      return row;
    }

  g_strlcpy (row.text, rest, sizeof row.text);
  row.is_number = nonet_ascii_has_only (bare, G_CSET_DIGITS);
  row.is_plain = nonet_ascii_has_only (line, G_CSET_DIGITS NONET_SYMBOLS_BLANK PLAIN_SEPARATORS);
  row.has_title = rest != whole && strpbrk (whole, "[({") == NULL;
  parse_cells (&row, bare);

  /* A row of candidates may start with the sign of a comment. */
  if (*bare == '#' && !nonet_words_has_hash_blanks (bare) &&
      nonet_words_cut (bare, NONET_CUT_GROUPS, NULL, 0) != NONET_SIDE)
    row.kind = NONET_ROW_OTHER;

  return row;
}
