/* True or false, always shown in that order. The answer is a JSON boolean. */

#include <glib/gi18n.h>

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "quiz/fields.h"
#include "quiz/kinds/kinds.h"

static gboolean
is_true (const HuQuestion *question)
{
  return *(const gboolean *) question->key;
}

static gboolean
parse (HuQuestion *question, JsonObject *object, GError **error)
{
  char *labels[] = { _ ("True"), _ ("False"), NULL };

  question->options = g_strdupv (labels);
  question->n_options = g_strv_length (labels);
  question->key = g_new0 (gboolean, 1);

  return hu_json_as_boolean (hu_json_find (object, "correct"), question->key) ||
         hu_field_fail (error, "correct", _ ("must be true or false, without quotes"));
}

static void
write_fields (const HuQuestion *question, GString *out)
{
  hu_json_add_boolean (out, "correct", is_true (question));
}

static void
write_solution (const HuQuestion *question, const HuOrder *order, GString *out)
{
  write_fields (question, out);
}

static JsonNode *
parse_answer (const HuQuestion *question, const HuOrder *order, JsonNode *value)
{
  gboolean picked;

  if (!hu_json_as_boolean (value, &picked))
    return NULL;
  return json_node_init_boolean (json_node_alloc (), picked);
}

static void
write_answer (const HuOrder *order, JsonNode *answer, GString *out, const char *key)
{
  hu_json_add_boolean (out, key, json_node_get_boolean (answer));
}

static double
grade (const HuQuestion *question, JsonNode *answer)
{
  return json_node_get_boolean (answer) == is_true (question) ? 1 : 0;
}

static GArray *
tally (const HuQuestion *question, const HuOrder *order, GPtrArray *answers)
{
  GArray *rows = hu_tally_new ();

  hu_tally_add (rows, question->options[0])->correct = is_true (question);
  hu_tally_add (rows, question->options[1])->correct = !is_true (question);
  for (guint i = 0; i < answers->len; i++)
    hu_tally_get (rows, json_node_get_boolean (answers->pdata[i]) ? 0 : 1)->count++;
  return rows;
}

const HuKind hu_kind_boolean = {
  .name = "boolean",
  .free_key = g_free,
  .parse = parse,
  .write = write_fields,
  .write_prompt = hu_field_write_options,
  .write_solution = write_solution,
  .parse_answer = parse_answer,
  .write_answer = write_answer,
  .grade = grade,
  .tally = tally,
};
