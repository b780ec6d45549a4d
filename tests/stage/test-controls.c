#include "classroom.h"
#include "stage/controls.h"

static Classroom *
new_class_in (HuPhase phase)
{
  Classroom *class = classroom_new (640, 360);

  classroom_join (class, "Mia");
  classroom_join (class, "Kwame");
  classroom_skip_to (class, phase);
  wait_for_frame (class->window);
  return class;
}

static void
wait_for_scene (Classroom *class, const char *name)
{
  WAIT_UNTIL (g_str_equal (classroom_get_scene (class), name));
}

/* Presses a button of the question that the stage has asked. */
static void
reply (Classroom *class, const char *label)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *window = windows; window != NULL; window = window->next)
    {
      g_autoptr (GPtrArray) buttons = list_shown (window->data, GTK_TYPE_BUTTON);

      for (guint i = 0; window->data != class->window && i < buttons->len; i++)
        if (g_strcmp0 (gtk_button_get_label (buttons->pdata[i]), label) == 0)
          {
            g_signal_emit_by_name (buttons->pdata[i], "clicked");
            return;
          }
    }
  g_assert_not_reached ();
}

static void
test_every_control_has_its_action (void)
{
  g_autoptr (Classroom) class = classroom_new (640, 360);

  for (const HuControl *control = hu_control_list (); control->action != NULL; control++)
    if (g_str_has_prefix (control->action, "win."))
      g_assert_true (g_action_group_has_action (G_ACTION_GROUP (class->window),
                                                control->action + strlen ("win.")));
}

static void
test_double_press_moves_once (void)
{
  g_autoptr (Classroom) class = new_class_in (HU_PHASE_LOBBY);

  classroom_activate (class, "win.next");
  classroom_activate (class, "win.next");
  wait_for_scene (class, "HuCountdownScene");
  classroom_activate (class, "win.next");

  classroom_command (class, HU_COMMAND_LOCK);
  g_assert_cmpint (classroom_get_view (class)->phase, ==, HU_PHASE_COUNTDOWN);
}

static void
test_options_never_fade (void)
{
  g_autoptr (Classroom) class = new_class_in (HU_PHASE_COUNTDOWN);

  set_animations (TRUE);
  classroom_skip_to (class, HU_PHASE_QUESTION);
  g_assert_false (classroom_shows (class, "Neptune"));
  classroom_skip_to (class, HU_PHASE_ANSWERING);
  g_assert_false (hu_scene_stack_is_fading (class->stack));
  g_assert_true (classroom_shows (class, "Neptune"));
  g_assert_false (classroom_shows (class, "Correct"));
  set_animations (FALSE);
}

static void
test_panel_holds_the_clock (void)
{
  g_autoptr (Classroom) class = new_class_in (HU_PHASE_ANSWERING);

  classroom_activate (class, "win.players");
  classroom_activate (class, "win.join-code");
  WAIT_UNTIL (classroom_get_view (class)->paused != 0);
  g_assert_cmpstr (classroom_get_scene (class), ==, "HuJoinCodeScene");

  classroom_activate (class, "win.back");
  WAIT_UNTIL (classroom_get_view (class)->paused == 0);
  g_assert_cmpstr (classroom_get_scene (class), ==, "HuAnsweringScene");
}

static void
test_a_question_holds_the_clock (void)
{
  g_autoptr (Classroom) class = new_class_in (HU_PHASE_ANSWERING);

  classroom_activate (class, "win.end");
  WAIT_UNTIL (classroom_get_view (class)->paused != 0);
  reply (class, "_Go Back");
  WAIT_UNTIL (classroom_get_view (class)->paused == 0);
  g_assert_cmpstr (classroom_get_scene (class), ==, "HuAnsweringScene");
}

static void
test_typing_in_players_finds_a_name (void)
{
  g_autoptr (Classroom) class = new_class_in (HU_PHASE_LOBBY);

  classroom_activate (class, "win.players");
  g_assert_true (GTK_IS_EDITABLE (gtk_root_get_focus (GTK_ROOT (class->window))));
}

static void
test_an_empty_lobby_warns (void)
{
  g_autoptr (Classroom) class = classroom_new (640, 360);

  classroom_activate (class, "win.next");
  classroom_command (class, HU_COMMAND_LOCK);
  g_assert_cmpint (classroom_get_view (class)->phase, ==, HU_PHASE_LOBBY);
  g_assert_true (classroom_shows (class, "Press again to start"));
}

static void
test_panel_keeps_the_teachers_pause (void)
{
  g_autoptr (Classroom) class = new_class_in (HU_PHASE_ANSWERING);

  classroom_activate (class, "win.pause");
  wait_for_scene (class, "HuPauseScene");
  classroom_activate (class, "win.help");
  classroom_activate (class, "win.back");
  classroom_command (class, HU_COMMAND_LOCK);
  g_assert_cmpstr (classroom_get_scene (class), ==, "HuPauseScene");

  classroom_activate (class, "win.pause");
  wait_for_scene (class, "HuAnsweringScene");
}

static void
test_panel_keeps_the_pause_for_phones (void)
{
  g_autoptr (Classroom) class = new_class_in (HU_PHASE_ANSWERING);

  for (guint i = 0; i < class->players->len; i++)
    soup_websocket_connection_close (class->players->pdata[i], SOUP_WEBSOCKET_CLOSE_NORMAL, NULL);
  WAIT_UNTIL (classroom_shows (class, "until a phone is back"));

  classroom_activate (class, "win.cant-join");
  WAIT_UNTIL (classroom_get_view (class)->paused & HU_PAUSED_BY_TEACHER);
  classroom_activate (class, "win.back");
  classroom_command (class, HU_COMMAND_LOCK);
  g_assert_cmpstr (classroom_get_scene (class), ==, "HuPauseScene");
}

