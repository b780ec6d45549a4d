#include "quiz/quiz-file.h"

#define GOOD "{'kind':'boolean','text':'?','correct':true}"
#define SECOND(question) "{'questions':[" GOOD "," question "]}"
#define SECOND_CHOICE(fields) SECOND ("{'kind':'choice','text':'?'," fields "}")

static HuQuiz *
read_quiz (const char *text, GError **error)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "'", '"');

  return hu_quiz_file_read (json, strlen (json), "From the name", error);
}

static void
assert_refused (const char *text, const char *start)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_quiz (text, &error));
  if (!g_str_has_prefix (error->message, start))
    g_test_fail_printf ("Expected “%s”, got “%s”", start, error->message);
}

static void
test_errors_name_the_question_and_field (void)
{
  static const char *const cases[][2] = {
    { "[]", "A quiz must be an object" },
    { "{}", "“questions”" },
    { "{'questions':[]}", "“questions”" },
    { "{'format':2,'questions':[]}", "This quiz is in format 2" },
    { "{'format':'one'}", "“format”" },
    { "{'title':[],'questions':[" GOOD "]}", "“title”" },
    { SECOND ("3"), "Question 2: it must be an object" },
    { SECOND ("{'text':'?'}"), "Question 2: “kind” must be one of: choice, boolean" },
    { SECOND ("{'kind':'boolean','text':' ','correct':true}"), "Question 2: “text”" },
    { SECOND ("{'kind':'boolean','text':'?','correct':'yes'}"), "Question 2: “correct”" },
    { SECOND_CHOICE ("'options':['a'],'correct':[0]"), "Question 2: “options”" },
    { SECOND_CHOICE ("'options':[1,2,3,4,5,6,7,8,9],'correct':[0]"), "Question 2: “options”" },
    { SECOND_CHOICE ("'options':['a',''],'correct':[0]"), "Question 2: “options”" },
    { SECOND_CHOICE ("'options':['a',1.50],'correct':[0]"), "Question 2: “options”" },
    { SECOND_CHOICE ("'options':['a','b']"), "Question 2: “correct”" },
    { SECOND_CHOICE ("'options':['a','b'],'correct':[]"), "Question 2: “correct”" },
    { SECOND_CHOICE ("'options':['a','b'],'correct':[2]"), "Question 2: “correct”" },
    { SECOND_CHOICE ("'options':['a','b'],'correct':[0],'seconds':-1"), "Question 2: “seconds”" },
    { SECOND_CHOICE ("'options':['a','b'],'correct':[0],'weight':1.5"), "Question 2: “weight”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], cases[i][1]);
}

static void
test_limits (void)
{
  g_autofree char *text = g_strnfill (HU_MAX_QUESTION_CHARACTERS, 'x');
  g_autofree char *longest =
    g_strdup_printf (SECOND ("{'kind':'boolean','correct':true,'text':'%s'}"), text);
  g_autofree char *too_long =
    g_strdup_printf (SECOND ("{'kind':'boolean','correct':true,'text':'%sx'}"), text);
  g_autofree char *long_option =
    g_strdup_printf (SECOND_CHOICE ("'correct':0,'options':['a','%.1001s']"), text);
  g_autoptr (HuQuiz) quiz = read_quiz (longest, NULL);
  g_autoptr (GString) many = g_string_new ("{'questions':[" GOOD);

  g_assert_nonnull (quiz);
  assert_refused (too_long, "Question 2: “text” is longer than 4000");
  assert_refused (long_option, "Question 2: “options” has more than 1000");

  for (guint i = 0; i < HU_MAX_QUESTIONS; i++)
    g_string_append (many, "," GOOD);
  assert_refused (g_string_append (many, "]}")->str, "“questions” must be a list of 1 to 20000");
}

static void
test_as_people_type_it (void)
{
  g_autoptr (HuQuiz) quiz =
    read_quiz ("\xef\xbb\xbf{\r\n'Questions':[{'Kind':'Choice','TEXT':' Two? ','note':1,"
               "'options':[1,2],'correct':1,'Seconds':30.0,'explanation':null}]}",
               NULL);
  g_autofree char *written = g_strdelimit (hu_quiz_file_write (quiz), "\"", '\'');

  g_assert_cmpstr (
    written, ==,
    "{'format':1,'title':'From the name','questions':[{'kind':'choice','text':'Two?',"
    "'options':['1','2'],'correct':[1],'seconds':30,'weight':1}]}");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/quiz/quiz-file/errors-name-the-question-and-field",
                   test_errors_name_the_question_and_field);
  g_test_add_func ("/quiz/quiz-file/limits", test_limits);
  g_test_add_func ("/quiz/quiz-file/as-people-type-it", test_as_people_type_it);

  return g_test_run ();
}
