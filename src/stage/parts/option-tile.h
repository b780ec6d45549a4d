#pragma once

#include "quiz/kind.h"
#include "widgets/fit-label.h"

G_BEGIN_DECLS

/* One option, in the letter and colour of its position. */
#define HU_TYPE_OPTION_TILE (hu_option_tile_get_type ())
G_DECLARE_FINAL_TYPE (HuOptionTile, hu_option_tile, HU, OPTION_TILE, GtkWidget)

HuOptionTile *hu_option_tile_new (guint position, const char *text);
/* As a bar, whose length is the share that the row has of @n_answers. */
HuOptionTile *hu_option_tile_new_bar (guint position, const HuTallyRow *row, guint n_answers);

void hu_option_tile_grow_bar (HuOptionTile *self, double progress);
HuFitLabel *hu_option_tile_get_label (HuOptionTile *self);

G_END_DECLS
