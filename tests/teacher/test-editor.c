#include "quiz/kind.h"
#include "store/games.h"
#include "teacher/editor/attachment-button.h"
#include "teacher/editor/editor-private.h"
#include "teacher/library-view-private.h"
#include "teacher/samples.h"
#include "tests/teacher/fixture.h"

/* A quiz of slides, one for each letter. */
static gint64
add_letters (Fixture *fixture, const char *title, const char *tags, const char *letters)
{
  g_autoptr (HuDraft) draft = hu_draft_new (title, tags);

  for (; *letters != '\0'; letters++)
    g_ptr_array_add (draft->questions,
                     g_strdup_printf ("{\"kind\":\"slide\",\"text\":\"%c\"}", *letters));
  return hu_store_add_draft (fixture->store, draft, NULL);
}

static char *
spell (const HuDraft *draft)
{
  GString *letters = g_string_new (NULL);

  for (guint i = 0; i < draft->questions->len; i++)
    {
      g_autoptr (JsonObject) question = hu_draft_read_question (draft->questions->pdata[i]);

      g_string_append (letters,
                       *hu_draft_get_text (question) != '\0' ? hu_draft_get_text (question) : "_");
    }
  return g_string_free (letters, FALSE);
}

static HuDraft *
load_saved (Fixture *fixture, HuDocument *document)
{
  WAIT_UNTIL (hu_document_is_saved (document));
  return hu_store_load_draft (fixture->store, hu_document_get_id (document), NULL);
}

static void
assert_saved (Fixture *fixture, HuDocument *document, const char *expected)
{
  g_autoptr (HuDraft) saved = load_saved (fixture, document);
  g_autofree char *letters = spell (saved);

  g_assert_cmpstr (letters, ==, expected);
}

static void
act (HuEditor *editor, const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (editor), action, NULL));
}

static void
select_two (HuEditor *editor, guint first, guint second)
{
  g_autoptr (GtkBitset) selected = gtk_bitset_new_range (first, 1);

  gtk_bitset_add (selected, second);
  hu_editor_select (editor, selected);
}

static void
test_every_kind_survives_its_form (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HuForm) form = g_object_ref_sink (g_object_new (HU_TYPE_FORM, NULL));
  g_autoptr (GPtrArray) samples = hu_samples_load ();
  g_autoptr (GHashTable) kinds = g_hash_table_new (NULL, NULL);

  for (guint sample = 0; sample < samples->len; sample++)
    {
      const HuQuiz *quiz = samples->pdata[sample];
      g_autoptr (HuDraft) draft = hu_draft_new_from_quiz (quiz);

      for (guint i = 0; i < draft->questions->len; i++)
        {
          g_autofree char *saved =
            (hu_form_load (form, draft->questions->pdata[i]), hu_form_save (form));
          g_autoptr (JsonObject) object = hu_draft_read_question (saved);
          g_autoptr (HuQuestion) question = hu_question_parse (object, NULL);
          g_autoptr (GString) written = g_string_new (NULL);

          hu_question_write (question, written);
          g_assert_cmpstr (written->str, ==, draft->questions->pdata[i]);
          g_hash_table_add (kinds, (gpointer) question->kind);
        }
    }
  g_assert_cmpuint (g_hash_table_size (kinds), ==, g_strv_length ((GStrv) hu_kind_list ()));
}

static void
test_rearranging (Fixture *fixture, gconstpointer data)
{
  HuEditor *editor =
    hu_editor_present (fixture->classroom, add_letters (fixture, "Q", "", "abcde"), NULL);

  select_two (editor, 1, 3);
  act (editor, "editor.move-up");
  assert_saved (fixture, editor->document, "badce");
  act (editor, "editor.move-up");
  act (editor, "editor.move-down");
  act (editor, "editor.move-down");
  assert_saved (fixture, editor->document, "acbed");

  act (editor, "editor.duplicate");
  assert_saved (fixture, editor->document, "acbedbd");
  select_two (editor, 0, 2);
  act (editor, "editor.delete");
  act (editor, "editor.add");
  assert_saved (fixture, editor->document, "c_edbd");

  while (hu_document_can_undo (editor->document))
    act (editor, "editor.undo");
  assert_saved (fixture, editor->document, "abcde");
  act (editor, "editor.redo");
  assert_saved (fixture, editor->document, "badce");
}

