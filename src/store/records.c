/* Facts to rows, and rows back to facts. */

#include "store/records.h"

#include <glib/gi18n.h>

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "quiz/kind.h"
#include "quiz/quiz-file.h"
#include "store/store-private.h"

static gboolean
write_answer (HuStore *self, gint64 game, const HuAnswer *answer, GError **error)
{
  g_autofree char *value = answer->value != NULL ? hu_json_write (answer->value) : NULL;
  HuStatement *statement =
    hu_store_prepare (self, error, "REPLACE INTO answers VALUES (?, ?, ?, ?, ?)", "xuusx", game,
                      answer->round, answer->seat, value, answer->response_ms);

  return hu_statement_run (statement, error);
}

/* A commit that reported failure may have reached the disk, so every write bears repeating. */
static gboolean
write_fact (HuStore *self, gint64 game, const HuFact *fact, GError **error)
{
  const HuProgress *progress = &fact->progress;
  const HuSeat *seat = &fact->seat;
  const HuRound *round = &fact->round;
  HuStatement *statement;

  switch (fact->type)
    {
    case HU_FACT_PROGRESS:
      statement = hu_store_prepare (self, error,
                                    "UPDATE games SET phase = ?, duration_ms = ?, elapsed_ms = ?,"
                                    " locked = ?, needs_approval = ?, names_hidden = ?,"
                                    " updated = unixepoch() WHERE id = ?",
                                    "sxxiiix", hu_phase_to_string (progress->phase),
                                    progress->duration_ms, progress->elapsed_ms, progress->locked,
                                    progress->needs_approval, progress->names_hidden, game);
      break;
    case HU_FACT_SEAT:
      statement =
        hu_store_prepare (self, error, "REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?)", "xussuu",
                          game, seat->id, seat->token, seat->name, seat->state, seat->first_round);
      break;
    case HU_FACT_ROUND:
      statement =
        hu_store_prepare (self, error, "REPLACE INTO rounds VALUES (?, ?, ?, ?, ?)", "xuuux", game,
                          round->number, round->question, round->state, round->limit_ms);
      break;
    case HU_FACT_ANSWER:
      return write_answer (self, game, &fact->answer, error);
    default:
      g_assert_not_reached ();
    }
  return hu_statement_run (statement, error);
}

gboolean
hu_store_write_facts (HuStore *self, gint64 game, GArray *facts, GError **error)
{
  for (guint i = 0; i < facts->len; i++)
    if (!write_fact (self, game, &g_array_index (facts, HuFact, i), error))
      return FALSE;
  return TRUE;
}

gboolean
hu_store_save_facts (HuStore *self, gint64 game, GArray *facts, GError **error)
{
  return hu_store_begin_write (self, error) &&
         hu_store_end (self, hu_store_write_facts (self, game, facts, error), error);
}

typedef struct
{
  HuRecord *record;
  GHashTable *values; /* parsed answers by their text, since a class gives few distinct ones */
} Loader;

/* Returns FALSE for a row that makes no sense. */
typedef gboolean (*RowFunc) (Loader *loader, HuStatement *row);

static gboolean
load_seat (Loader *loader, HuStatement *row)
{
  HuSeat seat = {
    .id = sqlite3_column_int (row, 0),
    .token = (char *) hu_statement_get_text (row, 1),
    .name = (char *) hu_statement_get_text (row, 2),
    .state = sqlite3_column_int (row, 3),
    .first_round = sqlite3_column_int (row, 4),
  };

  return hu_record_apply (loader->record, &(HuFact){ HU_FACT_SEAT, .seat = seat });
}

static gboolean
load_round (Loader *loader, HuStatement *row)
{
  HuRound round = {
    .number = sqlite3_column_int (row, 0),
    .question = sqlite3_column_int (row, 1),
    .state = sqlite3_column_int (row, 2),
    .limit_ms = sqlite3_column_int64 (row, 3),
  };

  return hu_record_apply (loader->record, &(HuFact){ HU_FACT_ROUND, .round = round });
}

static JsonNode *
parse_value (Loader *loader, guint round, const char *text)
{
  JsonNode *value = g_hash_table_lookup (loader->values, text);
  const HuQuestion *question;

  if (value == NULL)
    {
      value = hu_json_read (text, strlen (text), HU_MAX_MESSAGE_DEPTH, NULL);
      if (value != NULL)
        g_hash_table_insert (loader->values, g_strdup (text), value);
    }
  if (value == NULL || round >= loader->record->rounds->len)
    return NULL;

  question = hu_record_get_question (loader->record, round);
  if (!hu_question_takes_answers (question))
    return NULL;
  return question->kind->parse_answer (question, hu_order_get_written (), value);
}

