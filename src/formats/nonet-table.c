#include "config.h"

#include "formats/nonet-table.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-ascii.h"
#include "formats/nonet-columns.h"
#include "formats/nonet-symbols.h"
#include "formats/nonet-words.h"

/* Of a row: its cells, labels on both sides, and a spreadsheet's margins. */
#define MAX_WORDS 16
/* A map has 72 pairs of like neighbours at least, and a puzzle none. */
#define MIN_LIKE_NEIGHBORS 50
/* In a map with a few slips. */
#define MAX_REGION_SIZE 12

/* The rows as one cut sees them. */
typedef struct
{
  NonetWord words[NONET_SIDE][MAX_WORDS];
  int counts[NONET_SIDE];
  int margin; /* how many words stand before the cells */
} Rows;

/* What came of one way to read the rows. */
typedef struct
{
  NonetTable table;
  int misfit; /* how far it is from fitting */
  int bad_row;
  GError *error;
} Attempt;

void
nonet_table_clear (NonetTable *self)
{
  g_clear_pointer (&self->marks, g_free);
}

gboolean
nonet_table_check_width (int width, GError **error)
{
  return width == NONET_SIDE ||
         nonet_error_malformed (error,
                                ngettext ("The row has %d cell, but needs 9.",
                                          "The row has %d cells, but needs 9.", width),
                                width);
}

gboolean
nonet_table_has_clash (const guint8 digits[NONET_CELLS], NonetCells among)
{
  g_autoptr (NonetRules) classic = nonet_rules_new_classic ();

  return (nonet_rules_find_clashes (classic, digits) & among) != 0;
}

gboolean
nonet_table_is_map (const guint8 digits[NONET_CELLS])
{
  int sizes[NONET_SIDE + 1] = { 0 };
  guint8 n_blanks = 0;
  int n_like = 0;

  /* Most grids are puzzles, whose blanks tell. Compilers count these 80 cells 16 at a time. */
  for (int cell = 0; cell < NONET_CELLS - 1; cell++)
    n_blanks += digits[cell] == 0;

  if (n_blanks > MAX_REGION_SIZE)
    return FALSE;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      if (++sizes[digits[cell]] > MAX_REGION_SIZE)
        return FALSE;

      n_like += cell > 0 && digits[cell] == digits[cell - 1];
      n_like += cell >= NONET_SIDE && digits[cell] == digits[cell - NONET_SIDE];
    }

  return n_like >= MIN_LIKE_NEIGHBORS;
}

/* A few groups among blanks are slips of the finger. */
static gboolean
has_marks (const NonetWord cells[NONET_CELLS])
{
  int n_groups = 0;
  int n_others = 0;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      int count = nonet_digits_count (nonet_word_get_group (cells[cell]));

      n_groups += count > 1;
      n_others += count == 0;
    }

  return n_groups >= NONET_SIDE || (n_groups > 1 && n_groups > n_others);
}

/* Among candidates, a lone digit is a given only if no cell that it sees still lists it. */
static void
find_givens (NonetTable *self)
{
  g_autoptr (NonetRules) classic = nonet_rules_new_classic ();
  const NonetDigits *listed = self->marks->candidates;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      gboolean is_given = nonet_digits_count (listed[cell]) == 1 && self->marks->entries[cell] == 0;

      NONET_FOREACH_CELL (peer, is_given ? classic->peers[cell] : 0)
        is_given &= (listed[peer] & listed[cell]) == 0;

      self->digits[cell] = is_given ? nonet_digits_first (listed[cell]) : 0;
    }
}

static gboolean
read_letters (NonetTable *self, const NonetWord cells[NONET_CELLS])
{
  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      int digit = cells[cell].length == 1 ? g_ascii_tolower (*cells[cell].start) - 'a' + 1 : 0;

      if (digit < 1 || digit > NONET_SIDE)
        return FALSE;

      self->digits[cell] = digit;
    }

  return nonet_table_is_map (self->digits);
}

