/* The contract that every kind of question keeps. A new kind needs a sample here. */

#include "base/json-writer.h"
#include "quiz/kind.h"
#include "quiz/quiz-file.h"
#include "tests/game/table.h"

typedef struct
{
  const char *kind;
  const char *fields;
  const char *other_fields; /* (nullable): the same question but for its key */
  const char *right;        /* (nullable): or any answer, where there is no key */
  const char *wrong;
  const char *misfits[6];
} Sample;

static const Sample samples[] = {
  { "choice",
    ",'options':['a','b','c'],'correct':[1,2]",
    ",'options':['a','b','c'],'correct':[0]",
    "2",
    "0",
    { "3", "-1", "0.5", "'1'", "true" } },
  { "boolean", ",'correct':false", ",'correct':true", "false", "true", { "0", "'true'" } },
  { "multi",
    ",'options':['a','b','c'],'correct':[0,2]",
    ",'options':['a','b','c'],'correct':[1]",
    "[2,0]",
    "[1]",
    { "[]", "0", "[0,0]", "[3]" } },
  { "text",
    ",'correct':['Hanoi','Ha Noi'],'ignore_accents':true",
    ",'correct':'Hue'",
    "'hà nội'",
    "'Hue'",
    { "''", "' '", "1", "'a\\nb'" } },
  { "number",
    ",'correct':9.8,'tolerance':0.1",
    ",'correct':3",
    "'9,7'",
    "'10'",
    { "9.8", "'ten'", "'1,2,3'", "'1e999'" } },
  { "order",
    ",'options':['a','b','c']",
    ",'options':['b','c','a']",
    "[0,1,2]",
    "[1,2,0]",
    { "[0,1]", "[0,1,1]", "[0,1,3]" } },
  { "match",
    ",'pairs':[['x','a'],['y','b'],['z','a']],'decoys':['c']",
    ",'pairs':[['x','c'],['y','a'],['z','b']]",
    "[0,1,0]",
    "[2,0,1]",
    { "[0,1]", "[0,1,3]", "[0,0,0,0]" } },
  { "poll", ",'options':['a','b']", NULL, "1", "0", { "2", "[0]" } },
  { "cloud", "", NULL, "'fun'", "'hard'", { "''", "'forty-one characters are too many for it!'" } },
  { "slide", "" },
};

static char *
write_question (const Sample *sample, const char *fields)
{
  return g_strdup_printf ("{'kind':'%s','text':'?'%s}", sample->kind, fields);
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
  const Sample *sample = data;

  g_assert_cmpstr (rewritten, ==, written);
  g_assert_true (hu_question_takes_answers (question) == (sample->right != NULL));
  g_assert_true (hu_question_is_graded (question) == (sample->other_fields != NULL));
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

static guint
count_tally (const HuQuestion *question, JsonNode *answer, gboolean correct)
{
  g_autoptr (GPtrArray) answers = g_ptr_array_new ();
  g_autoptr (GArray) tally = NULL;
  guint count = 0;

  g_ptr_array_add (answers, answer);
  tally = question->kind->tally (question, hu_order_get_written (), answers);
  for (guint i = 0; i < tally->len; i++)
    count += hu_tally_get (tally, i)->correct == correct ? hu_tally_get (tally, i)->count : 0;
  return count;
}

/* On the question as it is stored with a game, so that the round trip must keep the key. */
static void
check_grading (gconstpointer data)
{
  const Sample *sample = data;
  g_autoptr (HuQuiz) original = load (sample);
  g_autofree char *written = hu_quiz_file_write (original);
  g_autoptr (HuQuiz) quiz = hu_quiz_file_read (written, strlen (written), "", NULL);
  const HuQuestion *question = quiz->questions->pdata[0];
  g_autoptr (JsonNode) right = parse_answer (question, hu_order_get_written (), sample->right);
  g_autoptr (JsonNode) wrong = parse_answer (question, hu_order_get_written (), sample->wrong);
  gboolean graded = hu_question_is_graded (question);

  g_assert_cmpuint (count_tally (question, right, graded), >, 0);
  g_assert_cmpuint (count_tally (question, right, !graded), ==, 0);
  g_assert_cmpuint (count_tally (question, wrong, TRUE), ==, 0);
  if (graded)
    {
      g_assert_cmpfloat (question->kind->grade (question, right), ==, 1);
      g_assert_cmpfloat (question->kind->grade (question, wrong), ==, 0);
    }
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
      HuOrder order = hu_order_new (question, TRUE, g_test_rand_int (), round);
      g_autoptr (GString) shown = g_string_new (NULL);
      g_autoptr (JsonNode) back = NULL;

      question->kind->write_answer (&order, right, shown, NULL);
      back = parse_answer (question, &order, shown->str);
      g_assert_true (json_node_equal (back, right));
    }
}

