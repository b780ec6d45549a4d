#include <glib/gstdio.h>
#include <sqlite3.h>

#include "game/report.h"
#include "room/interrupted.h"
#include "store/quizzes.h"
#include "store/records.h"
#include "tests/game/table.h"

static char *folder;

/* G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks. */
static void
in_scratch_folder (gconstpointer test)
{
  g_autoptr (GDir) files = NULL;
  const char *name;

  folder = g_dir_make_tmp ("handsup-test-XXXXXX", NULL);
  ((GTestFunc) test) ();

  files = g_dir_open (folder, 0, NULL);
  while ((name = g_dir_read_name (files)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_unlink (path);
    }
  g_rmdir (folder);
  g_clear_pointer (&folder, g_free);
}

static HuStore *
open_store (void)
{
  g_autoptr (GError) error = NULL;
  HuStore *store = hu_store_open (folder, &error);

  g_assert_no_error (error);
  return store;
}

static char *
get_path (void)
{
  return g_build_filename (folder, "library.db", NULL);
}

static void
tamper (const char *sql)
{
  g_autofree char *path = get_path ();
  sqlite3 *database;

  g_assert_cmpint (sqlite3_open (path, &database), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (database, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (database);
}

/* Stores a game that is in its second question, and leaves it unlocked. */
static Table *
store_game (HuStore *store, gint64 *id)
{
  HuGameOptions options = { HU_PACE_MANUAL, .shuffle = TRUE, .aliases = TRUE, .max_players = 9 };
  Table *table = table_new (CHOICE "," CHOICE "," CHOICE, options, 3);
  g_autoptr (GArray) facts = hu_facts_new ();
  g_autoptr (HuGameLock) lock = NULL;

  *id = hu_store_add_game (store, table->saved, NULL, "123456", 8484, &lock, NULL);
  g_assert_cmpint (table_join (table, (HuJoin){ "t3", "'); DROP TABLE seats;--" }), ==,
                   HU_ACCEPTED);
  hu_game_set_online (table->game, 2, FALSE, table->now);
  for (guint round = 0; round < 2; round++)
    {
      table_skip_to (table, HU_PHASE_ANSWERING);
      table_wait (table, 1500);
      table_answer (table, 0, "0");
      table_answer (table, 1, "2");
    }

  table_save (table, facts);
  g_assert_true (hu_store_save_facts (store, *id, facts, NULL));
  g_assert_true (hu_store_save_facts (store, *id, facts, NULL));
  return table;
}

static void
test_a_game_comes_back_whole (void)
{
  g_autoptr (HuStore) store = open_store ();
  gint64 id;
  g_autoptr (Table) table = store_game (store, &id);
  g_autoptr (HuStore) other = open_store ();
  g_autoptr (HuReport) loaded = hu_report_new (hu_store_load_record (other, id, NULL));
  g_autoptr (HuStandings) standings = hu_standings_new (table->saved, HU_ROUND_OPEN);
  g_autoptr (HuGameInfo) info = hu_store_find_game (other, 0, NULL);
  const HuRecord *record = loaded->record;

  g_assert_cmpuint (record->seed, ==, table->saved->seed);
  g_assert_cmpmem (&record->options, sizeof record->options, &table->saved->options,
                   sizeof record->options);
  g_assert_cmpint (record->progress.phase, ==, HU_PHASE_ANSWERING);
  g_assert_cmpint (record->progress.elapsed_ms, ==, 1000);
  g_assert_cmpstr (hu_record_get_seat (record, 3)->name, ==, "'); DROP TABLE seats;--");
  g_assert_cmpint (hu_record_get_attendance (record, 0, 2), ==, HU_MISSED_OFFLINE);
  g_assert_cmpint (hu_record_get_answer (record, 1, 1)->response_ms, ==, 1500);
  for (guint seat = 0; seat < 4; seat++)
    g_assert_cmpuint (hu_standings_get (loaded->standings, seat).score, ==,
                      hu_standings_get (standings, seat).score);

  g_assert_cmpstr (info->pin, ==, "123456");
  g_assert_cmpuint (info->n_players, ==, 4);
  g_assert_cmpuint (info->n_rounds, ==, 2);
}

static void
test_senseless_rows_are_refused (void)
{
  static const char *const faults[] = {
    "UPDATE answers SET value = '7'",   "UPDATE answers SET round = round + 5",
    "DELETE FROM seats WHERE seat = 0", "UPDATE rounds SET question = 3",
    "UPDATE rounds SET limit_ms = 0",   "UPDATE games SET phase = 'x'",
    "DELETE FROM game_quizzes",
  };
  g_autoptr (HuStore) store = open_store ();

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GError) error = NULL;
      gint64 id;

      tamper ("PRAGMA foreign_keys = ON; DELETE FROM games");
      table_free (store_game (store, &id));
      tamper (faults[i]);
      g_assert_null (hu_store_load_record (store, id, &error));
      g_assert_error (error, HU_STORE_ERROR, HU_STORE_ERROR_DAMAGED);
    }
}

static void
assert_refused_untouched (HuStoreError code)
{
  g_autofree char *path = get_path ();
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) before = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (GBytes) after = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (hu_store_open (folder, &error));
  g_assert_error (error, HU_STORE_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, "library.db"));
  after = g_file_load_bytes (file, NULL, NULL, NULL);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_never_overwrites_a_newer_library (void)
{
  g_object_unref (open_store ());
  tamper ("PRAGMA user_version = 999");
  assert_refused_untouched (HU_STORE_ERROR_TOO_NEW);
}

