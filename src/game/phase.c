#include "game/phase.h"

static const char *const names[] = {
  "lobby", "countdown", "question", "answering", "result", "leaderboard", "finished", "cancelled",
};

const char *
hu_phase_to_string (HuPhase phase)
{
  return names[phase];
}

gboolean
hu_phase_from_string (const char *name, HuPhase *phase)
{
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_strcmp0 (name, names[i]) == 0)
      {
        *phase = i;
        return TRUE;
      }
  return FALSE;
}

const char *
hu_phase_to_status (HuPhase phase)
{
  if (hu_phase_is_over (phase))
    return names[phase];
  return phase == HU_PHASE_LOBBY ? "waiting" : "playing";
}

gboolean
hu_phase_is_over (HuPhase phase)
{
  return phase == HU_PHASE_FINISHED || phase == HU_PHASE_CANCELLED;
}

gboolean
hu_phase_is_playing (HuPhase phase)
{
  return phase != HU_PHASE_LOBBY && !hu_phase_is_over (phase);
}

gboolean
hu_phase_has_question (HuPhase phase)
{
  return hu_phase_is_playing (phase) && phase != HU_PHASE_COUNTDOWN;
}
