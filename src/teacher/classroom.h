#pragma once

#include <gtk/gtk.h>

#include "server/host.h"

G_BEGIN_DECLS

/* Opens rooms as the settings ask, and keeps one of them on the stage.
 *
 * Signals, none with arguments:
 *   changed       another room is on the stage, or none; or that room's view or roster has changed
 *   play-another  the teacher asked, on the stage, to pick the class's next quiz
 *   library-changed  this program has changed the quizzes */
#define HU_TYPE_CLASSROOM (hu_classroom_get_type ())
G_DECLARE_FINAL_TYPE (HuClassroom, hu_classroom, HU, CLASSROOM, GObject)

HuClassroom *hu_classroom_new (GtkApplication *application, GSettings *settings, HuHost *host);
GtkApplication *hu_classroom_get_application (HuClassroom *self);
GSettings *hu_classroom_get_settings (HuClassroom *self);
HuHost *hu_classroom_get_host (HuClassroom *self);

void hu_classroom_report_library_change (HuClassroom *self);

/* Both are NULL while no room is on the stage. */
HuRoom *hu_classroom_get_room (HuClassroom *self);
GtkWindow *hu_classroom_get_stage (HuClassroom *self);

/* Whether the stage has a game that is not over. */
gboolean hu_classroom_is_busy (HuClassroom *self);

/* These take the stage from any finished game. @monitor is NULL for an ordinary window. */
void hu_classroom_show_room (HuClassroom *self, HuRoom *room, GdkMonitor *monitor);
gboolean hu_classroom_play (HuClassroom *self,
                            HuQuiz *quiz,
                            const HuGameOptions *options,
                            GdkMonitor *monitor,
                            GError **error);
gboolean hu_classroom_resume (HuClassroom *self, gint64 game, GdkMonitor *monitor, GError **error);

/* With simulated players, and nothing stored. It marks @quiz's title as a rehearsal's. */
gboolean hu_classroom_rehearse (HuClassroom *self, HuQuiz *quiz, GError **error);

/* Returns a new reference to a room that has no stage, and of which nothing is stored. */
HuRoom *hu_classroom_open_trial (HuClassroom *self, GError **error);

/* Closes every room, and runs the main context until all of them have been saved. */
void hu_classroom_close (HuClassroom *self);

G_END_DECLS
