#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Adds a style sheet to the default display, above the theme. */
void hu_style_load (const char *resource_path);

/* The widget's CSS color. */
GdkRGBA hu_style_get_color (GtkWidget *widget);

void hu_style_set_class (GtkWidget *widget, const char *css_class, gboolean present);

G_END_DECLS
