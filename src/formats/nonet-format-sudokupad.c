/* SudokuPad: its JSON object, which describes a drawing from which the rules have to be told, and
 * the id in its links, whose first letters name the form of the rest.
 */

#include "config.h"

#include <glib/gi18n.h>

#include "core/nonet-combinations.h"
#include "core/nonet-error.h"
#include "formats/nonet-format.h"
#include "formats/nonet-json-loose.h"
#include "formats/nonet-json-member.h"
#include "formats/nonet-link.h"
#include "formats/nonet-lz-string.h"
#include "formats/nonet-setter.h"

#define SPACE " \t\r\n"
#define PUNCTUATION "{}[],:"

/* A shorter id that does not decode is a short link, which only happens to start like a form. */
#define SHORT_ID_LENGTH 20
/* Each try at repairing a link decodes the whole payload again. */
#define MAX_REPAIRS 64
#define MAX_REPAIRED_LENGTH 8192
#define MAX_REPAIRED_TEXT 32768

static const char *const known_members[] = {
  "author",  "cages", "cellSize", "cells",  "duration", "global",    "id",     "lines", "metadata",
  "regions", "rules", "solution", "source", "title",    "underlays", "videos", NULL,
};

static int
get_coordinate (JsonNode *pairs, guint index, guint axis)
{
  return nonet_json_loose_number (
      nonet_json_loose_item (nonet_json_loose_item (pairs, index), axis));
}

static gboolean
read_cells (JsonNode *pairs, NonetCells *cells, GError **error)
{
  *cells = 0;

  for (guint i = 0; i < nonet_json_loose_length (pairs); i++)
    {
      int row = get_coordinate (pairs, i, 0);
      int column = get_coordinate (pairs, i, 1);

      if (MIN (row, column) < 0 || MAX (row, column) >= NONET_SIDE)
        return nonet_error_malformed (error,
                                      _ ("A cage or region has a cell that is not in the grid."));

      *cells |= nonet_cells_of (nonet_cell_at (row, column));
    }

  return TRUE;
}

/* Setting tools spell out houses that the puzzle has anyway, and those would fill its table. */
static void
add_house (NonetAssembly *assembly, NonetCells cells)
{
  int first = nonet_cells_first (cells);
  gboolean is_row = TRUE;
  gboolean is_column = TRUE;
  gboolean is_region = assembly->regions[first] != NONET_ASSEMBLY_NO_REGION;
  gboolean is_group = FALSE;

  NONET_FOREACH_CELL (cell, cells)
    {
      is_row &= nonet_cell_row (cell) == nonet_cell_row (first);
      is_column &= nonet_cell_column (cell) == nonet_cell_column (first);
      is_region &= assembly->regions[cell] == assembly->regions[first];
    }

  if (nonet_globals_has (assembly->globals, NONET_GLOBAL_DISJOINT_GROUPS))
    for (int place = 0; place < NONET_SIDE; place++)
      is_group |= cells == nonet_global_get_group (place);

  if (!is_row && !is_column && !is_region && !is_group)
    nonet_assembly_add_house (assembly, cells);
}

static gboolean
read_regions (NonetAssembly *assembly, JsonNode *regions, GError **error)
{
  NonetCells taken = 0;

  memset (assembly->regions, NONET_ASSEMBLY_NO_REGION, sizeof assembly->regions);

  for (guint i = 0; i < nonet_json_loose_length (regions); i++)
    {
      NonetCells cells;

      if (!read_cells (nonet_json_loose_item (regions, i), &cells, error))
        return FALSE;

      if (cells != 0 && (i >= NONET_SIDE || (cells & taken) != 0))
        add_house (assembly, cells);
      else
        NONET_FOREACH_CELL (cell, cells)
          assembly->regions[cell] = i;

      taken |= cells;
    }

  return TRUE;
}

static gboolean
is_plain_cage (JsonNode *cage)
{
  JsonNode *style = nonet_json_loose_member (cage, "style");

  return !nonet_json_loose_has (cage, "hidden") &&
         g_strcmp0 (nonet_json_loose_text (nonet_json_loose_member (cage, "type")), "disjoint") !=
             0 &&
         !nonet_json_loose_is_boolean (nonet_json_loose_member (cage, "unique"), FALSE) &&
         (!nonet_json_loose_is_set (style) ||
          g_strcmp0 (nonet_json_loose_text (style), "killer") == 0);
}

