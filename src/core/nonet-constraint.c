#include "config.h"

#include "core/nonet-constraint.h"

#include <glib/gi18n.h>

#include "core/constraints/nonet-kind.h"
#include "core/nonet-error.h"

static const NonetKind *const kinds[NONET_N_CONSTRAINT_KINDS] = {
  [NONET_CONSTRAINT_CAGE] = &nonet_kind_cage,
  [NONET_CONSTRAINT_ODD] = &nonet_kind_odd,
  [NONET_CONSTRAINT_EVEN] = &nonet_kind_even,
  [NONET_CONSTRAINT_THERMOMETER] = &nonet_kind_thermometer,
  [NONET_CONSTRAINT_ARROW] = &nonet_kind_arrow,
  [NONET_CONSTRAINT_WHITE_DOT] = &nonet_kind_white_dot,
  [NONET_CONSTRAINT_BLACK_DOT] = &nonet_kind_black_dot,
  [NONET_CONSTRAINT_XV] = &nonet_kind_xv,
  [NONET_CONSTRAINT_WHISPER] = &nonet_kind_whisper,
  [NONET_CONSTRAINT_RENBAN] = &nonet_kind_renban,
  [NONET_CONSTRAINT_PALINDROME] = &nonet_kind_palindrome,
  [NONET_CONSTRAINT_LITTLE_KILLER] = &nonet_kind_little_killer,
  [NONET_CONSTRAINT_SANDWICH] = &nonet_kind_sandwich,
  [NONET_CONSTRAINT_NO_WHITE_DOT] = &nonet_kind_no_white_dot,
  [NONET_CONSTRAINT_NO_BLACK_DOT] = &nonet_kind_no_black_dot,
  [NONET_CONSTRAINT_NO_XV] = &nonet_kind_no_xv,
};

const char *
nonet_constraint_kind_get_id (NonetConstraintKind kind)
{
  return kinds[kind]->id;
}

gboolean
nonet_constraint_kind_from_id (const char *id, NonetConstraintKind *kind)
{
  for (NonetConstraintKind each = 0; each < NONET_N_STATED_KINDS; each++)
    if (g_strcmp0 (id, kinds[each]->id) == 0)
      {
        *kind = each;
        return TRUE;
      }

  return FALSE;
}

gboolean
nonet_constraint_kind_is_distinct (NonetConstraintKind kind)
{
  return kinds[kind]->distinct;
}

gboolean
nonet_constraint_kind_is_outside (NonetConstraintKind kind)
{
  return kinds[kind]->shape == NONET_SHAPE_DIAGONAL || kinds[kind]->shape == NONET_SHAPE_ORTHOGONAL;
}

NonetConstraint
nonet_constraint_from_cage (NonetCells cells)
{
  NonetConstraint self = { NONET_CONSTRAINT_CAGE };

  NONET_FOREACH_CELL (cell, cells)
    self.cells[self.n_cells++] = cell;

  return self;
}

NonetConstraint
nonet_constraint_from_outside (NonetConstraintKind kind,
                               int number,
                               NonetPlace origin,
                               int rows,
                               int columns)
{
  NonetConstraint self = { kind, number, origin };
  NonetPlace place = { origin.row + rows, origin.column + columns };

  for (; self.n_cells < NONET_SIDE && nonet_place_is_cell (place);
       place = (NonetPlace){ place.row + rows, place.column + columns })
    self.cells[self.n_cells++] = nonet_cell_at (place.row, place.column);

  return self;
}

gboolean
nonet_constraint_normalize (NonetConstraint *self, GError **error)
{
  NonetPlace place = self->n_cells > 0 ? nonet_place_of (self->cells[0]) : self->origin;

  g_return_val_if_fail (self->kind < NONET_N_STATED_KINDS, FALSE);

  if (nonet_shape_normalize (self, kinds[self->kind]))
    return TRUE;

  g_set_error (error, NONET_ERROR, NONET_ERROR_BAD_RULES,
               /* Translators: %s is what a file calls a rule, such as "thermometer" */
               _ ("The “%s” in row %d, column %d has the wrong cells or number."),
               kinds[self->kind]->id, place.row + 1, place.column + 1);

  return FALSE;
}

int
nonet_constraint_compare (const void *self, const void *other)
{
  const NonetConstraint *a = self;
  const NonetConstraint *b = other;
  const int differences[] = {
    (int)a->kind - (int)b->kind,   memcmp (a->cells, b->cells, MIN (a->n_cells, b->n_cells)),
    a->n_cells - b->n_cells,       a->number - b->number,
    a->origin.row - b->origin.row, a->origin.column - b->origin.column,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (differences); i++)
    if (differences[i] != 0)
      return differences[i];

  return 0;
}

