#include "teacher/editor/attachment-button.h"

#include <glib/gi18n.h>

#include "store/media.h"
#include "teacher/alert.h"
#include "teacher/editor/editor-private.h"
#include "teacher/editor/field.h"
#include "teacher/editor/media-import.h"
#include "teacher/file-chooser.h"
#include "teacher/template.h"
#include "widgets/widget.h"

struct _HuAttachmentButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkStack *faces;
  GtkImage *icon;
  GtkEditable *alt;
  GtkWidget *paste;

  gboolean is_audio;
  char *id;      /* (owned) (nullable) */
  guint version; /* tells a slow import that the button now stands for something else */
  gboolean loading;
};

G_DEFINE_FINAL_TYPE (HuAttachmentButton, hu_attachment_button, ADW_TYPE_BIN)

typedef struct
{
  HuAttachmentButton *button; /* (owned) */
  HuEditor *editor;           /* (owned) */
  guint version;
} Request;

static void
free_request (Request *request)
{
  g_object_unref (request->button);
  g_object_unref (request->editor);
  g_free (request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, free_request)

static HuEditor *
get_editor (HuAttachmentButton *self)
{
  return (HuEditor *) gtk_widget_get_ancestor (GTK_WIDGET (self), HU_TYPE_EDITOR);
}

static void
refresh (HuAttachmentButton *self)
{
  HuAttachment stored = { .id = self->id };
  g_autoptr (GdkTexture) thumbnail = NULL;
  g_autoptr (GBytes) small = NULL;

  if (self->id != NULL && !self->is_audio && get_editor (self) != NULL)
    hu_store_load_attachment (hu_editor_get_store (get_editor (self)), &stored, NULL);
  g_clear_pointer (&stored.full, g_bytes_unref);
  small = stored.small;
  thumbnail = small != NULL ? gdk_texture_new_from_bytes (small, NULL) : NULL;

  if (thumbnail != NULL)
    gtk_image_set_from_paintable (self->icon, GDK_PAINTABLE (thumbnail));
  else
    gtk_image_set_from_icon_name (self->icon, self->is_audio ? "audio-x-generic-symbolic"
                                                             : "image-x-generic-symbolic");

  gtk_stack_set_visible_child (self->faces, GTK_WIDGET (self->icon));
  (self->id != NULL ? gtk_widget_remove_css_class
                    : gtk_widget_add_css_class) (GTK_WIDGET (self->button), "flat");
  gtk_widget_set_visible (GTK_WIDGET (self->alt), self->id != NULL && !self->is_audio);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "attachment.remove", self->id != NULL);
}

static void
on_alt_changed (HuAttachmentButton *self)
{
  if (!self->loading)
    hu_field_report_edit (GTK_WIDGET (self));
}

static void
set_attachment (HuAttachmentButton *self, const char *id, const char *alt)
{
  g_free (self->id);
  self->id = g_strdup (id);
  self->version++;

  self->loading = TRUE;
  gtk_editable_set_text (self->alt, alt != NULL ? alt : "");
  self->loading = FALSE;
  refresh (self);
}

static Request *
begin_request (HuAttachmentButton *self)
{
  Request *request = g_new (Request, 1);

  *request = (Request){ g_object_ref (self), g_object_ref (get_editor (self)), ++self->version };
  gtk_menu_button_popdown (self->button);
  gtk_stack_set_visible_child_name (self->faces, "busy");
  return request;
}

static void
finish_request (const Request *request, const char *id, const GError *error)
{
  HuAttachmentButton *self = request->button;

  if (!gtk_widget_get_mapped (GTK_WIDGET (request->editor)))
    return;

  if (error != NULL)
    hu_alert (request->editor,
              self->is_audio ? _ ("Could Not Add the Audio Clip") : _ ("Could Not Add the Picture"),
              error);

  if (request->version != self->version || get_editor (self) == NULL)
    hu_editor_tell (request->editor,
                    _ ("It was not added, because the question changed meanwhile"));
  else if (id == NULL)
    refresh (self);
  else
    {
      set_attachment (self, id, NULL);
      hu_field_report_edit (GTK_WIDGET (self));
    }
}

static void
on_imported (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (Request) request = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *id = hu_media_import_finish (result, &error);

  finish_request (request, id, error);
}

static void
import (Request *request, gpointer source)
{
  hu_media_import_async (hu_editor_get_store (request->editor), source, request->button->is_audio,
                         on_imported, request);
}

