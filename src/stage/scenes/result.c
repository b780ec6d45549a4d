#include <glib/gi18n.h>

#include "stage/kind-view.h"
#include "stage/parts/question-view.h"
#include "stage/scenes/scenes.h"
#include "stage/template.h"
#include "widgets/fit-label.h"
#include "widgets/style.h"

#define GROW_AT_MS 200
#define GROW_MS 900

G_DECLARE_FINAL_TYPE (HuResultScene, hu_result_scene, HU, RESULT_SCENE, HuScene)

struct _HuResultScene
{
  HuScene parent_instance;

  HuQuestionView *question;
  HuFitLabel *legend;
  HuFitLabel *absence;
  GtkWidget *cover;
  GtkWidget *strike_hint;
  HuFitLabel *explanation;

  const HuKindView *kind;
  GtkWidget *result; /* (nullable) */
};

G_DEFINE_FINAL_TYPE (HuResultScene, hu_result_scene, HU_TYPE_SCENE)

gboolean
hu_result_is_unseen (const HuHostView *view)
{
  return view->covered && view->tally->len == 0;
}

static gboolean
shows_entries (const GArray *tally)
{
  for (guint i = 0; i < tally->len; i++)
    if (hu_tally_get (tally, i)->typed)
      return TRUE;
  return FALSE;
}

static void
show_line (HuFitLabel *label, const char *text)
{
  hu_fit_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static const char *
word_absence (const HuHostView *view)
{
  if (view->tally->len > 0 || view->covered)
    return NULL;
  return view->n_answers == 0 ? _ ("Nobody answered") : _ ("No answers to show");
}

static void
show_view (HuScene *scene, const HuHostView *view)
{
  HuResultScene *self = HU_RESULT_SCENE (scene);
  GtkWidget *previous = g_steal_pointer (&self->result);

  self->kind = hu_kind_view_find (view->question->kind);
  hu_question_view_show (self->question, view->question, HU_PICTURE_REMINDER);
  hu_fit_label_set_quiz_text (self->explanation, view->question->explanation);
  show_line (self->legend, self->kind->legend != NULL ? _ (self->kind->legend) : NULL);
  show_line (self->absence, word_absence (view));

  gtk_widget_set_visible (self->cover, view->covered);
  hu_style_set_class (self->cover, "alone", hu_result_is_unseen (view));
  gtk_widget_set_visible (self->strike_hint, shows_entries (view->tally));

  /* Removing a player, revealing and striking out all change the tally. */
  if (view->tally->len > 0)
    {
      self->result = self->kind->new_result (
        &(HuOutcome){ view->question, view->tally, view->n_answers, &view->order });
      gtk_widget_insert_after (self->result, GTK_WIDGET (self), GTK_WIDGET (self->legend));
    }

  /* Last, so that its pictures are handed on and do not blink. */
  g_clear_pointer (&previous, gtk_widget_unparent);
}

static gboolean
advance (HuScene *scene, double ms)
{
  HuResultScene *self = HU_RESULT_SCENE (scene);
  double progress = hu_scene_ease (ms, GROW_AT_MS, GROW_MS);

  if (self->result == NULL || self->kind->grow_result == NULL)
    return FALSE;

  self->kind->grow_result (self->result, progress);
  return progress < 1;
}

static void
hu_result_scene_class_init (HuResultSceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  HuSceneClass *scene_class = HU_SCENE_CLASS (klass);

  scene_class->show_view = show_view;
  scene_class->advance = advance;

  g_type_ensure (HU_TYPE_QUESTION_VIEW);
  hu_template_set (widget_class, "result");
  gtk_widget_class_bind_template_child (widget_class, HuResultScene, question);
  gtk_widget_class_bind_template_child (widget_class, HuResultScene, legend);
  gtk_widget_class_bind_template_child (widget_class, HuResultScene, absence);
  gtk_widget_class_bind_template_child (widget_class, HuResultScene, cover);
  gtk_widget_class_bind_template_child (widget_class, HuResultScene, strike_hint);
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
