#include "teacher/editor/media-import.h"

#include "formats/media.h"
#include "formats/quiz-loader.h"
#include "store/media.h"

typedef struct
{
  char *folder;    /* (owned) */
  GObject *source; /* (owned) */
  gboolean is_audio;
} Import;

static void
free_import (gpointer data)
{
  Import *import = data;

  g_free (import->folder);
  g_object_unref (import->source);
  g_free (import);
}

static void
import_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  const Import *import = data;
  g_autoptr (HuAttachment) attachment = g_new0 (HuAttachment, 1);
  g_autoptr (HuStore) store = NULL;
  GError *error = NULL;

  attachment->is_audio = import->is_audio;
  if (G_IS_FILE (import->source))
    attachment->full = hu_file_load (G_FILE (import->source), NULL, &error);
  else
    attachment->full = gdk_texture_save_to_png_bytes (GDK_TEXTURE (import->source));

  /* A connection serves one thread, so this one opens its own. */
  if (attachment->full != NULL && hu_media_prepare (attachment, &error))
    store = hu_store_open (import->folder, &error);

  if (store != NULL && hu_store_add_media (store, attachment, &error))
    g_task_return_pointer (task, g_strdup (attachment->id), g_free);
  else
    g_task_return_error (task, error);
}

void
hu_media_import_async (HuStore *store,
                       GObject *source,
                       gboolean is_audio,
                       GAsyncReadyCallback callback,
                       gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, data);
  Import *import = g_new (Import, 1);

  *import = (Import){ g_strdup (hu_store_get_folder (store)), g_object_ref (source), is_audio };
  g_task_set_task_data (task, import, free_import);
  g_task_run_in_thread (task, import_in_thread);
}

char *
hu_media_import_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
