#include "widgets/column-layout.h"

#include <math.h>

#include "widgets/widget.h"

struct _HuColumnLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (HuColumnLayout, hu_column_layout, GTK_TYPE_LAYOUT_MANAGER)

static GtkSizeRequestMode
hu_column_layout_get_request_mode (GtkLayoutManager *layout, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hu_column_layout_measure (GtkLayoutManager *layout,
                          GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  gboolean adds_up = orientation == GTK_ORIENTATION_VERTICAL;

  *minimum = *natural = 0;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int least, most;

      gtk_widget_measure (child, orientation, adds_up ? for_size : -1, &least, &most, NULL, NULL);
      *minimum = adds_up ? *minimum + least : MAX (*minimum, least);
      *natural = adds_up ? *natural + most : MAX (*natural, most);
    }
}

static gboolean
expands (GtkWidget *child)
{
  return gtk_widget_compute_expand (child, GTK_ORIENTATION_VERTICAL);
}

static void
hu_column_layout_allocate (GtkLayoutManager *layout,
                           GtkWidget *widget,
                           int width,
                           int height,
                           int baseline)
{
  int minimum, natural;
  int n_expanding = 0;
  double share = 1;
  int y = 0;

  hu_column_layout_measure (layout, widget, GTK_ORIENTATION_VERTICAL, width, &minimum, &natural,
                            NULL, NULL);
  if (natural > MAX (height, minimum))
    share = (double) MAX (height - minimum, 0) / (natural - minimum);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    n_expanding += expands (child);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int least, most, size;

      if (!gtk_widget_should_layout (child))
        continue;

      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &least, &most, NULL, NULL);
      size = least + (int) floor ((most - least) * share);
      if (n_expanding > 0 && expands (child))
        size += MAX (height - natural, 0) / n_expanding;

      hu_widget_place (child, &GRAPHENE_RECT_INIT (0, y, width, size), 1);
      y += size;
    }
}

static void
hu_column_layout_class_init (HuColumnLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = hu_column_layout_get_request_mode;
  layout_class->measure = hu_column_layout_measure;
  layout_class->allocate = hu_column_layout_allocate;
}

static void
hu_column_layout_init (HuColumnLayout *self)
{
}
