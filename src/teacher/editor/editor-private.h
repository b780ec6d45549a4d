#pragma once

#include "teacher/editor/document.h"
#include "teacher/editor/editor.h"
#include "teacher/editor/form.h"
#include "teacher/editor/preview.h"

G_BEGIN_DECLS

struct _HuEditor
{
  AdwApplicationWindow parent_instance;

  HuClassroom *classroom; /* (owned) */
  HuDocument *document;   /* (owned) */
  guint current;          /* the question in the form */
  gboolean is_new;
  gboolean closing;
  gboolean updating; /* the widgets are being changed by the editor, not by the teacher */

  AdwToastOverlay *toasts;
  GtkLabel *trouble;
  GtkEditable *title;
  GtkEditable *tags;
  HuPreview *preview;
  GtkListView *list;
  GtkMultiSelection *selection;
  GtkStack *pages;
  HuForm *form;
  GtkLabel *selected_count;
  GtkSpinButton *shared_seconds;
  GtkDropDown *shared_weight;
};

/* editor.c. The selection is never empty. */
GtkBitset *hu_editor_dup_selection (HuEditor *self);
void hu_editor_select (HuEditor *self, GtkBitset *selected);
void hu_editor_select_one (HuEditor *self, guint position);
HuStore *hu_editor_get_store (HuEditor *self);
void hu_editor_tell (HuEditor *self, const char *text);

/* editor-actions.c */
void hu_editor_install_actions (GtkWidgetClass *widget_class);

G_END_DECLS
