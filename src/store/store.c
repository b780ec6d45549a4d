#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "store/store-private.h"

#define PATIENCE_MS 10000
#define BUSY_RETRY_MS 10

struct _HuStore
{
  GObject parent_instance;

  char *folder;           /* (owned) */
  sqlite3 *database;      /* (owned) */
  GHashTable *statements; /* (owned): from the address of the SQL to its sqlite3_stmt */
};

G_DEFINE_FINAL_TYPE (HuStore, hu_store, G_TYPE_OBJECT)
G_DEFINE_QUARK (hu - store - error - quark, hu_store_error)

static gboolean
fail (sqlite3 *database, GError **error)
{
  const char *filename = sqlite3_db_filename (database, "main");
  g_autofree char *path = g_filename_display_name (filename != NULL ? filename : "");
  int system_error = sqlite3_system_errno (database);
  const char *cause = sqlite3_errmsg (database);

  switch (sqlite3_errcode (database))
    {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      g_set_error (error, HU_STORE_ERROR, HU_STORE_ERROR_DAMAGED,
                   _ ("The library %s is damaged, and was left as it is: %s"), path, cause);
      return FALSE;
    case SQLITE_FULL:
      cause = _ ("the disk is full");
      break;
    case SQLITE_BUSY:
      cause = _ ("another program is keeping it locked");
      break;
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
      cause = system_error != 0 ? g_strerror (system_error) : cause;
      break;
    default:
      break;
    }

  g_set_error (error, HU_STORE_ERROR, HU_STORE_ERROR_FAILED, _ ("Cannot use the library %s: %s"),
               path, cause);
  return FALSE;
}

static int
bind_bytes (sqlite3_stmt *statement, int index, GBytes *bytes)
{
  gsize size = 0;
  gconstpointer data = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;

  return sqlite3_bind_blob64 (statement, index, data, size, SQLITE_STATIC);
}

static int
bind_argument (sqlite3_stmt *statement, int index, char type, va_list *arguments)
{
  switch (type)
    {
    /* NOLINTNEXTLINE(bugprone-branch-clone): it does not see the types in va_arg() */
    case 'i':
      return sqlite3_bind_int64 (statement, index, va_arg (*arguments, int));
    case 'u':
      return sqlite3_bind_int64 (statement, index, va_arg (*arguments, guint));
    case 'x':
      return sqlite3_bind_int64 (statement, index, va_arg (*arguments, gint64));
    case 's':
      return sqlite3_bind_text (statement, index, va_arg (*arguments, const char *), -1,
                                SQLITE_STATIC);
    case 'b':
      return bind_bytes (statement, index, va_arg (*arguments, GBytes *));
    default:
      g_assert_not_reached ();
    }
}

HuStatement *
hu_store_prepare (HuStore *self, GError **error, const char *sql, const char *types, ...)
{
  sqlite3_stmt *statement = g_hash_table_lookup (self->statements, sql);
  int status = SQLITE_OK;
  va_list arguments;

  if (statement == NULL)
    {
      status =
        sqlite3_prepare_v3 (self->database, sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL);
      if (status == SQLITE_OK)
        g_hash_table_insert (self->statements, (gpointer) sql, statement);
    }

  va_start (arguments, types);
  for (int i = 0; status == SQLITE_OK && types[i] != '\0'; i++)
    status = bind_argument (statement, i + 1, types[i], &arguments);
  va_end (arguments);

  if (status == SQLITE_OK)
    return statement;

  fail (self->database, error);
  return NULL;
}

void
hu_statement_release (HuStatement *statement)
{
  sqlite3_reset (statement);
  sqlite3_clear_bindings (statement);
}

gboolean
hu_statement_next (HuStatement *statement, GError **error)
{
  int status = statement != NULL ? sqlite3_step (statement) : SQLITE_DONE;

  if (status != SQLITE_ROW && status != SQLITE_DONE)
    return fail (sqlite3_db_handle (statement), error);
  return status == SQLITE_ROW;
}

gboolean
hu_statement_run (HuStatement *statement, GError **error)
{
  g_autoptr (HuStatement) running = statement;

  return running != NULL &&
         (sqlite3_step (running) == SQLITE_DONE || fail (sqlite3_db_handle (running), error));
}

const char *
hu_statement_get_text (HuStatement *statement, int column)
{
  const char *text = (const char *) sqlite3_column_text (statement, column);

  return text != NULL && g_utf8_validate (text, -1, NULL) ? text : "";
}

gboolean
hu_store_pass_on (GError **failure, GError **error)
{
  if (*failure == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (failure));
  return FALSE;
}

