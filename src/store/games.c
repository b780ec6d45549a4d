#include "store/games.h"

#include <glib/gi18n.h>

#include "quiz/quiz-file.h"
#include "store/store-private.h"

/* Its players are the seats that hu_record_is_ranked() counts. */
#define SELECT_INFO                                                                                \
  "SELECT id, title, pin, port, phase, n_questions, opened, updated,"                              \
  " (SELECT count(*) FROM rounds WHERE game = id),"                                                \
  " (SELECT count(*) FROM seats s WHERE game = id AND (state = 0 OR state = 1 AND EXISTS"          \
  "  (SELECT 1 FROM answers WHERE game = id AND seat = s.seat AND value NOT NULL)))"               \
  " FROM games "

G_STATIC_ASSERT (HU_SEAT_ACTIVE == 0 && HU_SEAT_LEFT == 1);

void
hu_game_info_free (HuGameInfo *info)
{
  g_free (info->title);
  g_free (info);
}

static HuGameInfo *
read_info (HuStatement *row)
{
  HuGameInfo *info = g_new0 (HuGameInfo, 1);

  info->id = sqlite3_column_int64 (row, 0);
  info->title = g_strdup (hu_statement_get_text (row, 1));
  g_strlcpy (info->pin, hu_statement_get_text (row, 2), sizeof info->pin);
  info->port = sqlite3_column_int (row, 3);
  hu_phase_from_string (hu_statement_get_text (row, 4), &info->phase);
  info->n_questions = sqlite3_column_int (row, 5);
  info->opened = sqlite3_column_int64 (row, 6);
  info->updated = sqlite3_column_int64 (row, 7);
  info->n_rounds = sqlite3_column_int (row, 8);
  info->n_players = sqlite3_column_int (row, 9);
  return info;
}

static GPtrArray *
list_games (HuStore *self, const char *sql, GError **error)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) hu_game_info_free);
  g_autoptr (GError) failure = NULL;
  g_autoptr (HuStatement) row = hu_store_prepare (self, &failure, sql, "");

  while (hu_statement_next (row, &failure))
    g_ptr_array_add (games, read_info (row));

  return hu_store_pass_on (&failure, error) ? g_steal_pointer (&games) : NULL;
}

GPtrArray *
hu_store_list_games (HuStore *self, GError **error)
{
  return list_games (self, SELECT_INFO "ORDER BY id DESC", error);
}

GPtrArray *
hu_store_list_unfinished_games (HuStore *self, GError **error)
{
  return list_games (
    self, SELECT_INFO "WHERE phase NOT IN ('finished', 'cancelled') ORDER BY id DESC", error);
}

HuGameInfo *
hu_store_find_game (HuStore *self, gint64 id, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (HuStatement) row = hu_store_prepare (
    self, &failure, SELECT_INFO "WHERE id = coalesce(nullif(?, 0), (SELECT max(id) FROM games))",
    "x", id);

  if (hu_statement_next (row, &failure))
    return read_info (row);
  if (!hu_store_pass_on (&failure, error))
    return NULL;

  if (id == 0)
    g_set_error_literal (error, HU_STORE_ERROR, HU_STORE_ERROR_NOT_FOUND,
                         _ ("No game has been played yet"));
  else
    g_set_error (error, HU_STORE_ERROR, HU_STORE_ERROR_NOT_FOUND, _ ("There is no game %lld"),
                 (long long) id);
  return NULL;
}

static gint64
insert_game (HuStore *self,
             const HuRecord *record,
             const char *content,
             const char *pin,
             guint16 port,
             GError **error)
{
  const HuGameOptions *options = &record->options;
  HuStatement *insert;
  gint64 id;

  insert =
    hu_store_prepare (self, error,
                      "INSERT INTO games (title, n_questions, pin, port, pace, scoring,"
                      " shuffle, aliases, max_players, seed, opened, updated)"
                      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, unixepoch(), unixepoch())",
                      "susissiiuu", record->quiz->title, record->quiz->questions->len, pin, port,
                      hu_pace_names[options->pace], hu_scoring_names[options->scoring],
                      options->shuffle, options->aliases, options->max_players, record->seed);
  if (!hu_statement_run (insert, error))
    return 0;

  id = hu_store_get_last_id (self);
  insert =
    hu_store_prepare (self, error, "INSERT INTO game_quizzes VALUES (?, ?)", "xs", id, content);
  return hu_statement_run (insert, error) && hu_store_write_media (self, record->quiz, error) ? id
                                                                                              : 0;
}

gint64
hu_store_add_game (HuStore *self,
                   const HuRecord *record,
                   GArray *facts,
                   const char *pin,
                   guint16 port,
                   HuGameLock **lock,
                   GError **error)
{
  g_autofree char *content = hu_quiz_file_write (record->quiz);
  gint64 id =
    hu_store_begin_write (self, error) ? insert_game (self, record, content, pin, port, error) : 0;
  g_autoptr (HuGameLock) taken = id != 0 ? hu_game_lock_new (self, id, error) : NULL;
  gboolean written =
    taken != NULL && (facts == NULL || hu_store_write_facts (self, id, facts, error));

  if (!hu_store_end (self, written, error))
    return 0;

  *lock = g_steal_pointer (&taken);
  return id;
}

gboolean
hu_store_set_game_port (HuStore *self, gint64 id, guint16 port, GError **error)
{
  HuStatement *update =
    hu_store_prepare (self, error, "UPDATE games SET port = ? WHERE id = ?", "ix", port, id);

  return hu_statement_run (update, error);
}
