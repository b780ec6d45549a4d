#pragma once

#include "quiz/quiz.h"

G_BEGIN_DECLS

/* A quiz as it is being written. Each question is the JSON text that the quiz file would hold,
 * however much of it is still missing. */
typedef struct
{
  char *title;          /* (owned) */
  char *tags;           /* (owned): separated by commas */
  GPtrArray *questions; /* (owned) (element-type utf8) */
} HuDraft;

HuDraft *hu_draft_new (const char *title, const char *tags);
HuDraft *hu_draft_new_from_quiz (const HuQuiz *quiz);
void hu_draft_free (HuDraft *self);

/* The questions from @first on. On failure, @unfinished (nullable) is the first that cannot be
 * played. */
HuQuiz *hu_draft_to_quiz (const HuDraft *self, guint first, guint *unfinished, GError **error);

/* Never NULL: what is not an object reads as an empty one. */
JsonObject *hu_draft_read_question (const char *json);
/* The question's wording; never NULL. */
const char *hu_draft_get_text (JsonObject *question);

/* Without blanks and repeats. */
GStrv hu_draft_split_tags (const char *tags);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuDraft, hu_draft_free)

G_END_DECLS
