#include "config.h"

#include "ui/pages/nonet-play-layout.h"

#define NARROW_GAP 6
#define WIDE_GAP 18
#define SIDE_MIN 264
#define SIDE_MAX 420

/* The sizes below which the parts cannot go. */
typedef struct
{
  int board;
  int status;
  int pad_row;
  int tools_row;
  int pad_folded;
  int tools_folded;
  int side_width;
  int stack_width;
} Needs;

static int
measure (gpointer widget, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);

  return minimum;
}

static int
measure_row_width (NonetKeyGrid *grid)
{
  int natural;

  gtk_widget_measure (GTK_WIDGET (grid), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL,
                      NULL);

  return natural;
}

static Needs
find_needs (const NonetPlayLayout *self)
{
  gpointer beside[] = { self->status, self->pad, self->tools, self->panel };
  Needs needs = {
    .board = measure (self->board, GTK_ORIENTATION_HORIZONTAL, -1),
    .status = measure (self->status, GTK_ORIENTATION_VERTICAL, -1),
    .pad_row = measure (self->pad, GTK_ORIENTATION_VERTICAL, -1),
    .tools_row = measure (self->tools, GTK_ORIENTATION_VERTICAL, -1),
    .pad_folded = nonet_key_grid_get_folded_height (self->pad),
    .tools_folded = nonet_key_grid_get_folded_height (self->tools),
    .side_width = SIDE_MIN,
  };
  int pad_width = measure_row_width (self->pad);
  int tools_width = measure_row_width (self->tools);

  for (gsize i = 0; i < G_N_ELEMENTS (beside); i++)
    {
      int width = measure (beside[i], GTK_ORIENTATION_HORIZONTAL, -1);

      needs.side_width = MAX (needs.side_width, width);
    }

  needs.stack_width = MAX (MAX (needs.side_width, needs.board), MAX (pad_width, tools_width));

  return needs;
}

static int
get_stack_extra (const Needs *needs)
{
  return needs->status + needs->pad_row + needs->tools_row + 4 * NARROW_GAP;
}

static int
get_side_height (const Needs *needs)
{
  return needs->status + needs->pad_folded + needs->tools_folded + 2 * WIDE_GAP;
}

static void
place (gpointer widget, int x, int y, int width, int height)
{
  if (gtk_widget_should_layout (widget))
    gtk_widget_size_allocate (widget, &(GtkAllocation){ x, y, width, height }, -1);
}

/* The panel ends at @bottom, and reaches up beyond @top if it must. */
static void
place_panel (const NonetPlayLayout *self, int x, int top, int width, int bottom)
{
  int height = measure (self->panel, GTK_ORIENTATION_VERTICAL, width);

  height = MAX (height, bottom - top);
  place (self->panel, x, bottom - height, width, height);
}

/* @free_area is below the tools. */
static void
place_notice (const NonetPlayLayout *self, const GtkAllocation *free_area, int status_y)
{
  int height = measure (self->notice, GTK_ORIENTATION_VERTICAL, free_area->width);

  place (self->notice, free_area->x, height <= free_area->height ? free_area->y : status_y,
         free_area->width, height);
}

static void
allocate_stacked (const NonetPlayLayout *self, const Needs *needs, int width, int height, int board)
{
  int column = CLAMP (board, MIN (SIDE_MAX, width - 2 * NARROW_GAP), width - 2 * NARROW_GAP);
  int spare = height - get_stack_extra (needs) - board;
  int pad = needs->pad_row + MIN (spare / 2, needs->pad_row / 2);
  int gap = NARROW_GAP + MIN (spare / 8, WIDE_GAP - NARROW_GAP);
  int top = (height - needs->status - board - pad - needs->tools_row - 4 * gap) / 3;
  int y = top + needs->status + gap + board + gap;
  int end = y + pad + gap + needs->tools_row + gap;
  int x;

  column = MAX (column, needs->stack_width);
  x = (width - column) / 2;

  place (self->status, x, top, column, needs->status);
  place (self->board, (width - board) / 2, top + needs->status + gap, board, board);
  place (self->pad, x, y, column, pad);
  place (self->tools, x, y + pad + gap, column, needs->tools_row);
  place_panel (self, x, y, column, height - NARROW_GAP);
  place_notice (self, &(GtkAllocation){ x, end, column, height - end }, top);
}

static void
allocate_beside (const NonetPlayLayout *self, const Needs *needs, int width, int height, int board)
{
  int side =
      MAX (MIN (MIN (board * 45 / 100, SIDE_MAX), width - board - 4 * WIDE_GAP), needs->side_width);
  int column = MAX (board, get_side_height (needs));
  int pad = needs->pad_folded +
            CLAMP (side * 3 / 4 - needs->pad_folded, 0, column - get_side_height (needs));
  int gap = MIN ((width - board - side) / 3, 2 * WIDE_GAP);
  int board_x = (width - board - gap - side) / 2;
  int x = board_x + board + gap;
  int top = (height - WIDE_GAP / 2 - column) / 2;
  int y = top + needs->status + WIDE_GAP;
  int end = y + pad + WIDE_GAP + needs->tools_folded + WIDE_GAP;

  if (gtk_widget_get_direction (self->status) == GTK_TEXT_DIR_RTL)
    {
      x = board_x;
      board_x += side + gap;
    }

  place (self->board, board_x, top + (column - board) / 2, board, board);
  place (self->status, x, top, side, needs->status);
  place (self->pad, x, y, side, pad);
  place (self->tools, x, y + pad + WIDE_GAP, side, needs->tools_folded);
  place_panel (self, x, y, side, top + column);
  place_notice (self, &(GtkAllocation){ x, end, side, height - end }, top);
}

int
nonet_play_layout_get_minimum (const NonetPlayLayout *self, GtkOrientation orientation)
{
  Needs needs = find_needs (self);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return needs.stack_width + 2 * NARROW_GAP;

  return needs.board + get_stack_extra (&needs);
}

void
nonet_play_layout_allocate (const NonetPlayLayout *self, int width, int height)
{
  Needs needs = find_needs (self);
  int stacked = MIN (width - 2 * NARROW_GAP, height - get_stack_extra (&needs));
  int beside = MIN (width - needs.side_width - 3 * WIDE_GAP, height - 3 * WIDE_GAP / 2);

  if (beside > stacked && height >= get_side_height (&needs) + WIDE_GAP)
    allocate_beside (self, &needs, width, height, beside);
  else
    allocate_stacked (self, &needs, width, height, stacked);
}
