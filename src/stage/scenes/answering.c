#include <glib/gi18n.h>

#include "stage/kind-view.h"
#include "stage/parts/question-view.h"
#include "stage/parts/timer-ring.h"
#include "stage/scenes/scenes.h"
#include "stage/template.h"
#include "stage/wording.h"
#include "widgets/fit-label.h"
#include "widgets/style.h"
#include "widgets/widget.h"

#define LAST_SECONDS 5

G_DECLARE_FINAL_TYPE (HuAnsweringScene, hu_answering_scene, HU, ANSWERING_SCENE, HuScene)

struct _HuAnsweringScene
{
  HuScene parent_instance;

  HuTimerRing *ring;
  HuQuestionView *question;
  GtkWidget *counts;
  HuFitLabel *answered;
  HuFitLabel *players;
  HuFitLabel *reconnecting;
  HuFitLabel *instruction;

  gboolean has_question;
  guint seconds;
};

G_DEFINE_FINAL_TYPE (HuAnsweringScene, hu_answering_scene, HU_TYPE_SCENE)

static void
show_view (HuScene *scene, const HuHostView *view)
{
  HuAnsweringScene *self = HU_ANSWERING_SCENE (scene);
  const HuKindView *kind = hu_kind_view_find (view->question->kind);

  if (self->has_question)
    return;
  self->has_question = TRUE;

  hu_question_view_show (self->question, view->question, HU_PICTURE_ESSENTIAL);
  if (kind->instruction != NULL)
    {
      hu_fit_label_set_text (self->instruction, _ (kind->instruction));
      hu_style_set_class (GTK_WIDGET (self->instruction), "alone", kind->new_prompt == NULL);
      gtk_widget_set_visible (GTK_WIDGET (self->instruction), TRUE);
    }
  if (kind->new_prompt != NULL)
    {
      GtkWidget *prompt = kind->new_prompt (view->question, &view->order);

      gtk_widget_set_vexpand (prompt, TRUE);
      gtk_widget_set_parent (prompt, GTK_WIDGET (self));
    }
}

static void
show_counts (HuScene *scene, const HuCounts *counts)
{
  HuAnsweringScene *self = HU_ANSWERING_SCENE (scene);
  guint away = counts->reconnecting;
  g_autofree char *name =
    g_strdup_printf (ngettext ("%u of %u answered", "%u of %u answered", counts->answered),
                     counts->answered, counts->players);

  hu_widget_set_accessible_name (self->counts, name);
  hu_fit_label_take_text (self->answered, hu_word_number (counts->answered));
  hu_fit_label_take_text (
    self->players,
    /* Translators: this goes under the number of players who have answered. */
    g_strdup_printf (ngettext ("of %'u answered", "of %'u answered", counts->answered),
                     counts->players));
  hu_fit_label_take_text (
    self->reconnecting,
    g_strdup_printf (ngettext ("%'u reconnecting", "%'u reconnecting", away), away));
  gtk_widget_set_visible (GTK_WIDGET (self->reconnecting), away > 0);
}

static gboolean
advance (HuScene *scene, double ms)
{
  HuAnsweringScene *self = HU_ANSWERING_SCENE (scene);
  gint64 remaining = hu_scene_get_remaining_ms (scene);
  guint seconds;

  if (remaining == HU_UNTIMED)
    {
      hu_timer_ring_set_untimed (self->ring);
      return FALSE;
    }

  seconds = (guint) ((remaining + 999) / 1000);
  if (seconds < self->seconds && seconds > 0 && seconds <= LAST_SECONDS)
    hu_scene_cue (scene, HU_CUE_TICK);
  self->seconds = seconds;

  if (!adw_get_enable_animations (GTK_WIDGET (self)))
    remaining = (gint64) seconds * 1000;
  hu_timer_ring_set_time (self->ring, seconds,
                          (double) remaining / (double) hu_scene_get_view (scene)->duration_ms);
  hu_style_set_class (GTK_WIDGET (self->ring), "urgent", seconds <= LAST_SECONDS);
  return hu_scene_clock_is_running (scene);
}

static void
hu_answering_scene_class_init (HuAnsweringSceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  HuSceneClass *scene_class = HU_SCENE_CLASS (klass);

  scene_class->show_view = show_view;
  scene_class->show_counts = show_counts;
  scene_class->advance = advance;

  g_type_ensure (HU_TYPE_TIMER_RING);
  g_type_ensure (HU_TYPE_QUESTION_VIEW);
  hu_template_set (widget_class, "answering");
  gtk_widget_class_bind_template_child (widget_class, HuAnsweringScene, ring);
  gtk_widget_class_bind_template_child (widget_class, HuAnsweringScene, question);
  gtk_widget_class_bind_template_child (widget_class, HuAnsweringScene, counts);
  gtk_widget_class_bind_template_child (widget_class, HuAnsweringScene, answered);
  gtk_widget_class_bind_template_child (widget_class, HuAnsweringScene, players);
  gtk_widget_class_bind_template_child (widget_class, HuAnsweringScene, reconnecting);
  gtk_widget_class_bind_template_child (widget_class, HuAnsweringScene, instruction);
}

static void
hu_answering_scene_init (HuAnsweringScene *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HuScene *
hu_answering_scene_new (void)
{
  return g_object_new (hu_answering_scene_get_type (), NULL);
}
