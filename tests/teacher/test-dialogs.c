#include "store/games.h"
#include "teacher/it-note.h"
#include "teacher/next-quiz-dialog.h"
#include "teacher/phone-test-dialog.h"
#include "teacher/play-dialog.h"
#include "tests/teacher/fixture.h"

static GtkWindow *
show_play_dialog (Fixture *fixture)
{
  g_autoptr (HuQuiz) quiz = fixture_new_quiz ("Fractions");
  GtkWindow *dialog = hu_play_dialog_new (GTK_WINDOW (gtk_window_new ()), fixture->classroom, quiz);

  gtk_window_present (dialog);
  return dialog;
}

static AdwComboRow *
find_combo (GtkWindow *dialog, const char *title)
{
  return fixture_find (dialog, title, ADW_TYPE_COMBO_ROW);
}

static GtkSwitch *
find_switch (GtkWindow *dialog, const char *title)
{
  return GTK_SWITCH (
    adw_action_row_get_activatable_widget (fixture_find (dialog, title, ADW_TYPE_ACTION_ROW)));
}

static void
test_options (Fixture *fixture, gconstpointer data)
{
  GtkWindow *dialog = show_play_dialog (fixture);
  const HuGameOptions *options;

  g_assert_nonnull (fixture_find_label (dialog, "Each result waits until you move on"));
  g_assert_null (fixture_find_label (dialog, "Keep the Same Players"));

  adw_combo_row_set_selected (find_combo (dialog, "Pace"), HU_PACE_AUTO);
  adw_combo_row_set_selected (find_combo (dialog, "Scoring"), HU_SCORING_ACCURACY);
  gtk_switch_set_active (find_switch (dialog, "Aliases"), TRUE);
  fixture_click (dialog, "Play");

  options = &hu_room_get_view (hu_classroom_get_room (fixture->classroom))->options;
  g_assert_cmpint (options->pace, ==, HU_PACE_AUTO);
  g_assert_cmpint (options->scoring, ==, HU_SCORING_ACCURACY);
  g_assert_false (options->shuffle);
  g_assert_true (options->aliases);

  dialog = show_play_dialog (fixture);
  g_assert_nonnull (fixture_find_label (dialog, "The game moves on by itself"));
  g_assert_nonnull (fixture_find_label (dialog, "All right answers earn the same"));
  g_assert_true (gtk_switch_get_active (find_switch (dialog, "Aliases")));
}

static void
assert_screen (Fixture *fixture, const char *expected)
{
  g_autofree char *screen = g_settings_get_string (fixture->settings, "stage-screen");

  g_assert_cmpstr (screen, ==, expected);
}

static void
test_screen (Fixture *fixture, gconstpointer data)
{
  AdwComboRow *row;
  guint window;

  g_settings_set_string (fixture->settings, "stage-screen", "unplugged-1");
  row = find_combo (show_play_dialog (fixture), "Stage");
  window = g_list_model_get_n_items (adw_combo_row_get_model (row)) - 1;
  g_assert_cmpuint (adw_combo_row_get_selected (row), <, window);
  assert_screen (fixture, "unplugged-1");

  adw_combo_row_set_selected (row, window);
  assert_screen (fixture, "window");
  row = find_combo (show_play_dialog (fixture), "Stage");
  g_assert_cmpuint (adw_combo_row_get_selected (row), ==, window);
}

static HuRoom *
finish_game (Fixture *fixture)
{
  HuRoom *room = fixture_play (fixture, "First");

  fixture_command (room, HU_COMMAND_START);
  fixture_command (room, HU_COMMAND_END);
  return room;
}

static void
test_next_class (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HuRoom) first = g_object_ref (finish_game (fixture));
  guint16 port = hu_host_get_port (fixture->host);
  GtkWindow *dialog = show_play_dialog (fixture);

  g_assert_false (gtk_switch_get_active (find_switch (dialog, "Keep the Same Players")));
  fixture_click (dialog, "Play");
  WAIT_UNTIL (hu_room_is_closed (first));
  g_assert_true (hu_classroom_is_busy (fixture->classroom));
  g_assert_cmpuint (hu_host_get_port (fixture->host), ==, port);
}

static void
test_next_quiz (Fixture *fixture, gconstpointer data)
{
  HuRoom *room = finish_game (fixture);
  GtkWindow *dialog = hu_next_quiz_dialog_new (fixture->classroom);

  gtk_window_present (dialog);
  fixture_click (dialog, "Play");
  fixture_click (fixture_find_window ("Keep the Same Players"), "Play");

  WAIT_UNTIL (fixture_find_window ("Next Quiz") == NULL);
  g_assert_true (hu_classroom_get_room (fixture->classroom) == room);
  g_assert_cmpstr (hu_room_get_view (room)->quiz->title, ==, "A Tour of the Solar System");
}

static void
test_next_quiz_for_next_class (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HuRoom) first = g_object_ref (finish_game (fixture));
  GtkWindow *dialog = hu_next_quiz_dialog_new (fixture->classroom);

  gtk_window_present (dialog);
  fixture_click (dialog, "Play");
  dialog = fixture_find_window ("Keep the Same Players");
  gtk_switch_set_active (find_switch (dialog, "Keep the Same Players"), FALSE);
  fixture_click (dialog, "Play");

  WAIT_UNTIL (hu_room_is_closed (first));
  g_assert_null (fixture_find_window ("Next Quiz"));
  g_assert_true (hu_classroom_is_busy (fixture->classroom));
}

static void
test_phone_test (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HuRoom) trial = NULL;
  g_autoptr (GPtrArray) games = NULL;
  g_autofree char *url = NULL;
  g_autofree char *note = NULL;
  g_autofree char *port = NULL;
  GtkWindow *dialog;

  g_settings_set_string (fixture->settings, "public-url", "http://quiz.test");
  trial = hu_classroom_open_trial (fixture->classroom, NULL);
  dialog = hu_phone_test_dialog_new (NULL, fixture->classroom, trial);
  gtk_window_present (dialog);

  url = g_strconcat ("http://quiz.test/", hu_room_get_pin (trial), NULL);
  g_assert_nonnull (fixture_find_label (dialog, url));
  g_assert_nonnull (fixture_find_label (dialog, "Waiting for a phone"));

  note = hu_it_note_write (fixture->host);
  port = g_strdup_printf ("TCP port %u ", hu_host_get_port (fixture->host));
  g_assert_nonnull (strstr (note, port));
  g_assert_nonnull (strstr (note, "http://quiz.test"));

  gtk_window_close (dialog);
  WAIT_UNTIL (hu_room_is_closed (trial));
  g_assert_cmpuint (hu_host_get_port (fixture->host), ==, 0);
  games = hu_store_list_games (fixture->store, NULL);
  g_assert_cmpuint (games->len, ==, 0);
}

int
main (int argc, char **argv)
{
  fixture_init_tests (&argc, &argv);
  fixture_add ("/dialogs/options", test_options);
  fixture_add ("/dialogs/screen", test_screen);
  fixture_add ("/dialogs/next-class", test_next_class);
  fixture_add ("/dialogs/next-quiz", test_next_quiz);
  fixture_add ("/dialogs/next-quiz-for-next-class", test_next_quiz_for_next_class);
  fixture_add ("/dialogs/phone-test", test_phone_test);
  return g_test_run ();
}
