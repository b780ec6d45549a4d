#pragma once

#include "stage/kind-view.h"
#include "stage/parts/option-tile.h"

G_BEGIN_DECLS

/* Options in cells of one size and text of one size, so that neither hints at the key. */
#define HU_TYPE_OPTION_BOARD (hu_option_board_get_type ())
G_DECLARE_FINAL_TYPE (HuOptionBoard, hu_option_board, HU, OPTION_BOARD, GtkWidget)

/* An empty board that is read downwards, in two columns once it is long. @css_class is "tiles" or
 * "bars". */
HuOptionBoard *hu_option_board_new_list (const char *css_class);
void hu_option_board_add (HuOptionBoard *self, HuOptionTile *tile);

/* The rest suit a HuKindView. */
GtkWidget *hu_option_board_new_tiles (const HuQuestion *question, const HuOrder *order);
/* A lettered bar for each option, marked right or wrong if the question has a key. */
GtkWidget *hu_option_board_new_bars (const HuOutcome *outcome);
/* A numbered bar for each part of the key. */
GtkWidget *hu_option_board_new_solution (const HuOutcome *outcome);
void hu_option_board_grow_bars (GtkWidget *board, double progress);

G_END_DECLS
