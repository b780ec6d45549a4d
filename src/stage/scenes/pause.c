#include <glib/gi18n.h>

#include "stage/scenes/scenes.h"
#include "stage/template.h"
#include "widgets/fit-label.h"

G_DECLARE_FINAL_TYPE (HuPauseScene, hu_pause_scene, HU, PAUSE_SCENE, HuScene)

struct _HuPauseScene
{
  HuScene parent_instance;

  HuFitLabel *banner;
  GtkWidget *card;
  HuFitLabel *trouble;

  HuRoom *room; /* (owned) */
};

G_DEFINE_FINAL_TYPE (HuPauseScene, hu_pause_scene, HU_TYPE_SCENE)

static void
show_reason (HuPauseScene *self)
{
  const char *trouble = hu_room_get_trouble (self->room);
  HuPauseReasons reasons = hu_room_get_view (self->room)->paused;

  hu_fit_label_set_text (self->trouble, trouble);
  gtk_widget_set_visible (self->card, trouble != NULL);

  if (trouble != NULL || (reasons & HU_PAUSED_FOR_STORAGE))
    hu_fit_label_set_text (self->banner, _ ("Paused until saving works"));
  else if (reasons & HU_PAUSED_BY_TEACHER)
    hu_fit_label_set_text (self->banner, _ ("Paused · Space to go on"));
  else if (reasons & HU_PAUSED_FOR_PHONES)
    hu_fit_label_set_text (self->banner, _ ("Paused until a phone is back"));
}

static void
hu_pause_scene_finalize (GObject *object)
{
  HuPauseScene *self = HU_PAUSE_SCENE (object);

  g_clear_object (&self->room);

  G_OBJECT_CLASS (hu_pause_scene_parent_class)->finalize (object);
}

static void
hu_pause_scene_class_init (HuPauseSceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hu_pause_scene_finalize;

  hu_template_set (widget_class, "pause");
  gtk_widget_class_bind_template_child (widget_class, HuPauseScene, banner);
  gtk_widget_class_bind_template_child (widget_class, HuPauseScene, card);
  gtk_widget_class_bind_template_child (widget_class, HuPauseScene, trouble);
}

static void
hu_pause_scene_init (HuPauseScene *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HuScene *
hu_pause_scene_new (HuRoom *room)
{
  HuPauseScene *self = g_object_new (hu_pause_scene_get_type (), NULL);

  self->room = g_object_ref (room);
  /* The trouble can change while the view stays the same. */
  g_signal_connect_object (room, "view-changed", G_CALLBACK (show_reason), self, G_CONNECT_SWAPPED);
  show_reason (self);
  return HU_SCENE (self);
}
