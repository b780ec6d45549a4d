/* Shuffled tiles, which become numbered bars in the right order. */

#include <glib/gi18n.h>

#include "stage/kinds/kinds.h"
#include "stage/parts/option-board.h"

const HuKindView hu_kind_view_order = {
  .name = "order",
  .instruction = N_ ("Put these in order on your phone"),
  .legend = N_ ("The right order, and how many put each in its place"),
  .new_prompt = hu_option_board_new_tiles,
  .new_result = hu_option_board_new_solution,
  .grow_result = hu_option_board_grow_bars,
};
