#pragma once

#include "store/quizzes.h"

G_BEGIN_DECLS

/* A HuQuizInfo that a list model can hold. */
#define HU_TYPE_QUIZ_ITEM (hu_quiz_item_get_type ())
G_DECLARE_FINAL_TYPE (HuQuizItem, hu_quiz_item, HU, QUIZ_ITEM, GObject)

HuQuizItem *hu_quiz_item_new (const HuQuizInfo *info);
const HuQuizInfo *hu_quiz_item_get_info (HuQuizItem *self);
gboolean hu_quiz_item_matches (HuQuizItem *self, const HuQuizInfo *info);

G_END_DECLS
