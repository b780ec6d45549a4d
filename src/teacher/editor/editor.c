/* Keeps the list, the form and the preview in step with the document, and closes safely. */

#include <glib/gi18n.h>

#include "teacher/editor/editor-private.h"
#include "teacher/editor/question-json.h"
#include "teacher/editor/question-row.h"
#include "teacher/template.h"
#include "widgets/confirm.h"

G_DEFINE_FINAL_TYPE (HuEditor, hu_editor, ADW_TYPE_APPLICATION_WINDOW)

GtkBitset *
hu_editor_dup_selection (HuEditor *self)
{
  g_autoptr (GtkBitset) selected =
    gtk_selection_model_get_selection (GTK_SELECTION_MODEL (self->selection));

  return gtk_bitset_copy (selected);
}

static void
set_selection (HuEditor *self, GtkBitset *selected)
{
  g_autoptr (GtkBitset) all = gtk_bitset_new_range (0, hu_document_get_length (self->document));

  self->updating = TRUE;
  gtk_selection_model_set_selection (GTK_SELECTION_MODEL (self->selection), selected, all);
  self->updating = FALSE;
}

static void
update_history (HuEditor *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.undo",
                                 hu_document_can_undo (self->document));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.redo",
                                 hu_document_can_redo (self->document));
}

static void
show_selection (HuEditor *self, GtkBitset *selected)
{
  guint count = gtk_bitset_get_size (selected);
  const char *json;
  g_autofree char *heading =
    g_strdup_printf (ngettext ("%u Question Selected", "%u Questions Selected", count), count);

  self->current = gtk_bitset_get_minimum (selected);
  json = gtk_string_list_get_string (hu_document_get_questions (self->document), self->current);
  hu_form_load (self->form, json);
  hu_preview_show (self->preview, hu_editor_get_store (self), json);
  gtk_label_set_text (self->selected_count, heading);
  gtk_stack_set_visible_child_name (self->pages, count == 1 ? "one" : "several");
  update_history (self);
}

void
hu_editor_select (HuEditor *self, GtkBitset *selected)
{
  set_selection (self, selected);
  show_selection (self, selected);
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", self->current);
}

void
hu_editor_select_one (HuEditor *self, guint position)
{
  g_autoptr (GtkBitset) selected =
    gtk_bitset_new_range (MIN (position, hu_document_get_length (self->document) - 1), 1);

  hu_editor_select (self, selected);
}

static void
on_selection_changed (HuEditor *self)
{
  g_autoptr (GtkBitset) selected = hu_editor_dup_selection (self);

  if (self->updating)
    return;

  if (gtk_bitset_is_empty (selected))
    hu_editor_select_one (self, self->current);
  else
    show_selection (self, selected);
}

static void
on_row_activated (HuEditor *self)
{
  hu_form_focus_text (self->form);
}

static void
on_form_edited (HuEditor *self)
{
  g_autofree char *json = hu_form_save (self->form);
  g_autoptr (GtkBitset) selected = gtk_bitset_new_range (self->current, 1);

  /* Fields can still report while the window is being taken down. */
  if (self->document == NULL ||
      g_str_equal (json, gtk_string_list_get_string (hu_document_get_questions (self->document),
                                                     self->current)))
    return;

  hu_document_splice (self->document, self->current, 1, (const char *[]){ json, NULL },
                      gtk_window_get_focus (GTK_WINDOW (self)));
  set_selection (self, selected);
  hu_preview_show (self->preview, hu_editor_get_store (self), json);
  update_history (self);
}

static void
on_heading_edited (HuEditor *self, GtkEditable *source)
{
  g_autofree char *title = g_strstrip (g_strdup (gtk_editable_get_text (self->title)));

  if (self->updating)
    return;

  hu_document_set_heading (self->document, *title != '\0' ? title : _ ("Untitled Quiz"),
                           gtk_editable_get_text (self->tags), source);
  gtk_window_set_title (GTK_WINDOW (self), hu_document_get_title (self->document));
  update_history (self);
}

static void
show_heading (HuEditor *self)
{
  self->updating = TRUE;
  gtk_editable_set_text (self->title, hu_document_get_title (self->document));
  gtk_editable_set_text (self->tags, hu_document_get_tags (self->document));
  self->updating = FALSE;
  gtk_window_set_title (GTK_WINDOW (self), hu_document_get_title (self->document));
}

static void
on_restored (HuEditor *self, guint position, guint count)
{
  gboolean only_heading = position == 0 && count == 0;

  show_heading (self);
  hu_editor_select_one (self, only_heading ? self->current : position);
}