static void
test_random_edits_are_saved_and_undone (Fixture *fixture, gconstpointer data)
{
  static const char *const actions[] = {
    "editor.add",     "editor.duplicate", "editor.delete",      "editor.delete",
    "editor.move-up", "editor.move-down", "editor.set-seconds",
  };
  HuEditor *editor =
    hu_editor_present (fixture->classroom, add_letters (fixture, "Q", "", "abcdef"), NULL);

  for (guint i = 0; i < 150; i++)
    {
      int length = (int) hu_document_get_length (editor->document);
      g_autoptr (HuDraft) draft = NULL;
      g_autofree char *letters = NULL;

      select_two (editor, g_test_rand_int_range (0, length), g_test_rand_int_range (0, length));
      act (editor, actions[g_test_rand_int_range (0, G_N_ELEMENTS (actions))]);
      if (g_test_rand_int_range (0, 4) == 0)
        hu_document_undo (editor->document);

      draft = hu_document_to_draft (editor->document);
      letters = spell (draft);
      if (i % 10 == 0)
        assert_saved (fixture, editor->document, letters);
    }

  while (hu_document_can_undo (editor->document))
    hu_document_undo (editor->document);
  assert_saved (fixture, editor->document, "abcdef");
}

static void
test_time_for_several (Fixture *fixture, gconstpointer data)
{
  HuEditor *editor =
    hu_editor_present (fixture->classroom, add_letters (fixture, "Q", "", "abc"), NULL);
  g_autoptr (HuDraft) saved = NULL;
  g_autoptr (HuQuiz) quiz = NULL;

  select_two (editor, 0, 2);
  gtk_spin_button_set_value (editor->shared_seconds, 45);
  fixture_click (editor, "Set Time");

  saved = load_saved (fixture, editor->document);
  quiz = hu_draft_to_quiz (saved, 0, NULL, NULL);
  for (guint i = 0; i < 3; i++)
    g_assert_cmpuint (((const HuQuestion *) quiz->questions->pdata[i])->seconds, ==,
                      i == 1 ? 20 : 45);
}

static void
test_copying_between_quizzes (Fixture *fixture, gconstpointer data)
{
  HuEditor *from =
    hu_editor_present (fixture->classroom, add_letters (fixture, "A", "", "abc"), NULL);
  HuEditor *to = hu_editor_present (fixture->classroom, add_letters (fixture, "B", "", "xy"), NULL);

  select_two (from, 0, 2);
  act (from, "editor.copy");
  act (to, "editor.paste");
  WAIT_UNTIL (hu_document_get_length (to->document) > 2);
  assert_saved (fixture, to->document, "xacy");
}

static HuAttachmentButton *
find_attachment_button (GtkWidget *widget)
{
  HuAttachmentButton *found =
    HU_IS_ATTACHMENT_BUTTON (widget) ? HU_ATTACHMENT_BUTTON (widget) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); found == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_attachment_button (child);
  return found;
}

static void
drop_on (GtkWidget *widget, GdkTexture *texture)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean accepted = FALSE;

  g_value_init (&value, GDK_TYPE_TEXTURE);
  g_value_set_object (&value, texture);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &accepted);
    }
  g_assert_true (accepted);
}

