#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A picture's pixels, decoded once for all who show it, and never on the main thread. */
#define HU_TYPE_BITMAP (hu_bitmap_get_type ())
G_DECLARE_FINAL_TYPE (HuBitmap, hu_bitmap, HU, BITMAP, GObject)

/* A new reference, to the same bitmap for equal @bytes for as long as anyone holds it. NULL if they
 * do not even begin like a picture. */
HuBitmap *hu_bitmap_obtain (GBytes *bytes);

double hu_bitmap_get_aspect (HuBitmap *self);

/* The texture is NULL if the bytes turn out to be damaged. */
void hu_bitmap_scale_async (HuBitmap *self,
                            int width,
                            int height,
                            GAsyncReadyCallback callback,
                            gpointer data);
GdkTexture *hu_bitmap_scale_finish (HuBitmap *self, GAsyncResult *result);
/* What scaling gave last, or NULL. */
GdkTexture *hu_bitmap_get_latest (HuBitmap *self);

G_END_DECLS
