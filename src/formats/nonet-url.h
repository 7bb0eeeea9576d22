/* NonetUrl: a link in parts. Unlike GUri it takes links as mail and chat programs leave them.
 */

#pragma once

#include <glib.h>

/* No member is NULL. */
typedef struct
{
  char *path;     /* decoded, without its first slash */
  char *query;    /* as it was written */
  char *fragment; /* decoded */
} NonetUrl;

/* @text starts with the host, which is dropped. */
void nonet_url_init (NonetUrl *self, const char *text);
void nonet_url_clear (NonetUrl *self);

/* The decoded value of @name in the query, or NULL. */
char *nonet_url_get_value (const NonetUrl *self, const char *name);
/* The same, for a value that has no spaces: without the prose that may follow the link. */
char *nonet_url_get_word (const NonetUrl *self, const char *name);

/* Decodes percent escapes, also those that were escaped twice. A “+” stays. */
char *nonet_url_decode (const char *text);

/* Whether @text is the URI of a file, here or on a device or share. A web link or one of Nonet's is
 * not: it holds its puzzle, and must never be fetched.
 */
gboolean nonet_url_names_file (const char *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NonetUrl, nonet_url_clear)
