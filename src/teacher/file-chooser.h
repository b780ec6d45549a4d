#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  HU_FILES_QUIZZES,
  HU_FILES_PICTURE,
  HU_FILES_AUDIO,
} HuFiles;

typedef void (*HuFileFunc) (GtkWidget *widget, GFile *file);

/* Calls @chosen for each file that the teacher picks, unless @widget's window goes first. */
void hu_file_chooser_open (GtkWidget *widget, HuFiles wanted, HuFileFunc chosen);

G_END_DECLS
