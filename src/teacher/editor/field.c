#include "teacher/editor/field.h"

#include <glib/gi18n.h>

#include "base/limits.h"
#include "widgets/widget.h"

void
hu_field_report_edit (GtkWidget *widget)
{
  gtk_widget_activate_action (widget, "form.edited", NULL);
}

GtkWidget *
hu_field_new_box (const HuField *field)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *title =
    g_object_new (GTK_TYPE_LABEL, "label", _ (field->title), "xalign", 0.0, "wrap", TRUE, NULL);

  gtk_widget_add_css_class (title, "heading");
  gtk_box_append (GTK_BOX (box), title);
  return box;
}

GtkWidget *
hu_field_new_entry (const char *text, const char *name)
{
  GtkWidget *entry =
    g_object_new (GTK_TYPE_ENTRY, "text", text != NULL ? text : "", "hexpand", TRUE, "width-chars",
                  6, "max-length", HU_MAX_OPTION_CHARACTERS, "enable-undo", FALSE, NULL);

  hu_widget_set_accessible_name (entry, name);
  g_signal_connect (entry, "changed", G_CALLBACK (hu_field_report_edit), NULL);
  return entry;
}
