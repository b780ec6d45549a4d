/* Two tiles, A for true and B for false as on the phones, with room for much larger words. */

#include "stage/kinds/kinds.h"
#include "stage/parts/option-board.h"

static GtkWidget *
new_prompt (const HuQuestion *question, const HuOrder *order)
{
  GtkWidget *board = hu_option_board_new_tiles (question, order);

  gtk_widget_add_css_class (board, "single-words");
  return board;
}

const HuKindView hu_kind_view_boolean = {
  .name = "boolean",
  .new_prompt = new_prompt,
  .new_result = hu_option_board_new_bars,
  .grow_result = hu_option_board_grow_bars,
};
