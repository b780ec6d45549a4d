#pragma once

#include <adwaita.h>

#include "teacher/classroom.h"

G_BEGIN_DECLS

/* The quizzes, and the ways to find, add, change and play one. Files may be dropped on it. */
#define HU_TYPE_LIBRARY_VIEW (hu_library_view_get_type ())
G_DECLARE_FINAL_TYPE (HuLibraryView, hu_library_view, HU, LIBRARY_VIEW, AdwBin)

GtkWidget *hu_library_view_new (HuClassroom *classroom);

void hu_library_view_refresh (HuLibraryView *self);
void hu_library_view_focus_search (HuLibraryView *self);
void hu_library_view_choose_file (HuLibraryView *self);
void hu_library_view_add_file (HuLibraryView *self, GFile *file);

G_END_DECLS
