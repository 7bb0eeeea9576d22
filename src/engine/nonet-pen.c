#include "config.h"

#include "engine/nonet-pen.h"

static NonetSketch
get_sketch (const NonetPen *self)
{
  return nonet_editor_get_version (self->editor)->sketch;
}

static guint8 *
get_layer (const NonetPen *self, NonetSketch *sketch)
{
  return self->tool == NONET_TOOL_REGIONS ? sketch->regions : sketch->givens;
}

static gboolean
has_one_cell (const NonetPen *self)
{
  return nonet_cells_count (nonet_selection_get_cells (self->selection)) == 1;
}

static void
step (NonetPen *self, int by)
{
  int next = nonet_selection_get_cursor (self->selection) + by;

  nonet_selection_set (self->selection, CLAMP (next, 0, NONET_CELLS - 1), 0);
}

static void
fill (NonetPen *self, int value)
{
  NonetSketch sketch = get_sketch (self);

  NONET_FOREACH_CELL (cell, nonet_selection_get_cells (self->selection))
    get_layer (self, &sketch)[cell] = value;

  nonet_editor_set_sketch (self->editor, &sketch, FALSE);
}

/* One cell of a cage stands for all of it, so that a sum is quick to correct. */
static void
type_sum (NonetPen *self, int digit)
{
  NonetSketch sketch = get_sketch (self);
  const NonetCage *cage =
      nonet_sketch_get_cage (&sketch, nonet_selection_get_cursor (self->selection));
  NonetCells cells = cage != NULL && has_one_cell (self)
                         ? cage->cells
                         : nonet_selection_get_cells (self->selection);
  gboolean second = cage != NULL && cage->cells == cells && self->begun.cells == cells &&
                    self->begun.sum == cage->sum;
  int sum = second ? 10 * cage->sum + digit : digit;

  if (sum == 0)
    return;

  nonet_sketch_set_cage (&sketch, cells, sum);
  nonet_editor_set_sketch (self->editor, &sketch, second);

  /* No cage adds up to 50. */
  self->begun = (NonetCage){ sum < 5 ? cells : 0, sum };
}

void
nonet_pen_type (NonetPen *self, int digit)
{
  g_return_if_fail (digit >= 0 && digit <= NONET_SIDE);

  if (self->tool == NONET_TOOL_CAGES)
    {
      type_sum (self, digit);
      return;
    }

  fill (self, digit);
  if (has_one_cell (self))
    step (self, 1);
}

void
nonet_pen_erase (NonetPen *self)
{
  NonetSketch sketch = get_sketch (self);

  if (self->tool != NONET_TOOL_CAGES)
    {
      fill (self, 0);
      return;
    }

  nonet_sketch_set_cage (&sketch, nonet_selection_get_cells (self->selection), 0);
  nonet_editor_set_sketch (self->editor, &sketch, FALSE);
}

void
nonet_pen_backspace (NonetPen *self)
{
  NonetSketch sketch = get_sketch (self);

  if (self->tool != NONET_TOOL_CAGES && has_one_cell (self) &&
      get_layer (self, &sketch)[nonet_selection_get_cursor (self->selection)] == 0)
    step (self, -1);

  nonet_pen_erase (self);
}

void
nonet_pen_end_stroke (NonetPen *self, int start)
{
  NonetSketch sketch = get_sketch (self);
  NonetDigits unused = NONET_ALL_DIGITS & ~nonet_grid_collect (sketch.regions, NONET_ALL_CELLS);
  int region = sketch.regions[start] != 0 ? sketch.regions[start] : nonet_digits_first (unused);

  if (self->tool != NONET_TOOL_REGIONS || has_one_cell (self) || region == 0)
    return;

  fill (self, region);
  step (self, 0);
}
