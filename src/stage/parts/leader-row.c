#include "stage/parts/leader-row.h"

#include <glib/gi18n.h>

#include "stage/template.h"
#include "stage/wording.h"
#include "widgets/fit-label.h"
#include "widgets/style.h"
#include "widgets/widget.h"

#define MIN_SHOWN_STREAK 2

struct _HuLeaderRow
{
  GtkBox parent_instance;

  HuFitLabel *rank;
  HuFitLabel *name;
  HuFitLabel *climb;
  HuFitLabel *streak;
  HuFitLabel *score;

  HuStanding standing;
};

G_DEFINE_FINAL_TYPE (HuLeaderRow, hu_leader_row, GTK_TYPE_BOX)

static void
hu_leader_row_class_init (HuLeaderRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  hu_template_set (widget_class, "leader-row");
  gtk_widget_class_bind_template_child (widget_class, HuLeaderRow, rank);
  gtk_widget_class_bind_template_child (widget_class, HuLeaderRow, name);
  gtk_widget_class_bind_template_child (widget_class, HuLeaderRow, climb);
  gtk_widget_class_bind_template_child (widget_class, HuLeaderRow, streak);
  gtk_widget_class_bind_template_child (widget_class, HuLeaderRow, score);
  gtk_widget_class_set_css_name (widget_class, "leader");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
}

static void
hu_leader_row_init (HuLeaderRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_climb (HuLeaderRow *self, guint places)
{
  g_autofree char *name =
    g_strdup_printf (ngettext ("Up %u place", "Up %u places", places), places);

  hu_fit_label_take_text (self->climb, g_strdup_printf ("▲\u00a0%u", places));
  hu_widget_set_accessible_name (GTK_WIDGET (self->climb), name);
}

HuLeaderRow *
hu_leader_row_new (const HuLeader *leader)
{
  HuLeaderRow *self = g_object_new (HU_TYPE_LEADER_ROW, NULL);
  const HuStanding *standing = &leader->standing;
  g_autofree char *name = hu_word_standing (leader->name, standing);

  self->standing = *standing;
  hu_fit_label_take_text (self->rank, hu_word_number (standing->rank));
  hu_fit_label_set_text (self->name, leader->name);
  hu_leader_row_count_up (self, 1);

  /* A fall is seen as the row slides, and is not pointed at. */
  if (standing->previous_rank > standing->rank)
    show_climb (self, standing->previous_rank - standing->rank);
  if (standing->streak >= MIN_SHOWN_STREAK)
    hu_fit_label_take_text (
      self->streak, g_strdup_printf (ngettext ("%u in a row", "%u in a row", standing->streak),
                                     standing->streak));

  hu_style_set_class (GTK_WIDGET (self), "first", standing->rank == 1 && standing->score > 0);
  hu_widget_set_accessible_name (GTK_WIDGET (self), name);
  return self;
}

void
hu_leader_row_count_up (HuLeaderRow *self, double progress)
{
  double from = self->standing.previous_score;

  hu_fit_label_take_text (
    self->score, hu_word_number ((guint) (from + (self->standing.score - from) * progress)));
}
