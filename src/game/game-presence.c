/* Who is online, and who is still waited for. The totals move by one seat's difference at a time,
 * so that an answer costs the same in any size of class. */

#include "game/alias.h"
#include "game/game-private.h"

/* A reload takes less than this, and is no excuse for a missing answer. */
#define OFFLINE_ENOUGH_MS 2000

HuPresence *
hu_game_get_presence (const HuGame *self, guint seat)
{
  g_assert (seat < self->presences->len);
  return &g_array_index (self->presences, HuPresence, seat);
}

void
hu_game_add_presence (HuGame *self, gint64 joined_at)
{
  const HuProgress *progress = &self->record->progress;
  HuPresence presence = {
    .alias = hu_alias_new (self->presences->len),
    .joined_at = joined_at,
    .rounds_before_offline = self->record->rounds->len,
    .offline_from_ms = progress->phase == HU_PHASE_ANSWERING ? progress->elapsed_ms : 0,
  };

  g_array_append_val (self->presences, presence);
}

static guint
count_rounds_to_previous_question (const HuGame *self)
{
  guint count = MAX (self->record->rounds->len, 1) - 1;

  while (count > 0 && !hu_question_takes_answers (hu_record_get_question (self->record, count - 1)))
    count--;
  return count;
}

void
hu_game_recount_seat (HuGame *self, guint seat)
{
  HuPresence *presence = hu_game_get_presence (self, seat);
  guint n_rounds = self->record->rounds->len;
  gboolean playing = hu_record_get_seat (self->record, seat)->state == HU_SEAT_ACTIVE;
  gboolean answered = n_rounds > 0 && hu_record_get_answer (self->record, n_rounds - 1, seat);
  gboolean long_gone =
    !presence->online && presence->rounds_before_offline < count_rounds_to_previous_question (self);
  gboolean awaited = playing && !answered && !long_gone;
  HuCounts counts = {
    .players = playing,
    .online = playing && presence->online,
    .answered = playing && answered,
    .reconnecting = awaited && !presence->online,
    .ranked = hu_record_is_ranked (self->record, seat),
  };

  self->counts.players += counts.players - presence->counts.players;
  self->counts.online += counts.online - presence->counts.online;
  self->counts.answered += counts.answered - presence->counts.answered;
  self->counts.reconnecting += counts.reconnecting - presence->counts.reconnecting;
  self->counts.ranked += counts.ranked - presence->counts.ranked;
  self->n_awaited += awaited - presence->awaited;
  presence->counts = counts;
  presence->awaited = awaited;
  self->changes |= HU_CHANGED_COUNTS;
}

void
hu_game_update_online (HuGame *self, guint seat, gboolean online, gint64 now)
{
  HuPresence *presence = hu_game_get_presence (self, seat);
  gboolean answering = hu_game_get_phase (self) == HU_PHASE_ANSWERING;
  gint64 clock_ms = answering ? hu_game_get_elapsed_ms (self, now) : 0;

  if (online && !presence->online)
    presence->offline_ms += MAX (clock_ms - presence->offline_from_ms, 0);
  else if (!online && presence->online)
    {
      presence->offline_from_ms = clock_ms;
      presence->rounds_before_offline = self->record->rounds->len;
      self->deserted_at = now;
    }

  presence->online = online;
  hu_game_recount_seat (self, seat);
  self->changes |= HU_CHANGED_ROSTER;

  if (self->counts.online > 0)
    hu_game_set_paused (self, HU_PAUSED_FOR_PHONES, FALSE, now);
}

void
hu_game_set_online (HuGame *self, guint seat, gboolean online, gint64 now)
{
  hu_game_advance (self, now);
  hu_game_update_online (self, seat, online, now);
  hu_game_close_if_all_answered (self, now);
}

gboolean
hu_game_is_online (const HuGame *self, guint seat)
{
  return hu_game_get_presence (self, seat)->online;
}

void
hu_game_begin_attendance (HuGame *self)
{
  for (guint seat = 0; seat < self->presences->len; seat++)
    {
      HuPresence *presence = hu_game_get_presence (self, seat);

      presence->offline_from_ms = 0;
      presence->offline_ms = 0;
      hu_game_recount_seat (self, seat);
    }
}

void
hu_game_record_attendance (HuGame *self)
{
  guint round = hu_game_get_round (self);

  for (guint seat = 0; seat < self->presences->len; seat++)
    {
      const HuPresence *presence = hu_game_get_presence (self, seat);

      if ((!presence->online || presence->offline_ms >= OFFLINE_ENOUGH_MS) &&
          hu_record_get_seat (self->record, seat)->state != HU_SEAT_REMOVED &&
          hu_record_get_attendance (self->record, round, seat) == HU_MISSED_NO_ANSWER)
        hu_game_emit (self, &(HuFact){ HU_FACT_ANSWER, .answer = { round, seat } });
    }
}
