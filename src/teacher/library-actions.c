/* What can be done with a quiz from the list. */

#include <glib/gi18n.h>

#include "quiz/quiz-file.h"
#include "teacher/alert.h"
#include "teacher/editor/editor.h"
#include "teacher/library-view-private.h"
#include "teacher/play-dialog.h"
#include "widgets/confirm.h"

static HuStore *
get_store (HuLibraryView *self)
{
  return hu_host_get_store (hu_classroom_get_host (self->classroom));
}

static GtkWindow *
get_window (HuLibraryView *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static gboolean
report_change (HuLibraryView *self, const GError *error)
{
  if (error != NULL)
    hu_alert (self, _ ("Could Not Change Your Quizzes"), error);
  hu_classroom_report_library_change (self->classroom);
  return error == NULL;
}

static void
write_new (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HuLibraryView *self = HU_LIBRARY_VIEW (widget);
  g_autoptr (GError) error = NULL;

  hu_editor_present_new (self->classroom, &error);
  report_change (self, error);
}

static HuEditor *
open_editor (HuLibraryView *self, gint64 id)
{
  g_autoptr (GError) error = NULL;
  HuEditor *editor = hu_editor_present (self->classroom, id, &error);

  if (editor == NULL)
    hu_alert (self, _ ("Could Not Open the Quiz"), error);
  return editor;
}

static void
edit (GtkWidget *widget, const char *action, GVariant *id)
{
  open_editor (HU_LIBRARY_VIEW (widget), g_variant_get_int64 (id));
}

/* An unfinished quiz opens in the editor instead, at what it lacks. */
static HuQuiz *
load_playable (HuLibraryView *self, gint64 id)
{
  g_autoptr (GError) error = NULL;
  HuQuiz *quiz = hu_store_load_quiz (get_store (self), id, &error);
  HuEditor *editor =
    error != NULL && error->domain == HU_QUIZ_ERROR ? open_editor (self, id) : NULL;

  if (editor != NULL)
    hu_editor_play (editor);
  else if (error != NULL && error->domain != HU_QUIZ_ERROR)
    hu_alert (self, _ ("Could Not Open the Quiz"), error);
  return quiz;
}

static void
play (GtkWidget *widget, const char *action, GVariant *id)
{
  HuLibraryView *self = HU_LIBRARY_VIEW (widget);
  g_autoptr (HuQuiz) quiz = load_playable (self, g_variant_get_int64 (id));

  if (quiz != NULL)
    hu_play_dialog_present (get_window (self), self->classroom, quiz);
}

static void
rehearse (GtkWidget *widget, const char *action, GVariant *id)
{
  HuLibraryView *self = HU_LIBRARY_VIEW (widget);
  g_autoptr (HuQuiz) quiz = load_playable (self, g_variant_get_int64 (id));
  g_autoptr (GError) error = NULL;

  if (quiz != NULL && !hu_classroom_rehearse (self->classroom, quiz, &error))
    hu_alert (self, _ ("Could Not Start the Rehearsal"), error);
}

static void
duplicate (GtkWidget *widget, const char *action, GVariant *id)
{
  HuLibraryView *self = HU_LIBRARY_VIEW (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (HuDraft) draft =
    hu_store_load_draft (get_store (self), g_variant_get_int64 (id), &error);

  if (draft != NULL)
    {
      g_autofree char *title = g_strdup_printf (_ ("%s (copy)"), draft->title);

      g_free (draft->title);
      draft->title =
        g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), HU_MAX_TITLE_CHARACTERS));
      hu_store_add_draft (get_store (self), draft, &error);
    }
  report_change (self, error);
}

static void
move_to_bin (GtkWidget *widget, const char *action, GVariant *id)
{
  HuLibraryView *self = HU_LIBRARY_VIEW (widget);
  HuEditor *editor = hu_editor_find (self->classroom, g_variant_get_int64 (id));
  g_autoptr (GError) error = NULL;
  AdwToast *toast;

  if (editor != NULL)
    gtk_window_close (GTK_WINDOW (editor));

  hu_store_bin_quiz (get_store (self), g_variant_get_int64 (id), TRUE, &error);
  if (!report_change (self, error))
    return;

  toast = hu_library_view_new_toast (_ ("Moved to the bin"));
  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_action_name (toast, "library.restore");
  adw_toast_set_action_target_value (toast, id);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
restore (GtkWidget *widget, const char *action, GVariant *id)
{
  HuLibraryView *self = HU_LIBRARY_VIEW (widget);
  g_autoptr (GError) error = NULL;

  hu_store_bin_quiz (get_store (self), g_variant_get_int64 (id), FALSE, &error);
  report_change (self, error);
}

static void
on_delete_reply (const char *choice, gpointer data)
{
  HuLibraryView *self = data;
  g_autoptr (GError) error = NULL;

  if (!g_str_equal (choice, "delete"))
    return;

  if (self->doomed != 0)
    hu_store_delete_quiz (get_store (self), self->doomed, &error);
  else
    hu_store_empty_bin (get_store (self), &error);
  report_change (self, error);
}

static void
delete_for_good (GtkWidget *widget, const char *action, GVariant *id)
{
  HuLibraryView *self = HU_LIBRARY_VIEW (widget);
  const HuChoice choices[] = {
    { "cancel", _ ("_Cancel") },
    { "delete", _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE },
  };

  self->doomed = id != NULL ? g_variant_get_int64 (id) : 0;
  hu_confirm (get_window (self),
              id != NULL ? _ ("Delete This Quiz for Good?") : _ ("Delete Every Quiz in the Bin?"),
              _ ("This cannot be undone. Reports of past games are kept."), choices,
              G_N_ELEMENTS (choices), on_delete_reply, self);
}

void
hu_library_view_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "library.new", NULL, write_new);
  gtk_widget_class_install_action (widget_class, "library.edit", "x", edit);
  gtk_widget_class_install_action (widget_class, "library.play", "x", play);
  gtk_widget_class_install_action (widget_class, "library.rehearse", "x", rehearse);
  gtk_widget_class_install_action (widget_class, "library.duplicate", "x", duplicate);
  gtk_widget_class_install_action (widget_class, "library.bin", "x", move_to_bin);
  gtk_widget_class_install_action (widget_class, "library.restore", "x", restore);
  gtk_widget_class_install_action (widget_class, "library.delete", "x", delete_for_good);
  gtk_widget_class_install_action (widget_class, "library.empty-bin", NULL, delete_for_good);
}
