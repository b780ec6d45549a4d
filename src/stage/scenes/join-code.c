#include "stage/parts/join-details.h"
#include "stage/scenes/scenes.h"
#include "stage/template.h"

G_DECLARE_FINAL_TYPE (HuJoinCodeScene, hu_join_code_scene, HU, JOIN_CODE_SCENE, HuScene)

struct _HuJoinCodeScene
{
  HuScene parent_instance;

  HuJoinDetails *details;
};

G_DEFINE_FINAL_TYPE (HuJoinCodeScene, hu_join_code_scene, HU_TYPE_SCENE)

static void
hu_join_code_scene_class_init (HuJoinCodeSceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HU_TYPE_JOIN_DETAILS);
  hu_template_set (widget_class, "join-code");
  gtk_widget_class_bind_template_child (widget_class, HuJoinCodeScene, details);
}

static void
hu_join_code_scene_init (HuJoinCodeScene *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HuScene *
hu_join_code_scene_new (HuHost *host, HuRoom *room)
{
  HuJoinCodeScene *self = g_object_new (hu_join_code_scene_get_type (), NULL);

  hu_join_details_follow (self->details, host, room);
  return HU_SCENE (self);
}
