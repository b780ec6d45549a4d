#pragma once

#include "teacher/quiz-item.h"

G_BEGIN_DECLS

/* The store's quizzes as a GListModel of HuQuizItem. It is empty until refreshed. */
#define HU_TYPE_LIBRARY (hu_library_get_type ())
G_DECLARE_FINAL_TYPE (HuLibrary, hu_library, HU, LIBRARY, GObject)

/* Which quizzes, in which order. All zeroes is everything outside the bin, newest first. */
typedef struct
{
  const char *search; /* (nullable) */
  const char *tag;    /* (nullable) */
  gboolean binned;
  gboolean by_title;
} HuLibraryQuery;

HuLibrary *hu_library_new (HuStore *store);

/* Catches up with the store, which other programs write to as well, and gives a new library its
 * samples. Items that have not changed stay, so a list keeps its place. */
gboolean hu_library_refresh (HuLibrary *self, const HuLibraryQuery *query, GError **error);

/* The tags in use outside the bin, sorted, as of the last refresh. */
const char *const *hu_library_get_tags (HuLibrary *self);

/* Reads and stores a quiz file in another thread. The result is the quiz's id, or 0. */
void hu_library_add_file_async (HuLibrary *self,
                                GFile *file,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer data);
gint64 hu_library_add_file_finish (HuLibrary *self, GAsyncResult *result, GError **error);

/* Returns the quiz's position, or G_MAXUINT. */
guint hu_library_find (HuLibrary *self, gint64 id);

G_END_DECLS
