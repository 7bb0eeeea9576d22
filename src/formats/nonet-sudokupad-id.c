/* The id in a link of SudokuPad, whose first letters name the form of the rest. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-format.h"
#include "formats/nonet-lz-string.h"
#include "formats/nonet-sites.h"
#include "formats/nonet-sudokupad-notation.h"

/* An id below this length that does not decode has its prefix by chance. */
#define SHORT_ID_LENGTH 20
/* Each mend decodes the whole payload again. */
#define MAX_MENDS 64
#define MAX_MENDED_LENGTH 8192
#define MAX_MENDED_TEXT 32768

typedef NonetPuzzle *(*ReadFunc) (const char *payload, GError **error);

static NonetPuzzle *
read_scl (const char *payload, GError **error)
{
  g_autofree char *text = nonet_lz_string_decompress (payload, error);
  g_autoptr (JsonNode) root = text != NULL ? nonet_sudokupad_notation_parse (text, error) : NULL;

  return root != NULL ? nonet_format_read_json (root, error) : NULL;
}

/* Takes the text up to the next lone star into @place, and returns what follows. */
static const char *
read_scf_text (const char *flags, char **place)
{
  GString *text = g_string_new (NULL);

  for (; *flags != '\0' && (flags[0] != '*' || flags[1] == '*'); flags += *flags == '*' ? 2 : 1)
    g_string_append_c (text, *flags);

  g_free (*place);
  *place = g_string_free (text, text->len == 0);

  return flags;
}

static NonetPuzzle *
read_scf (const char *text, GError **error)
{
  g_auto (NonetAssembly) assembly = { 0 };

  nonet_assembly_init (&assembly);
  if (!nonet_exchange_read_runs (&text, assembly.givens, error))
    return NULL;

  while (*text != '\0' && *text != ' ')
    switch (*text++)
      {
      case '*':
        break;
      case 'x':
        nonet_assembly_add_diagonals (&assembly);
        break;
      case 'w':
        nonet_assembly_lack (&assembly, _ ("Windoku"));
        break;
      case 't':
        text = read_scf_text (text, &assembly.title);
        break;
      case 'a':
        text = read_scf_text (text, &assembly.author);
        break;
      default:
        nonet_error_malformed (error, _ ("The link has more than 81 cells, or an unknown flag."));
        return NULL;
      }

  return nonet_assembly_finish (&assembly, error);
}

static NonetPuzzle *
read_classic (const char *payload, GError **error)
{
  nonet_error_malformed (error, _ ("Nonet cannot read SudokuPad’s old “classic” links."));
  return NULL;
}

static gboolean
unpacks_to_little (const char *payload)
{
  g_autofree char *text = nonet_lz_string_decompress (payload, NULL);

  return text != NULL && strlen (text) <= MAX_MENDED_TEXT;
}

/* Some services merge “//” in a path. A wrong place for the second slash yields no JSON. */
static NonetPuzzle *
read_mended (ReadFunc read, const char *payload)
{
  const char *slash = strchr (payload, '/');
  NonetPuzzle *puzzle = NULL;

  for (int i = 0; i < MAX_MENDS && slash != NULL && puzzle == NULL; i++)
    {
      g_autofree char *mended = g_strdup_printf ("%.*s/%s", (int)(slash - payload), payload, slash);

      if (unpacks_to_little (mended))
        puzzle = read (mended, NULL);

      slash = strchr (slash + 1, '/');
    }

  return puzzle;
}

static NonetPuzzle *
read_form (ReadFunc read, const char *id, const char *payload, GError **error)
{
  g_autoptr (GError) failure = NULL;
  NonetPuzzle *puzzle = read (payload, &failure);

  if (g_error_matches (failure, NONET_ERROR, NONET_ERROR_MALFORMED))
    {
      if (strlen (id) < SHORT_ID_LENGTH)
        return nonet_sites_refuse_short_link (error);

      if (strlen (id) < MAX_MENDED_LENGTH)
        puzzle = read_mended (read, payload);
    }

  if (puzzle == NULL)
    g_propagate_error (error, g_steal_pointer (&failure));

  return puzzle;
}

NonetPuzzle *
nonet_sudokupad_read_id (const char *id, GError **error)
{
  static const struct
  {
    const char *prefix;
    ReadFunc read;
  } forms[] = {
    { "fpuzzles", nonet_fpuzzles_read_payload },
    { "fpuz", nonet_fpuzzles_read_payload },
    { "scl", read_scl },
    { "ctc", read_scl },
    { "scf", read_scf },
    { "classic", read_classic },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    if (g_str_has_prefix (id, forms[i].prefix))
      return read_form (forms[i].read, id, id + strlen (forms[i].prefix), error);

  return nonet_sites_refuse_short_link (error);
}

NonetPuzzle *
nonet_sudokupad_read_link (const NonetAddress *address, GError **error)
{
  g_autofree char *id = nonet_address_get_value (address, "puzzleid");
  const char *path = address->path;

  if (g_ascii_strncasecmp (path, "sudoku/", strlen ("sudoku/")) == 0)
    path += strlen ("sudoku/");

  return nonet_sudokupad_read_id (id != NULL ? id : path, error);
}
