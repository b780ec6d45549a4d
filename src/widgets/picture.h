#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The whole of a PNG or JPEG, as large as fits, in the middle of whatever room it is given; it asks
 * for none. It hides itself while it has nothing to show. */
#define HU_TYPE_PICTURE (hu_picture_get_type ())
G_DECLARE_FINAL_TYPE (HuPicture, hu_picture, HU, PICTURE, GtkWidget)

/* Only the first call with @bytes counts. Either may be NULL. Returns at once: the pixels follow
 * from a thread. */
void hu_picture_load (HuPicture *self, GBytes *bytes, const char *alt);

/* Width over height, for a visible picture. */
double hu_picture_get_aspect (HuPicture *self);

G_END_DECLS
