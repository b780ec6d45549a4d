#include "teacher/editor/form.h"

#include <glib/gi18n.h>

#include "base/json-reader.h"
#include "quiz/draft.h"
#include "quiz/kind.h"
#include "teacher/editor/attachment-button.h"
#include "teacher/editor/kind-form.h"
#include "teacher/editor/question-json.h"
#include "teacher/template.h"
#include "widgets/widget.h"

struct _HuForm
{
  AdwBin parent_instance;

  GtkDropDown *kind;
  GtkStringList *kinds;
  GtkBox *attachments;
  GtkTextView *text;
  GtkBox *fields;
  GtkWidget *explanation_box;
  GtkTextView *explanation;
  GtkSpinButton *seconds;
  GtkWidget *weight_box;
  GtkDropDown *weight;

  HuAttachmentButton *picture;
  HuAttachmentButton *audio;
  const HuKindForm *form;
  GtkWidget *field_widgets[HU_MAX_FIELDS];
  /* Also holds what earlier kinds had, so that browsing the menu of kinds loses nothing. */
  JsonObject *remembered; /* (owned) */
  gboolean loading;
};

G_DEFINE_FINAL_TYPE (HuForm, hu_form, ADW_TYPE_BIN)

static void
on_edited (HuForm *self)
{
  if (!self->loading)
    g_signal_emit_by_name (self, "edited");
}

static void
on_field_edited (GtkWidget *widget, const char *action, GVariant *parameter)
{
  on_edited (HU_FORM (widget));
}

static void
load_fields (HuForm *self)
{
  const HuKind *kind;

  self->form = hu_kind_form_get (gtk_drop_down_get_selected (self->kind));
  kind = hu_kind_find (self->form->name);
  hu_widget_remove_children (GTK_WIDGET (self->fields));

  for (guint i = 0; i < HU_MAX_FIELDS && self->form->fields[i].type != NULL; i++)
    {
      self->field_widgets[i] =
        self->form->fields[i].type->load (&self->form->fields[i], self->remembered);
      gtk_box_append (self->fields, self->field_widgets[i]);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->fields), self->form->fields[0].type != NULL);
  gtk_widget_set_visible (self->explanation_box, kind->parse_answer != NULL);
  gtk_widget_set_visible (self->weight_box, kind->grade != NULL);
}

static void
save_fields (HuForm *self, JsonObject *question)
{
  for (guint i = 0; i < HU_MAX_FIELDS && self->form->fields[i].type != NULL; i++)
    self->form->fields[i].type->save (&self->form->fields[i], self->field_widgets[i], question);
}

static void
remember_member (JsonObject *fields, const char *name, JsonNode *value, gpointer remembered)
{
  JsonArray *list = hu_json_as_array (value);

  if (list == NULL || json_array_get_length (list) > 0)
    json_object_set_member (remembered, name, json_node_copy (value));
}

/* Ticks and pictures go by position, and would slip onto other options once those have changed. */
static void
forget_what_is_stale (HuForm *self, JsonObject *fields)
{
  JsonNode *options = hu_json_find (fields, "options");
  JsonNode *before = hu_json_find (self->remembered, "options");

  if (options == NULL)
    return;

  if (self->form->fields[0].has_pictures || before == NULL || !json_node_equal (options, before))
    json_object_set_null_member (self->remembered, "option_pictures");
  if (before == NULL || !json_node_equal (options, before) ||
      hu_json_find (fields, "correct") != NULL)
    json_object_set_null_member (self->remembered, "correct");
}

static void
on_kind_changed (HuForm *self)
{
  g_autoptr (JsonObject) fields = json_object_new ();

  if (self->loading)
    return;

  save_fields (self, fields);
  forget_what_is_stale (self, fields);
  json_object_foreach_member (fields, remember_member, self->remembered);
  load_fields (self);
  on_edited (self);
}

static void
set_text (GtkTextView *view, const char *text)
{
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (view), text != NULL ? text : "", -1);
}

static void
save_text (GtkTextView *view, const char *key, JsonObject *question)
{
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (view), "text", &text, NULL);
  if (*text != '\0')
    json_object_set_string_member (question, key, text);
}

/* The focused field as child indexes from the fields' box down, last first; or empty. */
static GArray *
locate_focus (HuForm *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *widget = root != NULL ? gtk_root_get_focus (root) : NULL;
  GArray *path = g_array_new (FALSE, FALSE, sizeof (guint));

  for (; widget != NULL && gtk_widget_is_ancestor (widget, GTK_WIDGET (self->fields));
       widget = gtk_widget_get_parent (widget))
    {
      guint index = 0;

      for (GtkWidget *other = widget; (other = gtk_widget_get_prev_sibling (other)) != NULL;)
        index++;
      g_array_append_val (path, index);
    }
  return path;
}

/* Left to itself, GTK would move the focus to a tick, where the next space changes the key. */
static void
restore_focus (HuForm *self, const GArray *path)
{
  GtkWidget *widget = GTK_WIDGET (self->fields);

  for (guint i = path->len; widget != NULL && i > 0; i--)
    {
      widget = gtk_widget_get_first_child (widget);
      for (guint index = g_array_index (path, guint, i - 1); widget != NULL && index > 0; index--)
        widget = gtk_widget_get_next_sibling (widget);
    }

  if (widget != NULL && GTK_IS_TEXT (widget))
    {
      gtk_text_grab_focus_without_selecting (GTK_TEXT (widget));
      gtk_editable_set_position (GTK_EDITABLE (widget), -1);
    }
  else if (path->len > 0)
    hu_form_focus_text (self);
}

