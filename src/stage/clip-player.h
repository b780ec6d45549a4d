#pragma once

#include "stage/director.h"

G_BEGIN_DECLS

/* Plays each question's audio clip in step with a director's game, until it is let go of. A clip
 * that cannot be played becomes a notice. */
#define HU_TYPE_CLIP_PLAYER (hu_clip_player_get_type ())
G_DECLARE_FINAL_TYPE (HuClipPlayer, hu_clip_player, HU, CLIP_PLAYER, GObject)

HuClipPlayer *hu_clip_player_new (HuDirector *director);
/* From the start, even during a pause. There must be a clip. */
void hu_clip_player_replay (HuClipPlayer *self);

/* The clip of the question that is on the stage, or NULL. */
GBytes *hu_clip_find (const HuHostView *view);

G_END_DECLS
