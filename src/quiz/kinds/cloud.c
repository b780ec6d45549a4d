/* A word or two from everyone, with no right answer. */

#include "quiz/kinds/kinds.h"
#include "quiz/kinds/typed.h"

static JsonNode *
parse_answer (const HuQuestion *question, const HuOrder *order, JsonNode *value)
{
  return hu_typed_parse (value, HU_MAX_CLOUD_CHARACTERS);
}

static GArray *
tally (const HuQuestion *question, const HuOrder *order, GPtrArray *answers)
{
  return hu_typed_tally (hu_tally_new (), answers, FALSE);
}

const HuKind hu_kind_cloud = {
  .name = "cloud",
  .parse_answer = parse_answer,
  .write_answer = hu_typed_write,
  .tally = tally,
};
