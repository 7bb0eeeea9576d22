#include "config.h"

#include "core/nonet-grid.h"

/* Collections have grids by the million, so their text is converted a run of cells at a time. */
#define RUN 16

typedef guint8 Run __attribute__ ((vector_size (RUN)));

/* The last run overlaps the one before. */
static int
get_start (int cell)
{
  return MIN (cell, NONET_CELLS - RUN);
}

void
nonet_grid_to_text (const guint8 grid[NONET_CELLS], char text[NONET_CELLS + 1])
{
  for (int cell = 0; cell < NONET_CELLS; cell += RUN)
    {
      Run run;

      memcpy (&run, grid + get_start (cell), RUN);
      run += '0' - ((Run)(run == 0) & ('0' - '.'));
      memcpy (text + get_start (cell), &run, RUN);
    }

  text[NONET_CELLS] = '\0';
}

gboolean
nonet_grid_from_bytes (guint8 grid[NONET_CELLS], const char bytes[NONET_CELLS])
{
  Run others = { 0 };
  guint64 halves[2];

  for (int cell = 0; cell < NONET_CELLS; cell += RUN)
    {
      Run run;

      memcpy (&run, bytes + get_start (cell), RUN);
      run -= '0' - ((Run)(run == '.') & ('0' - '.'));
      others |= (Run)(run > NONET_SIDE);
      run &= ~others;
      memcpy (grid + get_start (cell), &run, RUN);
    }

  memcpy (halves, &others, RUN);

  return (halves[0] | halves[1]) == 0;
}

gboolean
nonet_grid_from_text (guint8 grid[NONET_CELLS], const char *text)
{
  return strnlen (text, NONET_CELLS + 1) == NONET_CELLS && nonet_grid_from_bytes (grid, text);
}
