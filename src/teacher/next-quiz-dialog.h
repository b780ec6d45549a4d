#pragma once

#include <adwaita.h>

#include "teacher/classroom.h"

G_BEGIN_DECLS

/* Picks the class's next quiz, over the stage, which may be all that the teacher can see. */
#define HU_TYPE_NEXT_QUIZ_DIALOG (hu_next_quiz_dialog_get_type ())
G_DECLARE_FINAL_TYPE (HuNextQuizDialog, hu_next_quiz_dialog, HU, NEXT_QUIZ_DIALOG, AdwWindow)

GtkWindow *hu_next_quiz_dialog_new (HuClassroom *classroom);

G_END_DECLS
