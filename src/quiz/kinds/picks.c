#include "quiz/kinds/picks.h"

#include <glib/gi18n.h>

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "quiz/fields.h"

static gboolean
mark (HuQuestion *question, JsonNode *node)
{
  guint option;

  if (!hu_json_as_uint (node, question->n_options - 1, &option))
    return FALSE;

  ((gboolean *) question->key)[option] = TRUE;
  return TRUE;
}

static gboolean
parse_marks (HuQuestion *question, JsonNode *node)
{
  JsonArray *list = hu_json_as_array (node);

  question->key = g_new0 (gboolean, question->n_options);
  if (list == NULL)
    return mark (question, node);

  for (guint i = 0; i < json_array_get_length (list); i++)
    if (!mark (question, json_array_get_element (list, i)))
      return FALSE;
  return json_array_get_length (list) > 0;
}

gboolean
hu_picks_parse_marked (HuQuestion *question, JsonObject *object, GError **error)
{
  if (!hu_field_read_options (object, HU_MAX_OPTIONS, question, error))
    return FALSE;

  return parse_marks (question, hu_json_find (object, "correct")) ||
         hu_field_fail (error, "correct",
                        _ ("must list the right options, from 0 (the first) to %u (the last)"),
                        question->n_options - 1);
}

gboolean
hu_picks_is_marked (const HuQuestion *question, guint option)
{
  return question->key != NULL && ((const gboolean *) question->key)[option];
}

void
hu_picks_write_marks (const HuQuestion *question, const HuOrder *order, GString *out)
{
  hu_json_begin_array (out, "correct");
  for (guint i = 0; i < question->n_options; i++)
    if (hu_picks_is_marked (question, order->option_at[i]))
      hu_json_add_int (out, NULL, i);
  hu_json_end_array (out);
}

void
hu_picks_write_options (const HuQuestion *question, GString *out)
{
  hu_field_write_texts ("options", question->options, out);
}

void
hu_picks_write_marked (const HuQuestion *question, GString *out)
{
  hu_picks_write_options (question, out);
  hu_picks_write_marks (question, hu_order_get_written (), out);
}

JsonNode *
hu_picks_parse_one (const HuQuestion *question, const HuOrder *order, JsonNode *value)
{
  guint position;

  if (!hu_json_as_uint (value, question->n_options - 1, &position))
    return NULL;
  return json_node_init_int (json_node_alloc (), order->option_at[position]);
}

void
hu_picks_write_one (const HuOrder *order, JsonNode *answer, GString *out, const char *key)
{
  hu_json_add_int (out, key, hu_order_find (order, json_node_get_int (answer)));
}

gboolean
hu_picks_parse (const HuQuestion *question, const HuOrder *order, JsonNode *value, HuPicks *picks)
{
  JsonArray *list = hu_json_as_array (value);

  picks->length = list != NULL ? json_array_get_length (list) : 0;
  if (picks->length == 0 || picks->length > HU_MAX_ITEMS)
    return FALSE;

  for (guint i = 0; i < picks->length; i++)
    {
      guint position;

      if (!hu_json_as_uint (json_array_get_element (list, i), question->n_options - 1, &position))
        return FALSE;
      picks->options[i] = order->option_at[position];
    }
  return TRUE;
}

gboolean
hu_picks_are_distinct (const HuPicks *picks)
{
  gboolean seen[HU_MAX_ITEMS] = { FALSE };

  for (guint i = 0; i < picks->length; i++)
    {
      if (seen[picks->options[i]])
        return FALSE;
      seen[picks->options[i]] = TRUE;
    }
  return TRUE;
}

void
hu_picks_write (const HuPicks *picks, const HuOrder *order, GString *out, const char *key)
{
  hu_json_begin_array (out, key);
  for (guint i = 0; i < picks->length; i++)
    hu_json_add_int (out, NULL, hu_order_find (order, picks->options[i]));
  hu_json_end_array (out);
}

void
hu_picks_write_several (const HuOrder *order, JsonNode *answer, GString *out, const char *key)
{
  HuPicks picks = hu_picks_from_answer (answer);

  hu_picks_write (&picks, order, out, key);
}

JsonNode *
hu_picks_to_answer (const HuPicks *picks)
{
  g_autoptr (JsonArray) list = json_array_sized_new (picks->length);

  for (guint i = 0; i < picks->length; i++)
    json_array_add_int_element (list, picks->options[i]);
  return json_node_init_array (json_node_alloc (), list);
}

HuPicks
hu_picks_from_answer (JsonNode *answer)
{
  JsonArray *list = hu_json_as_array (answer);
  HuPicks picks = { .length = list != NULL ? json_array_get_length (list) : 1 };

  for (guint i = 0; i < picks.length; i++)
    picks.options[i] = json_node_get_int (list != NULL ? json_array_get_element (list, i) : answer);
  return picks;
}

GArray *
hu_picks_tally (const HuQuestion *question, const HuOrder *order, GPtrArray *answers)
{
  GArray *rows = hu_tally_new ();

  for (guint i = 0; i < question->n_options; i++)
    hu_tally_add (rows, question->options[order->option_at[i]])->correct =
      hu_picks_is_marked (question, order->option_at[i]);

  for (guint i = 0; i < answers->len; i++)
    {
      HuPicks picks = hu_picks_from_answer (answers->pdata[i]);

      for (guint pick = 0; pick < picks.length; pick++)
        hu_tally_get (rows, hu_order_find (order, picks.options[pick]))->count++;
    }
  return rows;
}

double
hu_picks_grade_places (const HuQuestion *question, JsonNode *answer, HuPlaceFunc is_right)
{
  HuPicks picks = hu_picks_from_answer (answer);
  guint n_right = 0;

  for (guint place = 0; place < picks.length; place++)
    n_right += is_right (question, &picks, place);
  return (double) n_right / picks.length;
}

GArray *
hu_picks_tally_places (const HuQuestion *question,
                       GStrv labels,
                       GPtrArray *answers,
                       HuPlaceFunc is_right)
{
  GArray *rows = hu_tally_new ();

  for (; *labels != NULL; labels++)
    hu_tally_add (rows, *labels)->correct = TRUE;

  for (guint i = 0; i < answers->len; i++)
    {
      HuPicks picks = hu_picks_from_answer (answers->pdata[i]);

      for (guint place = 0; place < picks.length; place++)
        hu_tally_get (rows, place)->count += is_right (question, &picks, place);
    }
  return rows;
}
