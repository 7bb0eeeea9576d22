#include "config.h"

#include "formats/nonet-progress.h"

#include "formats/nonet-symbols.h"

/* The fields of “:technique:digits:cells:removed:…”. */
#define LIBRARY_CELLS 3
#define LIBRARY_REMOVED 4

/* A plus marks a digit that the player placed. */
static void
read_placed (NonetFinds *finds, const char *text)
{
  for (int cell = 0; cell < NONET_CELLS && *text != '\0'; cell++, text++)
    if (text[0] == '+' && nonet_symbol_is_given (text[1]))
      {
        nonet_finds_get_position (finds)->entries[cell] = *++text - '0';
        nonet_finds_remove_candidates (finds, cell, 0);
      }
}

/* Each is a digit, a row and a column. */
static void
read_removed (NonetFinds *finds, const char *text)
{
  for (; strspn (text += strspn (text, " "), NONET_SYMBOLS_GIVEN) == 3; text += 3)
    nonet_finds_remove_candidates (finds, nonet_cell_at (text[1] - '1', text[2] - '1'),
                                   nonet_digits_of (text[0] - '0'));
}

void
nonet_progress_read_library (NonetFinds *finds, const char *text)
{
  g_auto (GStrv) fields = g_strsplit (text, ":", LIBRARY_REMOVED + 2);
  guint count = g_strv_length (fields);

  if (count > LIBRARY_CELLS)
    read_placed (finds, fields[LIBRARY_CELLS]);
  if (count > LIBRARY_REMOVED)
    read_removed (finds, fields[LIBRARY_REMOVED]);
}

/* “I017” puts a 7 in cell 1, and “E78007” removes that candidate from cell 78. */
gboolean
nonet_progress_read_move (NonetFinds *finds, const char *text)
{
  gsize length = text[0] == 'I' || text[0] == 'E' ? strspn (text + 1, G_CSET_DIGITS) : 0;
  int cell;

  if (length != (text[0] == 'I' ? 3 : 5) || g_ascii_isgraph (text[length + 1]))
    return FALSE;

  cell = 10 * (text[1] - '0') + text[2] - '0';
  if (cell >= NONET_CELLS)
    return FALSE;

  if (text[0] == 'I')
    nonet_finds_get_position (finds)->entries[cell] = text[length] - '0';
  else
    nonet_finds_remove_candidates (finds, cell, nonet_digits_of (text[length] - '0'));

  return TRUE;
}

void
nonet_progress_read_state (NonetFinds *finds, int row, const char *text)
{
  if (strspn (text, "." G_CSET_DIGITS) != NONET_SIDE)
    return;

  for (int column = 0; column < NONET_SIDE; column++)
    nonet_finds_get_position (finds)->entries[nonet_cell_at (row, column)] =
        nonet_symbol_get_digit (text[column]);
}

void
nonet_progress_read_marks (NonetFinds *finds, int row, const char *text)
{
  g_auto (GStrv) lists = g_strsplit (text, ",", NONET_SIDE + 1);
  NonetDigits digits;

  for (int column = 0; column < NONET_SIDE && g_strv_length (lists) == NONET_SIDE; column++)
    if (nonet_digits_from_text (&digits, g_strstrip (lists[column])))
      nonet_finds_get_position (finds)->candidates[nonet_cell_at (row, column)] = digits;
}
