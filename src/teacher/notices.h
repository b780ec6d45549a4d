#pragma once

#include <adwaita.h>

#include "teacher/classroom.h"

G_BEGIN_DECLS

/* What needs the teacher before the quizzes do: the game on the stage, interrupted games, and the
 * offer of a network test. It hides itself when there is nothing to say. */
#define HU_TYPE_NOTICES (hu_notices_get_type ())
G_DECLARE_FINAL_TYPE (HuNotices, hu_notices, HU, NOTICES, AdwBin)

GtkWidget *hu_notices_new (HuClassroom *classroom);

/* Looks for interrupted games again. */
void hu_notices_refresh (HuNotices *self);

G_END_DECLS
