#pragma once

#include "quiz/question.h"

G_BEGIN_DECLS

/* Shared by reference, so it must not change once a game has it. */
typedef struct
{
  char *title;          /* (owned) */
  GPtrArray *questions; /* (owned) (element-type HuQuestion) */
} HuQuiz;

HuQuiz *hu_quiz_new (const char *title);
HuQuiz *hu_quiz_ref (HuQuiz *self);
void hu_quiz_unref (HuQuiz *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuQuiz, hu_quiz_unref)

G_END_DECLS
