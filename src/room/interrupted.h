#pragma once

#include "game/command.h"
#include "store/games.h"

G_BEGIN_DECLS

/* Returns HuGameInfos, newest first, for unfinished games that no program is running. Those left
 * for too long are ended or cancelled instead of listed. */
GPtrArray *hu_interrupted_list (HuStore *store, GError **error);

/* @game is 0 for the newest of them. */
HuGameInfo *hu_interrupted_find (HuStore *store, gint64 game, GError **error);

/* Locks such a game and loads its record. */
HuRecord *hu_interrupted_take (HuStore *store, gint64 game, HuGameLock **lock, GError **error);

/* Ends or cancels such a game without opening its room: @how is HU_COMMAND_END or _CANCEL. */
gboolean hu_interrupted_settle (HuStore *store, gint64 game, HuCommandType how, GError **error);

G_END_DECLS
