#pragma once

#include "teacher/library-filter.h"
#include "teacher/library-view.h"

G_BEGIN_DECLS

struct _HuLibraryView
{
  AdwBin parent_instance;

  HuClassroom *classroom;    /* (owned) */
  HuLibrary *library;        /* (owned) */
  GCancellable *cancellable; /* (owned) */
  gboolean admitting;
  gint64 doomed; /* the quiz that the teacher is being asked about deleting, or 0 for the bin */

  AdwToastOverlay *toasts;
  HuLibraryFilter *filter;
  GtkStack *pages;
  GtkWidget *list;
  GtkSliceListModel *slice;
  AdwStatusPage *error_page;
  GtkWidget *empty_bin;
  GtkDropTarget *drop_target;
};

/* library-view.c. The text is plain. */
AdwToast *hu_library_view_new_toast (const char *text);

/* library-actions.c */
void hu_library_view_install_actions (GtkWidgetClass *widget_class);

G_END_DECLS
