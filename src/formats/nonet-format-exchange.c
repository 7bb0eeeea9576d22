/* Sudoku Exchange: its links, with 81 digits or runs that each stand for a digit and some blanks,
 * and the games that it saves in a browser.
 */

#include "config.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-ascii.h"
#include "formats/nonet-format.h"
#include "formats/nonet-json-loose.h"
#include "formats/nonet-link.h"

#define MAX_VALUES 16

static const char runs[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

static gboolean
read_digits (const char *text, guint8 givens[NONET_CELLS], GError **error)
{
  gsize count = 0;

  for (; *text != '\0'; text++)
    if (g_ascii_isdigit (*text) && count++ < NONET_CELLS)
      givens[count - 1] = *text - '0';

  return nonet_symbols_check_count (count, error);
}

gboolean
nonet_exchange_read_runs (const char **text, guint8 givens[NONET_CELLS], GError **error)
{
  gsize count = 0;

  for (; count < NONET_CELLS && **text != '\0' && strchr (runs, **text) != NULL; ++*text)
    {
      gsize run = strchr (runs, **text) - runs;

      givens[count] = run % 10;
      count += 1 + run / 10;
    }

  return nonet_symbols_check_count (count, error);
}

/* Such as “11D5,12T34N7C2”: a row and a column, then a digit, notes of two kinds, or a colour. */
static void
read_snapshot (const char *text, NonetPuzzlePosition *position)
{
  g_auto (GStrv) items = g_strsplit (text, ",", NONET_CELLS + 1);

  for (char **item = items; *item != NULL; item++)
    {
      int cell;
      char kind = '\0';

      if (strspn (*item, NONET_SYMBOLS_GIVEN) != 2)
        return;

      cell = nonet_cell_at ((*item)[0] - '1', (*item)[1] - '1');
      for (const char *c = *item + 2; g_ascii_isalnum (*c); c++)
        if (g_ascii_isalpha (*c))
          kind = *c;
        else if (kind == 'D')
          position->entries[cell] = *c - '0';
        else if (kind == 'T' || kind == 'N')
          position->candidates[cell] |= nonet_digits_of (*c - '0');
    }
}

/* Whichever value has the form of a snapshot is one. */
static void
find_snapshot (const NonetUrl *url, NonetPuzzlePosition *position)
{
  g_autofree char *query = nonet_url_decode (url->query);
  g_auto (GStrv) parts = g_strsplit (query, "&", MAX_VALUES);

  for (char **part = parts; *part != NULL; part++)
    if (strchr (*part, '=') != NULL && !g_str_has_prefix (*part, "s=") &&
        !g_str_has_prefix (*part, "amp;s="))
      read_snapshot (strchr (*part, '=') + 1, position);
}

NonetPuzzle *
nonet_exchange_read_link (const NonetUrl *url, GError **error)
{
  g_autofree char *value = nonet_url_get_word (url, "s");
  g_auto (NonetAssembly) assembly = nonet_assembly_begin ();
  const char *rest = value;
  gboolean read;

  if (value == NULL)
    return nonet_link_refuse_short (error);

  g_strdelimit (value, "._-", '0');
  if (strlen (value) >= NONET_CELLS)
    read = read_digits (value, assembly.givens, error);
  else
    read = nonet_exchange_read_runs (&rest, assembly.givens, error) &&
           (nonet_ascii_has_only (rest, "0,") ||
            nonet_error_malformed (error, _ ("The link has more than 81 cells.")));

  find_snapshot (url, &assembly.position);

  return read ? nonet_assembly_finish (&assembly, error) : NULL;
}

static gboolean
save_recognize (JsonObject *object)
{
  return nonet_json_loose_text (json_object_get_member (object, "initialDigits")) != NULL;
}

static NonetPuzzle *
save_read (JsonObject *object, GError **error)
{
  const char *snapshot = nonet_json_loose_text (json_object_get_member (object, "currentSnapshot"));
  g_auto (NonetAssembly) assembly = nonet_assembly_begin ();

  if (!read_digits (json_object_get_string_member (object, "initialDigits"), assembly.givens,
                    error))
    return NULL;

  if (snapshot != NULL)
    read_snapshot (snapshot, &assembly.position);

  return nonet_assembly_finish (&assembly, error);
}

const NonetFormat nonet_format_exchange = {
  .recognize_json = save_recognize,
  .read_json = save_read,
};
