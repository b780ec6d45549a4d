#include "teacher/entry-row.h"

#include <glib/gi18n.h>

#include "teacher/template.h"
#include "widgets/style.h"
#include "widgets/widget.h"

struct _HuEntryRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *text;
  GtkLabel *count;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (HuEntryRow, hu_entry_row, GTK_TYPE_LIST_BOX_ROW)

static void
hu_entry_row_class_init (HuEntryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  hu_teacher_set_template (widget_class, "entry-row");
  gtk_widget_class_bind_template_child (widget_class, HuEntryRow, text);
  gtk_widget_class_bind_template_child (widget_class, HuEntryRow, count);
  gtk_widget_class_bind_template_child (widget_class, HuEntryRow, button);
}

static void
hu_entry_row_init (HuEntryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
hu_entry_row_show (HuEntryRow *self, const HuEntry *entry)
{
  g_autofree char *count =
    g_strdup_printf (ngettext ("%'u answer", "%'u answers", entry->count), entry->count);
  g_autofree char *name =
    g_strdup_printf (entry->struck ? _ ("Put back “%s”") : _ ("Strike out “%s”"), entry->text);

  gtk_label_set_text (self->text, entry->text);
  gtk_label_set_text (self->count, count);
  hu_style_set_class (GTK_WIDGET (self->text), "struck", entry->struck);

  gtk_button_set_label (self->button, entry->struck ? _ ("Put Back") : _ ("Strike Out"));
  /* GTK names a button after its label, which would be the same on every row. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->button),
                                 GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  hu_widget_set_accessible_name (GTK_WIDGET (self->button), name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->button), "s", entry->text);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button),
                                  entry->struck ? "entries.unstrike" : "entries.strike");
}
