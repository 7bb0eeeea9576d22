#include "config.h"

#include "core/nonet-sketch.h"

#include <glib/gi18n.h>

#include "core/nonet-combinations.h"
#include "core/nonet-error.h"

static gboolean
has_both_diagonals (const NonetRules *rules)
{
  return rules->n_houses >= NONET_FIRST_EXTRA + 2 &&
         rules->houses[NONET_FIRST_EXTRA + 1].kind == NONET_HOUSE_DIAGONAL;
}

/* The disjoint groups come with their global rule. */
static gboolean
is_fixed_house (const NonetRules *rules, const NonetHouse *house)
{
  return house->kind == NONET_HOUSE_OTHER ||
         (house->kind == NONET_HOUSE_DIAGONAL && !has_both_diagonals (rules));
}

/* A sketch can hold a cage without a sum if that overlaps no other. */
static gboolean
is_fixed_constraint (const NonetRules *rules, const NonetConstraint *constraint)
{
  NonetCells caged = 0;

  if (constraint->kind != NONET_CONSTRAINT_CAGE)
    return TRUE;

  for (int i = 0; i < rules->n_cages; i++)
    caged |= rules->cages[i].cells;

  for (int i = 0; i < rules->n_stated; i++)
    if (rules->constraints[i].kind == NONET_CONSTRAINT_CAGE && &rules->constraints[i] != constraint)
      caged |= rules->constraints[i].area;

  return (constraint->area & caged) != 0;
}

NonetSketch
nonet_sketch_from_puzzle (const NonetPuzzle *puzzle)
{
  const NonetRules *rules = puzzle->rules;
  NonetSketch self = { .n_cages = rules->n_cages };
  gboolean has_fixed = rules->globals != 0;

  memcpy (self.givens, puzzle->givens, sizeof self.givens);
  memcpy (self.cages, rules->cages, sizeof self.cages);

  for (int i = NONET_FIRST_EXTRA; i < rules->n_houses; i++)
    has_fixed |= is_fixed_house (rules, &rules->houses[i]);

  for (int i = 0; i < rules->n_stated; i++)
    if (is_fixed_constraint (rules, &rules->constraints[i]))
      has_fixed = TRUE;
    else
      nonet_sketch_set_cage (&self, rules->constraints[i].area, 0);

  self.modes[NONET_MODE_JIGSAW] = nonet_rules_label_regions (rules, self.regions) != NULL;
  self.modes[NONET_MODE_DIAGONAL] = has_both_diagonals (rules);
  self.modes[NONET_MODE_KILLER] = self.n_cages > 0;
  self.origin = has_fixed ? puzzle->rules : NULL;

  if (puzzle->shading != NULL)
    self.shading = *puzzle->shading;
  if (puzzle->position != NULL)
    self.position = *puzzle->position;

  return self;
}

static gboolean
have_same_cages (const NonetSketch *self, const NonetSketch *other)
{
  for (int i = 0; i < self->n_cages; i++)
    {
      const NonetCage *cage = &self->cages[i];
      int first = nonet_cells_first (cage->cells);
      const NonetCage *twin = first >= 0 ? nonet_sketch_get_cage (other, first) : NULL;

      if (twin == NULL || twin->cells != cage->cells || twin->sum != cage->sum)
        return FALSE;
    }

  return self->n_cages == other->n_cages;
}

static gboolean
have_same_origin (const NonetSketch *self, const NonetSketch *other)
{
  return self->origin == other->origin || (self->origin != NULL && other->origin != NULL &&
                                           nonet_rules_equal (self->origin, other->origin));
}

gboolean
nonet_sketch_equal (const NonetSketch *self, const NonetSketch *other)
{
#define SAME(member) (memcmp (self->member, other->member, sizeof self->member) == 0)
  return SAME (modes) && SAME (givens) && SAME (regions) && SAME (shading.colors) &&
         SAME (position.entries) && SAME (position.candidates) &&
         self->doubtful == other->doubtful && have_same_cages (self, other) &&
         have_same_origin (self, other);
#undef SAME
}

