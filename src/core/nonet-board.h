/* NonetBoard: everything written on a puzzle at one moment. A small value, copied freely.
 *
 * Notes may be any few digits that the player cares about, so a digit that they leave out means
 * nothing. They say what a cell cannot take only once they are a complete list, which has held
 * every digit that fits. What is struck from such a list is a removal, and only removals narrow a
 * cell's candidates.
 *
 * With a board comes what a player can work out from it without its solution. There, the cells in
 * @ignored count as empty.
 */

#pragma once

#include "core/nonet-puzzle.h"

#define NONET_N_COLORS 6
#define NONET_N_NOTE_COLORS 3

typedef struct
{
  guint8 digits[NONET_CELLS];       /* the givens too */
  guint8 colors[NONET_CELLS];       /* 1 to NONET_N_COLORS, or 0 */
  NonetDigits notes[NONET_CELLS];   /* in their fixed places; hidden under a digit */
  NonetDigits corners[NONET_CELLS]; /* corner marks; likewise */
  /* At a cage's first cell, the combinations that are struck out: bit n for the nth. */
  guint16 struck[NONET_CELLS];
  guint8 complete[NONET_CELLS];     /* whether the notes are a complete list */
  NonetDigits removed[NONET_CELLS]; /* the digits struck from that list */
  NonetDigits note_colors[NONET_N_NOTE_COLORS][NONET_CELLS]; /* the notes in each colour */
} NonetBoard;

/* Sets @self to the start of @puzzle. */
void nonet_board_init (NonetBoard *self, const NonetPuzzle *puzzle);
/* The same, with the entries of the puzzle's position, and its candidates for notes. Those are
 * complete lists if every empty cell has some.
 */
void nonet_board_init_at_position (NonetBoard *self, const NonetPuzzle *puzzle);
/* A copy of @puzzle at the position of @self, with candidates if @self has any notes. */
NonetPuzzle *nonet_board_dup_position (const NonetBoard *self,
                                       const NonetPuzzle *puzzle,
                                       NonetCells ignored);
gboolean nonet_board_equal (const NonetBoard *self, const NonetBoard *other);
/* The cells in which anything differs. */
NonetCells nonet_board_diff (const NonetBoard *self, const NonetBoard *other);

/* The digits that @cell could take at a glance: no peer holds them, they fit its cage's sum, and
 * they have not been removed.
 */
NonetDigits nonet_board_get_candidates (const NonetBoard *self,
                                        const NonetRules *rules,
                                        int cell,
                                        NonetCells ignored);

/* Finds the digits that each of @cells could take as far as the constraints go, with each of those
 * looked at alone. A candidate that they allow too *fits*, and notes are filled in with those. One
 * that cannot be satisfied rules nothing out.
 */
void nonet_board_find_allowed (const NonetBoard *self,
                               const NonetRules *rules,
                               NonetCells cells,
                               NonetCells ignored,
                               NonetDigits allowed[NONET_CELLS]);
NonetDigits nonet_board_get_fitting (const NonetBoard *self, const NonetRules *rules, int cell);

/* Makes @digits the complete list of @cell, which removes its other candidates. */
void nonet_board_set_list (NonetBoard *self, const NonetRules *rules, int cell, NonetDigits digits);
/* Takes away the notes of @cell, and with them its removals. */
void nonet_board_clear_notes (NonetBoard *self, int cell);
/* Whether the notes of @cell are a complete list, or have come to hold all that fit. */
gboolean nonet_board_has_list (const NonetBoard *self, const NonetRules *rules, int cell);
/* From 1 to NONET_N_NOTE_COLORS, or 0 for a plain note or none. */
int nonet_board_get_note_color (const NonetBoard *self, int cell, int digit);

/* The empty cells that two digits fit. */
NonetCells nonet_board_find_pairs (const NonetBoard *self,
                                   const NonetRules *rules,
                                   NonetCells ignored);
/* The empty cells that @digit fits. */
NonetCells nonet_board_find_places (const NonetBoard *self,
                                    const NonetRules *rules,
                                    int digit,
                                    NonetCells ignored);

typedef struct
{
  int sum;
  NonetCells unknown; /* the cells that the sum leaves out */
} NonetTally;

/* The combinations for the size and sum of @cage that hold its digits, and whose other digits can
 * be shared out among the candidates of its empty cells. Bit n stands for the nth.
 */
guint nonet_board_find_combinations (const NonetBoard *self,
                                     const NonetRules *rules,
                                     const NonetCage *cage,
                                     NonetCells ignored);

/* Adds up the digits in @cells. */
NonetTally nonet_board_add_digits (const NonetBoard *self, NonetCells cells, NonetCells ignored);
/* Adds up the cages that lie wholly in @cells, and the digits in the rest of them. */
NonetTally nonet_board_add_cells (const NonetBoard *self,
                                  const NonetRules *rules,
                                  NonetCells cells,
                                  NonetCells ignored);

typedef struct
{
  int n_cages;
  int sum;
  int n_houses; /* how many times 45 to hold the sum against */
} NonetCageTotal;

/* Adds up the cages that have any of @cells. */
NonetCageTotal nonet_cages_add (const NonetRules *rules, NonetCells cells);
