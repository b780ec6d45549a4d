#include "quiz/fields.h"

#include <glib/gi18n.h>

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "quiz/quiz-file.h"

static HuQuizError
get_error_code (const char *field)
{
  if (g_str_equal (field, "options") || g_str_equal (field, "pairs"))
    return HU_QUIZ_ERROR_BAD_OPTIONS;
  if (g_str_equal (field, "tolerance") || g_str_equal (field, "decoys"))
    return HU_QUIZ_ERROR_BAD_DETAIL;
  if (g_str_equal (field, "correct"))
    return HU_QUIZ_ERROR_BAD_KEY;
  return g_str_equal (field, "text") ? HU_QUIZ_ERROR_BAD_TEXT : HU_QUIZ_ERROR_INVALID;
}

gboolean
hu_field_fail (GError **error, const char *field, const char *format, ...)
{
  g_autofree char *fault = NULL;
  va_list arguments;

  va_start (arguments, format);
  fault = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* Translators: the name of a field in the quiz file, then what is wrong with it. */
  g_set_error (error, HU_QUIZ_ERROR, get_error_code (field), _ ("“%s” %s"), field, fault);
  return FALSE;
}

/* People leave the quotes off an option such as 42, and a whole number has only one spelling. */
static char *
dup_text (JsonNode *node)
{
  if (json_node_get_value_type (node) == G_TYPE_INT64)
    return g_strdup_printf ("%" G_GINT64_FORMAT, json_node_get_int (node));
  return g_strdup (hu_json_as_string (node));
}

static gboolean
is_blank (const char *text)
{
  while (g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return *text == '\0';
}

gboolean
hu_field_read_text (JsonObject *object,
                    const char *field,
                    guint max_characters,
                    char **value,
                    GError **error)
{
  JsonNode *node = hu_json_find (object, field);
  g_autofree char *text = NULL;

  if (node == NULL)
    return TRUE;

  text = dup_text (node);
  if (text == NULL)
    return hu_field_fail (error, field, _ ("must be text in quotes"));
  if (g_utf8_strlen (g_strstrip (text), -1) > max_characters)
    return hu_field_fail (error, field, _ ("is longer than %u characters"), max_characters);

  if (!is_blank (text))
    *value = g_steal_pointer (&text);
  return TRUE;
}

gboolean
hu_field_read_uint (JsonObject *object, const char *field, guint max, guint *value, GError **error)
{
  JsonNode *node = hu_json_find (object, field);

  return node == NULL || hu_json_as_uint (node, max, value) ||
         hu_field_fail (error, field, _ ("must be a whole number from 0 to %u, without quotes"),
                        max);
}

static gboolean
check_item (char *text, const char *field, guint number, GError **error)
{
  if (text == NULL)
    return hu_field_fail (error, field, _ ("needs text in quotes as item %u"), number);
  if (is_blank (g_strstrip (text)))
    return hu_field_fail (error, field, _ ("has nothing in item %u"), number);
  if (g_utf8_strlen (text, -1) > HU_MAX_OPTION_CHARACTERS)
    return hu_field_fail (error, field, _ ("has more than %u characters in item %u"),
                          HU_MAX_OPTION_CHARACTERS, number);
  return TRUE;
}

GStrv
hu_field_read_texts (JsonNode *node,
                     const char *field,
                     guint min_length,
                     guint max_length,
                     GError **error)
{
  JsonArray *list = hu_json_as_array (node);
  guint length = list != NULL ? json_array_get_length (list) : node != NULL;
  g_auto (GStrv) texts = NULL;

  if (length < min_length || length > max_length)
    {
      hu_field_fail (error, field, _ ("must be a list of %u to %u texts"), min_length, max_length);
      return NULL;
    }

  texts = g_new0 (char *, length + 1);
  for (guint i = 0; i < length; i++)
    {
      texts[i] = dup_text (list != NULL ? json_array_get_element (list, i) : node);
      if (!check_item (texts[i], field, i + 1, error))
        return NULL;
    }
  return g_steal_pointer (&texts);
}

void
hu_field_write_texts (const char *field, GStrv texts, GString *out)
{
  hu_json_begin_array (out, field);
  for (; *texts != NULL; texts++)
    hu_json_add_string (out, NULL, *texts);
  hu_json_end_array (out);
}

gboolean
hu_field_read_options (JsonObject *object, guint max_length, HuQuestion *question, GError **error)
{
  question->options = hu_field_read_texts (hu_json_find (object, "options"), "options",
                                           HU_MIN_OPTIONS, max_length, error);
  if (question->options != NULL)
    question->n_options = g_strv_length (question->options);
  return question->options != NULL;
}

void
hu_field_write_options (const HuQuestion *question, const HuOrder *order, GString *out)
{
  hu_json_begin_array (out, "options");
  for (guint i = 0; i < question->n_options; i++)
    hu_json_add_string (out, NULL, question->options[order->option_at[i]]);
  hu_json_end_array (out);
}
