#pragma once

#include "quiz/quiz.h"
#include "store/store.h"

G_BEGIN_DECLS

typedef struct
{
  gint64 id;
  char *title; /* (owned) */
  guint n_questions;
  gint64 modified; /* seconds since 1970 */
} HuQuizInfo;

/* Returns HuQuizInfos, newest first. */
GPtrArray *hu_store_list_quizzes (HuStore *self, GError **error);
HuQuiz *hu_store_load_quiz (HuStore *self, gint64 id, GError **error);

/* Returns the id, or 0. A quiz that the library already has is not added twice. */
gint64 hu_store_add_quiz (HuStore *self, const HuQuiz *quiz, GError **error);

/* Adds @quizzes (HuQuiz) only if the library has never held any. They are listed in this order. */
gboolean hu_store_add_samples (HuStore *self, GPtrArray *quizzes, GError **error);

G_END_DECLS
