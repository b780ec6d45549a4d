#include <glib/gi18n.h>

#include "store/store-private.h"

/* "HuUp", which tells our database from another program's. */
#define APPLICATION_ID 1215649136

/* Entry N takes a library from version N to N + 1. Never edit one that has been released. */
static const char *const migrations[] = {
  "PRAGMA application_id = " G_STRINGIFY (
    APPLICATION_ID) ";"

                    /* The search columns hold text folded by hu_typed_text_fold(), without accents.
                     */
                    "CREATE TABLE quizzes ("
                    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
                    "  title TEXT NOT NULL DEFAULT '',"
                    "  tags TEXT NOT NULL DEFAULT '',"
                    "  search TEXT NOT NULL DEFAULT '',"
                    "  n_questions INTEGER NOT NULL DEFAULT 0,"
                    "  n_unfinished INTEGER NOT NULL DEFAULT 0,"
                    "  modified INTEGER NOT NULL DEFAULT 0,"
                    "  binned INTEGER NOT NULL DEFAULT 0"
                    ") STRICT;"

                    /* The content is as in the quiz file, except that it may be unfinished. */
                    "CREATE TABLE questions ("
                    "  quiz INTEGER NOT NULL REFERENCES quizzes ON DELETE CASCADE,"
                    "  position INTEGER NOT NULL,"
                    "  finished INTEGER NOT NULL,"
                    "  search TEXT NOT NULL,"
                    "  content TEXT NOT NULL,"
                    "  PRIMARY KEY (quiz, position)"
                    ") STRICT, WITHOUT ROWID;"

                    /* Pictures and audio clips, by the id that questions give them. */
                    "CREATE TABLE media ("
                    "  id TEXT PRIMARY KEY,"
                    "  small BLOB,"
                    "  full BLOB NOT NULL"
                    ") STRICT;"

                    "CREATE TABLE games ("
                    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
                    "  title TEXT NOT NULL,"
                    "  n_questions INTEGER NOT NULL,"
                    "  pin TEXT NOT NULL,"
                    "  port INTEGER NOT NULL,"
                    "  opened INTEGER NOT NULL,"
                    "  updated INTEGER NOT NULL,"
                    "  pace TEXT NOT NULL,"
                    "  scoring TEXT NOT NULL,"
                    "  shuffle INTEGER NOT NULL,"
                    "  aliases INTEGER NOT NULL,"
                    "  max_players INTEGER NOT NULL,"
                    "  seed INTEGER NOT NULL,"
                    "  phase TEXT NOT NULL DEFAULT 'lobby',"
                    "  duration_ms INTEGER NOT NULL DEFAULT -1,"
                    "  elapsed_ms INTEGER NOT NULL DEFAULT 0,"
                    "  locked INTEGER NOT NULL DEFAULT 0,"
                    "  needs_approval INTEGER NOT NULL DEFAULT 0,"
                    "  names_hidden INTEGER NOT NULL DEFAULT 0"
                    ") STRICT;"

                    /* Apart from games, whose row is rewritten every second. */
                    "CREATE TABLE game_quizzes ("
                    "  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,"
                    "  content TEXT NOT NULL"
                    ") STRICT;"

                    "CREATE TABLE seats ("
                    "  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
                    "  seat INTEGER NOT NULL,"
                    "  token_hash TEXT NOT NULL,"
                    "  name TEXT NOT NULL,"
                    "  state INTEGER NOT NULL,"
                    "  first_round INTEGER NOT NULL,"
                    "  PRIMARY KEY (game, seat)"
                    ") STRICT, WITHOUT ROWID;"

                    "CREATE TABLE rounds ("
                    "  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
                    "  round INTEGER NOT NULL,"
                    "  question INTEGER NOT NULL,"
                    "  state INTEGER NOT NULL,"
                    "  limit_ms INTEGER NOT NULL,"
                    "  PRIMARY KEY (game, round)"
                    ") STRICT, WITHOUT ROWID;"

                    /* The value is JSON, or NULL for a seat that was offline. */
                    "CREATE TABLE answers ("
                    "  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
                    "  round INTEGER NOT NULL,"
                    "  seat INTEGER NOT NULL,"
                    "  value TEXT,"
                    "  response_ms INTEGER NOT NULL,"
                    "  PRIMARY KEY (game, round, seat)"
                    ") STRICT, WITHOUT ROWID;",
};

#define LATEST_VERSION ((int) G_N_ELEMENTS (migrations))

static gboolean
refuse (HuStatement *row, HuStoreError code, GError **error)
{
  g_autofree char *path =
    g_filename_display_name (sqlite3_db_filename (sqlite3_db_handle (row), "main"));

  if (code == HU_STORE_ERROR_TOO_NEW)
    g_set_error (error, HU_STORE_ERROR, code,
                 _ ("The library %s needs a newer version of Hands Up, and was left as it is"),
                 path);
  else
    g_set_error (error, HU_STORE_ERROR, code,
                 _ ("The library %s is damaged, and was left as it is"), path);
  return FALSE;
}

static gboolean
read_version (HuStore *self, int *version, GError **error)
{
  g_autoptr (HuStatement) row =
    hu_store_prepare (self, error,
                      "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)"
                      " FROM pragma_user_version, pragma_application_id",
                      "");
  gboolean ours;
  gboolean blank;

  if (!hu_statement_next (row, error))
    return FALSE;

  *version = sqlite3_column_int (row, 0);
  ours = sqlite3_column_int (row, 1) == APPLICATION_ID && *version > 0;
  blank = sqlite3_column_int (row, 2) == 0 && *version == 0;

  if (*version > LATEST_VERSION)
    return refuse (row, HU_STORE_ERROR_TOO_NEW, error);
  return ours || blank || refuse (row, HU_STORE_ERROR_DAMAGED, error);
}

/* All but the media, which would make every start as slow as reading them. */
static gboolean
check_pages (HuStore *self, GError **error)
{
  g_autoptr (HuStatement) row =
    hu_store_prepare (self, error,
                      "SELECT count(*) FROM sqlite_schema, pragma_quick_check(name)"
                      " WHERE type = 'table' AND name != 'media' AND quick_check != 'ok'",
                      "");

  return hu_statement_next (row, error) &&
         (sqlite3_column_int (row, 0) == 0 || refuse (row, HU_STORE_ERROR_DAMAGED, error));
}

gboolean
hu_store_check_schema (HuStore *self, GError **error)
{
  int version;

  return read_version (self, &version, error) && check_pages (self, error);
}

static gboolean
run_migrations (HuStore *self, GError **error)
{
  g_autofree char *stamp = g_strdup_printf ("PRAGMA user_version = %d", LATEST_VERSION);
  int version;

  /* Another program may have got there first. */
  if (!read_version (self, &version, error))
    return FALSE;

  for (; version < LATEST_VERSION; version++)
    if (!hu_store_execute (self, migrations[version], error))
      return FALSE;
  return hu_store_execute (self, stamp, error);
}

gboolean
hu_store_migrate (HuStore *self, GError **error)
{
  int version;

  if (!read_version (self, &version, error))
    return FALSE;

  return version == LATEST_VERSION || (hu_store_begin_write (self, error) &&
                                       hu_store_end (self, run_migrations (self, error), error));
}
