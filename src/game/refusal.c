#include "game/refusal.h"

const char *
hu_refusal_to_code (HuRefusal refusal)
{
  static const char *const codes[] = {
    [HU_REFUSAL_NO_ROOM] = "no_room",
    [HU_REFUSAL_ROOM_FULL] = "room_full",
    [HU_REFUSAL_ROOM_LOCKED] = "room_locked",
    [HU_REFUSAL_AWAITING_APPROVAL] = "awaiting_approval",
    [HU_REFUSAL_NAME_TAKEN] = "name_taken",
    [HU_REFUSAL_NAME_INVALID] = "name_invalid",
    [HU_REFUSAL_REMOVED] = "removed",
    [HU_REFUSAL_REPLACED] = "replaced",
    [HU_REFUSAL_NOT_JOINED] = "not_joined",
    [HU_REFUSAL_NOT_ANSWERING] = "not_answering",
    [HU_REFUSAL_WRONG_QUESTION] = "wrong_question",
    [HU_REFUSAL_ALREADY_ANSWERED] = "already_answered",
    [HU_REFUSAL_TOO_LATE] = "too_late",
    [HU_REFUSAL_BAD_ANSWER] = "bad_answer",
    [HU_REFUSAL_BAD_MESSAGE] = "bad_message",
    [HU_REFUSAL_RATE_LIMITED] = "rate_limited",
  };

  g_assert (refusal != HU_ACCEPTED);
  return codes[refusal];
}
