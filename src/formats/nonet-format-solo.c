/* Simon Tatham's Solo: game IDs such as “3x3:2_5h6b…”, and saved games. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-ascii.h"
#include "formats/nonet-format.h"
#include "formats/nonet-link.h"

#define PARAMETER_CHARACTERS G_CSET_DIGITS "abdeijkmrtux"
#define MAX_NUMBER 999
#define EDGES_ACROSS (NONET_SIDE * (NONET_SIDE - 1))
#define KEY_LENGTH 8

typedef struct
{
  gboolean jigsaw;
  gboolean killer;
  gboolean diagonal;
} Parameters;

typedef struct
{
  guint64 n_left; /* states up to the one that is shown, with the current one */
  NonetPuzzlePosition position;
} History;

static int
take_number (const char **text)
{
  int number = 0;

  for (; g_ascii_isdigit (**text); ++*text)
    number = MIN (number * 10 + (**text - '0'), MAX_NUMBER);

  return number;
}

static gboolean
fail_damaged (GError **error)
{
  return nonet_error_malformed (error, _ ("The game ID of Solo is damaged or cut short."));
}

/* The letters that are not looked at only steer Solo's generator. */
static gboolean
read_parameters (const char *text, Parameters *parameters, GError **error)
{
  int columns = take_number (&text);
  int rows = strchr (text, 'j') != NULL ? 1 : columns;

  if (*text == 'x')
    {
      text++;
      rows = take_number (&text);
    }

  if (columns == 0 || rows == 0 || !nonet_ascii_has_only (text, PARAMETER_CHARACTERS))
    return fail_damaged (error);

  parameters->jigsaw = rows == 1 || strchr (text, 'j') != NULL;
  parameters->killer = strchr (text, 'k') != NULL;
  parameters->diagonal = strchr (text, 'x') != NULL;

  return nonet_symbols_check_side (columns * rows, error);
}

/* Numbers, and letters for runs of empty cells. */
static gboolean
read_numbers (const char *text, int most, int numbers[NONET_CELLS], GError **error)
{
  gsize count = 0;

  while (*text != '\0')
    if (g_ascii_islower (*text))
      count += *text++ - 'a' + 1;
    else if (*text == '_')
      text++;
    else
      {
        int number = take_number (&text);

        if (number < 1 || number > most)
          return fail_damaged (error);

        if (count++ < NONET_CELLS)
          numbers[count - 1] = number;
      }

  return nonet_symbols_check_count (count, error);
}

/* The edges within the rows come first, then those within the columns. */
static void
open_edge (guint8 labels[NONET_CELLS], int edge)
{
  int line = edge % EDGES_ACROSS / (NONET_SIDE - 1);
  int place = edge % (NONET_SIDE - 1);

  if (edge < EDGES_ACROSS)
    nonet_labels_join (labels, nonet_cell_at (line, place), nonet_cell_at (line, place + 1));
  else
    nonet_labels_join (labels, nonet_cell_at (place, line), nonet_cell_at (place + 1, line));
}

/* Each character is a run of open edges and, but for “z”, a wall. One more wall ends the list. */
static gboolean
read_walls (const char *text, guint8 labels[NONET_CELLS], GError **error)
{
  int edge = 0;

  nonet_labels_init (labels);

  for (; *text == '_' || g_ascii_islower (*text); text++)
    {
      int end = edge + (*text == '_' ? 0 : *text - 'a' + 1);

      if (end > 2 * EDGES_ACROSS)
        return fail_damaged (error);

      while (edge < end)
        open_edge (labels, edge++);

      edge += *text != 'z';
    }

  return (*text == '\0' && edge == 2 * EDGES_ACROSS + 1) || fail_damaged (error);
}

static gboolean
read_regions (NonetAssembly *assembly, const char *walls, GError **error)
{
  guint8 labels[NONET_CELLS];
  int count = 0;

  if (!read_walls (walls, labels, error))
    return FALSE;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    assembly->regions[cell] = labels[cell] == cell ? count++ : assembly->regions[labels[cell]];

  return count == NONET_SIDE || fail_damaged (error);
}

static gboolean
read_cages (NonetAssembly *assembly, const char *walls, const char *numbers, GError **error)
{
  guint8 labels[NONET_CELLS];
  int sums[NONET_CELLS] = { 0 };

  if (!read_walls (walls, labels, error) || !read_numbers (numbers, MAX_NUMBER, sums, error))
    return FALSE;

  nonet_assembly_add_cages (assembly, labels, sums);

  return TRUE;
}

static NonetPuzzle *
read_game (const char *parameter_text, const char *description, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (description, ",", 5);
  g_auto (NonetAssembly) assembly = nonet_assembly_begin ();
  Parameters has = { 0 };
  int givens[NONET_CELLS] = { 0 };

  if (!read_parameters (parameter_text, &has, error))
    return NULL;

  if ((int)g_strv_length (parts) != 1 + has.jigsaw + 2 * has.killer)
    {
      fail_damaged (error);
      return NULL;
    }

  if (!read_numbers (parts[0], NONET_SIDE, givens, error) ||
      (has.jigsaw && !read_regions (&assembly, parts[1], error)) ||
      (has.killer && !read_cages (&assembly, parts[1 + has.jigsaw], parts[2 + has.jigsaw], error)))
    return NULL;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    assembly.givens[cell] = givens[cell];

  if (has.diagonal)
    nonet_assembly_add_diagonals (&assembly);

  return nonet_assembly_finish (&assembly, error);
}

