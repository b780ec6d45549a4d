#pragma once

#include "quiz/quiz.h"

G_BEGIN_DECLS

#define HU_QUIZ_ERROR (hu_quiz_error_quark ())

typedef enum
{
  HU_QUIZ_ERROR_INVALID,
  HU_QUIZ_ERROR_TOO_NEW,
  /* The parts that a question lacks while it is being written. */
  HU_QUIZ_ERROR_BAD_TEXT,
  HU_QUIZ_ERROR_BAD_OPTIONS,
  HU_QUIZ_ERROR_BAD_KEY,
  HU_QUIZ_ERROR_BAD_DETAIL,
} HuQuizError;

GQuark hu_quiz_error_quark (void);

/* @default_title is for a file that has none. Errors name the line, or the question and field. */
HuQuiz *hu_quiz_file_read (const char *text,
                           gsize length,
                           const char *default_title,
                           GError **error);
char *hu_quiz_file_write (const HuQuiz *quiz);

G_END_DECLS
