/* Translated names for use within a sentence. Each lasts until its teller finishes. Private to the
 * coach. No set or list may be empty.
 */

#pragma once

#include "coach/nonet-teller.h"
#include "core/nonet-combinations.h"

G_BEGIN_DECLS

typedef enum
{
  NONET_LIST_AND,     /* "a, b and c" */
  NONET_LIST_OR,      /* "a, b or c" */
  NONET_LIST_CLAUSES, /* "a; b; and c", for items that have lists of their own */
} NonetListKind;

const char *nonet_name_list (NonetTeller *teller,
                             const char *const *items,
                             int count,
                             NonetListKind kind);

/* "1, 4 and 7", and "1, 4 or 7". */
const char *nonet_name_digits (NonetTeller *teller, NonetDigits digits);
const char *nonet_name_any_digit (NonetTeller *teller, NonetDigits digits);
/* Like nonet_name_digits(), but "4 to 9" where that is shorter. */
const char *nonet_name_run (NonetTeller *teller, NonetDigits numbers);
/* "1+5 or 2+4". */
const char *nonet_name_combinations (NonetTeller *teller, const NonetCombinations *combinations);

/* "row 3, column 5"; "column 5, rows 3 and 4"; "row 3 (columns 5 and 7) and row 4 (column 6)"; and
 * "row 3, column 5 or 7".
 */
const char *nonet_name_cell (NonetTeller *teller, int cell);
const char *nonet_name_cells (NonetTeller *teller, NonetCells cells);
const char *nonet_name_any_cell (NonetTeller *teller, NonetCells cells);
/* Cells of an @area that was just named: within a row, only "column 5 or 7". */
const char *nonet_name_within (NonetTeller *teller,
                               NonetCells area,
                               NonetCells cells,
                               NonetListKind kind);

/* "row 3", "the top left box", "the region at row 1, column 4"; and "rows 2 and 7". */
const char *nonet_name_house (NonetTeller *teller, int house);
const char *nonet_name_houses (NonetTeller *teller, NonetHouses houses);

/* The cages that have any of @cells: "the 15 cage at row 1, column 2". */
const char *nonet_name_cages (NonetTeller *teller, NonetCells cells);

/* A house, or else the cage, that has all of @cells. NULL if there is none. */
const char *nonet_name_shared (NonetTeller *teller, NonetCells cells);

G_END_DECLS