/* What a player who has answered is shown before the result, and at it. */
static void
collect_views (const Sample *sample, const char *fields, GHashTable *before, GHashTable *after)
{
  g_autofree char *question = write_question (sample, fields);

  /* Enough to meet every order of three options. */
  for (guint game = 0; game < 200; game++)
    {
      g_autoptr (Table) table = table_new (question, MANUAL, 2);

      table_skip_to (table, HU_PHASE_QUESTION);
      g_hash_table_add (before, table_view_text (table, 0));
      table_skip_to (table, HU_PHASE_ANSWERING);
      table_answer (table, 0, sample->right);
      g_hash_table_add (before, table_view_text (table, 0));
      table_skip_to (table, HU_PHASE_RESULT);
      g_hash_table_add (after, table_view_text (table, 0));
    }
}

static guint
count_shared (GHashTable *views, GHashTable *others)
{
  g_autofree gpointer *texts = g_hash_table_get_keys_as_array (views, NULL);
  guint count = 0;

  for (gpointer *text = texts; *text != NULL; text++)
    count += g_hash_table_contains (others, *text);
  return count;
}

static GHashTable *
new_set (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

/* Whatever a player can be shown before the result, another key would show as well. */
static void
check_no_leak (gconstpointer data)
{
  const Sample *sample = data;
  gboolean always_shuffled = hu_kind_find (sample->kind)->shuffling == HU_SHUFFLE_ALWAYS;
  g_autoptr (GHashTable) before = new_set ();
  g_autoptr (GHashTable) after = new_set ();
  g_autoptr (GHashTable) other_before = new_set ();
  g_autoptr (GHashTable) other_after = new_set ();

  collect_views (sample, sample->fields, before, after);
  collect_views (sample, sample->other_fields, other_before, other_after);
  /* All but the one deal that would be the other question already solved. */
  g_assert_cmpuint (count_shared (before, other_before) + always_shuffled, ==,
                    g_hash_table_size (before));
  g_assert_cmpuint (count_shared (after, other_after), ==, 0);
}

static const Sample *
find_sample (const HuKind *kind)
{
  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    if (g_str_equal (samples[i].kind, kind->name))
      return &samples[i];
  g_error ("The kind “%s” has no sample", kind->name);
}

static void
add_check (const Sample *sample, const char *name, GTestDataFunc check)
{
  g_autofree char *path = g_strdup_printf ("/quiz/kinds/%s/%s", sample->kind, name);

  g_test_add_data_func (path, sample, check);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (const HuKind *const *kind = hu_kind_list (); *kind != NULL; kind++)
    {
      const Sample *sample = find_sample (*kind);

      add_check (sample, "round-trip", check_round_trip);
      if (sample->right != NULL)
        {
          add_check (sample, "bad-answers", check_bad_answers);
          add_check (sample, "grading", check_grading);
          add_check (sample, "any-order", check_any_order);
        }
      if (sample->other_fields != NULL)
        add_check (sample, "no-leak", check_no_leak);
    }

  return g_test_run ();
}
