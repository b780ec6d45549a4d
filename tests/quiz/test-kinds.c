/* The contract that every kind of question keeps. A new kind needs a sample here. */

#include "base/json-writer.h"
#include "quiz/kind.h"
#include "quiz/quiz-file.h"
#include "tests/game/table.h"

typedef struct
{
  const char *kind;
  /* Two questions that differ in nothing but their key. */
  const char *fields;
  const char *other_fields;
  const char *right;
  const char *wrong;
  const char *misfits[6];
} Sample;

static const Sample samples[] = {
  { "choice",
    "'options':['a','b','c'],'correct':[1,2]",
    "'options':['a','b','c'],'correct':[0]",
    "2",
    "0",
    { "3", "-1", "0.5", "'1'", "true" } },
  { "boolean", "'correct':false", "'correct':true", "false", "true", { "0", "'true'" } },
};

static char *
write_question (const Sample *sample, const char *fields)
{
  return g_strdup_printf ("{'kind':'%s','text':'?',%s}", sample->kind, fields);
}

static HuQuiz *
load (const Sample *sample)
{
  g_autofree char *question = write_question (sample, sample->fields);

  return parse_quiz (question);
}

static JsonNode *
parse_answer (const HuQuestion *question, const HuOrder *order, const char *text)
{
  g_autoptr (JsonNode) value = parse_json (text);

  return question->kind->parse_answer (question, order, value);
}

static void
check_round_trip (gconstpointer data)
{
  g_autoptr (HuQuiz) quiz = load (data);
  g_autofree char *written = hu_quiz_file_write (quiz);
  g_autoptr (HuQuiz) again = hu_quiz_file_read (written, strlen (written), "", NULL);
  g_autofree char *rewritten = hu_quiz_file_write (again);
  const HuQuestion *question = again->questions->pdata[0];
  g_autoptr (JsonNode) right =
    parse_answer (question, hu_order_get_written (), ((const Sample *) data)->right);

  g_assert_cmpstr (rewritten, ==, written);
  g_assert_cmpfloat (question->kind->grade (question, right), ==, 1);
}

static void
check_bad_answers (gconstpointer data)
{
  static const char *const never[] = { "null", "{}", "[[]]", "1e400" };
  const Sample *sample = data;
  g_autoptr (HuQuiz) quiz = load (sample);
  const HuQuestion *question = quiz->questions->pdata[0];

  g_assert_null (question->kind->parse_answer (question, hu_order_get_written (), NULL));
  for (guint i = 0; i < G_N_ELEMENTS (never); i++)
    g_assert_null (parse_answer (question, hu_order_get_written (), never[i]));
  for (guint i = 0; sample->misfits[i] != NULL; i++)
    g_assert_null (parse_answer (question, hu_order_get_written (), sample->misfits[i]));
}

static void
check_grading (gconstpointer data)
{
  const Sample *sample = data;
  g_autoptr (HuQuiz) quiz = load (sample);
  const HuQuestion *question = quiz->questions->pdata[0];
  g_autoptr (GPtrArray) answers = g_ptr_array_new_with_free_func ((GDestroyNotify) json_node_unref);
  g_autoptr (GArray) tally = NULL;
  guint counts[2] = { 0 };

  g_ptr_array_add (answers, parse_answer (question, hu_order_get_written (), sample->right));
  g_ptr_array_add (answers, parse_answer (question, hu_order_get_written (), sample->right));
  g_ptr_array_add (answers, parse_answer (question, hu_order_get_written (), sample->wrong));
  g_assert_cmpfloat (question->kind->grade (question, answers->pdata[0]), ==, 1);
  g_assert_cmpfloat (question->kind->grade (question, answers->pdata[2]), ==, 0);

  tally = question->kind->tally (question, hu_order_get_written (), answers);
  for (guint i = 0; i < tally->len; i++)
    counts[g_array_index (tally, HuTallyRow, i).correct] +=
      g_array_index (tally, HuTallyRow, i).count;
  g_assert_cmpuint (counts[TRUE], ==, 2);
  g_assert_cmpuint (counts[FALSE], ==, 1);
}

static void
check_any_order (gconstpointer data)
{
  g_autoptr (HuQuiz) quiz = load (data);
  const HuQuestion *question = quiz->questions->pdata[0];
  g_autoptr (JsonNode) right =
    parse_answer (question, hu_order_get_written (), ((const Sample *) data)->right);

  for (guint round = 0; round < 50; round++)
    {
      HuOrder order = hu_order_new_shuffled (question, g_test_rand_int (), round);
      g_autoptr (GString) shown = g_string_new (NULL);
      g_autoptr (JsonNode) back = NULL;

      question->kind->write_answer (&order, right, shown, NULL);
      back = parse_answer (question, &order, shown->str);
      g_assert_true (json_node_equal (back, right));
    }
}

static void
check_no_leak (gconstpointer data)
{
  const Sample *sample = data;
  g_autofree char *first = write_question (sample, sample->fields);
  g_autofree char *second = write_question (sample, sample->other_fields);
  g_autoptr (Table) one = table_new (first, MANUAL, 2);
  g_autoptr (Table) other = table_new (second, MANUAL, 2);

  for (HuPhase phase = HU_PHASE_COUNTDOWN; phase <= HU_PHASE_RESULT; phase++)
    {
      g_autofree char *view = NULL;
      g_autofree char *other_view = NULL;

      table_skip_to (one, phase);
      table_skip_to (other, phase);
      if (phase == HU_PHASE_ANSWERING)
        {
          table_answer (one, 0, sample->right);
          table_answer (other, 0, sample->right);
        }

      view = table_view_text (one, 0);
      other_view = table_view_text (other, 0);
      g_assert_true (g_str_equal (view, other_view) == (phase != HU_PHASE_RESULT));
    }
}

static const Sample *
find_sample (const HuKind *kind)
{
  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    if (g_str_equal (samples[i].kind, kind->name))
      return &samples[i];
  g_error ("The kind “%s” has no sample", kind->name);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    GTestDataFunc check;
  } checks[] = {
    { "round-trip", check_round_trip }, { "bad-answers", check_bad_answers },
    { "grading", check_grading },       { "any-order", check_any_order },
    { "no-leak", check_no_leak },
  };

  g_test_init (&argc, &argv, NULL);

  for (const HuKind *const *kind = hu_kind_list (); *kind != NULL; kind++)
    for (guint i = 0; i < G_N_ELEMENTS (checks); i++)
      {
        g_autofree char *path =
          g_strdup_printf ("/quiz/kinds/%s/%s", (*kind)->name, checks[i].name);

        g_test_add_data_func (path, find_sample (*kind), checks[i].check);
      }

  return g_test_run ();
}