static NonetPuzzle *
read_id (const char *text, GError **error)
{
  g_autofree char *id = g_strndup (text, strcspn (text, " \t"));
  char *separator = id + strcspn (id, ":#");

  if (*separator != ':')
    {
      nonet_error_malformed (
          error,
          _ ("Only Solo itself can make a puzzle from a random seed. Copy its game ID instead."));
      return NULL;
    }

  *separator = '\0';

  return read_game (id, separator + 1, error);
}

/* A damaged description counts too, or it would be skipped as prose. After a bare number, which
 * may just number the line, letters alone do not count.
 */
static gboolean
starts_description (const char *text, gboolean after_number)
{
  gsize length = strspn (text, G_CSET_DIGITS G_CSET_a_2_z "_");

  if (strspn (text, G_CSET_DIGITS "x_") >= MIN (length, NONET_CELLS))
    return FALSE;

  return strspn (text, G_CSET_a_2_z) < length || (!after_number && text[0] == 'z');
}

/* Numbered lines such as “3:0040…” and headings such as “9x9: Easy” start the same way. */
static gboolean
id_recognize (const NonetReaderState *state, const char *text)
{
  gsize length = g_ascii_isdigit (*text) ? strspn (text, PARAMETER_CHARACTERS) : 0;
  gboolean plain = length == strspn (text, G_CSET_DIGITS);
  const char *rest;

  if (length == 0 || (plain && length > 1) || text[length] == '\0')
    return FALSE;

  rest = text + length + 1;
  if (text[length] == '#')
    return !plain && g_ascii_isdigit (*rest);

  return text[length] == ':' && starts_description (rest, plain);
}

static NonetPuzzle *
id_read (NonetReaderState *state, const char *text, GError **error)
{
  NonetPuzzle *puzzle = read_id (text, error);

  nonet_source_skip_line (state->source);

  return puzzle;
}

/* The value of a line “KEY     :length:value”, or NULL for any other line. */
static const char *
get_saved_value (const char *line)
{
  const char *rest = line + strspn (line, G_CSET_A_2_Z " ");

  if (rest == line || rest - line > KEY_LENGTH || *rest != ':')
    return NULL;

  rest += 1 + strspn (rest + 1, G_CSET_DIGITS);

  return *rest == ':' ? rest + 1 : NULL;
}

static gboolean
save_recognize (const NonetReaderState *state, const char *text)
{
  return g_str_has_prefix (text, "SAVEFILE:");
}

static void
keep_saved_value (const char *line, const char *key, char **value)
{
  if (*value == NULL && g_str_has_prefix (line, key) && !g_ascii_isupper (line[strlen (key)]))
    *value = g_strchomp (g_strdup (get_saved_value (line)));
}

/* “R3,4,5” puts a 5 in column 3 and row 4, counted from 0, and “P3,4,5” toggles that note. */
static void
play_move (NonetPuzzlePosition *position, const char *move)
{
  int cell;
  int digit;

  if (!g_regex_match_simple ("^[RP][0-8],[0-8],[0-9]\\s*$", move, 0, 0))
    return;

  cell = nonet_cell_at (move[3] - '0', move[1] - '0');
  digit = move[5] - '0';
  if (move[0] == 'P' && digit > 0)
    position->candidates[cell] ^= nonet_digits_of (digit);
  else
    {
      position->entries[cell] = digit;
      position->candidates[cell] = 0;
    }
}

/* Moves beyond the state that is shown have been undone. */
static void
read_history (History *self, const char *line)
{
  gboolean is_move = g_str_has_prefix (line, "MOVE");
  gboolean is_restart = g_str_has_prefix (line, "RESTART");

  if (g_str_has_prefix (line, "STATEPOS"))
    self->n_left = g_ascii_strtoull (get_saved_value (line), NULL, 10);

  if (self->n_left <= 1 || !(is_move || is_restart || g_str_has_prefix (line, "SOLVE")))
    return;

  self->n_left--;
  if (is_restart)
    self->position = (NonetPuzzlePosition){ 0 };
  else if (is_move)
    play_move (&self->position, get_saved_value (line));
}

static void
refuse_game (const char *name, GError **error)
{
  g_autofree char *shown = nonet_error_dup_quoted (name);

  nonet_error_malformed (error, _ ("This is a saved game of “%s”, not of Solo."), shown);
}

static NonetPuzzle *
save_read (NonetReaderState *state, const char *text, GError **error)
{
  g_autofree char *game = NULL;
  g_autofree char *parameters = NULL;
  g_autofree char *description = NULL;
  g_autoptr (NonetPuzzle) puzzle = NULL;
  History history = { 0 };
  gsize length;

  for (;;)
    {
      nonet_source_skip_line (state->source);
      if (!nonet_source_peek (state->source, &text, &length, error))
        return NULL;

      if (text == NULL || save_recognize (state, text) || get_saved_value (text) == NULL)
        break;

      keep_saved_value (text, "GAME", &game);
      keep_saved_value (text, "CPARAMS", &parameters);
      keep_saved_value (text, "DESC", &description);
      read_history (&history, text);
    }

  if (game != NULL && !g_str_equal (game, "Solo"))
    refuse_game (game, error);
  else if (game == NULL || parameters == NULL || description == NULL)
    nonet_error_malformed (error, _ ("The saved game is cut short."));
  else
    puzzle = read_game (parameters, description, error);

  return puzzle != NULL ? nonet_puzzle_copy_at (puzzle, &history.position) : NULL;
}

NonetPuzzle *
nonet_solo_read_link (const NonetUrl *url, GError **error)
{
  return *url->fragment != '\0' ? read_id (url->fragment, error) : nonet_link_refuse_short (error);
}

const NonetFormat nonet_format_solo_id = {
  .recognize = id_recognize,
  .read = id_read,
};

const NonetFormat nonet_format_solo_save = {
  .recognize = save_recognize,
  .read = save_read,
};
