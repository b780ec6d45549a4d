#include "teacher/samples.h"

#include "config.h"
#include "data/samples/samples-resources.h"
#include "quiz/quiz-file.h"

static const char *const names[] = { "solar-system", "world-geography", "number-sense",
                                     "inventions" };

static HuQuiz *
load_sample (const char *name)
{
  g_autofree char *path = g_strdup_printf (HU_RESOURCE_PATH "/samples/%s.json", name);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes =
    g_resource_lookup_data (hu_samples_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  HuQuiz *quiz;

  g_assert_no_error (error);
  quiz = hu_quiz_file_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), name, &error);
  g_assert_no_error (error);
  return quiz;
}

GPtrArray *
hu_samples_load (void)
{
  GPtrArray *quizzes = g_ptr_array_new_with_free_func ((GDestroyNotify) hu_quiz_unref);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_ptr_array_add (quizzes, load_sample (names[i]));
  return quizzes;
}
