/* The only user of GDK's X11 backend, which later versions of GTK deprecate. */

#include "stage/upload-pool.h"

#ifdef HAVE_X11

#include <cairo-xlib.h>
#include <gdk/x11/gdkx.h>

/* Cairo makes a pool several times as large as its first image. */
#define FRAME_WIDTH 1920
#define FRAME_HEIGHT 1080

cairo_surface_t *
hu_upload_pool_hold (GtkNative *native)
{
  GdkSurface *surface = gtk_native_get_surface (native);
  cairo_surface_t *screen, *image;
  Display *display;

  if (!GDK_IS_X11_SURFACE (surface) || !GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (native)))
    return NULL;

  display = GDK_SURFACE_XDISPLAY (surface);
  screen = cairo_xlib_surface_create (display, DefaultRootWindow (display),
                                      DefaultVisual (display, DefaultScreen (display)), 1, 1);
  image =
    cairo_surface_create_similar_image (screen, CAIRO_FORMAT_RGB24, FRAME_WIDTH, FRAME_HEIGHT);
  cairo_surface_destroy (screen);
  return image;
}

#else

cairo_surface_t *
hu_upload_pool_hold (GtkNative *native)
{
  return NULL;
}

#endif
