/* NonetSource: a stream of bytes as numbered lines of clean UTF-8, which is what formats read.
 *
 * The bytes are UTF-8, or UTF-16 if they start with its byte order mark. Any that are not valid
 * UTF-8 become U+FFFD. It hides byte order marks and the three kinds of line end.
 */

#pragma once

#include <gio/gio.h>

#include "core/nonet-grid.h"

/* In bytes. A long line of JSON or XML is not bound by it, but is given in pieces. */
#define NONET_SOURCE_MAX_LINE (4 << 20)

typedef struct _NonetSource NonetSource;

/* Whether @line, which has only the characters of the word, carries on @word. */
typedef gboolean (*NonetWrappedFunc) (const GString *word, const char *line);

NonetSource *nonet_source_new (GInputStream *stream);
void nonet_source_free (NonetSource *self);
/* For all reading from now on. It is not referenced. */
void nonet_source_set_cancellable (NonetSource *self, GCancellable *cancellable);

/* Gives in @text what is left of the current line, reading on while that is blank, and without
 * white space in front, unless that may be a row of nine empty cells. NULL at the
 * end of the stream. It is valid until the next call.
 */
gboolean nonet_source_peek (NonetSource *self, const char **text, gsize *length, GError **error);
/* What was peeked, with the spaces and tabs in front of it. */
const char *nonet_source_get_indented (const NonetSource *self);
/* Whether a further line has arrived, or the start of one that may be a map of regions. */
gboolean nonet_source_has_more (const NonetSource *self);
/* Whether the current line is used up, and the next has arrived and is 81 digits and dots alone. */
gboolean nonet_source_peek_grid (const NonetSource *self, guint8 grid[NONET_CELLS]);
/* Moves past that line. */
void nonet_source_skip_grid (NonetSource *self);
/* Moves past @length bytes of what was peeked. */
void nonet_source_skip (NonetSource *self, gsize length);
void nonet_source_skip_line (NonetSource *self);
/* For one long word that a forum or a mail program has wrapped. Moves the next lines to the end of
 * @word, while they consist of @characters and @goes_on agrees.
 */
gboolean nonet_source_join_wrapped (NonetSource *self,
                                    GString *word,
                                    const char *characters,
                                    NonetWrappedFunc goes_on,
                                    GError **error);
/* Fails if @length bytes are too many for one puzzle. */
gboolean nonet_source_check_length (gsize length, GError **error);

/* Whether all of the line was skipped, and no further piece of it follows. */
gboolean nonet_source_is_at_line_end (const NonetSource *self);
/* Whether a peek has failed, after which nothing more can be read. */
gboolean nonet_source_has_failed (const NonetSource *self);
/* Adds to @error the @line, unless that is 0, and whether characters have been lost. */
void nonet_source_describe_error (const NonetSource *self, guint64 line, GError **error);
/* The number of the current line, from 1. */
guint64 nonet_source_get_line (const NonetSource *self);
