/* What the game does differently for polls, slides, partial credit and typed answers. */

#include "game/host-view.h"
#include "game/report.h"
#include "tests/game/table.h"

#define POLL "{'kind':'poll','text':'?','options':['a','b']}"
#define SLIDE "{'kind':'slide','text':'Part two','seconds':7}"
#define CLOUD "{'kind':'cloud','text':'?'}"

static void
answer_next (Table *table, const char *value)
{
  table_skip_to (table, HU_PHASE_ANSWERING);
  table_answer (table, 0, value);
}

static void
test_unscored_kinds_leave_the_streak (void)
{
  g_autoptr (Table) table =
    table_new (CHOICE "," POLL "," SLIDE "," CHOICE ","
                      "{'kind':'multi','text':'?','options':[1,2],'correct':[0,1]}",
               MANUAL, 1);
  g_autoptr (HuReport) report = NULL;
  g_autofree char *json = NULL;
  HuSummary summary;

  answer_next (table, RIGHT);
  answer_next (table, "0");
  answer_next (table, RIGHT);
  g_assert_cmpuint (table_standing (table, 0).score, ==, 2100);
  answer_next (table, "[1]");
  g_assert_cmpuint (table_standing (table, 0).score, ==, 2600);
  g_assert_cmpuint (table_standing (table, 0).streak, ==, 0);

  table_save (table, NULL);
  report = hu_report_new (table->saved);
  table->saved = hu_record_new (report->record->quiz, &MANUAL, 0);
  summary = hu_report_summarise (report, 0);
  g_assert_cmpmem (&summary, sizeof summary, (&(HuSummary){ .right = 2, .partly_right = 1 }),
                   sizeof summary);
  json = hu_report_to_json (report, 1);
  g_assert_nonnull (strstr (json, "{\"question\":1,\"value\":0,\"credit\":null,"));
}

static void
test_a_slide_is_one_phase (void)
{
  g_autoptr (Table) table = table_new (SLIDE "," SLIDE, AUTO, 1);
  g_autoptr (Table) manual = table_new (SLIDE, MANUAL, 1);
  g_autoptr (JsonObject) view = NULL;

  table_skip_to (table, HU_PHASE_QUESTION);
  g_assert_cmpint (table_answer_to (table, 0, 0, "0"), ==, HU_REFUSAL_NOT_ANSWERING);
  g_assert_true (table_try (table, (HuCommand){ HU_COMMAND_ADD_TIME, .seconds = 3 }));
  table_wait (table, 10000);
  g_assert_cmpuint (hu_game_get_round (table->game), ==, 1);
  g_assert_cmpint (table_remaining (table), ==, 7000);

  table_wait (table, 7000);
  view = table_view (table, 0);
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (view, "review")), ==, 0);

  table_skip_to (manual, HU_PHASE_QUESTION);
  g_assert_cmpint (table_remaining (manual), ==, HU_UNTIMED);
}

static void
test_slides_stay_put_and_count_for_nothing (void)
{
  g_autoptr (Table) table = table_new (CHOICE "," CHOICE "," SLIDE "," CHOICE,
                                       (HuGameOptions){ .shuffle = TRUE, .max_players = 2 }, 2);

  table_skip_to (table, HU_PHASE_RESULT);
  table_skip_to (table, HU_PHASE_RESULT);
  hu_game_set_online (table->game, 1, FALSE, table->now);
  answer_next (table, RIGHT);

  g_assert_cmpuint (hu_record_get_round (hu_game_get_record (table->game), 3)->question, ==, 3);
  g_assert_cmpint (table_phase (table), ==, HU_PHASE_ANSWERING);
}

/* As "label:count" for each row that the stage may show. */
static void
assert_shown (Table *table, const char *expected)
{
  g_autoptr (HuHostView) view = hu_host_view_new (table->game, table->now);
  g_autoptr (GString) shown = g_string_new (NULL);

  for (guint i = 0; i < view->tally->len; i++)
    g_string_append_printf (shown, "%s:%u ", hu_tally_get (view->tally, i)->label,
                            hu_tally_get (view->tally, i)->count);
  g_assert_cmpstr (g_strchomp (shown->str), ==, expected);
}

static void
answer_all (Table *table, const char *const *values)
{
  table_skip_to (table, HU_PHASE_ANSWERING);
  for (guint seat = 0; values[seat] != NULL; seat++)
    table_answer (table, seat, values[seat]);
}

static void
test_typed_answers_wait_for_the_teacher (void)
{
  g_autoptr (Table) table =
    table_new ("{'kind':'text','text':'?','correct':'Paris'}," CLOUD, AUTO, 4);
  const char *const values[] = { "'rude'", "'Lyon'", "'PARIS.'", "'lyon'", NULL };
  g_autofree char *view = NULL;

  answer_all (table, values);
  assert_shown (table, "Paris:1");
  g_assert_false (table_try (table, (HuCommand){ HU_COMMAND_STRIKE, .name = "Paris" }));
  g_assert_true (table_try (table, (HuCommand){ HU_COMMAND_STRIKE, .name = "RÚDE" }));
  table_do (table, HU_COMMAND_UNCOVER);
  assert_shown (table, "Paris:1 Lyon:2");
  g_assert_cmpint (table_remaining (table), ==, 10000);
  g_assert_true (table_try (table, (HuCommand){ HU_COMMAND_UNSTRIKE, .name = "rude" }));
  assert_shown (table, "Paris:1 Lyon:2 rude:1");

  view = table_view_text (table, 1);
  g_assert_null (strstr (view, "rude"));

  answer_all (table, values);
  assert_shown (table, "");
  g_assert_cmpint (table_remaining (table), ==, 30000);
  table_do (table, HU_COMMAND_UNCOVER);
  assert_shown (table, "Lyon:2 rude:1 PARIS.:1");
  table_crash (table);
  assert_shown (table, "");
}

static void
test_a_number_line_always_has_the_key (void)
{
  g_autoptr (Table) table = table_new (
    "{'kind':'number','text':'?','correct':1000},{'kind':'number','text':'?','correct':5}", AUTO,
    3);
  const char *const values[] = { "'1,000'", "'-2,5'", "'1e3'", NULL };

  answer_all (table, values);
  assert_shown (table, "-2.5:1 1000:2");
  answer_all (table, values);
  assert_shown (table, "-2.5:1 1:1 5:0 1000:1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/kinds-in-play/unscored-kinds-leave-the-streak",
                   test_unscored_kinds_leave_the_streak);
  g_test_add_func ("/game/kinds-in-play/a-slide-is-one-phase", test_a_slide_is_one_phase);
  g_test_add_func ("/game/kinds-in-play/slides-stay-put-and-count-for-nothing",
                   test_slides_stay_put_and_count_for_nothing);
  g_test_add_func ("/game/kinds-in-play/typed-answers-wait-for-the-teacher",
                   test_typed_answers_wait_for_the_teacher);
  g_test_add_func ("/game/kinds-in-play/a-number-line-always-has-the-key",
                   test_a_number_line_always_has_the_key);

  return g_test_run ();
}
