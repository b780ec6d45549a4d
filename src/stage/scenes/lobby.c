#include "stage/parts/join-details.h"
#include "stage/parts/name-cloud.h"
#include "stage/scenes/scenes.h"
#include "stage/template.h"
#include "stage/wording.h"
#include "widgets/fit-label.h"

#define MIN_CUE_GAP (250 * G_TIME_SPAN_MILLISECOND)

G_DECLARE_FINAL_TYPE (HuLobbyScene, hu_lobby_scene, HU, LOBBY_SCENE, HuScene)

struct _HuLobbyScene
{
  HuScene parent_instance;

  HuJoinDetails *details;
  HuFitLabel *title;
  GtkLabel *count;
  HuNameCloud *names;
  GtkWidget *nobody;

  HuRoom *room; /* (owned) */
  guint n_players;
  gint64 last_cue_at;
};

G_DEFINE_FINAL_TYPE (HuLobbyScene, hu_lobby_scene, HU_TYPE_SCENE)

static void
show_view (HuScene *scene, const HuHostView *view)
{
  hu_fit_label_set_text (HU_LOBBY_SCENE (scene)->title, view->quiz->title);
}

static void
show_counts (HuScene *scene, const HuCounts *counts)
{
  HuLobbyScene *self = HU_LOBBY_SCENE (scene);
  g_autofree char *count = hu_word_players (counts->players);
  gint64 now = g_get_monotonic_time ();

  if (counts->players > self->n_players && now - self->last_cue_at >= MIN_CUE_GAP)
    {
      hu_scene_cue (scene, HU_CUE_JOIN);
      self->last_cue_at = now;
    }
  self->n_players = counts->players;

  gtk_label_set_text (self->count, count);
  hu_name_cloud_show (self->names, self->room);
  gtk_widget_set_visible (self->nobody, counts->players == 0);
}

static void
hu_lobby_scene_finalize (GObject *object)
{
  HuLobbyScene *self = HU_LOBBY_SCENE (object);

  g_clear_object (&self->room);

  G_OBJECT_CLASS (hu_lobby_scene_parent_class)->finalize (object);
}

static void
hu_lobby_scene_class_init (HuLobbySceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  HuSceneClass *scene_class = HU_SCENE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hu_lobby_scene_finalize;
  scene_class->show_view = show_view;
  scene_class->show_counts = show_counts;

  g_type_ensure (HU_TYPE_JOIN_DETAILS);
  g_type_ensure (HU_TYPE_NAME_CLOUD);
  hu_template_set (widget_class, "lobby");
  gtk_widget_class_bind_template_child (widget_class, HuLobbyScene, details);
  gtk_widget_class_bind_template_child (widget_class, HuLobbyScene, title);
  gtk_widget_class_bind_template_child (widget_class, HuLobbyScene, count);
  gtk_widget_class_bind_template_child (widget_class, HuLobbyScene, names);
  gtk_widget_class_bind_template_child (widget_class, HuLobbyScene, nobody);
}

static void
hu_lobby_scene_init (HuLobbyScene *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HuScene *
hu_lobby_scene_new (HuHost *host, HuRoom *room)
{
  HuLobbyScene *self = g_object_new (hu_lobby_scene_get_type (), NULL);

  self->room = g_object_ref (room);
  self->n_players = hu_room_get_counts (room).players;
  hu_join_details_follow (self->details, host, room);
  return HU_SCENE (self);
}
