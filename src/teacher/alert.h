#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Shows the whole of @error in a dialog over the window that holds @widget. */
void hu_alert (gpointer widget, const char *heading, const GError *error);

G_END_DECLS