static gboolean
load_answer (Loader *loader, HuStatement *row)
{
  gboolean offline = sqlite3_column_type (row, 2) == SQLITE_NULL;
  guint round = sqlite3_column_int (row, 0);
  g_autoptr (JsonNode) value =
    offline ? NULL : parse_value (loader, round, hu_statement_get_text (row, 2));
  HuAnswer answer = { round, sqlite3_column_int (row, 1), value, sqlite3_column_int64 (row, 3) };

  return (offline || value != NULL) &&
         hu_record_apply (loader->record, &(HuFact){ HU_FACT_ANSWER, .answer = answer });
}

static gboolean
load_progress (Loader *loader, HuStatement *row)
{
  HuProgress progress = {
    .duration_ms = sqlite3_column_int64 (row, 1),
    .elapsed_ms = sqlite3_column_int64 (row, 2),
    .locked = sqlite3_column_int (row, 3),
    .needs_approval = sqlite3_column_int (row, 4),
    .names_hidden = sqlite3_column_int (row, 5),
  };

  return hu_phase_from_string (hu_statement_get_text (row, 0), &progress.phase) &&
         hu_record_apply (loader->record, &(HuFact){ HU_FACT_PROGRESS, .progress = progress });
}

static void
set_damaged (gint64 game, GError **error)
{
  g_set_error (error, HU_STORE_ERROR, HU_STORE_ERROR_DAMAGED,
               _ ("The record of game %lld is damaged"), (long long) game);
}

static HuRecord *
load_setup (HuStore *self, gint64 game, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (HuQuiz) quiz = NULL;
  g_autoptr (HuStatement) row =
    hu_store_prepare (self, &failure,
                      "SELECT content, pace, scoring, shuffle, aliases, max_players, seed"
                      " FROM games JOIN game_quizzes ON game = id WHERE id = ?",
                      "x", game);
  HuGameOptions options;

  if (hu_statement_next (row, &failure))
    {
      const char *content = hu_statement_get_text (row, 0);

      quiz = hu_quiz_file_read (content, strlen (content), "", &failure);
    }
  if (!hu_store_pass_on (&failure, error))
    return NULL;

  if (quiz == NULL || !hu_pace_from_string (hu_statement_get_text (row, 1), &options.pace) ||
      !hu_scoring_from_string (hu_statement_get_text (row, 2), &options.scoring))
    {
      set_damaged (game, error);
      return NULL;
    }

  options.shuffle = sqlite3_column_int (row, 3);
  options.aliases = sqlite3_column_int (row, 4);
  options.max_players = sqlite3_column_int (row, 5);
  return hu_record_new (quiz, &options, sqlite3_column_int64 (row, 6));
}

static gboolean
load_facts (HuStore *self, Loader *loader, gint64 game, GError **error)
{
  static const struct
  {
    const char *sql;
    RowFunc load;
  } tables[] = {
    { "SELECT seat, token_hash, name, state, first_round FROM seats WHERE game = ? ORDER BY seat",
      load_seat },
    { "SELECT round, question, state, limit_ms FROM rounds WHERE game = ? ORDER BY round",
      load_round },
    { "SELECT round, seat, value, response_ms FROM answers WHERE game = ?", load_answer },
    { "SELECT phase, duration_ms, elapsed_ms, locked, needs_approval, names_hidden"
      " FROM games WHERE id = ?",
      load_progress },
  };
  g_autoptr (GError) failure = NULL;

  for (guint i = 0; failure == NULL && i < G_N_ELEMENTS (tables); i++)
    {
      g_autoptr (HuStatement) row = hu_store_prepare (self, &failure, tables[i].sql, "x", game);

      while (failure == NULL && hu_statement_next (row, &failure))
        if (!tables[i].load (loader, row))
          set_damaged (game, &failure);
    }
  return hu_store_pass_on (&failure, error);
}

HuRecord *
hu_store_load_record (HuStore *self, gint64 game, GError **error)
{
  g_autoptr (GHashTable) values =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) json_node_unref);
  g_autoptr (HuRecord) record =
    hu_store_execute (self, "BEGIN", error) ? load_setup (self, game, error) : NULL;
  gboolean loaded = record != NULL && load_facts (self, &(Loader){ record, values }, game, error);

  return hu_store_end (self, loaded, error) ? g_steal_pointer (&record) : NULL;
}
