#pragma once

#include "quiz/quiz.h"
#include "store/store.h"

G_BEGIN_DECLS

/* Loads the quiz that a user named: a file if there is one, and otherwise a library id. */
HuQuiz *hu_quiz_argument_load (HuStore *store, const char *argument, GError **error);

G_END_DECLS
