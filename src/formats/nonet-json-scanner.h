/* NonetJsonScanner: finds where a JSON object or array ends, and bounds its nesting.
 *
 * json-glib can neither take one value from a stream nor limit its own recursion.
 */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define NONET_JSON_MAX_DEPTH 64

/* Start with a zeroed one. */
typedef struct
{
  int depth;
  gboolean in_string;
  gboolean in_word; /* a number, true, false or null */
  gboolean after_leading_zero;
  gboolean done;
} NonetJsonScanner;

/* Scans more whole lines of valid UTF-8, up to the end of the value, and tells how much it @used.
 */
gboolean nonet_json_scanner_feed (NonetJsonScanner *self,
                                  const char *text,
                                  gsize length,
                                  gsize *used,
                                  GError **error);
/* Fails if the value has not ended. */
gboolean nonet_json_scanner_finish (const NonetJsonScanner *self, GError **error);

G_END_DECLS
