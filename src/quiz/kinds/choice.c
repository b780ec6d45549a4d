/* One pick among several options, of which more than one may be right. */

#include "quiz/fields.h"
#include "quiz/kinds/kinds.h"
#include "quiz/kinds/picks.h"

static double
grade (const HuQuestion *question, JsonNode *answer)
{
  return hu_picks_is_marked (question, json_node_get_int (answer)) ? 1 : 0;
}

const HuKind hu_kind_choice = {
  .name = "choice",
  .has_tiles = TRUE,
  .shuffling = HU_SHUFFLE_ON_REQUEST,
  .free_key = g_free,
  .parse = hu_picks_parse_marked,
  .write = hu_picks_write_marked,
  .write_prompt = hu_field_write_options,
  .write_solution = hu_picks_write_marks,
  .parse_answer = hu_picks_parse_one,
  .write_answer = hu_picks_write_one,
  .grade = grade,
  .tally = hu_picks_tally,
};
