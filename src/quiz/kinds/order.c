/* Items to put in order. They are written in the right one, so there is no other key. */

#include "quiz/fields.h"
#include "quiz/kinds/kinds.h"
#include "quiz/kinds/picks.h"

static gboolean
parse (HuQuestion *question, JsonObject *object, GError **error)
{
  return hu_field_read_options (object, HU_MAX_ITEMS, question, error);
}

static void
write_solution (const HuQuestion *question, const HuOrder *order, GString *out)
{
  HuPicks right = { .length = question->n_options };

  for (guint i = 0; i < right.length; i++)
    right.options[i] = i;
  hu_picks_write (&right, order, out, "correct");
}

static JsonNode *
parse_answer (const HuQuestion *question, const HuOrder *order, JsonNode *value)
{
  HuPicks picks;

  if (!hu_picks_parse (question, order, value, &picks) || picks.length != question->n_options ||
      !hu_picks_are_distinct (&picks))
    return NULL;
  return hu_picks_to_answer (&picks);
}

/* By text, since nobody can tell two equal items apart. */
static gboolean
is_in_place (const HuQuestion *question, const HuPicks *picks, guint place)
{
  return g_str_equal (question->options[picks->options[place]], question->options[place]);
}

static double
grade (const HuQuestion *question, JsonNode *answer)
{
  return hu_picks_grade_places (question, answer, is_in_place);
}

static GArray *
tally (const HuQuestion *question, const HuOrder *order, GPtrArray *answers)
{
  return hu_picks_tally_places (question, question->options, answers, is_in_place);
}

const HuKind hu_kind_order = {
  .name = "order",
  .shuffling = HU_SHUFFLE_ALWAYS,
  .parse = parse,
  .write = hu_picks_write_options,
  .write_prompt = hu_field_write_options,
  .write_solution = write_solution,
  .parse_answer = parse_answer,
  .write_answer = hu_picks_write_several,
  .grade = grade,
  .tally = tally,
};
