#include "formats/media.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

#include "base/limits.h"

#define STAGE_PIXELS 1920
#define PHONE_PIXELS 640
#define JPEG_QUALITY "85"
#define JPEG_START_OF_SCAN 0xda
#define JPEG_END "\xff\xd9"
#define PNG_END "IEND\xae\x42\x60\x82"
#define WHITE 0xffffffff
#define SNIFFED_BYTES 4096

static char *
sniff (GBytes *bytes)
{
  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);

  return size > 0 ? g_content_type_guess (NULL, data, MIN (size, SNIFFED_BYTES), NULL)
                  : g_strdup ("");
}

gboolean
hu_media_is_audio (GBytes *bytes)
{
  g_autofree char *type = sniff (bytes);

  /* A playlist is called audio too, and would have the player fetch whatever it names. */
  return g_strv_contains ((const char *[]){ "audio/mpeg", "audio/mp4", "audio/aac", "audio/flac",
                                            "audio/x-wav", "audio/vnd.wave", "audio/ogg",
                                            "audio/x-vorbis+ogg", "audio/x-opus+ogg",
                                            "audio/x-flac+ogg", NULL },
                          type);
}

static void
fit (int *width, int *height, int longest)
{
  double scale = MIN (1, (double) longest / MAX (*width, *height));

  *width = MAX (1, (int) (*width * scale + 0.5));
  *height = MAX (1, (int) (*height * scale + 0.5));
}

/* A size of 0 stops the loader before it allocates anything. */
static void
on_size_known (GdkPixbufLoader *loader, int width, int height, gboolean *too_large)
{
  *too_large = (gint64) width * height > HU_MAX_PICTURE_MEGAPIXELS * G_GINT64_CONSTANT (1000000);
  fit (&width, &height, STAGE_PIXELS);
  gdk_pixbuf_loader_set_size (loader, *too_large ? 0 : width, *too_large ? 0 : height);
}

/* The loaders fill in a file that was cut short, and say nothing. A thumbnail in a JPEG's header
 * has an end marker of its own, so the header's segments are stepped over. */
static gboolean
is_cut_short (GBytes *bytes, const char *type)
{
  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);
  gsize at = 2;

  if (g_str_equal (type, "image/png"))
    return memmem (data, size, PNG_END, strlen (PNG_END)) == NULL;
  if (!g_str_equal (type, "image/jpeg"))
    return FALSE;

  while (at + 4 <= size && data[at] == 0xff && data[at + 1] != JPEG_START_OF_SCAN &&
         data[at + 1] != 0xff)
    at += 2 + (data[at + 2] << 8 | data[at + 3]);
  return at >= size || memmem (data + at, size - at, JPEG_END, strlen (JPEG_END)) == NULL;
}

static GdkPixbuf *
decode (GBytes *bytes, GError **error)
{
  const char *const types[] = { "image/png",  "image/jpeg", "image/gif",
                                "image/webp", "image/bmp",  NULL };
  g_autofree char *type = sniff (bytes);
  g_autoptr (GdkPixbufLoader) loader =
    g_strv_contains (types, type) ? gdk_pixbuf_loader_new_with_mime_type (type, NULL) : NULL;
  gboolean too_large = FALSE;
  gboolean whole;

  if (loader == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("This is no picture that can be read; save it as PNG or JPEG"));
      return NULL;
    }

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_known), &too_large);
  whole = gdk_pixbuf_loader_write_bytes (loader, bytes, NULL);
  whole = gdk_pixbuf_loader_close (loader, NULL) && whole && !is_cut_short (bytes, type);

  if (too_large)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                 _ ("The picture has more than %u megapixels"), HU_MAX_PICTURE_MEGAPIXELS);
  else if (!whole || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("The picture is damaged or incomplete"));
  else
    return gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  return NULL;
}

static GBytes *
save (GdkPixbuf *picture, const char *format, const char *quality)
{
  char *data = NULL;
  gsize size = 0;

  if (!gdk_pixbuf_save_to_buffer (picture, &data, &size, format, NULL,
                                  quality != NULL ? "quality" : NULL, quality, NULL))
    g_error ("GdkPixbuf cannot write %s", format);
  return g_bytes_new_take (data, size);
}

/* On white, since a transparent diagram's black lines would vanish on the dark stage. PNG keeps
 * diagrams sharp, and is chosen unless it is much larger, as it is for photographs. */
static GBytes *
encode (GdkPixbuf *source, int longest)
{
  int width = gdk_pixbuf_get_width (source);
  int height = gdk_pixbuf_get_height (source);
  g_autoptr (GdkPixbuf) picture = NULL;
  g_autoptr (GBytes) png = NULL;
  g_autoptr (GBytes) jpeg = NULL;

  fit (&width, &height, longest);
  picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  gdk_pixbuf_fill (picture, WHITE);
  gdk_pixbuf_composite (source, picture, 0, 0, width, height, 0, 0,
                        (double) width / gdk_pixbuf_get_width (source),
                        (double) height / gdk_pixbuf_get_height (source), GDK_INTERP_BILINEAR, 255);

  png = save (picture, "png", NULL);
  jpeg = save (picture, "jpeg", JPEG_QUALITY);
  return g_bytes_ref (g_bytes_get_size (png) <= 2 * g_bytes_get_size (jpeg) ? png : jpeg);
}

static gboolean
prepare_picture (HuAttachment *attachment, GError **error)
{
  g_autoptr (GdkPixbuf) picture = decode (attachment->full, error);

  if (picture == NULL)
    return FALSE;

  g_bytes_unref (attachment->full);
  attachment->full = encode (picture, STAGE_PIXELS);
  attachment->small = encode (picture, PHONE_PIXELS);
  return TRUE;
}

static gboolean
check_audio (GBytes *bytes, GError **error)
{
  if (!hu_media_is_audio (bytes))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("This is no audio that can be read; save it as MP3, Ogg, FLAC or WAV"));
  else if (g_bytes_get_size (bytes) > HU_MAX_AUDIO_MEGABYTES * (gsize) 1000000)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                 _ ("The audio clip is larger than %u MB"), HU_MAX_AUDIO_MEGABYTES);
  else
    return TRUE;
  return FALSE;
}

gboolean
hu_media_prepare (HuAttachment *attachment, GError **error)
{
  if (!(attachment->is_audio ? check_audio (attachment->full, error)
                             : prepare_picture (attachment, error)))
    return FALSE;

  attachment->id = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, attachment->full);
  return TRUE;
}
