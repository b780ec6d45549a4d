#pragma once

#include "game/game.h"

G_BEGIN_DECLS

/* A `state` message is its shared part followed by one seat's own part. The shared part stays good
 * until the game reports HU_CHANGED_PLAYER_VIEWS. */

void hu_player_view_write_shared (const HuGame *game, gint64 game_id, GString *out);
void hu_player_view_write_own (const HuGame *game, guint seat, gint64 now, GString *out);

G_END_DECLS
