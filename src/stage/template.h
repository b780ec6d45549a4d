#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Gives the class the template ui/stage/@name.ui. */
void hu_template_set (GtkWidgetClass *widget_class, const char *name);

G_END_DECLS
