#include "room/interrupted.h"

#include <glib/gi18n.h>

#include "room/rooms.h"
#include "store/records.h"

HuRecord *
hu_interrupted_take (HuStore *store, gint64 game, HuGameLock **lock, GError **error)
{
  g_autoptr (HuGameLock) taken = hu_game_lock_new (store, game, error);
  g_autoptr (HuRecord) record = taken != NULL ? hu_store_load_record (store, game, error) : NULL;

  if (record == NULL)
    return NULL;

  if (hu_phase_is_over (record->progress.phase))
    {
      g_set_error (error, HU_ROOM_ERROR, HU_ROOM_ERROR_NOT_RESUMABLE, _ ("Game %lld is over"),
                   (long long) game);
      return NULL;
    }

  *lock = g_steal_pointer (&taken);
  return g_steal_pointer (&record);
}

gboolean
hu_interrupted_settle (HuStore *store, gint64 id, HuCommandType how, GError **error)
{
  g_autoptr (HuGameLock) lock = NULL;
  HuRecord *record = hu_interrupted_take (store, id, &lock, error);
  g_autoptr (HuGame) game = record != NULL ? hu_game_new (record, 0) : NULL;
  g_autoptr (GArray) facts = hu_facts_new ();

  if (game == NULL || !hu_game_command (game, &(HuCommand){ how }, 0, error))
    return FALSE;

  hu_game_take_facts (game, facts);
  return hu_store_save_facts (store, id, facts, error);
}

/* Only the wall clock spans restarts. If it is wrong, a game is ended early, with its results kept.
 */
static gboolean
settle_if_expired (HuStore *store, const HuGameInfo *game)
{
  gint64 idle_ms = g_get_real_time () / G_TIME_SPAN_MILLISECOND - game->updated * HU_MS_PER_SECOND;
  gboolean in_lobby = game->phase == HU_PHASE_LOBBY;
  gint64 allowed_ms = in_lobby && game->n_players == 0 ? HU_EMPTY_LOBBY_MS : HU_LONGEST_PAUSE_MS;

  return idle_ms >= allowed_ms &&
         hu_interrupted_settle (store, game->id, in_lobby ? HU_COMMAND_CANCEL : HU_COMMAND_END,
                                NULL);
}

GPtrArray *
hu_interrupted_list (HuStore *store, GError **error)
{
  GPtrArray *games = hu_store_list_unfinished_games (store, error);

  for (guint i = games != NULL ? games->len : 0; i > 0; i--)
    {
      const HuGameInfo *game = games->pdata[i - 1];

      if (hu_game_lock_is_held (store, game->id) || settle_if_expired (store, game))
        g_ptr_array_remove_index (games, i - 1);
    }
  return games;
}

HuGameInfo *
hu_interrupted_find (HuStore *store, gint64 game, GError **error)
{
  g_autoptr (GPtrArray) games = hu_interrupted_list (store, error);

  if (games == NULL)
    return NULL;
  if (game != 0)
    return hu_store_find_game (store, game, error);
  if (games->len > 0)
    return g_ptr_array_steal_index (games, 0);

  g_set_error_literal (error, HU_ROOM_ERROR, HU_ROOM_ERROR_NOT_RESUMABLE,
                       _ ("There is no game to resume: each is over, or still running"));
  return NULL;
}
