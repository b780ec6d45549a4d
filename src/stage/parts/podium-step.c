#include "stage/parts/podium-step.h"

#include <glib/gi18n.h>

#include "stage/template.h"
#include "stage/wording.h"
#include "widgets/fit-label.h"
#include "widgets/widget.h"

/* A crowd gets a lower block, to leave room for its names. */
#define MAX_NAMES_ON_TALL_BLOCK 3
#define CROWDED_SCALE 0.7

struct _HuPodiumStep
{
  GtkWidget parent_instance;

  GtkWidget *winners;
  HuFitLabel *names;
  HuFitLabel *score;
  HuFitLabel *block;

  double block_share; /* of the whole height */
  double risen;
};

G_DEFINE_FINAL_TYPE (HuPodiumStep, hu_podium_step, GTK_TYPE_WIDGET)

static void
hu_podium_step_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HuPodiumStep *self = HU_PODIUM_STEP (widget);
  int block_height = (int) (height * self->block_share);
  int block_top = height - (int) (block_height * self->risen);
  int winners_height;

  gtk_widget_measure (self->winners, GTK_ORIENTATION_VERTICAL, width, NULL, &winners_height, NULL,
                      NULL);
  winners_height = MIN (winners_height, height - block_height);

  hu_widget_place (self->winners,
                   &GRAPHENE_RECT_INIT (0, block_top - winners_height, width, winners_height), 1);
  hu_widget_place (GTK_WIDGET (self->block),
                   &GRAPHENE_RECT_INIT (0, block_top, width, block_height), 1);
}

static void
hu_podium_step_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), HU_TYPE_PODIUM_STEP);

  G_OBJECT_CLASS (hu_podium_step_parent_class)->dispose (object);
}

static void
hu_podium_step_class_init (HuPodiumStepClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hu_podium_step_dispose;
  widget_class->size_allocate = hu_podium_step_size_allocate;

  hu_template_set (widget_class, "podium-step");
  gtk_widget_class_bind_template_child (widget_class, HuPodiumStep, winners);
  gtk_widget_class_bind_template_child (widget_class, HuPodiumStep, names);
  gtk_widget_class_bind_template_child (widget_class, HuPodiumStep, score);
  gtk_widget_class_bind_template_child (widget_class, HuPodiumStep, block);
  gtk_widget_class_set_css_name (widget_class, "step");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
}

static void
hu_podium_step_init (HuPodiumStep *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->risen = 1;
}

HuPodiumStep *
hu_podium_step_new (const HuLeader *leaders, guint n_leaders, guint n_more)
{
  static const double block_shares[] = { 0.62, 0.42, 0.27 };
  HuPodiumStep *self = g_object_new (HU_TYPE_PODIUM_STEP, NULL);
  const HuStanding *standing = &leaders->standing;
  g_autoptr (GString) names = g_string_new (leaders->name);
  g_autofree char *name = NULL;

  g_assert (standing->rank >= 1 && standing->rank <= G_N_ELEMENTS (block_shares));

  for (guint i = 1; i < n_leaders; i++)
    g_string_append_printf (names, "\n%s", leaders[i].name);
  if (n_more > 0)
    g_string_append_printf (g_string_append_c (names, '\n'),
                            ngettext ("and %'u more", "and %'u more", n_more), n_more);
  name = hu_word_standing (names->str, standing);

  self->block_share = block_shares[standing->rank - 1];
  if (n_leaders > MAX_NAMES_ON_TALL_BLOCK)
    self->block_share *= CROWDED_SCALE;

  hu_fit_label_set_text (self->names, names->str);
  hu_fit_label_take_text (self->score, hu_word_number (standing->score));
  hu_fit_label_take_text (self->block, hu_word_number (standing->rank));
  if (standing->rank == 1)
    gtk_widget_add_css_class (GTK_WIDGET (self), "first");
  hu_widget_set_accessible_name (GTK_WIDGET (self), name);
  return self;
}

void
hu_podium_step_rise (HuPodiumStep *self, double progress)
{
  if (progress == self->risen)
    return;

  self->risen = progress;
  gtk_widget_set_opacity (self->winners, progress);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
