#pragma once

#include <gtk/gtk.h>

#include "server/host.h"

G_BEGIN_DECLS

/* The projector's window for one room. Closing it closes the room, after asking if a game is under
 * way, and it destroys itself once the room has closed.
 *
 * Signals:
 *   play-another  the teacher wants to pick the class's next quiz */
#define HU_TYPE_STAGE_WINDOW (hu_stage_window_get_type ())
G_DECLARE_FINAL_TYPE (HuStageWindow, hu_stage_window, HU, STAGE_WINDOW, GtkApplicationWindow)

HuStageWindow *hu_stage_window_new (GtkApplication *application,
                                    GSettings *settings,
                                    HuHost *host,
                                    HuRoom *room);

/* Full screen on @monitor; or, with NULL, as an ordinary window. */
void hu_stage_window_present (HuStageWindow *self, GdkMonitor *monitor);

G_END_DECLS
