#include <adwaita.h>

#include "stage/scenes/scenes.h"
#include "stage/template.h"
#include "widgets/fit-label.h"

#define SHRINK_MS 800
#define FINAL_SCALE 0.65

G_DECLARE_FINAL_TYPE (HuCountdownScene, hu_countdown_scene, HU, COUNTDOWN_SCENE, HuScene)

struct _HuCountdownScene
{
  HuScene parent_instance;

  HuFitLabel *digit;

  guint seconds;
  float scale;
};

G_DEFINE_FINAL_TYPE (HuCountdownScene, hu_countdown_scene, HU_TYPE_SCENE)

static gboolean
advance (HuScene *scene, double ms)
{
  HuCountdownScene *self = HU_COUNTDOWN_SCENE (scene);
  gint64 remaining = MAX (hu_scene_get_remaining_ms (scene), 1);
  guint seconds = (guint) ((remaining + 999) / 1000);
  double shrunk = 1;

  if (adw_get_enable_animations (GTK_WIDGET (self)))
    shrunk = hu_scene_ease (1000.0 * seconds - (double) remaining, 0, SHRINK_MS);
  self->scale = (float) (1 - (1 - FINAL_SCALE) * shrunk);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (seconds != self->seconds && hu_scene_is_on_top (scene))
    {
      self->seconds = seconds;
      hu_scene_cue (scene, HU_CUE_COUNT);
    }
  hu_fit_label_take_text (self->digit, g_strdup_printf ("%u", seconds));
  return hu_scene_clock_is_running (scene);
}

static void
hu_countdown_scene_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  float scale = HU_COUNTDOWN_SCENE (widget)->scale;
  float x = (float) gtk_widget_get_width (widget) * (1 - scale) / 2;
  float y = (float) gtk_widget_get_height (widget) * (1 - scale) / 2;

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_scale (snapshot, scale, scale);
  GTK_WIDGET_CLASS (hu_countdown_scene_parent_class)->snapshot (widget, snapshot);
}

static void
hu_countdown_scene_class_init (HuCountdownSceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  HuSceneClass *scene_class = HU_SCENE_CLASS (klass);

  widget_class->snapshot = hu_countdown_scene_snapshot;
  scene_class->advance = advance;

  hu_template_set (widget_class, "countdown");
  gtk_widget_class_bind_template_child (widget_class, HuCountdownScene, digit);
}

static void
hu_countdown_scene_init (HuCountdownScene *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HuScene *
hu_countdown_scene_new (void)
{
  return g_object_new (hu_countdown_scene_get_type (), NULL);
}
