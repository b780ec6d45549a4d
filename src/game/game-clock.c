/* The phase's clock, pauses, and whatever happens because time has passed. */

#include "game/game-private.h"

#define GRACE_MS 1000
#define CHECKPOINT_MS 1000
#define DESERTED_MS 5000
#define LEAST_MS_AFTER_RESUMING 5000

gint64
hu_game_get_elapsed_ms (const HuGame *self, gint64 now)
{
  return self->record->progress.elapsed_ms + (self->paused ? 0 : now - self->progress_at);
}

gint64
hu_game_get_remaining_ms (const HuGame *self, gint64 now)
{
  gint64 duration_ms = self->record->progress.duration_ms;

  if (duration_ms == HU_UNTIMED)
    return HU_UNTIMED;
  return MAX (duration_ms - hu_game_get_elapsed_ms (self, now), 0);
}

HuProgress
hu_game_get_progress (const HuGame *self, gint64 now)
{
  HuProgress progress = self->record->progress;

  progress.elapsed_ms = hu_game_get_elapsed_ms (self, now);
  return progress;
}

void
hu_game_set_progress (HuGame *self, HuProgress progress, gint64 now)
{
  hu_game_emit (self, &(HuFact){ HU_FACT_PROGRESS, .progress = progress });
  self->progress_at = now;
}

static void
checkpoint (HuGame *self, gint64 now)
{
  hu_game_set_progress (self, hu_game_get_progress (self, now), now);
}

void
hu_game_set_paused (HuGame *self, HuPauseReasons reasons, gboolean paused, gint64 now)
{
  HuPauseReasons before = self->paused;
  HuPauseReasons after = paused ? before | reasons : before & ~reasons;

  if (after == before)
    return;

  if (before == 0)
    {
      checkpoint (self, now);
      self->paused_at = now;
    }
  self->progress_at = now;
  self->deserted_at = now;
  self->paused = after;

  self->changes |= HU_CHANGED_HOST_VIEW;
  if (before == 0 || after == 0)
    self->changes |= HU_CHANGED_PLAYER_VIEWS;
}

void
hu_game_set_storage_failing (HuGame *self, gboolean failing, gint64 now)
{
  hu_game_set_paused (self, HU_PAUSED_FOR_STORAGE, failing, now);
  self->changes |= HU_CHANGED_PLAYER_VIEWS;
  hu_game_close_if_all_answered (self, now);
}

gboolean
hu_game_is_reading (const HuGame *self)
{
  return hu_game_get_phase (self) == HU_PHASE_QUESTION &&
         hu_question_takes_answers (
           hu_record_get_question (self->record, hu_game_get_round (self)));
}

void
hu_game_add_time (HuGame *self, gint64 added_ms, gint64 now)
{
  HuProgress progress = hu_game_get_progress (self, now);

  if (hu_game_is_reading (self) || progress.phase == HU_PHASE_ANSWERING)
    {
      HuRound round = *hu_record_get_round (self->record, hu_game_get_round (self));

      round.limit_ms += added_ms;
      hu_game_emit (self, &(HuFact){ HU_FACT_ROUND, .round = round });
    }

  /* Time that is added while the class reads is meant for answering. */
  if (!hu_game_is_reading (self))
    {
      progress.duration_ms += added_ms;
      hu_game_set_progress (self, progress, now);
      self->changes |= HU_CHANGED_HOST_VIEW | HU_CHANGED_PLAYER_VIEWS;
    }
}

static gint64
get_latest_response_ms (const HuGame *self)
{
  gint64 latest = 0;

  for (guint seat = 0; seat < self->record->seats->len; seat++)
    {
      const HuAnswer *answer = hu_record_get_answer (self->record, hu_game_get_round (self), seat);

      if (answer != NULL)
        latest = MAX (latest, answer->response_ms);
    }
  return latest;
}

void
hu_game_restore_clock (HuGame *self, gint64 now)
{
  HuProgress progress = self->record->progress;

  self->progress_at = self->paused_at = self->deserted_at = now;
  if (!hu_phase_is_playing (progress.phase))
    return;

  /* Answers can be newer than the last checkpoint, and later ones must not overtake them. */
  if (progress.phase == HU_PHASE_ANSWERING)
    progress.elapsed_ms = MAX (progress.elapsed_ms, get_latest_response_ms (self));

  /* The round's limit stays as it is, so that nobody's points change. */
  if (progress.phase == HU_PHASE_COUNTDOWN)
    progress.elapsed_ms = 0;
  else if (progress.duration_ms != HU_UNTIMED)
    progress.duration_ms =
      MAX (progress.duration_ms, progress.elapsed_ms + LEAST_MS_AFTER_RESUMING);

  self->paused = HU_PAUSED_BY_TEACHER;
  hu_game_set_progress (self, progress, now);
}

static gboolean
is_running (const HuGame *self)
{
  return hu_phase_is_playing (hu_game_get_phase (self)) && !self->paused;
}

static gint64
get_expiry (const HuGame *self)
{
  HuPhase phase = hu_game_get_phase (self);

  if (phase == HU_PHASE_LOBBY && self->counts.online == 0)
    return self->deserted_at + HU_EMPTY_LOBBY_MS;
  if (hu_phase_is_playing (phase) && self->paused)
    return self->paused_at + HU_LONGEST_PAUSE_MS;
  return HU_NEVER;
}

static gint64
get_desertion (const HuGame *self)
{
  if (!is_running (self) || self->counts.online > 0 || self->counts.players == 0)
    return HU_NEVER;
  return self->deserted_at + DESERTED_MS;
}

static gint64
get_phase_end (const HuGame *self)
{
  const HuProgress *progress = &self->record->progress;
  gint64 grace_ms = progress->phase == HU_PHASE_ANSWERING ? GRACE_MS : 0;

  if (!is_running (self) || progress->duration_ms == HU_UNTIMED)
    return HU_NEVER;
  return self->progress_at + progress->duration_ms + grace_ms - progress->elapsed_ms;
}

static gint64
get_next_checkpoint (const HuGame *self)
{
  const HuProgress *progress = &self->record->progress;
  gboolean time_matters =
    progress->duration_ms != HU_UNTIMED || progress->phase == HU_PHASE_ANSWERING;

  return is_running (self) && time_matters ? self->progress_at + CHECKPOINT_MS : HU_NEVER;
}

gint64
hu_game_get_deadline (const HuGame *self)
{
  gint64 unattended = MIN (get_expiry (self), get_desertion (self));
  gint64 routine = MIN (get_phase_end (self), get_next_checkpoint (self));

  return MIN (unattended, routine);
}

/* A phase starts now, not at the deadline that was missed: a stalled host skips nothing. */
void
hu_game_advance (HuGame *self, gint64 now)
{
  gboolean in_lobby = hu_game_get_phase (self) == HU_PHASE_LOBBY;

  if (now >= get_expiry (self))
    hu_game_conclude (self, in_lobby ? HU_PHASE_CANCELLED : HU_PHASE_FINISHED, now);
  if (now >= get_desertion (self))
    hu_game_set_paused (self, HU_PAUSED_FOR_PHONES, TRUE, now);
  if (now >= get_phase_end (self))
    hu_game_next_phase (self, now);
  if (now >= get_next_checkpoint (self))
    checkpoint (self, now);
}
