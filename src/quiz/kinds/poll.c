/* One pick, with no right answer. Its options are often a scale, so they keep their order. */

#include "quiz/fields.h"
#include "quiz/kinds/kinds.h"
#include "quiz/kinds/picks.h"

static gboolean
parse (HuQuestion *question, JsonObject *object, GError **error)
{
  return hu_field_read_options (object, HU_MAX_OPTIONS, question, error);
}

const HuKind hu_kind_poll = {
  .name = "poll",
  .has_tiles = TRUE,
  .parse = parse,
  .write = hu_picks_write_options,
  .write_prompt = hu_field_write_options,
  .parse_answer = hu_picks_parse_one,
  .write_answer = hu_picks_write_one,
  .tally = hu_picks_tally,
};
