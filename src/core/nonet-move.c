#include "config.h"

#include "core/nonet-move.h"

#include "core/nonet-combinations.h"

/* Sets @cells to @value, or to 0 if they all had it. Tells whether it set the value. */
static gboolean
toggle_value (guint8 values[NONET_CELLS], NonetCells cells, int value)
{
  gboolean set = (cells & ~nonet_grid_find (values, value)) != 0;

  NONET_FOREACH_CELL (cell, cells)
    values[cell] = set ? value : 0;

  return set;
}

static void
toggle_mark (NonetDigits marks[NONET_CELLS], NonetCells cells, int digit)
{
  NonetDigits mark = nonet_digits_of (digit);
  NonetDigits common = mark;

  NONET_FOREACH_CELL (cell, cells)
    common &= marks[cell];

  NONET_FOREACH_CELL (cell, cells)
    marks[cell] = (marks[cell] | mark) & ~common;
}

static void
write_digit (const NonetMove *self, const NonetPuzzle *puzzle, NonetBoard *board)
{
  NonetCells cells = self->cells & ~puzzle->given_cells;

  if (!toggle_value (board->digits, cells, self->value))
    return;

  NONET_FOREACH_CELL (cell, cells & ~self->distrusted)
    NONET_FOREACH_CELL (peer, puzzle->rules->peers[cell])
      {
        board->notes[peer] &= ~nonet_digits_of (self->value);
        board->corners[peer] &= ~nonet_digits_of (self->value);
      }
}

/* Takes off only the top layer that has anything in it, so that no single press wipes a cell. */
static void
erase (NonetCells cells, const NonetPuzzle *puzzle, NonetBoard *board)
{
  NonetCells written = cells & ~puzzle->given_cells & ~nonet_grid_find (board->digits, 0);
  NonetDigits marks = 0;

  NONET_FOREACH_CELL (cell, cells)
    marks |= board->notes[cell] | board->corners[cell];

  NONET_FOREACH_CELL (cell, written != 0 ? written : cells)
    {
      if (written != 0)
        board->digits[cell] = 0;
      else if (marks != 0)
        board->notes[cell] = board->corners[cell] = 0;
      else
        board->colors[cell] = 0;
    }
}

static int
get_highest_value (NonetMoveKind kind)
{
  if (kind == NONET_MOVE_STRIKE)
    return NONET_MAX_COMBINATIONS - 1;

  return kind == NONET_MOVE_COLOR ? NONET_N_COLORS : NONET_SIDE;
}

void
nonet_move_apply (const NonetMove *self, const NonetPuzzle *puzzle, NonetBoard *board)
{
  NonetCells empty = self->cells & nonet_grid_find (board->digits, 0);

  g_return_if_fail (self->value >= 0);
  g_return_if_fail (self->value <= get_highest_value (self->kind));

  switch (self->kind)
    {
    case NONET_MOVE_DIGIT:
      write_digit (self, puzzle, board);
      break;

    case NONET_MOVE_NOTE:
      toggle_mark (board->notes, empty, self->value);
      break;

    case NONET_MOVE_CORNER:
      toggle_mark (board->corners, empty, self->value);
      break;

    case NONET_MOVE_COLOR:
      toggle_value (board->colors, self->cells, self->value);
      break;

    case NONET_MOVE_STRIKE:
      if (self->cells != 0)
        board->struck[nonet_cells_first (self->cells)] ^= 1U << self->value;
      break;

    case NONET_MOVE_ERASE:
      erase (self->cells, puzzle, board);
      break;

    case NONET_MOVE_FILL_NOTES:
      NONET_FOREACH_CELL (cell, empty)
        board->notes[cell] =
            nonet_board_get_candidates (board, puzzle->rules, cell, self->distrusted);
      break;
    }
}
