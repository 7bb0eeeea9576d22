/* The two strings of the killer forums: JSudoku's “3x3::k:…” and “SumoCueV1…”. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-ascii.h"
#include "formats/nonet-assembly.h"
#include "formats/nonet-format.h"

#define SUMOCUE "SumoCueV1"
#define HEAD_FIELDS 3 /* the size, the flags and “k” */
#define SUM_FACTOR 256
#define LONGEST_ENTRY 6

typedef gboolean (*ParseFunc) (NonetAssembly *assembly, const char *text, GError **error);

static gboolean
fail_at (gsize cell, GError **error)
{
  return nonet_error_malformed (error, _ ("Entry %d of the killer string is damaged."),
                                (int)cell + 1);
}

/* -1 if there is none up to @most. */
static int
take_number (const char **text, guint most)
{
  char *end = NULL;
  guint64 number = g_ascii_isdigit (**text) ? g_ascii_strtoull (*text, &end, 10) : G_MAXUINT64;

  if (number > most)
    return -1;

  *text = end;
  return (int)number;
}

static gboolean
parse_head (NonetAssembly *assembly, const char **text, GError **error)
{
  int columns = take_number (text, G_MAXUINT8);
  int rows;
  g_autofree char *flags = NULL;

  *text = strchr (*text, 'x') + 1;
  rows = take_number (text, G_MAXUINT8);
  *text = strchr (*text, ':') + 1;
  flags = g_strndup (*text, strcspn (*text, ":"));
  *text += strlen (flags) + strlen (":k:");

  if (g_str_equal (flags, "d"))
    nonet_assembly_add_diagonals (assembly);
  else if (*flags != '\0')
    nonet_assembly_lack (assembly, flags);

  return MIN (columns, rows) > 0 ? nonet_symbols_check_side (columns * rows, error)
                                 : fail_at (0, error);
}

/* Each number is a cage's sum times 256, plus an id. */
static gboolean
parse_jsudoku (NonetAssembly *assembly, const char *text, GError **error)
{
  int numbers[NONET_CELLS];
  int sums[NONET_CELLS] = { 0 };
  guint8 labels[NONET_CELLS];

  if (!parse_head (assembly, &text, error) ||
      !nonet_symbols_check_count (
          nonet_ascii_count (text, ":") + (*text != '\0' && !g_str_has_suffix (text, ":")), error))
    return FALSE;

  nonet_labels_init (labels);
  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      int first = 0;

      numbers[cell] = take_number (&text, G_MAXUINT16);
      if (numbers[cell] < 0 || (*text != '\0' && *text++ != ':'))
        return fail_at (cell, error);

      while (numbers[first] != numbers[cell])
        first++;

      if (numbers[cell] >= SUM_FACTOR)
        labels[cell] = first;

      sums[first] = numbers[cell] / SUM_FACTOR;
    }

  nonet_assembly_add_cages (assembly, labels, sums);

  return TRUE;
}

/* “=sum” starts a cage and “+cell” joins one. In a jigsaw, “Jregion” follows. */
static gboolean
parse_sumocue (NonetAssembly *assembly, const char *text, GError **error)
{
  gboolean jigsaw = strchr (text, 'J') != NULL;
  gboolean killer = FALSE;
  int sums[NONET_CELLS] = { 0 };
  guint8 labels[NONET_CELLS];

  text += strlen (SUMOCUE);
  if (*text == 'D')
    nonet_assembly_add_diagonals (assembly);

  text += *text == 'D';
  if (!nonet_symbols_check_count (nonet_ascii_count (text, "=+"), error))
    return FALSE;

  nonet_labels_init (labels);
  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      char sign = *text++;
      int number = take_number (&text, NONET_CELLS - 1);
      int region = nonet_cell_box (cell);

      if (jigsaw)
        region = *text != '\0' && *text++ == 'J' ? take_number (&text, NONET_SIDE - 1) : -1;

      if (number < 0 || region < 0 || (sign != '=' && sign != '+') || strchr ("=+", *text) == NULL)
        return fail_at (cell, error);

      if (sign == '+')
        nonet_labels_join (labels, cell, number);
      else
        sums[cell] = number;

      assembly->regions[cell] = region;
      killer |= sign == '+' || number > NONET_SIDE;
    }

  if (killer)
    nonet_assembly_add_cages (assembly, labels, sums);
  else
    for (int cell = 0; cell < NONET_CELLS; cell++)
      assembly->givens[cell] = sums[cell];

  return TRUE;
}

/* Once the last entry has begun, only a short line can be the rest of it. */
static gboolean
lacks_entries (gsize begun, const char *line)
{
  return begun < NONET_CELLS || (begun == NONET_CELLS && strlen (line) <= LONGEST_ENTRY);
}

static gboolean
jsudoku_goes_on (const GString *word, const char *line)
{
  return lacks_entries (nonet_ascii_count (word->str, ":") - HEAD_FIELDS + 1, line);
}

static gboolean
sumocue_goes_on (const GString *word, const char *line)
{
  return lacks_entries (nonet_ascii_count (word->str, "=+"), line);
}

static void
remove_spaces (GString *word)
{
  gsize kept = 0;

  for (gsize i = 0; i < word->len; i++)
    if (!g_ascii_isspace (word->str[i]))
      word->str[kept++] = word->str[i];

  g_string_truncate (word, kept);
}

static gboolean
killer_recognize (const NonetReaderState *state, const char *text)
{
  const char *rest = text + strspn (text, G_CSET_DIGITS);

  if (rest == text || *rest != 'x')
    return g_str_has_prefix (text, SUMOCUE);

  rest += 1 + strspn (rest + 1, G_CSET_DIGITS);
  if (*rest++ != ':')
    return FALSE;

  while (g_ascii_isalpha (*rest))
    rest++;

  return g_str_has_prefix (rest, ":k:");
}

static NonetPuzzle *
killer_read (NonetReaderState *state, const char *text, GError **error)
{
  g_autoptr (GString) word = g_string_new (text);
  g_auto (NonetAssembly) assembly = nonet_assembly_begin ();
  gboolean sumocue = g_str_has_prefix (text, SUMOCUE);
  ParseFunc parse = sumocue ? parse_sumocue : parse_jsudoku;

  nonet_source_skip_line (state->source);
  if (!nonet_source_join_wrapped (state->source, word,
                                  sumocue ? G_CSET_DIGITS "=+J " : G_CSET_DIGITS ": ",
                                  sumocue ? sumocue_goes_on : jsudoku_goes_on, error))
    return NULL;

  remove_spaces (word);

  return parse (&assembly, word->str, error) ? nonet_assembly_finish (&assembly, error) : NULL;
}

const NonetFormat nonet_format_killer = {
  .recognize = killer_recognize,
  .read = killer_read,
};