static void
test_pictures (Fixture *fixture, gconstpointer data)
{
  gint64 id = add_letters (fixture, "Q", "", "a");
  HuEditor *editor = hu_editor_present (fixture->classroom, id, NULL);
  HuAttachmentButton *button = find_attachment_button (GTK_WIDGET (editor->form));
  g_autoptr (GFile) damaged =
    fixture_write_file (fixture, "damaged.png", "\x89PNG\r\n\x1a\nbroken");
  g_autoptr (GdkPixbuf) pixels = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 30, 20);
  g_autoptr (GdkTexture) texture =
    (gdk_pixbuf_fill (pixels, 0x336699ff), gdk_texture_new_for_pixbuf (pixels));
  g_autoptr (HuQuiz) quiz = NULL;

  WAIT_UNTIL (gtk_widget_get_mapped (GTK_WIDGET (button)));
  hu_attachment_button_add_file (button, damaged);
  WAIT_UNTIL (fixture_find_window ("The picture is damaged or incomplete"));
  g_assert_false (hu_document_can_undo (editor->document));

  gdk_clipboard_set_texture (gtk_widget_get_clipboard (GTK_WIDGET (editor)), texture);
  hu_attachment_button_paste (button);
  WAIT_UNTIL (hu_document_can_undo (editor->document) && hu_document_is_saved (editor->document));

  g_assert_true (hu_store_empty_bin (fixture->store, NULL));
  quiz = hu_store_load_quiz (fixture->store, id, NULL);
  g_assert_nonnull (((const HuQuestion *) quiz->questions->pdata[0])->picture->small);

  act (editor, "editor.undo");
  g_assert_true (hu_attachment_button_is_empty (button));

  drop_on (GTK_WIDGET (editor->form), texture);
  WAIT_UNTIL (!hu_attachment_button_is_empty (button));
}

static HuLibraryView *
show_library (Fixture *fixture)
{
  GtkWidget *view = hu_library_view_new (fixture->classroom);

  gtk_window_present (g_object_new (GTK_TYPE_WINDOW, "child", view, NULL));
  return HU_LIBRARY_VIEW (view);
}

static void
test_play_goes_to_what_is_missing (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HuDraft) draft = hu_draft_new ("Half done", "");
  gint64 id;
  HuLibraryView *view;
  HuEditor *editor;

  g_ptr_array_add (draft->questions, g_strdup ("{\"kind\":\"slide\",\"text\":\"Hello\"}"));
  g_ptr_array_add (draft->questions,
                   g_strdup ("{\"kind\":\"choice\",\"text\":\"?\",\"options\":[\"a\",\"b\"]}"));
  id = hu_store_add_draft (fixture->store, draft, NULL);
  view = show_library (fixture);
  g_assert_nonnull (fixture_find_label (view, "2 questions · 1 unfinished"));

  fixture_click (view, "Play");
  editor = hu_editor_find (fixture->classroom, id);
  g_assert_cmpuint (editor->current, ==, 1);
  WAIT_UNTIL (fixture_find_label (editor, "Question 2: Tick the right option"));
}

static void
test_an_untouched_new_quiz_is_not_kept (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GPtrArray) quizzes = NULL;
  HuEditor *typed_in = hu_editor_present_new (fixture->classroom, NULL);

  hu_editor_finish (hu_editor_present_new (fixture->classroom, NULL));
  gtk_editable_set_text (typed_in->title, "Kept");
  hu_editor_finish (typed_in);

  quizzes = hu_store_list_quizzes (fixture->store, NULL);
  g_assert_cmpuint (quizzes->len, ==, 1);
  g_assert_cmpstr (((const HuQuizInfo *) quizzes->pdata[0])->title, ==, "Kept");
}

static void
assert_found (Fixture *fixture, HuLibraryQuery query, const char *expected)
{
  g_autoptr (HuLibrary) library = hu_library_new (fixture->store);
  g_autoptr (GString) titles = g_string_new (NULL);

  g_assert_true (hu_library_refresh (library, &query, NULL));
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (library)); i++)
    {
      g_autoptr (HuQuizItem) item = g_list_model_get_item (G_LIST_MODEL (library), i);

      g_string_append_printf (titles, "%s;", hu_quiz_item_get_info (item)->title);
    }
  g_assert_cmpstr (titles->str, ==, expected);
}

static void
test_search_tags_and_order (Fixture *fixture, gconstpointer data)
{
  add_letters (fixture, "unit 2", "Maths, year 7", "%");
  add_letters (fixture, "Đà Nẵng", "", "z");
  add_letters (fixture, "Unit 10", " maths ", "z");

  assert_found (fixture, (HuLibraryQuery){ .search = "NANG da" }, "Đà Nẵng;");
  assert_found (fixture, (HuLibraryQuery){ .search = "z unit" }, "Unit 10;");
  assert_found (fixture, (HuLibraryQuery){ .search = "%" }, "unit 2;");
  assert_found (fixture, (HuLibraryQuery){ .search = "slide" }, "");
  assert_found (fixture, (HuLibraryQuery){ .tag = "MATHS" }, "Unit 10;unit 2;");
  assert_found (fixture, (HuLibraryQuery){ .tag = "Maths", .by_title = TRUE }, "unit 2;Unit 10;");
}

