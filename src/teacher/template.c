#include "teacher/template.h"

#include "config.h"
#include "ui/teacher/teacher-resources.h"

void
hu_teacher_set_template (GtkWidgetClass *widget_class, const char *name)
{
  g_autofree char *path = g_strdup_printf (HU_RESOURCE_PATH "/teacher/%s.ui", name);
  g_autoptr (GError) error = NULL;
  /* Naming the resource also keeps the linker from dropping it. */
  g_autoptr (GBytes) bytes =
    g_resource_lookup_data (hu_teacher_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);

  g_assert_no_error (error);
  gtk_widget_class_set_template (widget_class, bytes);
}
