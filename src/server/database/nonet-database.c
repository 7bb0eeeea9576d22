#include "config.h"

#include "server/database/nonet-database.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/file.h>
#include <unistd.h>

#define FILE_NAME "server.db"
#define BUSY_MS 2000

struct _NonetDatabase
{
  sqlite3 *handle;
  GHashTable *statements; /* by the address of their SQL */
  int lock;
};

/* Each takes the schema to the next version. One that has been released never changes. */
static const char *const migrations[] = {
  "CREATE TABLE rooms (code TEXT PRIMARY KEY, kind TEXT NOT NULL, round INTEGER NOT NULL,"
  "  phase INTEGER NOT NULL CHECK (phase BETWEEN 0 AND 3), saved_at INTEGER NOT NULL,"
  "  countdown INTEGER NOT NULL, elapsed INTEGER NOT NULL, deserted INTEGER NOT NULL,"
  "  winner INTEGER NOT NULL CHECK (winner IN (0, 1)),"
  "  reason INTEGER NOT NULL CHECK (reason BETWEEN 0 AND 3), puzzle TEXT, solution TEXT);"
  "CREATE TABLE seats (code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,"
  "  seat INTEGER NOT NULL CHECK (seat IN (0, 1)), token_hash TEXT NOT NULL,"
  "  nickname TEXT NOT NULL, has_left INTEGER NOT NULL, ready INTEGER NOT NULL,"
  "  rematch INTEGER NOT NULL, filled INTEGER NOT NULL, wins INTEGER NOT NULL,"
  "  allowance INTEGER NOT NULL, PRIMARY KEY (code, seat));"
  "CREATE TABLE hints (code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,"
  "  seat INTEGER NOT NULL CHECK (seat IN (0, 1)),"
  "  number INTEGER NOT NULL CHECK (number BETWEEN 0 AND 2),"
  "  cell INTEGER NOT NULL CHECK (cell BETWEEN 0 AND 80), digit INTEGER NOT NULL,"
  "  wrong INTEGER NOT NULL, PRIMARY KEY (code, seat, number));"
  "PRAGMA user_version = 1;",
};

static gboolean
check (NonetDatabase *self, int status, GError **error)
{
  if (status == SQLITE_OK || status == SQLITE_DONE)
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, sqlite3_errmsg (self->handle));
  return FALSE;
}

static gboolean
execute (NonetDatabase *self, const char *script, GError **error)
{
  return check (self, sqlite3_exec (self->handle, script, NULL, NULL, NULL), error);
}

static void
finalize_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

static sqlite3_stmt *
prepare (NonetDatabase *self, const char *sql, GError **error)
{
  sqlite3_stmt *statement = g_hash_table_lookup (self->statements, sql);

  if (statement == NULL &&
      check (self, sqlite3_prepare_v2 (self->handle, sql, -1, &statement, NULL), error))
    g_hash_table_insert (self->statements, (gpointer)sql, statement);

  return statement;
}

gboolean
nonet_database_run (NonetDatabase *self, GError **error, const char *sql, const char *types, ...)
{
  sqlite3_stmt *statement = prepare (self, sql, error);
  va_list values;
  gboolean ok;

  if (statement == NULL)
    return FALSE;

  va_start (values, types);
  for (int i = 0; types[i] != '\0'; i++)
    if (types[i] == 's')
      sqlite3_bind_text (statement, i + 1, va_arg (values, const char *), -1, SQLITE_STATIC);
    else if (types[i] == 'x')
      sqlite3_bind_int64 (statement, i + 1, va_arg (values, gint64));
    else
      sqlite3_bind_int (statement, i + 1, va_arg (values, int));
  va_end (values);

  ok = check (self, sqlite3_step (statement), error);
  sqlite3_reset (statement);
  sqlite3_clear_bindings (statement);
  return ok;
}

gboolean
nonet_database_each (NonetDatabase *self,
                     const char *sql,
                     NonetRowFunc func,
                     gpointer data,
                     GError **error)
{
  sqlite3_stmt *statement = prepare (self, sql, error);
  int status;
  gboolean ok;

  if (statement == NULL)
    return FALSE;

  do
    status = sqlite3_step (statement);
  while (status == SQLITE_ROW && func (statement, data, error));

  ok = status != SQLITE_ROW && check (self, status, error);
  sqlite3_reset (statement);
  return ok;
}

gboolean
nonet_database_begin (NonetDatabase *self, GError **error)
{
  return execute (self, "BEGIN IMMEDIATE", error);
}

gboolean
nonet_database_end (NonetDatabase *self, gboolean ok, GError **error)
{
  if (ok && execute (self, "COMMIT", error))
    return TRUE;

  execute (self, "ROLLBACK", NULL);
  return FALSE;
}

static gboolean
read_version (sqlite3_stmt *row, gpointer data, GError **error)
{
  guint *version = data;

  *version = sqlite3_column_int (row, 0);
  if (*version <= G_N_ELEMENTS (migrations))
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
               _ ("A later version of Nonet wrote the database."));
  return FALSE;
}

static gboolean
migrate (NonetDatabase *self, GError **error)
{
  guint version = 0;

  if (!nonet_database_each (self, "PRAGMA user_version", read_version, &version, error) ||
      !execute (self,
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON",
                error))
    return FALSE;

  for (; version < G_N_ELEMENTS (migrations); version++)
    if (!nonet_database_begin (self, error) ||
        !nonet_database_end (self, execute (self, migrations[version], error), error))
      return FALSE;

  return TRUE;
}

static NonetDatabase *
open_file (const char *folder, int flags, GError **error)
{
  g_autoptr (NonetDatabase) self = g_new0 (NonetDatabase, 1);
  g_autofree char *path = g_build_filename (folder, FILE_NAME, NULL);

  self->lock = -1;
  self->statements = g_hash_table_new_full (NULL, NULL, NULL, finalize_statement);
  if (!check (self, sqlite3_open_v2 (path, &self->handle, flags, NULL), error))
    return NULL;

  sqlite3_busy_timeout (self->handle, BUSY_MS);
  return g_steal_pointer (&self);
}

static gboolean
fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code),
                       code == EWOULDBLOCK ? _ ("Another server is using it.") : g_strerror (code));
  return FALSE;
}

static gboolean
lock (NonetDatabase *self, const char *folder, GError **error)
{
  self->lock = open (folder, O_RDONLY | O_CLOEXEC);

  return (self->lock >= 0 && flock (self->lock, LOCK_EX | LOCK_NB) == 0) || fail_with_errno (error);
}

NonetDatabase *
nonet_database_open (const char *folder, GError **error)
{
  g_autoptr (NonetDatabase) self = NULL;

  if (g_mkdir_with_parents (folder, 0700) == 0 || fail_with_errno (error))
    self = open_file (folder, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, error);

  return self != NULL && lock (self, folder, error) && migrate (self, error)
             ? g_steal_pointer (&self)
             : NULL;
}

void
nonet_database_close (NonetDatabase *self)
{
  g_hash_table_unref (self->statements);
  sqlite3_close (self->handle);
  if (self->lock >= 0)
    close (self->lock);

  g_free (self);
}

gboolean
nonet_database_back_up (const char *folder, const char *path, GError **error)
{
  g_autoptr (NonetDatabase) self = open_file (folder, SQLITE_OPEN_READONLY, error);

  if (self == NULL)
    return FALSE;

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    {
      errno = EEXIST;
      return fail_with_errno (error);
    }

  return nonet_database_run (self, error, "VACUUM INTO ?", "s", path);
}
