#pragma once

#include "game/record.h"
#include "store/game-lock.h"

G_BEGIN_DECLS

#define HU_PIN_LENGTH 6

typedef struct
{
  gint64 id;
  char *title; /* (owned) */
  char pin[HU_PIN_LENGTH + 1];
  guint16 port;
  HuPhase phase;
  guint n_players;
  guint n_rounds; /* questions reached so far */
  guint n_questions;
  gint64 opened; /* seconds since 1970 */
  gint64 updated;
} HuGameInfo;

void hu_game_info_free (HuGameInfo *info);

/* Both return HuGameInfos, newest first. */
GPtrArray *hu_store_list_games (HuStore *self, GError **error);
GPtrArray *hu_store_list_unfinished_games (HuStore *self, GError **error);

/* @id is 0 for the newest. */
HuGameInfo *hu_store_find_game (HuStore *self, gint64 id, GError **error);

/* Stores a new game with its first @facts (nullable).
 * Returns its id, or 0; no other program sees it unlocked. */
gint64 hu_store_add_game (HuStore *self,
                          const HuRecord *record,
                          GArray *facts,
                          const char *pin,
                          guint16 port,
                          HuGameLock **lock,
                          GError **error);
gboolean hu_store_set_game_port (HuStore *self, gint64 id, guint16 port, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuGameInfo, hu_game_info_free)

G_END_DECLS