static int
count_relations (const NonetConstraint *self)
{
  if (kinds[self->kind]->relates == NULL)
    return 0;

  return kinds[self->kind]->mirrored ? self->n_cells / 2 : self->n_cells - 1;
}

static int
get_related_cell (const NonetConstraint *self, int index)
{
  return self->cells[kinds[self->kind]->mirrored ? self->n_cells - 1 - index : index + 1];
}

int
nonet_constraint_list_relations (const NonetConstraint *self, NonetRelation relations[NONET_CELLS])
{
  int count = count_relations (self);
  NonetRelation relation = { 0 };

  for (int digit = 1; digit <= NONET_SIDE && count > 0; digit++)
    for (int other = 1; other <= NONET_SIDE; other++)
      if (kinds[self->kind]->relates (digit, other, self->number))
        {
          relation.partners[0][digit] |= nonet_digits_of (other);
          relation.partners[1][other] |= nonet_digits_of (digit);
        }

  for (int i = 0; i < count; i++)
    {
      relation.cells[0] = self->cells[i];
      relation.cells[1] = get_related_cell (self, i);
      relations[i] = relation;
    }

  return count;
}

gboolean
nonet_constraint_get_sum (const NonetConstraint *self, NonetConstraintSum *sum)
{
  if (kinds[self->kind]->get_sum == NULL)
    return FALSE;

  *sum = kinds[self->kind]->get_sum (self);

  return TRUE;
}

gboolean
nonet_constraint_holds (const NonetConstraint *self, const guint8 grid[NONET_CELLS])
{
  const NonetKind *kind = kinds[self->kind];
  NonetConstraintSum sum;

  if (nonet_constraint_get_sum (self, &sum))
    return nonet_addends_hold (&sum, grid);

  if (kind->relates == NULL)
    return kind->holds (self, grid);

  for (int i = 0; i < count_relations (self); i++)
    if (!kind->relates (grid[self->cells[i]], grid[get_related_cell (self, i)], self->number))
      return FALSE;

  return TRUE;
}

gboolean
nonet_constraint_narrow (const NonetConstraint *self,
                         const NonetCells peers[NONET_CELLS],
                         NonetDigits candidates[NONET_CELLS])
{
  NonetRelation relations[NONET_CELLS];
  NonetConstraintSum sum;

  if (nonet_constraint_get_sum (self, &sum))
    return nonet_addends_narrow (&sum, peers, candidates);

  if (kinds[self->kind]->relates == NULL)
    return kinds[self->kind]->narrow (self, candidates);

  return nonet_relations_narrow (relations, nonet_constraint_list_relations (self, relations),
                                 peers, candidates);
}

/* Whether @self could be satisfied if only @cells were filled. */
static gboolean
allows (const NonetConstraint *self, const guint8 *grid, NonetCells cells)
{
  static const NonetCells no_peers[NONET_CELLS];
  NonetDigits candidates[NONET_CELLS];
  NonetConstraintSum sum;

  if (cells == self->area)
    return nonet_constraint_holds (self, grid);

  for (int cell = 0; cell < NONET_CELLS; cell++)
    candidates[cell] =
        nonet_cells_has (cells, cell) ? nonet_digits_of (grid[cell]) : NONET_ALL_DIGITS;

  if (nonet_constraint_get_sum (self, &sum))
    return nonet_addends_allow (&sum, candidates);

  return nonet_constraint_narrow (self, no_peers, candidates);
}

NonetCells
nonet_constraint_find_clashes (const NonetConstraint *self, const guint8 grid[NONET_CELLS])
{
  NonetCells filled = 0;
  NonetCells alone = 0;
  NonetCells paired = 0;

  NONET_FOREACH_CELL (cell, self->area)
    if (grid[cell] != 0)
      filled |= nonet_cells_of (cell);

  if (filled == 0 || allows (self, grid, filled))
    return 0;

  NONET_FOREACH_CELL (cell, filled)
    if (!allows (self, grid, nonet_cells_of (cell)))
      alone |= nonet_cells_of (cell);

  NONET_FOREACH_CELL (cell, filled & ~alone)
    NONET_FOREACH_CELL (other, filled & ~alone & (nonet_cells_of (cell) - 1))
      if (!allows (self, grid, nonet_cells_of (cell) | nonet_cells_of (other)))
        paired |= nonet_cells_of (cell) | nonet_cells_of (other);

  return (alone | paired) != 0 ? alone | paired : filled;
}