static void
test_duplicate_and_bin (Fixture *fixture, gconstpointer data)
{
  gint64 id = add_letters (fixture, "One", "", "a");
  GtkWidget *view = GTK_WIDGET (show_library (fixture));

  gtk_widget_activate_action (view, "library.duplicate", "x", id);
  gtk_widget_activate_action (view, "library.bin", "x", id);
  assert_found (fixture, (HuLibraryQuery){ 0 }, "One (copy);");
  assert_found (fixture, (HuLibraryQuery){ .binned = TRUE }, "One;");

  WAIT_UNTIL (fixture_find_label (view, "Undo"));
  fixture_click (view, "Undo");
  WAIT_UNTIL (fixture_find_label (view, "One"));

  gtk_widget_activate_action (view, "library.bin", "x", id);
  gtk_widget_activate_action (view, "library.empty-bin", NULL);
  fixture_click (fixture_find_window ("Delete Every Quiz in the Bin?"), "Delete");
  assert_found (fixture, (HuLibraryQuery){ .binned = TRUE }, "");
  assert_found (fixture, (HuLibraryQuery){ 0 }, "One (copy);");
}

/* The robots must find a fitting answer to every kind, or the question would never close early. */
static void
test_rehearsal (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GPtrArray) samples = hu_samples_load ();
  g_autoptr (GPtrArray) games = NULL;
  HuQuiz *quiz = samples->pdata[samples->len - 1];
  guint n_results = 0;
  HuRoom *room;

  for (guint i = 0; i < quiz->questions->len; i++)
    ((HuQuestion *) quiz->questions->pdata[i])->seconds = 1;
  g_assert_true (hu_classroom_rehearse (fixture->classroom, quiz, NULL));
  room = hu_classroom_get_room (fixture->classroom);

  while (hu_room_get_view (room)->phase != HU_PHASE_FINISHED)
    {
      g_autoptr (HuHostView) before = hu_host_view_ref (hu_room_get_view (room));

      if (before->phase == HU_PHASE_RESULT)
        n_results += before->n_answers > 0;
      if (before->phase != HU_PHASE_ANSWERING)
        g_assert_true (hu_room_command (room, &(HuCommand){ HU_COMMAND_NEXT }, NULL));
      WAIT_UNTIL (hu_room_get_view (room) != before);
    }

  for (guint i = 0; i < quiz->questions->len; i++)
    n_results -= hu_question_takes_answers (quiz->questions->pdata[i]);
  g_assert_cmpuint (n_results, ==, 0);
  g_assert_cmpuint (g_array_index (hu_room_get_view (room)->leaders, HuLeader, 0).standing.score, >,
                    0);
  games = hu_store_list_games (fixture->store, NULL);
  g_assert_cmpuint (games->len, ==, 0);
}

int
main (int argc, char **argv)
{
  fixture_init_tests (&argc, &argv);
  fixture_add ("/editor/every-kind-survives-its-form", test_every_kind_survives_its_form);
  fixture_add ("/editor/rearranging", test_rearranging);
  fixture_add ("/editor/random-edits", test_random_edits_are_saved_and_undone);
  fixture_add ("/editor/time-for-several", test_time_for_several);
  fixture_add ("/editor/copying-between-quizzes", test_copying_between_quizzes);
  fixture_add ("/editor/play-goes-to-what-is-missing", test_play_goes_to_what_is_missing);
  fixture_add ("/editor/untouched-new-quiz", test_an_untouched_new_quiz_is_not_kept);
  fixture_add ("/editor/search-tags-and-order", test_search_tags_and_order);
  fixture_add ("/editor/duplicate-and-bin", test_duplicate_and_bin);
  fixture_add ("/editor/rehearsal", test_rehearsal);
  fixture_add ("/editor/pictures", test_pictures);
  return g_test_run ();
}
