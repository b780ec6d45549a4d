#include "quiz/quiz.h"

HuQuiz *
hu_quiz_new (const char *title)
{
  HuQuiz *self = g_atomic_rc_box_new0 (HuQuiz);

  self->title = g_strdup (title);
  self->questions = g_ptr_array_new_with_free_func ((GDestroyNotify) hu_question_free);
  return self;
}

HuQuiz *
hu_quiz_ref (HuQuiz *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  HuQuiz *self = data;

  g_free (self->title);
  g_ptr_array_unref (self->questions);
}

void
hu_quiz_unref (HuQuiz *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
