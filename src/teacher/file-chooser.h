#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef void (*HuFileFunc) (GtkWidget *widget, GFile *file);

/* Calls @chosen for each quiz file that the teacher picks, unless @widget's window goes first. */
void hu_file_chooser_open (GtkWidget *widget, HuFileFunc chosen);

G_END_DECLS