/* Returns the cells that are none. */
static NonetCells
read_cells (NonetTable *self, const NonetWord cells[NONET_CELLS])
{
  NonetWord blank = nonet_words_find_blank (cells, NONET_CELLS);
  NonetCells bad = 0;

  if (read_letters (self, cells))
    return 0;

  if (has_marks (cells))
    self->marks = g_new0 (NonetPuzzlePosition, 1);

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      NonetDigits group = self->marks != NULL ? nonet_word_get_group (cells[cell]) : 0;
      int digit = nonet_word_get_digit (cells[cell], blank);

      /* Among other blanks, one empty field is a digit that was lost, but several are meant. */
      if (digit < 0 && cells[cell].length == 0)
        digit = nonet_word_get_digit (
            cells[cell],
            nonet_words_find_blank (cells + cell - nonet_cell_column (cell), NONET_SIDE));

      self->digits[cell] = MAX (digit, 0);
      if (digit < 0 && group == 0)
        bad |= nonet_cells_of (cell);

      if (group != 0)
        self->marks->candidates[cell] = group;
      if (group != 0 && cells[cell].length == 2 && cells[cell].start[0] == 'u')
        self->marks->entries[cell] = nonet_digits_first (group);
    }

  if (self->marks != NULL)
    find_givens (self);

  return bad;
}

/* The character that orders a label such as “A”, “1.” or “#1”, or 0. */
static int
get_label (const Rows *rows, int row, int index)
{
  NonetWord word = index < rows->counts[row] ? rows->words[row][index] : (NonetWord){ 0 };

  if (word.length == 2 && word.start[0] == '#')
    return word.start[1];

  if (word.length > 1 && g_ascii_isdigit (word.start[0]))
    return nonet_word_get_digit (word, (NonetWord){ 0 }) >= 0 ? word.start[0] : 0;

  return word.length == 1 ? word.start[0] : 0;
}

/* The rows whose word at @index does not count on from the row above; J may follow H. Bit n stands
 * for row n.
 */
static guint
find_miscounts (const Rows *rows, int index)
{
  int direction = get_label (rows, 0, index) == '9' || get_label (rows, 8, index) == '1' ? -1 : 1;
  guint miscounts = 0;

  for (int row = 1; row < NONET_SIDE; row++)
    {
      int above = get_label (rows, row - 1, index);
      int label = get_label (rows, row, index);

      if (label != above + direction &&
          (g_ascii_tolower ((char)above) != 'h' || label != above + 2))
        miscounts |= 1U << row;
    }

  return miscounts;
}

static gboolean
has_labels (const Rows *rows, int index)
{
  int n_long = 0;

  for (int row = 0; row < NONET_SIDE; row++)
    n_long += rows->counts[row] > NONET_SIDE;

  return n_long > NONET_SIDE / 2 && nonet_count_bits (find_miscounts (rows, index)) <= 2;
}

static void
gather_cells (const Rows *rows, NonetWord cells[NONET_CELLS])
{
  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      int row = nonet_cell_row (cell);
      int index = rows->margin + nonet_cell_column (cell);

      cells[cell] = index < rows->counts[row] ? rows->words[row][index] : (NonetWord){ "0", 1 };
    }
}

/* Takes away what follows the ninth cell, if it is a label or a remark. */
static void
drop_ends (Rows *rows)
{
  int end = rows->margin + NONET_SIDE;
  gboolean has_end_labels = find_miscounts (rows, end) == 0;
  NonetWord cells[NONET_CELLS];
  NonetWord blank;

  gather_cells (rows, cells);
  blank = nonet_words_find_blank (cells, NONET_CELLS);

  for (int row = 0; row < NONET_SIDE; row++)
    if (rows->counts[row] > end && ((has_end_labels && rows->counts[row] == end + 1) ||
                                    nonet_word_starts_remark (rows->words[row][end], blank)))
      rows->counts[row] = end;
}

/* A spreadsheet may have empty columns on either side, if all its rows are as long. */
static gboolean
drop_margins (Rows *rows, GError **error)
{
  int count = rows->counts[0];
  int first = count;
  int last = 0;
  int least;

  for (int row = 0; row < NONET_SIDE; row++)
    {
      if (rows->counts[row] != count || count > MAX_WORDS)
        return TRUE;

      for (int i = rows->margin; i < count; i++)
        if (rows->words[row][i].length > 0)
          {
            first = MIN (first, i);
            last = MAX (last, i);
          }
    }

  least = MAX (rows->margin, last + 1 - NONET_SIDE);
  if (least > MIN (first, count - NONET_SIDE))
    return TRUE;

  if (least < MIN (first, count - NONET_SIDE))
    return nonet_columns_refuse_shift (first - least, error);

  rows->margin = least;
  for (int row = 0; row < NONET_SIDE; row++)
    rows->counts[row] = least + NONET_SIDE;

  return TRUE;
}

