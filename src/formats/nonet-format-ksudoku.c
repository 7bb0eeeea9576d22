/* KSudoku's saved games. The mode is told from the structure, as the names are not reliable. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-assembly.h"
#include "formats/nonet-xml.h"

#define SPACES " \t\n"

typedef struct
{
  NonetCells regions[NONET_SIDE]; /* the groups that are none of the houses */
  int n_regions;
  int n_cages;
  int sum;            /* of the cage being read */
  NonetHouses houses; /* those of the Diagonal rules that it has */
  gboolean refused;
  gboolean has_values;
  gboolean is_read; /* the puzzle, which waits for the moves that follow it */
  NonetAssembly assembly;
} Game;

/* Cells are numbered down the columns. */
static int
get_cell (int index)
{
  return nonet_cell_at (nonet_cell_column (index), nonet_cell_row (index));
}

static gboolean
has_house (const Game *game, int house)
{
  return (game->houses & nonet_houses_of (house)) != 0;
}

static void
refuse_element (const char *name, GError **error)
{
  nonet_error_malformed (error, _ ("The element “%s” is missing or damaged."), name);
}

/* 0 if it is no small number. */
static int
get_number (const NonetXmlTag *tag, const char *name, int absent)
{
  const char *text = nonet_xml_tag_get (tag, name);
  gint64 number = 0;

  if (text == NULL)
    return absent;

  g_ascii_string_to_signed (text, 10, 0, G_MAXINT16, &number, NULL);

  return (int)number;
}

static void
open_graph (Game *game, const NonetXmlTag *tag, GError **error)
{
  const char *type = nonet_xml_tag_get (tag, "type");
  const char *shape = nonet_xml_tag_get (tag, "specific-type");
  int order = get_number (tag, "order", 0);
  int side = MAX (get_number (tag, "sizeX", order), get_number (tag, "sizeY", order));

  if (g_strcmp0 (type, "roxdoku") == 0 || get_number (tag, "sizeZ", 1) > 1)
    nonet_assembly_refuse_rule ("Roxdoku", error);
  else if (shape != NULL && g_str_has_suffix (shape, "Samurai"))
    nonet_assembly_refuse_rule ("Samurai", error);
  else if (g_strcmp0 (shape, "Mathdoku") == 0)
    nonet_assembly_refuse_rule ("Mathdoku", error);
  else if (order == 0)
    refuse_element (tag->name, error);
  else if (nonet_symbols_check_side (order, error) && nonet_symbols_check_side (side, error) &&
           g_strcmp0 (type, "sudoku") == 0)
    game->houses = nonet_houses_run (0, NONET_FIRST_EXTRA);
}

static void
open_cage (Game *game, const NonetXmlTag *tag, GError **error)
{
  int operation = get_number (tag, "operator", 0);

  game->sum = get_number (tag, "value", 0);

  /* 0 is for a single cell, and 4 adds. */
  if (operation != 0 && operation != 4)
    nonet_assembly_refuse_rule ("Mathdoku", error);
}

/* A move gives a cell a value, or markers as a string of 0 and 1. */
static void
open_event (Game *game, const NonetXmlTag *tag)
{
  NonetPuzzlePosition *position = &game->assembly.position;
  const char *markers = nonet_xml_tag_get (tag, "markers");
  int index = get_number (tag, "index", NONET_CELLS);
  int value = get_number (tag, "value", 0);

  if (index >= NONET_CELLS || value > NONET_SIDE)
    return;

  position->entries[get_cell (index)] = value;
  position->candidates[get_cell (index)] = 0;
  for (int i = 0; markers != NULL && i < NONET_SIDE && markers[i] != '\0'; i++)
    position->candidates[get_cell (index)] |= nonet_digits_of (markers[i] == '1' ? i + 1 : 0);
}

static void
clear_game (gpointer data)
{
  Game *game = data;

  nonet_assembly_clear (&game->assembly);
  *game = (Game){ 0 };
}

static NonetPuzzle *
open_element (gpointer data, const NonetXmlTag *tag, GError **error)
{
  Game *game = data;

  if (g_str_equal (tag->name, "ksudoku") || g_str_equal (tag->name, "puzzle"))
    {
      clear_game (game);
      game->assembly = nonet_assembly_begin ();
    }

  if (game->refused)
    return NULL;

  if (g_str_equal (tag->name, "graph"))
    open_graph (game, tag, error);
  else if (g_str_equal (tag->name, "cage"))
    open_cage (game, tag, error);
  else if (g_str_equal (tag->name, "simple-event"))
    open_event (game, tag);
  else if (g_str_equal (tag->name, "sudokugroups"))
    game->houses |= nonet_houses_run (
        0, get_number (tag, "withblocks", 1) != 0 ? NONET_FIRST_EXTRA : NONET_FIRST_REGION);

  game->refused = *error != NULL;

  return NULL;
}

