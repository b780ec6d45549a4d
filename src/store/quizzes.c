#include "store/quizzes.h"

#include <glib/gi18n.h>

#include "base/json-writer.h"
#include "base/typed-text.h"
#include "store/media.h"
#include "store/store-private.h"

static void
free_info (gpointer data)
{
  HuQuizInfo *info = data;

  g_free (info->title);
  g_free (info->tags);
  g_free (info);
}

static char *
write_words (const char *search)
{
  g_autofree char *folded = hu_typed_text_fold (search, TRUE);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);
  GString *json = g_string_new (NULL);

  hu_json_begin_array (json, NULL);
  for (char **word = words; *word != NULL; word++)
    hu_json_add_string (json, NULL, *word);
  hu_json_end_array (json);
  return g_string_free (json, FALSE);
}

GPtrArray *
hu_store_search_quizzes (HuStore *self, const char *search, gboolean binned, GError **error)
{
  g_autoptr (GPtrArray) quizzes = g_ptr_array_new_with_free_func (free_info);
  g_autoptr (GError) failure = NULL;
  g_autofree char *words = write_words (search);
  g_autoptr (HuStatement) row =
    hu_store_prepare (self, &failure,
                      "SELECT id, title, tags, n_questions, n_unfinished, modified FROM quizzes q"
                      " WHERE binned = ? AND NOT EXISTS (SELECT 1 FROM json_each(?) word"
                      "  WHERE NOT instr(q.search, word.value) AND NOT EXISTS"
                      "  (SELECT 1 FROM questions WHERE quiz = q.id AND instr(search, word.value)))"
                      " ORDER BY modified DESC, id DESC",
                      "is", binned, words);

  while (hu_statement_next (row, &failure))
    {
      HuQuizInfo *info = g_new (HuQuizInfo, 1);

      info->id = sqlite3_column_int64 (row, 0);
      info->title = g_strdup (hu_statement_get_text (row, 1));
      info->tags = g_strdup (hu_statement_get_text (row, 2));
      info->n_questions = sqlite3_column_int (row, 3);
      info->n_unfinished = sqlite3_column_int (row, 4);
      info->modified = sqlite3_column_int64 (row, 5);
      info->binned = binned;
      g_ptr_array_add (quizzes, info);
    }

  return hu_store_pass_on (&failure, error) ? g_steal_pointer (&quizzes) : NULL;
}

GPtrArray *
hu_store_list_quizzes (HuStore *self, GError **error)
{
  return hu_store_search_quizzes (self, "", FALSE, error);
}

HuDraft *
hu_store_load_draft (HuStore *self, gint64 id, GError **error)
{
  g_autoptr (HuDraft) draft = NULL;
  g_autoptr (GError) failure = NULL;
  g_autoptr (HuStatement) row =
    hu_store_prepare (self, &failure,
                      "SELECT title, tags, content FROM quizzes LEFT JOIN questions ON quiz = id"
                      " WHERE id = ? ORDER BY position",
                      "x", id);

  while (hu_statement_next (row, &failure))
    {
      if (draft == NULL)
        draft = hu_draft_new (hu_statement_get_text (row, 0), hu_statement_get_text (row, 1));
      if (sqlite3_column_type (row, 2) != SQLITE_NULL)
        g_ptr_array_add (draft->questions, g_strdup (hu_statement_get_text (row, 2)));
    }

  if (failure == NULL && draft == NULL)
    g_set_error (&failure, HU_STORE_ERROR, HU_STORE_ERROR_NOT_FOUND,
                 _ ("The library has no quiz %lld"), (long long) id);
  return hu_store_pass_on (&failure, error) ? g_steal_pointer (&draft) : NULL;
}

HuQuiz *
hu_store_load_quiz (HuStore *self, gint64 id, GError **error)
{
  g_autoptr (HuDraft) draft = hu_store_load_draft (self, id, error);
  g_autoptr (HuQuiz) quiz = draft != NULL ? hu_draft_to_quiz (draft, 0, NULL, error) : NULL;

  return quiz != NULL && hu_store_load_media (self, quiz, error) ? g_steal_pointer (&quiz) : NULL;
}

