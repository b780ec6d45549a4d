#include "teacher/window.h"

#include <glib/gi18n.h>

#include "teacher/address-bar.h"
#include "teacher/alert.h"
#include "teacher/library-view.h"
#include "teacher/notices.h"
#include "teacher/phone-test-dialog.h"
#include "teacher/template.h"
#include "teacher/wording.h"
#include "widgets/confirm.h"

struct _HuWindow
{
  AdwApplicationWindow parent_instance;

  HuClassroom *classroom; /* (owned) */
  GQueue offered_files;   /* (owned) (element-type GFile): the first is being asked about */
  HuNotices *notices;
  HuLibraryView *library;

  GtkBox *content;
  AdwBin *address_slot;
};

G_DEFINE_FINAL_TYPE (HuWindow, hu_window, ADW_TYPE_APPLICATION_WINDOW)

static void ask_about_file (HuWindow *self);

static void
on_offer_reply (const char *choice, gpointer data)
{
  HuWindow *self = data;
  g_autoptr (GFile) file = g_queue_pop_head (&self->offered_files);

  if (g_str_equal (choice, "add"))
    hu_library_view_add_file (self->library, file);
  if (!g_queue_is_empty (&self->offered_files))
    ask_about_file (self);
}

static void
ask_about_file (HuWindow *self)
{
  g_autofree char *name = hu_wording_name_file (g_queue_peek_head (&self->offered_files));
  g_autofree char *body =
    g_strdup_printf (_ ("A copy of “%s” will be kept with your quizzes."), name);
  const HuChoice choices[] = {
    { "cancel", _ ("_Cancel") },
    { "add", _ ("_Add"), ADW_RESPONSE_SUGGESTED },
  };

  hu_confirm (GTK_WINDOW (self), _ ("Add This Quiz?"), body, choices, G_N_ELEMENTS (choices),
              on_offer_reply, self);
}

static void
open_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  hu_library_view_choose_file (HU_WINDOW (widget)->library);
}

static void
new_quiz (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (GTK_WIDGET (HU_WINDOW (widget)->library), "library.new", NULL);
}

static void
search (GtkWidget *widget, const char *action, GVariant *parameter)
{
  hu_library_view_focus_search (HU_WINDOW (widget)->library);
}

static void
test_phone (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HuWindow *self = HU_WINDOW (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (HuRoom) trial = hu_classroom_open_trial (self->classroom, &error);

  if (trial != NULL)
    gtk_window_present (hu_phone_test_dialog_new (GTK_WINDOW (self), self->classroom, trial));
  else
    hu_alert (self, _ ("Could Not Start the Test"), error);
}

static void
on_classroom_changed (HuWindow *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.test-phone",
                                 !hu_classroom_is_busy (self->classroom));
}

/* Other programs share the library, and the teacher comes back here after using them. */
static void
on_active_changed (HuWindow *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self)))
    {
      hu_library_view_refresh (self->library);
      hu_notices_refresh (self->notices);
    }
}

static gboolean
hu_window_close_request (GtkWindow *window)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "app.quit", NULL);
  return GDK_EVENT_STOP;
}

static void
hu_window_finalize (GObject *object)
{
  HuWindow *self = HU_WINDOW (object);

  g_queue_clear_full (&self->offered_files, g_object_unref);
  g_object_unref (self->classroom);

  G_OBJECT_CLASS (hu_window_parent_class)->finalize (object);
}

static void
hu_window_class_init (HuWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hu_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = hu_window_close_request;

  hu_teacher_set_template (widget_class, "window");
  gtk_widget_class_bind_template_child (widget_class, HuWindow, content);
  gtk_widget_class_bind_template_child (widget_class, HuWindow, address_slot);
  gtk_widget_class_bind_template_callback (widget_class, on_active_changed);

  gtk_widget_class_install_action (widget_class, "win.new-quiz", NULL, new_quiz);
  gtk_widget_class_install_action (widget_class, "win.search", NULL, search);
  gtk_widget_class_install_action (widget_class, "win.open-file", NULL, open_file);
  gtk_widget_class_install_action (widget_class, "win.test-phone", NULL, test_phone);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_n, GDK_CONTROL_MASK, "win.new-quiz",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "win.search",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "win.open-file",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
}

static void
hu_window_init (HuWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HuWindow *
hu_window_new (GtkApplication *application, HuClassroom *classroom)
{
  HuWindow *self = g_object_new (HU_TYPE_WINDOW, "application", application, NULL);

  self->classroom = g_object_ref (classroom);
  self->notices = HU_NOTICES (hu_notices_new (classroom));
  self->library = HU_LIBRARY_VIEW (hu_library_view_new (classroom));

  gtk_box_append (self->content, GTK_WIDGET (self->notices));
  gtk_box_append (self->content, GTK_WIDGET (self->library));
  adw_bin_set_child (self->address_slot, hu_address_bar_new (classroom));

  g_signal_connect_object (classroom, "changed", G_CALLBACK (on_classroom_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
hu_window_offer_file (HuWindow *self, GFile *file)
{
  g_queue_push_tail (&self->offered_files, g_object_ref (file));
  if (g_queue_get_length (&self->offered_files) == 1)
    ask_about_file (self);
}
