#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Stands in for the teacher's window when the library cannot be opened. */
#define HU_TYPE_FAILURE_WINDOW (hu_failure_window_get_type ())
G_DECLARE_FINAL_TYPE (HuFailureWindow, hu_failure_window, HU, FAILURE_WINDOW, AdwApplicationWindow)

/* Its button activates "app.retry". */
GtkWindow *hu_failure_window_new (GtkApplication *application, const GError *error);

G_END_DECLS
