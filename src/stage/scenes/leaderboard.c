#include "stage/parts/leader-list.h"
#include "stage/scenes/scenes.h"
#include "stage/template.h"

#define COUNT_AT_MS 400
#define COUNT_MS 600
#define SLIDE_AT_MS 800
#define SLIDE_MS 700

G_DECLARE_FINAL_TYPE (HuLeaderboardScene, hu_leaderboard_scene, HU, LEADERBOARD_SCENE, HuScene)

struct _HuLeaderboardScene
{
  HuScene parent_instance;

  HuLeaderList *list;
  GtkWidget *nobody;
};

G_DEFINE_FINAL_TYPE (HuLeaderboardScene, hu_leaderboard_scene, HU_TYPE_SCENE)

static void
show_view (HuScene *scene, const HuHostView *view)
{
  HuLeaderboardScene *self = HU_LEADERBOARD_SCENE (scene);

  hu_leader_list_show (self->list, view->leaders);
  gtk_widget_set_visible (GTK_WIDGET (self->list), view->leaders->len > 0);
  gtk_widget_set_visible (self->nobody, view->leaders->len == 0);
}

static gboolean
advance (HuScene *scene, double ms)
{
  double slid = hu_scene_ease (ms, SLIDE_AT_MS, SLIDE_MS);

  hu_leader_list_set_progress (HU_LEADERBOARD_SCENE (scene)->list,
                               hu_scene_ease (ms, COUNT_AT_MS, COUNT_MS), slid);
  return slid < 1;
}

static void
hu_leaderboard_scene_class_init (HuLeaderboardSceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  HuSceneClass *scene_class = HU_SCENE_CLASS (klass);

  scene_class->show_view = show_view;
  scene_class->advance = advance;

  g_type_ensure (HU_TYPE_LEADER_LIST);
  hu_template_set (widget_class, "leaderboard");
  gtk_widget_class_bind_template_child (widget_class, HuLeaderboardScene, list);
  gtk_widget_class_bind_template_child (widget_class, HuLeaderboardScene, nobody);
}

static void
hu_leaderboard_scene_init (HuLeaderboardScene *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HuScene *
hu_leaderboard_scene_new (void)
{
  return g_object_new (hu_leaderboard_scene_get_type (), NULL);
}
