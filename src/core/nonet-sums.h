/* What a player can work out from cage sums and the digits on a board, without its solution.
 *
 * Throughout, the cells in @ignored count as empty.
 */

#pragma once

#include "core/nonet-board.h"

G_BEGIN_DECLS

typedef struct
{
  int sum;
  NonetCells unknown; /* the cells that the sum leaves out */
} NonetTally;

/* The combinations for the size and sum of @cage that hold its digits, and whose other digits can
 * be shared out among the candidates of its empty cells. Bit n stands for the nth.
 */
guint nonet_sums_find_combinations (const NonetBoard *board,
                                    const NonetRules *rules,
                                    const NonetCage *cage,
                                    NonetCells ignored);

/* Adds up the digits in @cells. */
NonetTally nonet_sums_add_digits (const NonetBoard *board, NonetCells cells, NonetCells ignored);
/* Adds up the cages that lie wholly in @cells, and the digits in the rest of them. */
NonetTally nonet_sums_add_cells (const NonetBoard *board,
                                 const NonetRules *rules,
                                 NonetCells cells,
                                 NonetCells ignored);

G_END_DECLS
