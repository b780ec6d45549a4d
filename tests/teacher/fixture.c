#include "tests/teacher/fixture.h"

#include <ftw.h>
#include <stdio.h>
#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "config.h"
#include "quiz/quiz-file.h"

static GtkApplication *application;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();
  g_autoptr (GError) error = NULL;

  fixture->application = application;
  fixture->settings = g_settings_new_with_backend (HU_APP_ID, backend);
  g_settings_set (fixture->settings, "port", "q", 0);
  g_settings_set_boolean (fixture->settings, "stage-muted", TRUE);

  fixture->folder = g_dir_make_tmp ("handsup-test-XXXXXX", &error);
  g_assert_no_error (error);
  fixture->store = hu_store_open (fixture->folder, &error);
  g_assert_no_error (error);
  fixture->host = hu_host_new (fixture->store);
  fixture->classroom = hu_classroom_new (application, fixture->settings, fixture->host);
}

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *position)
{
  return remove (path);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  GListModel *windows = gtk_window_get_toplevels ();

  hu_classroom_close (fixture->classroom);
  while (g_list_model_get_n_items (windows) > 0)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, 0);

      gtk_window_destroy (window);
    }

  g_object_unref (fixture->classroom);
  g_object_unref (fixture->host);
  g_object_unref (fixture->store);
  g_object_unref (fixture->settings);
  g_assert_no_errno (nftw (fixture->folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS));
  g_free (fixture->folder);
}

void
fixture_init_tests (int *argc, char ***argv)
{
  g_autoptr (GError) error = NULL;

  /* The tests stay off the desktop of whoever runs them. */
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_test_init (argc, argv, NULL);

  application = GTK_APPLICATION (adw_application_new (HU_APP_ID, G_APPLICATION_NON_UNIQUE));
  g_application_register (G_APPLICATION (application), NULL, &error);
  g_assert_no_error (error);
}

void
fixture_add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

HuQuiz *
fixture_new_quiz (const char *title)
{
  return hu_quiz_file_read (FIXTURE_QUIZ_FILE, strlen (FIXTURE_QUIZ_FILE), title, NULL);
}

GFile *
fixture_write_file (Fixture *fixture, const char *name, const char *text)
{
  GFile *file = g_file_new_build_filename (fixture->folder, name, NULL);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
  return file;
}

HuRoom *
fixture_play (Fixture *fixture, const char *title)
{
  g_autoptr (HuQuiz) quiz = fixture_new_quiz (title);
  HuGameOptions options = HU_GAME_OPTIONS_INIT;
  g_autoptr (GError) error = NULL;

  hu_classroom_play (fixture->classroom, quiz, &options, NULL, &error);
  g_assert_no_error (error);
  return hu_classroom_get_room (fixture->classroom);
}

void
fixture_command (HuRoom *room, HuCommandType type)
{
  HuPhase before = hu_room_get_view (room)->phase;
  g_autoptr (GError) error = NULL;

  hu_room_command (room, &(HuCommand){ .type = type }, &error);
  g_assert_no_error (error);
  WAIT_UNTIL (hu_room_get_view (room)->phase != before);
}

static const char *
get_text (gpointer widget)
{
  if (GTK_IS_INSCRIPTION (widget))
    return gtk_inscription_get_text (widget);
  return GTK_IS_LABEL (widget) ? gtk_label_get_text (widget) : NULL;
}

GtkWidget *
fixture_find_label (gpointer widget, const char *text)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_visible (widget) || !gtk_widget_get_child_visible (widget))
    return NULL;
  if (get_text (widget) != NULL && g_pattern_match_simple (text, get_text (widget)))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = fixture_find_label (child, text);
  return found;
}

gpointer
fixture_find (gpointer widget, const char *text, GType type)
{
  GtkWidget *label = fixture_find_label (widget, text);

  g_assert_nonnull (label);
  return gtk_widget_get_ancestor (label, type);
}

void
fixture_click (gpointer widget, const char *text)
{
  g_signal_emit_by_name (fixture_find (widget, text, GTK_TYPE_BUTTON), "clicked");
}

GtkWindow *
fixture_find_window (const char *text)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i - 1);

      if (fixture_find_label (window, text) != NULL)
        return window;
    }
  return NULL;
}
