#pragma once

#include "store/store.h"

G_BEGIN_DECLS

/* Marks a game as being run, for every program, until it is freed or this program dies. */
typedef struct _HuGameLock HuGameLock;

/* Fails with HU_STORE_ERROR_IN_USE while the game is being run. */
HuGameLock *hu_game_lock_new (HuStore *store, gint64 game, GError **error);
void hu_game_lock_free (HuGameLock *self);

gboolean hu_game_lock_is_held (HuStore *store, gint64 game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuGameLock, hu_game_lock_free)

G_END_DECLS
