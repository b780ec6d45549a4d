#include "stage/parts/strike-button.h"

#include <glib/gi18n.h>

#include "widgets/widget.h"

GtkWidget *
hu_strike_button_new (const char *entry)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
  g_autofree char *name = g_strdup_printf (_ ("Strike out “%s”"), entry);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", entry);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.strike");
  gtk_widget_add_css_class (button, "strike");
  hu_widget_set_accessible_name (button, name);
  return button;
}
