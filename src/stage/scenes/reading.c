#include <adwaita.h>
#include <glib/gi18n.h>

#include "stage/kind-view.h"
#include "stage/parts/question-view.h"
#include "stage/scenes/scenes.h"
#include "stage/template.h"
#include "widgets/fit-label.h"
#include "widgets/widget.h"

G_DECLARE_FINAL_TYPE (HuReadingScene, hu_reading_scene, HU, READING_SCENE, HuScene)

struct _HuReadingScene
{
  HuScene parent_instance;

  HuFitLabel *weight;
  HuQuestionView *question;
  GtkProgressBar *wait;
};

G_DEFINE_FINAL_TYPE (HuReadingScene, hu_reading_scene, HU_TYPE_SCENE)

/* NULL if the question is worth what the class expects. */
static const char *
word_weight (const HuQuestion *question)
{
  const char *unscored = hu_kind_view_find (question->kind)->unscored;

  if (!hu_question_is_graded (question))
    return unscored != NULL ? _ (unscored) : NULL;
  if (question->weight == 1)
    return NULL;
  return question->weight == 0 ? _ ("No points") : _ ("Double points");
}

static void
show_view (HuScene *scene, const HuHostView *view)
{
  HuReadingScene *self = HU_READING_SCENE (scene);
  const char *weight = word_weight (view->question);

  hu_question_view_show (self->question, view->question, HU_PICTURE_ESSENTIAL);
  hu_fit_label_set_text (self->weight, weight);
  gtk_widget_set_visible (GTK_WIDGET (self->weight), weight != NULL);

  if (!hu_question_takes_answers (view->question))
    {
      gtk_widget_add_css_class (GTK_WIDGET (self), "slide");
      gtk_widget_set_visible (GTK_WIDGET (self->wait), FALSE);
      hu_widget_set_accessible_name (GTK_WIDGET (self), _ ("Slide"));
    }
}

static gboolean
advance (HuScene *scene, double ms)
{
  double duration = (double) MAX (hu_scene_get_view (scene)->duration_ms, 1);
  gint64 remaining = hu_scene_get_remaining_ms (scene);

  if (!gtk_widget_get_visible (GTK_WIDGET (HU_READING_SCENE (scene)->wait)))
    return FALSE;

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

  g_type_ensure (HU_TYPE_QUESTION_VIEW);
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
