/* Numbered prompts beside shuffled options, which become a bar for each right pair. */

#include <glib/gi18n.h>

#include "stage/kinds/kinds.h"
#include "stage/parts/option-board.h"
#include "widgets/widget.h"

static GtkWidget *
new_prompt (const HuQuestion *question, const HuOrder *order)
{
  GtkWidget *sides = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  HuOptionBoard *prompts = hu_option_board_new_list ("tiles");
  HuOptionBoard *options = hu_option_board_new_list ("tiles");

  for (guint i = 0; question->prompts[i] != NULL; i++)
    hu_option_board_add (prompts, hu_option_tile_new_numbered (i, question->prompts[i]));
  for (guint i = 0; i < question->n_options; i++)
    hu_option_board_add (options,
                         hu_option_tile_new_lettered (i, question->options[order->option_at[i]]));

  hu_widget_set_accessible_name (GTK_WIDGET (prompts), _ ("Items to match"));
  gtk_widget_add_css_class (sides, "sides");
  gtk_box_append (GTK_BOX (sides), GTK_WIDGET (prompts));
  gtk_box_append (GTK_BOX (sides), GTK_WIDGET (options));
  return sides;
}

const HuKindView hu_kind_view_match = {
  .name = "match",
  .instruction = N_ ("Match the pairs on your phone"),
  .legend = N_ ("The right pairs, and how many found each"),
  .new_prompt = new_prompt,
  .new_result = hu_option_board_new_solution,
  .grow_result = hu_option_board_grow_bars,
};
