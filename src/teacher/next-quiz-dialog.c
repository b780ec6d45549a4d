#include "teacher/next-quiz-dialog.h"

#include "teacher/library-view.h"
#include "teacher/template.h"

struct _HuNextQuizDialog
{
  AdwWindow parent_instance;

  AdwBin *library_slot;
};

G_DEFINE_FINAL_TYPE (HuNextQuizDialog, hu_next_quiz_dialog, ADW_TYPE_WINDOW)

static void
open_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWidget *library = adw_bin_get_child (HU_NEXT_QUIZ_DIALOG (widget)->library_slot);

  hu_library_view_choose_file (HU_LIBRARY_VIEW (library));
}

/* If the next game gets a room of its own instead, this dialog goes with the old room's stage. */
static void
on_view_changed (HuNextQuizDialog *self, HuRoom *room)
{
  if (!hu_phase_is_over (hu_room_get_view (room)->phase))
    gtk_window_destroy (GTK_WINDOW (self));
}

static void
hu_next_quiz_dialog_class_init (HuNextQuizDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  hu_teacher_set_template (widget_class, "next-quiz-dialog");
  gtk_widget_class_bind_template_child (widget_class, HuNextQuizDialog, library_slot);

  gtk_widget_class_install_action (widget_class, "dialog.open-file", NULL, open_file);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK,
                                       "dialog.open-file", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
hu_next_quiz_dialog_init (HuNextQuizDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
hu_next_quiz_dialog_new (HuClassroom *classroom)
{
  HuNextQuizDialog *self = g_object_new (HU_TYPE_NEXT_QUIZ_DIALOG, "transient-for",
                                         hu_classroom_get_stage (classroom), NULL);

  adw_bin_set_child (self->library_slot, hu_library_view_new (classroom));
  g_signal_connect_object (hu_classroom_get_room (classroom), "view-changed",
                           G_CALLBACK (on_view_changed), self, G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}
