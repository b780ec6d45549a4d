#include <gdk-pixbuf/gdk-pixbuf.h>

#include "formats/media.h"

static GByteArray *
new_picture (int width, int height, const char *format)
{
  g_autoptr (GdkPixbuf) pixels =
    gdk_pixbuf_new (GDK_COLORSPACE_RGB, g_str_equal (format, "png"), 8, width, height);
  char *data;
  gsize size;

  gdk_pixbuf_fill (pixels, 0);
  g_assert_true (gdk_pixbuf_save_to_buffer (pixels, &data, &size, format, NULL, NULL));
  return g_byte_array_new_take ((guint8 *) data, size);
}

static HuAttachment *
prepare (gconstpointer data, gsize size, gboolean is_audio, GError **error)
{
  g_autoptr (HuAttachment) attachment = g_new0 (HuAttachment, 1);

  attachment->is_audio = is_audio;
  attachment->full = g_bytes_new (data, size);
  return hu_media_prepare (attachment, error) ? g_steal_pointer (&attachment) : NULL;
}

static GdkPixbuf *
assert_size (GBytes *bytes, int width, int height)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  GdkPixbuf *picture = gdk_pixbuf_new_from_stream (stream, NULL, NULL);

  g_assert_cmpint (gdk_pixbuf_get_width (picture), ==, width);
  g_assert_cmpint (gdk_pixbuf_get_height (picture), ==, height);
  return picture;
}

static void
test_upright_scaled_and_stripped (void)
{
  /* The start of a JPEG whose Exif says "turn it a quarter", and which has a comment. */
  static const char header[] =
    "\xff\xd8\xff\xe1\0\x22"
    "Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"
    "\xff\xfe\0\x08Secret";
  g_autoptr (GByteArray) photo = g_byte_array_remove_range (new_picture (2400, 1200, "jpeg"), 0, 2);
  g_autoptr (HuAttachment) attachment = NULL;
  gconstpointer data;
  gsize size;

  g_byte_array_prepend (photo, (const guint8 *) header, sizeof header - 1);
  attachment = prepare (photo->data, photo->len, FALSE, NULL);
  g_object_unref (assert_size (attachment->full, 960, 1920));
  g_object_unref (assert_size (attachment->small, 320, 640));

  data = g_bytes_get_data (attachment->full, &size);
  g_assert_null (memmem (data, size, "Secret", 6));
  g_assert_null (memmem (data, size, "Exif", 4));
}

static void
test_small_and_transparent (void)
{
  g_autoptr (GByteArray) diagram = new_picture (30, 20, "png");
  g_autoptr (HuAttachment) attachment = prepare (diagram->data, diagram->len, FALSE, NULL);
  g_autoptr (GdkPixbuf) picture = assert_size (attachment->full, 30, 20);

  g_assert_cmpuint (gdk_pixbuf_read_pixels (picture)[0], ==, 255);
}

static void
assert_refused (gconstpointer data, gsize size, gboolean is_audio, GIOErrorEnum code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (prepare (data, size, is_audio, &error));
  g_assert_error (error, G_IO_ERROR, (int) code);
}

static void
test_refusals (void)
{
  g_autoptr (GByteArray) jpeg = new_picture (800, 600, "jpeg");
  g_autoptr (GByteArray) png = new_picture (800, 600, "png");
  guint8 *frame = memmem (jpeg->data, jpeg->len, "\xff\xc0", 2);
  const char *svg = "<svg xmlns='http://www.w3.org/2000/svg'/>";
  const char *playlist = "#EXTM3U\nhttp://127.0.0.1/a.mp3\n";

  assert_refused (jpeg->data, jpeg->len / 2, FALSE, G_IO_ERROR_INVALID_DATA);
  assert_refused (png->data, png->len / 2, FALSE, G_IO_ERROR_INVALID_DATA);
  assert_refused ("", 0, FALSE, G_IO_ERROR_NOT_SUPPORTED);
  assert_refused (svg, strlen (svg), FALSE, G_IO_ERROR_NOT_SUPPORTED);
  assert_refused (playlist, strlen (playlist), TRUE, G_IO_ERROR_NOT_SUPPORTED);
  assert_refused (png->data, png->len, TRUE, G_IO_ERROR_NOT_SUPPORTED);

  /* The high bytes of its height and width, which makes it 8,000 pixels a side. */
  frame[5] = frame[7] = 0x1f;
  assert_refused (jpeg->data, jpeg->len, FALSE, G_IO_ERROR_MESSAGE_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/formats/media/upright-scaled-and-stripped", test_upright_scaled_and_stripped);
  g_test_add_func ("/formats/media/small-and-transparent", test_small_and_transparent);
  g_test_add_func ("/formats/media/refusals", test_refusals);

  return g_test_run ();
}
