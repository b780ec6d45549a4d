#include "teacher/editor/question-json.h"

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "quiz/draft.h"
#include "quiz/kind.h"

char *
hu_question_json_write (JsonObject *question)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), question);

  return hu_json_write (node);
}

char *
hu_question_json_new_like (const char *model)
{
  const char *const kept[] = { "kind", "seconds", "weight" };
  g_autoptr (JsonObject) old = hu_draft_read_question (model != NULL ? model : "{}");
  g_autoptr (JsonObject) question = json_object_new ();

  json_object_set_string_member (question, "kind", hu_kind_list ()[0]->name);
  for (guint i = 0; i < G_N_ELEMENTS (kept); i++)
    if (hu_json_find (old, kept[i]) != NULL)
      json_object_set_member (question, kept[i], json_node_copy (hu_json_find (old, kept[i])));
  return hu_question_json_write (question);
}

char *
hu_question_json_with_number (const char *json, const char *key, guint value)
{
  g_autoptr (JsonObject) question = hu_draft_read_question (json);

  json_object_set_int_member (question, key, value);
  return hu_question_json_write (question);
}

char *
hu_question_json_to_clipboard (const char *const *questions)
{
  g_autofree char *list = g_strjoinv (",\n", (GStrv) questions);

  return g_strdup_printf ("{\"questions\":[\n%s\n]}\n", list);
}

/* A finished question is written afresh, since the form knows only the one spelling of each field.
 */
static char *
tidy (JsonObject *object)
{
  g_autoptr (HuQuestion) question = hu_question_parse (object, NULL);
  GString *json;

  if (question == NULL)
    return hu_question_json_write (object);

  json = g_string_new (NULL);
  hu_question_write (question, json);
  return g_string_free (json, FALSE);
}

GStrv
hu_question_json_from_clipboard (const char *text)
{
  g_autoptr (JsonNode) root = hu_json_read (text, strlen (text), HU_MAX_FILE_DEPTH, NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  JsonArray *list = NULL;

  if (root != NULL && JSON_NODE_HOLDS_OBJECT (root))
    list = hu_json_as_array (hu_json_find (json_node_get_object (root), "questions"));
  if (list == NULL || json_array_get_length (list) == 0)
    return NULL;

  for (guint i = 0; i < json_array_get_length (list); i++)
    {
      JsonNode *node = json_array_get_element (list, i);
      g_autofree char *json =
        JSON_NODE_HOLDS_OBJECT (node) ? tidy (json_node_get_object (node)) : NULL;

      if (json == NULL)
        return NULL;
      g_strv_builder_add (builder, json);
    }
  return g_strv_builder_end (builder);
}
