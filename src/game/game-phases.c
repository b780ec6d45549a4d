/* Which phase follows which, and how long each lasts. */

#include "game/game-private.h"

#define COUNTDOWN_MS 3000
#define LEADERBOARD_MS 4000

#define READING_LEAST_MS 5000
#define READING_MOST_MS 10000
#define READING_MS_PER_CHARACTER 60

#define RESULT_MS 5000
#define RESULT_MOST_MS 30000

static gint64
get_reading_ms (const char *text)
{
  return text != NULL ? g_utf8_strlen (text, -1) * READING_MS_PER_CHARACTER : 0;
}

static const HuQuestion *
get_question (const HuGame *self)
{
  return hu_record_get_question (self->record, hu_game_get_round (self));
}

static gint64
at_auto_pace (const HuGame *self, gint64 duration_ms)
{
  return self->record->options.pace == HU_PACE_AUTO ? duration_ms : HU_UNTIMED;
}

static void
enter_phase (HuGame *self, HuPhase phase, gint64 duration_ms, gint64 now)
{
  HuProgress progress = self->record->progress;

  progress.phase = phase;
  progress.duration_ms = duration_ms;
  progress.elapsed_ms = 0;
  hu_game_set_progress (self, progress, now);
  self->changes |= HU_CHANGED_HOST_VIEW | HU_CHANGED_PLAYER_VIEWS;
}

static void
set_round_state (HuGame *self, HuRoundState state)
{
  HuRound round = *hu_record_get_round (self->record, hu_game_get_round (self));

  round.state = state;
  hu_game_emit (self, &(HuFact){ HU_FACT_ROUND, .round = round });
}

void
hu_game_add_option_orders (HuGame *self)
{
  const HuRecord *record = self->record;

  for (guint round = self->option_orders->len; round < record->rounds->len; round++)
    {
      HuOrder order = hu_order_new (hu_record_get_question (record, round), record->options.shuffle,
                                    record->seed, round);

      g_array_append_val (self->option_orders, order);
    }
}

static void
ask_next_question (HuGame *self, gint64 now)
{
  HuRound round = { .number = self->record->rounds->len, .state = HU_ROUND_READING };
  const HuQuestion *question;
  gint64 reading_ms;

  round.question = self->question_order[round.number];
  question = self->record->quiz->questions->pdata[round.question];
  round.limit_ms = question->seconds > 0 ? question->seconds * HU_MS_PER_SECOND : HU_UNTIMED;
  hu_game_emit (self, &(HuFact){ HU_FACT_ROUND, .round = round });
  hu_game_add_option_orders (self);

  reading_ms = CLAMP (get_reading_ms (question->text), READING_LEAST_MS, READING_MOST_MS);
  if (!hu_question_takes_answers (question))
    reading_ms = at_auto_pace (self, round.limit_ms);

  enter_phase (self, HU_PHASE_QUESTION, reading_ms, now);
  hu_game_cover_entries (self);
  hu_game_begin_attendance (self);
}

static void
open_answering (HuGame *self, gint64 now)
{
  set_round_state (self, HU_ROUND_OPEN);
  enter_phase (self, HU_PHASE_ANSWERING,
               hu_record_get_round (self->record, hu_game_get_round (self))->limit_ms, now);
}

static void
close_answering (HuGame *self)
{
  hu_game_record_attendance (self);
  set_round_state (self, HU_ROUND_CLOSED);
}

static void
reveal (HuGame *self, gint64 now)
{
  gint64 duration_ms = RESULT_MS + get_reading_ms (get_question (self)->explanation);

  /* Until the teacher has looked through them, such a result shows nothing at all. */
  if (hu_game_has_only_entries (self))
    duration_ms = RESULT_MOST_MS;

  close_answering (self);
  hu_standings_update (self->standings);
  enter_phase (self, HU_PHASE_RESULT, at_auto_pace (self, MIN (duration_ms, RESULT_MOST_MS)), now);
}

void
hu_game_conclude (HuGame *self, HuPhase ending, gint64 now)
{
  if (hu_game_get_phase (self) == HU_PHASE_ANSWERING && ending == HU_PHASE_FINISHED)
    close_answering (self);

  hu_standings_update (self->standings);
  hu_game_set_paused (self, HU_PAUSED_BY_TEACHER | HU_PAUSED_FOR_PHONES, FALSE, now);
  enter_phase (self, ending, HU_UNTIMED, now);
}

static void
ask_or_finish (HuGame *self, gint64 now)
{
  if (self->record->rounds->len < self->record->quiz->questions->len)
    ask_next_question (self, now);
  else
    hu_game_conclude (self, HU_PHASE_FINISHED, now);
}

static void
leave_slide (HuGame *self, gint64 now)
{
  set_round_state (self, HU_ROUND_CLOSED);
  hu_standings_update (self->standings);
  ask_or_finish (self, now);
}

void
hu_game_next_phase (HuGame *self, gint64 now)
{
  switch (hu_game_get_phase (self))
    {
    case HU_PHASE_LOBBY:
      self->deserted_at = now;
      enter_phase (self, HU_PHASE_COUNTDOWN, COUNTDOWN_MS, now);
      break;
    case HU_PHASE_COUNTDOWN:
    case HU_PHASE_LEADERBOARD:
      ask_or_finish (self, now);
      break;
    case HU_PHASE_QUESTION:
      if (hu_question_takes_answers (get_question (self)))
        open_answering (self, now);
      else
        leave_slide (self, now);
      break;
    case HU_PHASE_ANSWERING:
      reveal (self, now);
      break;
    case HU_PHASE_RESULT:
      hu_standings_update (self->standings);
      if (self->record->rounds->len < self->record->quiz->questions->len)
        enter_phase (self, HU_PHASE_LEADERBOARD, at_auto_pace (self, LEADERBOARD_MS), now);
      else
        hu_game_conclude (self, HU_PHASE_FINISHED, now);
      break;
    default:
      g_assert_not_reached ();
    }
}

void
hu_game_close_if_all_answered (HuGame *self, gint64 now)
{
  if (hu_game_get_phase (self) == HU_PHASE_ANSWERING && !self->paused && self->n_awaited == 0 &&
      self->counts.answered > 0)
    reveal (self, now);
}
