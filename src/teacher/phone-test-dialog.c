#include "teacher/phone-test-dialog.h"

#include <glib/gi18n.h>

#include "teacher/address-bar.h"
#include "teacher/it-note.h"
#include "teacher/template.h"
#include "widgets/join-help.h"
#include "widgets/qr-view.h"

/* Long enough to find a phone and open its camera. */
#define PATIENCE_SECONDS 30

struct _HuPhoneTestDialog
{
  AdwWindow parent_instance;

  HuHost *host;        /* (owned) */
  HuRoom *trial;       /* (owned) */
  GSettings *settings; /* (owned) */
  gboolean joined;
  guint patience_source;

  AdwToastOverlay *toasts;
  HuQrView *qr_view;
  GtkLabel *url;
  GtkWidget *spinner;
  GtkImage *icon;
  GtkLabel *heading;
  GtkLabel *detail;
  AdwExpanderRow *advice;
  GtkLabel *note;
  AdwBin *address_slot;
};

G_DEFINE_FINAL_TYPE (HuPhoneTestDialog, hu_phone_test_dialog, ADW_TYPE_WINDOW)

/* With no @icon, a spinner shows that the test goes on. */
static void
show_status (HuPhoneTestDialog *self, const char *icon, const char *heading, const char *detail)
{
  gtk_widget_set_visible (self->spinner, icon == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), icon != NULL);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon),
                              (const char *[]){ self->joined ? "success" : "warning", NULL });
  gtk_image_set_from_icon_name (self->icon, icon);
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->detail, detail);
}

static void
update_status (HuPhoneTestDialog *self)
{
  gboolean contacted = hu_host_was_contacted (self->host);
  gboolean has_player = hu_room_get_counts (self->trial).players > 0;

  if (!self->joined && has_player && contacted)
    {
      self->joined = TRUE;
      adw_expander_row_set_expanded (self->advice, FALSE);
      g_settings_set_boolean (self->settings, "offer-phone-test", FALSE);
    }

  if (self->joined)
    show_status (self, "object-select-symbolic", _ ("Your phone has joined"),
                 _ ("Students on the same network can play"));
  else if (contacted)
    show_status (self, NULL, _ ("A device has reached this computer"),
                 _ ("Type any name on it to finish the test"));
  else if (has_player)
    show_status (self, NULL, _ ("Only this computer has joined"),
                 _ ("To test the network, scan the code with a phone"));
  else if (self->patience_source != 0)
    show_status (self, NULL, _ ("Waiting for a phone"),
                 _ ("Put your phone on the students’ Wi-Fi, then scan the code"));
  else
    show_status (self, "dialog-warning-symbolic", _ ("Nothing has arrived yet"),
                 _ ("If the page does not load on your phone, see the advice below"));
}

static void
update_address (HuPhoneTestDialog *self)
{
  g_autofree char *url = hu_host_dup_join_url (self->host, self->trial);
  g_autofree char *note = hu_it_note_write (self->host);

  hu_qr_view_set_text (self->qr_view, url);
  gtk_widget_set_visible (GTK_WIDGET (self->qr_view), url != NULL);
  gtk_label_set_text (self->url,
                      url != NULL ? url : _ ("The code appears once there is a network."));
  gtk_label_set_text (self->note, note);
}

static void
lose_patience (gpointer data)
{
  HuPhoneTestDialog *self = data;

  self->patience_source = 0;
  update_status (self);
  if (!self->joined && !hu_host_was_contacted (self->host))
    adw_expander_row_set_expanded (self->advice, TRUE);
}

static void
list_advice (HuPhoneTestDialog *self)
{
  g_autoptr (GArray) list = hu_join_help_list_advice (hu_host_get_port (self->host));

  for (guint i = 0; i < list->len; i++)
    {
      const HuAdvice *advice = &g_array_index (list, HuAdvice, i);

      adw_expander_row_add_row (self->advice,
                                g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title",
                                              advice->heading, "subtitle", advice->body, NULL));
    }
}

static void
copy_note (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HuPhoneTestDialog *self = HU_PHONE_TEST_DIALOG (widget);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), gtk_label_get_text (self->note));
  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (_ ("Note copied")));
}

static void
hu_phone_test_dialog_unrealize (GtkWidget *widget)
{
  HuPhoneTestDialog *self = HU_PHONE_TEST_DIALOG (widget);

  g_clear_handle_id (&self->patience_source, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->host, self);
  g_signal_handlers_disconnect_by_data (self->trial, self);

  /* Cancelled first, so that the phone stops trying to come back. A closed room refuses. */
  hu_room_command (self->trial, &(HuCommand){ .type = HU_COMMAND_CANCEL }, NULL);
  hu_room_close (self->trial);

  GTK_WIDGET_CLASS (hu_phone_test_dialog_parent_class)->unrealize (widget);
}

static void
hu_phone_test_dialog_finalize (GObject *object)
{
  HuPhoneTestDialog *self = HU_PHONE_TEST_DIALOG (object);

  g_object_unref (self->settings);
  g_object_unref (self->trial);
  g_object_unref (self->host);

  G_OBJECT_CLASS (hu_phone_test_dialog_parent_class)->finalize (object);
}

static void
hu_phone_test_dialog_class_init (HuPhoneTestDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hu_phone_test_dialog_finalize;
  widget_class->unrealize = hu_phone_test_dialog_unrealize;

  g_type_ensure (HU_TYPE_QR_VIEW);
  hu_teacher_set_template (widget_class, "phone-test-dialog");
  gtk_widget_class_bind_template_child (widget_class, HuPhoneTestDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, HuPhoneTestDialog, qr_view);
  gtk_widget_class_bind_template_child (widget_class, HuPhoneTestDialog, url);
  gtk_widget_class_bind_template_child (widget_class, HuPhoneTestDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, HuPhoneTestDialog, icon);
  gtk_widget_class_bind_template_child (widget_class, HuPhoneTestDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, HuPhoneTestDialog, detail);
  gtk_widget_class_bind_template_child (widget_class, HuPhoneTestDialog, advice);
  gtk_widget_class_bind_template_child (widget_class, HuPhoneTestDialog, note);
  gtk_widget_class_bind_template_child (widget_class, HuPhoneTestDialog, address_slot);

  gtk_widget_class_install_action (widget_class, "dialog.copy-note", NULL, copy_note);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
hu_phone_test_dialog_init (HuPhoneTestDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
hu_phone_test_dialog_new (GtkWindow *parent, HuClassroom *classroom, HuRoom *trial)
{
  HuPhoneTestDialog *self = g_object_new (HU_TYPE_PHONE_TEST_DIALOG, "transient-for", parent, NULL);

  self->host = g_object_ref (hu_classroom_get_host (classroom));
  self->trial = g_object_ref (trial);
  self->settings = g_object_ref (hu_classroom_get_settings (classroom));
  self->patience_source = g_timeout_add_once (PATIENCE_SECONDS * 1000, lose_patience, self);

  adw_bin_set_child (self->address_slot, hu_address_bar_new (classroom));
  list_advice (self);
  update_address (self);
  update_status (self);

  g_signal_connect_swapped (self->host, "address-changed", G_CALLBACK (update_address), self);
  g_signal_connect_swapped (self->host, "contacted", G_CALLBACK (update_status), self);
  g_signal_connect_swapped (trial, "roster-changed", G_CALLBACK (update_status), self);
  g_signal_connect_swapped (trial, "closed", G_CALLBACK (gtk_window_destroy), self);
  return GTK_WINDOW (self);
}
