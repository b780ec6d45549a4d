#include "widgets/bitmap.h"

#define HEADER_STEP 1024
/* Diagrams are drawn for paper: black lines on nothing would vanish on a dark stage. */
#define PAPER 0xffffff
#define CHECK_SIZE 8

struct _HuBitmap
{
  GObject parent_instance;

  GBytes *bytes; /* (owned) */
  double aspect;
  GdkTexture *latest; /* (owned) (nullable) */

  GMutex decoding;
  GdkPixbuf *pixels; /* (owned) (nullable): under @decoding */
};

/* Of GWeakRefs, because a thread may be the last to let go of a bitmap. */
static GSList *bitmaps;

G_DEFINE_FINAL_TYPE (HuBitmap, hu_bitmap, G_TYPE_OBJECT)

static void
hu_bitmap_finalize (GObject *object)
{
  HuBitmap *self = HU_BITMAP (object);

  g_bytes_unref (self->bytes);
  g_clear_object (&self->latest);
  g_clear_object (&self->pixels);
  g_mutex_clear (&self->decoding);

  G_OBJECT_CLASS (hu_bitmap_parent_class)->finalize (object);
}

static void
hu_bitmap_class_init (HuBitmapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hu_bitmap_finalize;
}

static void
hu_bitmap_init (HuBitmap *self)
{
  g_mutex_init (&self->decoding);
}

static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, double *aspect)
{
  *aspect = (double) width / MAX (height, 1);
  /* This tells the loader to go no further. */
  gdk_pixbuf_loader_set_size (loader, 0, 0);
}

/* From the header alone, so that nothing moves when the pixels arrive. 0 if there is none. */
static double
read_aspect (GBytes *bytes)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);
  double aspect = 0;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &aspect);
  for (gsize at = 0; at < size && aspect == 0; at += HEADER_STEP)
    if (!gdk_pixbuf_loader_write (loader, data + at, MIN (size - at, HEADER_STEP), NULL))
      break;
  gdk_pixbuf_loader_close (loader, NULL);
  return aspect;
}

static HuBitmap *
find_living (GBytes *bytes)
{
  for (GSList *link = bitmaps, *next; link != NULL; link = next)
    {
      g_autoptr (HuBitmap) bitmap = g_weak_ref_get (link->data);

      next = link->next;
      if (bitmap == NULL)
        {
          g_weak_ref_clear (link->data);
          g_free (link->data);
          bitmaps = g_slist_delete_link (bitmaps, link);
        }
      else if (g_bytes_equal (bitmap->bytes, bytes))
        return g_steal_pointer (&bitmap);
    }
  return NULL;
}

HuBitmap *
hu_bitmap_obtain (GBytes *bytes)
{
  HuBitmap *self = find_living (bytes);
  double aspect;

  if (self != NULL)
    return self;

  aspect = read_aspect (bytes);
  if (aspect == 0)
    return NULL;

  self = g_object_new (HU_TYPE_BITMAP, NULL);
  self->bytes = g_bytes_ref (bytes);
  self->aspect = aspect;
  bitmaps = g_slist_prepend (bitmaps, g_new0 (GWeakRef, 1));
  g_weak_ref_init (bitmaps->data, self);
  return self;
}

double
hu_bitmap_get_aspect (HuBitmap *self)
{
  return self->aspect;
}

static GdkPixbuf *
decode (HuBitmap *self)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (self->bytes);
  GdkPixbuf *pixels;

  g_mutex_lock (&self->decoding);
  if (self->pixels == NULL)
    self->pixels = gdk_pixbuf_new_from_stream (stream, NULL, NULL);
  pixels = self->pixels;
  g_mutex_unlock (&self->decoding);
  return pixels;
}

/* In cairo's own format, so that the main thread has nothing to convert. */
static GdkTexture *
new_texture (GdkPixbuf *pixels)
{
  g_autoptr (GdkTexture) plain = gdk_texture_new_for_pixbuf (pixels);
  g_autoptr (GBytes) bytes = NULL;
  int width = gdk_pixbuf_get_width (pixels);
  int height = gdk_pixbuf_get_height (pixels);
  gsize stride = (gsize) width * sizeof (guint32);
  guchar *data = g_malloc_n (height, stride);

  gdk_texture_download (plain, data, stride);
  bytes = g_bytes_new_take (data, height * stride);
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}

static void
scale_in_thread (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  const GtkRequisition *size = data;
  GdkPixbuf *pixels = decode (self);
  g_autoptr (GdkPixbuf) scaled = NULL;

  if (pixels != NULL)
    scaled = gdk_pixbuf_composite_color_simple (pixels, size->width, size->height,
                                                GDK_INTERP_BILINEAR, 255, CHECK_SIZE, PAPER, PAPER);
  g_task_return_pointer (task, scaled != NULL ? new_texture (scaled) : NULL, g_object_unref);
}

void
hu_bitmap_scale_async (HuBitmap *self,
                       int width,
                       int height,
                       GAsyncReadyCallback callback,
                       gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, data);
  GtkRequisition size = { width, height };

  g_task_set_task_data (task, g_memdup2 (&size, sizeof size), g_free);
  g_task_run_in_thread (task, scale_in_thread);
}

GdkTexture *
hu_bitmap_scale_finish (HuBitmap *self, GAsyncResult *result)
{
  GdkTexture *texture = g_task_propagate_pointer (G_TASK (result), NULL);

  g_set_object (&self->latest, texture);
  return texture;
}

GdkTexture *
hu_bitmap_get_latest (HuBitmap *self)
{
  return self->latest;
}
