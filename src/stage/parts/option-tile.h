#pragma once

#include <gtk/gtk.h>

#include "quiz/attachment.h"

G_BEGIN_DECLS

/* One option, item, pair or typed answer. With a count, it is a bar. */
#define HU_TYPE_OPTION_TILE (hu_option_tile_get_type ())
G_DECLARE_FINAL_TYPE (HuOptionTile, hu_option_tile, HU, OPTION_TILE, GtkWidget)

/* Plain text. */
HuOptionTile *hu_option_tile_new (const char *text);
/* A player's own words, which a click strikes out. */
HuOptionTile *hu_option_tile_new_entry (const char *text);
/* A quiz's text, in the letter and colour of its position; or with its number. */
HuOptionTile *hu_option_tile_new_lettered (guint position, const char *text);
HuOptionTile *hu_option_tile_new_numbered (guint position, const char *text);

/* NULL keeps the place for one, so that the texts of a board line up. */
void hu_option_tile_set_picture (HuOptionTile *self, const HuAttachment *picture);
void hu_option_tile_set_partner (HuOptionTile *self, const char *text);
/* The bar's length is the share that @count has of @n_answers. */
void hu_option_tile_set_count (HuOptionTile *self, guint count, guint n_answers);
void hu_option_tile_set_verdict (HuOptionTile *self, gboolean correct);
void hu_option_tile_grow_bar (HuOptionTile *self, double progress);

/* As for a HuFitLabel; but an entry shrinks alone, so that no player can make the key small. */
int hu_option_tile_get_fitting_size (HuOptionTile *self);
void hu_option_tile_limit_size (HuOptionTile *self, int size);

G_END_DECLS
