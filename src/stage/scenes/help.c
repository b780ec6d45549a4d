#include <glib/gi18n.h>

#include "stage/controls.h"
#include "stage/scenes/scenes.h"
#include "stage/template.h"
#include "widgets/fit-label.h"
#include "widgets/widget.h"

G_DECLARE_FINAL_TYPE (HuHelpScene, hu_help_scene, HU, HELP_SCENE, HuScene)

struct _HuHelpScene
{
  HuScene parent_instance;

  GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE (HuHelpScene, hu_help_scene, HU_TYPE_SCENE)

static GtkWidget *
new_button (const HuControl *control)
{
  const char *label = _ (control->label);
  g_autofree char *key = hu_control_describe_key (control);
  GtkWidget *cap = g_object_new (GTK_TYPE_LABEL, "label", key, "valign", GTK_ALIGN_CENTER, NULL);
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "action-name", control->action, "child", row,
                                    "focus-on-click", FALSE, NULL);

  gtk_widget_add_css_class (cap, "key");
  gtk_box_append (
    row, g_object_new (HU_TYPE_FIT_LABEL, "text", label, "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_box_append (row, cap);
  hu_widget_set_accessible_name (button, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS,
                                  key, -1);
  return button;
}

static void
list_controls (HuHelpScene *self)
{
  int n_rows[HU_N_CONTROL_GROUPS] = { 0 };

  for (const HuControl *control = hu_control_list (); control->action != NULL; control++)
    gtk_grid_attach (self->grid, new_button (control), (int) control->group,
                     ++n_rows[control->group], 1, 1);
}

static void
hu_help_scene_class_init (HuHelpSceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  hu_template_set (widget_class, "help");
  gtk_widget_class_bind_template_child (widget_class, HuHelpScene, grid);
}

static void
hu_help_scene_init (HuHelpScene *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  list_controls (self);
}

HuScene *
hu_help_scene_new (void)
{
  return g_object_new (hu_help_scene_get_type (), NULL);
}
