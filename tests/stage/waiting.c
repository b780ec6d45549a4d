#include "waiting.h"

void
init_stage_test (int *argc, char ***argv)
{
  gtk_test_init (argc, argv, NULL);
  adw_init ();
  set_animations (FALSE);
}

void
set_animations (gboolean enabled)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", enabled, NULL);
}

void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
wait_for_frame (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  gboolean painted = FALSE;
  gulong id = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag), &painted);

  gtk_widget_queue_draw (widget);
  WAIT_UNTIL (painted);
  g_signal_handler_disconnect (clock, id);
}

void
run_for (guint ms)
{
  gboolean over = FALSE;

  g_timeout_add_once (ms, set_flag, &over);
  WAIT_UNTIL (over);
}