void
hu_attachment_button_add_file (HuAttachmentButton *self, GFile *file)
{
  import (begin_request (self), file);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (Request) request = data;
  g_autoptr (GdkTexture) texture =
    gdk_clipboard_read_texture_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GError) error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                                                  _ ("There is no picture on the clipboard"));

  if (texture != NULL && gtk_widget_get_mapped (GTK_WIDGET (request->editor)))
    import (g_steal_pointer (&request), texture);
  else
    finish_request (request, NULL, error);
}

void
hu_attachment_button_paste (HuAttachmentButton *self)
{
  gdk_clipboard_read_texture_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL,
                                    on_clipboard_read, begin_request (self));
}

static gboolean
on_drop (HuAttachmentButton *self, const GValue *value)
{
  if (g_value_get_object (value) != NULL)
    import (begin_request (self), g_value_get_object (value));
  return TRUE;
}

void
hu_attachment_button_accept_drops (HuAttachmentButton *self, GtkWidget *area)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_TEXTURE, G_TYPE_FILE }, 2);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (target));
}

static void
choose (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HuAttachmentButton *self = HU_ATTACHMENT_BUTTON (widget);

  gtk_menu_button_popdown (self->button);
  hu_file_chooser_open (widget, self->is_audio ? HU_FILES_AUDIO : HU_FILES_PICTURE,
                        (HuFileFunc) hu_attachment_button_add_file);
}

static void
paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  hu_attachment_button_paste (HU_ATTACHMENT_BUTTON (widget));
}

static void
remove_attachment (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_menu_button_popdown (HU_ATTACHMENT_BUTTON (widget)->button);
  set_attachment (HU_ATTACHMENT_BUTTON (widget), NULL, NULL);
  hu_field_report_edit (widget);
}

void
hu_attachment_button_load (HuAttachmentButton *self, JsonNode *node)
{
  g_autoptr (HuAttachment) attachment = NULL;

  hu_attachment_parse (node, "", self->is_audio, &attachment, NULL);
  set_attachment (self, attachment != NULL ? attachment->id : NULL,
                  attachment != NULL ? attachment->alt : NULL);
}

JsonNode *
hu_attachment_button_save (HuAttachmentButton *self)
{
  g_autoptr (JsonObject) object = json_object_new ();

  if (self->id == NULL)
    return json_node_new (JSON_NODE_NULL);

  json_object_set_string_member (object, "id", self->id);
  json_object_set_string_member (object, "alt", gtk_editable_get_text (self->alt));
  return json_node_init_object (json_node_alloc (), object);
}

gboolean
hu_attachment_button_is_empty (HuAttachmentButton *self)
{
  return self->id == NULL;
}

/* Only now can it reach the library for its thumbnail. */
static void
hu_attachment_button_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (hu_attachment_button_parent_class)->realize (widget);

  refresh (HU_ATTACHMENT_BUTTON (widget));
}

static void
hu_attachment_button_finalize (GObject *object)
{
  g_free (HU_ATTACHMENT_BUTTON (object)->id);

  G_OBJECT_CLASS (hu_attachment_button_parent_class)->finalize (object);
}

static void
hu_attachment_button_class_init (HuAttachmentButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hu_attachment_button_finalize;
  widget_class->realize = hu_attachment_button_realize;

  hu_teacher_set_template (widget_class, "attachment-button");
  gtk_widget_class_bind_template_child (widget_class, HuAttachmentButton, button);
  gtk_widget_class_bind_template_child (widget_class, HuAttachmentButton, faces);
  gtk_widget_class_bind_template_child (widget_class, HuAttachmentButton, icon);
  gtk_widget_class_bind_template_child (widget_class, HuAttachmentButton, alt);
  gtk_widget_class_bind_template_child (widget_class, HuAttachmentButton, paste);
  gtk_widget_class_bind_template_callback (widget_class, on_alt_changed);
  gtk_widget_class_install_action (widget_class, "attachment.choose", NULL, choose);
  gtk_widget_class_install_action (widget_class, "attachment.paste", NULL, paste);
  gtk_widget_class_install_action (widget_class, "attachment.remove", NULL, remove_attachment);
}

static void
hu_attachment_button_init (HuAttachmentButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HuAttachmentButton *
hu_attachment_button_new (gboolean is_audio, const char *name)
{
  HuAttachmentButton *self = g_object_new (HU_TYPE_ATTACHMENT_BUTTON, "tooltip-text", name, NULL);

  self->is_audio = is_audio;
  gtk_widget_set_visible (self->paste, !is_audio);
  hu_widget_set_accessible_name (GTK_WIDGET (self->button), name);
  return self;
}
