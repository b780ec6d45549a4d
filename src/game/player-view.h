#pragma once

#include "game/game.h"

G_BEGIN_DECLS

/* A `state` message is its shared part followed by one seat's own part. The shared part stays good
 * until the game reports HU_CHANGED_PLAYER_VIEWS. */

void hu_player_view_write_shared (const HuGame *game, gint64 game_id, GString *out);
void hu_player_view_write_own (const HuGame *game, guint seat, gint64 now, GString *out);

/* A view gives a picture's address as this and its id. */
#define HU_PICTURE_PATH "pictures/"

/* The phones' copy, borrowed; or NULL unless a view has announced it. */
GBytes *hu_player_view_find_picture (const HuGame *game, const char *id);

G_END_DECLS
