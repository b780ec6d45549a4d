#pragma once

#include <adwaita.h>

#include "teacher/classroom.h"

G_BEGIN_DECLS

/* The teacher's window. It is often mirrored to the projector, so it shows no keys or marks. */
#define HU_TYPE_WINDOW (hu_window_get_type ())
G_DECLARE_FINAL_TYPE (HuWindow, hu_window, HU, WINDOW, AdwApplicationWindow)

HuWindow *hu_window_new (GtkApplication *application, HuClassroom *classroom);

/* Asks whether to add a file to the library. */
void hu_window_offer_file (HuWindow *self, GFile *file);

G_END_DECLS
