/* The editor's buttons, menu items and keys. */

#include <glib/gi18n.h>

#include "store/media.h"
#include "teacher/alert.h"
#include "teacher/editor/editor-private.h"
#include "teacher/editor/kind-form.h"
#include "teacher/editor/question-json.h"
#include "teacher/editor/rearrange.h"
#include "teacher/play-dialog.h"

static void
insert (HuEditor *self, const char *const *questions)
{
  g_autoptr (GtkBitset) selected = hu_editor_dup_selection (self);
  g_autofree char *refusal =
    g_strdup_printf (_ ("A quiz can have up to %'u questions"), HU_MAX_QUESTIONS);

  if (!hu_rearrange_insert (self->document, selected, questions))
    hu_editor_tell (self, refusal);
  hu_editor_select (self, selected);
}

static void
add (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HuEditor *self = HU_EDITOR (widget);
  g_autofree char *json = hu_question_json_new_like (
    gtk_string_list_get_string (hu_document_get_questions (self->document), self->current));

  insert (self, (const char *[]){ json, NULL });
  hu_form_focus_text (self->form);
}

static GStrv
copy_selected (HuEditor *self)
{
  g_autoptr (GtkBitset) selected = hu_editor_dup_selection (self);

  return hu_rearrange_copy (self->document, selected);
}

static void
duplicate (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_auto (GStrv) questions = copy_selected (HU_EDITOR (widget));

  insert (HU_EDITOR (widget), (const char *const *) questions);
}

static void
copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_auto (GStrv) questions = copy_selected (HU_EDITOR (widget));
  g_autofree char *text = hu_question_json_to_clipboard ((const char *const *) questions);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (HuEditor) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_auto (GStrv) questions = text != NULL ? hu_question_json_from_clipboard (text) : NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (questions != NULL)
    insert (self, (const char *const *) questions);
  else
    hu_editor_tell (self, _ ("Copy some questions first, from this quiz or another"));
}

static void
paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_clipboard_read,
                                 g_object_ref (widget));
}

static void
change_selected (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HuEditor *self = HU_EDITOR (widget);
  g_autoptr (GtkBitset) selected = hu_editor_dup_selection (self);

  /* A number that was typed counts only from here. */
  gtk_spin_button_update (self->shared_seconds);

  if (g_str_equal (action, "editor.delete"))
    hu_rearrange_delete (self->document, selected);
  else if (g_str_equal (action, "editor.set-seconds"))
    hu_rearrange_set_number (self->document, selected, "seconds",
                             gtk_spin_button_get_value_as_int (self->shared_seconds));
  else if (g_str_equal (action, "editor.set-weight"))
    hu_rearrange_set_number (self->document, selected, "weight",
                             gtk_drop_down_get_selected (self->shared_weight));
  else
    hu_rearrange_move (self->document, selected, g_str_equal (action, "editor.move-up"));

  hu_editor_select (self, selected);
  if (g_str_has_prefix (action, "editor.set-"))
    hu_editor_tell (self, _ ("Changed for the selected questions"));
}

static void
step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HuEditor *self = HU_EDITOR (widget);

  hu_editor_select_one (self, g_str_equal (action, "editor.next") ? self->current + 1
                                                                  : MAX (self->current, 1) - 1);
  hu_form_focus_text (self->form);
}

static void
undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  hu_document_undo (HU_EDITOR (widget)->document);
}

static void
redo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  hu_document_redo (HU_EDITOR (widget)->document);
}

/* Returns NULL after going to the first unfinished question. */
static HuQuiz *
check_playable (HuEditor *self, guint first)
{
  g_autoptr (HuDraft) draft = hu_document_to_draft (self->document);
  guint unfinished = first;
  g_autoptr (HuQuiz) quiz = hu_draft_to_quiz (draft, first, &unfinished, NULL);
  g_autoptr (GError) error = NULL;

  if (quiz == NULL)
    {
      g_autoptr (JsonObject) question =
        hu_draft_read_question (draft->questions->pdata[unfinished]);
      g_autofree char *missing = hu_kind_form_explain_unfinished (question);
      g_autofree char *text = g_strdup_printf (_ ("Question %u: %s"), unfinished + 1, missing);

      hu_editor_select_one (self, unfinished);
      hu_form_focus_text (self->form);
      hu_editor_tell (self, text);
    }
  else if (!hu_store_load_media (hu_editor_get_store (self), quiz, &error))
    hu_alert (self, _ ("Could Not Open the Quiz"), error);
  return error == NULL ? g_steal_pointer (&quiz) : NULL;
}

void
hu_editor_play (HuEditor *self)
{
  g_autoptr (HuQuiz) quiz = check_playable (self, 0);

  if (quiz != NULL)
    hu_play_dialog_present (GTK_WINDOW (self), self->classroom, quiz);
}

static void
play (GtkWidget *widget, const char *action, GVariant *parameter)
{
  hu_editor_play (HU_EDITOR (widget));
}

static void
rehearse (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HuEditor *self = HU_EDITOR (widget);
  g_autoptr (HuQuiz) quiz = check_playable (self, self->current);
  g_autoptr (GError) error = NULL;

  if (quiz != NULL && !hu_classroom_rehearse (self->classroom, quiz, &error))
    hu_alert (self, _ ("Could Not Start the Rehearsal"), error);
}

void
hu_editor_install_actions (GtkWidgetClass *widget_class)
{
  static const struct
  {
    const char *name;
    GtkWidgetActionActivateFunc activate;
  } actions[] = {
    { "editor.add", add },
    { "editor.duplicate", duplicate },
    { "editor.copy", copy },
    { "editor.paste", paste },
    { "editor.delete", change_selected },
    { "editor.move-up", change_selected },
    { "editor.move-down", change_selected },
    { "editor.set-seconds", change_selected },
    { "editor.set-weight", change_selected },
    { "editor.previous", step },
    { "editor.next", step },
    { "editor.undo", undo },
    { "editor.redo", redo },
    { "editor.play", play },
    { "editor.rehearse", rehearse },
  };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, actions[i].activate);
}
