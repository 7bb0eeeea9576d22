#include "config.h"

#include "server/database/nonet-backup.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "server/database/nonet-database.h"

/* A file under a temporary name, which is deleted unless it has been given its real one. */
typedef struct
{
  char *path;
  int fd;
} TempFile;

static void
temp_file_clear (TempFile *self)
{
  if (self->fd >= 0)
    {
      close (self->fd);
      g_unlink (self->path);
    }

  g_free (self->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TempFile, temp_file_clear)

/* For a call that returns 0 or sets errno. */
static gboolean
succeeds (int status, GError **error)
{
  return status == 0 || nonet_database_fail_with_errno (error);
}

static void
temp_file_name (TempFile *self, const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  self->path = nonet_sql_dup_filename (path);
}

/* Takes @fd, which is the result of creating the file. */
static gboolean
temp_file_fill (TempFile *self, int fd, NonetDatabase *source, GError **error)
{
  self->fd = fd;
  return (fd >= 0 || nonet_database_fail_with_errno (error)) &&
         nonet_database_run (source, error, "VACUUM INTO ?", "s", self->path);
}

static gboolean
check_absent (const char *path, GError **error)
{
  GStatBuf status;

  if (g_lstat (path, &status) != 0)
    return TRUE;

  errno = EEXIST;
  return nonet_database_fail_with_errno (error);
}

gboolean
nonet_backup_write (const char *folder, const char *path, GError **error)
{
  g_autofree char *current = g_build_filename (folder, NONET_DATABASE_FILE, NULL);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autoptr (NonetDatabase) source =
      nonet_database_open_file (current, SQLITE_OPEN_READONLY, error);
  g_auto (TempFile) temp = { .fd = -1 };

  temp_file_name (&temp, parent, ".unfinished-XXXXXX");
  return source != NULL && check_absent (path, error) &&
         temp_file_fill (&temp, g_mkstemp (temp.path), source, error) &&
         succeeds (fsync (temp.fd), error) && check_absent (path, error) &&
         succeeds (g_rename (temp.path, path), error);
}

/* SQLite takes an empty file for a database, and so would the migrations. */
static gboolean
check_is_backup (NonetDatabase *backup, GError **error)
{
  gint64 n_tables = 0;

  if (!nonet_database_query (backup, error, nonet_sql_row_to_int, &n_tables,
                             "SELECT count(*) FROM sqlite_master WHERE name = 'seats'", ""))
    return FALSE;

  if (n_tables == 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("It is not a backup of a Nonet server."));

  return n_tables > 0;
}

/* Leaves it in one file. This fails while another program has it open, which would go on writing
 * to the log of the database that takes its place.
 */
static gboolean
close_log (NonetDatabase *database, GError **error)
{
  return nonet_database_run (database, error, "PRAGMA main.journal_mode = DELETE", "");
}

static gboolean
prepare_current (const char *current, GError **error)
{
  g_autoptr (NonetDatabase) database =
      nonet_database_open_file (current, SQLITE_OPEN_READWRITE, error);

  return database != NULL && nonet_database_migrate (database, error) &&
         close_log (database, error);
}

static gboolean
carry_over (NonetDatabase *restored, const char *current, GError **error)
{
  g_autofree char *filename = nonet_sql_dup_filename (current);

  if (prepare_current (current, error) &&
      nonet_database_run (restored, error, "ATTACH ? AS replaced", "s", filename) &&
      nonet_database_run_script (restored, "restore.sql", error))
    return TRUE;

  g_prefix_error (error, _ ("Cannot learn from “%s” which accounts were deleted: "), current);
  return FALSE;
}

/* @current is NULL in a folder without a database. */
static gboolean
bring_up_to_date (const TempFile *temp, const char *current, GError **error)
{
  g_autoptr (NonetDatabase) restored =
      nonet_database_open_file (temp->path, SQLITE_OPEN_READWRITE, error);

  return restored != NULL && nonet_database_migrate (restored, error) &&
         close_log (restored, error) && (current == NULL || carry_over (restored, current, error));
}

/* systemd gives a service the files in its folder only if the folder is not the service's yet. */
static gboolean
give_to_owner (const TempFile *temp, int folder_fd, GError **error)
{
  struct stat folder;

  return succeeds (fstat (folder_fd, &folder), error) &&
         (folder.st_uid == geteuid () ||
          succeeds (fchown (temp->fd, folder.st_uid, folder.st_gid), error));
}

/* A second name, so that the folder is at no moment without a database. */
static gboolean
keep_replaced (const char *folder, const char *current, char **replaced, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *name = g_date_time_format (now, "replaced-%Y%m%d-%H%M%S-%f.db");

  *replaced = g_build_filename (folder, name, NULL);
  return succeeds (link (current, *replaced), error);
}

/* SQLite would apply the log of a database that was moved away to the new one. */
static gboolean
delete_stray_log (const char *current, GError **error)
{
  g_autofree char *log = g_strconcat (current, "-wal", NULL);

  return g_unlink (log) == 0 || errno == ENOENT || nonet_database_fail_with_errno (error);
}

static gboolean
replace (NonetDatabase *backup, const char *folder, int folder_fd, char **replaced, GError **error)
{
  g_autofree char *current = g_build_filename (folder, NONET_DATABASE_FILE, NULL);
  gboolean exists = g_file_test (current, G_FILE_TEST_EXISTS);
  g_auto (TempFile) temp = { .fd = -1 };

  /* Always the same name, so that the copy of a restore that was killed goes with the next. */
  temp_file_name (&temp, folder, "restoring.db");
  g_unlink (temp.path);

  return temp_file_fill (&temp, open (temp.path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600),
                         backup, error) &&
         bring_up_to_date (&temp, exists ? current : NULL, error) &&
         give_to_owner (&temp, folder_fd, error) && succeeds (fsync (temp.fd), error) &&
         (exists ? keep_replaced (folder, current, replaced, error)
                 : delete_stray_log (current, error)) &&
         succeeds (g_rename (temp.path, current), error) && succeeds (fsync (folder_fd), error);
}

gboolean
nonet_backup_restore (const char *folder, const char *path, char **replaced, GError **error)
{
  g_autoptr (NonetDatabase) backup = nonet_database_open_file (path, SQLITE_OPEN_READONLY, error);
  gboolean restored;
  int lock;

  *replaced = NULL;
  if (backup == NULL || !check_is_backup (backup, error) ||
      !succeeds (g_mkdir_with_parents (folder, 0700), error))
    return FALSE;

  lock = nonet_database_lock_folder (folder, error);
  if (lock < 0)
    return FALSE;

  restored = replace (backup, folder, lock, replaced, error);
  close (lock);
  return restored;
}
