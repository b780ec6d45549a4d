#include "stage/parts/leader-list.h"

#include "stage/parts/leader-row.h"
#include "widgets/widget.h"

#define ROW_WIDTH 940
#define MAX_ROW_PITCH 98
#define GAP_SHARE 0.12

struct _HuLeaderList
{
  GtkWidget parent_instance;

  HuLeaderRow *rows[HU_N_LEADERS];
  guint old_places[HU_N_LEADERS];
  guint n_rows;
  double slid;
};

G_DEFINE_FINAL_TYPE (HuLeaderList, hu_leader_list, GTK_TYPE_WIDGET)

static void
hu_leader_list_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HuLeaderList *self = HU_LEADER_LIST (widget);
  int pitch = MIN (height / (int) MAX (self->n_rows, 1), MAX_ROW_PITCH);
  int left = (width - ROW_WIDTH) / 2;

  for (guint i = 0; i < self->n_rows; i++)
    {
      double place = self->old_places[i] * (1 - self->slid) + i * self->slid;

      /* Whole pixels let every frame reuse the same glyphs. */
      hu_widget_place (
        GTK_WIDGET (self->rows[i]),
        &GRAPHENE_RECT_INIT (left, (int) (place * pitch), ROW_WIDTH, pitch * (1 - GAP_SHARE)), 1);
    }
}

/* Backwards, so that a climbing row passes over the ones that it overtakes. */
static void
hu_leader_list_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HuLeaderList *self = HU_LEADER_LIST (widget);

  for (guint i = self->n_rows; i-- > 0;)
    gtk_widget_snapshot_child (widget, GTK_WIDGET (self->rows[i]), snapshot);
}

static void
hu_leader_list_dispose (GObject *object)
{
  hu_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (hu_leader_list_parent_class)->dispose (object);
}

static void
hu_leader_list_class_init (HuLeaderListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hu_leader_list_dispose;
  widget_class->size_allocate = hu_leader_list_size_allocate;
  widget_class->snapshot = hu_leader_list_snapshot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void
hu_leader_list_init (HuLeaderList *self)
{
  self->slid = 1;
}

/* Among these leaders only, and with ties in today's order, so that no two rows start together. */
static guint
find_old_place (const GArray *leaders, guint place)
{
  guint old_rank = g_array_index (leaders, HuLeader, place).standing.previous_rank;
  guint n_ahead = 0;

  for (guint i = 0; i < leaders->len; i++)
    {
      guint other_rank = g_array_index (leaders, HuLeader, i).standing.previous_rank;

      n_ahead += other_rank < old_rank || (other_rank == old_rank && i < place);
    }
  return n_ahead;
}

void
hu_leader_list_show (HuLeaderList *self, const GArray *leaders)
{
  g_assert (leaders->len <= HU_N_LEADERS);

  hu_widget_remove_children (GTK_WIDGET (self));
  self->n_rows = leaders->len;
  for (guint i = 0; i < leaders->len; i++)
    {
      self->rows[i] = hu_leader_row_new (&g_array_index (leaders, HuLeader, i));
      self->old_places[i] = find_old_place (leaders, i);
      gtk_widget_set_parent (GTK_WIDGET (self->rows[i]), GTK_WIDGET (self));
    }
}

void
hu_leader_list_set_progress (HuLeaderList *self, double counted, double slid)
{
  for (guint i = 0; i < self->n_rows; i++)
    hu_leader_row_count_up (self->rows[i], counted);

  if (slid != self->slid)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->slid = slid;
}
