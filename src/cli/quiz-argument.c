#include "cli/quiz-argument.h"

#include "formats/quiz-loader.h"
#include "store/quizzes.h"

HuQuiz *
hu_quiz_argument_load (HuStore *store, const char *argument, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (argument);
  g_autofree char *name = g_filename_display_name (argument);
  g_autoptr (GError) failure = NULL;
  HuQuiz *quiz;
  gint64 id;

  if (!g_file_test (argument, G_FILE_TEST_EXISTS) &&
      g_ascii_string_to_signed (argument, 10, 0, G_MAXINT64, &id, NULL))
    return hu_store_load_quiz (store, id, error);

  quiz = hu_quiz_load (file, NULL, &failure);
  if (quiz == NULL)
    g_propagate_prefixed_error (error, g_steal_pointer (&failure), "%s: ", name);
  return quiz;
}
