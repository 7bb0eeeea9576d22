#include "config.h"

#include "store/nonet-disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/nonet-error.h"
#include "formats/nonet-json-member.h"

#define FOLDER_MODE 0700
#define FILE_MODE 0600
#define NSEC_PER_USEC 1000

static gboolean
make_folder_of (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_mkdir_with_parents (folder, FOLDER_MODE) == 0 || nonet_error_from_errno (error, errno);
}

static char *
read_text (const char *path, gsize *length, GError **error)
{
  g_autoptr (GError) failure = NULL;
  char *text = NULL;

  if (!g_file_get_contents (path, &text, length, &failure) &&
      !g_error_matches (failure, G_FILE_ERROR, G_FILE_ERROR_NOENT) &&
      !g_error_matches (failure, G_FILE_ERROR, G_FILE_ERROR_NOTDIR))
    {
      nonet_error_keep_cause (&failure);
      g_propagate_error (error, g_steal_pointer (&failure));
    }

  return text;
}

JsonObject *
nonet_disk_parse (const char *text, gsize length, GError **error)
{
  g_autoptr (JsonNode) node = nonet_json_parse (text, length, error);

  if (node == NULL || (!JSON_NODE_HOLDS_OBJECT (node) &&
                       !nonet_error_malformed (error, _ ("The file does not hold a JSON object."))))
    return NULL;

  return json_node_dup_object (node);
}

gpointer
nonet_disk_read (const char *path, const char *text, const NonetFileFormat *format, GError **error)
{
  gsize length = text != NULL ? strlen (text) : 0;
  g_autofree char *contents = text != NULL ? g_strdup (text) : read_text (path, &length, error);
  g_autoptr (JsonObject) object =
      contents != NULL ? nonet_disk_parse (contents, length, error) : NULL;
  gpointer value = NULL;

  if (object != NULL && nonet_json_check_version (object, format->version, error))
    value = format->read (object, error);

  if (value != NULL && format->complete != NULL)
    format->complete (value, path);

  return value;
}

/* A power cut can leave zero bytes, which end a line too, as does a carriage return. */
static void
split_line (char *text, gssize length, NonetLineFunc func, gpointer data)
{
  for (char *line = text, *end; line < text + length; line = end + 1)
    {
      end = line + strcspn (line, "\r\n");
      *end = '\0';
      if (end > line)
        func (line, data);
    }
}

gboolean
nonet_disk_read_lines (const char *path, NonetLineFunc func, gpointer data, GError **error)
{
  FILE *file = g_fopen (path, "re");
  g_autofree char *text = NULL;
  gsize size = 0;
  gssize length;
  gboolean ok;

  if (file == NULL)
    return errno == ENOENT || errno == ENOTDIR || nonet_error_from_errno (error, errno);

  while ((length = getline (&text, &size, file)) > 0)
    split_line (text, length, func, data);

  ok = feof (file) || nonet_error_from_errno (error, errno);
  (void)fclose (file);

  return ok;
}

gboolean
nonet_disk_replace (const char *path, const char *text, GError **error)
{
  GFileSetContentsFlags flags = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;

  if (!make_folder_of (path, error))
    return FALSE;

  if (g_file_set_contents_full (path, text, -1, flags, FILE_MODE, error))
    return TRUE;

  nonet_error_keep_cause (error);

  return FALSE;
}

static gboolean
ends_in_torn_line (int fd)
{
  off_t size = lseek (fd, 0, SEEK_END);
  char last = '\n';

  return size > 0 && pread (fd, &last, 1, size - 1) == 1 && last != '\n';
}

static gboolean
write_all (int fd, const char *text)
{
  while (*text != '\0')
    {
      gssize written = write (fd, text, strlen (text));

      if (written >= 0)
        text += written;
      else if (errno != EINTR)
        return FALSE;
    }

  return TRUE;
}

gboolean
nonet_disk_append (const char *path, const char *lines, gboolean durable, GError **error)
{
  g_autofree char *text = NULL;
  gboolean ok;
  int fd;

  if (!make_folder_of (path, error))
    return FALSE;

  fd = g_open (path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, FILE_MODE);
  if (fd < 0)
    return nonet_error_from_errno (error, errno);

  text = g_strconcat (ends_in_torn_line (fd) ? "\n" : "", lines, "\n", NULL);
  ok = (write_all (fd, text) && (!durable || g_fsync (fd) == 0)) ||
       nonet_error_from_errno (error, errno);

  if (close (fd) != 0 && ok)
    ok = nonet_error_from_errno (error, errno);

  return ok;
}

gboolean
nonet_disk_delete (const char *path, GError **error)
{
  /* On a read-only disk, unlinking fails even for a file that is not there. */
  return !g_file_test (path, G_FILE_TEST_EXISTS) || g_unlink (path) == 0 ||
         nonet_error_from_errno (error, errno);
}

char *
nonet_disk_set_aside (const char *path, GError **error)
{
  g_autofree char *aside = g_strconcat (path, ".unreadable", NULL);
  g_autofree char *journal = nonet_disk_dup_journal_path (path);
  g_autofree char *journal_aside = NULL;

  for (int copy = 2; g_file_test (aside, G_FILE_TEST_EXISTS); copy++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.unreadable-%d", path, copy);
    }

  if (g_rename (path, aside) != 0)
    {
      nonet_error_from_errno (error, errno);
      return NULL;
    }

  journal_aside = nonet_disk_dup_journal_path (aside);
  g_rename (journal, journal_aside);

  return g_steal_pointer (&aside);
}

char *
nonet_disk_dup_journal_path (const char *path)
{
  return g_strconcat (path, ".journal", NULL);
}

void
nonet_disk_sync_journal (const char *path)
{
  g_autofree char *journal = nonet_disk_dup_journal_path (path);
  int fd = g_open (journal, O_RDONLY | O_CLOEXEC, 0);

  if (fd >= 0)
    {
      g_fsync (fd);
      close (fd);
    }
}

gint64
nonet_disk_get_date (const char *path)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return 0;

  return CLAMP (status.st_mtim.tv_sec, 0, G_MAXUINT32) * G_TIME_SPAN_SECOND +
         status.st_mtim.tv_nsec / NSEC_PER_USEC;
}

void
nonet_disk_set_date (const char *path, gint64 date)
{
  struct timespec time = { date / G_USEC_PER_SEC, date % G_USEC_PER_SEC * NSEC_PER_USEC };

  utimensat (AT_FDCWD, path, (struct timespec[]){ time, time }, 0);
}
