/* The 9 x 9 grid: its cells, and sets of cells and of digits.
 *
 * Cells are numbered 0 to 80 in reading order. Digits are 1 to 9, and 0 is an empty cell.
 */

#pragma once

#include <glib.h>

#define NONET_SIDE 9
#define NONET_CELLS 81
#define NONET_NO_CELL (-1)

/* Bit d - 1 stands for the digit d. */
typedef guint16 NonetDigits;

/* Bit n stands for cell n. Never store one in a gboolean: test it against 0. */
__extension__ typedef unsigned __int128 NonetCells;

#define NONET_ALL_DIGITS ((NonetDigits)0x1ff)
#define NONET_ALL_CELLS (((NonetCells)1 << NONET_CELLS) - 1)

/* Where the baseline processor cannot count bits, the compiler's builtin is a call to a library.
 * Where it can, the compiler knows this idiom and uses the instruction.
 */
static inline int
nonet_count_bits (guint64 bits)
{
  bits -= (bits >> 1) & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
  bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f;

  return (int)((bits * 0x0101010101010101) >> 56);
}

static inline int
nonet_cell_at (int row, int column)
{
  return row * NONET_SIDE + column;
}

static inline int
nonet_cell_row (int cell)
{
  return cell / NONET_SIDE;
}

static inline int
nonet_cell_column (int cell)
{
  return cell % NONET_SIDE;
}

static inline int
nonet_cell_box (int cell)
{
  return nonet_cell_row (cell) / 3 * 3 + nonet_cell_column (cell) / 3;
}

/* The empty set for 0. */
static inline NonetDigits
nonet_digits_of (int digit)
{
  return (NonetDigits)((1U << digit) >> 1);
}

static inline gboolean
nonet_digits_has (NonetDigits digits, int digit)
{
  return (digits & nonet_digits_of (digit)) != 0;
}

static inline int
nonet_digits_count (NonetDigits digits)
{
  /* In four copies side by side, every fourth bit is a different digit. A product adds those up. */
  const guint64 fourths = 0x111111111;
  guint64 spread = ((guint64)(digits & NONET_ALL_DIGITS) * 0x8040201) & fourths;

  return (int)((spread * fourths) >> 32) & 0xf;
}

/* The lowest digit, or 0 for the empty set. */
static inline int
nonet_digits_first (NonetDigits digits)
{
  return __builtin_ffs (digits);
}

static inline NonetCells
nonet_cells_of (int cell)
{
  return (NonetCells)1 << cell;
}

static inline gboolean
nonet_cells_has (NonetCells cells, int cell)
{
  return (gboolean)((cells >> cell) & 1);
}

static inline int
nonet_cells_count (NonetCells cells)
{
  return nonet_count_bits ((guint64)cells) + nonet_count_bits ((guint64)(cells >> 64));
}

/* Cheaper than a count, on processors that have no instruction for one. */
static inline gboolean
nonet_cells_are_several (NonetCells cells)
{
  return (cells & (cells - 1)) != 0;
}

/* The lowest cell, or NONET_NO_CELL for the empty set. */
static inline int
nonet_cells_first (NonetCells cells)
{
  if ((guint64)cells != 0)
    return __builtin_ctzll ((guint64)cells);

  return cells != 0 ? 64 + __builtin_ctzll ((guint64)(cells >> 64)) : NONET_NO_CELL;
}

/* The cells that share an edge with one of @cells, less @cells themselves. */
static inline NonetCells
nonet_cells_neighbors (NonetCells cells)
{
  const NonetCells left = NONET_ALL_CELLS / NONET_ALL_DIGITS; /* every ninth bit */
  const NonetCells right = left << (NONET_SIDE - 1);
  NonetCells around = (cells << NONET_SIDE) | (cells >> NONET_SIDE);

  around |= ((cells & ~right) << 1) | ((cells & ~left) >> 1);

  return around & NONET_ALL_CELLS & ~cells;
}