static void
test_never_overwrites_a_damaged_library (void)
{
  g_autofree char *path = get_path ();
  g_autofree char *content = NULL;
  gsize length;

  g_object_unref (open_store ());
  g_assert_true (g_file_get_contents (path, &content, &length, NULL));

  memset (content + length - 4096, 0xff, 4096);
  g_assert_true (g_file_set_contents (path, content, (gssize) length, NULL));
  assert_refused_untouched (HU_STORE_ERROR_DAMAGED);

  g_assert_true (g_file_set_contents (path, content, 5000, NULL));
  assert_refused_untouched (HU_STORE_ERROR_DAMAGED);

  g_assert_true (g_file_set_contents (path, "Not a database, but somebody’s notes.", -1, NULL));
  assert_refused_untouched (HU_STORE_ERROR_DAMAGED);

  g_assert_cmpint (g_unlink (path), ==, 0);
  tamper ("CREATE TABLE another_program (x)");
  assert_refused_untouched (HU_STORE_ERROR_DAMAGED);
}

static void
test_quizzes (void)
{
  g_autoptr (HuStore) store = open_store ();
  g_autoptr (GPtrArray) samples = g_ptr_array_new_with_free_func ((GDestroyNotify) hu_quiz_unref);
  g_autoptr (GPtrArray) listed = NULL;
  g_autoptr (GPtrArray) emptied = NULL;
  g_autoptr (HuQuiz) loaded = NULL;
  g_autoptr (GError) error = NULL;
  const HuQuizInfo *first;

  g_ptr_array_add (samples, parse_quiz (CHOICE "," CHOICE));
  g_ptr_array_add (samples, parse_quiz (CHOICE));
  g_assert_true (hu_store_add_samples (store, samples, NULL));

  listed = hu_store_list_quizzes (store, NULL);
  g_assert_cmpuint (listed->len, ==, 2);
  first = listed->pdata[0];
  loaded = hu_store_load_quiz (store, first->id, NULL);
  g_assert_cmpuint (loaded->questions->len, ==, 2);
  g_assert_cmpint (hu_store_add_quiz (store, loaded, NULL), ==, first->id);

  tamper ("DELETE FROM quizzes");
  g_assert_true (hu_store_add_samples (store, samples, NULL));
  emptied = hu_store_list_quizzes (store, NULL);
  g_assert_cmpuint (emptied->len, ==, 0);
  g_assert_null (hu_store_load_quiz (store, first->id, &error));
  g_assert_error (error, HU_STORE_ERROR, HU_STORE_ERROR_NOT_FOUND);
}

static guint
count_interrupted (HuStore *store)
{
  g_autoptr (GPtrArray) games = hu_interrupted_list (store, NULL);

  return games->len;
}

static void
test_a_running_game_is_not_interrupted (void)
{
  g_autoptr (HuStore) store = open_store ();
  g_autoptr (GError) error = NULL;
  HuGameLock *lock;
  gint64 id;

  table_free (store_game (store, &id));
  lock = hu_game_lock_new (store, id, NULL);
  g_assert_cmpuint (count_interrupted (store), ==, 0);
  g_assert_false (hu_interrupted_settle (store, id, HU_COMMAND_END, &error));
  g_assert_error (error, HU_STORE_ERROR, HU_STORE_ERROR_IN_USE);

  hu_game_lock_free (lock);
  g_assert_cmpuint (count_interrupted (store), ==, 1);
  g_assert_true (hu_interrupted_settle (store, id, HU_COMMAND_CANCEL, NULL));
  g_assert_cmpuint (count_interrupted (store), ==, 0);
}

static void
test_a_game_left_for_a_week_is_ended (void)
{
  g_autoptr (HuStore) store = open_store ();
  g_autoptr (HuGameInfo) info = NULL;
  gint64 id;

  table_free (store_game (store, &id));
  tamper ("UPDATE games SET updated = updated - 6 * 86400");
  g_assert_cmpuint (count_interrupted (store), ==, 1);
  tamper ("UPDATE games SET updated = updated - 86401");
  g_assert_cmpuint (count_interrupted (store), ==, 0);

  info = hu_store_find_game (store, id, NULL);
  g_assert_cmpint (info->phase, ==, HU_PHASE_FINISHED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/store/store/a-game-comes-back-whole", test_a_game_comes_back_whole,
                        in_scratch_folder);
  g_test_add_data_func ("/store/store/senseless-rows-are-refused", test_senseless_rows_are_refused,
                        in_scratch_folder);
  g_test_add_data_func ("/store/store/never-overwrites-a-newer-library",
                        test_never_overwrites_a_newer_library, in_scratch_folder);
  g_test_add_data_func ("/store/store/never-overwrites-a-damaged-library",
                        test_never_overwrites_a_damaged_library, in_scratch_folder);
  g_test_add_data_func ("/store/store/quizzes", test_quizzes, in_scratch_folder);
  g_test_add_data_func ("/store/store/a-running-game-is-not-interrupted",
                        test_a_running_game_is_not_interrupted, in_scratch_folder);
  g_test_add_data_func ("/store/store/a-game-left-for-a-week-is-ended",
                        test_a_game_left_for_a_week_is_ended, in_scratch_folder);

  return g_test_run ();
}
