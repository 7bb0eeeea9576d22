#include "config.h"

#include "formats/nonet-json-search.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-json-loose.h"
#include "formats/nonet-puzzle-line.h"

/* With fewer cells, a value that is no puzzle is taken for some other list or number. */
#define MIN_CELLS_OF_GRID (NONET_CELLS / 2)
/* Each grid of an object is compared with the others. */
#define MAX_GRIDS_COMPARED 16

/* Parts of names. */
static const char *const rule_words[] = {
  "cage",   "killer", "diagonal", "sudokux", "sudoku-x", "xsudoku", "x-sudoku", "thermo",  "arrow",
  "knight", "kropki", "sandwich", "windoku", "hyper",    "samurai", "renban",   "whisper", NULL,
};
static const char *const region_words[] = { "jigsaw", "irregular", "region", NULL };
static const char *const kind_words[] = { "type", "variant", "mode", "kind", NULL };
static const char *const solution_words[] = { "solution", "solved", "answer", NULL };
static const char *const given_words[] = { "given",     "fixed",    "initial", "original",
                                           "prefilled", "readonly", NULL };
static const char *const note_words[] = { "note", "candidate", "mark", "history", "move", NULL };

typedef struct
{
  NonetFinds *finds;
  guint64 line;
  gboolean found_any;
  const char *rule; /* the word of an enclosing object for a rule that no grid holds */
} Search;

typedef struct
{
  const char *name;
  NonetTable table;
  NonetCells filled;
} Grid;

static void search (Search *self, JsonNode *node);

static const char *
find_word (const char *text, const char *const *words)
{
  g_autofree char *lower = text != NULL ? g_ascii_strdown (text, -1) : NULL;

  for (; *words != NULL && lower != NULL; words++)
    if (strstr (lower, *words) != NULL)
      return *words;

  return NULL;
}

static gboolean
refuse_rule (const char *word, GError **error)
{
  g_set_error (error, NONET_ERROR, NONET_ERROR_BAD_RULES,
               _ ("The puzzle comes with “%s” in a form that Nonet cannot read."), word);

  return FALSE;
}

static void
add_error (Search *self, GError *error)
{
  nonet_finds_add_error (self->finds, error, self->line);
  self->found_any = TRUE;
}

/* The “value” of an object that stands for a cell, or NULL. With a place of its own, its order in
 * the list would mean nothing.
 */
static JsonNode *
get_cell_value (JsonNode *node)
{
  JsonNode *value = nonet_json_loose_member (node, "value");
  const char *text = nonet_json_loose_text (value);

  if (value == NULL || JSON_NODE_HOLDS_ARRAY (value) || JSON_NODE_HOLDS_OBJECT (value) ||
      (text != NULL && strlen (text) > 1) || nonet_json_loose_member (node, "row") != NULL ||
      nonet_json_loose_member (node, "x") != NULL)
    return NULL;

  return value;
}

static gboolean
is_played (JsonNode *cell)
{
  g_autoptr (GList) names = nonet_json_loose_names (cell);

  for (GList *name = names; name != NULL; name = name->next)
    if (nonet_json_loose_is_boolean (nonet_json_loose_member (cell, name->data), FALSE) &&
        find_word (name->data, given_words) != NULL)
      return TRUE;

  return nonet_json_loose_is_boolean (nonet_json_loose_member (cell, "editable"), TRUE);
}

/* Writes @node as a list of plain values. Without @with_played, a player's digits are blanks. */
static void
flatten (JsonNode *node, gboolean with_played, GString *text)
{
  JsonNode *value = get_cell_value (node);

  if (JSON_NODE_HOLDS_ARRAY (node))
    {
      g_string_append_c (text, '[');
      for (guint i = 0; i < nonet_json_loose_length (node); i++)
        flatten (nonet_json_loose_item (node, i), with_played,
                 g_string_append (text, i > 0 ? "," : ""));

      g_string_append_c (text, ']');
    }
  else if (value != NULL &&
           (!nonet_json_loose_is_set (value) || (!with_played && is_played (node))))
    g_string_append_c (text, '0');
  else
    {
      g_autofree char *plain = json_to_string (value != NULL ? value : node, FALSE);

      g_string_append (text, plain);
    }
}

