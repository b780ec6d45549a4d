#include "stage/kind-view.h"
#include "stage/scenes/scenes.h"
#include "stage/template.h"
#include "widgets/fit-label.h"

#define GROW_AT_MS 200
#define GROW_MS 900

G_DECLARE_FINAL_TYPE (HuResultScene, hu_result_scene, HU, RESULT_SCENE, HuScene)

struct _HuResultScene
{
  HuScene parent_instance;

  HuFitLabel *question;
  HuFitLabel *explanation;

  const HuKindView *kind;
  GtkWidget *result;
};

G_DEFINE_FINAL_TYPE (HuResultScene, hu_result_scene, HU_TYPE_SCENE)

static void
show_view (HuScene *scene, const HuHostView *view)
{
  HuResultScene *self = HU_RESULT_SCENE (scene);

  hu_fit_label_set_text (self->question, view->question->text);
  hu_fit_label_set_text (self->explanation, view->question->explanation);

  /* Removing a player changes the tally. */
  g_clear_pointer (&self->result, gtk_widget_unparent);
  self->kind = hu_kind_view_find (view->question->kind);
  self->result = self->kind->new_result (view->tally);
  gtk_widget_insert_after (self->result, GTK_WIDGET (self), GTK_WIDGET (self->question));
}

static gboolean
advance (HuScene *scene, double ms)
{
  HuResultScene *self = HU_RESULT_SCENE (scene);
  double progress = hu_scene_ease (ms, GROW_AT_MS, GROW_MS);

  self->kind->reveal_result (self->result, progress);
  return progress < 1;
}

static void
hu_result_scene_class_init (HuResultSceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  HuSceneClass *scene_class = HU_SCENE_CLASS (klass);

  scene_class->show_view = show_view;
  scene_class->advance = advance;

  hu_template_set (widget_class, "result");
  gtk_widget_class_bind_template_child (widget_class, HuResultScene, question);
  gtk_widget_class_bind_template_child (widget_class, HuResultScene, explanation);
}

static void
hu_result_scene_init (HuResultScene *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HuScene *
hu_result_scene_new (void)
{
  return g_object_new (hu_result_scene_get_type (), NULL);
}
