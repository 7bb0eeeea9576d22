/* Reading and writing the player's files. These calls block, so most code goes through a
 * NonetDataFolder instead. The message of a system error is only its cause, as a sentence.
 */

#pragma once

#include <gio/gio.h>
#include <json-glib/json-glib.h>

/* One kind of stored JSON file. Its functions run on a worker thread. */
typedef struct
{
  int version;            /* the one that is written, and the newest that is read */
  const char *unreadable; /* what to say if it cannot be read, in N_(); NULL for nothing */
  gpointer (*read) (JsonObject *object, GError **error);
  GDestroyNotify free;
  /* Optional: adds to what was read whatever lies beside the file, such as a journal. */
  void (*complete) (gpointer value, const char *path);
} NonetFileFormat;

/* NULL, and no error, if there is no such file. A @text, unless NULL, is read in the place of the
 * file's contents. An error is a G_FILE_ERROR if the system refused, and otherwise about the text.
 */
gpointer nonet_disk_read (const char *path,
                          const char *text,
                          const NonetFileFormat *format,
                          GError **error);

/* Calls @func for each line that is not empty. A missing file has none. */
typedef void (*NonetLineFunc) (const char *line, gpointer data);
gboolean nonet_disk_read_lines (const char *path,
                                NonetLineFunc func,
                                gpointer data,
                                GError **error);
/* The object that is a file's text, or one line of it. */
JsonObject *nonet_disk_parse (const char *text, gsize length, GError **error);

/* Both make the folders that are missing. Replacing is atomic and durable. Appending adds a newline
 * after @lines, and one before them if a failed append has left half a line.
 */
gboolean nonet_disk_replace (const char *path, const char *text, GError **error);
gboolean nonet_disk_append (const char *path, const char *lines, gboolean durable, GError **error);
/* A file that is not there counts as deleted. */
gboolean nonet_disk_delete (const char *path, GError **error);
/* Renames an unreadable file and its journal, without overwriting any, and returns the new path. */
char *nonet_disk_set_aside (const char *path, GError **error);

char *nonet_disk_dup_journal_path (const char *path);
void nonet_disk_sync_journal (const char *path);

/* In microseconds since 1970; 0 if there is no such file. */
gint64 nonet_disk_get_date (const char *path);
void nonet_disk_set_date (const char *path, gint64 date);
