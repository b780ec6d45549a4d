/* As a choice, but the bars need not add up. */

#include <glib/gi18n.h>

#include "stage/kinds/kinds.h"
#include "stage/parts/option-board.h"

const HuKindView hu_kind_view_multi = {
  .name = "multi",
  .instruction = N_ ("Pick all that apply"),
  .legend = N_ ("How many picked each"),
  .new_prompt = hu_option_board_new_tiles,
  .new_result = hu_option_board_new_bars,
  .grow_result = hu_option_board_grow_bars,
};
