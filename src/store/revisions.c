/* Writing a quiz's rows, with what is derived from them for listing and searching. */

#include "base/typed-text.h"
#include "store/store-private.h"

void
hu_revision_free (HuRevision *revision)
{
  hu_draft_free (revision->part);
  g_free (revision);
}

static gboolean
write_question (HuStore *self, gint64 quiz, guint position, const char *json, GError **error)
{
  g_autoptr (JsonObject) object = hu_draft_read_question (json);
  g_autoptr (HuQuestion) question = hu_question_parse (object, NULL);
  g_autofree char *search = hu_typed_text_fold (hu_draft_get_text (object), TRUE);
  HuStatement *statement =
    hu_store_prepare (self, error, "REPLACE INTO questions VALUES (?, ?, ?, ?, ?)", "xuiss", quiz,
                      position, question != NULL, search, json);

  return hu_statement_run (statement, error);
}

static gboolean
write_summary (HuStore *self, const HuRevision *revision, GError **error)
{
  const HuDraft *part = revision->part;
  g_autofree char *heading = g_strjoin (" ", part->title, part->tags, NULL);
  g_autofree char *search = hu_typed_text_fold (heading, TRUE);
  HuStatement *statement = hu_store_prepare (
    self, error,
    "UPDATE quizzes SET title = ?, tags = ?, search = ?, n_questions = ?,"
    " n_unfinished = (SELECT count(*) FROM questions WHERE quiz = id AND NOT finished),"
    " modified = unixepoch() WHERE id = ?",
    "sssux", part->title, part->tags, search, revision->n_questions, revision->quiz);

  return hu_statement_run (statement, error);
}

gboolean
hu_store_write_revision (HuStore *self, const HuRevision *revision, GError **error)
{
  const GPtrArray *questions = revision->part->questions;
  HuStatement *trim;

  for (guint i = 0; i < questions->len; i++)
    if (!write_question (self, revision->quiz, revision->first + i, questions->pdata[i], error))
      return FALSE;

  trim = hu_store_prepare (self, error, "DELETE FROM questions WHERE quiz = ? AND position >= ?",
                           "xu", revision->quiz, revision->n_questions);
  return hu_statement_run (trim, error) && write_summary (self, revision, error);
}