static void
test_names_hide_under_a_pause (void)
{
  g_autoptr (Classroom) class = new_class_in (HU_PHASE_ANSWERING);

  classroom_answer (class, 1, "0");
  WAIT_UNTIL (hu_room_get_counts (class->room).answered == 1);
  classroom_skip_to (class, HU_PHASE_LEADERBOARD);
  classroom_command (class, HU_COMMAND_PAUSE);
  g_assert_true (classroom_shows (class, "Kwame"));
  classroom_activate (class, "win.hide-names");
  WAIT_UNTIL (classroom_shows (class, "Names hidden"));
  g_assert_false (classroom_shows (class, "Kwame"));
}

static void
test_rename (void)
{
  g_autoptr (Classroom) class = new_class_in (HU_PHASE_LOBBY);
  GtkWidget *text;

  gtk_widget_activate_action (class->window, "win.edit-player", "u", 1);
  text = gtk_root_get_focus (GTK_ROOT (class->window));
  gtk_editable_set_text (GTK_EDITABLE (text), "mia");
  g_signal_emit_by_name (text, "activate");
  g_assert_cmpstr (classroom_get_scene (class), ==, "HuPlayerScene");

  gtk_editable_set_text (GTK_EDITABLE (text), "<i>Kofi");
  g_signal_emit_by_name (text, "activate");
  wait_for_scene (class, "HuLobbyScene");
  WAIT_UNTIL (classroom_shows (class, "<i>Kofi"));
  g_assert_false (classroom_shows (class, "Kwame"));
}

static void
test_waiting_name_stays_covered (void)
{
  g_autoptr (Classroom) class = new_class_in (HU_PHASE_LOBBY);

  gtk_widget_activate_action (class->window, "win.remove-player", "u", 1);
  WAIT_UNTIL (!classroom_shows (class, "Kwame"));
  classroom_join (class, "Rude");
  classroom_join (class, "Polite");
  WAIT_UNTIL (classroom_shows (class, "Someone asks to join (1 more)"));
  g_assert_false (classroom_shows (class, "Rude"));

  classroom_activate (class, "win.reveal-request");
  g_assert_true (classroom_shows (class, "Rude"));
  classroom_activate (class, "win.refuse");
  WAIT_UNTIL (!classroom_shows (class, "Rude"));
  g_assert_false (classroom_shows (class, "Polite"));

  classroom_activate (class, "win.approve");
  WAIT_UNTIL (classroom_shows (class, "Polite") && !classroom_shows (class, "asks to join"));
}

static void
test_ending_asks_first (void)
{
  g_autoptr (Classroom) class = new_class_in (HU_PHASE_RESULT);
  gboolean asked_for_another = FALSE;

  g_signal_connect_swapped (class->window, "play-another", G_CALLBACK (set_flag),
                            &asked_for_another);
  classroom_activate (class, "win.cancel");
  reply (class, "_Go Back");
  classroom_activate (class, "win.end");
  g_assert_cmpint (classroom_get_view (class)->phase, ==, HU_PHASE_RESULT);

  reply (class, "_End Game");
  wait_for_scene (class, "HuPodiumScene");
  classroom_activate (class, "win.play-another");
  g_assert_true (asked_for_another);
}

static void
test_closing_asks_first (void)
{
  g_autoptr (Classroom) class = new_class_in (HU_PHASE_ANSWERING);

  classroom_activate (class, "window.close");
  reply (class, "_Keep Playing");
  classroom_command (class, HU_COMMAND_LOCK);

  classroom_activate (class, "window.close");
  reply (class, "_Close");
  WAIT_UNTIL (class->window == NULL);
  g_assert_true (hu_room_is_closed (class->room));
}

static void
test_still_scene_draws_nothing (void)
{
  g_autoptr (Classroom) class = new_class_in (HU_PHASE_RESULT);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (class->window);
  gint64 n_frames;

  run_for (100);
  n_frames = gdk_frame_clock_get_frame_counter (clock);
  run_for (200);
  g_assert_cmpint (gdk_frame_clock_get_frame_counter (clock) - n_frames, <=, 2);
}

int
main (int argc, char **argv)
{
  init_stage_test (&argc, &argv);
  g_test_add_func ("/controls/every-control-has-its-action", test_every_control_has_its_action);
  g_test_add_func ("/controls/double-press-moves-once", test_double_press_moves_once);
  g_test_add_func ("/controls/options-never-fade", test_options_never_fade);
  g_test_add_func ("/controls/panel-holds-the-clock", test_panel_holds_the_clock);
  g_test_add_func ("/controls/panel-keeps-the-teachers-pause", test_panel_keeps_the_teachers_pause);
  g_test_add_func ("/controls/panel-keeps-the-pause-for-phones",
                   test_panel_keeps_the_pause_for_phones);
  g_test_add_func ("/controls/names-hide-under-a-pause", test_names_hide_under_a_pause);
  g_test_add_func ("/controls/rename", test_rename);
  g_test_add_func ("/controls/waiting-name-stays-covered", test_waiting_name_stays_covered);
  g_test_add_func ("/controls/ending-asks-first", test_ending_asks_first);
  g_test_add_func ("/controls/closing-asks-first", test_closing_asks_first);
  g_test_add_func ("/controls/still-scene-draws-nothing", test_still_scene_draws_nothing);
  g_test_add_func ("/controls/a-question-holds-the-clock", test_a_question_holds_the_clock);
  g_test_add_func ("/controls/typing-in-players", test_typing_in_players_finds_a_name);
  g_test_add_func ("/controls/an-empty-lobby-warns", test_an_empty_lobby_warns);
  return g_test_run ();
}