void
hu_editor_tell (HuEditor *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static HuStore *
get_store (HuClassroom *classroom)
{
  return hu_host_get_store (hu_classroom_get_host (classroom));
}

HuStore *
hu_editor_get_store (HuEditor *self)
{
  return get_store (self->classroom);
}

gboolean
hu_editor_is_in_trouble (HuEditor *self)
{
  return !hu_document_is_saved (self->document) && hu_document_get_trouble (self->document) != NULL;
}

static void
close_now (HuEditor *self)
{
  g_autoptr (HuClassroom) classroom = g_object_ref (self->classroom);

  /* If this fails, an empty quiz stays in the list, where it can be deleted. */
  if (self->is_new && !hu_document_can_undo (self->document) &&
      !hu_document_can_redo (self->document))
    hu_store_delete_quiz (get_store (classroom), hu_document_get_id (self->document), NULL);

  gtk_window_destroy (GTK_WINDOW (self));
  hu_classroom_report_library_change (classroom);
}

static void
on_discard_reply (const char *choice, gpointer self)
{
  if (g_str_equal (choice, "discard"))
    close_now (self);
}

static gboolean
hu_editor_close_request (GtkWindow *window)
{
  HuEditor *self = HU_EDITOR (window);
  const char *trouble = hu_document_get_trouble (self->document);
  const HuChoice choices[] = {
    { "stay", _ ("_Keep Editing") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
  };

  /* Otherwise it closes when the writer next reports. */
  self->closing = !hu_document_is_saved (self->document) && trouble == NULL;

  if (hu_document_is_saved (self->document))
    close_now (self);
  else if (trouble != NULL)
    hu_confirm (window, _ ("Discard Unsaved Changes?"), trouble, choices, G_N_ELEMENTS (choices),
                on_discard_reply, self);
  return GDK_EVENT_STOP;
}

static void
on_save_reported (HuEditor *self)
{
  const char *trouble = hu_document_get_trouble (self->document);
  g_autofree char *text =
    trouble != NULL ? g_strdup_printf (_ ("Your latest changes are not saved yet. %s"), trouble)
                    : NULL;

  gtk_label_set_text (self->trouble, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->trouble), text != NULL);
  if (self->closing)
    hu_editor_close_request (GTK_WINDOW (self));
}

void
hu_editor_finish (HuEditor *self)
{
  self->closing = FALSE;
  gtk_widget_set_sensitive (GTK_WIDGET (self), FALSE);
  gtk_widget_hide (GTK_WIDGET (self));
  while (!hu_document_is_saved (self->document) && hu_document_get_trouble (self->document) == NULL)
    g_main_context_iteration (NULL, TRUE);
  close_now (self);
}

static void
hu_editor_dispose (GObject *object)
{
  HuEditor *self = HU_EDITOR (object);

  self->updating = TRUE;
  g_clear_object (&self->document);
  g_clear_object (&self->classroom);

  G_OBJECT_CLASS (hu_editor_parent_class)->dispose (object);
}

static void
hu_editor_class_init (HuEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hu_editor_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = hu_editor_close_request;

  g_type_ensure (HU_TYPE_FORM);
  g_type_ensure (HU_TYPE_PREVIEW);
  hu_teacher_set_template (widget_class, "editor");
  gtk_widget_class_bind_template_child (widget_class, HuEditor, toasts);
  gtk_widget_class_bind_template_child (widget_class, HuEditor, trouble);
  gtk_widget_class_bind_template_child (widget_class, HuEditor, title);
  gtk_widget_class_bind_template_child (widget_class, HuEditor, tags);
  gtk_widget_class_bind_template_child (widget_class, HuEditor, preview);
  gtk_widget_class_bind_template_child (widget_class, HuEditor, list);
  gtk_widget_class_bind_template_child (widget_class, HuEditor, selection);
  gtk_widget_class_bind_template_child (widget_class, HuEditor, pages);
  gtk_widget_class_bind_template_child (widget_class, HuEditor, form);
  gtk_widget_class_bind_template_child (widget_class, HuEditor, selected_count);
  gtk_widget_class_bind_template_child (widget_class, HuEditor, shared_seconds);
  gtk_widget_class_bind_template_child (widget_class, HuEditor, shared_weight);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_form_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_heading_edited);
  hu_editor_install_actions (widget_class);
}

static void
hu_editor_init (HuEditor *self)
{
  g_autoptr (GtkListItemFactory) factory = hu_question_row_new_factory ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_view_set_factory (self->list, factory);
}

HuEditor *
hu_editor_find (HuClassroom *classroom, gint64 quiz)
{
  for (GList *link = gtk_application_get_windows (hu_classroom_get_application (classroom));
       link != NULL; link = link->next)
    if (HU_IS_EDITOR (link->data) && hu_document_get_id (HU_EDITOR (link->data)->document) == quiz)
      return link->data;
  return NULL;
}

static HuEditor *
create (HuClassroom *classroom, gint64 quiz, GError **error)
{
  HuDocument *document = hu_document_open (get_store (classroom), quiz, error);
  HuEditor *self;

  if (document == NULL)
    return NULL;

  self =
    g_object_new (HU_TYPE_EDITOR, "application", hu_classroom_get_application (classroom), NULL);
  self->classroom = g_object_ref (classroom);
  self->document = document;
  g_signal_connect_object (document, "restored", G_CALLBACK (on_restored), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "save-reported", G_CALLBACK (on_save_reported), self,
                           G_CONNECT_SWAPPED);

  gtk_multi_selection_set_model (self->selection,
                                 G_LIST_MODEL (hu_document_get_questions (document)));
  show_heading (self);
  hu_editor_select_one (self, 0);
  hu_form_focus_text (self->form);
  return self;
}

HuEditor *
hu_editor_present (HuClassroom *classroom, gint64 quiz, GError **error)
{
  HuEditor *self = hu_editor_find (classroom, quiz);

  if (self == NULL)
    self = create (classroom, quiz, error);
  if (self != NULL)
    gtk_window_present (GTK_WINDOW (self));
  return self;
}

HuEditor *
hu_editor_present_new (HuClassroom *classroom, GError **error)
{
  g_autoptr (HuDraft) draft = hu_draft_new (_ ("Untitled Quiz"), "");
  HuEditor *self;
  gint64 id;

  g_ptr_array_add (draft->questions, hu_question_json_new_like (NULL));
  id = hu_store_add_draft (get_store (classroom), draft, error);
  self = id != 0 ? hu_editor_present (classroom, id, error) : NULL;
  if (self != NULL)
    {
      self->is_new = TRUE;
      gtk_widget_grab_focus (GTK_WIDGET (self->title));
    }
  return self;
}
