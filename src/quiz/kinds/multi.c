/* Every option that applies. The answer lists them in ascending order. */

#include "quiz/fields.h"
#include "quiz/kinds/kinds.h"
#include "quiz/kinds/picks.h"

static int
compare_options (const void *a, const void *b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

static JsonNode *
parse_answer (const HuQuestion *question, const HuOrder *order, JsonNode *value)
{
  HuPicks picks;

  if (!hu_picks_parse (question, order, value, &picks) || !hu_picks_are_distinct (&picks))
    return NULL;

  qsort (picks.options, picks.length, sizeof *picks.options, compare_options);
  return hu_picks_to_answer (&picks);
}

static double
grade (const HuQuestion *question, JsonNode *answer)
{
  HuPicks picks = hu_picks_from_answer (answer);
  int n_right_options = 0;
  int balance = 0;

  for (guint option = 0; option < question->n_options; option++)
    n_right_options += hu_picks_is_marked (question, option);
  for (guint i = 0; i < picks.length; i++)
    balance += hu_picks_is_marked (question, picks.options[i]) ? 1 : -1;
  return (double) MAX (balance, 0) / n_right_options;
}

const HuKind hu_kind_multi = {
  .name = "multi",
  .has_tiles = TRUE,
  .shuffling = HU_SHUFFLE_ON_REQUEST,
  .free_key = g_free,
  .parse = hu_picks_parse_marked,
  .write = hu_picks_write_marked,
  .write_prompt = hu_field_write_options,
  .write_solution = hu_picks_write_marks,
  .parse_answer = parse_answer,
  .write_answer = hu_picks_write_several,
  .grade = grade,
  .tally = hu_picks_tally,
};
