/* Draws a Jigsaw: starts from the boxes, and lets regions trade cells while they stay compact. */

#include "config.h"

#include "generator/nonet-attempt.h"

/* The most cells that a region may have outside its blocks of two by two. */
#define MAX_THIN_CELLS 3
/* The fewest cells that must have left their box. */
#define MIN_MOVED_CELLS 20
#define TRADES_PER_ROUND 100

typedef struct
{
  NonetCells regions[NONET_SIDE];
} Layout;

/* The top left cells of the blocks of two by two within @cells. */
static NonetCells
find_blocks (NonetCells cells)
{
  const NonetCells last_column = NONET_ALL_CELLS / NONET_ALL_DIGITS << (NONET_SIDE - 1);
  NonetCells pairs = cells & (cells >> 1) & ~last_column;

  return pairs & (pairs >> NONET_SIDE);
}

static gboolean
is_compact (NonetCells region)
{
  NonetCells thick = find_blocks (region);

  thick |= thick << 1;
  thick |= thick << NONET_SIDE;

  return nonet_cells_count (region & ~thick) <= MAX_THIN_CELLS &&
         nonet_cells_count (region) == NONET_SIDE && nonet_cells_are_connected (region);
}

static gboolean
is_irregular (const Layout *layout, const Layout *boxes)
{
  int moved = 0;

  for (int i = 0; i < NONET_SIDE; i++)
    {
      int most_in_a_box = 0;

      /* Blocks that make a block themselves are a square of nine. */
      if (find_blocks (find_blocks (layout->regions[i])) != 0)
        return FALSE;

      for (int box = 0; box < NONET_SIDE; box++)
        {
          int shared = nonet_cells_count (layout->regions[i] & boxes->regions[box]);

          most_in_a_box = MAX (most_in_a_box, shared);
        }

      moved += NONET_SIDE - most_in_a_box;
    }

  return moved >= MIN_MOVED_CELLS;
}

static int
find_region (const Layout *layout, int cell)
{
  int region = 0;

  while (!nonet_cells_has (layout->regions[region], cell))
    region++;

  return region;
}

static void
move_cell (Layout *layout, int cell, int region)
{
  for (int i = 0; i < NONET_SIDE; i++)
    layout->regions[i] &= ~nonet_cells_of (cell);

  layout->regions[region] |= nonet_cells_of (cell);
}

/* Half a turn takes box n to box 8 - n, and mirrored trades keep that true of the regions. */
static void
give_cell (Layout *layout, int cell, int region, gboolean symmetric)
{
  move_cell (layout, cell, region);

  if (symmetric)
    move_cell (layout, nonet_cell_opposite (cell), NONET_SIDE - 1 - region);
}

static void
try_trade (Layout *layout, NonetRandom *random, gboolean symmetric)
{
  int one = nonet_random_below (random, NONET_SIDE);
  int taken = nonet_pick_cell (random, nonet_cells_neighbors (layout->regions[one]));
  int other = find_region (layout, taken);
  int given = nonet_pick_cell (random, nonet_cells_neighbors (layout->regions[other]) &
                                           layout->regions[one]);
  Layout traded = *layout;

  give_cell (&traded, taken, one, symmetric);
  give_cell (&traded, given, other, symmetric);

  /* Any other region that changed is the mirror image of one of these. */
  if (is_compact (traded.regions[one]) && is_compact (traded.regions[other]))
    *layout = traded;
}

void
nonet_regions_draw (NonetRandom *random, guint8 regions[NONET_CELLS])
{
  gboolean symmetric = nonet_random_below (random, 2);
  Layout boxes = { 0 };
  Layout layout;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    boxes.regions[nonet_cell_box (cell)] |= nonet_cells_of (cell);

  layout = boxes;
  while (!is_irregular (&layout, &boxes))
    for (int i = 0; i < TRADES_PER_ROUND; i++)
      try_trade (&layout, random, symmetric);

  for (int cell = 0; cell < NONET_CELLS; cell++)
    regions[cell] = find_region (&layout, cell) + 1;
}
