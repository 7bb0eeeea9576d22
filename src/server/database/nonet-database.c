#include "config.h"

#include "server/database/nonet-database.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/file.h>
#include <unistd.h>

#include "formats/nonet-json-member.h"
#include "formats/nonet-json.h"
#include "protocol/nonet-nickname.h"
#include "server/nonet-schema-resource.h"

#define SCHEMA "/app/nonet/Nonet/schema/"
#define BUSY_MS 2000
/* Another process has no place in the turns of a server's writers, and must wait for a gap. */
#define SHARED_BUSY_MS 30000
#define LOCK_POLL_MS 20

/* SQLite's writers poll for their turn, so a busy connection could keep the other out for good.
 * So a writer takes `turn`, and holds `next` while it waits for that: whoever has just written
 * cannot then take another turn first.
 */
typedef struct
{
  GMutex next;
  GMutex turn;
} Writers;

struct _NonetDatabase
{
  sqlite3 *handle;
  GHashTable *statements; /* by the address of their SQL */
  int lock;
  Writers *writers;
  gboolean writing;
};

/* Each takes the schema to the next version. One that has been released never changes. */
static const char *const migrations[] = {
  "1-battles.sql",
  "2-accounts.sql",
  "3-club.sql",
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
nonet_database_query (NonetDatabase *self,
                      GError **error,
                      NonetRowFunc func,
                      gpointer data,
                      const char *sql,
                      const char *types,
                      ...)
{
  va_list values;
  sqlite3_stmt *statement = prepare (self, sql, error);
  int status;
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

  do
    status = sqlite3_step (statement);
  while (status == SQLITE_ROW && (func == NULL || func (statement, data, error)));

  ok = status != SQLITE_ROW && check (self, status, error);
  sqlite3_reset (statement);
  sqlite3_clear_bindings (statement);
  return ok;
}

int
nonet_database_count_changes (NonetDatabase *self)
{
  return sqlite3_changes (self->handle);
}

gint64
nonet_database_get_last_id (NonetDatabase *self)
{
  return sqlite3_last_insert_rowid (self->handle);
}

static void
take_turn (NonetDatabase *self)
{
  g_mutex_lock (&self->writers->next);
  g_mutex_lock (&self->writers->turn);
  g_mutex_unlock (&self->writers->next);
}

gboolean
nonet_database_begin (NonetDatabase *self, GError **error)
{
  take_turn (self);
  self->writing = execute (self, "BEGIN IMMEDIATE", error);
  if (!self->writing)
    g_mutex_unlock (&self->writers->turn);

  return self->writing;
}

gboolean
nonet_database_begin_reading (NonetDatabase *self, GError **error)
{
  return execute (self, "BEGIN", error);
}

gboolean
nonet_database_end (NonetDatabase *self, gboolean ok, GError **error)
{
  ok = ok && execute (self, "COMMIT", error);
  if (!ok)
    execute (self, "ROLLBACK", NULL);

  if (self->writing)
    g_mutex_unlock (&self->writers->turn);

  self->writing = FALSE;
  return ok;
}

void
nonet_database_empty_log (NonetDatabase *self)
{
  take_turn (self);
  sqlite3_busy_timeout (self->handle, 0);
  execute (self, "PRAGMA wal_checkpoint (TRUNCATE)", NULL);
  sqlite3_busy_timeout (self->handle, BUSY_MS);
  g_mutex_unlock (&self->writers->turn);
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

/* The operator may have stored any bytes. */
static void
find_nickname_key (sqlite3_context *context, int n_values, sqlite3_value **values)
{
  const char *text = (const char *)sqlite3_value_text (values[0]);
  g_autofree char *nickname = g_utf8_make_valid (text != NULL ? text : "", -1);

  sqlite3_result_text (context, nonet_nickname_dup_key (nickname), -1, g_free);
}

static gboolean
configure (NonetDatabase *self, GError **error)
{
  int status =
      sqlite3_create_function (self->handle, "nickname_key", 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                               NULL, find_nickname_key, NULL, NULL);

  return check (self, status, error) &&
         execute (self,
                  "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                  "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON",
                  error);
}

gboolean
nonet_database_run_script (NonetDatabase *self, const char *name, GError **error)
{
  g_autofree char *path = g_strconcat (SCHEMA, name, NULL);
  g_autoptr (GBytes) script = g_resource_lookup_data (nonet_schema_get_resource (), path, 0, error);

  return script != NULL && execute (self, g_bytes_get_data (script, NULL), error);
}

static gboolean
get_version (NonetDatabase *self, guint *version, GError **error)
{
  *version = 0;
  return nonet_database_query (self, error, read_version, version, "PRAGMA user_version", "");
}

gboolean
nonet_database_migrate (NonetDatabase *self, GError **error)
{
  guint version;

  if (!get_version (self, &version, error) || !configure (self, error))
    return FALSE;

  for (; version < G_N_ELEMENTS (migrations); version++)
    if (!nonet_database_begin (self, error) ||
        !nonet_database_end (self, nonet_database_run_script (self, migrations[version], error),
                             error))
      return FALSE;

  return TRUE;
}

NonetDatabase *
nonet_database_open_file (const char *path, int flags, GError **error)
{
  g_autoptr (NonetDatabase) self = g_new0 (NonetDatabase, 1);
  g_autofree char *filename = nonet_sql_dup_filename (path);

  self->lock = -1;
  self->writers = g_atomic_rc_box_new0 (Writers);
  self->statements = g_hash_table_new_full (NULL, NULL, NULL, finalize_statement);
  if (!check (self, sqlite3_open_v2 (filename, &self->handle, flags, NULL), error))
    return NULL;

  sqlite3_busy_timeout (self->handle, BUSY_MS);
  return g_steal_pointer (&self);
}

static NonetDatabase *
open_in_folder (const char *folder, int flags, GError **error)
{
  g_autofree char *path = g_build_filename (folder, NONET_DATABASE_FILE, NULL);

  return nonet_database_open_file (path, flags, error);
}

gboolean
nonet_database_fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code),
                       code == EWOULDBLOCK ? _ ("Another server is using it.") : g_strerror (code));
  return FALSE;
}

