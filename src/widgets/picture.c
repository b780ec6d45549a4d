/* The software renderer would scale a GtkPicture's texture anew for every frame of a fade. Here a
 * thread scales it once, to the very pixels that it covers, so that drawing is only a copy. */

#include "widgets/picture.h"

#include <glib/gi18n.h>
#include <math.h>

#include "widgets/bitmap.h"
#include "widgets/widget.h"

struct _HuPicture
{
  GtkWidget parent_instance;

  HuBitmap *bitmap;    /* (owned) (nullable) */
  GdkTexture *texture; /* (owned) (nullable) */
  gboolean is_scaling;
  graphene_rect_t drawn_at; /* in the screen's pixels */
};

G_DEFINE_FINAL_TYPE (HuPicture, hu_picture, GTK_TYPE_WIDGET)

static gboolean
locate (GtkWidget *widget, graphene_rect_t *pixels)
{
  float scale = (float) gtk_widget_get_scale_factor (widget);

  if (!gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_native (widget)), pixels))
    return FALSE;

  graphene_rect_scale (pixels, scale, scale, pixels);
  return pixels->size.width >= 1 && pixels->size.height >= 1;
}

static gboolean
has_size (GdkTexture *texture, int width, int height)
{
  return texture != NULL && gdk_texture_get_width (texture) == width &&
         gdk_texture_get_height (texture) == height;
}

static void
on_scaled (GObject *bitmap, GAsyncResult *result, gpointer data)
{
  g_autoptr (HuPicture) self = data;

  g_clear_object (&self->texture);
  self->texture = hu_bitmap_scale_finish (HU_BITMAP (bitmap), result);
  self->is_scaling = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self), self->texture != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ask_for_size (HuPicture *self, int width, int height)
{
  GdkTexture *latest = hu_bitmap_get_latest (self->bitmap);

  if (has_size (latest, width, height))
    g_set_object (&self->texture, latest);
  if (has_size (self->texture, width, height) || self->is_scaling)
    return;

  self->is_scaling = TRUE;
  hu_bitmap_scale_async (self->bitmap, width, height, on_scaled, g_object_ref (self));
}

/* The software renderer copies the whole of a texture node for each frame, even one that repaints
 * only the timer. A cairo node costs nothing while it is outside the repainted area. */
static void
append_pixels (GtkSnapshot *snapshot, GdkTexture *texture, const graphene_rect_t *box)
{
  int width = gdk_texture_get_width (texture);
  int height = gdk_texture_get_height (texture);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, box);

  gdk_texture_download (texture, cairo_image_surface_get_data (image),
                        cairo_image_surface_get_stride (image));
  cairo_surface_mark_dirty (image);

  cairo_translate (cr, box->origin.x, box->origin.y);
  cairo_scale (cr, box->size.width / (double) width, box->size.height / (double) height);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

static void
hu_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HuPicture *self = HU_PICTURE (widget);
  const graphene_rect_t *room = &self->drawn_at;
  float aspect, width, height, x, y, unit;

  if (!locate (widget, &self->drawn_at))
    return;

  aspect = (float) hu_picture_get_aspect (self);
  width = MAX (floorf (MIN (room->size.width, room->size.height * aspect)), 1);
  height = MAX (floorf (MIN (room->size.height, room->size.width / aspect)), 1);
  ask_for_size (self, (int) width, (int) height);
  if (self->texture == NULL)
    return;

  x = roundf (room->origin.x + (room->size.width - width) / 2) - room->origin.x;
  y = roundf (room->origin.y + (room->size.height - height) / 2) - room->origin.y;
  unit = (float) gtk_widget_get_width (widget) / room->size.width;
  append_pixels (snapshot, self->texture,
                 &GRAPHENE_RECT_INIT (x * unit, y * unit, width * unit, height * unit));
}

/* GTK does not redraw a widget whose ancestor has only been moved or scaled. */
static void
follow_pixels (GtkWidget *widget)
{
  graphene_rect_t pixels;

  if (locate (widget, &pixels) && !graphene_rect_equal (&pixels, &HU_PICTURE (widget)->drawn_at))
    gtk_widget_queue_draw (widget);
}

static GdkSurface *
get_surface (GtkWidget *widget)
{
  return gtk_native_get_surface (gtk_widget_get_native (widget));
}

static void
hu_picture_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (hu_picture_parent_class)->map (widget);

  g_signal_connect_object (get_surface (widget), "layout", G_CALLBACK (follow_pixels), widget,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
hu_picture_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (get_surface (widget), widget);

  GTK_WIDGET_CLASS (hu_picture_parent_class)->unmap (widget);
}

static void
hu_picture_finalize (GObject *object)
{
  HuPicture *self = HU_PICTURE (object);

  g_clear_object (&self->bitmap);
  g_clear_object (&self->texture);

  G_OBJECT_CLASS (hu_picture_parent_class)->finalize (object);
}

static void
hu_picture_class_init (HuPictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hu_picture_finalize;
  widget_class->map = hu_picture_map;
  widget_class->unmap = hu_picture_unmap;
  widget_class->snapshot = hu_picture_snapshot;

  gtk_widget_class_set_css_name (widget_class, "picture");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
hu_picture_init (HuPicture *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
hu_picture_load (HuPicture *self, GBytes *bytes, const char *alt)
{
  if (bytes == NULL || self->bitmap != NULL)
    return;

  self->bitmap = hu_bitmap_obtain (bytes);
  hu_widget_set_accessible_name (GTK_WIDGET (self), alt != NULL ? alt : _ ("Picture"));
  gtk_widget_set_visible (GTK_WIDGET (self), self->bitmap != NULL);
}

double
hu_picture_get_aspect (HuPicture *self)
{
  return hu_bitmap_get_aspect (self->bitmap);
}
