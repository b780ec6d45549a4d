#include "store/media.h"

#include "store/store-private.h"

gboolean
hu_store_add_media (HuStore *self, const HuAttachment *attachment, GError **error)
{
  HuStatement *insert =
    hu_store_prepare (self, error, "INSERT OR IGNORE INTO media VALUES (?, ?, ?)", "sbb",
                      attachment->id, attachment->small, attachment->full);

  return hu_statement_run (insert, error);
}

gboolean
hu_store_write_media (HuStore *self, const HuQuiz *quiz, GError **error)
{
  for (guint i = 0; i < quiz->questions->len; i++)
    {
      g_autoptr (GPtrArray) attachments = hu_question_list_attachments (quiz->questions->pdata[i]);

      for (guint j = 0; j < attachments->len; j++)
        {
          const HuAttachment *attachment = attachments->pdata[j];

          if (attachment->id != NULL && attachment->full != NULL &&
              !hu_store_add_media (self, attachment, error))
            return FALSE;
        }
    }
  return TRUE;
}

static GBytes *
get_bytes (HuStatement *row, int column)
{
  gconstpointer data = sqlite3_column_blob (row, column);

  return data != NULL ? g_bytes_new (data, sqlite3_column_bytes (row, column)) : NULL;
}

gboolean
hu_store_load_attachment (HuStore *self, HuAttachment *attachment, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (HuStatement) row = hu_store_prepare (
    self, &failure, "SELECT small, full FROM media WHERE id = ?", "s", attachment->id);

  if (attachment->full == NULL && hu_statement_next (row, &failure))
    {
      attachment->small = get_bytes (row, 0);
      attachment->full = get_bytes (row, 1);
    }
  return hu_store_pass_on (&failure, error);
}

gboolean
hu_store_load_media (HuStore *self, HuQuiz *quiz, GError **error)
{
  for (guint i = 0; i < quiz->questions->len; i++)
    {
      g_autoptr (GPtrArray) attachments = hu_question_list_attachments (quiz->questions->pdata[i]);

      for (guint j = 0; j < attachments->len; j++)
        if (!hu_store_load_attachment (self, attachments->pdata[j], error))
          return FALSE;
    }
  return TRUE;
}

gboolean
hu_store_drop_unused_media (HuStore *self, GError **error)
{
  return hu_store_execute (self,
                           "DELETE FROM media WHERE id NOT IN (SELECT atom FROM"
                           " (SELECT content FROM questions UNION ALL SELECT content FROM "
                           "game_quizzes), json_tree(content)"
                           " WHERE instr(content, '\"id\"') AND key = 'id' AND atom NOT NULL)",
                           error);
}
