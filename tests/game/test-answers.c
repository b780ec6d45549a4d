#include "tests/game/table.h"

#define assert_answer(table, seat, question, value, expected)                                      \
  g_assert_cmpint (table_answer_to (table, seat, question, value), ==, expected)

/* Each answer here has every later fault too, so the code shows which check came first. */
static void
test_order_of_checks (void)
{
  g_autoptr (Table) table = table_new (CHOICE "," CHOICE, MANUAL, 2);

  assert_answer (table, 0, 9, "'x'", HU_REFUSAL_NOT_ANSWERING);
  table_skip_to (table, HU_PHASE_COUNTDOWN);
  assert_answer (table, 0, 0, "'x'", HU_REFUSAL_NOT_ANSWERING);
  table_skip_to (table, HU_PHASE_QUESTION);
  assert_answer (table, 0, 1, "'x'", HU_REFUSAL_WRONG_QUESTION);
  assert_answer (table, 0, 0, "'x'", HU_REFUSAL_NOT_ANSWERING);

  table_skip_to (table, HU_PHASE_ANSWERING);
  assert_answer (table, 0, 0, "'x'", HU_REFUSAL_BAD_ANSWER);
  assert_answer (table, 0, 0, RIGHT, HU_ACCEPTED);

  table_do (table, HU_COMMAND_PAUSE);
  assert_answer (table, 0, 0, "'x'", HU_REFUSAL_ALREADY_ANSWERED);
  assert_answer (table, 1, 0, "'x'", HU_REFUSAL_NOT_ANSWERING);
  table_do (table, HU_COMMAND_CONTINUE);

  table_skip_to (table, HU_PHASE_RESULT);
  assert_answer (table, 0, 1, "'x'", HU_REFUSAL_WRONG_QUESTION);
  assert_answer (table, 0, 0, "'x'", HU_REFUSAL_ALREADY_ANSWERED);
  assert_answer (table, 1, 0, "'x'", HU_REFUSAL_TOO_LATE);

  table_skip_to (table, HU_PHASE_ANSWERING);
  assert_answer (table, 1, 0, RIGHT, HU_REFUSAL_WRONG_QUESTION);
  table_skip_to (table, HU_PHASE_FINISHED);
  assert_answer (table, 1, 1, RIGHT, HU_REFUSAL_NOT_ANSWERING);
}

static void
test_a_repeat_is_accepted_at_any_time (void)
{
  g_autoptr (Table) table = table_new (CHOICE "," CHOICE, MANUAL, 2);
  g_autoptr (GArray) facts = hu_facts_new ();

  table_skip_to (table, HU_PHASE_ANSWERING);
  table_answer (table, 0, RIGHT);
  while (table_phase (table) != HU_PHASE_FINISHED)
    {
      table_do (table, HU_COMMAND_NEXT);
      table_save (table, NULL);
      assert_answer (table, 0, 0, RIGHT, HU_ACCEPTED);
      table_save (table, facts);
    }
  g_assert_cmpuint (facts->len, ==, 0);
}

static void
test_a_late_timer_admits_nothing (void)
{
  g_autoptr (Table) table = table_new (CHOICE, MANUAL, 2);

  table_skip_to (table, HU_PHASE_ANSWERING);
  table->now += 21000;
  assert_answer (table, 0, 0, RIGHT, HU_REFUSAL_TOO_LATE);
}

static void
test_the_round_must_match (void)
{
  g_autoptr (Table) table = table_new (CHOICE, MANUAL, 2);
  g_autoptr (JsonNode) value = parse_json (RIGHT);
  guint round = 1;

  table_skip_to (table, HU_PHASE_ANSWERING);
  g_assert_cmpint (hu_game_answer (table->game, 0, 0, &round, value, table->now), ==,
                   HU_REFUSAL_WRONG_QUESTION);
}