void
hu_form_load (HuForm *self, const char *json)
{
  JsonObject *question = hu_draft_read_question (json);
  g_autoptr (GArray) focus = locate_focus (self);
  guint seconds = HU_DEFAULT_SECONDS;
  guint weight = 1;

  g_clear_pointer (&self->remembered, json_object_unref);
  self->remembered = question;
  hu_json_as_uint (hu_json_find (question, "seconds"), HU_MAX_QUESTION_SECONDS, &seconds);
  hu_json_as_uint (hu_json_find (question, "weight"), HU_MAX_WEIGHT, &weight);

  self->loading = TRUE;
  gtk_drop_down_set_selected (self->kind, hu_kind_form_find (question));
  set_text (self->text, hu_draft_get_text (question));
  set_text (self->explanation, hu_json_as_string (hu_json_find (question, "explanation")));
  gtk_spin_button_set_value (self->seconds, seconds);
  gtk_drop_down_set_selected (self->weight, weight);
  hu_attachment_button_load (self->picture, hu_json_find (question, "picture"));
  hu_attachment_button_load (self->audio, hu_json_find (question, "audio"));
  load_fields (self);
  restore_focus (self, focus);
  self->loading = FALSE;
}

static void
save_attachment (HuAttachmentButton *button, const char *key, JsonObject *question)
{
  if (!hu_attachment_button_is_empty (button))
    json_object_set_member (question, key, hu_attachment_button_save (button));
}

/* From its text, since a spin button has no value for what was typed until the focus leaves it. */
static guint
get_seconds (HuForm *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->seconds));

  if (!g_ascii_isdigit (*text))
    return gtk_spin_button_get_value_as_int (self->seconds);
  return MIN (g_ascii_strtoull (text, NULL, 10), HU_MAX_QUESTION_SECONDS);
}

char *
hu_form_save (HuForm *self)
{
  g_autoptr (JsonObject) question = json_object_new ();

  json_object_set_string_member (question, "kind", self->form->name);
  save_text (self->text, "text", question);
  save_fields (self, question);
  json_object_set_int_member (question, "seconds", get_seconds (self));
  json_object_set_int_member (question, "weight", gtk_drop_down_get_selected (self->weight));
  if (gtk_widget_get_visible (self->explanation_box))
    save_text (self->explanation, "explanation", question);
  save_attachment (self->picture, "picture", question);
  save_attachment (self->audio, "audio", question);
  return hu_question_json_write (question);
}

void
hu_form_focus_text (HuForm *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->text));
}

/* A picture on the clipboard goes to the option being typed in, or else to the question. */
static gboolean
paste_picture (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GdkContentFormats *formats = gdk_clipboard_get_formats (gtk_widget_get_clipboard (widget));
  GtkWidget *entry =
    gtk_widget_get_ancestor (gtk_root_get_focus (gtk_widget_get_root (widget)), GTK_TYPE_ENTRY);
  GtkWidget *beside = entry != NULL ? gtk_widget_get_next_sibling (entry) : NULL;

  if (!gdk_content_formats_contain_gtype (formats, GDK_TYPE_TEXTURE) ||
      gdk_content_formats_contain_gtype (formats, G_TYPE_STRING))
    return FALSE;

  hu_attachment_button_paste (HU_IS_ATTACHMENT_BUTTON (beside) ? HU_ATTACHMENT_BUTTON (beside)
                                                               : HU_FORM (widget)->picture);
  return TRUE;
}

static void
add_attachment_buttons (HuForm *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  self->picture = hu_attachment_button_new (FALSE, _ ("Picture"));
  self->audio = hu_attachment_button_new (TRUE, _ ("Audio Clip"));
  gtk_box_append (self->attachments, GTK_WIDGET (self->picture));
  gtk_box_append (self->attachments, GTK_WIDGET (self->audio));
  hu_attachment_button_accept_drops (self->picture, GTK_WIDGET (self));
  hu_attachment_button_accept_drops (self->audio, GTK_WIDGET (self->audio));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                      gtk_callback_action_new (paste_picture, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

static void
hu_form_finalize (GObject *object)
{
  g_clear_pointer (&HU_FORM (object)->remembered, json_object_unref);

  G_OBJECT_CLASS (hu_form_parent_class)->finalize (object);
}

static void
hu_form_class_init (HuFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hu_form_finalize;
  g_signal_new ("edited", HU_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  hu_teacher_set_template (widget_class, "form");
  gtk_widget_class_bind_template_child (widget_class, HuForm, kind);
  gtk_widget_class_bind_template_child (widget_class, HuForm, kinds);
  gtk_widget_class_bind_template_child (widget_class, HuForm, attachments);
  gtk_widget_class_bind_template_child (widget_class, HuForm, text);
  gtk_widget_class_bind_template_child (widget_class, HuForm, fields);
  gtk_widget_class_bind_template_child (widget_class, HuForm, explanation_box);
  gtk_widget_class_bind_template_child (widget_class, HuForm, explanation);
  gtk_widget_class_bind_template_child (widget_class, HuForm, seconds);
  gtk_widget_class_bind_template_child (widget_class, HuForm, weight_box);
  gtk_widget_class_bind_template_child (widget_class, HuForm, weight);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_changed);
  gtk_widget_class_install_action (widget_class, "form.edited", NULL, on_field_edited);
}

static void
hu_form_init (HuForm *self)
{
  self->loading = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  add_attachment_buttons (self);
  for (guint i = 0; hu_kind_form_get (i) != NULL; i++)
    gtk_string_list_append (self->kinds, _ (hu_kind_form_get (i)->label));
  hu_form_load (self, "{}");
}
