/* NonetFinds: the puzzles and errors that a reader has found, in order.
 *
 * People write one puzzle in several parts: its givens, a map of its regions or a list of its
 * cages, how far they have come, its solution. So the last one stays open until something else
 * follows.
 */

#pragma once

#include "formats/nonet-heading.h"
#include "formats/nonet-source.h"
#include "formats/nonet-table.h"

typedef struct _NonetFinds NonetFinds;

/* The @source describes the errors, and must outlive this. */
NonetFinds *nonet_finds_new (const NonetSource *source);
void nonet_finds_free (NonetFinds *self);

/* Each takes what it is given. An error is about @line, unless that is 0. */
void nonet_finds_add_puzzle (NonetFinds *self, NonetPuzzle *puzzle);
void nonet_finds_add_error (NonetFinds *self, GError *error, guint64 line);
/* An error that is given only if nothing else is ever found, and no such error came before it. */
void nonet_finds_add_doubt (NonetFinds *self, GError *error, guint64 line);
/* Whether such an error is still of any use. */
gboolean nonet_finds_is_empty (const NonetFinds *self);

/* A part of the open puzzle, or else the start of a new one, which takes the texts of @heading
 * unless that is NULL.
 */
void nonet_finds_add_table (NonetFinds *self,
                            const NonetTable *table,
                            NonetHeading *heading,
                            guint64 line);
/* @cages holds NonetCage. */
void nonet_finds_add_cages (NonetFinds *self, GArray *cages, guint64 line);
/* The next table is no position or solution of the open puzzle, unless it lists candidates. */
void nonet_finds_set_apart (NonetFinds *self);
void nonet_finds_close (NonetFinds *self);
/* Nothing more will be added. */
void nonet_finds_end (NonetFinds *self);

/* The position of the open puzzle, to be changed. Changes are dropped if none is open. */
NonetPuzzlePosition *nonet_finds_get_position (NonetFinds *self);
/* Gives the open puzzle all the candidates that its digits leave, but for those @removed. */
void nonet_finds_remove_candidates (NonetFinds *self, int cell, NonetDigits removed);

/* FALSE if nothing is ready. Otherwise it gives a @puzzle or an @error. */
gboolean nonet_finds_take (NonetFinds *self, NonetPuzzle **puzzle, GError **error);

/* Gives the @givens of the open puzzle, and opens one with @next, which is set apart from it.
 * FALSE, with no change, unless the open puzzle is the next to be taken and both are nothing but
 * givens.
 */
gboolean nonet_finds_exchange (NonetFinds *self,
                               const guint8 next[NONET_CELLS],
                               guint8 givens[NONET_CELLS]);

/* Whether @digits are taken for the solution or a position of @givens, and for no new puzzle. */
gboolean nonet_finds_continues (const guint8 digits[NONET_CELLS], const guint8 givens[NONET_CELLS]);