/* An outline is only a drawing, unless it has a sum or says that its digits differ. */
static void
add_cage (NonetAssembly *assembly, JsonNode *cage, NonetCells cells, JsonNode *sum)
{
  gboolean has_sum = nonet_json_loose_is_set (sum);
  gboolean unique = nonet_json_loose_is_boolean (nonet_json_loose_member (cage, "unique"), TRUE);
  int number = nonet_json_loose_number (sum);

  if (is_plain_cage (cage) && (has_sum ? number > 0 : unique))
    nonet_assembly_add_cage (assembly, cells, has_sum ? number : 0);
  else if (unique &&
           (!has_sum || (number == NONET_HOUSE_SUM && nonet_cells_count (cells) == NONET_SIDE)))
    add_house (assembly, cells);
  else
    nonet_assembly_lack (assembly, _ ("cages that are not plain killer cages"));
}

static gboolean
read_cage (NonetAssembly *assembly, JsonNode *cage, GError **error)
{
  JsonNode *value = nonet_json_loose_member (cage, "value");
  JsonNode *sum = nonet_json_loose_member (cage, "sum");
  JsonNode *shown = nonet_json_loose_is_set (value) ? value : sum;
  NonetCells cells;

  if (!read_cells (nonet_json_loose_member (cage, "cells"), &cells, error))
    return FALSE;

  if (cells == 0)
    nonet_setter_read_note (assembly, nonet_json_loose_text (value));
  else if (nonet_json_loose_is_set (sum) &&
           nonet_json_loose_number (sum) != nonet_json_loose_number (shown))
    nonet_assembly_lack (assembly, _ ("cage with several sums"));
  else
    add_cage (assembly, cage, cells, shown);

  return TRUE;
}

/* Whether @points run from the top corner in @column to the opposite corner, or back. */
static gboolean
is_diagonal (JsonNode *points, int column)
{
  guint top = get_coordinate (points, 0, 0) == 0 ? 0 : 1;

  return nonet_json_loose_length (points) == 2 && get_coordinate (points, top, 0) == 0 &&
         get_coordinate (points, top, 1) == column &&
         get_coordinate (points, 1 - top, 0) == NONET_SIDE &&
         get_coordinate (points, 1 - top, 1) == NONET_SIDE - column;
}

static void
read_lines (NonetAssembly *assembly, JsonNode *lines)
{
  for (guint i = 0; i < nonet_json_loose_length (lines); i++)
    {
      JsonNode *points = nonet_json_loose_member (nonet_json_loose_item (lines, i), "wayPoints");

      if (is_diagonal (points, 0))
        nonet_assembly_add_house (assembly, NONET_FALLING_DIAGONAL);
      else if (is_diagonal (points, NONET_SIDE))
        nonet_assembly_add_house (assembly, NONET_RISING_DIAGONAL);
      else
        nonet_setter_lack (assembly, "lines");
    }
}

/* The row or the column whose middle is at that @axis of @center, or -1. */
static int
find_line (JsonNode *center, guint axis)
{
  double line = nonet_json_loose_fraction (nonet_json_loose_item (center, axis)) - 0.5;

  return line >= 0 && line < NONET_SIDE && line == (int)line ? (int)line : -1;
}

static gboolean
is_plain_square (JsonNode *shape)
{
  return nonet_json_loose_fraction (nonet_json_loose_member (shape, "width")) == 1 &&
         nonet_json_loose_fraction (nonet_json_loose_member (shape, "height")) == 1 &&
         nonet_json_loose_fraction (nonet_json_loose_member (shape, "angle")) == 0 &&
         !nonet_json_loose_has (shape, "rounded") && !nonet_json_loose_has (shape, "text");
}

/* A coloured square that fills one cell is shading. Any other shape may be a clue. */
static void
read_underlays (NonetAssembly *assembly, JsonNode *shapes)
{
  for (guint i = 0; i < nonet_json_loose_length (shapes); i++)
    {
      JsonNode *shape = nonet_json_loose_item (shapes, i);
      JsonNode *color = nonet_json_loose_member (shape, "backgroundColor");
      int row = find_line (nonet_json_loose_member (shape, "center"), 0);
      int column = find_line (nonet_json_loose_member (shape, "center"), 1);

      if (row >= 0 && column >= 0 && is_plain_square (shape) && nonet_json_loose_is_set (color))
        nonet_setter_shade (assembly, nonet_cell_at (row, column), color);
      else
        nonet_setter_lack (assembly, "underlays");
    }
}

