#include "teacher/failure-window.h"

#include <glib/gi18n.h>

#include "store/store.h"
#include "teacher/template.h"

struct _HuFailureWindow
{
  AdwApplicationWindow parent_instance;

  GtkLabel *reason;
  GtkLabel *advice;
};

G_DEFINE_FINAL_TYPE (HuFailureWindow, hu_failure_window, ADW_TYPE_APPLICATION_WINDOW)

static const char *
advise (const GError *error)
{
  if (g_error_matches (error, HU_STORE_ERROR, HU_STORE_ERROR_TOO_NEW))
    return _ ("Update Hands Up to get your quizzes and results back.");
  if (g_error_matches (error, HU_STORE_ERROR, HU_STORE_ERROR_DAMAGED))
    return _ ("Put a backup in its place, or move it to another folder to start a new library. "
              "Keep the file: some of it may be recoverable.");
  return _ ("Check that the disk has room and that the folder can be written to.");
}

static void
hu_failure_window_class_init (HuFailureWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  hu_teacher_set_template (widget_class, "failure-window");
  gtk_widget_class_bind_template_child (widget_class, HuFailureWindow, reason);
  gtk_widget_class_bind_template_child (widget_class, HuFailureWindow, advice);
}

static void
hu_failure_window_init (HuFailureWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
hu_failure_window_new (GtkApplication *application, const GError *error)
{
  HuFailureWindow *self = g_object_new (HU_TYPE_FAILURE_WINDOW, "application", application, NULL);

  gtk_label_set_text (self->reason, error->message);
  gtk_label_set_text (self->advice, advise (error));
  return GTK_WINDOW (self);
}
