/* The symbols that stand for cells in plain text, and the errors about how many there are. */

#pragma once

#include "core/nonet-grid.h"
#include "formats/nonet-ascii.h"

#define NONET_SYMBOLS_GIVEN "123456789"
#define NONET_SYMBOLS_BLANK ".0-*_Xx"
#define NONET_SYMBOLS_CELL NONET_SYMBOLS_GIVEN NONET_SYMBOLS_BLANK
/* What NonetSource makes of a byte that is not UTF-8. */
#define NONET_SYMBOL_LOST "\ufffd"

static inline gboolean
nonet_symbol_is_given (char c)
{
  return c >= '1' && c <= '9';
}

static inline gboolean
nonet_symbol_is_cell (char c)
{
  return g_ascii_isdigit (c) || c == '.' || nonet_ascii_is_among (c, NONET_SYMBOLS_BLANK);
}

static inline gboolean
nonet_symbol_is_lost (const char *text)
{
  return strncmp (text, NONET_SYMBOL_LOST, strlen (NONET_SYMBOL_LOST)) == 0;
}

/* 0 for a blank. Blanks come at random, so a branch would be slow. */
static inline int
nonet_symbol_get_digit (char c)
{
  return nonet_symbol_is_given (c) * (c - '0');
}

/* A typeset line as it would be typed: with plain spaces, digits, dots, dashes and bars. NULL if it
 * needs no change.
 */
char *nonet_symbols_make_plain (const char *text);

/* Says that the cell at @index, from 0, is no symbol. Returns FALSE. */
gboolean nonet_symbols_refuse_cell (int index, GError **error);
/* They fail for all but 81, and for all but 9. */
gboolean nonet_symbols_check_count (gsize n_cells, GError **error);
gboolean nonet_symbols_check_side (int side, GError **error);
