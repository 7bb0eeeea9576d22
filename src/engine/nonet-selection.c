#include "config.h"

#include "engine/nonet-selection.h"

struct _NonetSelection
{
  GObject parent_instance;

  int cursor;
  NonetCells cells;
};

G_DEFINE_FINAL_TYPE (NonetSelection, nonet_selection, G_TYPE_OBJECT)

static guint changed_signal;

static void
nonet_selection_class_init (NonetSelectionClass *klass)
{
  changed_signal = g_signal_new ("changed", NONET_TYPE_SELECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
nonet_selection_init (NonetSelection *self)
{
}

NonetSelection *
nonet_selection_new (int cursor)
{
  NonetSelection *self = g_object_new (NONET_TYPE_SELECTION, NULL);

  nonet_selection_set (self, cursor, 0);

  return self;
}

int
nonet_selection_get_cursor (NonetSelection *self)
{
  g_return_val_if_fail (NONET_IS_SELECTION (self), 0);

  return self->cursor;
}

NonetCells
nonet_selection_get_cells (NonetSelection *self)
{
  g_return_val_if_fail (NONET_IS_SELECTION (self), 0);

  return self->cells;
}

void
nonet_selection_set (NonetSelection *self, int cursor, NonetCells others)
{
  g_return_if_fail (NONET_IS_SELECTION (self));
  g_return_if_fail (cursor >= 0 && cursor < NONET_CELLS);

  if (self->cursor == cursor && self->cells == (others | nonet_cells_of (cursor)))
    return;

  self->cursor = cursor;
  self->cells = others | nonet_cells_of (cursor);
  g_signal_emit (self, changed_signal, 0);
}

void
nonet_selection_toggle (NonetSelection *self, int cell)
{
  NonetCells others;

  g_return_if_fail (NONET_IS_SELECTION (self));

  others = self->cells & ~nonet_cells_of (cell);

  if (!nonet_cells_has (self->cells, cell))
    nonet_selection_set (self, cell, others);
  else if (others != 0)
    nonet_selection_set (self, cell != self->cursor ? self->cursor : nonet_cells_first (others),
                         others);
}

void
nonet_selection_step (NonetSelection *self, int rows, int columns)
{
  int row;
  int column;

  g_return_if_fail (NONET_IS_SELECTION (self));

  row = (nonet_cell_row (self->cursor) + rows % NONET_SIDE + NONET_SIDE) % NONET_SIDE;
  column = (nonet_cell_column (self->cursor) + columns % NONET_SIDE + NONET_SIDE) % NONET_SIDE;
  nonet_selection_set (self, nonet_cell_at (row, column), 0);
}

void
nonet_selection_extend (NonetSelection *self, int rows, int columns)
{
  int row;
  int column;

  g_return_if_fail (NONET_IS_SELECTION (self));

  row = CLAMP (nonet_cell_row (self->cursor) + rows % NONET_SIDE, 0, NONET_SIDE - 1);
  column = CLAMP (nonet_cell_column (self->cursor) + columns % NONET_SIDE, 0, NONET_SIDE - 1);
  nonet_selection_set (self, nonet_cell_at (row, column), self->cells);
}
