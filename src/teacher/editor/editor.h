#pragma once

#include <adwaita.h>

#include "teacher/classroom.h"

G_BEGIN_DECLS

/* The window in which one quiz is written. */
#define HU_TYPE_EDITOR (hu_editor_get_type ())
G_DECLARE_FINAL_TYPE (HuEditor, hu_editor, HU, EDITOR, AdwApplicationWindow)

/* Presents the quiz's editor, which may be open already. */
HuEditor *hu_editor_present (HuClassroom *classroom, gint64 quiz, GError **error);
/* Adds an empty quiz, which is deleted again if it is closed untouched. */
HuEditor *hu_editor_present_new (HuClassroom *classroom, GError **error);

HuEditor *hu_editor_find (HuClassroom *classroom, gint64 quiz);

/* Asks for the game's options; or goes to the first unfinished question and says what it lacks. */
void hu_editor_play (HuEditor *self);

gboolean hu_editor_is_in_trouble (HuEditor *self);

/* Runs the main context until every change is saved or saving has failed, and then closes it. */
void hu_editor_finish (HuEditor *self);

G_END_DECLS
