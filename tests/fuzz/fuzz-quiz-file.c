/* Any bytes are either refused with a message, or a quiz that survives being written and read. */

#include "quiz/quiz-file.h"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HuQuiz) quiz = hu_quiz_file_read ((const char *) data, size, "Quiz", &error);
  g_autoptr (HuQuiz) again = NULL;
  g_autofree char *written = NULL;
  g_autofree char *rewritten = NULL;

  if (quiz == NULL)
    {
      g_assert_true (error != NULL && g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  written = hu_quiz_file_write (quiz);
  again = hu_quiz_file_read (written, strlen (written), "", &error);
  g_assert_no_error (error);
  rewritten = hu_quiz_file_write (again);
  g_assert_cmpstr (rewritten, ==, written);
  return 0;
}