/* The empty set if @text is no list of different cells. */
static NonetCells
read_cells (const char *text)
{
  NonetCells cells = 0;

  while (*(text += strspn (text, SPACES)) != '\0')
    {
      char *end;
      guint64 index = g_ascii_strtoull (text, &end, 10);

      if (end == text || index >= NONET_CELLS || nonet_cells_has (cells, get_cell ((int)index)))
        return 0;

      cells |= nonet_cells_of (get_cell ((int)index));
      text = end;
    }

  return cells;
}

static void
add_group (Game *game, NonetCells cells, GError **error)
{
  g_autoptr (NonetRules) diagonal =
      nonet_rules_new (nonet_rules_preset (NONET_MODE_DIAGONAL, NULL, NULL, 0), NULL);

  for (int house = 0; house < diagonal->n_houses; house++)
    if (diagonal->houses[house].cells == cells)
      {
        game->houses |= nonet_houses_of (house);
        return;
      }

  if (cells == 0)
    refuse_element ("clique", error);
  else if (game->n_regions == NONET_SIDE)
    nonet_assembly_refuse_rule (_ ("extra region"), error);
  else
    game->regions[game->n_regions++] = cells;
}

static void
add_cage (Game *game, NonetCells cells, GError **error)
{
  if (cells == 0 || game->sum <= 0 || game->n_cages++ == NONET_CELLS)
    refuse_element ("cage", error);
  else
    nonet_assembly_add_cage (&game->assembly, cells, game->sum);
}

/* The letter b is 1. */
static void
read_values (Game *game, const char *text, GError **error)
{
  g_autofree char *values = g_strstrip (g_strdup (text));
  gsize length = strlen (values);

  if (strspn (values, "_bcdefghij") != length)
    refuse_element ("values", error);
  else if (nonet_symbols_check_count (length, error))
    for (int i = 0; i < NONET_CELLS; i++)
      game->assembly.givens[get_cell (i)] = values[i] == '_' ? 0 : values[i] - 'a';

  game->has_values = TRUE;
}

/* Some of the regions may happen to be boxes. FALSE unless they share out the grid. */
static gboolean
label_regions (const Game *game, guint8 labels[NONET_CELLS])
{
  g_autoptr (NonetRules) classic = nonet_rules_new_classic ();
  NonetCells covered = 0;
  int n_labels = 0;

  for (int i = 0; i < NONET_SIDE + game->n_regions; i++)
    {
      gboolean is_box = i < NONET_SIDE;
      NonetCells cells =
          is_box ? classic->houses[NONET_FIRST_REGION + i].cells : game->regions[i - NONET_SIDE];

      if (is_box && !has_house (game, NONET_FIRST_REGION + i))
        continue;

      if ((covered & cells) != 0)
        return FALSE;

      NONET_FOREACH_CELL (cell, cells)
        labels[cell] = n_labels;

      covered |= cells;
      n_labels++;
    }

  return covered == NONET_ALL_CELLS && n_labels == NONET_SIDE;
}

static NonetPuzzle *
make_puzzle (Game *game, GError **error)
{
  NonetHouses lines = nonet_houses_run (0, NONET_FIRST_REGION);
  NonetAssembly *assembly = &game->assembly;

  if (has_house (game, NONET_FIRST_EXTRA))
    nonet_assembly_add_house (assembly, NONET_FALLING_DIAGONAL);
  if (has_house (game, NONET_FIRST_EXTRA + 1))
    nonet_assembly_add_house (assembly, NONET_RISING_DIAGONAL);

  if ((game->houses & lines) != lines || !game->has_values)
    refuse_element (game->has_values ? "graph" : "values", error);
  else if (!label_regions (game, assembly->regions))
    nonet_assembly_refuse_rule (
        game->n_regions > 0 ? _ ("extra region") : _ ("cells outside every region"), error);
  else
    return nonet_assembly_finish (assembly, error);

  return NULL;
}

static NonetPuzzle *
close_element (gpointer data, const char *name, const char *text, GError **error)
{
  NonetPuzzle *puzzle = NULL;
  Game *game = data;

  if (game->refused)
    return NULL;

  if (g_str_equal (name, "clique"))
    add_group (game, read_cells (text), error);
  else if (g_str_equal (name, "cage"))
    add_cage (game, read_cells (text), error);
  else if (g_str_equal (name, "values"))
    read_values (game, text, error);
  else if (g_str_equal (name, "puzzle"))
    game->is_read = TRUE;
  else if (game->is_read && (g_str_equal (name, "game") || g_str_equal (name, "ksudoku")))
    {
      puzzle = make_puzzle (game, error);
      game->is_read = FALSE;
    }

  game->refused = *error != NULL;

  return puzzle;
}

const NonetXmlDialect nonet_xml_ksudoku = {
  .roots = (const char *const[]){ "ksudoku", NULL },
  .size = sizeof (Game),
  .clear = clear_game,
  .open = open_element,
  .close = close_element,
};
