#include "teacher/alert.h"

#include <glib/gi18n.h>

#include "widgets/confirm.h"

void
hu_alert (gpointer widget, const char *heading, const GError *error)
{
  const HuChoice close = { "close", _ ("_Close") };

  hu_confirm (GTK_WINDOW (gtk_widget_get_root (widget)), heading, error->message, &close, 1, NULL,
              NULL);
}
