#pragma once

#include <gtk/gtk.h>

#include "quiz/kind.h"

G_BEGIN_DECLS

/* Options in cells of one size and text of one size, so that neither hints at the key. */
#define HU_TYPE_OPTION_BOARD (hu_option_board_get_type ())
G_DECLARE_FINAL_TYPE (HuOptionBoard, hu_option_board, HU, OPTION_BOARD, GtkWidget)

GtkWidget *hu_option_board_new_tiles (const HuQuestion *question, const HuOrder *order);

/* @tally holds HuTallyRows. */
GtkWidget *hu_option_board_new_bars (const GArray *tally);
void hu_option_board_grow_bars (GtkWidget *board, double progress);

G_END_DECLS
