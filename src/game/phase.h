#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  HU_PHASE_LOBBY,
  HU_PHASE_COUNTDOWN,
  HU_PHASE_QUESTION,
  HU_PHASE_ANSWERING,
  HU_PHASE_RESULT,
  HU_PHASE_LEADERBOARD,
  HU_PHASE_FINISHED,
  HU_PHASE_CANCELLED,
} HuPhase;

/* A game runs again only when every reason is gone. */
typedef enum
{
  HU_PAUSED_BY_TEACHER = 1 << 0,
  HU_PAUSED_FOR_PHONES = 1 << 1,
  HU_PAUSED_FOR_STORAGE = 1 << 2,
} HuPauseReasons;

/* The length of a phase that has no clock. */
#define HU_UNTIMED ((gint64) -1)

const char *hu_phase_to_string (HuPhase phase);
gboolean hu_phase_from_string (const char *name, HuPhase *phase);

/* The room's status: "waiting", "playing", "finished" or "cancelled". */
const char *hu_phase_to_status (HuPhase phase);

gboolean hu_phase_is_over (HuPhase phase);
gboolean hu_phase_is_playing (HuPhase phase);
gboolean hu_phase_has_question (HuPhase phase);

G_END_DECLS