gboolean
nonet_sketch_is_blank (const NonetSketch *self)
{
  const guint8 *regions = nonet_sketch_get_regions (self);

  return nonet_grid_find (self->givens, 0) == NONET_ALL_CELLS && self->origin == NULL &&
         nonet_sketch_count_cages (self) == 0 &&
         (regions == NULL || nonet_grid_find (regions, 0) == NONET_ALL_CELLS);
}

NonetMode
nonet_sketch_get_mode (const NonetSketch *self)
{
  NonetMode name = NONET_MODE_CLASSIC;
  int n_modes = 0;

  for (NonetMode mode = 0; mode < NONET_N_MODES; mode++)
    if (self->modes[mode])
      {
        name = mode;
        n_modes++;
      }

  for (int i = 0; i < nonet_sketch_count_cages (self); i++)
    if (self->cages[i].sum == 0)
      return NONET_MODE_VARIANT;

  return n_modes > 1 || self->origin != NULL ? NONET_MODE_VARIANT : name;
}

void
nonet_sketch_set_givens (NonetSketch *self, NonetCells cells, int digit)
{
  self->doubtful &= ~cells;

  NONET_FOREACH_CELL (cell, cells)
    {
      self->givens[cell] = digit;
      self->position.entries[cell] = 0;
      self->position.candidates[cell] = 0;
    }
}

void
nonet_sketch_remove_cages (NonetSketch *self, NonetCells cells)
{
  int n_kept = 0;

  for (int i = 0; i < self->n_cages; i++)
    if ((self->cages[i].cells & cells) == 0)
      self->cages[n_kept++] = self->cages[i];

  self->n_cages = n_kept;
}

void
nonet_sketch_set_cage (NonetSketch *self, NonetCells cells, int sum)
{
  g_return_if_fail (cells != 0);

  nonet_sketch_remove_cages (self, cells);
  self->cages[self->n_cages++] = (NonetCage){ cells, sum };
}

const NonetCage *
nonet_sketch_get_cage (const NonetSketch *self, int cell)
{
  for (int i = 0; i < self->n_cages; i++)
    if (nonet_cells_has (self->cages[i].cells, cell))
      return &self->cages[i];

  return NULL;
}

/* The rules would name a cage by its number, which the board does not show. */
static gboolean
check_cage (const NonetCage *cage, GError **error)
{
  g_autoptr (NonetRules) alone =
      nonet_rules_new ((NonetRulesSpec){ .cages = cage, .n_cages = 1 }, NULL);
  int row = nonet_cell_row (nonet_cells_first (cage->cells)) + 1;
  int column = nonet_cell_column (nonet_cells_first (cage->cells)) + 1;
  int size = nonet_cells_count (cage->cells);

  if (alone != NULL || (cage->sum == 0 && size <= NONET_SIDE))
    return TRUE;

  if (cage->sum == 0)
    g_set_error (error, NONET_ERROR, NONET_ERROR_BAD_RULES,
                 _ ("The cage in row %d, column %d has more than nine cells."), row, column);
  else if (nonet_combinations_get (size, cage->sum)->count == 0)
    g_set_error (error, NONET_ERROR, NONET_ERROR_BAD_RULES,
                 ngettext ("The cage in row %d, column %d has %d cell, which cannot add up to %d.",
                           "The cage in row %d, column %d has %d cells, which cannot add up to %d.",
                           size),
                 row, column, size, cage->sum);
  else
    g_set_error (error, NONET_ERROR, NONET_ERROR_BAD_RULES,
                 _ ("The cage in row %d, column %d is not in one piece."), row, column);

  return FALSE;
}

static void
add_fixed_rules (const NonetRules *origin, GArray *houses, GArray *constraints)
{
  for (int i = NONET_FIRST_EXTRA; i < origin->n_houses; i++)
    if (is_fixed_house (origin, &origin->houses[i]))
      g_array_append_val (houses, origin->houses[i].cells);

  for (int i = 0; i < origin->n_stated; i++)
    if (is_fixed_constraint (origin, &origin->constraints[i]))
      g_array_append_val (constraints, origin->constraints[i]);
}

