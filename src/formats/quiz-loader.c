#include "formats/quiz-loader.h"

#include <glib/gi18n.h>

#include "quiz/quiz-file.h"

#define CHUNK_BYTES 65536

static gboolean
check_size (guint64 size, GError **error)
{
  g_autofree char *limit = NULL;

  if (size <= HU_MAX_FILE_BYTES)
    return TRUE;

  limit = g_format_size (HU_MAX_FILE_BYTES);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE, _ ("The file is larger than %s"),
               limit);
  return FALSE;
}

/* A pipe has no size to check beforehand, so the limit is also kept while reading. */
static GByteArray *
read_bounded (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  gssize count = 1;

  while (stream != NULL && count > 0 && check_size (bytes->len, error))
    {
      guint length = bytes->len;

      g_byte_array_set_size (bytes, length + CHUNK_BYTES);
      count = g_input_stream_read (G_INPUT_STREAM (stream), bytes->data + length, CHUNK_BYTES,
                                   cancellable, error);
      g_byte_array_set_size (bytes, length + MAX (count, 0));
    }
  return count == 0 ? g_steal_pointer (&bytes) : NULL;
}

static char *
get_default_title (GFileInfo *info)
{
  char *title = g_strdup (g_file_info_get_display_name (info));
  char *extension = strrchr (title, '.');

  if (extension != NULL && extension != title)
    *extension = '\0';
  return title;
}

HuQuiz *
hu_quiz_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInfo) info = NULL;
  g_autoptr (GByteArray) bytes = NULL;
  g_autofree char *title = NULL;

  info = g_file_query_info (
    file, G_FILE_ATTRIBUTE_STANDARD_SIZE "," G_FILE_ATTRIBUTE_STANDARD_DISPLAY_NAME,
    G_FILE_QUERY_INFO_NONE, cancellable, error);
  if (info == NULL || !check_size (g_file_info_get_size (info), error))
    return NULL;

  bytes = read_bounded (file, cancellable, error);
  if (bytes == NULL)
    return NULL;

  title = get_default_title (info);
  return hu_quiz_file_read ((const char *) bytes->data, bytes->len, title, error);
}
