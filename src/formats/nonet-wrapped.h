/* Joins the lines of one long word that a forum or a mail program has wrapped. */

#pragma once

#include "formats/nonet-format.h"

G_BEGIN_DECLS

/* In bytes, for the whole word. */
#define NONET_WRAPPED_MAX_LENGTH (1 << 20)

/* Whether @line, which has only the characters of the word, carries on @word. */
typedef gboolean (*NonetWrappedFunc) (const GString *word, const char *line);

/* Moves the next lines of @source to the end of @word, while they consist of @characters and
 * @goes_on agrees.
 */
gboolean nonet_wrapped_join (NonetSource *source,
                             GString *word,
                             const char *characters,
                             NonetWrappedFunc goes_on,
                             GCancellable *cancellable,
                             GError **error);
gboolean nonet_wrapped_check_length (gsize length, GError **error);

/* How many characters of @text are among @marks. */
gsize nonet_wrapped_count (const char *text, const char *marks);

G_END_DECLS