/* It waits a moment, for a game that restarts while the server that it hosted is still saving. */
static gboolean
wait_for_lock (int fd)
{
  for (int waited = 0; flock (fd, LOCK_EX | LOCK_NB) != 0; waited += LOCK_POLL_MS)
    {
      if (errno != EWOULDBLOCK || waited >= BUSY_MS)
        return FALSE;

      g_usleep (LOCK_POLL_MS * G_TIME_SPAN_MILLISECOND);
    }

  return TRUE;
}

int
nonet_database_lock_folder (const char *folder, GError **error)
{
  int fd = open (folder, O_RDONLY | O_CLOEXEC);

  if (fd >= 0 && wait_for_lock (fd))
    return fd;

  nonet_database_fail_with_errno (error);
  if (fd >= 0)
    close (fd);

  return -1;
}

NonetDatabase *
nonet_database_open (const char *folder, GError **error)
{
  g_autoptr (NonetDatabase) self = NULL;
  int lock = -1;

  /* The lock comes first, since whoever holds it may be replacing the file. */
  if (g_mkdir_with_parents (folder, 0700) == 0 || nonet_database_fail_with_errno (error))
    lock = nonet_database_lock_folder (folder, error);
  if (lock < 0)
    return NULL;

  self = open_in_folder (folder, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, error);
  if (self == NULL)
    {
      close (lock);
      return NULL;
    }

  self->lock = lock;
  return nonet_database_migrate (self, error) ? g_steal_pointer (&self) : NULL;
}

NonetDatabase *
nonet_database_open_shared (const char *folder, GError **error)
{
  g_autoptr (NonetDatabase) self = open_in_folder (folder, SQLITE_OPEN_READWRITE, error);
  guint version;

  if (self == NULL || !get_version (self, &version, error))
    return NULL;

  if (version < G_N_ELEMENTS (migrations))
    return nonet_database_open (folder, error);

  sqlite3_busy_timeout (self->handle, SHARED_BUSY_MS);
  return configure (self, error) ? g_steal_pointer (&self) : NULL;
}

NonetDatabase *
nonet_database_open_again (NonetDatabase *first, GError **error)
{
  g_autoptr (NonetDatabase) self = nonet_database_open_file (
      sqlite3_db_filename (first->handle, "main"), SQLITE_OPEN_READWRITE, error);

  if (self == NULL || !configure (self, error))
    return NULL;

  g_atomic_rc_box_release (self->writers);
  self->writers = g_atomic_rc_box_acquire (first->writers);
  return g_steal_pointer (&self);
}

void
nonet_database_close (NonetDatabase *self)
{
  g_hash_table_unref (self->statements);
  sqlite3_close (self->handle);
  if (self->lock >= 0)
    close (self->lock);

  g_atomic_rc_box_release (self->writers);
  g_free (self);
}

char *
nonet_sql_dup_filename (const char *path)
{
  return g_build_filename (g_path_is_absolute (path) ? "" : ".", path, NULL);
}

gboolean
nonet_sql_row_to_int (sqlite3_stmt *row, gpointer number, GError **error)
{
  *(gint64 *)number = sqlite3_column_int64 (row, 0);
  return TRUE;
}

gboolean
nonet_sql_row_to_object (sqlite3_stmt *row, gpointer object, GError **error)
{
  for (int i = 0; i < sqlite3_column_count (row); i++)
    {
      const char *name = sqlite3_column_name (row, i);

      if (sqlite3_column_type (row, i) == SQLITE_NULL)
        json_object_set_null_member (object, name);
      else if (sqlite3_column_type (row, i) == SQLITE_INTEGER)
        json_object_set_int_member (object, name, sqlite3_column_int64 (row, i));
      else
        json_object_set_string_member (object, name, (const char *)sqlite3_column_text (row, i));
    }

  return TRUE;
}

gboolean
nonet_sql_row_to_array (sqlite3_stmt *row, gpointer array, GError **error)
{
  JsonObject *object = json_object_new ();

  json_array_add_object_element (array, object);
  return nonet_sql_row_to_object (row, object, error);
}

const char *
nonet_sql_row_get_text (sqlite3_stmt *row, int column)
{
  const char *text = (const char *)sqlite3_column_text (row, column);

  return text != NULL ? text : "";
}

NonetPuzzle *
nonet_sql_row_dup_puzzle (sqlite3_stmt *row, int column)
{
  const char *text = nonet_sql_row_get_text (row, column);
  g_autoptr (JsonNode) node = nonet_json_parse (text, strlen (text), NULL);

  return node != NULL ? nonet_json_to_puzzle (node, NULL) : NULL;
}

char *
nonet_sql_print_puzzle (const NonetPuzzle *puzzle)
{
  g_autoptr (JsonNode) node = nonet_json_from_puzzle (puzzle, NULL);

  return json_to_string (node, FALSE);
}

NonetBattleHint
nonet_sql_row_get_hint (sqlite3_stmt *row, int column)
{
  return (NonetBattleHint){
    .cell = CLAMP (sqlite3_column_int (row, column), 0, NONET_CELLS - 1),
    .digit = sqlite3_column_int (row, column + 1),
    .wrong = sqlite3_column_int (row, column + 2),
  };
}
