#pragma once

#include <gtk/gtk.h>

#include "quiz/question.h"

G_BEGIN_DECLS

/* A question's text, with any picture under or beside it: whichever shows the picture larger. */
#define HU_TYPE_QUESTION_VIEW (hu_question_view_get_type ())
G_DECLARE_FINAL_TYPE (HuQuestionView, hu_question_view, HU, QUESTION_VIEW, GtkWidget)

typedef enum
{
  HU_PICTURE_ESSENTIAL,
  HU_PICTURE_REMINDER, /* asks for little room, and is left out where it gets too little */
} HuPictureRole;

/* A view is for one question. */
void hu_question_view_show (HuQuestionView *self, const HuQuestion *question, HuPictureRole role);

G_END_DECLS
