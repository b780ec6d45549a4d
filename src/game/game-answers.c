/* Whether an answer counts. */

#include "game/game-private.h"
#include "quiz/kind.h"

static JsonNode *
parse_value (const HuGame *self, guint round, JsonNode *value)
{
  const HuQuestion *question = hu_record_get_question (self->record, round);

  return question->kind->parse_answer (question, hu_game_get_order (self, round), value);
}

static gboolean
is_repeat (const HuGame *self, guint seat, guint round, JsonNode *value)
{
  const HuAnswer *recorded = hu_record_get_answer (self->record, round, seat);
  g_autoptr (JsonNode) answer = recorded != NULL ? parse_value (self, round, value) : NULL;

  return answer != NULL && json_node_equal (answer, recorded->value);
}

static HuRefusal
check_timing (const HuGame *self, guint seat, gboolean names_current_round)
{
  HuPhase phase = hu_game_get_phase (self);

  if (!hu_phase_has_question (phase))
    return HU_REFUSAL_NOT_ANSWERING;
  if (!names_current_round)
    return HU_REFUSAL_WRONG_QUESTION;
  if (hu_record_get_answer (self->record, hu_game_get_round (self), seat) != NULL)
    return HU_REFUSAL_ALREADY_ANSWERED;
  if (phase == HU_PHASE_QUESTION || self->paused)
    return HU_REFUSAL_NOT_ANSWERING;
  return phase == HU_PHASE_ANSWERING ? HU_ACCEPTED : HU_REFUSAL_TOO_LATE;
}

HuRefusal
hu_game_answer (HuGame *self, guint seat, guint question, guint *round, JsonNode *value, gint64 now)
{
  g_autoptr (JsonNode) parsed = NULL;
  HuRefusal refusal;
  gboolean asked;

  /* The timer may be late, but an answer after the deadline must still find the round closed. */
  hu_game_advance (self, now);

  /* Each question is asked once, so its round has the number of its position. */
  if (*round == HU_LATEST_ROUND)
    *round = question;
  asked = *round == question && *round < self->record->rounds->len;

  if (asked && is_repeat (self, seat, *round, value))
    return HU_ACCEPTED;

  refusal = check_timing (self, seat, asked && *round == hu_game_get_round (self));
  if (refusal != HU_ACCEPTED)
    return refusal;

  parsed = parse_value (self, *round, value);
  if (parsed == NULL)
    return HU_REFUSAL_BAD_ANSWER;

  hu_game_emit (
    self, &(HuFact){ HU_FACT_ANSWER,
                     .answer = { *round, seat, parsed, hu_game_get_elapsed_ms (self, now) } });
  hu_game_recount_seat (self, seat);
  hu_game_close_if_all_answered (self, now);
  return HU_ACCEPTED;
}