/* Whether edges join all of @cells into one piece. */
static inline gboolean
nonet_cells_are_connected (NonetCells cells)
{
  NonetCells reached = cells & -cells;
  NonetCells next;

  while ((next = nonet_cells_neighbors (reached) & cells) != 0)
    reached |= next;

  return reached == cells;
}

/* Loops that declare an int and step it through a copy of a set, lowest first. The outer loop of
 * each only holds the copy and runs once, so break and continue work as usual.
 */
/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name to declare */
#define NONET_FOREACH_CELL(cell, cells)                                                            \
  for (NonetCells cell##_rest = (cells); cell##_rest != 0; cell##_rest = 0)                        \
    for (int cell; (cell = nonet_cells_first (cell##_rest)) >= 0; cell##_rest &= cell##_rest - 1)

#define NONET_FOREACH_DIGIT(digit, digits)                                                         \
  for (NonetDigits digit##_rest = (digits); digit##_rest != 0; digit##_rest = 0)                   \
    for (int digit; (digit = nonet_digits_first (digit##_rest)) > 0;                               \
         digit##_rest &= digit##_rest - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline int
nonet_digits_sum (NonetDigits digits)
{
  int sum = 0;

  NONET_FOREACH_DIGIT (digit, digits)
    sum += digit;

  return sum;
}

/* Writes @digits in ascending order, such as "147". Returns @text. */
static inline char *
nonet_digits_to_text (NonetDigits digits, char text[NONET_SIDE + 1])
{
  char *end = text;

  NONET_FOREACH_DIGIT (digit, digits)
    *end++ = (char)('0' + digit);

  *end = '\0';

  return text;
}

/* Reads any of the digits 1 to 9. FALSE if @text has anything else. */
static inline gboolean
nonet_digits_from_text (NonetDigits *digits, const char *text)
{
  for (*digits = 0; *text >= '1' && *text <= '9'; text++)
    *digits |= nonet_digits_of (*text - '0');

  return *text == '\0';
}

/* The cells of @grid that hold @digit; with 0, the empty ones. */
static inline NonetCells
nonet_grid_find (const guint8 grid[NONET_CELLS], int digit)
{
  const guint64 ones = 0x0101010101010101;
  const guint64 low_bits = ones * 0x7f;
  NonetCells cells = grid[NONET_CELLS - 1] == digit;

  /* Eight cells at a time: a byte that matches becomes 0, then 1, and a product gathers those. */
  for (int first = NONET_CELLS - 1 - 8; first >= 0; first -= 8)
    {
      guint64 bytes;

      memcpy (&bytes, grid + first, sizeof bytes);
      bytes = GUINT64_FROM_LE (bytes) ^ ones * (guint8)digit;
      bytes = ~(((bytes & low_bits) + low_bits) | bytes | low_bits) >> 7;
      cells = cells << 8 | bytes * 0x0102040810204080 >> 56;
    }

  return cells;
}

/* The cells in which @grid has a digit, and @other has another or none. */
static inline NonetCells
nonet_grid_diff (const guint8 grid[NONET_CELLS], const guint8 other[NONET_CELLS])
{
  NonetCells cells = 0;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    if (grid[cell] != 0 && grid[cell] != other[cell])
      cells |= nonet_cells_of (cell);

  return cells;
}

/* The digits that @grid holds in @cells. */
static inline NonetDigits
nonet_grid_collect (const guint8 grid[NONET_CELLS], NonetCells cells)
{
  NonetDigits digits = 0;

  NONET_FOREACH_CELL (cell, cells)
    digits |= nonet_digits_of (grid[cell]);

  return digits;
}

/* Writes @grid as a string of 81 characters, with a dot for an empty cell. */
void nonet_grid_to_text (const guint8 grid[NONET_CELLS], char text[NONET_CELLS + 1]);
/* Reads exactly 81 digits and dots. FALSE for any other @text, which may change some of @grid. */
gboolean nonet_grid_from_text (guint8 grid[NONET_CELLS], const char *text);
/* The same, of text that need not end there. */
gboolean nonet_grid_from_bytes (guint8 grid[NONET_CELLS], const char bytes[NONET_CELLS]);
