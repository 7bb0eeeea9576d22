#include "config.h"

#include "formats/nonet-whole-file.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "core/nonet-error.h"

#define PRIVATE 0600

/* Renaming a new file over @path would succeed even where that is read-only or no ordinary file.
 * Returns an errno or 0, and the @permissions of a file that is there.
 */
static int
check_target (const char *path, int *permissions)
{
  g_autofree char *folder = g_path_get_dirname (path);
  GStatBuf status;

  if (g_stat (path, &status) == 0)
    {
      *permissions = (int)status.st_mode & 0777;
      if (!S_ISREG (status.st_mode))
        return S_ISDIR (status.st_mode) ? EISDIR : ENOTSUP;
      if (g_access (path, W_OK) != 0)
        return errno;
    }
  else if (errno != ENOENT)
    return errno;

  return g_access (folder, W_OK) == 0 ? 0 : errno;
}

gboolean
nonet_whole_file_write_path (const char *path,
                             GBytes *contents,
                             GFileCreateFlags flags,
                             GError **error)
{
  g_autofree char *resolved = realpath (path, NULL);
  const char *target = resolved != NULL ? resolved : path;
  int permissions = 0666;
  int code = check_target (target, &permissions);
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);

  if (code != 0)
    return nonet_error_from_errno (error, code);

  /* Newer GLib gives the new file the permissions of the old one, whatever it is told. */
  if (flags & G_FILE_CREATE_PRIVATE)
    {
      permissions = PRIVATE;
      (void)g_chmod (target, PRIVATE);
    }

  if (g_file_set_contents_full (target, data, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT,
                                permissions, error))
    return TRUE;

  nonet_error_keep_cause (error);

  return FALSE;
}

static gboolean
fill (GOutputStream *stream, GBytes *contents, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);
  gboolean written = g_output_stream_write_all (stream, data, size, NULL, NULL, error);

  return g_output_stream_close (stream, NULL, written ? error : NULL) && written;
}

/* Not g_file_replace(): it writes a new file under its final name, and on some devices empties an
 * old one first.
 */
static gboolean
write_beside (GFile *folder, GFile *file, GBytes *contents, GFileCreateFlags flags, GError **error)
{
  g_autofree char *name = g_strdup_printf (".unfinished-%08x", g_random_int ());
  g_autoptr (GFile) part = g_file_get_child (folder, name);
  g_autoptr (GFileOutputStream) stream = g_file_create (part, flags, NULL, error);

  if (stream == NULL)
    return FALSE;

  if (fill (G_OUTPUT_STREAM (stream), contents, error) &&
      g_file_move (part, file, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, error))
    return TRUE;

  g_file_delete (part, NULL, NULL);

  return FALSE;
}

gboolean
nonet_whole_file_write (GFile *file, GBytes *contents, GFileCreateFlags flags, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  if (folder == NULL)
    return nonet_error_from_errno (error, EISDIR);

  if (g_file_is_native (file))
    return nonet_whole_file_write_path (g_file_peek_path (file), contents, flags, error);

  if (write_beside (folder, file, contents, flags, error))
    return TRUE;

  nonet_error_keep_cause (error);

  return FALSE;
}
