#include "formats/quiz-loader.h"

#include <glib/gi18n.h>

#include "formats/media.h"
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
static GBytes *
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
  return count == 0 ? g_byte_array_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}

GBytes *
hu_file_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE,
                                                  G_FILE_QUERY_INFO_NONE, cancellable, error);

  if (info == NULL || !check_size (g_file_info_get_size (info), error))
    return NULL;
  return read_bounded (file, cancellable, error);
}

static char *
get_default_title (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  char *title = g_filename_display_name (name != NULL ? name : "");
  char *extension = strrchr (title, '.');

  if (extension != NULL && extension != title)
    *extension = '\0';
  return title;
}

static gboolean
prepare_attachments (HuQuestion *question, GError **error)
{
  g_autoptr (GPtrArray) attachments = hu_question_list_attachments (question);

  for (guint i = 0; i < attachments->len; i++)
    {
      HuAttachment *attachment = attachments->pdata[i];

      if (attachment->full == NULL)
        {
          g_set_error_literal (error, HU_QUIZ_ERROR, HU_QUIZ_ERROR_INVALID,
                               _ ("a picture or audio clip has no “data”"));
          return FALSE;
        }
      if (!hu_media_prepare (attachment, error))
        return FALSE;
    }
  return TRUE;
}

HuQuiz *
hu_quiz_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = hu_file_load (file, cancellable, error);
  g_autofree char *title = get_default_title (file);
  g_autoptr (HuQuiz) quiz = NULL;

  if (bytes != NULL)
    quiz = hu_quiz_file_read (g_bytes_get_size (bytes) > 0 ? g_bytes_get_data (bytes, NULL) : "",
                              g_bytes_get_size (bytes), title, error);

  for (guint i = 0; quiz != NULL && i < quiz->questions->len; i++)
    if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
        !prepare_attachments (quiz->questions->pdata[i], error))
      {
        g_prefix_error (error, _ ("Question %u: "), i + 1);
        return NULL;
      }
  return g_steal_pointer (&quiz);
}
