/* NonetBalance: cells whose digits, each times a weight, come to a total.
 *
 * Unlike a NonetEquation, which is quicker, it may have many cells, and filled ones. An arrow is
 * one: its shaft has the weight 1, its circle -1, and the total is 0.
 */

#pragma once

#include "solver/nonet-position.h"

typedef struct
{
  NonetCells cells;
  int total;
  gint8 weights[NONET_CELLS];
} NonetBalance;

/* Receives a way to fill the cells. Returns TRUE to stop. */
typedef gboolean (*NonetFillingFunc) (const guint8 grid[NONET_CELLS], gpointer data);

void nonet_balance_add_cells (NonetBalance *self, NonetCells cells, int weight);
void nonet_balance_subtract (NonetBalance *self, const NonetBalance *other);
/* The cells whose weight has the sign of @sign. */
NonetCells nonet_balance_get_side (const NonetBalance *self, int sign);

/* Fills @cells of @grid so that their weighted sum is the least that it can be, or with a @sign
 * of -1 the most, and returns it. Of the cells that must differ, it minds only groups of the same
 * weight.
 */
int nonet_balance_fill_extreme (const NonetBalance *self,
                                const NonetOptions *options,
                                NonetCells cells,
                                int sign,
                                guint8 grid[NONET_CELLS]);
/* Writes for each cell the digits with which the least that the cells come to is not above the
 * total, or with a @sign of -1 the most not below it. If all its options do, it may get every
 * digit.
 */
void nonet_balance_find_ranges (const NonetBalance *self,
                                const NonetOptions *options,
                                int sign,
                                NonetDigits ranges[NONET_CELLS]);
/* 1 if the least that the cells come to is above the total, -1 if the most is below it, or 0. */
int nonet_balance_find_miss (const NonetBalance *self, const NonetOptions *options);

/* Few of the cells may have several options. TRUE if @func stopped it. */
gboolean nonet_balance_foreach_filling (const NonetBalance *self,
                                        const NonetOptions *options,
                                        NonetFillingFunc func,
                                        gpointer data);