gboolean
hu_store_execute (HuStore *self, const char *sql, GError **error)
{
  return sqlite3_exec (self->database, sql, NULL, NULL, NULL) == SQLITE_OK ||
         fail (self->database, error);
}

gboolean
hu_store_begin_write (HuStore *self, GError **error)
{
  return hu_statement_run (hu_store_prepare (self, error, "BEGIN IMMEDIATE", ""), error);
}

gboolean
hu_store_end (HuStore *self, gboolean succeeded, GError **error)
{
  if (succeeded && hu_statement_run (hu_store_prepare (self, error, "COMMIT", ""), error))
    return TRUE;

  /* After some errors SQLite has rolled back by itself. */
  if (!sqlite3_get_autocommit (self->database))
    hu_store_execute (self, "ROLLBACK", NULL);
  return FALSE;
}

gint64
hu_store_get_last_id (HuStore *self)
{
  return sqlite3_last_insert_rowid (self->database);
}

/* The library holds students' names and marks. SQLite gives its side files the database's mode. */
static gboolean
make_private (const char *folder, const char *path, GError **error)
{
  g_autofree char *name = NULL;
  int cause;

  if (g_mkdir_with_parents (folder, 0700) == 0)
    {
      /* Exclusive, since closing an existing database would drop this process's locks on it. */
      int fd = g_open (path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);

      if (fd >= 0 ? g_close (fd, NULL) : errno == EEXIST)
        {
          g_chmod (folder, 0700);
          return TRUE;
        }
    }

  cause = errno;
  name = g_filename_display_name (path);
  g_set_error (error, HU_STORE_ERROR, HU_STORE_ERROR_FAILED, _ ("Cannot use the library %s: %s"),
               name, g_strerror (cause));
  return FALSE;
}

/* SQLite does not wait for a busy database while it changes the journal mode. */
static gboolean
use_write_ahead_log (HuStore *self, GError **error)
{
  int status = SQLITE_BUSY;

  for (int waited_ms = 0; status == SQLITE_BUSY && waited_ms < PATIENCE_MS;
       waited_ms += BUSY_RETRY_MS)
    {
      status = sqlite3_exec (self->database, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
      if (status == SQLITE_BUSY)
        sqlite3_sleep (BUSY_RETRY_MS);
    }
  return status == SQLITE_OK || fail (self->database, error);
}

static gboolean
connect_database (HuStore *self, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, "library.db", NULL);

  if (!make_private (self->folder, path, error))
    return FALSE;
  if (sqlite3_open_v2 (path, &self->database, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) !=
      SQLITE_OK)
    return fail (self->database, error);

  /* Until the file is known to be ours and whole, even closing it must not write to it. */
  sqlite3_db_config (self->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, TRUE, NULL);
  sqlite3_busy_timeout (self->database, PATIENCE_MS);
  return TRUE;
}

static gboolean
allow_writing (HuStore *self, GError **error)
{
  sqlite3_db_config (self->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, FALSE, NULL);
  return use_write_ahead_log (self, error) &&
         hu_store_execute (self, "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON", error);
}

HuStore *
hu_store_open (const char *folder, GError **error)
{
  g_autoptr (HuStore) self = g_object_new (HU_TYPE_STORE, NULL);

  self->folder =
    folder != NULL ? g_strdup (folder) : g_build_filename (g_get_user_data_dir (), "handsup", NULL);
  if (!connect_database (self, error) || !hu_store_check_schema (self, error) ||
      !allow_writing (self, error) || !hu_store_migrate (self, error))
    return NULL;
  return g_steal_pointer (&self);
}

HuStore *
hu_store_open_again (HuStore *other, int patience_ms, GError **error)
{
  g_autoptr (HuStore) self = g_object_new (HU_TYPE_STORE, NULL);

  self->folder = g_strdup (other->folder);
  if (!connect_database (self, error) || !allow_writing (self, error))
    return NULL;

  sqlite3_busy_timeout (self->database, patience_ms);
  return g_steal_pointer (&self);
}

const char *
hu_store_get_folder (HuStore *self)
{
  return self->folder;
}

static void
finalize_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

static void
hu_store_finalize (GObject *object)
{
  HuStore *self = HU_STORE (object);

  g_hash_table_unref (self->statements);
  sqlite3_close (self->database);
  g_free (self->folder);

  G_OBJECT_CLASS (hu_store_parent_class)->finalize (object);
}

static void
hu_store_class_init (HuStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hu_store_finalize;
}

static void
hu_store_init (HuStore *self)
{
  self->statements = g_hash_table_new_full (NULL, NULL, NULL, finalize_statement);
}
