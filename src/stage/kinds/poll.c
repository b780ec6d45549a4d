/* As a choice, but no bar is right or wrong. */

#include <glib/gi18n.h>

#include "stage/kinds/kinds.h"
#include "stage/parts/option-board.h"

const HuKindView hu_kind_view_poll = {
  .name = "poll",
  .unscored = N_ ("Poll · not scored"),
  .instruction = N_ ("Pick one. This poll is not scored."),
  .legend = N_ ("Poll · not scored"),
  .new_prompt = hu_option_board_new_tiles,
  .new_result = hu_option_board_new_bars,
  .grow_result = hu_option_board_grow_bars,
};
