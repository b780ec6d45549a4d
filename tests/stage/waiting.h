#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Runs the main loop until @condition holds. A test that never gets there hits meson's timeout. */
#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

/* Starts GLib's testing and libadwaita, with animations off. */
void init_stage_test (int *argc, char ***argv);
void set_animations (gboolean enabled);

/* A callback that sets the gboolean at @flag. */
void set_flag (gpointer flag);

/* Returns once @widget's window has been laid out and drawn afresh. */
void wait_for_frame (GtkWidget *widget);
void run_for (guint ms);

G_END_DECLS
