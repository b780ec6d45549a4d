#pragma once

#include <gtk/gtk.h>

#include "store/store.h"

G_BEGIN_DECLS

/* A question as the stage would show it, drawn by the stage's own scenes. */
#define HU_TYPE_PREVIEW (hu_preview_get_type ())
G_DECLARE_FINAL_TYPE (HuPreview, hu_preview, HU, PREVIEW, GtkWidget)

/* It follows at the next pause in typing. */
void hu_preview_show (HuPreview *self, HuStore *store, const char *json);

G_END_DECLS