static gint64
add_draft (HuStore *self, HuDraft *draft, GError **error)
{
  HuRevision whole = { .part = draft, .n_questions = draft->questions->len };

  if (!hu_statement_run (hu_store_prepare (self, error, "INSERT INTO quizzes DEFAULT VALUES", ""),
                         error))
    return 0;

  whole.quiz = hu_store_get_last_id (self);
  return hu_store_write_revision (self, &whole, error) ? whole.quiz : 0;
}

gint64
hu_store_add_draft (HuStore *self, HuDraft *draft, GError **error)
{
  gint64 id = hu_store_begin_write (self, error) ? add_draft (self, draft, error) : 0;

  return hu_store_end (self, id != 0, error) ? id : 0;
}

static gboolean
has_questions (HuStore *self, gint64 id, const GPtrArray *questions)
{
  g_autoptr (HuDraft) stored = hu_store_load_draft (self, id, NULL);
  gboolean same = stored != NULL && stored->questions->len == questions->len;

  for (guint i = 0; same && i < questions->len; i++)
    same = g_str_equal (stored->questions->pdata[i], questions->pdata[i]);
  return same;
}

static gint64
add_quiz (HuStore *self, const HuQuiz *quiz, GError **error)
{
  g_autoptr (HuDraft) draft = hu_draft_new_from_quiz (quiz);
  g_autoptr (GError) failure = NULL;
  g_autoptr (HuStatement) namesake = hu_store_prepare (
    self, &failure, "SELECT id FROM quizzes WHERE title = ? AND NOT binned", "s", quiz->title);

  while (hu_statement_next (namesake, &failure))
    if (has_questions (self, sqlite3_column_int64 (namesake, 0), draft->questions))
      return sqlite3_column_int64 (namesake, 0);

  if (!hu_store_pass_on (&failure, error) || !hu_store_write_media (self, quiz, error))
    return 0;
  return add_draft (self, draft, error);
}

gint64
hu_store_add_quiz (HuStore *self, const HuQuiz *quiz, GError **error)
{
  gint64 id = hu_store_begin_write (self, error) ? add_quiz (self, quiz, error) : 0;

  return hu_store_end (self, id != 0, error) ? id : 0;
}

static gboolean
check_never_used (HuStore *self, gboolean *never_used, GError **error)
{
  g_autoptr (HuStatement) row = hu_store_prepare (
    self, error, "SELECT count(*) FROM sqlite_sequence WHERE name = 'quizzes'", "");

  if (!hu_statement_next (row, error))
    return FALSE;

  *never_used = sqlite3_column_int (row, 0) == 0;
  return TRUE;
}

gboolean
hu_store_add_samples (HuStore *self, GPtrArray *quizzes, GError **error)
{
  gboolean never_used;
  gboolean added;

  /* Two programs may both get past this, but add_quiz() adds nothing twice. */
  if (!check_never_used (self, &never_used, error))
    return FALSE;
  if (!never_used)
    return TRUE;

  added = hu_store_begin_write (self, error);
  for (guint i = quizzes->len; added && i > 0; i--)
    added = add_quiz (self, quizzes->pdata[i - 1], error) != 0;
  return hu_store_end (self, added, error);
}

gboolean
hu_store_bin_quiz (HuStore *self, gint64 id, gboolean binned, GError **error)
{
  HuStatement *update =
    hu_store_prepare (self, error, "UPDATE quizzes SET binned = ? WHERE id = ?", "ix", binned, id);

  return hu_statement_run (update, error);
}

gboolean
hu_store_delete_quiz (HuStore *self, gint64 id, GError **error)
{
  return hu_statement_run (
    hu_store_prepare (self, error, "DELETE FROM quizzes WHERE id = ?", "x", id), error);
}

gboolean
hu_store_empty_bin (HuStore *self, GError **error)
{
  return hu_statement_run (hu_store_prepare (self, error, "DELETE FROM quizzes WHERE binned", ""),
                           error) &&
         hu_store_drop_unused_media (self, error);
}
