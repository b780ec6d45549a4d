#pragma once

#include <gio/gio.h>

#include "quiz/quiz.h"

G_BEGIN_DECLS

/* Reads a quiz from a file, up to the size limit. It blocks, and may be called from any thread. */
HuQuiz *hu_quiz_load (GFile *file, GCancellable *cancellable, GError **error);

G_END_DECLS
