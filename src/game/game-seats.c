/* Who gets a seat, and under which name. */

#include "base/name.h"
#include "game/game-private.h"

static gboolean
look_up (GHashTable *index, const char *key, guint *seat)
{
  gpointer value;

  if (!g_hash_table_lookup_extended (index, key, NULL, &value))
    return FALSE;

  *seat = GPOINTER_TO_UINT (value);
  return TRUE;
}

gboolean
hu_game_has_token (const HuGame *self, const char *token)
{
  return g_hash_table_contains (self->by_token, token);
}

gboolean
hu_game_find_name (const HuGame *self, const char *name, guint *seat)
{
  g_autofree char *key = hu_name_to_key (name);

  return look_up (self->by_name, key, seat);
}

static void
index_seat (HuGame *self, const HuSeat *seat)
{
  g_hash_table_insert (self->by_token, g_strdup (seat->token), GUINT_TO_POINTER (seat->id));
  if (seat->state != HU_SEAT_REMOVED)
    g_hash_table_insert (self->by_name, hu_name_to_key (seat->name), GUINT_TO_POINTER (seat->id));
  hu_game_recount_seat (self, seat->id);
}

void
hu_game_restore_seats (HuGame *self)
{
  for (guint seat = 0; seat < self->record->seats->len; seat++)
    {
      hu_game_add_presence (self, HU_NEVER);
      index_seat (self, hu_record_get_seat (self->record, seat));
    }
}

static void
put_seat (HuGame *self, HuSeat seat)
{
  if (seat.id < self->record->seats->len)
    {
      const HuSeat *before = hu_record_get_seat (self->record, seat.id);
      g_autofree char *key = hu_name_to_key (before->name);

      g_hash_table_remove (self->by_token, before->token);
      g_hash_table_remove (self->by_name, key);
    }

  hu_game_emit (self, &(HuFact){ HU_FACT_SEAT, .seat = seat });
  index_seat (self, hu_record_get_seat (self->record, seat.id));
  self->changes |= HU_CHANGED_ROSTER;
}

static void
set_seat_state (HuGame *self, guint id, HuSeatState state)
{
  HuSeat seat = *hu_record_get_seat (self->record, id);

  seat.state = state;
  put_seat (self, seat);
}

void
hu_game_carry_seats (HuGame *self, const HuGame *previous, gint64 now)
{
  HuProgress progress = hu_game_get_progress (self, now);

  g_assert (self->record->seats->len == 0);

  for (guint id = 0; id < previous->record->seats->len; id++)
    {
      HuSeat seat = *hu_record_get_seat (previous->record, id);

      seat.first_round = 0;
      hu_game_add_presence (self, HU_NEVER);
      put_seat (self, seat);
      hu_game_update_online (self, id, hu_game_is_online (previous, id), now);
    }

  progress.locked = previous->record->progress.locked;
  progress.needs_approval = previous->record->progress.needs_approval;
  progress.names_hidden = previous->record->progress.names_hidden;
  hu_game_set_progress (self, progress, now);
  self->changes |= HU_CHANGED_HOST_VIEW | HU_CHANGED_PLAYER_VIEWS;
}

static gboolean
is_full (const HuGame *self)
{
  return self->counts.players >= self->record->options.max_players;
}

static HuRefusal
return_to_seat (HuGame *self, guint seat)
{
  HuSeatState state = hu_record_get_seat (self->record, seat)->state;

  if (state == HU_SEAT_REMOVED)
    return HU_REFUSAL_REMOVED;
  if (state == HU_SEAT_LEFT && is_full (self))
    return HU_REFUSAL_ROOM_FULL;

  if (state == HU_SEAT_LEFT)
    set_seat_state (self, seat, HU_SEAT_ACTIVE);
  return HU_ACCEPTED;
}

static HuRefusal
reclaim_seat (HuGame *self, const HuJoin *join, guint id)
{
  HuSeat seat = *hu_record_get_seat (self->record, id);

  /* An approval for a new seat must not hand over one that was taken meanwhile. */
  if (!join->reclaim && (join->approved || hu_game_is_online (self, id)))
    return HU_REFUSAL_NAME_TAKEN;
  if (seat.state == HU_SEAT_LEFT && is_full (self))
    return HU_REFUSAL_ROOM_FULL;
  if (!join->approved)
    return HU_REFUSAL_AWAITING_APPROVAL;

  seat.token = (char *) join->token;
  seat.state = HU_SEAT_ACTIVE;
  put_seat (self, seat);
  return HU_ACCEPTED;
}

static HuRefusal
add_seat (HuGame *self, const HuJoin *join, char *name, gint64 now, guint *id)
{
  const HuRecord *record = self->record;
  HuSeat seat = { record->seats->len, (char *) join->token, name, HU_SEAT_ACTIVE };

  if (record->progress.locked && !join->approved)
    return HU_REFUSAL_ROOM_LOCKED;
  if (is_full (self) || record->seats->len >= HU_MAX_SEATS)
    return HU_REFUSAL_ROOM_FULL;
  if (record->progress.needs_approval && !join->approved)
    return HU_REFUSAL_AWAITING_APPROVAL;

  seat.first_round = record->rounds->len - (record->progress.phase == HU_PHASE_QUESTION);
  hu_game_add_presence (self, now);
  put_seat (self, seat);
  *id = seat.id;
  return HU_ACCEPTED;
}

static HuRefusal
find_seat (HuGame *self, const HuJoin *join, gint64 now, guint *seat)
{
  g_autofree char *name = NULL;

  if (look_up (self->by_token, join->token, seat))
    return return_to_seat (self, *seat);
  if (hu_phase_is_over (hu_game_get_phase (self)))
    return HU_REFUSAL_NO_ROOM;

  name = join->name != NULL ? hu_name_clean (join->name) : NULL;
  if (name == NULL)
    return HU_REFUSAL_NAME_INVALID;
  if (hu_game_find_name (self, name, seat))
    return reclaim_seat (self, join, *seat);
  return add_seat (self, join, name, now, seat);
}

HuRefusal
hu_game_join (HuGame *self, const HuJoin *join, gint64 now, guint *seat)
{
  HuRefusal refusal;

  hu_game_advance (self, now);
  refusal = find_seat (self, join, now, seat);
  if (refusal == HU_ACCEPTED)
    hu_game_set_online (self, *seat, TRUE, now);
  return refusal;
}

void
hu_game_leave (HuGame *self, guint seat, gint64 now)
{
  hu_game_advance (self, now);
  if (hu_record_get_seat (self->record, seat)->state == HU_SEAT_ACTIVE)
    set_seat_state (self, seat, HU_SEAT_LEFT);
  hu_game_set_online (self, seat, FALSE, now);
}

void
hu_game_remove_seat (HuGame *self, guint seat, gint64 now)
{
  set_seat_state (self, seat, HU_SEAT_REMOVED);
  hu_game_update_online (self, seat, FALSE, now);
}

HuRefusal
hu_game_rename_seat (HuGame *self, guint id, const char *name)
{
  HuSeat seat = *hu_record_get_seat (self->record, id);
  g_autofree char *clean = hu_name_clean (name);
  guint holder;

  if (clean == NULL)
    return HU_REFUSAL_NAME_INVALID;
  if (hu_game_find_name (self, clean, &holder) && holder != id)
    return HU_REFUSAL_NAME_TAKEN;

  seat.name = clean;
  put_seat (self, seat);
  return HU_ACCEPTED;
}
