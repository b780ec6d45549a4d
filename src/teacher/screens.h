#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The values of the "stage-screen" setting that are not a monitor's. */
#define HU_SCREEN_AUTOMATIC ""
#define HU_SCREEN_WINDOW "window"

/* The higher, the likelier that a monitor is the projector. @connector may be NULL. */
guint hu_screen_rank (const char *connector, gboolean shows_teacher);

/* Returns the monitor that @screen names; if that is not plugged in, the likeliest projector; or
 * NULL for an ordinary window. @teacher (nullable) is the window that the teacher is using. */
GdkMonitor *hu_screen_find (const char *screen, GtkWindow *teacher);

/* The value of the setting that names @monitor. */
const char *hu_screen_get_id (GdkMonitor *monitor);
char *hu_screen_describe (GdkMonitor *monitor);

G_END_DECLS
