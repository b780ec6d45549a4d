/* One pick among several options. The answer is the option's index. */

#include <glib/gi18n.h>

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "quiz/fields.h"
#include "quiz/kinds/kinds.h"

typedef struct
{
  gboolean correct[HU_MAX_OPTIONS];
} Key;

static gboolean
is_correct (const HuQuestion *question, guint option)
{
  return ((const Key *) question->key)->correct[option];
}

static gboolean
mark_correct (HuQuestion *question, JsonNode *node)
{
  guint option;

  if (!hu_json_as_uint (node, question->n_options - 1, &option))
    return FALSE;

  ((Key *) question->key)->correct[option] = TRUE;
  return TRUE;
}

static gboolean
parse_key (HuQuestion *question, JsonNode *node)
{
  JsonArray *list;

  question->key = g_new0 (Key, 1);
  if (node == NULL || !JSON_NODE_HOLDS_ARRAY (node))
    return mark_correct (question, node);

  list = json_node_get_array (node);
  for (guint i = 0; i < json_array_get_length (list); i++)
    if (!mark_correct (question, json_array_get_element (list, i)))
      return FALSE;
  return json_array_get_length (list) > 0;
}

static gboolean
parse (HuQuestion *question, JsonObject *object, GError **error)
{
  if (!hu_field_read_options (object, question, error))
    return FALSE;

  return parse_key (question, hu_json_find (object, "correct")) ||
         hu_field_fail (error, "correct",
                        _("must list the right options, from 0 (the first) to %u (the last)"),
                           question->n_options - 1);
}

static void
write_solution (const HuQuestion *question, const HuOrder *order, GString *out)
{
  hu_json_begin_array (out, "correct");
  for (guint i = 0; i < question->n_options; i++)
    if (is_correct (question, order->option_at[i]))
      hu_json_add_int (out, NULL, i);
  hu_json_end_array (out);
}

static void
write_fields (const HuQuestion *question, GString *out)
{
  hu_field_write_options (question, hu_order_get_written (), out);
  write_solution (question, hu_order_get_written (), out);
}

static JsonNode *
parse_answer (const HuQuestion *question, const HuOrder *order, JsonNode *value)
{
  guint position;

  if (!hu_json_as_uint (value, question->n_options - 1, &position))
    return NULL;
  return json_node_init_int (json_node_alloc (), order->option_at[position]);
}

static void
write_answer (const HuOrder *order, JsonNode *answer, GString *out, const char *key)
{
  hu_json_add_int (out, key, hu_order_find (order, json_node_get_int (answer)));
}

static double
grade (const HuQuestion *question, JsonNode *answer)
{
  return is_correct (question, json_node_get_int (answer)) ? 1 : 0;
}

static GArray *
tally (const HuQuestion *question, const HuOrder *order, GPtrArray *answers)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (HuTallyRow));
  guint counts[HU_MAX_OPTIONS] = { 0 };

  for (guint i = 0; i < answers->len; i++)
    counts[json_node_get_int (answers->pdata[i])]++;

  for (guint i = 0; i < question->n_options; i++)
    {
      guint option = order->option_at[i];
      HuTallyRow row = { question->options[option], counts[option], is_correct (question, option) };

      g_array_append_val (rows, row);
    }
  return rows;
}

const HuKind hu_kind_choice = {
  .name = "choice",
  .can_shuffle = TRUE,
  .parse = parse,
  .write = write_fields,
  .write_prompt = hu_field_write_options,
  .write_solution = write_solution,
  .parse_answer = parse_answer,
  .write_answer = write_answer,
  .grade = grade,
  .tally = tally,
};
