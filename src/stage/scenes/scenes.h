#pragma once

#include "server/host.h"
#include "stage/scene.h"

G_BEGIN_DECLS

/* Base scenes, one for each phase. Only the lobby needs more than views and counts. */
HuScene *hu_lobby_scene_new (HuHost *host, HuRoom *room);
HuScene *hu_title_scene_new (void);
HuScene *hu_reading_scene_new (void);
HuScene *hu_answering_scene_new (void);
HuScene *hu_result_scene_new (void);
HuScene *hu_leaderboard_scene_new (void);
HuScene *hu_podium_scene_new (void);
HuScene *hu_cancelled_scene_new (void);

/* Whether there is a result, and all of it is still covered. */
gboolean hu_result_is_unseen (const HuHostView *view);

/* Overlays that the game brings. */
HuScene *hu_countdown_scene_new (void);
HuScene *hu_pause_scene_new (HuRoom *room);

/* Panels: overlays that the teacher opens. */
HuScene *hu_join_code_scene_new (HuHost *host, HuRoom *room);
HuScene *hu_cant_join_scene_new (HuHost *host, HuRoom *room);
HuScene *hu_players_scene_new (HuRoom *room);
HuScene *hu_player_scene_new (HuRoom *room, guint seat);
HuScene *hu_help_scene_new (void);

G_END_DECLS
