#pragma once

#include <adwaita.h>

#include "store/quizzes.h"

G_BEGIN_DECLS

/* A quiz in the list. Its button and menu activate "library." actions with the quiz's id. */
#define HU_TYPE_QUIZ_ROW (hu_quiz_row_get_type ())
G_DECLARE_FINAL_TYPE (HuQuizRow, hu_quiz_row, HU, QUIZ_ROW, GtkBox)

GtkWidget *hu_quiz_row_new (void);
void hu_quiz_row_show (HuQuizRow *self, const HuQuizInfo *info);

G_END_DECLS