/* Roughly how many cells @node has, going by its first item. */
static gsize
measure (JsonNode *node)
{
  guint length = nonet_json_loose_length (node);
  const char *text = nonet_json_loose_text (node);

  if (length > 0)
    return MIN (length * measure (nonet_json_loose_item (node, 0)), G_MAXUINT16);

  if (JSON_NODE_HOLDS_OBJECT (node))
    return get_cell_value (node) != NULL;

  return text != NULL ? strlen (text) : 1;
}

/* Whether @node is a string, or an array of cells or of rows, and no list of larger things. */
static gboolean
is_leaf (JsonNode *node)
{
  gsize first = nonet_json_loose_length (node) > 0 ? measure (nonet_json_loose_item (node, 0)) : 0;

  return nonet_json_loose_text (node) != NULL || (first > 0 && first < MIN_CELLS_OF_GRID);
}

static gboolean
parse_leaf (JsonNode *leaf, gboolean with_played, NonetTable *table, GError **error)
{
  g_autoptr (GString) text = g_string_new (nonet_json_loose_text (leaf));

  if (text->len == 0)
    flatten (leaf, with_played, text);

  return nonet_puzzle_line_parse (text->str, table, error) ||
         nonet_puzzle_line_find_map (text->str, table);
}

/* FALSE without an error if @leaf is not meant as a grid. */
static gboolean
read_leaf (Search *self, JsonNode *leaf, NonetTable *table, GError **error)
{
  g_auto (NonetTable) played = { 0 };
  g_autoptr (GError) cause = NULL;

  if (!parse_leaf (leaf, FALSE, table, &cause))
    {
      if (cause != NULL && measure (leaf) < MIN_CELLS_OF_GRID)
        nonet_finds_add_doubt (self->finds, g_steal_pointer (&cause), self->line);
      else if (cause != NULL)
        g_propagate_error (error, g_steal_pointer (&cause));

      return FALSE;
    }

  if (table->marks == NULL && parse_leaf (leaf, TRUE, &played, NULL) &&
      memcmp (played.digits, table->digits, sizeof played.digits) != 0)
    {
      table->marks = g_new0 (NonetPuzzlePosition, 1);
      memcpy (table->marks->entries, played.digits, sizeof played.digits);
    }

  return TRUE;
}

/* Whether @other, beside @puzzle, is a part of it or a puzzle in its own right. A mask of the
 * givens, or the player's digits alone, might as well be the puzzle.
 */
static gboolean
is_plain_beside (const Grid *puzzle, const Grid *other)
{
  return nonet_finds_continues (other->table.digits, puzzle->table.digits) ||
         nonet_table_is_map (other->table.digits) ||
         ((puzzle->filled & other->filled) != 0 && other->filled != NONET_ALL_CELLS &&
          !nonet_table_has_clash (puzzle->table.digits, NONET_ALL_CELLS) &&
          !nonet_table_has_clash (other->table.digits, NONET_ALL_CELLS));
}

static gboolean
check_grids (const Search *self, const GArray *grids, GError **error)
{
  const Grid *first = &g_array_index (grids, Grid, 0);
  gboolean has_map = FALSE;

  for (guint i = 1; i < MIN (grids->len, MAX_GRIDS_COMPARED); i++)
    {
      const Grid *other = &g_array_index (grids, Grid, i);
      g_autofree char *one = nonet_error_dup_quoted (first->name);
      g_autofree char *two = nonet_error_dup_quoted (other->name);

      has_map |= nonet_table_is_map (other->table.digits);
      if (!is_plain_beside (first, other))
        return nonet_error_malformed (error, _ ("The puzzle may be “%s” or “%s”."), one, two);
    }

  return self->rule == NULL || (has_map && find_word (self->rule, region_words) != NULL) ||
         refuse_rule (self->rule, error);
}

/* Puts the givens before their position, their solution or their map. */
static void
put_givens_first (GArray *grids)
{
  Grid *first = &g_array_index (grids, Grid, 0);

  for (guint i = 1; i < MIN (grids->len, MAX_GRIDS_COMPARED); i++)
    {
      Grid *other = &g_array_index (grids, Grid, i);

      if (nonet_table_is_map (first->table.digits) ||
          nonet_finds_continues (first->table.digits, other->table.digits))
        {
          Grid moved = *first;

          *first = *other;
          *other = moved;
        }
    }
}

