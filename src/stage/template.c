#include "stage/template.h"

#include "config.h"
#include "ui/stage/stage-resources.h"
#include "widgets/column-layout.h"
#include "widgets/fit-label.h"

void
hu_template_set (GtkWidgetClass *widget_class, const char *name)
{
  g_autofree char *path = g_strdup_printf (HU_RESOURCE_PATH "/stage/%s.ui", name);
  /* Naming the bundle is also what keeps the linker from dropping it. */
  g_autoptr (GBytes) template =
    g_resource_lookup_data (hu_stage_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  g_type_ensure (HU_TYPE_COLUMN_LAYOUT);
  g_type_ensure (HU_TYPE_FIT_LABEL);
  gtk_widget_class_set_template (widget_class, template);
}
