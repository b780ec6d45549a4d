#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* What every container of our own needs, and GtkWidget leaves to it. */

void hu_widget_remove_children (GtkWidget *widget);

/* Allocates @child in @box, which is given left to right and mirrored where text runs the other
 * way. The child is drawn @scale times its own size. */
void hu_widget_place (GtkWidget *child, const graphene_rect_t *box, float scale);

void hu_widget_set_accessible_name (GtkWidget *widget, const char *name);

G_END_DECLS
