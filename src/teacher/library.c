#include "teacher/library.h"

#include "base/name.h"
#include "formats/quiz-loader.h"
#include "teacher/samples.h"

struct _HuLibrary
{
  GObject parent_instance;

  HuStore *store;   /* (owned) */
  GPtrArray *items; /* (owned) (element-type HuQuizItem) */
  GPtrArray *tags;  /* (owned) (element-type utf8): ends with NULL */
};

typedef struct
{
  GFile *file;  /* (owned) */
  char *folder; /* (owned) */
  gint64 id;
} Addition;

static GType
get_item_type (GListModel *model)
{
  return HU_TYPE_QUIZ_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return HU_LIBRARY (model)->items->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GPtrArray *items = HU_LIBRARY (model)->items;

  return position < items->len ? g_object_ref (items->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (HuLibrary,
                               hu_library,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

/* Replaces only what lies between the unchanged start and the unchanged end. */
static void
replace_items (HuLibrary *self, GPtrArray *infos)
{
  GPtrArray *items = self->items;
  guint start = 0;
  guint old_end = items->len;
  guint new_end = infos->len;

  while (start < MIN (old_end, new_end) &&
         hu_quiz_item_matches (items->pdata[start], infos->pdata[start]))
    start++;

  while (start < MIN (old_end, new_end) &&
         hu_quiz_item_matches (items->pdata[old_end - 1], infos->pdata[new_end - 1]))
    {
      old_end--;
      new_end--;
    }

  if (start == old_end && start == new_end)
    return;

  g_ptr_array_remove_range (items, start, old_end - start);
  for (guint i = start; i < new_end; i++)
    g_ptr_array_insert (items, (int) i, hu_quiz_item_new (infos->pdata[i]));
  g_list_model_items_changed (G_LIST_MODEL (self), start, old_end - start, new_end - start);
}

static GPtrArray *
list_quizzes (HuStore *store, GError **error)
{
  g_autoptr (GPtrArray) infos = hu_store_list_quizzes (store, error);
  g_autoptr (GPtrArray) samples = NULL;

  if (infos == NULL || infos->len > 0)
    return g_steal_pointer (&infos);

  samples = hu_samples_load ();
  return hu_store_add_samples (store, samples, error) ? hu_store_list_quizzes (store, error) : NULL;
}

static void
addition_free (Addition *addition)
{
  g_object_unref (addition->file);
  g_free (addition->folder);
  g_free (addition);
}

static void
add_file_in_thread (GTask *task, gpointer library, gpointer data, GCancellable *cancellable)
{
  Addition *addition = data;
  GError *error = NULL;
  g_autoptr (HuQuiz) quiz = hu_quiz_load (addition->file, cancellable, &error);
  /* A connection serves one thread, so this one opens its own. */
  g_autoptr (HuStore) store = quiz != NULL ? hu_store_open (addition->folder, &error) : NULL;

  if (store != NULL)
    addition->id = hu_store_add_quiz (store, quiz, &error);

  if (addition->id != 0)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
hu_library_finalize (GObject *object)
{
  HuLibrary *self = HU_LIBRARY (object);

  g_ptr_array_unref (self->items);
  g_ptr_array_unref (self->tags);
  g_object_unref (self->store);

  G_OBJECT_CLASS (hu_library_parent_class)->finalize (object);
}

static void
hu_library_class_init (HuLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hu_library_finalize;
}

static void
hu_library_init (HuLibrary *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
  self->tags = g_ptr_array_new_null_terminated (1, g_free, TRUE);
}

HuLibrary *
hu_library_new (HuStore *store)
{
  HuLibrary *self = g_object_new (HU_TYPE_LIBRARY, NULL);

  self->store = g_object_ref (store);
  return self;
}

static int
compare_tags (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (*(char *const *) a, *(char *const *) b);
}

static void
collect_tags (HuLibrary *self, GPtrArray *infos)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_ptr_array_set_size (self->tags, 0);
  for (guint i = 0; i < infos->len; i++)
    {
      g_auto (GStrv) tags = hu_draft_split_tags (((const HuQuizInfo *) infos->pdata[i])->tags);

      for (char **tag = tags; *tag != NULL; tag++)
        if (g_hash_table_add (seen, hu_name_to_key (*tag)))
          g_ptr_array_add (self->tags, g_strdup (*tag));
    }
  g_ptr_array_sort (self->tags, compare_tags);
}

static gboolean
has_tag (const HuQuizInfo *info, const char *wanted)
{
  g_auto (GStrv) tags = hu_draft_split_tags (info->tags);

  for (char **tag = tags; *tag != NULL; tag++)
    if (hu_name_equal (*tag, wanted))
      return TRUE;
  return FALSE;
}

static int
compare_titles (gconstpointer a, gconstpointer b, gpointer keys)
{
  return strcmp (g_hash_table_lookup (keys, *(gconstpointer const *) a),
                 g_hash_table_lookup (keys, *(gconstpointer const *) b));
}

/* As file names are sorted, so that "Unit 2" comes before "Unit 10". */
static void
sort_by_title (GPtrArray *infos)
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  for (guint i = 0; i < infos->len; i++)
    {
      g_autofree char *title = g_utf8_casefold (((const HuQuizInfo *) infos->pdata[i])->title, -1);

      g_hash_table_insert (keys, infos->pdata[i], g_utf8_collate_key_for_filename (title, -1));
    }
  g_ptr_array_sort_with_data (infos, compare_titles, keys);
}

gboolean
hu_library_refresh (HuLibrary *self, const HuLibraryQuery *query, GError **error)
{
  g_autoptr (GPtrArray) all = list_quizzes (self->store, error);
  g_autoptr (GPtrArray) found = NULL;

  if (all != NULL)
    found = hu_store_search_quizzes (self->store, query->search != NULL ? query->search : "",
                                     query->binned, error);
  if (found == NULL)
    return FALSE;

  for (guint i = found->len; query->tag != NULL && i > 0; i--)
    if (!has_tag (found->pdata[i - 1], query->tag))
      g_ptr_array_remove_index (found, i - 1);
  if (query->by_title)
    sort_by_title (found);

  collect_tags (self, all);
  replace_items (self, found);
  return TRUE;
}

const char *const *
hu_library_get_tags (HuLibrary *self)
{
  return (const char *const *) self->tags->pdata;
}

void
hu_library_add_file_async (HuLibrary *self,
                           GFile *file,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);
  Addition *addition = g_new0 (Addition, 1);

  addition->file = g_object_ref (file);
  addition->folder = g_strdup (hu_store_get_folder (self->store));

  g_task_set_source_tag (task, hu_library_add_file_async);
  g_task_set_task_data (task, addition, (GDestroyNotify) addition_free);
  g_task_run_in_thread (task, add_file_in_thread);
}

gint64
hu_library_add_file_finish (HuLibrary *self, GAsyncResult *result, GError **error)
{
  Addition *addition = g_task_get_task_data (G_TASK (result));

  return g_task_propagate_boolean (G_TASK (result), error) ? addition->id : 0;
}

guint
hu_library_find (HuLibrary *self, gint64 id)
{
  for (guint i = 0; i < self->items->len; i++)
    {
      if (hu_quiz_item_get_info (self->items->pdata[i])->id == id)
        return i;
    }
  return G_MAXUINT;
}
