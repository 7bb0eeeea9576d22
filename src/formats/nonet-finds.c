#include "config.h"

#include "formats/nonet-finds.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "formats/nonet-assembly.h"

/* No puzzle with a single solution has fewer. */
#define FEWEST_GIVENS 17

typedef struct
{
  NonetPuzzle *puzzle;
  GError *error;
} Find;

/* The parts of the open puzzle. */
typedef struct
{
  gboolean has_givens;
  gboolean has_map;
  gboolean has_position;
  gboolean has_removals;
  gboolean is_apart;
  guint8 givens[NONET_CELLS];
  guint8 map[NONET_CELLS];
  GArray *cages;
  guint64 rules_line; /* of the map or the cages */
  NonetHeading heading;
  NonetPuzzlePosition position;
  NonetDigits removed[NONET_CELLS];
} Parts;

struct _NonetFinds
{
  const NonetSource *source;
  GArray *ready; /* of Find */
  guint n_taken;
  gboolean found_any;
  GError *doubt;
  Parts open;
};

static void
clear_find (gpointer data)
{
  Find *find = data;

  g_clear_pointer (&find->puzzle, nonet_puzzle_unref);
  g_clear_error (&find->error);
}

static void
clear_parts (Parts *parts)
{
  nonet_heading_clear (&parts->heading);
  g_clear_pointer (&parts->cages, g_array_unref);
  *parts = (Parts){ 0 };
}

static void
push (NonetFinds *self, Find find, guint64 line)
{
  if (find.error != NULL)
    nonet_source_describe_error (self->source, line, &find.error);

  g_array_append_val (self->ready, find);
  self->found_any = TRUE;
}

NonetFinds *
nonet_finds_new (const NonetSource *source)
{
  NonetFinds *self = g_new0 (NonetFinds, 1);

  self->source = source;
  self->ready = g_array_new (FALSE, FALSE, sizeof (Find));
  g_array_set_clear_func (self->ready, clear_find);

  return self;
}

void
nonet_finds_free (NonetFinds *self)
{
  clear_parts (&self->open);
  g_array_unref (self->ready);
  g_clear_error (&self->doubt);
  g_free (self);
}

static NonetRules *
make_rules (const Parts *parts, GError **error)
{
  g_auto (NonetAssembly) assembly = nonet_assembly_begin ();
  int first_name = nonet_grid_find (parts->map, NONET_SIDE) != 0;

  if (!parts->has_givens && parts->cages == NULL)
    {
      nonet_error_malformed (error, _ ("This is either a map of regions without its puzzle, or a "
                                       "puzzle whose digits clash."));
      return NULL;
    }

  for (int cell = 0; cell < NONET_CELLS && parts->has_map; cell++)
    assembly.regions[cell] =
        parts->map[cell] >= first_name ? parts->map[cell] - first_name : NONET_ASSEMBLY_NO_REGION;

  if (parts->cages != NULL)
    g_array_append_vals (assembly.cages, parts->cages->data, parts->cages->len);

  return nonet_assembly_make_rules (&assembly, error);
}

static void
list_candidates (Parts *parts, const NonetRules *rules)
{
  for (int cell = 0; cell < NONET_CELLS; cell++)
    parts->position.candidates[cell] =
        NONET_ALL_DIGITS & ~parts->removed[cell] &
        ~nonet_grid_collect (parts->givens, rules->peers[cell]) &
        ~nonet_grid_collect (parts->position.entries, rules->peers[cell]);
}

static NonetPuzzle *
make_puzzle (Parts *parts, GError **error)
{
  g_autoptr (NonetRules) rules = parts->has_map || parts->cages != NULL
                                     ? make_rules (parts, error)
                                     : nonet_rules_new_classic ();
  g_autoptr (NonetPuzzle) puzzle = NULL;

  if (rules == NULL)
    return NULL;

  puzzle = nonet_heading_make_puzzle (&parts->heading, rules, parts->givens);
  if (parts->has_removals)
    list_candidates (parts, rules);

  return parts->has_position ? nonet_puzzle_copy_at (puzzle, &parts->position)
                             : g_steal_pointer (&puzzle);
}

static gboolean
is_open (const Parts *parts)
{
  return parts->has_givens || parts->has_map || parts->cages != NULL;
}

void
nonet_finds_close (NonetFinds *self)
{
  Find find = { 0 };

  if (is_open (&self->open))
    {
      find.puzzle = make_puzzle (&self->open, &find.error);
      push (self, find, self->open.rules_line);
    }

  clear_parts (&self->open);
}

void
nonet_finds_add_puzzle (NonetFinds *self, NonetPuzzle *puzzle)
{
  nonet_finds_close (self);
  push (self, (Find){ .puzzle = puzzle }, 0);
}

void
nonet_finds_add_error (NonetFinds *self, GError *error, guint64 line)
{
  nonet_finds_close (self);
  push (self, (Find){ .error = error }, line);
}

gboolean
nonet_finds_is_empty (const NonetFinds *self)
{
  return !self->found_any && self->doubt == NULL && !is_open (&self->open);
}

void
nonet_finds_add_doubt (NonetFinds *self, GError *error, guint64 line)
{
  if (nonet_finds_is_empty (self))
    {
      nonet_source_describe_error (self->source, line, &error);
      self->doubt = g_steal_pointer (&error);
    }

  g_clear_error (&error);
}

