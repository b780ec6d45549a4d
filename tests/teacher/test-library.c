#include "teacher/library-view.h"
#include "teacher/library.h"
#include "tests/teacher/fixture.h"

typedef struct
{
  guint position;
  guint removed;
  guint added;
} Change;

static void
record_change (GListModel *model, guint position, guint removed, guint added, Change *change)
{
  *change = (Change){ position, removed, added };
}

static gint64
add_quiz (Fixture *fixture, const char *title)
{
  g_autoptr (HuQuiz) quiz = fixture_new_quiz (title);

  return hu_store_add_quiz (fixture->store, quiz, NULL);
}

static HuLibraryView *
show_view (Fixture *fixture)
{
  GtkWindow *window = GTK_WINDOW (gtk_window_new ());
  GtkWidget *view = hu_library_view_new (fixture->classroom);

  gtk_window_set_child (window, view);
  gtk_window_present (window);
  return HU_LIBRARY_VIEW (view);
}

static GListModel *
get_rows (HuLibraryView *view)
{
  GtkListView *list = fixture_find (view, "Play", GTK_TYPE_LIST_VIEW);

  return gtk_no_selection_get_model (GTK_NO_SELECTION (gtk_list_view_get_model (list)));
}

static void
test_refresh (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HuLibrary) library = hu_library_new (fixture->store);
  Change change = { 0 };
  gint64 id;

  g_assert_true (hu_library_refresh (library, &(HuLibraryQuery){ 0 }, NULL));
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (library)), ==, 4);

  g_signal_connect (library, "items-changed", G_CALLBACK (record_change), &change);
  g_assert_true (hu_library_refresh (library, &(HuLibraryQuery){ 0 }, NULL));
  g_assert_cmpuint (change.added, ==, 0);

  id = add_quiz (fixture, "Fractions");
  g_assert_true (hu_library_refresh (library, &(HuLibraryQuery){ 0 }, NULL));
  g_assert_cmpuint (change.position, ==, 0);
  g_assert_cmpuint (change.removed, ==, 0);
  g_assert_cmpuint (change.added, ==, 1);
  g_assert_cmpuint (hu_library_find (library, id), ==, 0);
}

static void
test_no_samples_among_own_quizzes (Fixture *fixture, gconstpointer data)
{
  HuLibraryView *view;

  add_quiz (fixture, "Fractions");
  view = show_view (fixture);
  g_assert_nonnull (fixture_find_label (view, "Fractions"));
  g_assert_null (fixture_find_label (view, "Number Sense"));
}

static void
test_long_list (Fixture *fixture, gconstpointer data)
{
  GListModel *rows;

  for (guint i = 0; i < 250; i++)
    {
      g_autofree char *title = g_strdup_printf ("Quiz %u", i);

      add_quiz (fixture, title);
    }

  rows = get_rows (show_view (fixture));
  g_assert_cmpuint (g_list_model_get_n_items (rows), <, 50);
  WAIT_UNTIL (g_list_model_get_n_items (rows) == 250);
}

static void
test_add_file (Fixture *fixture, gconstpointer data)
{
  HuLibraryView *view = show_view (fixture);
  g_autoptr (GFile) file = fixture_write_file (fixture, "<b>Q&A.json", FIXTURE_QUIZ_FILE);

  hu_library_view_add_file (view, file);
  WAIT_UNTIL (fixture_find_label (view, "“<b>Q&A” is in your quizzes"));
  g_assert_nonnull (fixture_find_label (view, "<b>Q&A"));
  g_assert_nonnull (fixture_find_label (view, "1 question"));
}

static void
test_drop_broken_file (Fixture *fixture, gconstpointer data)
{
  HuLibraryView *view = show_view (fixture);
  g_autoptr (GFile) file = fixture_write_file (fixture, "a&b.json", "{\"questions\": [{}]}");
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (view));
  g_autoptr (GObject) target = g_list_model_get_item (controllers, 0);
  g_auto (GValue) files = G_VALUE_INIT;
  gboolean accepted;

  g_value_init (&files, GDK_TYPE_FILE_LIST);
  g_value_set_boxed (&files, &(GSList){ .data = file });
  g_signal_emit_by_name (target, "drop", &files, 0.0, 0.0, &accepted);
  g_assert_true (accepted);

  WAIT_UNTIL (fixture_find_window ("Could Not Open “a&b.json”"));
  g_assert_nonnull (fixture_find_window ("Question 1: *kind*"));
}

static void
test_close_while_adding (Fixture *fixture, gconstpointer data)
{
  HuLibraryView *view = show_view (fixture);
  g_autoptr (GFile) file = fixture_write_file (fixture, "broken.json", "{");
  GListModel *library = NULL;

  g_set_weak_pointer (&library,
                      gtk_slice_list_model_get_model (GTK_SLICE_LIST_MODEL (get_rows (view))));
  hu_library_view_add_file (view, file);
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (view))));

  /* The addition holds the library until it is over, and may let go of it in its own thread. */
  while (g_atomic_pointer_get (&library) != NULL)
    g_main_context_iteration (NULL, FALSE);
  g_assert_null (fixture_find_window ("Could Not Open*"));
}

static void
test_play_while_busy (Fixture *fixture, gconstpointer data)
{
  HuLibraryView *view = show_view (fixture);
  HuRoom *room = fixture_play (fixture, "Fractions");

  fixture_click (view, "Play");
  g_assert_nonnull (fixture_find_window ("A Game Is Already on the Stage"));
  g_assert_true (hu_classroom_get_room (fixture->classroom) == room);
}

int
main (int argc, char **argv)
{
  fixture_init_tests (&argc, &argv);
  fixture_add ("/library/refresh", test_refresh);
  fixture_add ("/library/no-samples-among-own-quizzes", test_no_samples_among_own_quizzes);
  fixture_add ("/library/long-list", test_long_list);
  fixture_add ("/library/add-file", test_add_file);
  fixture_add ("/library/drop-broken-file", test_drop_broken_file);
  fixture_add ("/library/close-while-adding", test_close_while_adding);
  fixture_add ("/library/play-while-busy", test_play_while_busy);
  return g_test_run ();
}
