#pragma once

#include <adwaita.h>

#include "teacher/classroom.h"

G_BEGIN_DECLS

/* Asks for a game's options, remembers them, and puts the game on the stage. */
#define HU_TYPE_PLAY_DIALOG (hu_play_dialog_get_type ())
G_DECLARE_FINAL_TYPE (HuPlayDialog, hu_play_dialog, HU, PLAY_DIALOG, AdwWindow)

GtkWindow *hu_play_dialog_new (GtkWindow *parent, HuClassroom *classroom, HuQuiz *quiz);

/* Presents one, or says that another game is on the stage.  */
void hu_play_dialog_present (GtkWindow *parent, HuClassroom *classroom, HuQuiz *quiz);

G_END_DECLS
