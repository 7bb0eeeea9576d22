#include "config.h"

#include "core/nonet-sketch.h"

#include <glib/gi18n.h>

#include "core/nonet-combinations.h"
#include "core/nonet-error.h"

NonetSketch
nonet_sketch_from_puzzle (const NonetPuzzle *puzzle)
{
  const NonetRules *rules = puzzle->rules;
  NonetSketch self = { .mode = rules->mode, .n_cages = rules->n_cages };

  memcpy (self.givens, puzzle->givens, sizeof self.givens);
  memcpy (self.cages, rules->cages, sizeof self.cages);

  for (int cell = 0; cell < NONET_CELLS && self.mode == NONET_MODE_JIGSAW; cell++)
    self.regions[cell] = rules->region_of[cell] + 1;

  return self;
}

gboolean
nonet_sketch_equal (const NonetSketch *self, const NonetSketch *other)
{
  for (int i = 0; i < self->n_cages; i++)
    {
      const NonetCage *cage = &self->cages[i];
      int first = nonet_cells_first (cage->cells);
      const NonetCage *twin = first >= 0 ? nonet_sketch_get_cage (other, first) : NULL;

      if (twin == NULL || twin->cells != cage->cells || twin->sum != cage->sum)
        return FALSE;
    }

  return self->mode == other->mode && self->n_cages == other->n_cages &&
         memcmp (self->givens, other->givens, sizeof self->givens) == 0 &&
         memcmp (self->regions, other->regions, sizeof self->regions) == 0;
}

gboolean
nonet_sketch_is_blank (const NonetSketch *self)
{
  return nonet_grid_find (self->givens, 0) == NONET_ALL_CELLS &&
         (self->mode != NONET_MODE_JIGSAW ||
          nonet_grid_find (self->regions, 0) == NONET_ALL_CELLS) &&
         (self->mode != NONET_MODE_KILLER || self->n_cages == 0);
}

void
nonet_sketch_set_cage (NonetSketch *self, NonetCells cells, int sum)
{
  int n_kept = 0;

  g_return_if_fail (cells != 0);

  for (int i = 0; i < self->n_cages; i++)
    if ((self->cages[i].cells & cells) == 0)
      self->cages[n_kept++] = self->cages[i];

  self->n_cages = n_kept;
  if (sum != 0)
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

static NonetRules *
make_jigsaw (const NonetSketch *self, GError **error)
{
  guint8 labels[NONET_CELLS];

  /* An unpainted cell gets a label that is no region's. */
  for (int cell = 0; cell < NONET_CELLS; cell++)
    labels[cell] = self->regions[cell] != 0 ? self->regions[cell] - 1 : NONET_SIDE;

  return nonet_rules_new_jigsaw (labels, error);
}

/* The rules would name a cage by its number, which the board does not show. */
static gboolean
check_cage (const NonetCage *cage, GError **error)
{
  g_autoptr (NonetRules) alone = nonet_rules_new_killer (cage, 1, NULL);
  int row = nonet_cell_row (nonet_cells_first (cage->cells)) + 1;
  int column = nonet_cell_column (nonet_cells_first (cage->cells)) + 1;
  int size = nonet_cells_count (cage->cells);

  if (alone != NULL)
    return TRUE;

  if (nonet_combinations_get (size, cage->sum)->count == 0)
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

static NonetRules *
make_killer (const NonetSketch *self, GError **error)
{
  if (self->n_cages == 0)
    {
      g_set_error_literal (error, NONET_ERROR, NONET_ERROR_BAD_RULES, _ ("There is no cage yet."));
      return NULL;
    }

  for (int i = 0; i < self->n_cages; i++)
    if (!check_cage (&self->cages[i], error))
      return NULL;

  return nonet_rules_new_killer (self->cages, self->n_cages, error);
}

NonetRules *
nonet_sketch_make_rules (const NonetSketch *self, GError **error)
{
  if (self->mode == NONET_MODE_JIGSAW)
    return make_jigsaw (self, error);

  if (self->mode == NONET_MODE_KILLER)
    return make_killer (self, error);

  return self->mode == NONET_MODE_DIAGONAL ? nonet_rules_new_diagonal ()
                                           : nonet_rules_new_classic ();
}

static NonetCells
find_repeats (const NonetSketch *self, NonetCells cells)
{
  NonetCells repeats = 0;

  NONET_FOREACH_DIGIT (digit, NONET_ALL_DIGITS)
    {
      NonetCells copies = nonet_grid_find (self->givens, digit) & cells;

      if (nonet_cells_count (copies) > 1)
        repeats |= copies;
    }

  return repeats;
}

static NonetCells
find_jigsaw_faults (const NonetSketch *self)
{
  g_autoptr (NonetRules) classic = nonet_rules_new_classic ();
  NonetCells faults = 0;

  for (int line = 0; line < NONET_FIRST_REGION; line++)
    faults |= find_repeats (self, classic->houses[line].cells);

  for (int region = 1; region <= NONET_SIDE; region++)
    {
      NonetCells cells = nonet_grid_find (self->regions, region);

      faults |= nonet_cells_count (cells) > NONET_SIDE ? cells : find_repeats (self, cells);
    }

  return faults;
}

static NonetCells
find_killer_faults (const NonetSketch *self)
{
  g_autoptr (NonetRules) rules = NULL;
  NonetCage possible[NONET_CELLS];
  NonetCells faults = 0;
  int n_possible = 0;

  for (int i = 0; i < self->n_cages; i++)
    if (check_cage (&self->cages[i], NULL))
      possible[n_possible++] = self->cages[i];
    else
      faults |= self->cages[i].cells;

  rules = nonet_rules_new_killer (possible, n_possible, NULL);

  return faults | nonet_rules_find_clashes (rules, self->givens);
}

NonetCells
nonet_sketch_find_faults (const NonetSketch *self)
{
  g_autoptr (NonetRules) rules = NULL;

  if (self->mode == NONET_MODE_JIGSAW)
    return find_jigsaw_faults (self);

  if (self->mode == NONET_MODE_KILLER)
    return find_killer_faults (self);

  rules = nonet_sketch_make_rules (self, NULL);

  return nonet_rules_find_clashes (rules, self->givens);
}