static void
test_an_answer_changes_no_shared_view (void)
{
  g_autoptr (Table) table = table_new (CHOICE, MANUAL, 2);

  table_skip_to (table, HU_PHASE_ANSWERING);
  hu_game_take_changes (table->game);
  table_answer (table, 0, RIGHT);
  g_assert_cmpint (hu_game_take_changes (table->game), ==, HU_CHANGED_COUNTS);
  table_seat (table, 2);
  g_assert_cmpint (hu_game_take_changes (table->game), ==, HU_CHANGED_COUNTS | HU_CHANGED_ROSTER);
}

static void
test_shuffling (void)
{
  g_autoptr (GString) questions = g_string_new (NULL);
  g_autoptr (Table) table = NULL;
  guint moved_questions = 0;
  guint moved_options = 0;
  guint64 asked = 0;

  for (guint i = 0; i < 60; i++)
    g_string_append (questions, i > 0 ? "," CHOICE : CHOICE);
  table = table_new (questions->str, (HuGameOptions){ .shuffle = TRUE, .max_players = 1 }, 1);

  for (guint round = 0; round < 60; round++)
    {
      const HuRecord *record = hu_game_get_record (table->game);
      g_autoptr (JsonObject) view = NULL;
      JsonArray *options;
      char shown[] = "0";

      table_skip_to (table, HU_PHASE_ANSWERING);
      view = table_view (table, 0);
      options =
        json_object_get_array_member (json_object_get_object_member (view, "question"), "options");
      while (!g_str_equal (json_array_get_string_element (options, shown[0] - '0'), "b"))
        shown[0]++;
      table_answer (table, 0, shown);

      g_assert_cmpint (json_node_get_int (hu_record_get_answer (record, round, 0)->value), ==, 1);
      asked |= G_GUINT64_CONSTANT (1) << hu_record_get_round (record, round)->question;
      moved_questions += hu_record_get_round (record, round)->question != round;
      moved_options += shown[0] != '1';
    }

  g_assert_cmpuint (table_standing (table, 0).n_correct, ==, 60);
  g_assert_cmphex (asked, ==, (G_GUINT64_CONSTANT (1) << 60) - 1);
  g_assert_cmpuint (moved_questions, >, 30);
  g_assert_cmpuint (moved_options, >, 10);
}

static void
test_attendance (void)
{
  g_autoptr (Table) table = table_new (CHOICE "," CHOICE, MANUAL, 5);
  const HuAttendance expected[] = {
    HU_ANSWERED,         HU_MISSED_NO_ANSWER, HU_MISSED_OFFLINE,     HU_MISSED_OFFLINE,
    HU_MISSED_NO_ANSWER, HU_MISSED_NO_ANSWER, HU_MISSED_JOINED_LATE,
  };

  table_skip_to (table, HU_PHASE_QUESTION);
  table_seat (table, 5);
  table_skip_to (table, HU_PHASE_ANSWERING);
  table_answer (table, 0, WRONG);
  for (guint seat = 2; seat <= 4; seat++)
    hu_game_set_online (table->game, seat, FALSE, table->now);

  table_wait (table, 500);
  table_seat (table, 4);
  table_wait (table, 15000);
  table_seat (table, 3);
  table_seat (table, 6);
  table_skip_to (table, HU_PHASE_RESULT);

  table_save (table, NULL);
  for (guint seat = 0; seat < G_N_ELEMENTS (expected); seat++)
    g_assert_cmpint (hu_record_get_attendance (table->saved, 0, seat), ==, expected[seat]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/answers/order-of-checks", test_order_of_checks);
  g_test_add_func ("/game/answers/a-repeat-is-accepted-at-any-time",
                   test_a_repeat_is_accepted_at_any_time);
  g_test_add_func ("/game/answers/a-late-timer-admits-nothing", test_a_late_timer_admits_nothing);
  g_test_add_func ("/game/answers/the-round-must-match", test_the_round_must_match);
  g_test_add_func ("/game/answers/an-answer-changes-no-shared-view",
                   test_an_answer_changes_no_shared_view);
  g_test_add_func ("/game/answers/shuffling", test_shuffling);
  g_test_add_func ("/game/answers/attendance", test_attendance);

  return g_test_run ();
}
