#include "quiz/draft.h"

#include <glib/gi18n.h>

#include "base/json-reader.h"
#include "base/name.h"
#include "quiz/quiz-file.h"

HuDraft *
hu_draft_new (const char *title, const char *tags)
{
  HuDraft *self = g_new (HuDraft, 1);

  *self = (HuDraft){ g_strdup (title), g_strdup (tags), g_ptr_array_new_with_free_func (g_free) };
  return self;
}

HuDraft *
hu_draft_new_from_quiz (const HuQuiz *quiz)
{
  HuDraft *self = hu_draft_new (quiz->title, "");

  for (guint i = 0; i < quiz->questions->len; i++)
    {
      GString *json = g_string_new (NULL);

      hu_question_write (quiz->questions->pdata[i], json);
      g_ptr_array_add (self->questions, g_string_free (json, FALSE));
    }
  return self;
}

void
hu_draft_free (HuDraft *self)
{
  g_free (self->title);
  g_free (self->tags);
  g_ptr_array_unref (self->questions);
  g_free (self);
}

HuQuiz *
hu_draft_to_quiz (const HuDraft *self, guint first, guint *unfinished, GError **error)
{
  g_autoptr (HuQuiz) quiz = hu_quiz_new (self->title);

  for (guint i = first; i < self->questions->len; i++)
    {
      g_autoptr (JsonObject) object = hu_draft_read_question (self->questions->pdata[i]);
      HuQuestion *question = hu_question_parse (object, error);

      if (question == NULL)
        {
          g_prefix_error (error, _ ("Question %u: "), i + 1);
          if (unfinished != NULL)
            *unfinished = i;
          return NULL;
        }
      g_ptr_array_add (quiz->questions, question);
    }

  if (quiz->questions->len > 0)
    return g_steal_pointer (&quiz);

  g_set_error_literal (error, HU_QUIZ_ERROR, HU_QUIZ_ERROR_INVALID,
                       _ ("The quiz has no questions"));
  return NULL;
}

JsonObject *
hu_draft_read_question (const char *json)
{
  g_autoptr (JsonNode) node = hu_json_read (json, strlen (json), HU_MAX_FILE_DEPTH, NULL);

  return node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_dup_object (node)
                                                       : json_object_new ();
}

const char *
hu_draft_get_text (JsonObject *question)
{
  const char *text = hu_json_as_string (hu_json_find (question, "text"));

  return text != NULL ? text : "";
}

GStrv
hu_draft_split_tags (const char *tags)
{
  g_auto (GStrv) parts = g_strsplit (tags, ",", -1);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (char **part = parts; *part != NULL; part++)
    if (*g_strstrip (*part) != '\0' && g_hash_table_add (seen, hu_name_to_key (*part)))
      g_strv_builder_add (builder, *part);
  return g_strv_builder_end (builder);
}
