/* NonetReader: takes puzzles from a stream one at a time, telling the format from the content.
 *
 * It blocks, and belongs to one thread.
 */

#pragma once

#include <gio/gio.h>

#include "core/nonet-puzzle.h"

typedef struct _NonetReader NonetReader;

NonetReader *nonet_reader_new (GInputStream *stream);
void nonet_reader_free (NonetReader *self);

/* The next puzzle. At the end it gives NULL and no error, but a stream without any puzzle is an
 * error. An error names its line. After a bad entry the next call goes on with the next one; after
 * an error that leaves nothing to go on with, it gives the end. Givens that clash are no error.
 */
NonetPuzzle *nonet_reader_next (NonetReader *self, GCancellable *cancellable, GError **error);
/* Large collections are lines of 81 digits and dots alone, and making a puzzle of each would take a
 * good part of the time for solving it. This takes the next puzzle if it is such a Classic and is
 * at hand. It never blocks. FALSE if it took nothing, and nonet_reader_next() has to go on.
 */
gboolean nonet_reader_next_bare (NonetReader *self, guint8 givens[NONET_CELLS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetReader, nonet_reader_free)
