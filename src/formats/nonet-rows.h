/* NonetRows: gathers the rows of grid text into grids, and finds those that do not add up. */

#pragma once

#include "formats/nonet-row.h"

G_BEGIN_DECLS

/* Start with a zeroed one. */
typedef struct
{
  int n_rows;
  NonetRow rows[NONET_SIDE];
  guint64 lines[NONET_SIDE];
  char blank;      /* as in NonetRow, for any of the rows */
  int n_void;      /* void rows that wait to be told from borders */
  char void_blank; /* what they were made of */

  /* Rows of one width in succession, which may turn out a square of another size. */
  NonetRow run;
  int run_length;
  guint64 run_line;
} NonetRows;

/* Takes note of every line. TRUE if @row is part of a square of another size, or may be. Once that
 * is complete there is an error, and @line is moved to its start.
 */
gboolean nonet_rows_watch_size (NonetRows *self,
                                const NonetRow *row,
                                guint64 *line,
                                GError **error);
/* Adds @row if it belongs in a grid. There must be room. */
void nonet_rows_add (NonetRows *self, const NonetRow *row, guint64 line);

/* How many of nine rows stand before their last gap, if the gaps are not those between bands. The
 * grid was that short if its ninth row has another right below. Otherwise 0.
 */
int nonet_rows_find_doubt (const NonetRows *self);
/* Removes the first @count rows. If they are no grid, the error is about @line. */
gboolean nonet_rows_take (NonetRows *self,
                          int count,
                          guint8 givens[NONET_CELLS],
                          guint64 *line,
                          GError **error);

G_END_DECLS
