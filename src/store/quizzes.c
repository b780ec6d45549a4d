#include "store/quizzes.h"

#include <glib/gi18n.h>

#include "quiz/quiz-file.h"
#include "store/store-private.h"

static void
free_info (gpointer data)
{
  HuQuizInfo *info = data;

  g_free (info->title);
  g_free (info);
}

GPtrArray *
hu_store_list_quizzes (HuStore *self, GError **error)
{
  g_autoptr (GPtrArray) quizzes = g_ptr_array_new_with_free_func (free_info);
  g_autoptr (GError) failure = NULL;
  g_autoptr (HuStatement) row = hu_store_prepare (
    self, &failure,
    "SELECT id, title, n_questions, modified FROM quizzes ORDER BY modified DESC, id DESC", "");

  while (hu_statement_next (row, &failure))
    {
      HuQuizInfo *info = g_new (HuQuizInfo, 1);

      info->id = sqlite3_column_int64 (row, 0);
      info->title = g_strdup (hu_statement_get_text (row, 1));
      info->n_questions = sqlite3_column_int (row, 2);
      info->modified = sqlite3_column_int64 (row, 3);
      g_ptr_array_add (quizzes, info);
    }

  return hu_store_pass_on (&failure, error) ? g_steal_pointer (&quizzes) : NULL;
}

HuQuiz *
hu_store_load_quiz (HuStore *self, gint64 id, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (HuStatement) row =
    hu_store_prepare (self, &failure, "SELECT content FROM quizzes WHERE id = ?", "x", id);

  if (hu_statement_next (row, &failure))
    return hu_statement_get_quiz (row, 0, error);

  if (hu_store_pass_on (&failure, error))
    g_set_error (error, HU_STORE_ERROR, HU_STORE_ERROR_NOT_FOUND,
                 _("The library has no quiz %lld"), (long long) id);
  return NULL;
}

HuQuiz *
hu_statement_get_quiz (HuStatement *statement, int column, GError **error)
{
  const char *content = hu_statement_get_text (statement, column);

  return hu_quiz_file_read (content, strlen (content), "", error);
}

static gint64
add_quiz (HuStore *self, const HuQuiz *quiz, GError **error)
{
  g_autofree char *content = hu_quiz_file_write (quiz);
  g_autoptr (GError) failure = NULL;
  g_autoptr (HuStatement) same =
    hu_store_prepare (self, &failure, "SELECT id FROM quizzes WHERE title = ? AND content = ?",
                      "ss", quiz->title, content);

  if (hu_statement_next (same, &failure))
    return sqlite3_column_int64 (same, 0);

  if (!hu_store_pass_on (&failure, error) ||
      !hu_statement_run (
        hu_store_prepare (self, error,
                          "INSERT INTO quizzes (title, n_questions, modified, content)"
                          " VALUES (?, ?, unixepoch(), ?)",
                          "sus", quiz->title, quiz->questions->len, content),
        error))
    return 0;
  return hu_store_get_last_id (self);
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
