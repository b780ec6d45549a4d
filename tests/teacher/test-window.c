#include "store/games.h"
#include "teacher/failure-window.h"
#include "teacher/window.h"
#include "tests/teacher/fixture.h"

static HuWindow *
show_window (Fixture *fixture)
{
  HuWindow *window = hu_window_new (fixture->application, fixture->classroom);

  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
test_first_run (Fixture *fixture, gconstpointer data)
{
  HuWindow *window = show_window (fixture);
  GtkWidget *offer = fixture_find_label (window, "Test with your phone");

  g_assert_nonnull (fixture_find_label (window, "Around the World"));
  g_assert_true (gtk_widget_activate_action (offer, "notices.dismiss-test", NULL));
  g_assert_null (fixture_find_label (window, "Test with your phone"));
  g_assert_null (fixture_find_label (show_window (fixture), "Test with your phone"));
}

static void
test_public_address (Fixture *fixture, gconstpointer data)
{
  HuWindow *window = show_window (fixture);

  g_settings_set_string (fixture->settings, "public-url", "https://quiz.test");
  g_assert_nonnull (fixture_find_label (window, "Phones join at https://quiz.test"));
  g_assert_null (fixture_find_label (window, "Network"));
}

static void
test_interruption (Fixture *fixture, gconstpointer data)
{
  HuWindow *window = show_window (fixture);
  HuRoom *room = fixture_play (fixture, "<i>Q&A");
  g_autofree char *pin = g_strdup (hu_room_get_pin (room));

  WAIT_UNTIL (fixture_find_label (window, "On the stage: <i>Q&A"));
  fixture_command (room, HU_COMMAND_START);
  WAIT_UNTIL (fixture_find_label (window, "Question 1 of 1 · 0 players · PIN *"));

  hu_room_close (room);
  WAIT_UNTIL (fixture_find_label (window, "Interrupted on *"));
  g_assert_null (fixture_find_label (window, "On the stage: *"));

  fixture_click (window, "Resume");
  g_assert_cmpstr (hu_room_get_pin (hu_classroom_get_room (fixture->classroom)), ==, pin);
  WAIT_UNTIL (fixture_find_label (window, "Interrupted on *") == NULL);
}

static void
test_wrong_quiz (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GPtrArray) games = NULL;

  fixture_play (fixture, "Fractions");
  gtk_window_close (hu_classroom_get_stage (fixture->classroom));
  WAIT_UNTIL (hu_classroom_get_room (fixture->classroom) == NULL);

  games = hu_store_list_unfinished_games (fixture->store, NULL);
  g_assert_cmpuint (games->len, ==, 0);
}

static void
test_offered_files (Fixture *fixture, gconstpointer data)
{
  HuWindow *window = show_window (fixture);
  g_autoptr (GFile) first = fixture_write_file (fixture, "first.json", FIXTURE_QUIZ_FILE);
  g_autoptr (GFile) second = fixture_write_file (fixture, "second.json", FIXTURE_QUIZ_FILE);

  hu_window_offer_file (window, first);
  hu_window_offer_file (window, second);
  fixture_click (fixture_find_window ("*“first.json”*"), "Cancel");
  fixture_click (fixture_find_window ("*“second.json”*"), "Add");

  WAIT_UNTIL (fixture_find_label (window, "second"));
  g_assert_null (fixture_find_label (window, "first"));
}

static void
test_newer_library (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = g_error_new (HU_STORE_ERROR, HU_STORE_ERROR_TOO_NEW, "<a&b>.db");
  GtkWindow *window = hu_failure_window_new (fixture->application, error);

  gtk_window_present (window);
  g_assert_nonnull (fixture_find_label (window, "<a&b>.db"));
  g_assert_nonnull (fixture_find_label (window, "Update Hands Up*"));
}

int
main (int argc, char **argv)
{
  fixture_init_tests (&argc, &argv);
  fixture_add ("/window/first-run", test_first_run);
  fixture_add ("/window/public-address", test_public_address);
  fixture_add ("/window/interruption", test_interruption);
  fixture_add ("/window/wrong-quiz", test_wrong_quiz);
  fixture_add ("/window/offered-files", test_offered_files);
  fixture_add ("/window/newer-library", test_newer_library);
  return g_test_run ();
}
