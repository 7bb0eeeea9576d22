/* The loop of every command that reads puzzles. */

#pragma once

#include "core/nonet-puzzle.h"

G_BEGIN_DECLS

/* Appends what is to be printed for @puzzle to @text. */
typedef gboolean (*NonetInputFunc) (NonetPuzzle *puzzle,
                                    GString *text,
                                    gpointer data,
                                    GError **error);

/* Calls @func for each puzzle in @files and prints the results, up to the first error. Standard
 * input is read for the name "-", and if @files is NULL.
 */
gboolean nonet_input_for_each (GStrv files, NonetInputFunc func, gpointer data, GError **error);
/* Likewise, but a puzzle without exactly one solution is an error. */
gboolean nonet_input_for_each_proper (GStrv files,
                                      NonetInputFunc func,
                                      gpointer data,
                                      GError **error);

/* Fails if givens of @puzzle, the @number-th, clash, and names their cells. */
gboolean nonet_input_check_givens (const NonetPuzzle *puzzle, guint number, GError **error);

G_END_DECLS
