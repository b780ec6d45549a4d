#include "stage/parts/confetti.h"
#include "stage/parts/podium-step.h"
#include "stage/scenes/scenes.h"
#include "stage/template.h"
#include "widgets/fit-label.h"
#include "widgets/widget.h"

#define N_RANKS 3
#define FIRST_RISE_AT_MS 500
#define RISE_GAP_MS 1100
#define RISE_MS 800

G_DECLARE_FINAL_TYPE (HuPodiumScene, hu_podium_scene, HU, PODIUM_SCENE, HuScene)

struct _HuPodiumScene
{
  HuScene parent_instance;

  HuFitLabel *title;
  GtkBox *podium;
  GtkWidget *nobody;

  HuPodiumStep *steps[N_RANKS]; /* best first */
  guint n_steps;
  guint n_announced;
  double confetti_ms;
};

G_DEFINE_FINAL_TYPE (HuPodiumScene, hu_podium_scene, HU_TYPE_SCENE)

static void
add_step (HuPodiumScene *self, const HuLeader *leaders, guint n_leaders, guint n_more)
{
  HuPodiumStep *step = hu_podium_step_new (leaders, n_leaders, n_more);

  /* The winners stand in the middle. */
  if (self->n_steps == 1)
    gtk_box_prepend (self->podium, GTK_WIDGET (step));
  else
    gtk_box_append (self->podium, GTK_WIDGET (step));
  self->steps[self->n_steps++] = step;
}

static guint
count_tied (const GArray *leaders, guint first)
{
  const HuLeader *leader = &g_array_index (leaders, HuLeader, first);
  guint n_tied = 1;

  while (first + n_tied < leaders->len && leader[n_tied].standing.rank == leader->standing.rank)
    n_tied++;
  return n_tied;
}

static void
show_view (HuScene *scene, const HuHostView *view)
{
  HuPodiumScene *self = HU_PODIUM_SCENE (scene);

  hu_fit_label_set_text (self->title, view->quiz->title);
  hu_widget_remove_children (GTK_WIDGET (self->podium));
  self->n_steps = 0;

  for (guint first = 0; first < view->leaders->len;)
    {
      const HuLeader *leader = &g_array_index (view->leaders, HuLeader, first);
      guint n_tied = count_tied (view->leaders, first);

      if (leader->standing.rank > N_RANKS)
        break;
      first += n_tied;
      add_step (self, leader, n_tied, first == view->leaders->len ? view->n_more_tied : 0);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->podium), self->n_steps > 0);
  gtk_widget_set_visible (self->nobody, self->n_steps == 0);
}

static gboolean
advance (HuScene *scene, double ms)
{
  HuPodiumScene *self = HU_PODIUM_SCENE (scene);
  guint n_rising = 0;
  double start = 0;

  for (guint i = 0; i < self->n_steps; i++)
    {
      start = FIRST_RISE_AT_MS + i * RISE_GAP_MS;
      hu_podium_step_rise (self->steps[self->n_steps - 1 - i], hu_scene_ease (ms, start, RISE_MS));
      n_rising += ms >= start;
    }

  if (n_rising > self->n_announced && hu_scene_is_on_top (scene))
    {
      hu_scene_cue (scene, n_rising == self->n_steps ? HU_CUE_FANFARE : HU_CUE_RISE);
      self->n_announced = n_rising;
    }

  self->confetti_ms = self->n_steps > 0 ? ms - start : HU_CONFETTI_MS;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return self->confetti_ms < HU_CONFETTI_MS;
}

static void
hu_podium_scene_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  graphene_rect_t area;

  if (gtk_widget_compute_bounds (widget, widget, &area))
    hu_confetti_snapshot (snapshot, &area, HU_PODIUM_SCENE (widget)->confetti_ms);
  GTK_WIDGET_CLASS (hu_podium_scene_parent_class)->snapshot (widget, snapshot);
}

static void
hu_podium_scene_class_init (HuPodiumSceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  HuSceneClass *scene_class = HU_SCENE_CLASS (klass);

  widget_class->snapshot = hu_podium_scene_snapshot;
  scene_class->show_view = show_view;
  scene_class->advance = advance;

  hu_template_set (widget_class, "podium");
  gtk_widget_class_bind_template_child (widget_class, HuPodiumScene, title);
  gtk_widget_class_bind_template_child (widget_class, HuPodiumScene, podium);
  gtk_widget_class_bind_template_child (widget_class, HuPodiumScene, nobody);
}

static void
hu_podium_scene_init (HuPodiumScene *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HuScene *
hu_podium_scene_new (void)
{
  return g_object_new (hu_podium_scene_get_type (), NULL);
}