static void
add_grids (Search *self, GArray *grids)
{
  GError *error = NULL;

  if (grids->len == 0)
    return;

  put_givens_first (grids);
  if (!check_grids (self, grids, &error))
    {
      add_error (self, error);
      return;
    }

  nonet_finds_close (self->finds);
  for (guint i = 0; i < grids->len; i++)
    nonet_finds_add_table (self->finds, &g_array_index (grids, Grid, i).table, NULL, self->line);

  nonet_finds_close (self->finds);
  self->found_any = TRUE;
}

static void
clear_grid (gpointer grid)
{
  nonet_table_clear (&((Grid *)grid)->table);
}

static gboolean
collect (Search *self, const char *name, JsonNode *leaf, GArray *grids)
{
  Grid grid = { .name = name };
  GError *error = NULL;

  if (read_leaf (self, leaf, &grid.table, &error))
    {
      grid.filled = NONET_ALL_CELLS & ~nonet_grid_find (grid.table.digits, 0);
      g_array_append_val (grids, grid);
    }
  else if (error != NULL)
    {
      g_autofree char *shown = nonet_error_dup_quoted (name);

      if (*name != '\0')
        g_prefix_error (&error, "“%s”: ", shown);

      add_error (self, error);
      return FALSE;
    }

  return TRUE;
}

static GArray *
make_grids (void)
{
  GArray *grids = g_array_new (FALSE, FALSE, sizeof (Grid));

  g_array_set_clear_func (grids, clear_grid);

  return grids;
}

/* What a member says of rules, by its name or, for such as “type”, by its value. */
static const char *
find_rule (const char *name, JsonNode *value, const char *const *words)
{
  if (!nonet_json_loose_is_set (value) || nonet_json_loose_number (value) == 0)
    return NULL;

  return find_word (find_word (name, kind_words) != NULL ? nonet_json_loose_text (value) : name,
                    words);
}

static void
search_object (Search *self, JsonNode *node)
{
  g_autoptr (GList) names = nonet_json_loose_names (node);
  g_autoptr (GArray) grids = make_grids ();
  const char *outer_rule = self->rule;
  gboolean is_whole = TRUE;

  for (GList *name = names; name != NULL; name = name->next)
    {
      JsonNode *value = nonet_json_loose_member (node, name->data);
      const char *rule = find_rule (name->data, value, rule_words);

      if (rule != NULL || self->rule == NULL)
        self->rule = rule != NULL ? rule : find_rule (name->data, value, region_words);
    }

  for (GList *name = names; name != NULL && is_whole; name = name->next)
    {
      JsonNode *value = nonet_json_loose_member (node, name->data);
      gboolean is_unsolved =
          find_word (name->data, (const char *const[]){ "unsolved", NULL }) != NULL;

      if ((find_word (name->data, solution_words) != NULL && !is_unsolved) ||
          find_word (name->data, note_words) != NULL)
        continue;

      if (is_leaf (value))
        is_whole = collect (self, name->data, value, grids);
      else
        search (self, value);
    }

  if (is_whole)
    add_grids (self, grids);

  self->rule = outer_rule;
}

static void
search (Search *self, JsonNode *node)
{
  g_autoptr (GArray) grids = NULL;

  if (JSON_NODE_HOLDS_OBJECT (node))
    search_object (self, node);
  else if (is_leaf (node))
    {
      grids = make_grids ();
      if (collect (self, "", node, grids))
        add_grids (self, grids);
    }
  else
    for (guint i = 0; i < nonet_json_loose_length (node); i++)
      search (self, nonet_json_loose_item (node, i));
}

gboolean
nonet_json_search (JsonNode *node, NonetFinds *finds, guint64 line)
{
  Search self = { .finds = finds, .line = line };
  gboolean was_empty = nonet_finds_is_empty (finds);
  GError *error = NULL;

  search (&self, node);

  if (!self.found_any && nonet_json_loose_member (node, "mode") == NULL &&
      nonet_json_loose_has (node, "cages") && !refuse_rule ("cages", &error))
    add_error (&self, error);

  return self.found_any || was_empty != nonet_finds_is_empty (finds);
}

gboolean
nonet_json_search_check_name (const char *text, GError **error)
{
  const char *rule = find_word (text, rule_words);
  NonetTable map;

  if (rule == NULL && !nonet_puzzle_line_find_map (text, &map))
    rule = find_word (text, region_words);

  return rule == NULL || refuse_rule (rule, error);
}
