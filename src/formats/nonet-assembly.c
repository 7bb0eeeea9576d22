#include "config.h"

#include "formats/nonet-assembly.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"

/* A file chooses the names, so this keeps the message readable. */
#define MAX_NAMES 50

static gboolean
has_boxes (const NonetAssembly *self)
{
  for (int cell = 0; cell < NONET_CELLS; cell++)
    for (int other = 0; other < cell; other++)
      if ((self->regions[cell] == self->regions[other]) !=
          (nonet_cell_box (cell) == nonet_cell_box (other)))
        return FALSE;

  return TRUE;
}

static void
refuse_rules (const char *names, guint count, GError **error)
{
  g_set_error (error, NONET_ERROR, NONET_ERROR_BAD_RULES,
               ngettext ("This puzzle has a rule that Nonet lacks: %s.",
                         "This puzzle has rules that Nonet lacks: %s.", count),
               names);
}

gboolean
nonet_assembly_refuse_rule (const char *name, GError **error)
{
  g_autofree char *shown = nonet_error_dup_quoted (name);

  refuse_rules (shown, 1, error);

  return FALSE;
}

NonetRules *
nonet_assembly_make_rules_with (NonetAssembly *self, const guint8 *regions, GError **error)
{
  g_autofree char *names = NULL;
  NonetRulesSpec spec = {
    .regions = regions,
    .houses = (NonetCells *)self->houses->data,
    .n_houses = (int)self->houses->len,
    .cages = (NonetCage *)self->cages->data,
    .n_cages = (int)self->cages->len,
    .globals = self->globals,
    .constraints = (NonetConstraint *)self->constraints->data,
    .n_constraints = (int)self->constraints->len,
  };

  if (regions != NULL && nonet_globals_has (spec.globals, NONET_GLOBAL_DISJOINT_GROUPS))
    nonet_assembly_lack (self, _ ("disjoint groups of irregular regions"));

  if (self->lacking->len == 0)
    return nonet_rules_new (spec, error);

  names = g_strjoinv (", ", (char **)self->lacking->pdata);
  refuse_rules (names, self->lacking->len, error);

  return NULL;
}

NonetRules *
nonet_assembly_make_rules (NonetAssembly *self, GError **error)
{
  guint8 regions[NONET_CELLS];

  if (nonet_grid_find (self->regions, NONET_ASSEMBLY_NO_REGION) != 0)
    nonet_assembly_lack (self, _ ("cells outside every region"));

  for (int cell = 0; cell < NONET_CELLS; cell++)
    regions[cell] = self->regions[cell] + 1;

  return nonet_assembly_make_rules_with (self, has_boxes (self) ? NULL : regions, error);
}

NonetAssembly
nonet_assembly_begin (void)
{
  NonetAssembly self = {
    .houses = g_array_new (FALSE, FALSE, sizeof (NonetCells)),
    .cages = g_array_new (FALSE, FALSE, sizeof (NonetCage)),
    .constraints = g_array_new (FALSE, FALSE, sizeof (NonetConstraint)),
    .lacking = g_ptr_array_new_null_terminated (0, g_free, TRUE),
  };

  for (int cell = 0; cell < NONET_CELLS; cell++)
    self.regions[cell] = nonet_cell_box (cell);

  return self;
}

void
nonet_assembly_clear (NonetAssembly *self)
{
  g_clear_pointer (&self->houses, g_array_unref);
  g_clear_pointer (&self->cages, g_array_unref);
  g_clear_pointer (&self->constraints, g_array_unref);
  g_clear_pointer (&self->lacking, g_ptr_array_unref);
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->author, g_free);
  g_clear_pointer (&self->description, g_free);
}

void
nonet_assembly_add_diagonals (NonetAssembly *self)
{
  nonet_assembly_add_house (self, NONET_FALLING_DIAGONAL);
  nonet_assembly_add_house (self, NONET_RISING_DIAGONAL);
}

void
nonet_assembly_add_house (NonetAssembly *self, NonetCells cells)
{
  if (nonet_cells_count (cells) == NONET_SIDE)
    g_array_append_val (self->houses, cells);
  else
    nonet_assembly_add_cage (self, cells, 0);
}

void
nonet_assembly_add_constraint (NonetAssembly *self, const NonetConstraint *constraint)
{
  /* One too many is enough for the rules to refuse them. */
  if (self->constraints->len <= NONET_MAX_CONSTRAINTS)
    g_array_append_vals (self->constraints, constraint, 1);
}

void
nonet_assembly_add_cage (NonetAssembly *self, NonetCells cells, int sum)
{
  NonetCage cage = { cells, sum };
  NonetConstraint distinct = nonet_constraint_from_cage (cells);

  if (sum > 0)
    g_array_append_val (self->cages, cage);
  else
    nonet_assembly_add_constraint (self, &distinct);
}

void
nonet_labels_init (guint8 labels[NONET_CELLS])
{
  for (int cell = 0; cell < NONET_CELLS; cell++)
    labels[cell] = cell;
}

void
nonet_labels_join (guint8 labels[NONET_CELLS], int one, int other)
{
  guint8 kept = MIN (labels[one], labels[other]);

  NONET_FOREACH_CELL (cell, nonet_grid_find (labels, MAX (labels[one], labels[other])))
    labels[cell] = kept;
}

void
nonet_assembly_add_cages (NonetAssembly *self,
                          const guint8 labels[NONET_CELLS],
                          const int sums[NONET_CELLS])
{
  for (NonetCells left = NONET_ALL_CELLS; left != 0;)
    {
      NonetCells cells = nonet_grid_find (labels, labels[nonet_cells_first (left)]);
      int n_sums = 0;
      int sum = 0;

      NONET_FOREACH_CELL (cell, cells)
        if (sums[cell] != 0)
          {
            sum = sums[cell];
            n_sums++;
          }

      if (n_sums > 1)
        nonet_assembly_lack (self, _ ("cage with several sums"));
      else if (n_sums == 1 || nonet_cells_count (cells) > 1)
        nonet_assembly_add_cage (self, cells, sum);

      left &= ~cells;
    }
}

void
nonet_assembly_lack (NonetAssembly *self, const char *name)
{
  g_autofree char *shown = nonet_error_dup_quoted (name);

  if (self->lacking->len < MAX_NAMES &&
      !g_ptr_array_find_with_equal_func (self->lacking, shown, g_str_equal, NULL))
    g_ptr_array_add (self->lacking, g_steal_pointer (&shown));
}

/* The setting tools fill in what the setter has left blank. */
static const char *
unless_placeholder (const char *text, const char *placeholder)
{
  return g_strcmp0 (text, placeholder) == 0 ? NULL : text;
}

NonetPuzzle *
nonet_assembly_finish (NonetAssembly *self, GError **error)
{
  g_autoptr (NonetRules) rules = nonet_assembly_make_rules (self, error);
  NonetPuzzleTexts texts = { .title = unless_placeholder (self->title, "Untitled"),
                             .author = unless_placeholder (self->author, "Unknown"),
                             .description = self->description,
                             .shading = &self->shading };
  g_autoptr (NonetPuzzle) puzzle = NULL;

  if (rules == NULL)
    return NULL;

  puzzle = nonet_puzzle_new_with_texts (rules, self->givens, NONET_LEVEL_NONE, &texts);

  return nonet_puzzle_copy_at (puzzle, &self->position);
}
