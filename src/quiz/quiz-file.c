#include "quiz/quiz-file.h"

#include <glib/gi18n.h>

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "quiz/fields.h"

#define FORMAT 1

G_DEFINE_QUARK (hu - quiz - error - quark, hu_quiz_error)

static gboolean
check_format (JsonObject *object, GError **error)
{
  JsonNode *node = hu_json_find (object, "format");
  guint format = FORMAT;

  if (node != NULL && (!hu_json_as_uint (node, G_MAXUINT, &format) || format == 0))
    return hu_field_fail (error, "format", _ ("must be the number %u"), FORMAT);

  if (format > FORMAT)
    g_set_error (error, HU_QUIZ_ERROR, HU_QUIZ_ERROR_TOO_NEW,
                 _ ("This quiz is in format %u, which needs a newer version of Hands Up"), format);
  return format <= FORMAT;
}

static HuQuestion *
read_question (JsonNode *node, GError **error)
{
  if (JSON_NODE_HOLDS_OBJECT (node))
    return hu_question_parse (json_node_get_object (node), error);

  g_set_error_literal (error, HU_QUIZ_ERROR, HU_QUIZ_ERROR_INVALID,
                       _ ("it must be an object in curly brackets"));
  return NULL;
}

static gboolean
read_questions (HuQuiz *quiz, JsonNode *node, GError **error)
{
  JsonArray *list = hu_json_as_array (node);
  guint length = list != NULL ? json_array_get_length (list) : 0;

  if (length == 0 || length > HU_MAX_QUESTIONS)
    return hu_field_fail (error, "questions", _ ("must be a list of 1 to %u questions"),
                          HU_MAX_QUESTIONS);

  for (guint i = 0; i < length; i++)
    {
      HuQuestion *question = read_question (json_array_get_element (list, i), error);

      if (question == NULL)
        {
          g_prefix_error (error, _ ("Question %u: "), i + 1);
          return FALSE;
        }
      g_ptr_array_add (quiz->questions, question);
    }
  return TRUE;
}

HuQuiz *
hu_quiz_file_read (const char *text, gsize length, const char *default_title, GError **error)
{
  g_autoptr (JsonNode) root = hu_json_read (text, length, HU_MAX_FILE_DEPTH, error);
  g_autoptr (HuQuiz) quiz = NULL;
  g_autofree char *title = NULL;
  JsonObject *object;

  if (root == NULL)
    return NULL;

  if (!JSON_NODE_HOLDS_OBJECT (root))
    {
      g_set_error_literal (
        error, HU_QUIZ_ERROR, HU_QUIZ_ERROR_INVALID,
        _ ("A quiz must be an object in curly brackets, with “questions” in it"));
      return NULL;
    }

  object = json_node_get_object (root);
  if (!check_format (object, error) ||
      !hu_field_read_text (object, "title", HU_MAX_TITLE_CHARACTERS, &title, error))
    return NULL;

  /* The default is cut to the limit, or the quiz could be written but not read back. */
  if (title == NULL)
    title = g_utf8_substring (default_title, 0,
                              MIN (g_utf8_strlen (default_title, -1), HU_MAX_TITLE_CHARACTERS));

  quiz = hu_quiz_new (title);
  if (!read_questions (quiz, hu_json_find (object, "questions"), error))
    return NULL;
  return g_steal_pointer (&quiz);
}

char *
hu_quiz_file_write (const HuQuiz *quiz)
{
  GString *out = g_string_new (NULL);

  hu_json_begin_object (out, NULL);
  hu_json_add_int (out, "format", FORMAT);
  hu_json_add_string (out, "title", quiz->title);
  hu_json_begin_array (out, "questions");
  for (guint i = 0; i < quiz->questions->len; i++)
    hu_question_write (quiz->questions->pdata[i], out);
  hu_json_end_array (out);
  hu_json_end_object (out);
  return g_string_free (out, FALSE);
}
