#include "quiz/kind.h"
#include "tests/game/table.h"

#define REFUSED (-1)

static void
assert_credit_of (const char *fields, JsonNode *value, double expected)
{
  g_autofree char *source = g_strdup_printf ("{'text':'?',%s}", fields);
  g_autoptr (HuQuiz) quiz = parse_quiz (source);
  const HuQuestion *question = quiz->questions->pdata[0];
  g_autoptr (JsonNode) answer =
    question->kind->parse_answer (question, hu_order_get_written (), value);
  g_autofree char *shown = json_to_string (value, FALSE);
  double credit = answer != NULL ? question->kind->grade (question, answer) : REFUSED;

  if (credit != expected)
    g_test_fail_printf ("%s for %s: %g, not %g", shown, fields, credit, expected);
}

static void
assert_credit (const char *fields, const char *json, double expected)
{
  g_autoptr (JsonNode) value = parse_json (json);

  assert_credit_of (fields, value, expected);
}

static void
assert_typed (const char *kind, const char *key, const char *typed, double expected)
{
  g_autofree char *fields = g_strdup_printf ("'kind':'%s','correct':%s", kind, key);
  g_autoptr (JsonNode) value = json_node_init_string (json_node_alloc (), typed);

  assert_credit_of (fields, value, expected);
}

static void
test_multi (void)
{
  const char *fields = "'kind':'multi','options':[2,3,4,5,6],'correct':[0,1,3]";

  assert_credit (fields, "[0,1,3]", 1);
  assert_credit (fields, "[0,1]", 2.0 / 3);
  assert_credit (fields, "[0,1,2,3,4]", 1.0 / 3);
  assert_credit (fields, "[0,2,4]", 0);
}

static void
test_order_and_match (void)
{
  const char *match = "'kind':'match','pairs':[['cat','mammal'],['frog','amphibian'],['bat','"
                      "mammal'],['hen','bird']]";

  assert_credit ("'kind':'order','options':[1,2,3,4]", "[0,2,1,3]", 0.5);
  assert_credit ("'kind':'order','options':['b','a','n','a']", "[0,3,2,1]", 1);
  assert_credit (match, "[0,1,0,2]", 1);
  assert_credit (match, "[0,0,0,0]", 0.5);
  assert_credit (match, "[0,1,0,3]", REFUSED);
}

static void
test_text (void)
{
  g_autofree char *decomposed = g_utf8_normalize (" L’ÉTÉ  à hà nội. ", -1, G_NORMALIZE_NFD);

  assert_typed ("text", "'l\\u0027été à Hà Nội'", decomposed, 1);
  assert_typed ("text", "'Straße'", "STRASSE", 1);
  assert_typed ("text", "'Tokyo 東京'", "ＴＯＫＹＯ　東京。", 1);
  assert_typed ("text", "'ガス'", "ｶﾞｽ", 1);
  assert_typed ("text", "'say \\u0022hi\\u0022.'", "say “hi”", 1);
  assert_typed ("text", "['Hà Nội','Hanoi']", "hanoi", 1);

  assert_typed ("text", "'Hà Nội'", "Ha Noi", 0);
  assert_typed ("text", "'10²'", "102", 0);
  assert_typed ("text", "'3.14'", "314", 0);
  assert_typed ("text", "'Đà Nẵng','ignore_accents':true", "da nang", 1);
  assert_typed ("text", "'ガス','ignore_accents':true", "カス", 0);
}

static void
test_number (void)
{
  static const struct
  {
    const char *key;
    const char *typed;
    double credit;
  } cases[] = {
    { "-9.8,'tolerance':0.1", "−9,8", 1 },
    { "-9.8,'tolerance':0.1", "-9.7", 1 },
    { "-9.8,'tolerance':0.1", "-9.9", 1 },
    { "-9.8,'tolerance':0.1", "-9.91", 0 },
    { "-9.8,'tolerance':0.1", "9.8", 0 },
    { "3.5", "3,5", 1 },
    { "35", "3,5", 0 },
    { "0.5", ".5", 1 },
    { "0.5", "+0,50", 1 },
    { "3.5", "٣٫٥", 1 },
    { "12", "１２.", 1 },
    { "1000", "1,000", 1 },
    { "1", "1,000", 1 },
    { "1000", "1.000", 1 },
    { "1000", "1 000", 1 },
    { "500", "0,500", 0 },
    { "1234567.5", "1.234.567,5", 1 },
    { "1234567.5", "12,34,567.5", 1 },
    { "1234.5", "1’234.5", 1 },
    { "6.02e23", "6,02E23", 1 },
    { "1e15", "1000000000000001", 0 },
    { "1", "one", REFUSED },
    { "1", "-", REFUSED },
    { "1", ".", REFUSED },
    { "1", "1 2", REFUSED },
    { "1", "0x1", REFUSED },
    { "100", "10²", REFUSED },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_typed ("number", cases[i].key, cases[i].typed, cases[i].credit);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/quiz/grading/multi", test_multi);
  g_test_add_func ("/quiz/grading/order-and-match", test_order_and_match);
  g_test_add_func ("/quiz/grading/text", test_text);
  g_test_add_func ("/quiz/grading/number", test_number);

  return g_test_run ();
}
