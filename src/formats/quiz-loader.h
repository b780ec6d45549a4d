#pragma once

#include <gio/gio.h>

#include "quiz/quiz.h"

G_BEGIN_DECLS

/* Both read up to the size limit. They block, and may be called from any thread. */
GBytes *hu_file_load (GFile *file, GCancellable *cancellable, GError **error);
HuQuiz *hu_quiz_load (GFile *file, GCancellable *cancellable, GError **error);

G_END_DECLS
