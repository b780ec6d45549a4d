#include "stage/scenes/scenes.h"
#include "stage/template.h"

G_DECLARE_FINAL_TYPE (HuCancelledScene, hu_cancelled_scene, HU, CANCELLED_SCENE, HuScene)

struct _HuCancelledScene
{
  HuScene parent_instance;
};

G_DEFINE_FINAL_TYPE (HuCancelledScene, hu_cancelled_scene, HU_TYPE_SCENE)

static void
hu_cancelled_scene_class_init (HuCancelledSceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  hu_template_set (widget_class, "cancelled");
}

static void
hu_cancelled_scene_init (HuCancelledScene *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HuScene *
hu_cancelled_scene_new (void)
{
  return g_object_new (hu_cancelled_scene_get_type (), NULL);
}
