/* Lettered tiles, which become bars. */

#include "stage/kinds/kinds.h"
#include "stage/parts/option-board.h"

const HuKindView hu_kind_view_choice = {
  .name = "choice",
  .new_prompt = hu_option_board_new_tiles,
  .new_result = hu_option_board_new_bars,
  .grow_result = hu_option_board_grow_bars,
};
