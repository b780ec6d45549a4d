#pragma once

#include <gtk/gtk.h>

#include "store/store.h"

G_BEGIN_DECLS

/* Prepares and stores a picture or audio clip in another thread. @source is a GFile or a
 * GdkTexture. The result is its id. */
void hu_media_import_async (HuStore *store,
                            GObject *source,
                            gboolean is_audio,
                            GAsyncReadyCallback callback,
                            gpointer data);
char *hu_media_import_finish (GAsyncResult *result, GError **error);

G_END_DECLS
