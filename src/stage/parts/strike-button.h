#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* An empty button that takes a player's typed @entry off the stage. */
GtkWidget *hu_strike_button_new (const char *entry);

G_END_DECLS
