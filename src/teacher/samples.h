#pragma once

#include "quiz/quiz.h"

G_BEGIN_DECLS

/* Returns fresh copies of the HuQuizzes that a new library starts with. */
GPtrArray *hu_samples_load (void);

G_END_DECLS
