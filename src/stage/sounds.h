#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  HU_CUE_JOIN,
  HU_CUE_COUNT,
  HU_CUE_OPTIONS,
  HU_CUE_TICK,
  HU_CUE_RESULT,
  HU_CUE_RISE,
  HU_CUE_FANFARE,
} HuCue;

/* Both return at once, and do nothing on a machine that has no sound. */

/* Loads what playing needs, so that the first cue is on time. */
void hu_sounds_prepare (void);
void hu_sounds_play (HuCue cue);

G_END_DECLS