static void
read_global (NonetAssembly *assembly, JsonNode *keys)
{
  for (guint i = 0; i < nonet_json_loose_length (keys); i++)
    {
      const char *key = nonet_json_loose_text (nonet_json_loose_item (keys, i));

      nonet_setter_add_global (assembly, key != NULL ? key : "global");
    }
}

static gboolean
sudokupad_recognize (JsonObject *object)
{
  JsonNode *row = nonet_json_loose_item (json_object_get_member (object, "cells"), 0);
  JsonNode *cell = nonet_json_loose_item (row, 0);

  return cell != NULL && JSON_NODE_HOLDS_OBJECT (cell);
}

static NonetPuzzle *
sudokupad_read (JsonObject *object, GError **error)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_auto (NonetAssembly) assembly = nonet_assembly_begin ();
  JsonNode *rows = json_object_get_member (object, "cells");
  JsonNode *cages = json_object_get_member (object, "cages");
  JsonNode *lines = json_object_get_member (object, "lines");
  JsonNode *global = json_object_get_member (object, "global");
  JsonNode *underlays = json_object_get_member (object, "underlays");

  if (!nonet_setter_check_rows (rows, error) || !nonet_setter_check_list (cages, "cages", error) ||
      !nonet_setter_check_list (lines, "lines", error) ||
      !nonet_setter_check_list (global, "global", error) ||
      !nonet_setter_check_list (underlays, "underlays", error))
    return NULL;

  nonet_setter_read_members (&assembly, root, known_members);
  read_lines (&assembly, lines);
  read_underlays (&assembly, underlays);
  read_global (&assembly, global);

  for (int cell = 0; cell < NONET_CELLS; cell++)
    if (!nonet_json_loose_is_boolean (nonet_setter_get_cell_member (rows, cell, "given"), FALSE) &&
        !nonet_setter_read_given (&assembly, rows, cell, error))
      return NULL;

  if (!read_regions (&assembly, json_object_get_member (object, "regions"), error))
    return NULL;

  for (guint i = 0; i < nonet_json_loose_length (cages); i++)
    if (!read_cage (&assembly, nonet_json_loose_item (cages, i), error))
      return NULL;

  return nonet_assembly_finish (&assembly, error);
}

/* Before it compresses its JSON, SudokuPad shortens it and drops the quotation marks. */
typedef struct
{
  const char *word;
  const char *json;
} Abbreviation;

/* The other short keys only say how things are drawn. */
static const Abbreviation keys[] = {
  { "a", "\"arrows\"" },     { "ca", "\"cages\"" },
  { "ce", "\"cells\"" },     { "cs", "\"cellSize\"" },
  { "d", "\"duration\"" },   { "l", "\"lines\"" },
  { "o", "\"overlays\"" },   { "re", "\"regions\"" },
  { "t", "\"title\"" },      { "u", "\"underlays\"" },
  { "v", "\"value\"" },      { "vd", "\"videos\"" },
  { "wp", "\"wayPoints\"" }, { "c2", "\"backgroundColor\"" },
  { "ct", "\"center\"" },    { "w", "\"width\"" },
  { "h", "\"height\"" },     { "r", "\"rounded\"" },
  { "te", "\"text\"" },      { NULL, NULL },
};

static const Abbreviation values[] = {
  { "t", "true" },    { "f", "false" },     { "true", "true" },   { "false", "false" },
  { "null", "null" }, { "#0", "\"#000\"" }, { "#F", "\"#FFF\"" }, { NULL, NULL },
};

/* Each of these returns the text that follows what it has expanded. */
static const char *
expand_word (const char *text, GString *json)
{
  g_autofree char *word = g_strndup (text, strcspn (text, SPACE PUNCTUATION "'\""));
  const char *rest = text + strlen (word);
  const Abbreviation *known = rest[strspn (rest, SPACE)] == ':' ? keys : values;

  while (known->word != NULL && !g_str_equal (known->word, word))
    known++;

  if (known->word != NULL)
    g_string_append (json, known->json);
  else
    g_string_append_printf (json, "\"%s\"", word);

  return rest;
}

static const char *
expand_string (const char *text, GString *json)
{
  char quote = *text++;

  g_string_append_c (json, '"');
  for (; *text != quote; text++)
    {
      gboolean escaped = text[0] == '\\' && text[1] != '\0';

      if (*text == '\0')
        return text;

      text += escaped;
      if (*text == '"' || (escaped && *text != '\''))
        g_string_append_c (json, '\\');

      g_string_append_c (json, *text);
    }

  g_string_append_c (json, '"');

  return text + 1;
}

