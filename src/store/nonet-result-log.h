/* NonetResultLog: results in order and each id once, and the lines of results.jsonl that hold them.
 *
 * One thread at a time may use a log.
 */

#pragma once

#include <json-glib/json-glib.h>

#include "store/nonet-result.h"

typedef struct
{
  GArray *results; /* of NonetResult: the hidden ones and then the others, both oldest first */
  guint n_hidden;
  GHashTable *ids;     /* the hashes of all */
  GHashTable *puzzles; /* by the hash of a key, whether it was won; hidden results do not count */
  guint n_skipped;     /* lines that could not be used */
  gboolean has_newer;  /* some of them need a later release */
} NonetResultLog;

NonetResultLog *nonet_result_log_new (void);
void nonet_result_log_free (NonetResultLog *self);

gboolean nonet_result_log_has (const NonetResultLog *self, const char *id);
/* Adds those whose ids are new, none of them hidden, and returns how many that were. */
guint nonet_result_log_add (NonetResultLog *self, const NonetResult *results, guint n);

/* Hides just the results for which @hides is true. Returns whether that changed anything. */
typedef gboolean (*NonetResultFilter) (const NonetResult *result, gpointer data);
gboolean nonet_result_log_hide (NonetResultLog *self, NonetResultFilter hides, gpointer data);

/* Returns where the JSON starts in @line, or NULL unless it is one line that holds a result. */
const char *nonet_result_log_parse (const char *line, NonetResult *result);

JsonObject *nonet_result_log_write_line (const NonetResult *result);
/* Blocks. It skips the lines that it cannot use, and takes a missing file for an empty one. */
NonetResultLog *nonet_result_log_read (const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetResultLog, nonet_result_log_free)