/* The rules of @self, with these regions and cages in the place of its own. */
static NonetRules *
make_rules_with (const NonetSketch *self,
                 const guint8 *regions,
                 const NonetCage *cages,
                 int n_cages,
                 GError **error)
{
  NonetRulesSpec diagonal = nonet_rules_preset (NONET_MODE_DIAGONAL, NULL, NULL, 0);
  g_autoptr (GArray) houses = g_array_new (FALSE, FALSE, sizeof (NonetCells));
  g_autoptr (GArray) constraints = g_array_new (FALSE, FALSE, sizeof (NonetConstraint));
  NonetCage with_sums[NONET_CELLS];
  NonetRulesSpec spec = { .regions = regions, .cages = with_sums };

  for (int i = 0; i < n_cages; i++)
    if (cages[i].sum != 0)
      with_sums[spec.n_cages++] = cages[i];
    else
      {
        NonetConstraint cage = nonet_constraint_from_cage (cages[i].cells);

        g_array_append_val (constraints, cage);
      }

  if (self->modes[NONET_MODE_DIAGONAL])
    g_array_append_vals (houses, diagonal.houses, diagonal.n_houses);

  if (self->origin != NULL)
    {
      spec.globals = self->origin->globals;
      add_fixed_rules (self->origin, houses, constraints);
    }

  spec.houses = (NonetCells *)houses->data;
  spec.n_houses = (int)houses->len;
  spec.constraints = (NonetConstraint *)constraints->data;
  spec.n_constraints = (int)constraints->len;

  return nonet_rules_new (spec, error);
}

NonetRules *
nonet_sketch_make_rules (const NonetSketch *self, GError **error)
{
  int n_cages = nonet_sketch_count_cages (self);

  if (self->modes[NONET_MODE_KILLER] && n_cages == 0)
    {
      g_set_error_literal (error, NONET_ERROR, NONET_ERROR_BAD_RULES, _ ("There is no cage yet."));
      return NULL;
    }

  for (int i = 0; i < n_cages; i++)
    if (!check_cage (&self->cages[i], error))
      return NULL;

  return make_rules_with (self, nonet_sketch_get_regions (self), self->cages, n_cages, error);
}

NonetRules *
nonet_sketch_make_base_rules (const NonetSketch *self)
{
  NonetRules *rules = make_rules_with (self, NULL, NULL, 0, NULL);

  /* The diagonals can be two houses too many for the fixed rules. */
  return rules != NULL ? rules : nonet_rules_ref (self->origin);
}

static NonetCells
find_region_faults (const NonetSketch *self)
{
  NonetCells faults = 0;

  for (int region = 1; region <= NONET_SIDE; region++)
    {
      NonetCells cells = nonet_grid_find (self->regions, region);

      if (nonet_cells_count (cells) > NONET_SIDE)
        faults |= cells;

      NONET_FOREACH_DIGIT (digit, nonet_grid_collect (self->givens, cells))
        {
          NonetCells copies = nonet_grid_find (self->givens, digit) & cells;

          if (nonet_cells_count (copies) > 1)
            faults |= copies;
        }
    }

  return faults;
}

NonetCells
nonet_sketch_find_faults (const NonetSketch *self)
{
  gboolean has_regions = self->modes[NONET_MODE_JIGSAW];
  NonetCells faults = has_regions ? find_region_faults (self) : 0;
  g_autoptr (NonetRules) rules = NULL;
  NonetCage cages[NONET_CELLS];
  guint8 rows[NONET_CELLS];
  int n_cages = 0;

  for (int i = 0; i < nonet_sketch_count_cages (self); i++)
    if (check_cage (&self->cages[i], NULL))
      cages[n_cages++] = self->cages[i];
    else
      faults |= self->cages[i].cells;

  /* Unfinished regions make no rules, so the rows, which add none, stand in for them. */
  for (int cell = 0; cell < NONET_CELLS; cell++)
    rows[cell] = nonet_cell_row (cell) + 1;

  rules = make_rules_with (self, has_regions ? rows : NULL, cages, n_cages, NULL);

  return rules != NULL ? faults | nonet_rules_find_clashes (rules, self->givens) : faults;
}