static const char *
expand_punctuation (const char *text, GString *json)
{
  const char *last = json->len > 0 ? &json->str[json->len - 1] : "";

  /* An empty place in an array is an empty object. */
  if ((*text == ',' && *last == '[') || ((*text == ',' || *text == ']') && *last == ','))
    g_string_append (json, "{}");

  g_string_append_c (json, *text);

  return text + 1;
}

/* Takes plain JSON too. Shortened numbers come back as strings. */
static JsonNode *
parse_shortened (const char *text, GError **error)
{
  JsonNode *plain = nonet_json_parse (text, strlen (text), NULL);
  g_autoptr (GString) json = NULL;

  if (plain != NULL)
    return plain;

  json = g_string_new (NULL);
  while (*(text += strspn (text, SPACE)) != '\0')
    if (strchr (PUNCTUATION, *text) != NULL)
      text = expand_punctuation (text, json);
    else if (*text == '\'' || *text == '"')
      text = expand_string (text, json);
    else
      text = expand_word (text, json);

  return nonet_lz_string_check_length (json->len, error)
             ? nonet_json_parse (json->str, json->len, error)
             : NULL;
}

typedef NonetPuzzle *(*ReadFunc) (const char *payload, GError **error);

static NonetPuzzle *
read_scl (const char *payload, GError **error)
{
  g_autofree char *text = nonet_lz_string_decompress (payload, error);
  g_autoptr (JsonNode) root = text != NULL ? parse_shortened (text, error) : NULL;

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

/* Windoku's four windows lie one cell in from the corners. */
static void
add_windows (NonetAssembly *assembly)
{
  const NonetCells first_box = 0x1c0e07;

  for (int row = 1; row < NONET_SIDE; row += 4)
    for (int column = 1; column < NONET_SIDE; column += 4)
      nonet_assembly_add_house (assembly, first_box << nonet_cell_at (row, column));
}

static NonetPuzzle *
read_scf (const char *text, GError **error)
{
  g_auto (NonetAssembly) assembly = nonet_assembly_begin ();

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
        add_windows (&assembly);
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

  return text != NULL && strlen (text) <= MAX_REPAIRED_TEXT;
}

/* Some services merge “//” in a path. A wrong place for the second slash yields no JSON. */
static NonetPuzzle *
read_repaired (ReadFunc read, const char *payload)
{
  const char *slash = strchr (payload, '/');
  NonetPuzzle *puzzle = NULL;

  for (int i = 0; i < MAX_REPAIRS && slash != NULL && puzzle == NULL; i++)
    {
      g_autofree char *repaired =
          g_strdup_printf ("%.*s/%s", (int)(slash - payload), payload, slash);

      if (unpacks_to_little (repaired))
        puzzle = read (repaired, NULL);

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
        return nonet_link_refuse_short (error);

      if (strlen (id) < MAX_REPAIRED_LENGTH)
        puzzle = read_repaired (read, payload);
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

  return nonet_link_refuse_short (error);
}

NonetPuzzle *
nonet_sudokupad_read_link (const NonetUrl *url, GError **error)
{
  g_autofree char *id = nonet_url_get_value (url, "puzzleid");
  const char *path = url->path;

  if (g_ascii_strncasecmp (path, "sudoku/", strlen ("sudoku/")) == 0)
    path += strlen ("sudoku/");

  return nonet_sudokupad_read_id (id != NULL ? id : path, error);
}

/* The payload of f-puzzles states the rules, so SudokuPad can check them. */
static void
sudokupad_write (const NonetPuzzle *puzzle, const guint8 *solution, GString *text)
{
  g_autofree char *payload = nonet_fpuzzles_write_payload (puzzle, solution);

  g_string_append (text, "https://sudokupad.app/fpuzzles");
  g_string_append_uri_escaped (text, payload, NULL, FALSE);
  g_string_append_c (text, '\n');
}

const NonetFormat nonet_format_sudokupad = {
  .id = "sudokupad",
  .name = N_ ("SudokuPad Link"),
  .ending = "txt",
  .modes = NONET_FORMAT_ALL_MODES,
  .recognize_json = sudokupad_recognize,
  .read_json = sudokupad_read,
  .write = sudokupad_write,
};