void
nonet_finds_end (NonetFinds *self)
{
  nonet_finds_close (self);
  nonet_finds_add_doubt (
      self, g_error_new_literal (NONET_ERROR, NONET_ERROR_MALFORMED, _ ("No puzzle was found.")),
      0);

  if (!self->found_any)
    g_array_append_vals (self->ready, &(Find){ .error = g_steal_pointer (&self->doubt) }, 1);
}

gboolean
nonet_finds_continues (const guint8 digits[NONET_CELLS], const guint8 givens[NONET_CELLS])
{
  NonetCells given = NONET_ALL_CELLS & ~nonet_grid_find (givens, 0);

  NONET_FOREACH_CELL (cell, given)
    if (digits[cell] != givens[cell])
      return FALSE;

  return nonet_cells_count (given) >= FEWEST_GIVENS;
}

/* FALSE if @table is another puzzle. Its solution is dropped. */
static gboolean
add_progress (Parts *parts, const NonetTable *table)
{
  NonetPuzzlePosition position = { 0 };
  guint8 digits[NONET_CELLS];

  if (parts->is_apart && (table->marks == NULL || parts->has_position))
    return FALSE;

  if (table->marks != NULL)
    position = *table->marks;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      NonetDigits listed = position.candidates[cell];

      position.entries[cell] = MAX (position.entries[cell], table->digits[cell]);
      digits[cell] =
          nonet_digits_count (listed) == 1 ? nonet_digits_first (listed) : table->digits[cell];

      /* Among candidates, a digit that was played looks like one that is merely the last. */
      if (table->marks != NULL && digits[cell] != 0 &&
          parts->position.entries[cell] == digits[cell])
        position.entries[cell] = digits[cell];
    }

  if (!nonet_finds_continues (digits, parts->givens))
    return FALSE;

  if (nonet_grid_find (table->digits, 0) != 0)
    {
      parts->position = position;
      parts->has_position = TRUE;
    }

  return TRUE;
}

static void
add_givens (Parts *parts, const NonetTable *table)
{
  /* Below cages, a full grid is their solution. */
  if (parts->cages != NULL && nonet_grid_find (table->digits, 0) == 0)
    return;

  memcpy (parts->givens, table->digits, sizeof parts->givens);
  parts->has_givens = TRUE;
  parts->is_apart = FALSE;
  parts->has_position = table->marks != NULL;
  parts->position = table->marks != NULL ? *table->marks : (NonetPuzzlePosition){ 0 };
}

void
nonet_finds_add_table (NonetFinds *self,
                       const NonetTable *table,
                       NonetHeading *heading,
                       guint64 line)
{
  Parts *parts = &self->open;
  gboolean is_map = nonet_table_is_map (table->digits);

  if (!is_map && parts->has_givens && add_progress (parts, table))
    return;

  if (is_map ? parts->has_map : parts->has_givens)
    nonet_finds_close (self);

  if (heading != NULL && !is_open (parts))
    {
      parts->heading = *heading;
      *heading = (NonetHeading){ 0 };
    }

  if (is_map)
    {
      memcpy (parts->map, table->digits, sizeof parts->map);
      parts->has_map = TRUE;
      parts->rules_line = line;
    }
  else
    add_givens (parts, table);
}

void
nonet_finds_add_cages (NonetFinds *self, GArray *cages, guint64 line)
{
  if (self->open.cages != NULL)
    nonet_finds_close (self);

  self->open.cages = g_array_ref (cages);
  self->open.rules_line = line;
}

void
nonet_finds_set_apart (NonetFinds *self)
{
  self->open.is_apart = TRUE;
}

NonetPuzzlePosition *
nonet_finds_get_position (NonetFinds *self)
{
  self->open.has_position = TRUE;

  return &self->open.position;
}

void
nonet_finds_remove_candidates (NonetFinds *self, int cell, NonetDigits removed)
{
  if (!self->open.has_givens)
    return;

  self->open.removed[cell] |= removed;
  self->open.has_removals = TRUE;
  self->open.has_position = TRUE;
}

gboolean
nonet_finds_take (NonetFinds *self, NonetPuzzle **puzzle, GError **error)
{
  Find *find;

  if (self->ready->len == 0)
    return FALSE;

  find = &g_array_index (self->ready, Find, self->n_taken++);
  *puzzle = g_steal_pointer (&find->puzzle);
  if (find->error != NULL)
    g_propagate_error (error, g_steal_pointer (&find->error));

  if (self->n_taken == self->ready->len)
    {
      g_array_set_size (self->ready, 0);
      self->n_taken = 0;
    }

  return TRUE;
}

gboolean
nonet_finds_exchange (NonetFinds *self, const guint8 next[NONET_CELLS], guint8 givens[NONET_CELLS])
{
  static const NonetHeading no_heading;
  Parts *parts = &self->open;

  if (self->ready->len > 0 || !parts->has_givens || parts->has_map || parts->cages != NULL ||
      parts->has_position || memcmp (&parts->heading, &no_heading, sizeof no_heading) != 0 ||
      nonet_table_is_map (next))
    return FALSE;

  memcpy (givens, parts->givens, sizeof parts->givens);
  memcpy (parts->givens, next, sizeof parts->givens);
  self->found_any = TRUE;

  return TRUE;
}
