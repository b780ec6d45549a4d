/* Prints how long a teacher waits in a large library and a large quiz, each until the frame that
 * shows the outcome has been painted. */

#include "teacher/editor/editor-private.h"
#include "teacher/library-view-private.h"
#include "tests/teacher/fixture.h"

#define N_RUNS 9

static gint64
add_quiz (Fixture *fixture, guint number, guint n_questions)
{
  g_autofree char *title = g_strdup_printf ("Unit %u", number);
  g_autoptr (HuDraft) draft = hu_draft_new (title, number % 2 ? "science" : "history, year 9");

  for (guint i = 0; i < n_questions; i++)
    g_ptr_array_add (
      draft->questions,
      g_strdup_printf (
        "{\"kind\":\"choice\",\"text\":\"Which of these belongs to théorie %u of unit %u?\","
        "\"options\":[\"One\",\"Two\",\"Three\",\"Four\"],\"correct\":[1]}",
        i, number));
  return hu_store_add_draft (fixture->store, draft, NULL);
}

static void
note_painted (gboolean *painted)
{
  *painted = TRUE;
}

static double
finish_timing (gpointer widget, gint64 started_at)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  gboolean painted = FALSE;
  gulong handler =
    g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_painted), &painted);

  gtk_widget_queue_draw (widget);
  WAIT_UNTIL (painted && gtk_widget_get_width (widget) > 0);
  g_signal_handler_disconnect (clock, handler);
  return (double) (g_get_monotonic_time () - started_at) / 1000;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
print_times (const char *name, double *times)
{
  qsort (times, N_RUNS, sizeof *times, compare_times);
  g_print ("# %-28s median %4.0f ms, at most %4.0f ms\n", name, times[N_RUNS / 2],
           times[N_RUNS - 1]);
}

static void
measure_library (Fixture *fixture, gconstpointer data)
{
  static const char *const searches[N_RUNS] = { "theorie", "777",        "absent", "unit 5", "h",
                                                "zz",      "belongs 19", "year",   "q" };
  GtkWindow *window =
    g_object_new (GTK_TYPE_WINDOW, "default-width", 760, "default-height", 560, NULL);
  double times[N_RUNS];
  GtkEditable *search;

  for (guint i = 0; i < 1000; i++)
    add_quiz (fixture, i, 20);

  gtk_window_set_child (window, hu_library_view_new (fixture->classroom));
  gtk_window_present (window);
  hu_library_view_focus_search (HU_LIBRARY_VIEW (gtk_window_get_child (window)));
  search = GTK_EDITABLE (gtk_window_get_focus (window));
  finish_timing (window, 0);

  for (guint i = 0; i < N_RUNS; i++)
    {
      gint64 started_at = g_get_monotonic_time ();

      gtk_editable_set_text (search, searches[i]);
      times[i] = finish_timing (window, started_at);
    }
  print_times ("search 1,000 quizzes", times);
}

static void
measure_editor (Fixture *fixture, gconstpointer data)
{
  gint64 id = add_quiz (fixture, 1, 2000);
  HuEditor *editor = NULL;
  double times[N_RUNS];

  for (guint i = 0; i < N_RUNS; i++)
    {
      gint64 started_at;

      g_clear_pointer (&editor, hu_editor_finish);
      started_at = g_get_monotonic_time ();
      editor = hu_editor_present (fixture->classroom, id, NULL);
      times[i] = finish_timing (editor, started_at);
    }
  print_times ("open 2,000 questions", times);

  for (guint i = 0; i < N_RUNS; i++)
    {
      gint64 started_at = g_get_monotonic_time ();

      g_signal_emit_by_name (gtk_window_get_focus (GTK_WINDOW (editor)), "insert-at-cursor", "x");
      times[i] = finish_timing (editor, started_at);
    }
  print_times ("type a letter in them", times);
}

int
main (int argc, char **argv)
{
  fixture_init_tests (&argc, &argv);
  fixture_add ("/benchmark/library", measure_library);
  fixture_add ("/benchmark/editor", measure_editor);
  return g_test_run ();
}
