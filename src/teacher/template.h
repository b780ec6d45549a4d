#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Gives a class the template ui/teacher/@name.ui. */
void hu_teacher_set_template (GtkWidgetClass *widget_class, const char *name);

G_END_DECLS
