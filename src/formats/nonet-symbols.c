#include "config.h"

#include "formats/nonet-symbols.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"

/* In bytes. Normalizing takes time and memory out of all proportion on a huge line. */
#define MAX_TYPESET_LINE 4096

static void
append_plain (GString *plain, gunichar c)
{
  GUnicodeType type = g_unichar_type (c);

  if (c >= 0x2500 && c <= 0x257f) /* box drawing */
    g_string_append_c (plain, g_utf8_strchr ("│┃║┆┇┊┋╎╏", -1, c) != NULL ? '|' : '+');
  else if (c == 0xb7 || c == 0x2022) /* middle dot, bullet */
    g_string_append_c (plain, '.');
  else if (type == G_UNICODE_DASH_PUNCTUATION || c == 0x2212) /* minus */
    g_string_append_c (plain, '-');
  else if (type == G_UNICODE_INITIAL_PUNCTUATION || type == G_UNICODE_FINAL_PUNCTUATION)
    g_string_append_c (plain, '"');
  else if (type != G_UNICODE_FORMAT)
    g_string_append_unichar (plain, c);
}

/* Lost characters are blanks if just so many cells are missing, and otherwise spaces, unless they
 * make a word. A spreadsheet needs no counting, since there a space is a blank.
 */
static void
replace_lost (GString *plain)
{
  int n_cells = 0;

  for (const char *c = plain->str; *c != '\0'; c++)
    n_cells += nonet_symbol_is_cell (*c) || nonet_symbol_is_lost (c);

  if ((n_cells == NONET_SIDE || n_cells == NONET_CELLS) && strpbrk (plain->str, ",;\t") == NULL)
    g_string_replace (plain, NONET_SYMBOL_LOST, ".", 0);
  else if (strstr (plain->str, NONET_SYMBOL_LOST NONET_SYMBOL_LOST) == NULL)
    g_string_replace (plain, NONET_SYMBOL_LOST, " ", 0);
}

char *
nonet_symbols_make_plain (const char *text)
{
  g_autofree char *normal = NULL;
  GString *plain;

  if (g_str_is_ascii (text) || strlen (text) > MAX_TYPESET_LINE)
    return NULL;

  /* This undoes no-break spaces, full-width digits, and dots typeset as an ellipsis. */
  normal = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  plain = g_string_new (NULL);

  for (text = normal; *text != '\0'; text = g_utf8_next_char (text))
    append_plain (plain, g_utf8_get_char (text));

  replace_lost (plain);

  return g_string_free (plain, FALSE);
}

gboolean
nonet_symbols_refuse_cell (int index, GError **error)
{
  return nonet_error_malformed (error, _ ("Cell %d is neither a digit nor a blank."), index + 1);
}

gboolean
nonet_symbols_check_count (gsize n_cells, GError **error)
{
  return n_cells == NONET_CELLS ||
         nonet_error_malformed (error,
                                ngettext ("The puzzle has %d cell, but needs 81.",
                                          "The puzzle has %d cells, but needs 81.", n_cells),
                                (int)MIN (n_cells, G_MAXINT));
}

gboolean
nonet_symbols_check_side (int side, GError **error)
{
  if (side != NONET_SIDE)
    g_set_error (error, NONET_ERROR, NONET_ERROR_BAD_RULES,
                 _ ("This puzzle is %dx%d, but Nonet plays only 9x9."), side, side);

  return side == NONET_SIDE;
}
