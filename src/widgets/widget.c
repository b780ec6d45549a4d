#include "widgets/widget.h"

#include <math.h>

void
hu_widget_remove_children (GtkWidget *widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    gtk_widget_unparent (child);
}

void
hu_widget_place (GtkWidget *child, const graphene_rect_t *box, float scale)
{
  GtkWidget *parent = gtk_widget_get_parent (child);
  graphene_point_t origin = box->origin;
  int min_width, min_height;
  int width = (int) roundf (box->size.width / scale);
  int height = (int) roundf (box->size.height / scale);

  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    origin.x = (float) gtk_widget_get_width (parent) - origin.x - box->size.width;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &min_width, NULL, NULL, NULL);
  width = MAX (width, min_width);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &min_height, NULL, NULL, NULL);
  gtk_widget_allocate (child, width, MAX (height, min_height), -1,
                       gsk_transform_scale (gsk_transform_translate (NULL, &origin), scale, scale));
}

void
hu_widget_set_accessible_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}
