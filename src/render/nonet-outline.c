#include "config.h"

#include "render/nonet-outline.h"

#include <math.h>

/* How far along its tangents a Bézier curve's handles lie, for a quarter circle. */
#define KAPPA 0.5523

/* In clockwise order. An edge is named by its cell and the way it runs: a top edge runs east. */
enum
{
  EAST,
  SOUTH,
  WEST,
  NORTH,
  N_HEADINGS,
};

static const int step_x[N_HEADINGS] = { 1, 0, -1, 0 };
static const int step_y[N_HEADINGS] = { 0, 1, 0, -1 };

static int
turn_right (int heading)
{
  return (heading + 1) % N_HEADINGS;
}

static int
turn_left (int heading)
{
  return (heading + N_HEADINGS - 1) % N_HEADINGS;
}

/* The neighbour of @cell that way, if it is one of @cells. */
static int
step (NonetCells cells, int cell, int heading)
{
  int row = nonet_cell_row (cell) + step_y[heading];
  int column = nonet_cell_column (cell) + step_x[heading];

  if (row < 0 || row >= NONET_SIDE || column < 0 || column >= NONET_SIDE ||
      !nonet_cells_has (cells, nonet_cell_at (row, column)))
    return NONET_NO_CELL;

  return nonet_cell_at (row, column);
}

/* Adds the corner at which @cell's edge starts to run @heading, after one that ran @before. */
static void
add_corner (NonetOutline *self, int cell, int before, int heading)
{
  self->corners[self->n_corners] = (NonetCorner){
    .column = nonet_cell_column (cell) + (heading == SOUTH || heading == WEST),
    .row = nonet_cell_row (cell) + (heading == WEST || heading == NORTH),
    .inward_x = step_x[turn_right (before)] + step_x[turn_right (heading)],
    .inward_y = step_y[turn_right (before)] + step_y[turn_right (heading)],
    .next = self->n_corners + 1,
  };
  self->n_corners++;
}

/* Walks the loop through the top edge of @start, and returns the cells whose tops it passed. */
static NonetCells
trace_loop (NonetOutline *self, NonetCells cells, int start)
{
  int first = self->n_corners;
  int cell = start;
  int heading = EAST;
  NonetCells tops = 0;

  /* No top further left is on this loop, so its edge starts at a corner. */
  add_corner (self, start, step (cells, start, WEST) == NONET_NO_CELL ? NORTH : SOUTH, EAST);

  for (;;)
    {
      int before = heading;
      int ahead = step (cells, cell, heading);
      int beyond = ahead == NONET_NO_CELL ? ahead : step (cells, ahead, turn_left (heading));

      if (heading == EAST)
        tops |= nonet_cells_of (cell);

      if (ahead == NONET_NO_CELL)
        heading = turn_right (heading);
      else if (beyond == NONET_NO_CELL)
        cell = ahead;
      else
        {
          cell = beyond;
          heading = turn_left (heading);
        }

      if (cell == start && heading == EAST)
        break;
      if (heading != before)
        add_corner (self, cell, before, heading);
    }

  self->corners[self->n_corners - 1].next = first;

  return tops;
}

void
nonet_outline_trace (NonetOutline *self, NonetCells cells)
{
  NonetCells tops = cells & ~(cells << NONET_SIDE);

  self->n_corners = 0;
  while (tops != 0)
    tops &= ~trace_loop (self, cells, nonet_cells_first (tops));
}

NonetPoint
nonet_corner_locate (const NonetCorner *self, const NonetGeometry *geometry, double inset)
{
  return (NonetPoint){
    geometry->x - geometry->line / 2 + self->column * geometry->pitch + self->inward_x * inset,
    geometry->y - geometry->line / 2 + self->row * geometry->pitch + self->inward_y * inset,
  };
}

static int
sign (int value)
{
  return (value > 0) - (value < 0);
}

/* Draws the path up to @corner, which lies at @at, and round it towards @next. */
static void
add_turn (cairo_t *cr,
          const NonetCorner *corner,
          const NonetCorner *next,
          NonetPoint at,
          double radius)
{
  int out_x = sign (next->column - corner->column);
  int out_y = sign (next->row - corner->row);
  /* The inward step is the sum of the two headings, each turned right. */
  int in_x = corner->inward_y - out_x;
  int in_y = -corner->inward_x - out_y;
  double handle = radius * (1 - KAPPA);

  cairo_line_to (cr, at.x - in_x * radius, at.y - in_y * radius);
  if (radius > 0)
    cairo_curve_to (cr, at.x - in_x * handle, at.y - in_y * handle, at.x + out_x * handle,
                    at.y + out_y * handle, at.x + out_x * radius, at.y + out_y * radius);
}

void
nonet_outline_add_path (cairo_t *cr,
                        NonetCells cells,
                        const NonetGeometry *geometry,
                        double inset,
                        double radius)
{
  NonetOutline outline;

  nonet_outline_trace (&outline, cells);
  cairo_new_sub_path (cr);

  for (int i = 0; i < outline.n_corners; i++)
    {
      const NonetCorner *corner = &outline.corners[i];
      gboolean on_frame = corner->column % NONET_SIDE == 0 && corner->row % NONET_SIDE == 0;

      add_turn (cr, corner, &outline.corners[corner->next],
                nonet_corner_locate (corner, geometry, inset),
                on_frame ? fmax (radius, geometry->radius - inset) : radius);

      if (corner->next < i)
        {
          cairo_close_path (cr);
          cairo_new_sub_path (cr);
        }
    }
}