static void
check_rows (Attempt *self, const Rows *rows, NonetCells bad, guint odd_rows)
{
  for (int row = NONET_SIDE - 1; row >= 0; row--)
    {
      int width = rows->counts[row] - rows->margin;
      guint bad_columns = (guint)(bad >> (row * NONET_SIDE)) & NONET_ALL_DIGITS;

      if (bad_columns == 0 && width == NONET_SIDE && (odd_rows & (1U << row)) == 0)
        continue;

      self->misfit +=
          NONET_SIDE + MIN (ABS (width - NONET_SIDE), NONET_CELLS) + nonet_count_bits (bad_columns);
      self->bad_row = row;
      g_clear_error (&self->error);

      if (bad_columns != 0)
        nonet_symbols_refuse_cell (g_bit_nth_lsf (bad_columns, -1), &self->error);
      else if (nonet_table_check_width (MAX (width, 0), &self->error))
        nonet_columns_refuse_row (&self->error);
    }
}

static gsize
count_bars (const char *text)
{
  return nonet_ascii_count (text, "|");
}

/* In a table with a bar after each cell, the rows that have more or fewer than the others. One
 * alone may look framed when it has an empty cell too many.
 */
static guint
find_odd_bars (const char *const texts[NONET_SIDE])
{
  gsize usual = count_bars (texts[count_bars (texts[0]) == count_bars (texts[1]) ? 0 : 2]);
  guint odd = 0;

  for (int row = 0; row < NONET_SIDE && usual >= NONET_SIDE - 1; row++)
    odd |= (guint)(count_bars (texts[row]) != usual) << row;

  return odd;
}

static Attempt
try_cut (const char *const texts[NONET_SIDE], NonetCut cut)
{
  Attempt self = { 0 };
  NonetWord cells[NONET_CELLS];
  guint miscounts = 0;
  Rows rows = { 0 };

  for (int row = 0; row < NONET_SIDE; row++)
    rows.counts[row] = nonet_words_cut (texts[row], cut, rows.words[row], MAX_WORDS);

  if (has_labels (&rows, 0))
    {
      rows.margin = 1;
      miscounts = find_miscounts (&rows, 0);
    }

  if (cut == NONET_CUT_FIELDS)
    miscounts |= find_odd_bars (texts);

  drop_ends (&rows);
  if (cut == NONET_CUT_FIELDS && !drop_margins (&rows, &self.error))
    return self;

  gather_cells (&rows, cells);
  check_rows (&self, &rows, read_cells (&self.table, cells), miscounts);

  return self;
}

static Attempt
try_columns (const char *const texts[NONET_SIDE])
{
  Attempt self = { 0 };

  if (!nonet_columns_read (texts, self.table.digits, &self.bad_row, &self.error))
    self.misfit = self.error != NULL ? 2 * NONET_SIDE : G_MAXINT;

  return self;
}

/* Keeps the better of the two in @best. */
static void
weigh (Attempt *best, Attempt other)
{
  Attempt worse = other.misfit < best->misfit ? *best : other;

  if (other.misfit < best->misfit)
    *best = other;

  nonet_table_clear (&worse.table);
  g_clear_error (&worse.error);
}

static gboolean
settle (Attempt *best, NonetTable *table, GError **error)
{
  if (best->error == NULL)
    {
      *table = best->table;
      return best->misfit == 0;
    }

  nonet_table_clear (&best->table);
  g_propagate_error (error, best->error);

  return FALSE;
}

/* Fails unless the rows are the items of a list, each after the same sign and a space. */
static gboolean
skip_bullets (const char *const rows[NONET_SIDE], const char *items[NONET_SIDE])
{
  char bullet = rows[0][strspn (rows[0], " ")];

  for (int row = 0; row < NONET_SIDE; row++)
    {
      const char *start = rows[row] + strspn (rows[row], " ");

      if (!g_ascii_ispunct (bullet) || start[0] != bullet || start[1] != ' ')
        return FALSE;

      items[row] = start + 2;
    }

  return TRUE;
}

