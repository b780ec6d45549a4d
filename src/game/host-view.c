#include "game/host-view.h"

static void
clear_leader (gpointer data)
{
  g_free (((HuLeader *) data)->name);
}

static GArray *
list_leaders (const HuGame *game)
{
  const HuStandings *standings = hu_game_get_standings (game);
  GArray *leaders = g_array_new (FALSE, FALSE, sizeof (HuLeader));

  g_array_set_clear_func (leaders, clear_leader);
  for (guint place = 0; place < hu_game_get_n_leaders (game); place++)
    {
      guint seat = hu_standings_get_seat_at (standings, place);
      HuLeader leader = { seat, NULL, hu_standings_get (standings, seat) };

      /* That would only be a list of those who got nothing right. */
      if (leader.standing.score == 0)
        break;

      leader.name = g_strdup (hu_game_get_shown_name (game, seat));

      g_array_append_val (leaders, leader);
    }
  return leaders;
}

static guint
count_more_tied (const HuStandings *standings, const GArray *leaders)
{
  guint place = leaders->len;

  while (place > 0 && place < hu_standings_get_n_places (standings) &&
         hu_standings_get (standings, hu_standings_get_seat_at (standings, place)).rank <=
           leaders->len)
    place++;
  return place - leaders->len;
}

static void
clear_entry (gpointer data)
{
  g_free (((HuEntry *) data)->text);
}

static void
add_result (HuHostView *self, const HuGame *game)
{
  const HuRecord *record = hu_game_get_record (game);

  for (guint seat = 0; seat < record->seats->len; seat++)
    self->n_answers += hu_record_get_answer (record, self->round, seat) != NULL &&
                       hu_record_is_ranked (record, seat);

  self->tally = hu_game_tally (game);
  self->entries = g_array_new (FALSE, FALSE, sizeof (HuEntry));
  g_array_set_clear_func (self->entries, clear_entry);

  for (guint i = self->tally->len; i > 0; i--)
    {
      const HuTallyRow *row = hu_tally_get (self->tally, i - 1);
      HuEntry entry;

      if (!row->typed)
        continue;

      entry = (HuEntry){ g_strdup (row->label), row->count, hu_game_is_struck (game, row->label) };
      g_array_prepend_val (self->entries, entry);
      if (entry.struck || !hu_game_is_uncovered (game))
        g_array_remove_index (self->tally, i - 1);
    }
  self->covered = self->entries->len > 0 && !hu_game_is_uncovered (game);
}

HuHostView *
hu_host_view_new (const HuGame *game, gint64 now)
{
  const HuRecord *record = hu_game_get_record (game);
  HuHostView *self = g_rc_box_new0 (HuHostView);

  self->quiz = hu_quiz_ref (record->quiz);
  self->options = record->options;
  self->phase = record->progress.phase;
  self->paused = hu_game_get_paused (game);
  self->locked = record->progress.locked;
  self->names_hidden = hu_game_hides_names (game);
  self->duration_ms = record->progress.duration_ms;
  self->remaining_ms = hu_game_get_remaining_ms (game, now);
  self->taken_at = now;
  self->leaders = list_leaders (game);
  self->n_more_tied = count_more_tied (hu_game_get_standings (game), self->leaders);

  if (hu_phase_has_question (self->phase))
    {
      self->round = hu_game_get_round (game);
      self->question = hu_record_get_question (record, self->round);
      self->order = *hu_game_get_order (game, self->round);
    }
  if (self->phase == HU_PHASE_RESULT)
    add_result (self, game);
  return self;
}

HuHostView *
hu_host_view_new_paused (HuHostView *view, HuPauseReasons reason, gint64 now)
{
  HuHostView *self = g_rc_box_dup (sizeof *view, view);

  hu_quiz_ref (self->quiz);
  g_array_ref (self->leaders);
  if (self->tally != NULL)
    {
      g_array_ref (self->tally);
      g_array_ref (self->entries);
    }

  self->remaining_ms = hu_host_view_get_remaining_ms (view, now);
  self->taken_at = now;
  self->paused |= reason;
  return self;
}

HuHostView *
hu_host_view_ref (HuHostView *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  HuHostView *self = data;

  hu_quiz_unref (self->quiz);
  g_array_unref (self->leaders);
  g_clear_pointer (&self->tally, g_array_unref);
  g_clear_pointer (&self->entries, g_array_unref);
}

void
hu_host_view_unref (HuHostView *self)
{
  g_rc_box_release_full (self, clear);
}

gint64
hu_host_view_get_remaining_ms (const HuHostView *self, gint64 now)
{
  if (self->remaining_ms == HU_UNTIMED || self->paused)
    return self->remaining_ms;
  return CLAMP (self->remaining_ms - (now - self->taken_at), 0, self->remaining_ms);
}
