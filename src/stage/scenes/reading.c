#include <adwaita.h>
#include <glib/gi18n.h>

#include "stage/scenes/scenes.h"
#include "stage/template.h"
#include "widgets/fit-label.h"

G_DECLARE_FINAL_TYPE (HuReadingScene, hu_reading_scene, HU, READING_SCENE, HuScene)

struct _HuReadingScene
{
  HuScene parent_instance;

  HuFitLabel *weight;
  HuFitLabel *question;
  GtkProgressBar *wait;
};

G_DEFINE_FINAL_TYPE (HuReadingScene, hu_reading_scene, HU_TYPE_SCENE)

static void
show_view (HuScene *scene, const HuHostView *view)
{
  HuReadingScene *self = HU_READING_SCENE (scene);
  guint weight = view->question->weight;

  hu_fit_label_set_text (self->question, view->question->text);
  hu_fit_label_set_text (self->weight, weight == 0 ? _("No points") : _("Double points"));
  gtk_widget_set_visible (GTK_WIDGET (self->weight), weight != 1);
}

static gboolean
advance (HuScene *scene, double ms)
{
  double duration = (double) MAX (hu_scene_get_view (scene)->duration_ms, 1);
  gint64 remaining = hu_scene_get_remaining_ms (scene);

  if (!adw_get_enable_animations (GTK_WIDGET (scene)))
    remaining -= remaining % 1000;
  gtk_progress_bar_set_fraction (HU_READING_SCENE (scene)->wait, 1 - (double) remaining / duration);
  return hu_scene_clock_is_running (scene);
}

static void
hu_reading_scene_class_init (HuReadingSceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  HuSceneClass *scene_class = HU_SCENE_CLASS (klass);

  scene_class->show_view = show_view;
  scene_class->advance = advance;

  hu_template_set (widget_class, "reading");
  gtk_widget_class_bind_template_child (widget_class, HuReadingScene, weight);
  gtk_widget_class_bind_template_child (widget_class, HuReadingScene, question);
  gtk_widget_class_bind_template_child (widget_class, HuReadingScene, wait);
}

static void
hu_reading_scene_init (HuReadingScene *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HuScene *
hu_reading_scene_new (void)
{
  return g_object_new (hu_reading_scene_get_type (), NULL);
}
