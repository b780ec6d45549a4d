/* An option for each prompt. Equal right-hand sides are one option, and decoys come last. The key
 * is the right answer, as HuPicks. */

#include <glib/gi18n.h>

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "quiz/fields.h"
#include "quiz/kinds/kinds.h"
#include "quiz/kinds/picks.h"

static guint
add_option (HuQuestion *question, const char *text)
{
  for (guint i = 0; question->options[i] != NULL; i++)
    if (g_str_equal (question->options[i], text))
      return i;

  question->options[question->n_options] = g_strdup (text);
  return question->n_options++;
}

static gboolean
parse_pairs (HuQuestion *question, JsonArray *pairs, GError **error)
{
  HuPicks *key = question->key;

  key->length = pairs != NULL ? json_array_get_length (pairs) : 0;
  if (key->length < HU_MIN_OPTIONS || key->length > HU_MAX_ITEMS)
    return hu_field_fail (error, "pairs", _ ("must be a list of %u to %u pairs"), HU_MIN_OPTIONS,
                          HU_MAX_ITEMS);

  for (guint i = 0; i < key->length; i++)
    {
      g_auto (GStrv) pair =
        hu_field_read_texts (json_array_get_element (pairs, i), "pairs", 2, 2, NULL);

      if (pair == NULL)
        return hu_field_fail (error, "pairs",
                              _ ("needs two texts of 1 to %u characters as pair %u"),
                              HU_MAX_OPTION_CHARACTERS, i + 1);

      question->prompts[i] = g_strdup (pair[0]);
      key->options[i] = add_option (question, pair[1]);
    }
  return TRUE;
}

static gboolean
parse (HuQuestion *question, JsonObject *object, GError **error)
{
  g_auto (GStrv) decoys = NULL;

  question->key = g_new0 (HuPicks, 1);
  question->prompts = g_new0 (char *, HU_MAX_ITEMS + 1);
  question->options = g_new0 (char *, HU_MAX_ITEMS + 1);
  if (!parse_pairs (question, hu_json_as_array (hu_json_find (object, "pairs")), error))
    return FALSE;

  decoys = hu_field_read_texts (hu_json_find (object, "decoys"), "decoys", 0,
                                HU_MAX_ITEMS - question->n_options, error);
  for (guint i = 0; decoys != NULL && decoys[i] != NULL; i++)
    add_option (question, decoys[i]);
  return decoys != NULL;
}

static void
write_fields (const HuQuestion *question, GString *out)
{
  const HuPicks *key = question->key;
  guint first_decoy = 0;

  hu_json_begin_array (out, "pairs");
  for (guint i = 0; i < key->length; i++)
    {
      hu_field_write_texts (
        NULL, (char *[]){ question->prompts[i], question->options[key->options[i]], NULL }, out);
      first_decoy = MAX (first_decoy, key->options[i] + 1);
    }
  hu_json_end_array (out);

  if (first_decoy < question->n_options)
    hu_field_write_texts ("decoys", question->options + first_decoy, out);
}

static void
write_prompt (const HuQuestion *question, const HuOrder *order, GString *out)
{
  hu_field_write_texts ("prompts", question->prompts, out);
  hu_field_write_options (question, order, out);
}

static void
write_solution (const HuQuestion *question, const HuOrder *order, GString *out)
{
  hu_picks_write (question->key, order, out, "correct");
}

static JsonNode *
parse_answer (const HuQuestion *question, const HuOrder *order, JsonNode *value)
{
  HuPicks picks;

  if (!hu_picks_parse (question, order, value, &picks) ||
      picks.length != g_strv_length (question->prompts))
    return NULL;
  return hu_picks_to_answer (&picks);
}

static gboolean
is_matched (const HuQuestion *question, const HuPicks *picks, guint prompt)
{
  return picks->options[prompt] == ((const HuPicks *) question->key)->options[prompt];
}

static double
grade (const HuQuestion *question, JsonNode *answer)
{
  return hu_picks_grade_places (question, answer, is_matched);
}

static GArray *
tally (const HuQuestion *question, const HuOrder *order, GPtrArray *answers)
{
  const HuPicks *key = question->key;
  GArray *rows = hu_picks_tally_places (question, question->prompts, answers, is_matched);

  for (guint i = 0; i < key->length; i++)
    hu_tally_get (rows, i)->partner = g_strdup (question->options[key->options[i]]);
  return rows;
}

const HuKind hu_kind_match = {
  .name = "match",
  .shuffling = HU_SHUFFLE_ALWAYS,
  .free_key = g_free,
  .parse = parse,
  .write = write_fields,
  .write_prompt = write_prompt,
  .write_solution = write_solution,
  .parse_answer = parse_answer,
  .write_answer = hu_picks_write_several,
  .grade = grade,
  .tally = tally,
};
