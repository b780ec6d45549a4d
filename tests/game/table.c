#include "tests/game/table.h"

#include "base/json-reader.h"
#include "game/player-view.h"
#include "quiz/quiz-file.h"

JsonNode *
parse_json (const char *text)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "'", '"');
  g_autoptr (GError) error = NULL;
  JsonNode *node = hu_json_read (json, strlen (json), HU_MAX_FILE_DEPTH, &error);

  g_assert_no_error (error);
  return node;
}

HuQuiz *
parse_quiz (const char *questions)
{
  g_autofree char *json =
    g_strdelimit (g_strdup_printf ("{'questions':[%s]}", questions), "'", '"');
  g_autoptr (GError) error = NULL;
  HuQuiz *quiz = hu_quiz_file_read (json, strlen (json), "Quiz", &error);

  g_assert_no_error (error);
  return quiz;
}

Table *
table_new (const char *questions, HuGameOptions options, guint n_players)
{
  g_autoptr (HuQuiz) quiz = parse_quiz (questions);
  Table *self = g_new (Table, 1);
  guint32 seed = g_test_rand_int ();

  self->now = 123456789;
  self->game = hu_game_new (hu_record_new (quiz, &options, seed), self->now);
  self->saved = hu_record_new (quiz, &options, seed);
  for (guint seat = 0; seat < n_players; seat++)
    table_seat (self, seat);
  return self;
}

void
table_free (Table *self)
{
  hu_game_free (self->game);
  hu_record_free (self->saved);
  g_free (self);
}

void
table_save (Table *self, GArray *facts)
{
  g_autoptr (GArray) taken = facts != NULL ? g_array_ref (facts) : hu_facts_new ();
  guint first = taken->len;

  hu_game_take_facts (self->game, taken);
  for (guint i = first; i < taken->len; i++)
    g_assert_true (hu_record_apply (self->saved, &g_array_index (taken, HuFact, i)));
}

static void
copy_fact (HuRecord *record, HuFact fact)
{
  g_assert_true (hu_record_apply (record, &fact));
}

static HuRecord *
copy_record (const HuRecord *from)
{
  HuRecord *to = hu_record_new (from->quiz, &from->options, from->seed);

  for (guint seat = 0; seat < from->seats->len; seat++)
    copy_fact (to, (HuFact){ HU_FACT_SEAT, .seat = *hu_record_get_seat (from, seat) });

  for (guint round = 0; round < from->rounds->len; round++)
    {
      copy_fact (to, (HuFact){ HU_FACT_ROUND, .round = *hu_record_get_round (from, round) });
      for (guint seat = 0; seat < from->seats->len; seat++)
        if (hu_record_get_answer (from, round, seat) != NULL)
          copy_fact (
            to, (HuFact){ HU_FACT_ANSWER, .answer = *hu_record_get_answer (from, round, seat) });
        else if (hu_record_get_attendance (from, round, seat) == HU_MISSED_OFFLINE)
          copy_fact (to, (HuFact){ HU_FACT_ANSWER, .answer = { round, seat } });
    }

  copy_fact (to, (HuFact){ HU_FACT_PROGRESS, .progress = from->progress });
  return to;
}

void
table_crash (Table *self)
{
  table_save (self, NULL);
  hu_game_free (self->game);
  self->now = 42;
  self->game = hu_game_new (copy_record (self->saved), self->now);
}

void
table_wait (Table *self, gint64 ms)
{
  gint64 end = self->now + ms;

  while (hu_game_get_deadline (self->game) <= end)
    {
      self->now = MAX (self->now, hu_game_get_deadline (self->game));
      hu_game_advance (self->game, self->now);
      g_assert_cmpint (hu_game_get_deadline (self->game), >, self->now);
    }
  self->now = end;
}

gboolean
table_try (Table *self, HuCommand command)
{
  g_autoptr (GError) error = NULL;
  gboolean done = hu_game_command (self->game, &command, self->now, &error);

  g_assert_true (done == (error == NULL));
  return done;
}

void
table_do (Table *self, HuCommandType type)
{
  g_assert_true (table_try (self, (HuCommand){ type }));
}

void
table_skip_to (Table *self, HuPhase phase)
{
  do
    table_do (self, HU_COMMAND_NEXT);
  while (table_phase (self) != phase);
}

HuRefusal
table_join (Table *self, HuJoin join)
{
  guint seat;

  return hu_game_join (self->game, &join, self->now, &seat);
}

void
table_seat (Table *self, guint seat)
{
  g_autofree char *token = g_strdup_printf ("t%u", seat);
  g_autofree char *name = g_strdup_printf ("P%u", seat);
  guint given;

  g_assert_cmpint (hu_game_join (self->game, &(HuJoin){ token, name }, self->now, &given), ==,
                   HU_ACCEPTED);
  g_assert_cmpuint (given, ==, seat);
}

HuRefusal
table_answer_to (Table *self, guint seat, guint question, const char *value)
{
  g_autoptr (JsonNode) node = parse_json (value);
  guint round = HU_LATEST_ROUND;

  return hu_game_answer (self->game, seat, question, &round, node, self->now);
}

void
table_answer (Table *self, guint seat, const char *value)
{
  g_assert_cmpint (table_answer_to (self, seat, hu_game_get_round (self->game), value), ==,
                   HU_ACCEPTED);
}

HuPhase
table_phase (const Table *self)
{
  return hu_game_get_phase (self->game);
}

gint64
table_remaining (const Table *self)
{
  return hu_game_get_remaining_ms (self->game, self->now);
}

HuStanding
table_standing (const Table *self, guint seat)
{
  return hu_standings_get (hu_game_get_standings (self->game), seat);
}

char *
table_view_text (const Table *self, guint seat)
{
  g_autoptr (GString) own = g_string_new (NULL);
  GString *view = g_string_new (NULL);

  hu_player_view_write_shared (self->game, 1, view);
  hu_player_view_write_own (self->game, seat, self->now, own);
  return g_string_free (g_string_append (view, own->str), FALSE);
}

JsonObject *
table_view (const Table *self, guint seat)
{
  g_autofree char *text = table_view_text (self, seat);
  g_autoptr (JsonNode) view = hu_json_read (text, strlen (text), HU_MAX_FILE_DEPTH, NULL);

  g_assert_nonnull (view);
  return json_node_dup_object (view);
}