gboolean
nonet_table_read_rows (NonetTable *self,
                       const char *const rows[NONET_SIDE],
                       int *bad_row,
                       GError **error)
{
  Attempt best = { .misfit = G_MAXINT };
  const char *items[NONET_SIDE];

  for (NonetCut cut = 0; cut < NONET_N_CUTS && best.misfit > 0; cut++)
    weigh (&best, try_cut (rows, cut));

  for (NonetCut cut = 0; cut < NONET_N_CUTS && best.misfit > 0 && skip_bullets (rows, items); cut++)
    weigh (&best, try_cut (items, cut));

  if (best.misfit > 0)
    weigh (&best, try_columns (rows));

  *bad_row = best.bad_row;

  return settle (&best, self, error);
}

static gboolean
check_total (int count, GError **error)
{
  static const int sides[] = { 4, 6, 12, 16, 25 };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (count == sides[i] * sides[i])
      return nonet_symbols_check_side (sides[i], error);

  return nonet_symbols_check_count (count, error);
}

static int
count_digits (const NonetWord *words, int count)
{
  int n_digits = 0;

  for (int i = 0; i < count; i++)
    n_digits +=
        words[i].length > 0 && (g_ascii_isdigit (*words[i].start) || *words[i].start == '.');

  return n_digits;
}

static Attempt
try_line (const char *text, NonetCut cut, int fewest)
{
  NonetWord words[NONET_CELLS + 1];
  int count = nonet_words_cut (text, cut, words, G_N_ELEMENTS (words));
  int n_stored = MIN (count, NONET_CELLS);
  int n_cells = nonet_words_count_cells (words, n_stored);
  Attempt self = { 0 };
  NonetCells bad = 0;

  if (n_cells < fewest || n_cells * 10 < n_stored * 9 ||
      count_digits (words, n_stored) * 10 < n_stored)
    return (Attempt){ .misfit = G_MAXINT };

  if (count > NONET_CELLS &&
      nonet_word_starts_remark (words[NONET_CELLS], nonet_words_find_blank (words, n_stored)))
    count = NONET_CELLS;

  for (int i = count; i < NONET_CELLS; i++)
    words[i] = (NonetWord){ "1", 1 };

  bad = read_cells (&self.table, words);
  self.misfit = ABS (count - NONET_CELLS) + nonet_cells_count (bad);

  if (!check_total (count, &self.error) && self.error->code == NONET_ERROR_BAD_RULES)
    self.misfit = 1;
  else if (bad != 0)
    {
      g_clear_error (&self.error);
      nonet_symbols_refuse_cell (nonet_cells_first (bad), &self.error);
    }

  return self;
}

/* Ends a row at each of the @ends in @text. FALSE unless that makes nine. */
static gboolean
split_rows (char *text, const char *ends, const char *rows[NONET_SIDE])
{
  int count = 0;

  for (gsize length; *text != '\0' && count <= NONET_SIDE; text += length)
    {
      const char *opening = ends[0] == ']' ? text + strspn (text, " \t\n,;") : text;

      length = strcspn (text, ends);
      if (opening + strspn (opening, " \t\n\"'[({") < text + length && count++ < NONET_SIDE)
        rows[count - 1] = opening;

      if (text[length] != '\0')
        text[length++] = '\0';
    }

  return count == NONET_SIDE;
}

gboolean
nonet_table_read_line (NonetTable *self, const char *text, int fewest, GError **error)
{
  static const char *const row_ends[] = { "]})", "\n", "/", ";", "|", ",", "\t", " " };
  Attempt best = { .misfit = G_MAXINT };

  for (NonetCut cut = 0; cut < NONET_N_CUTS && best.misfit > 0; cut++)
    weigh (&best, try_line (text, cut, fewest));

  /* A row too long could make up for one too short, so rows count where there are any. */
  for (gsize i = 0; i < G_N_ELEMENTS (row_ends) && best.misfit < G_MAXINT; i++)
    {
      g_autofree char *copy = g_strdup (text);
      const char *rows[NONET_SIDE];
      int bad_row;

      if (!split_rows (copy, row_ends[i], rows))
        continue;

      weigh (&best, (Attempt){ .misfit = -1 });
      if (nonet_table_read_rows (self, rows, &bad_row, error))
        return TRUE;

      /* Translators: this stands before a whole sentence that says what is wrong in the row. */
      g_prefix_error (error, _ ("Row %d: "), bad_row + 1);
      return FALSE;
    }

  return settle (&best, self, error);
}
