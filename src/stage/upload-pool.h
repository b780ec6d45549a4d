#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* On X11, the software renderer sends each frame through a pool of shared memory, which cairo
 * frees whenever it is empty, so every frame pays for fresh pages. Returns an image that keeps the
 * pool for as long as it lives, or NULL where there is no such pool. */
cairo_surface_t *hu_upload_pool_hold (GtkNative *native);

G_END_DECLS
